"""A request for questions, and its blueprint: one slot for each numbered question."""

from collections import Counter
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from agents.models.request import ExamRequest
from exams.formats.exam_json import question_from_json
from exams.limits import MAX_ID, MAX_NAME
from exams.models import Exam, ExamItem, QuestionVersion
from exams.models.layout import POINT_PLACES
from exams.question_types import type_choices
from exams.questions import Difficulty, Question
from exams.shown_copies import shown_copies
from schools.models import Membership, SchoolClass
from schools.tenancy import SchoolOwned
from sources.models import Source
from telemetry.models import Status, Workflow

PLANNED = "planned"


class Level(models.TextChoices):
    RECALL = "recall", _("Recall")
    UNDERSTAND = "understand", _("Understand")
    APPLY = "apply", _("Apply")
    ANALYSE = "analyse", _("Analyse")


class SlotState(models.TextChoices):
    WAITING = "waiting", _("Waiting")
    WRITING = "writing", _("Being written")
    DONE = "done", _("Written")
    MISSING = "missing", _("Missing")


@dataclass(frozen=True)
class Progress:
    done: int
    missing: int
    total: int

    @property
    def percent(self) -> int:
        return 100 * (self.done + self.missing) // self.total


class Generation(SchoolOwned):
    exam = models.ForeignKey(Exam, models.CASCADE, related_name="generations")
    workflow = models.ForeignKey(Workflow, models.CASCADE, related_name="+")  # the latest
    started_by = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    request_json = models.JSONField()
    reference_url = models.TextField(blank=True)
    source = models.ForeignKey(Source, models.SET_NULL, null=True, related_name="+")
    school_class = models.ForeignKey(SchoolClass, models.SET_NULL, null=True, related_name="+")
    warnings = models.JSONField(default=list)
    awaits_teacher = models.BooleanField(default=False)  # who asked to edit the blueprint first

    # Of a rewrite: the item, what it held when the teacher asked, and what the teacher said.
    replaces = models.ForeignKey(ExamItem, models.CASCADE, null=True, related_name="rewrites")
    replaced_version = models.ForeignKey(QuestionVersion, models.CASCADE, null=True, related_name="+")
    instruction = models.TextField(blank=True)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return str(self.exam)

    @property
    def request(self) -> ExamRequest:
        return ExamRequest.from_json(self.request_json)

    @property
    def status(self) -> str:
        """The workflow's, or `planned` while the blueprint waits for the teacher."""
        # Partial: the planner failed, and the blueprint has no objectives.
        waits = self.awaits_teacher and self.workflow.status in (Status.COMPLETED, Status.PARTIAL)
        return PLANNED if waits else self.workflow.status

    @property
    def error(self) -> str:
        return self.workflow.error

    @property
    def is_finished(self) -> bool:
        return self.workflow.is_finished

    @property
    def failed_on_its_link(self) -> bool:
        """The fault is then the request's, and not the model's."""
        return self.status == Status.FAILED and bool(self.reference_url) and not self.source_id

    @property
    def handout_progress(self) -> dict[str, Any] | None:
        """`pages_read` and `page_count`, while the handout is still being read."""
        if self.source_id is None:
            return None
        unread: Any = Source.objects.filter(pk=self.source_id).exclude(pages_read=None)
        return unread.values("pages_read", "page_count").first()

    @property
    def can_try_the_rest(self) -> bool:
        ended_early = self.status in (Status.PARTIAL, Status.FAILED, Status.CANCELLED)
        return ended_early and self.progress.done < self.progress.total

    @property
    def progress(self) -> Progress:
        states = Counter(self.slots.values_list("state", flat=True))
        return Progress(
            states[SlotState.DONE], states[SlotState.MISSING], states.total() or self.request.count
        )


class Slot(SchoolOwned):
    generation = models.ForeignKey(Generation, models.CASCADE, related_name="slots")
    position = models.PositiveIntegerField()  # in the exam, of its first part
    gaps = models.PositiveIntegerField(default=0)  # positions before it that are kept for later parts
    section = models.CharField(max_length=MAX_ID, blank=True)
    points = models.DecimalField(max_digits=POINT_PLACES + 6, decimal_places=POINT_PLACES, default=Decimal(1))
    skill = models.CharField(max_length=MAX_ID, blank=True)  # without one, a model writes it
    like = models.JSONField(default=list)  # the parts of a question that it is to resemble, as exam JSON
    type = models.CharField(max_length=10, choices=type_choices)
    topic = models.CharField(max_length=MAX_NAME, blank=True)
    objective = models.TextField(blank=True)
    level = models.CharField(max_length=10, choices=Level)
    difficulty = models.CharField(max_length=10, choices=Difficulty)
    key_order = models.JSONField(default=list)  # the keys take the first of these positions
    cache_key = models.CharField(max_length=64, blank=True)

    # Its part of the source's text.
    start = models.PositiveIntegerField(default=0)
    end = models.PositiveIntegerField(default=0)
    place = models.TextField(blank=True)

    state = models.CharField(max_length=10, choices=SlotState, default=SlotState.WAITING)
    error = models.TextField(blank=True)
    rounds = models.JSONField(default=list)  # as on a version, but kept for a missing question too
    version = models.ForeignKey(QuestionVersion, models.SET_NULL, null=True, related_name="slots")
    left = models.JSONField(default=dict)  # its question as it was put into the exam: see `item_state`
    reused = models.BooleanField(default=False)

    class Meta:
        ordering = ["position"]

    def __str__(self) -> str:
        return self.objective or self.topic

    @property
    def number(self) -> int:
        return self.position - self.gaps + 1

    @property
    def worth(self) -> Decimal:
        """Its points, without the database's trailing zeros."""
        return Decimal(f"{Decimal(self.points).normalize():f}")

    @property
    def originals(self) -> list[Question]:
        return [question_from_json(part, stored=True) for part in self.like]

    @property
    def example(self) -> Question | None:
        """For a model, which is asked for one part at a time."""
        return next(iter(shown_copies(self.originals)), None)
