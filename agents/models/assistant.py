"""A teacher's conversation with the assistant, and what it changed."""

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from agents.models.generation import Generation
from exams.models import Exam, QuestionVersion
from schools.models import Membership
from schools.tenancy import SchoolOwned
from telemetry.models import Workflow


class Conversation(SchoolOwned):
    """Its teacher's alone: colleagues don't see it."""

    teacher = models.ForeignKey(Membership, models.CASCADE, related_name="assistant_conversations")
    title = models.CharField(max_length=100)
    exam = models.ForeignKey(Exam, models.SET_NULL, null=True, related_name="+")  # the one now open

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("assistant:conversation", args=[self.pk])


class Turn(SchoolOwned):
    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="turns")
    workflow = models.ForeignKey(Workflow, models.SET_NULL, null=True, related_name="+")
    text = models.TextField()
    reply = models.TextField(blank=True)
    # The tool calls and results between the two, as later turns show them to the model.
    tool_messages = models.JSONField(default=list)
    # What search really found, [{document, page, text}], whatever the reply makes of it.
    passages = models.JSONField(default=list)

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return self.text[:80]

    @property
    def is_answering(self) -> bool:
        return self.workflow is not None and not self.workflow.is_finished


class ChangeKind(models.TextChoices):
    NEW_EXAM = "new_exam", _("New exam")
    ADD = "add", _("More questions")
    FROM_BANK = "from_bank", _("From the bank")
    REWRITE = "rewrite", _("Rewritten question")
    REMOVE = "remove", _("Removed question")
    CHECK = "check", _("Check of the keys")


class Change(SchoolOwned):
    turn = models.ForeignKey(Turn, models.CASCADE, related_name="changes")
    kind = models.CharField(max_length=10, choices=ChangeKind)
    summary = models.TextField()  # written by code, so it is true whatever the model says
    exam = models.ForeignKey(Exam, models.SET_NULL, null=True, related_name="+")
    generation = models.ForeignKey(Generation, models.SET_NULL, null=True, related_name="+")
    check_workflow = models.ForeignKey(Workflow, models.SET_NULL, null=True, related_name="+")
    # What the exam held before and holds after, where one question is concerned.
    before = models.ForeignKey(QuestionVersion, models.SET_NULL, null=True, related_name="+")
    after = models.ForeignKey(QuestionVersion, models.SET_NULL, null=True, related_name="+")
    place = models.JSONField(default=dict)  # the rest of the item that held `before`
    # The facts of `exam_state` that must still hold for it to be undone. Its generation's slots add theirs.
    left = models.JSONField(null=True)
    undone_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return self.summary

    @property
    def workflow(self) -> Workflow | None:
        """The background work that it set going."""
        return self.generation.workflow if self.generation else self.check_workflow

    @property
    def can_undo(self) -> bool:
        return self.left is not None and self.exam_id is not None and not self.undone_at
