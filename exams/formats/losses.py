"""What writers share: going through the questions, and naming each part that a format has no place for.

A type whose body can be malformed, or has a setting in `Lacks`, has a part `losses` with two functions:

    unsound(question) -> str                                 why no format can spell its key, or ""
    lost(question, lacks, place, problems) -> Iterable[str]  the names of its settings that the format lacks
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import Flag, auto
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from exams.formats.problems import CannotCarry, Problems, at_question
from exams.question_types import part_of, type_of
from exams.questions import ExamContent, Question

Part = TypeVar("Part")


class Lacks(Flag):
    NOTHING = 0
    PASSAGE = auto()  # it is then put above the stem
    IMAGES = auto()
    EXPLANATION = auto()
    POINTS = auto()
    TOPIC = auto()
    DIFFICULTY = auto()
    FIXED_OPTIONS = auto()
    UNIT = auto()
    CASE = auto()
    FORM = auto()
    ANY_ORDER = auto()


def write_each(
    exam: ExamContent,
    problems: Problems,
    write: Callable[[Question, str], Part],
    lacks: Lacks = Lacks.NOTHING,
) -> list[Part]:
    """Calls `write(question, place)`, which may raise CannotCarry, and names what the format lacks."""
    parts = []
    for number, question in enumerate(exam.questions, 1):
        place = at_question(number, question)
        fitted = question
        if Lacks.PASSAGE in lacks and question.passage:
            fitted = replace(question, stem=f"{question.passage}\n\n{question.stem}", passage="")
        try:
            parts.append(write(fitted, place))
        except CannotCarry as error:
            problems.left_out(place, str(error))
            continue
        if fitted is not question:
            problems.changed(place, _("Its passage is now the start of its stem."))
        name_lacking(question, lacks, place, problems)
    return parts


def name_lacking(question: Question, lacks: Lacks, place: str, problems: Problems) -> None:
    own = part_of(question, "losses")
    settings = own.lost(question, lacks, place, problems) if own else ()
    name_lost(place, problems, *_lost_parts(question, lacks), *settings)


def part_for(question: Question, part: str) -> Any:
    """The type's share of a format. Without one, the question is left out."""
    if not (found := part_of(question, part)):
        raise no_such_type(question)
    return found


def no_such_type(question: Question) -> CannotCarry:
    cause = _("The format has no questions of the type “{kind}”.")
    return CannotCarry(cause.format(kind=type_of(question).label))


def require_sound_key(question: Question) -> None:
    """For formats that can't spell a malformed question, or whose readers would misread one."""
    own = part_of(question, "losses")
    if cause := own.unsound(question) if own else " ".join(type_of(question).refusals(question.body)):
        raise CannotCarry(cause)


def name_lost(place: str, problems: Problems, *parts: str) -> None:
    if parts:
        problems.incomplete(place, _("The format has no place for: {parts}.").format(parts=", ".join(parts)))


def name_lost_heading(exam: ExamContent, problems: Problems, *, title_kept: bool = False) -> None:
    parts = {_("title"): exam.title and not title_kept, _("subject"): exam.subject, _("grade"): exam.grade}
    if lost := ", ".join(name for name, value in parts.items() if value):
        problems.changed(_("The exam"), _("The format has no place for: {parts}.").format(parts=lost))


def _lost_parts(question: Question, lacks: Lacks) -> Iterator[str]:
    if Lacks.IMAGES in lacks and question.all_images:
        yield _("pictures")
    if Lacks.EXPLANATION in lacks and question.explanation:
        yield _("explanation")
    if Lacks.POINTS in lacks and question.points != 1:
        yield _("points")
    if Lacks.TOPIC in lacks and question.topic:
        yield _("topic")
    if Lacks.DIFFICULTY in lacks and question.difficulty:
        yield _("difficulty")
