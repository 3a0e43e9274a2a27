"""Where a handout plainly teaches a skill: a heading names it, and calculations follow."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby

from agents.generation.planning.skill_topics import says_nothing
from exams.skills import Skill

FEWEST_CALCULATIONS = 2
MOST_HEADINGS = 500  # looked up. The rest of a longer handout goes to the model.
_SHORT_LINE = re.compile(r"^[^\n=]{2,80}$", re.MULTILINE)
_MARKED = re.compile(
    r"#+ |\d+\.\d+ +\w\w|第.{1,3}[章节课]|[一二三四五六七八九十]、|(?i:chapter|unit|lesson) \d"
)
_CALCULATION = re.compile(r"[=＝<>≤≥≈→][\s$(\\a-z{√−-]{0,12}\d|\d[^\s=]{0,8} ?[=＝]")


@dataclass(frozen=True)
class Lesson:
    start: int
    end: int
    skills: list[Skill]


def lessons(text: str, named: Callable[[str], list[Skill]]) -> list[Lesson]:
    """`named` gives the skills that a heading names."""
    if not _has_calculations(text):
        return []
    headings, found = list(_headings(text, named)), []
    starts = [next(group) for _skills, group in groupby(headings, lambda heading: heading[1])]
    for (start, skills), (end, _next) in zip(starts, [*starts[1:], (len(text), [])], strict=False):
        if skills and _has_calculations(text[start:end]):
            found.append(Lesson(start, end, skills))
    return found


def _headings(text: str, named: Callable[[str], list[Skill]]) -> Iterator[tuple[int, list[Skill]]]:
    """Extracted text seldom marks its headings, so any short line that names a skill is one."""
    depth = 0
    for number, line in enumerate(_SHORT_LINE.finditer(text)):
        if number == MOST_HEADINGS:
            yield line.start(), []
            return
        hashes = len(line[0]) - len(line[0].lstrip("#"))
        if skills := named(line[0]):
            depth = hashes
            yield line.start(), skills
        elif _MARKED.match(line[0]) and not says_nothing(line[0]):
            below = re.split(r"\n#", text[line.end() : line.end() + 2_000])[0]
            if not (0 < depth < hashes and _CALCULATION.search(below)):
                yield line.start(), []


def _has_calculations(text: str) -> bool:
    return len(_CALCULATION.findall(text)) >= FEWEST_CALCULATIONS
