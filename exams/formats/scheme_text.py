"""A mark scheme as text: a model answer, and a rubric whose lines each end with their points."""

import re
from dataclasses import replace
from decimal import Decimal

from exams.question_types import MarkScheme, mark_scheme, type_of
from exams.questions import Question, RubricLine

LABEL = r"mark(?:ing)? scheme|rubric|评分标准|评分细则|得分点"
HEADINGS = {"en": "Mark scheme:", "zh": "评分标准："}
_HEADING = re.compile(rf"(?im)^(?:{LABEL})[:：][ \t]*$")
_BULLET = re.compile(r"\A(?:[-*+•]\s+|[(（]?\d{1,2}(?:[.)]\s|[、．）]))\s*")
_UNIT = r"(?:分|points?|pts?\.?|marks?)"
_AMOUNT = r"(\d{1,4}(?:\.\d{1,10})?)"
POINTS = re.compile(
    rf"(?i)(?:[(（\[【] ?{_AMOUNT} ?{_UNIT}?[)）\]】]|[:：，,…] ?{_AMOUNT} ?{_UNIT})[.。;；]?$"
)


def rubric_text(lines: tuple[RubricLine, ...]) -> str:
    return "\n".join(f"- {' '.join(line.text.split())} ({line.points.normalize():f})" for line in lines)


def rubric_from_text(text: str) -> tuple[RubricLine, ...]:
    """Empty unless every line has words and points."""
    rubric = []
    for line in filter(None, map(str.strip, re.split(r"\n|(?<=分[)）])[;；]", text))):
        points = POINTS.search(line, max(0, len(line) - 40))
        if not points or not (words := _BULLET.sub("", line[: points.start()]).strip()):
            return ()
        rubric.append(RubricLine(words, Decimal(points[1] or points[2])))
    return tuple(rubric)


def scheme_text(scheme: MarkScheme, language: str = "en") -> str:
    """Both halves, for a format that has one field for the marker."""
    rubric = rubric_text(scheme.lines)
    return "\n\n".join(filter(None, [scheme.sample.strip(), rubric and HEADINGS[language], rubric]))


def scheme_from_text(text: str) -> MarkScheme:
    for heading in list(_HEADING.finditer(text))[-1:]:
        if lines := rubric_from_text(text[heading.end() :]):
            return MarkScheme(text[: heading.start()].strip(), lines)
    return MarkScheme(text.strip())


def with_scheme(question: Question, scheme: MarkScheme) -> Question:
    """Worth what its rubric adds up to, until the file says otherwise."""
    kind = type_of(question)
    body = kind.with_mark_scheme(question.body, scheme)
    fixed = kind.fixed_points(body)
    return replace(question, body=body, points=question.points if fixed is None else fixed)


def with_rubric(question: Question, text: str) -> Question:
    """Text that is no rubric joins the model answer, or the explanation of a question that has a key."""
    if not (scheme := mark_scheme(question)):
        return replace(question, explanation=f"{question.explanation}\n\n{text}".strip())
    if lines := rubric_from_text(text):
        return with_scheme(question, replace(scheme, lines=lines))
    return with_scheme(question, replace(scheme, sample=f"{scheme.sample}\n\n{text}".strip()))
