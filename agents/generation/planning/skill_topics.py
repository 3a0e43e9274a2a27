"""Which skills a teacher's words name. It needs no model, and never settles for the nearest skill.

Every word of a topic must belong to a whole name or unit of one skill, or say nothing about the subject
matter. So “cubic equations” is no skill, though “solving equations” is one.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from agents.generation.words import HAN
from exams.skills import Skill
from sources.search.keywords import terms_of

Words = tuple[str, ...]
# A skill that is asked for by name may be taught a little early, or revised later.
GRADES_EARLY, GRADES_LATE = 1, 3
_SPELLINGS = {
    r"(?<=\w\w\wi)z(?=e|ing|ation)": "s", r"\bfactoring\b": "factorising", r"\bpythagorean\b": "pythagoras",
    r"\btrig(?:onometric)?\b": "trigonometry", r"\bper ?cent(?:age)?s?\b": "percentage",
    r"\baddition\b": "add", r"\bmultiplication\b": "multiply", r"\bdivision\b": "divide",
    r"\bsimplification\b": "simplify", r"\bformulae\b": "formula", r"\bword problems?\b": "wordproblem",
    r"\b(?:using|worked|key points)\b": " ",
    "图像": "图象", "加减法?": "的加法和减法", "乘除法?": "的乘法和除法",
}  # fmt: skip
_NUMBERING = re.compile(
    r"\b(?:chapter|unit|lesson|section|topic|week|part|grade|year) ?\d+(?:\.\d+)*\b"
    r"|第[\d一二三四五六七八九十]+(?:章|节|课时?|单元|讲)|^\W*(?:\d+(?:\.\d+)+|\d+[.)]|[一二三四五六七八九十]+、)(?!\d)"
)
_AND = re.compile(r"[,;、&/]|\band\b|以及|[和与及]")
_HAN_OR_NOT = re.compile(f"({HAN.pattern}+)")
_PARTICLES = re.compile("[的和与及其]")


def _stems(words: str) -> str:
    return "|".join(f"<{stem}>" for stem in terms_of(words))


_FILLER = (
    _stems(
        "solving finding calculating basic introduction intro understanding practice practise revision "
        "review exercises questions problems worksheet test quiz skills some maths math mathematics physics "
        "chemistry examples summary notes homework"
    )
    + "|复习|练习题?|专题|专项|训练|基础|基本|知识点?|单元|测试|测验|习题|例题?|题目|问题|有关|相关|关于|简单"
    "|初步|认识|计算|运算|求解|解法|利用|运用|掌握|小结|[解求用题]"
)
_ONLY_FILLER = re.compile(f"(?:{_FILLER})*+")
# “Pythagoras” names “Pythagoras' theorem”, but “the cosine rule” doesn't name “cosine”.
_THEOREM = re.compile(r"\b(?:theorem|rule|law)s?\b|定理|定律|法则")
_SIDES = tuple(map(re.compile, (r"\w+ and |[^的和与]+[和与]", r" and \w+|[和与][^的和与]+")))
_LEADING_VERB = re.compile(f"^[解求](?={HAN.pattern}{{4}})")


def skills_named(topic: str, skills: Iterable[Skill], grade: int, *, wider: bool = True) -> list[Skill]:
    """None unless the whole topic is accounted for. Without `wider`, a unit's name isn't enough."""
    skills, topic = list(skills), _folded(topic)
    if found := _closest(topic, skills, grade, wider):
        return found
    parts = [part for part in _AND.split(topic) if not says_nothing(part)]
    shared = topic.split()[-1] if len(parts) > 1 and " " in parts[-1].strip() else ""
    each = [  # “linear and quadratic equations” has two kinds of equation
        _closest(f"{part} {shared}", skills, grade, wider) or _closest(part, skills, grade, wider)
        for part in parts
    ]
    return list({skill.id: skill for found in each for skill in found}.values()) if all(each) else []


def skills_mentioned(text: str, skills: Iterable[Skill], grade: int) -> list[Skill]:
    """Those with the longest name that the text spells out. A name of one word is too easily met."""
    said, lengths = _joined(_words(text)), {}
    for skill in (each for each in skills if suits(each, grade, by_name=True)):
        names = [words for words in map(_words, (skill.title, *skill.names)) if _is_distinctive(words)]
        lengths[skill.id] = skill, max((len(name) for name in map(_joined, names) if name in said), default=0)
    longest = max((length for _skill, length in lengths.values()), default=0)
    return [skill for skill, length in lengths.values() if length == longest > 0]


def says_nothing(text: str) -> bool:
    """About the subject matter, as “Worked examples” or “Chapter 3”."""
    return bool(_ONLY_FILLER.fullmatch(re.sub(r"<\d+>", "", _joined(_words(text)))))


def suits(skill: Skill, grade: int, *, by_name: bool = False) -> bool:
    early, late = (GRADES_EARLY, GRADES_LATE) if by_name else (0, 0)
    return not grade or skill.grades[0] - early <= grade <= skill.grades[1] + late


def _closest(topic: str, skills: list[Skill], grade: int, wider: bool) -> list[Skill]:
    """A whole name comes before a shortened one, then the right grade, then the least filler."""
    if says_nothing(topic):
        return []
    said, ranked = _joined(_words(topic)), []
    for skill in (each for each in skills if suits(each, grade, by_name=True)):
        names = (skill.title, *skill.names)
        whole, units = _found(said, map(_words, names)), _found(said, map(_words, skill.units))
        short = _found(said, (words for name in names for words in _shortened(name)))
        is_recent = suits(skill, grade) or skill.grades[1] == grade - 1
        ways = [(False, [unit]) for unit in units if wider and is_recent]
        ways += [(False, whole + units)] if whole else []
        ways += [(True, short + whole + units)] if short else []
        for is_short, phrases in ways:
            if (spare := _spare(said, phrases)) is not None:
                ranked.append(((is_short, not suits(skill, grade), spare), skill))
    best = min((rank for rank, _skill in ranked), default=None)
    return list({skill.id: skill for rank, skill in ranked if rank == best}.values())


def _found(said: str, phrases: Iterable[Words]) -> list[Words]:
    return [words for words in phrases if words and all(word in said for word in words)]


@lru_cache(maxsize=8192)
def _shortened(name: str) -> tuple[Words, ...]:
    """Without its filler, one side of its “and”, or a word such as “theorem”."""
    spelt, found = _spelt(name), []
    for text in (name, *(side.sub(" ", spelt, count=1) for side in _SIDES)):
        words = tuple(word for word in _words(text) if not _ONLY_FILLER.fullmatch(word))
        if len(words) > 1 or (text == name and _is_distinctive(words)):
            found.append(words)
    return (*found, _words(_THEOREM.sub(" ", spelt)))


def _spare(said: str, phrases: list[Words]) -> int | None:
    """None if the phrases leave anything but filler."""
    left = set(range(len(said)))
    for word in {word for phrase in phrases for word in phrase}:
        left -= _places(re.escape(word), said)
    return len(left) if left <= _places(_FILLER, said) else None


def _places(pattern: str, text: str) -> set[int]:
    return {at for match in re.finditer(pattern, text) for at in range(*match.span())}


def _is_distinctive(words: Words) -> bool:
    size = sum(len(word) if HAN.match(word) else 2 for word in words)
    return size >= 4 and not any(map(_ONLY_FILLER.fullmatch, words))


def _folded(text: str) -> str:
    return _NUMBERING.sub(" ", unicodedata.normalize("NFKC", text).casefold())


def _spelt(text: str) -> str:
    text = _folded(text)
    for pattern, spelling in _SPELLINGS.items():
        text = re.sub(pattern, spelling, text)
    return text


def _joined(words: Words) -> str:
    return "".join(words)


@lru_cache(maxsize=8192)
def _words(text: str) -> Words:
    """English stems in angle brackets, and the runs of Chinese between particles.

    Either is then found in a joined text as a substring, which needs no dictionary.
    """
    words: list[str] = []
    for run in _HAN_OR_NOT.split(_spelt(text)):
        if not HAN.match(run):
            words += [f"<{stem}>" for stem in terms_of(run)]
            continue
        for word in filter(None, _PARTICLES.split(run)):
            words += [word[0], word[1:]] if _LEADING_VERB.match(word) else [word]
    return tuple(words)
