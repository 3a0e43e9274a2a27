"""How each question fared: in one class, and wherever else it has been sat."""

from collections import defaultdict
from dataclasses import dataclass, field
from uuid import UUID

from django.core.cache import cache
from django.db.models import Count, Exists, Max, OuterRef

from exams.assignments.marks import mark_by_key
from exams.marking import MarkingRule, Status, normal_form
from exams.models import Answer, Assignment, AssignmentItem, Attempt
from exams.questions import Question, letter
from exams.results.gradebook import Gradebook, gradebook_of
from exams.results.review import shown_variant
from exams.statistics import ItemStatistics
from schools.models import Membership

RECENT_USES = 5


@dataclass
class Response:
    """An option, or a text typed in one blank, with the students who gave it."""

    label: str
    text: str
    status: str
    blank: int | None = None
    was_accepted: bool = False  # by a teacher, who may take it back
    shown: str = ""
    students: list[Membership] = field(default_factory=list)


@dataclass(frozen=True)
class ItemReport:
    number: int
    item: AssignmentItem
    question: Question
    statistics: ItemStatistics
    responses: list[Response]

    @property
    def suggested_ids(self) -> list[str]:
        suggested = self.statistics.suggested_key or ""
        return [option.id for place, option in enumerate(self.question.options) if letter(place) in suggested]


def item_reports(book: Gradebook) -> list[ItemReport]:
    reports = []
    for place, (item, question) in enumerate(zip(book.items, book.questions, strict=True)):
        given = [(result.student, result.answers[place]) for result in book.marked]
        responses = _choices(question, given) if question.has_options else _typed(item, question, given)
        reports.append(ItemReport(place + 1, item, question, book.analysis.items[place], responses))
    return reports


def _choices(question: Question, given: list[tuple[Membership, Answer]]) -> list[Response]:
    return [
        Response(
            letter(place),
            option.text,
            Status.RIGHT if option.correct else Status.WRONG,
            students=[student for student, answer in given if option.id in answer.value],
        )
        for place, option in enumerate(question.options)
    ]


def _typed(
    item: AssignmentItem, question: Question, given: list[tuple[Membership, Answer]]
) -> list[Response]:
    groups: dict[int, dict[str, Response]] = defaultdict(dict)
    for student, answer in given:
        # A group's status is that of its text, whatever mark one student was given for it.
        statuses = answer.blank_statuses
        if answer.override is not None or item.credit_everyone:
            statuses = mark_by_key(item, answer.value, MarkingRule.ALL_OR_NOTHING).blanks
        for place, (blank, typed, status) in enumerate(
            zip(question.blanks, answer.value, statuses, strict=False)
        ):
            if status != Status.EMPTY:
                form = normal_form(typed, case_sensitive=blank.case_sensitive)
                label = str(place + 1) if len(question.blanks) > 1 else ""
                response = Response(
                    label, typed, status, place, item.reviewed.get(str(place), {}).get(form, False)
                )
                groups[place].setdefault(form, response).students.append(student)
    responses = [response for group in groups.values() for response in group.values()]
    for response in responses:
        response.shown = shown_variant(item, response.blank or 0, response.text)
    return sorted(responses, key=lambda response: (response.blank, -len(response.students)))


def past_uses(question_id: UUID) -> list[tuple[AssignmentItem, ItemStatistics]]:
    """A bank question's statistics from the classes that sat it last. They name no student."""
    finished = Attempt.objects.filter(assignment=OuterRef("assignment")).exclude(score=None)
    sat = AssignmentItem.objects.filter(Exists(finished), version__question=question_id)
    items = sat.select_related("assignment", "version").order_by("-created_at")[:RECENT_USES]
    return [(item, _statistics(item.assignment)[item.label]) for item in items]


def _statistics(assignment: Assignment) -> dict[str, ItemStatistics]:
    """Kept until the marks change, since a page of the bank asks for one exam's many times over."""
    finished = assignment.attempts.aggregate(count=Count("finished_at"), last=Max("finished_at"))
    state = (assignment.counted, finished["count"], finished["last"], assignment.regrades.count())
    key = f"item-statistics:{assignment.pk}:{state}".replace(" ", "")
    return (
        cache.get_or_set(key, lambda: {item.id: item for item in gradebook_of(assignment).analysis.items})
        or {}
    )
