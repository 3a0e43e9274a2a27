"""What students answered. An answer is kept as typed; its mark is derived, and can be derived again."""

from datetime import timedelta
from typing import Any

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from exams.display import answer_in_words
from exams.marking import Status
from exams.models.assignment import AssignedClass, Assignment, AssignmentItem
from exams.models.fraction_field import FractionField
from exams.models.variant_field import VariantField
from exams.question_types import Variant
from exams.questions import Question
from schools.models import Membership
from schools.tenancy import SchoolOwned

NEVER_SAVED = -1
GRACE = timedelta(minutes=1)  # for answers that were on their way when an attempt was stopped


class Ending(models.TextChoices):
    SUBMITTED = "submitted", _("Handed in")
    TIME_UP = "time_up", _("Time ran out")
    CLOSED = "closed", _("Closed by the teacher")


class Attempt(SchoolOwned):
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="attempts")
    student = models.ForeignKey(Membership, models.CASCADE, related_name="attempts")
    # The class that it was sat with. Its times and its teachers stay with the attempt if the student moves.
    assigned = models.ForeignKey(AssignedClass, models.SET_NULL, null=True, related_name="attempts")
    number = models.PositiveSmallIntegerField(default=1)
    paper = models.CharField(max_length=1, blank=True)  # the printed version's letter; empty when sat online

    started_at = models.DateTimeField(default=timezone.now)
    deadline = models.DateTimeField(null=True)
    reopened_until = models.DateTimeField(null=True)
    finished_at = models.DateTimeField(null=True)
    ending = models.CharField(max_length=10, choices=Ending, blank=True)
    grace_until = models.DateTimeField(null=True)  # cleared once the student's device has sent everything
    after_keys = models.BooleanField(default=False)  # it could be changed after its student saw the keys

    score = FractionField(null=True)  # the sum of its answers' marks, once finished
    out_of = FractionField(null=True)  # what its own questions are worth, once finished
    unmarked = models.PositiveIntegerField(default=0)  # answers in review: until 0, the score is incomplete

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(
                fields=["assignment", "student", "number"], name="one_attempt_per_number"
            ),
            models.UniqueConstraint(
                fields=["assignment", "student"],
                condition=models.Q(finished_at=None),
                name="one_open_attempt",
            ),
        ]
        indexes = [
            models.Index(
                fields=["deadline"], condition=models.Q(finished_at=None), name="open_attempt_deadline"
            )
        ]

    def __str__(self) -> str:
        return str(self.id)

    def get_absolute_url(self) -> str:
        return reverse("sitting:attempt" if self.is_open else "sitting:result", args=[self.pk])

    def in_words(self) -> dict[str, Any]:
        return {"exam": self.assignment.title}

    @property
    def is_overdue(self) -> bool:
        """Its time is up, and nothing has closed it yet."""
        return not self.finished_at and self.deadline is not None and self.deadline <= timezone.now()

    @property
    def is_open(self) -> bool:
        return not self.finished_at and not self.is_overdue

    @property
    def reopening(self) -> str:
        """Differs after each reopening, so that a form can say which one it was made for."""
        return str(self.reopened_until.timestamp()) if self.reopened_until else ""

    @property
    def is_in_grace(self) -> bool:
        """It was stopped a moment ago, and answers that arrive now still count."""
        return self.grace_until is not None and timezone.now() < self.grace_until


class Answer(SchoolOwned):
    """An attempt has one for every question from its start, so a save is only ever an update."""

    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="answers")
    item = models.ForeignKey(AssignmentItem, models.CASCADE, related_name="answers")
    position = models.PositiveIntegerField()  # where this student saw the question
    variant: Variant = VariantField(default=Variant)  # type: ignore[assignment]

    value = models.JSONField(default=list)  # as its type's `clean` gave it
    revision = models.BigIntegerField(default=NEVER_SAVED)
    part_revisions = models.JSONField(null=True)  # one for each part, once any was saved on its own
    saved_at = models.DateTimeField(null=True)
    off_screen = models.BooleanField(
        default=False
    )  # has work in photos or on paper, which a teacher must see
    # A flag has its own revision: flagging in a stale tab must not bring back that tab's old answer.
    flagged = models.BooleanField(default=False)
    flag_revision = models.BigIntegerField(default=NEVER_SAVED)

    # Derived by mark_attempts. Saves rely on `status` being empty exactly while the attempt is unfinished.
    mark = FractionField(null=True)  # in points
    status = models.CharField(max_length=10, choices=Status, blank=True)
    part_statuses = models.JSONField(default=list)

    override = FractionField(null=True)  # the teacher's share of the points, from 0 to 1
    rubric_lines = models.JSONField(default=list)  # the places of the lines that `override` comes from
    comment = models.TextField(blank=True)
    marked_by = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    mark_revision = models.PositiveIntegerField(
        default=0
    )  # rises with each change of a teacher's mark or comment

    FORMER_FIELDS = (
        ("option_order", "variant"),
        ("blank_revisions", "part_revisions"),
        ("blank_statuses", "part_statuses"),
    )

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["attempt", "item"], name="one_answer_per_item")]
        indexes = [
            models.Index(fields=["item"], condition=models.Q(status="review"), name="answer_to_review")
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def question(self) -> Question:
        """As this student had it."""
        return self.item.copy_for(self.variant)

    def in_words(self) -> dict[str, Any]:
        return answer_in_words(self.question, self.value)

    @property
    def is_given(self) -> bool:
        return self.off_screen or any(text.strip() for text in self.value)


class LateAnswer(SchoolOwned):
    """What an answer would be with the changes that arrived too late. It counts once a teacher takes it."""

    answer = models.OneToOneField(Answer, models.CASCADE, related_name="late")
    value = models.JSONField()
    revision = models.BigIntegerField()
    part_revisions = models.JSONField(null=True)
    arrived_at = models.DateTimeField()

    FORMER_FIELDS = (("blank_revisions", "part_revisions"),)

    def __str__(self) -> str:
        return str(self.id)

    def in_words(self) -> dict[str, Any]:
        return answer_in_words(self.answer.question, self.value)


class KeysSeen(SchoolOwned):
    """Made when a student is first shown a key or an explanation of an assignment's questions."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="keys_seen")
    student = models.ForeignKey(Membership, models.CASCADE, related_name="keys_seen")
    withheld = models.JSONField(default=list)  # the labels of the questions whose keys they haven't seen

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assignment", "student"], name="keys_first_seen_once")]

    def __str__(self) -> str:
        return str(self.id)

    def in_words(self) -> dict[str, Any]:
        return {"exam": self.assignment.title}
