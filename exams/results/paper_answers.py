"""Answers from paper. They become attempts like any other, with the same marks and analysis."""

import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import islice
from uuid import UUID

from django.db.models import F, Max
from django.utils import timezone
from django.utils.translation import gettext as _

from exams.assignments.access import locked
from exams.assignments.hand_in import finish_attempts
from exams.assignments.marks import regrade_attempts
from exams.assignments.roster import attempts_of, class_of_each, students_of
from exams.authoring.edits import ChangedMeanwhile
from exams.hand_marks.marks import HandMark, give_marks
from exams.models import Answer, Assignment, Attempt, Ending
from exams.outline import numbers
from exams.question_types import Variant, mark_scheme
from exams.question_types.results import written
from exams.questions import Question
from exams.response_sheets import read_responses, share_in
from exams.results.paper import OWN, VERSIONS, PaperQuestion, paper_version
from exams.results.shown import digest
from schools.models import Membership
from textio.errors import BadInput
from textio.tables import Cell

Values = Sequence[Sequence[str]]  # one for each question, in the paper's order, as `read_cell` gives it
ROWS_NAMED = 10
ANSWERS_AT_ONCE = 500
PAUSE_SECONDS = 0.1  # how long a writer in another process may sleep while it waits for SQLite


def empty_sheet(assignment: Assignment, teacher: Membership) -> list[list[Cell]]:
    """It serves both versions, so parts are named only where both number them alike."""
    first, second = (numbers([one.question for one in paper_version(assignment, each)]) for each in VERSIONS)
    header: list[Cell] = [_("Username"), _("Name")]
    header += [f"Q{number}" for number in (first if first == second else range(1, len(first) + 1))]
    students = students_of(assignment, teacher).select_related("user")
    return [header] + [[student.user.username, student.name] for student in students]


def read_sheet(
    assignment: Assignment, version: str, data: bytes, name: str, teacher: Membership
) -> dict[Membership, Values]:
    """A row without any answer is a student who was absent, or who sat the other version."""
    layout = paper_version(assignment, VERSIONS[0] if version == OWN else version)
    known = _by_any_id(assignment, teacher)

    def named(text: str) -> set[Membership]:
        return known.get(_plain(text)) or known.get(_plain(text).lstrip("0"), set())

    def own_copy(text: str) -> list[tuple[Question, Variant]]:
        if version != OWN or len(students := named(text)) != 1:
            return []
        return [(one.question, one.variant) for one in paper_version(assignment, OWN, *students)]

    questions, variants = [one.question for one in layout], [one.variant for one in layout]
    responses = read_responses(data, name, questions, variants, own_copy=own_copy)
    sheet: dict[Membership, Values] = {}
    problems = []
    for response in (one for one in responses if any(map(any, one.values))):
        students = named(response.id)
        if len(students) == 1 and not students & sheet.keys():
            sheet[next(iter(students))] = response.values
            continue
        problem = _("“{id}” doesn't name one student of this class, once.").format(id=response.id[:40])
        problems.append(
            _("{name}, line {line}: {problem}").format(name=name, line=response.line, problem=problem)
        )
    if problems or not sheet:
        raise BadInput("\n".join(problems[:ROWS_NAMED]) or _("{name} holds no answers.").format(name=name))
    return sheet


def enter_paper_answers(
    assignment: Assignment,
    version: str,
    sheet: Mapping[Membership, Values],
    *,
    by: Membership,
    replace: bool = False,
) -> int:
    """A student has one paper attempt. Entering it again corrects it, and the old marks are logged.

    A long sheet is stored a few papers at a time, so that others can save meanwhile. Returns how many
    papers were corrected.
    """
    waiting, corrected = dict(sheet), 0
    while waiting:
        layout = paper_version(assignment, version, next(iter(waiting)))
        batch = dict(islice(waiting.items(), 1 if version == OWN else ANSWERS_AT_ONCE // len(layout) or 1))
        with locked(assignment.pk) as current:
            if not replace:
                _refuse_other_version(current, version, waiting)
            corrected += _enter(current, version, layout, batch, by)
        if waiting := {student: values for student, values in waiting.items() if student not in batch}:
            time.sleep(PAUSE_SECONDS)
    return corrected


def shown_paper(attempt: Attempt) -> str:
    return digest(attempt.pk, attempt.paper, attempt.score)


def remove_paper(assignment: Assignment, student: Membership, shown: str, *, by: Membership) -> None:
    with locked(assignment.pk) as current:
        attempt = attempts_of(current, by).exclude(paper="").filter(student=student).first()
        if attempt is None:
            return
        if shown != shown_paper(attempt):
            raise ChangedMeanwhile(
                _("The paper wasn't removed, because it changed after you opened the page.")
            )
        attempt.delete()
        regrade_attempts(current, _("A paper was removed."), by=by, attempts=[])


def _refuse_other_version(assignment: Assignment, version: str, sheet: Mapping[Membership, Values]) -> None:
    others = assignment.attempts.exclude(paper__in=("", version)).select_related("student")
    message = _("{student} has a version {version} paper. Take out their row, or tick the box to replace it.")
    if clashes := [one for one in others if one.student in sheet][:ROWS_NAMED]:
        raise BadInput("\n".join(message.format(student=one.student, version=one.paper) for one in clashes))


def _enter(
    assignment: Assignment,
    version: str,
    layout: list[PaperQuestion],
    sheet: Mapping[Membership, Values],
    by: Membership,
) -> int:
    entered = assignment.attempts.exclude(paper="").filter(student__in=sheet).prefetch_related("answers")
    earlier = {attempt.student_id: attempt for attempt in entered}
    items = {one.item.pk for one in layout}
    for attempt in earlier.values():
        if attempt.paper != version and items != {answer.item_id for answer in attempt.answers.all()}:
            message = _("{student} has a paper with other questions. Remove it first.")
            raise BadInput(message.format(student=attempt.student))
    new = {student: values for student, values in sheet.items() if student.pk not in earlier}
    corrected = [
        earlier[student.pk]
        for student, values in sheet.items()
        if student not in new and _correct(earlier[student.pk], version, layout, values)
    ]
    added = add_papers(assignment, version, layout, new)
    if corrected:
        regrade_attempts(assignment, _("Answers from paper were corrected."), by=by, attempts=corrected)
    remarked = _give_marks(assignment, layout, sheet, [*earlier.values(), *added], by)
    return len({attempt.pk for attempt in corrected} | remarked)


def _give_marks(
    assignment: Assignment,
    layout: list[PaperQuestion],
    sheet: Mapping[Membership, Values],
    attempts: list[Attempt],
    by: Membership,
) -> set[UUID]:
    """An empty cell leaves a mark that was given elsewhere. Returns the attempts whose marks it replaced."""
    places = {one.item.pk: place for place, one in enumerate(layout) if mark_scheme(one.question)}
    rows = {student.pk: values for student, values in sheet.items()}
    marks, replaced = [], set()
    for answer in Answer.objects.filter(attempt__in=attempts, item__in=places).select_related("attempt"):
        one, value = layout[places[answer.item_id]], rows[answer.attempt.student_id][places[answer.item_id]]
        if value and not one.item.dropped:
            marks.append(HandMark(answer.pk, Decimal(value[0])))
            if answer.override not in (None, share_in(one.question, value)):
                replaced.add(answer.attempt_id)
    if marks:
        give_marks(assignment, marks, by=by)
    return replaced


def add_papers(
    assignment: Assignment,
    version: str,
    layout: list[PaperQuestion],
    sheet: Mapping[Membership, Values | None],
) -> list[Attempt]:
    """Call it under locked(). Without values, each of a paper's answers waits for a teacher's mark."""
    last = dict(
        assignment.attempts.filter(student__in=sheet)
        .order_by()
        .values_list("student")
        .annotate(Max("number"))
    )
    finished = {"assignment": assignment, "paper": version, "finished_at": timezone.now()}
    classes = class_of_each(assignment)
    attempts = Attempt.objects.bulk_create(
        Attempt(student=one, number=last.get(one.pk, 0) + 1, assigned=classes.get(one.pk), **finished)
        for one in sheet
    )
    by_hand = [bool(mark_scheme(one.question)) for one in layout]
    Answer.objects.bulk_create(
        Answer(
            attempt=attempt,
            item=one.item,
            position=position,
            variant=one.variant,
            value=[] if values is None or by_hand[position] else list(values[position]),
            off_screen=values is None or by_hand[position],
        )
        for attempt, values in zip(attempts, sheet.values(), strict=True)
        for position, one in enumerate(layout)
    )
    finish_attempts(assignment, attempts, Ending.SUBMITTED)
    return attempts


def _correct(attempt: Attempt, version: str, layout: list[PaperQuestion], values: Values) -> bool:
    answers = {answer.item_id: answer for answer in attempt.answers.all()}
    changed = False
    if attempt.paper != version:
        attempt.scanned_pages.all().delete()
    is_scanned = attempt.scanned_pages.exists()  # then an empty cell leaves handwriting and doubts waiting
    any_keyed = any(
        any(value) for one, value in zip(layout, values, strict=True) if not mark_scheme(one.question)
    )
    for position, (one, value) in enumerate(zip(layout, values, strict=True)):
        answer = answers[one.item.pk]
        fields: dict[str, object] = {}
        if attempt.paper != version:
            fields |= {"position": position, "variant": one.variant}
        is_keyed = not mark_scheme(one.question)
        is_other_copy = answer.variant.picks != one.variant.picks
        if is_keyed and (is_other_copy or _given(one, answer.value) != _given(one, value)):
            fields |= {"value": list(value), "part_statuses": [], "off_screen": False, "override": None}
            fields, changed = fields | {"mark_revision": F("mark_revision") + 1}, True
        elif is_keyed and answer.off_screen and any_keyed and not is_scanned:
            # The grid made this paper, and it is empty here.
            fields, changed = fields | {"off_screen": False}, True
        if fields:
            Answer.objects.filter(pk=answer.pk).update(**fields)
    Attempt.objects.filter(pk=attempt.pk).update(paper=version)
    return changed


def _given(one: PaperQuestion, value: Sequence[str]) -> str:
    """What is given, whatever the order of the ticks or the number of empty blanks at the end."""
    length = max((place for place, text in enumerate(value, 1) if text), default=0)
    return written(one.question, value[:length], one.variant)


def _by_any_id(assignment: Assignment, teacher: Membership) -> dict[str, set[Membership]]:
    """By username, student number or name. A spreadsheet may have dropped a number's leading zeros."""
    students = students_of(assignment, teacher).select_related("user")
    known = defaultdict(set)
    for student in students:
        for name in filter(None, (student.number, student.number.lstrip("0"), student.name)):
            known[_plain(name)].add(student)
    return known | {_plain(student.user.username): {student} for student in students}


def _plain(text: str) -> str:
    return "".join(text.casefold().split())
