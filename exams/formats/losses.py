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

from exams.formats.problems import CannotCarry, Problems, at_question, at_section
from exams.outline import Run, material, runs
from exams.question_types import mark_scheme, part_of, type_of
from exams.questions import ExamContent, Question, Section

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
    MARK_SCHEME = auto()
    PARTS = auto()  # a part's label is then put before its stem
    SECTIONS = auto()
    DRAW = auto()
    INSTRUCTIONS = auto()  # the exam's and its sections'
    OUTLINE = PARTS | SECTIONS | DRAW | INSTRUCTIONS


def write_each(
    exam: ExamContent,
    problems: Problems,
    write: Callable[[Question, str], Part],
    lacks: Lacks = Lacks.NOTHING,
) -> list[Part]:
    return [part for _section, parts in write_sections(exam, problems, write, lacks) for part in parts]


def write_sections(
    exam: ExamContent, problems: Problems, write: Callable[[Question, str], Part], lacks: Lacks
) -> list[tuple[Section | None, list[Part]]]:
    """Calls `write(question, place)`, which may raise CannotCarry, and names what the format lacks.

    Each section comes with what was written of it, and draws no more than that.
    """
    if Lacks.INSTRUCTIONS in lacks and exam.instructions:
        name_lost(_("The exam"), problems, _("instructions"))
    name_empty_sections(exam, problems)
    written = []
    for run in runs(exam.questions, exam.sections):
        parts: dict[int, Part] = {}
        for at in run.places:
            place = at_question(at + 1, exam.questions[at])
            try:
                parts[at] = _write_one(exam.questions[at], place, problems, write, lacks)
            except CannotCarry as error:
                problems.left_out(place, str(error))
        if parts:
            left = sum(any(at in parts for at in numbered) for numbered in run.numbered)
            written.append((_fitted_section(run, left, lacks, problems), list(parts.values())))
    return written


def _write_one(
    question: Question, place: str, problems: Problems, write: Callable[[Question, str], Part], lacks: Lacks
) -> Part:
    fitted, changes = question, []
    if Lacks.PARTS in lacks and question.part:
        fitted = replace(fitted, stem=f"{question.part} {question.stem}", part="")
        changes.append(_("It is now a question of its own, whose stem starts with its part's label."))
    if Lacks.PASSAGE in lacks and material(question):
        stem, images = f"{question.passage}\n\n{fitted.stem}", question.passage_images + question.images
        fitted = replace(fitted, stem=stem.lstrip("\n"), images=images, passage="", passage_images=())
        changes.append(_("Its passage is now the start of its stem."))
    part = write(fitted, place)
    for cause in changes:
        problems.changed(place, cause)
    name_lacking(question, lacks, place, problems)
    return part


def _fitted_section(run: Run, left: int, lacks: Lacks, problems: Problems) -> Section | None:
    if not (section := run.section):
        return None
    # A platform that knows no parts would draw them one by one.
    cannot_draw = Lacks.DRAW in lacks or (Lacks.PARTS in lacks and len(run.places) > len(run.numbered))
    lost = {
        _("sections"): Lacks.SECTIONS in lacks,
        _("instructions"): Lacks.INSTRUCTIONS in lacks and section.instructions,
        _("a random draw"): cannot_draw and run.is_pool,
    }
    name_lost(at_section(section), problems, *(name for name, is_lost in lost.items() if is_lost))
    return replace(section, draw=0 if cannot_draw else min(section.draw, left))


def name_empty_sections(exam: ExamContent, problems: Problems) -> None:
    used = {question.section for question in exam.questions}
    for section in exam.sections:
        if section.id not in used:
            problems.skipped(at_section(section), _("It has no questions."))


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
    parts[_("target points")] = exam.target_points is not None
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
    if Lacks.MARK_SCHEME in lacks and (scheme := mark_scheme(question)):
        yield from [_("model answer")] * bool(scheme.sample) + [_("rubric")] * bool(scheme.lines)
