"""A student can't choose between options that say the same thing."""

import re
from collections.abc import Iterator
from itertools import combinations

from django.utils.translation import gettext as _

from exams.checks.finding import Finding
from exams.marking import normal_form, same_answer
from exams.marking.quantities import Quantity, read_quantity
from exams.marking.text import tidy
from exams.marking.units import read_unit
from exams.maths import plain
from exams.question_types.choice import MULTIPLE, Choice, is_identical
from exams.questions import Option, Question

_ASKS_ABOUT_WRITING = re.compile(
    r"capital(?:i[sz]| letter|s\b)|(?:upper|lower|letter|title"
    r"|sentence)[- ]?case|case[- ]sensitive|punctuat|spel[lt]"
    r"|symbol|formula|abbreviat|notation|genotype|allele|proper (?:noun"
    r"|name)|common noun|scientific name|binomial"
    r"|writ(?:ten|e|ing)|correctly|sentence|grammar|\bcode\b|python|java|variable|keyword|output|print|string|stress"
    r"|大写|小写|标点|拼写|书写|写法|写作|读作|符号|化学式|缩写|基因型|专有名词|句子|格式|代码|输出|变量|拼音|停顿",
    re.IGNORECASE,
)
_ASKS_ABOUT_FORM = re.compile(
    r"simpl(?:est|if)|lowest terms|reduc|\bform\b|notation|significant"
    r"|sig\.? ?fig|decimal places?|\bd\.?p\b|nearest"
    r"|round|precis|accura|denominator|numerator|digit|numeral|\bwords?\b|\bspel|\bwrit(?:ten|e)|\bread|translat"
    r"|english|chinese|time signature|\bunits?\b|improper|proper fraction"
    r"|mixed (?:number|fraction)|version|\bdate\b"
    r"|python|java|output|最简|化简|约分|通分|形式|记数法|计数法|有效数字|保留|精确|近似|分母|分子|位小数|位数|读作|写作|读法"
    r"|写法|改写|大写|汉字|英[语文]|拍|单位|[真假带]分数|输出|零|末尾",
    re.IGNORECASE,
)
_NAMES_A_KIND = re.compile(r"(?i)fraction|decimal|percent|whole number|integer|分数|小数|百分|整数")
# Here several options are meant to have one value.
_ASKS_ABOUT_EQUALITY = re.compile(
    r"(?i)\bnot\b|n't|except|differ|odd one|equal|equivalent|same|不|除了|相等|等于|相同|一样|等值"
)
_NEGATIVE = re.compile(r"(?i)\bnot\b|n't|except|differ|odd one|不|除了")


def twin_options(question: Question[Choice]) -> Iterator[Finding]:
    for first, second in combinations(question.body.options, 2):
        if first.images or second.images or is_identical(first, second) or not tidy(first.text):
            continue  # identical options are a fault of structure
        message = _("“{a}” and “{b}” are the same answer.").format(
            a=first.text.strip(), b=second.text.strip()
        )
        if normal_form(first.text) == normal_form(second.text):
            if not _differ_in_writing(first.text, second.text, question.stem):
                yield Finding.fault(message)
        elif same_answer(first.text, second.text):
            yield from _equal_in_value(question, first, second, message)


def _differ_in_writing(first: str, second: str, stem: str) -> bool:
    """Whether the case, spacing or punctuation that parts two options may be the point."""
    a, b = plain(first), plain(second)
    if a == b:  # typed at another width, or once in LaTeX
        return bool(re.search("(?i)punctuat|标点|全角|半角", stem)) or not re.search(r"\w", a)
    if read_quantity(tidy(a)) and same_answer(a, b, case_sensitive=True):
        return False
    if _ASKS_ABOUT_WRITING.search(stem) or "`" in first + second:
        return True
    if normal_form(a, case_sensitive=True) == normal_form(b, case_sensitive=True):
        return bool(re.search(r"[?!\"']", a + b))
    # Co and CO, Aa and aa, $K$ and $k$: in symbols, case is meaning.
    changed = [x for x, y in zip(*(re.findall(r"[^\W_]+", text) for text in (a, b)), strict=False) if x != y]
    return any(
        len(word) < 3 or not word.isalpha() or _has_inner_capital(word, a + " " + b) for word in changed
    )


def _has_inner_capital(word: str, text: str) -> bool:
    spellings = re.findall(rf"(?i)\b{re.escape(word)}\b", text)
    return any(not (spelling.islower() or spelling.istitle() or spelling.isupper()) for spelling in spellings)


def _equal_in_value(
    question: Question[Choice], first: Option, second: Option, message: str
) -> Iterator[Finding]:
    a, b = read_quantity(tidy(first.text)), read_quantity(tidy(second.text))
    stem = question.stem
    if a is None or b is None or _ASKS_ABOUT_FORM.search(stem) or _names_the_difference(a, b, stem):
        return
    if first.correct != second.correct:
        yield Finding.fault(message)
    elif question.type == MULTIPLE.name:
        if not _ASKS_ABOUT_EQUALITY.search(stem):
            yield Finding.advice(message)
    elif not _NEGATIVE.search(stem):
        yield Finding.fault(message)


def _names_the_difference(a: Quantity, b: Quantity, stem: str) -> bool:
    """As in "as a decimal" between 0.5 and 1/2, or "in metres" between 1 m and 100 cm."""
    if a.unit != b.unit:
        named = re.findall(r"(?i)(?:\bin |how many |多少|几)([^\W\d_]+)", stem)
        return any(read_unit(name) in (a.unit, b.unit) for name in named)
    return a.form != b.form and bool(_NAMES_A_KIND.search(stem))
