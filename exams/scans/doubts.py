"""Bubbles that code wouldn't guess. Each waits, cropped, for a teacher to say what the student chose."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from exams.assignments.access import locked
from exams.assignments.marks import mark_attempts, regrade_attempts
from exams.assignments.roster import attempts_of
from exams.authoring.edits import ChangedMeanwhile
from exams.hand_marks.marks import shown_answer
from exams.marking import Status
from exams.models import Assignment
from exams.models.scan import Crop
from exams.outline import Number, numbers
from exams.question_types.results import written
from exams.questions import letter
from exams.scans.entering import read_letters, store_choice
from exams.scans.regions import Region, regions_of
from schools.models import Membership
from textio.errors import BadInput


@dataclass(frozen=True)
class DoubtfulMark:
    """It shows no key, so that the teacher judges only the pencil."""

    crop: Crop

    @cached_property
    def region(self) -> Region:
        return regions_of(self.crop.page)[self.crop.position]

    @property
    def letters(self) -> list[str]:
        return list(map(letter, range(self.region.letters)))

    @property
    def takes_one(self) -> bool:
        return self.region.one_a_row and len(self.region.rows) == 1

    @property
    def reason(self) -> str:
        from exams.answer_sheets.results import Doubt

        return str(Doubt(self.region.doubt).label) if self.region.doubt in Doubt.values else ""

    @property
    def number(self) -> Number:
        """As printed."""
        answers = self.crop.answer.attempt.answers.select_related("item__version")
        return numbers([one.item.as_question() for one in answers])[self.crop.answer.position]

    @property
    def settled_as(self) -> str:
        answer = self.crop.answer
        if answer.off_screen:
            return ""
        return written(answer.question, answer.value, answer.variant).strip() or _("No answer")

    @property
    def shown(self) -> str:
        return shown_answer(self.crop.answer)


def doubts_of(assignment: Assignment, teacher: Membership) -> QuerySet[Crop]:
    """With those that are settled."""
    crops = Crop.objects.filter(is_handwritten=False, page__attempt__in=attempts_of(assignment, teacher))
    crops = crops.select_related("page", "answer__attempt__student").defer("page__data")
    return crops.order_by("page__created_at", "page", "position")


def unsettled(doubts: QuerySet[Crop]) -> QuerySet[Crop]:
    return doubts.filter(answer__off_screen=True, answer__override=None)


def settle(assignment: Assignment, crop_id: UUID, rows: Sequence[str], shown: str, *, by: Membership) -> None:
    """`rows` has the chosen letters of each row, and none for no answer. A second decision is logged."""
    with locked(assignment.pk) as current:
        crop = doubts_of(current, by).filter(pk=crop_id).first()
        if crop is None or shown != shown_answer(crop.answer):
            raise ChangedMeanwhile(_("This answer or its mark changed after you opened the page."))
        answer, rows = crop.answer, rows[: len(DoubtfulMark(crop).region.rows)]
        if len(rows) > 1 and any(len(row) > 1 for row in rows):
            raise BadInput(_("Choose one letter in each row."))
        store_choice(answer, read_letters(answer, rows))
        if answer.status == Status.REVIEW:
            mark_attempts(current, [answer.attempt])
        else:
            summary = _("Answers from paper were corrected.")
            regrade_attempts(current, summary, by=by, attempts=[answer.attempt])
