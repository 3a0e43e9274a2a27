"""What writers share: going through the questions, and naming each part that a format has no place for."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from enum import Flag, auto
from typing import TypeVar

from django.utils.translation import gettext as _

from exams.formats.problems import CannotCarry, Problems, at_question
from exams.questions import ExamContent, Question, QuestionType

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
    TOLERANCE = auto()
    CASE = auto()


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
        if Lacks.FIXED_OPTIONS in lacks and any(option.fixed for option in question.options):
            problems.changed(
                place, _("The format can't keep an option in place when the others are shuffled.")
            )
        if lost := ", ".join(_lost_parts(question, lacks)):
            problems.incomplete(place, _("The format has no place for: {parts}.").format(parts=lost))
    return parts


def require_sound_key(question: Question) -> None:
    """For formats that can't spell a malformed question, or whose readers would misread one."""
    if not question.has_options:
        if not question.blanks or not all(
            b.answers and all(map(str.strip, b.answers)) for b in question.blanks
        ):
            raise CannotCarry(_("It has no key."))
    elif len(question.options) < 2:
        raise CannotCarry(_("It has fewer than two options."))
    elif not question.keys:
        raise CannotCarry(_("It has no key."))
    elif question.type == QuestionType.SINGLE and len(question.keys) > 1:
        raise CannotCarry(_("It is a single choice with more than one key."))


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
    if Lacks.UNIT in lacks and any(blank.unit for blank in question.blanks):
        yield _("unit")
    if Lacks.TOLERANCE in lacks and any(blank.tolerance for blank in question.blanks):
        yield _("tolerance")
    if Lacks.CASE in lacks and any(blank.case_sensitive for blank in question.blanks):
        yield _("case sensitivity")
