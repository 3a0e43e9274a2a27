"""What a cell of a class list holds, judged by its text alone."""

import re
import unicodedata

from schools.rosters.roster import CHINESE

HAN = CHINESE.pattern
NUMBER = re.compile(r"[A-Za-z]{0,3}[-_]?\d[\w.+/-]*", re.ASCII)
SEX = re.compile(r"(?:fe)?male|boy|girl|[mf男女]", re.IGNORECASE)
ADDRESS = re.compile(r"[<(（]?(?<![\w.+'-])[\w.+'-]++@[\w.-]++[>)）]?")
YEAR = re.compile(
    r"(?:(?:grade|year|form|yr|[gyp])\.? ?)?(?:\d|1[0-3]|k)|.{1,4}级|[初高小][一二三四五六1-6]", re.I
)
_CLASS = re.compile(
    r"(?P<class>\S{0,20}(?:[\d一二三四五六七八九十A-Za-z)）]|年级\S{1,6})\s?班|\S{1,4}年级"
    r"|(?:class|grade|year|room|form|period|homeroom):? (?!list|roster|register|teacher)\w.{0,30}?"
    r"|\d{1,2}[A-Za-z])"
    r"[\s:：-]*+(?:的?(?:学生)?(?:名单|花名册|名册|点名册)|(?:class |student )?(?:list|roster|register))?"
    r"[\s:：]*+(?:[(（][^()（）]*+[)）])?",
    re.IGNORECASE,
)
_STATES_ITS_YEAR = re.compile(
    r"\d ?[A-Za-z]|\d ?[-./(（] ?\d|\d{3}|\d\d \w|级|[初高][一二三123]"
    r"|[一二三四五六七八九] ?[(（\d]|(?:grade|year) ?\d",
    re.IGNORECASE,
)
_NOT_A_PERSON = re.compile(
    r"(?:(?:class |grand |sub)?(?:totals?|average)|mean|median|maximum|minimum"
    r"|(?:max|min)\w* (?:score|marks?)|points possible|out of|student, test|test student|signature|notes?)"
    r"|totals?\b.*|\d+ (?:students|pupils)|.*\b(?:class|student|pupil|name)s? (?:list|roster|register)"
    r"|(?:合计|总计|小计|平均|最高分|最低分|满分|总分|及格率|优秀率|备注|说明|制表|班主任|总人数|人数).*"
    r"|.*共\s*\d+\s*人.*|[男女]生\s*(?:\d+\s*人.*)?|.*(?:名单|名册)"
    r"|[^:：]{1,30}[:：].*",
    re.IGNORECASE | re.DOTALL,
)


def narrow(text: str) -> str:
    return unicodedata.normalize("NFKC", text)


def is_number(text: str) -> bool:
    return bool(NUMBER.fullmatch(narrow(text)))


def class_named(text: str) -> str:
    """The class that a heading such as “Class 4B” or “四年级二班学生名单” names, or nothing."""
    found = _CLASS.fullmatch(re.sub(r"^(?:班级|class)\s*[:：]\s*(?=\S)", "", text[:100].strip(), flags=re.I))
    return found["class"] if found else ""


def is_remark(text: str) -> bool:
    """A title, a total or a labelled note, where a name would stand."""
    return bool(_NOT_A_PERSON.fullmatch(text[:200]))


def class_of_year(year: str, name: str) -> str:
    """三年级 and 1班 are 三年级1班, and 7 and A are 7A. A name that states its year stays as it is."""
    if not (year and name) or _STATES_ITS_YEAR.search(name):
        return name or year
    if CHINESE.search(year + name):
        return (f"{year}年级" if year.isdigit() else year) + (f"{name}班" if name.isdigit() else name)
    return year + ("-" if name.isdigit() else "" if len(name) == 1 else " ") + name
