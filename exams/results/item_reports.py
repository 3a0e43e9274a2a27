"""How each question fared: in one class, and wherever else it has been sat."""

import math
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from uuid import UUID

from django.core.cache import cache
from django.db.models import Count, Max

from exams.marking import Status, normal_form
from exams.models import Answer, Assignment, AssignmentItem, Regrade
from exams.questions import Question, letter
from exams.results.gradebook import Gradebook, gradebook_of
from exams.statistics import ItemStatistics
from exams.statistics.suspect_keys import MIN_STUDENTS
from schools.models import Membership

RECENT_USES = 5
A_CLASS = 60
SUSPECTS_KEPT_SECONDS = 30 * 24 * 60 * 60


@dataclass
class Response:
    """An option, or a text typed in one blank, with the students who gave it."""

    label: str
    text: str
    status: str
    blank: int | None = None
    was_accepted: bool = False  # by a teacher, who may take it back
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
        for place, (blank, typed, status) in enumerate(
            zip(question.blanks, answer.value, answer.blank_statuses, strict=False)
        ):
            if status != Status.EMPTY:
                form = normal_form(typed, case_sensitive=blank.case_sensitive)
                label = str(place + 1) if len(question.blanks) > 1 else ""
                response = Response(
                    label, typed, status, place, item.reviewed.get(str(place), {}).get(form, False)
                )
                groups[place].setdefault(form, response).students.append(student)
    responses = [response for group in groups.values() for response in group.values()]
    return sorted(responses, key=lambda response: (response.blank, -len(response.students)))


def past_uses(question_id: UUID) -> list[tuple[AssignmentItem, ItemStatistics]]:
    """A bank question's statistics from the classes that sat it last. They name no student."""
    sat = AssignmentItem.objects.filter(version__question=question_id, answers__status__gt="").distinct()
    items = sat.select_related("assignment", "version").order_by("-created_at")[:RECENT_USES]
    return [(item, _statistics(item.assignment)[item.label]) for item in items]


def suspect_versions(version_ids: Collection[UUID]) -> set[UUID]:
    """Those whose key, as it now stands, some class's answers put in doubt."""
    items = AssignmentItem.objects.filter(version__in=version_ids)
    regrades = Regrade.objects.filter(assignment__in=items.values("assignment")).order_by()
    regraded = dict(regrades.values_list("assignment").annotate(Count("pk")))
    sat = Assignment.objects.filter(pk__in=items.values("assignment"))
    by_key = {
        f"suspect-versions:{one.pk}:{one.counted}:{regraded.get(one.pk)}:{_coarse(one.finished)}": one
        for one in sat.annotate(finished=Count("attempts__finished_at")).filter(finished__gte=MIN_STUDENTS)
    }
    found = cache.get_many(by_key)
    for key in by_key.keys() - found.keys():
        book = gradebook_of(by_key[key], for_analysis=True)
        pairs = zip(book.items, book.analysis.items, strict=True)
        found[key] = {item.version_id for item, statistics in pairs if statistics.suggested_key}
        cache.set(key, found[key], SUSPECTS_KEPT_SECONDS)
    return set().union(*found.values()) & set(version_ids)


def _coarse(attempts: int) -> str:
    """While a whole year hands in, the analysis is redone as the number grows by a tenth, not for each."""
    return str(attempts) if attempts <= A_CLASS else f"~{int(math.log(attempts, 1.1))}"


def _statistics(assignment: Assignment) -> dict[str, ItemStatistics]:
    """Kept until the marks change, since a page of the bank asks for one exam's many times over."""
    finished = assignment.attempts.aggregate(count=Count("finished_at"), last=Max("finished_at"))
    state = (assignment.counted, finished["count"], finished["last"], assignment.regrades.count())
    key = f"item-statistics:{assignment.pk}:{state}".replace(" ", "")
    return (
        cache.get_or_set(key, lambda: {item.id: item for item in gradebook_of(assignment).analysis.items})
        or {}
    )
