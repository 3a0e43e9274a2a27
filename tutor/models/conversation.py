"""A conversation and the rows that belong to it. A student's words arrive here with personal data removed."""

from typing import Any, cast

from django.core.cache import cache
from django.db import models
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from schools.models import Membership
from schools.tenancy import SchoolOwned
from sources.vector_field import VectorField
from tutor.models.profile import Style
from tutor.models.scenario import HoldsScenario, ScenarioAssignment
from tutor.scenarios.scenario import Stage

SUBJECT = "english"


class HelpStep(models.IntegerChoices):
    NONE = 0, _("No help")
    ECHO = 1, _("Hear it again")
    FIRST_WORDS = 2, _("The first words")
    CHOICE = 3, _("A choice")
    MODEL = 4, _("A whole sentence")
    SIMPLER = 5, _("An easier task")


class Conversation(HoldsScenario):
    """`content` is the scenario as it was at the start, so a later edit changes nothing here."""

    class Status(models.TextChoices):
        OPEN = "open", _("Under way")
        COMPLETED = "completed", _("Completed")
        LEFT = "left", _("Ended early")
        STOPPED = "stopped", _("Stopped for safety")

    student = models.ForeignKey(Membership, models.CASCADE, related_name="tutor_conversations")
    assignment = models.ForeignKey(
        ScenarioAssignment, models.SET_NULL, null=True, related_name="conversations"
    )
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.OPEN)
    style = models.CharField(_("style"), max_length=20, choices=Style, default=Style.CONSTRUCTIVE)
    corrects_at_once = models.BooleanField(default=True)
    identity = models.JSONField(default=dict)  # made up: see safety.identity
    notes = models.JSONField(default=list)  # what the tutor recalled at the start
    opening = models.TextField()
    stage = models.CharField(max_length=50)  # where it stands, or where it ended
    progress = models.JSONField(default=dict)  # see conversation.stages.Progress
    turn_count = models.PositiveIntegerField(default=0)
    plain_replies = models.BooleanField(default=False)  # the model's JSON couldn't be read
    updated_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-created_at"]
        indexes = [models.Index(fields=["school", "scenario_id"])]

    def __str__(self) -> str:
        return self.scenario_id

    @property
    def ended(self) -> bool:
        return self.status != self.Status.OPEN

    @property
    def current_stage(self) -> Stage:
        return self.scenario.stage_named(self.stage)

    @property
    def stage_number(self) -> int:
        """From 1."""
        return [stage.id for stage in self.scenario.stages].index(self.stage) + 1

    @property
    def cache_key(self) -> str:
        return f"tutor:conversation:{self.pk}"


class Turn(SchoolOwned):
    """A student's message with the reply to it. Only a turn that succeeded is stored."""

    class Review(models.TextChoices):
        WAITING = "waiting"
        DONE = "done"
        FAILED = "failed"
        SKIPPED = "skipped"  # there was no English to correct

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="turns")
    number = models.PositiveIntegerField()
    key = models.CharField(max_length=64, blank=True)  # a digest of the request's idempotency key
    text = models.TextField()
    kind = models.CharField(max_length=10, default="english")  # see conversation.messages.MessageKind
    by_voice = models.BooleanField(default=False)
    stage = models.CharField(max_length=50)  # in which it was said
    stage_after = models.CharField(max_length=50)
    help_step = models.PositiveSmallIntegerField(choices=HelpStep, default=0)  # in force when it was said
    direction = models.TextField(blank=True)  # what the model was told to do with it
    reply = models.TextField()
    glosses = models.JSONField(default=list)  # [Chinese word, English word] pairs
    facts = models.JSONField(default=list)
    suggests_end = models.BooleanField(default=False)  # the model thinks the stage's condition is met
    review = models.CharField(max_length=10, choices=Review, default=Review.WAITING)
    correction = models.JSONField(null=True)  # see conversation.corrections
    assessment = models.JSONField(null=True)  # vocabulary, grammar, fluency, task: 1 to 5

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["conversation", "number"], name="one_turn_per_number")]

    def __str__(self) -> str:
        return f"Turn {self.number}"


class PendingTurn(SchoolOwned):
    """The claim on a conversation's next turn. There is one at most, so requests can't make two."""

    conversation = models.OneToOneField(Conversation, models.CASCADE, related_name="+")
    key = models.CharField(max_length=64, blank=True)
    text = models.TextField()
    lease_until = models.DateTimeField()  # once past, the call has failed or its process has died

    def __str__(self) -> str:
        return self.text


class Hint(SchoolOwned):
    """One step of help that a student was given."""

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="hints")
    after_turn = models.PositiveIntegerField()  # 0: after the opening
    stage = models.CharField(max_length=50)
    step = models.PositiveSmallIntegerField(choices=HelpStep)
    asked_for = models.BooleanField(default=False)
    lines = models.JSONField(default=list)

    class Meta:
        ordering = ["after_turn", "created_at"]

    def __str__(self) -> str:
        return self.get_step_display()


class Place(models.TextChoices):
    """Where a student wrote or said something."""

    MESSAGE = "message", _("In the student's message")
    LOOK_UP = "look_up", _("In a word that they looked up")
    MY_WORDS = "my_words", _("In their list of words")
    READ_ALOUD = "read_aloud", _("Said while reading aloud")


class Told(models.IntegerChoices):
    """Who has been sent a notice of an alert."""

    NOBODY = 0
    TEACHERS = 1
    ADMINS = 2


class SafetyAlert(SchoolOwned):
    """Tells a student's teachers of something worrying. It has either a conversation or an author."""

    conversation = models.ForeignKey(Conversation, models.CASCADE, null=True, related_name="safety_alerts")
    author = models.ForeignKey(Membership, models.CASCADE, null=True, related_name="+")
    turn = models.ForeignKey(Turn, models.CASCADE, null=True, related_name="+")
    place = models.CharField(max_length=10, choices=Place, default=Place.MESSAGE)
    text = models.TextField(blank=True, default="")  # for when it has no turn
    category = models.CharField(max_length=30)
    stopped = models.BooleanField(default=True)  # otherwise the student carried on, and wasn't told
    from_model = models.BooleanField(default=False)  # the reply was stopped, not the student's message
    by_second_reading = models.BooleanField(default=False)
    false_alarm = models.BooleanField(default=False)
    told = models.PositiveSmallIntegerField(choices=Told, default=Told.NOBODY)
    seen_at = models.DateTimeField(null=True)
    seen_by = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.category

    @property
    def student(self) -> Membership:
        return cast(Membership, self.conversation.student if self.conversation else self.author)


class PendingReading(SchoolOwned):
    """A text that waits for the guard's second reading. The row goes once it has been read."""

    student = models.ForeignKey(Membership, models.CASCADE, related_name="+")
    conversation = models.ForeignKey(Conversation, models.CASCADE, null=True, related_name="pending_readings")
    turn = models.ForeignKey(Turn, models.CASCADE, null=True, related_name="+")
    place = models.CharField(max_length=10, choices=Place)
    text = models.TextField()
    retry_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.text


class Note(SchoolOwned):
    """Something worth recalling the next time that this student takes this scenario."""

    student = models.ForeignKey(Membership, models.CASCADE, related_name="tutor_notes")
    scenario_id = models.SlugField(db_index=False)
    text = models.TextField()
    vector = VectorField(null=True)
    relevance = models.FloatField(null=True)  # the cosine between its vector and the scenario's

    def __str__(self) -> str:
        return self.text


@receiver(post_delete, sender=Conversation)
def _erase_cached_turns(instance: Conversation, **kwargs: Any) -> None:
    cache.delete(instance.cache_key)


def about(conversation: Conversation, **more: Any) -> dict[str, Any]:
    """A workflow's input. It holds none of the student's words."""
    return {
        "conversation": str(conversation.pk),
        "scenario": conversation.scenario_id,
        "subject": SUBJECT,
        **more,
    }
