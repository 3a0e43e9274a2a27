"""Each question's results: in one class, and wherever else it has been sat."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.core.cache import cache
from django.db.models import Count, Exists, Max, OuterRef

from exams.assignments.marks import mark_by_key
from exams.marking import MarkingRule, Status
from exams.models import Answer, Assignment, AssignmentItem, Attempt
from exams.question_types.results import Tally, results_of
from exams.questions import Question
from exams.results.gradebook import Gradebook, gradebook_of
from exams.results.regrades import Remedy, preview_query
from exams.results.review import decision_on, shown_decision
from exams.statistics import ItemStatistics
from schools.models import Membership

RECENT_USES = 5


@dataclass(frozen=True)
class Response:
    """A tally, as the page shows it."""

    label: str
    text: str
    status: str
    blank: int | None
    students: list[Membership]
    was_accepted: bool  # by a teacher, who may take it back
    shown: str


@dataclass(frozen=True)
class ItemReport:
    number: int
    item: AssignmentItem
    question: Question
    statistics: ItemStatistics
    responses: list[Response]

    @property
    def suggested_query(self) -> str:
        return preview_query(Remedy.NEW_KEY, self.statistics.suggested)

    @property
    def shows_key(self) -> bool:
        """Typed texts may not include it."""
        return results_of(self.question).is_typed


def item_reports(book: Gradebook) -> list[ItemReport]:
    reports, students = [], [result.student for result in book.marked]
    for place, (item, question) in enumerate(zip(book.items, book.questions, strict=True)):
        answers = [result.answers[place] for result in book.marked]
        values, parts = [one.value for one in answers], [_parts_by_key(item, one) for one in answers]
        tallies = results_of(question).tallies(book.keys[place], values, parts)
        responses = [_response(item, tally, students) for tally in tallies]
        reports.append(ItemReport(place + 1, item, question, book.analysis.items[place], responses))
    return reports


def _parts_by_key(item: AssignmentItem, answer: Answer) -> Sequence[Status]:
    """A tally's status is that of its text, whatever mark one student was given for it."""
    if not answer.part_statuses or (answer.override is None and not item.credit_everyone):
        return answer.part_statuses
    return mark_by_key(item, answer.variant, answer.value, MarkingRule.ALL_OR_NOTHING).parts


def _response(item: AssignmentItem, tally: Tally, students: list[Membership]) -> Response:
    accepted, shown = None, ""
    if tally.blank is not None:
        accepted = decision_on(item, tally.blank, tally.text)
        shown = shown_decision(item, tally.blank, tally.text)
    gave_it = [students[place] for place in tally.students]
    return Response(tally.label, tally.text, tally.status, tally.blank, gave_it, bool(accepted), shown)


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
