"""Answers from paper. They become attempts like any other, with the same marks and analysis."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from exams.assignments.access import locked
from exams.assignments.finishing import finish_attempts
from exams.assignments.marks import regrade_attempts
from exams.assignments.progress import students_of
from exams.models import Answer, Assignment, Attempt, Ending
from exams.response_sheets import read_responses
from exams.results.paper import PaperQuestion, paper_version
from schools.models import Membership
from textio.errors import BadInput
from textio.tables import Cell

Values = Sequence[Sequence[str]]  # one for each question, in the paper's order
ROWS_NAMED = 10


def empty_sheet(assignment: Assignment) -> list[list[Cell]]:
    header: list[Cell] = [_("Username"), _("Name")]
    header += [f"Q{number + 1}" for number in range(assignment.items.count())]
    students = students_of(assignment).select_related("user")
    return [header] + [[student.user.username, student.name] for student in students]


def read_sheet(assignment: Assignment, version: str, data: bytes, name: str) -> dict[Membership, Values]:
    """A row without any answer is a student who was absent, or who sat the other version."""
    responses = read_responses(data, name, [one.question for one in paper_version(assignment, version)])
    known = _by_any_id(assignment)
    sheet: dict[Membership, Values] = {}
    problems = []
    for response in (one for one in responses if any(map(any, one.values))):
        students = known.get(_plain(response.id)) or known.get(_plain(response.id).lstrip("0"), set())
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
    assignment: Assignment, version: str, sheet: Mapping[Membership, Values], *, by: Membership
) -> None:
    """A student has one paper attempt. Entering it again corrects it, and the old marks are logged."""
    with locked(assignment.pk) as current:
        layout = paper_version(current, version)
        entered = current.attempts.exclude(paper="").prefetch_related("answers")
        earlier = {attempt.student_id: attempt for attempt in entered}
        new = {student: values for student, values in sheet.items() if student.pk not in earlier}
        corrected = [
            _correct(earlier[student.pk], version, layout, values)
            for student, values in sheet.items()
            if student not in new
        ]
        finish_attempts(current, _add_attempts(current, version, layout, new), Ending.SUBMITTED)
        if any(corrected):
            regrade_attempts(current, _("Answers from paper were corrected."), by=by)


def _add_attempts(
    assignment: Assignment, version: str, layout: list[PaperQuestion], sheet: Mapping[Membership, Values]
) -> list[Attempt]:
    numbers = dict(assignment.attempts.order_by().values_list("student").annotate(Max("number")))
    finished = {"assignment": assignment, "paper": version, "finished_at": timezone.now()}
    attempts = Attempt.objects.bulk_create(
        Attempt(student=student, number=numbers.get(student.pk, 0) + 1, **finished) for student in sheet
    )
    Answer.objects.bulk_create(
        Answer(
            attempt=attempt, item=one.item, position=position, option_order=one.option_ids, value=list(value)
        )
        for attempt, values in zip(attempts, sheet.values(), strict=True)
        for position, (one, value) in enumerate(zip(layout, values, strict=True))
    )
    return attempts


def _correct(attempt: Attempt, version: str, layout: list[PaperQuestion], values: Values) -> bool:
    answers = {answer.item_id: answer for answer in attempt.answers.all()}
    changed = False
    for position, (one, value) in enumerate(zip(layout, values, strict=True)):
        answer = answers[one.item.pk]
        answer.position, answer.option_order = position, one.option_ids
        if answer.value != list(value):
            answer.value, answer.override, changed = list(value), None, True
    Answer.objects.bulk_update(answers.values(), ["position", "option_order", "value", "override"])
    Attempt.objects.filter(pk=attempt.pk).update(paper=version)
    return changed


def _by_any_id(assignment: Assignment) -> dict[str, set[Membership]]:
    """By username, student number or name. A spreadsheet may have dropped a number's leading zeros."""
    students = students_of(assignment).select_related("user")
    known = defaultdict(set)
    for student in students:
        for name in filter(None, (student.number, student.number.lstrip("0"), student.name)):
            known[_plain(name)].add(student)
    return known | {_plain(student.user.username): {student} for student in students}


def _plain(text: str) -> str:
    return "".join(text.casefold().split())
