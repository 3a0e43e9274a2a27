"""Identical answers to one question, which are shown once and marked together.

A group shares its text (up to spacing), its variant and its mark. Work in photos or on paper is always alone.
The database does the grouping, so a page loads only the answers that it shows.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from django.db.models import Case, Count, F, Q, QuerySet, TextField, Value, When, Window
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, Coalesce, FirstValue, Replace, Trim
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from exams.assignments.access import locked
from exams.hand_marks.marks import HandMark, give_marks, next_revision
from exams.hand_marks.rubrics import shown_rubric
from exams.marking import Status
from exams.models import Answer, AssignmentItem
from exams.models.photo import photos_without_data
from exams.models.scan import handwriting, is_handwritten
from schools.models import Membership
from textio.errors import BadInput

GROUPS_AT_ONCE = 12
COMMENTS_OFFERED = 12
_SPACES = "\t\r\n\u00a0\u3000"
_SHARED = ("plain_text", "alone", "variant", "mark_revision", "override", "comment")


@dataclass(frozen=True)
class Group:
    answer: Answer  # stands for them all
    size: int


def not_yet_marked(answers: QuerySet[Answer]) -> QuerySet[Answer]:
    """With the empty ones, which count as 0 already, until a teacher has confirmed that."""
    return answers.filter(Q(status=Status.REVIEW) | Q(status=Status.EMPTY, marked_by=None))


def groups_of(answers: QuerySet[Answer], after: UUID | None = None) -> tuple[list[Group], UUID | None]:
    """The next few, and the `after` of those that follow. Their order is by id, so it tells of no name."""
    shared = list(map(F, _SHARED))
    firsts: Any = _comparable(answers).annotate(
        first=Window(FirstValue("pk"), partition_by=shared, order_by="pk"),
        size=Window(Count("pk"), partition_by=shared),
    )
    firsts = firsts.filter(first=F("pk"), **({"first__gt": after} if after else {}))
    found = list(firsts.order_by("pk").values_list("pk", "size")[: GROUPS_AT_ONCE + 1])
    sizes = dict(found[:GROUPS_AT_ONCE])
    groups = [Group(answer, sizes[answer.pk]) for answer in _to_show(answers.filter(pk__in=sizes))]
    return groups, max(sizes) if len(found) > GROUPS_AT_ONCE else None


def group_of(answers: QuerySet[Answer], answer_id: UUID) -> Group:
    return Group(get_object_or_404(_to_show(answers), pk=answer_id), members(answers, answer_id).count())


def members(answers: QuerySet[Answer], answer_id: UUID) -> QuerySet[Answer]:
    """Those of `answers` that are in this one's group. There are none while its attempt is open."""
    comparable = _comparable(answers)
    shared = comparable.filter(pk=answer_id).values(*_SHARED).first()
    return comparable.filter(**shared) if shared else answers.none()


def mark_group(
    item: AssignmentItem,
    answers: QuerySet[Answer],
    mark: HandMark,
    *,
    rubric: str,
    by: Membership,
    amends: bool = False,
) -> Answer:
    """`rubric` is the `shown_rubric` that the teacher marked by. Returns the answer as this left it."""
    with locked(item.assignment_id) as assignment:
        if rubric != shown_rubric(assignment.items.get(pk=item.pk)):
            raise BadInput(_("The rubric or the points have changed. Reload the page to see them."))
        get_object_or_404(answers, pk=mark.answer_id)
        others = members(answers, mark.answer_id).exclude(pk=mark.answer_id).values_list("pk", flat=True)
        marks = [mark, *(replace(mark, answer_id=pk, seen=None) for pk in others)]
        give_marks(assignment, marks, by=by, amends=amends)
        return answers.get(pk=mark.answer_id)


def take_out(answer: Answer) -> None:
    """From then on it is marked by itself."""
    with locked(answer.item.assignment_id):
        Answer.objects.filter(pk=answer.pk).update(mark_revision=next_revision(answer.item))


def common_comments(answers: QuerySet[Answer]) -> Sequence[str]:
    used = answers.exclude(comment="").values("comment").annotate(uses=Count("pk"))
    return [row["comment"] for row in used.order_by("-uses", "comment")[:COMMENTS_OFFERED]]


def _to_show(answers: QuerySet[Answer]) -> QuerySet[Answer]:
    return (
        answers.select_related("attempt__student", "marked_by")
        .prefetch_related(photos_without_data(), handwriting())
        .order_by("pk")
    )


def _comparable(answers: QuerySet[Answer]) -> QuerySet[Answer]:
    """A run of spaces counts as one, but not as none: “1 1/2” is not “11/2”."""
    text: Any = Coalesce(KT("value__0"), Value(""), output_field=TextField())
    for space in _SPACES:
        text = _replaced(text, space, " ")
    text = _replaced(_replaced(Trim(text), " ", "\x01\x02"), "\x02\x01", "")
    alone = Case(
        When(Q(off_screen=True) | is_handwritten(), then=Cast("pk", TextField())),
        default=Value(""),
        output_field=TextField(),
    )
    return answers.exclude(status="").annotate(plain_text=text, alone=alone)


def _replaced(text: Any, old: str, new: str) -> Replace:
    return Replace(text, Value(old), Value(new), output_field=TextField())
