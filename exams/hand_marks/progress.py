"""Which questions need a teacher's marks, how far each has come, and who has taken it."""

from collections import defaultdict
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Count, Q, QuerySet

from exams.assignments.marks import pinned_items
from exams.marking import Status
from exams.models import Answer, Assignment, AssignmentItem
from exams.models.marker import Marker
from exams.models.scan import Crop, is_handwritten
from exams.outline import Number, numbers
from exams.question_types import mark_scheme
from schools.models import Membership


@dataclass(frozen=True)
class Progress:
    total: int = 0
    waiting: int = 0

    @property
    def done(self) -> int:
        return self.total - self.waiting


@dataclass(frozen=True)
class QuestionToMark:
    item: AssignmentItem
    number: Number
    progress: Progress
    markers: list[Membership]


def answers_to_mark() -> QuerySet[Answer]:
    """Written answers, and work on paper. A doubtful text in a blank is for the review queue instead."""
    return Answer.objects.filter(status=Status.REVIEW, item__dropped=False, part_statuses=[])


def item_numbers(assignment: Assignment, items: list[AssignmentItem] | None = None) -> dict[UUID, Number]:
    """By the id of each item. `items` are all the assignment's, if they are at hand."""
    items = pinned_items(assignment) if items is None else items
    found = numbers([item.as_question() for item in items], assignment.sections)
    return {item.pk: number for item, number in zip(items, found, strict=True)}


def progress_by_item(answers: QuerySet[Answer]) -> dict[UUID, Progress]:
    waiting = Count("pk", filter=Q(status=Status.REVIEW, item__dropped=False))
    rows = answers.exclude(status="").values_list("item").annotate(Count("pk"), waiting=waiting)
    return defaultdict(Progress, {item_id: Progress(*counts) for item_id, *counts in rows})


def handwritten_items(assignment: Assignment) -> set[UUID]:
    """Those with a box on a scanned answer sheet, which no key can mark."""
    crops = Crop.objects.filter(page__assignment=assignment, is_handwritten=True).order_by()
    return set(crops.values_list("answer__item", flat=True).distinct())


def questions_to_mark(assignment: Assignment, answers: QuerySet[Answer]) -> list[QuestionToMark]:
    items, scanned = pinned_items(assignment), handwritten_items(assignment)
    written = [item for item in items if mark_scheme(item.as_question())]
    by_hand = [item for item in items if item in written or item.pk in scanned]
    theirs = Q(item__in=written) | is_handwritten() if scanned else Q(item__in=written)
    named, progress = item_numbers(assignment, items), progress_by_item(answers.filter(theirs))
    markers = defaultdict(list)
    for marker in Marker.objects.filter(item__in=by_hand).select_related("teacher").order_by("created_at"):
        markers[marker.item_id].append(marker.teacher)
    return [QuestionToMark(item, named[item.pk], progress[item.pk], markers[item.pk]) for item in by_hand]


def take_question(item: AssignmentItem, teacher: Membership, *, taken: bool) -> None:
    if taken:
        Marker.objects.get_or_create(item=item, teacher=teacher)
    else:
        item.markers.filter(teacher=teacher).delete()
