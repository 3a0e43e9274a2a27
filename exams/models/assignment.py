"""An exam as published to its classes. Later edits of the exam never reach these rows."""

import json
from collections.abc import Iterable
from uuid import UUID

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from exams import limits
from exams.copies import copy_of
from exams.formats.exam_json import question_to_json
from exams.marking import MarkingRule
from exams.models.bank import QuestionVersion, stored_question
from exams.models.exam import Exam
from exams.models.layout import HasSections, Placed
from exams.question_types import Variant
from exams.questions import Language, Question
from schools.models import Membership, SchoolClass
from schools.tenancy import SchoolOwned
from textio.errors import BadInput

MAX_MINUTES = 7 * 24 * 60
MAX_ATTEMPTS = 100
MAX_ACCESS_CODE = 40


class Release(models.TextChoices):
    ON_SUBMIT = "on_submit", _("On handing in")
    AFTER_CLOSING = "after_closing", _("Once it has closed for everyone")
    BY_HAND = "by_hand", _("When I release them")
    RELEASED = "released", _("Released")


class Counted(models.TextChoices):
    BEST = "best", _("The best attempt")
    LAST = "last", _("The last attempt")
    FIRST = "first", _("The first attempt")


class Assignment(HasSections, SchoolOwned):
    exam = models.ForeignKey(Exam, models.RESTRICT, related_name="assignments")
    published_by = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    # A flag of its own, so that erasing the last chosen student doesn't open it to the whole class.
    for_some = models.BooleanField(default=False)
    only_for = models.ManyToManyField(Membership, related_name="chosen_assignments", blank=True)
    title = models.CharField(_("title"), max_length=limits.MAX_NAME)
    language = models.CharField(max_length=2, choices=Language, blank=True)

    opens_at = models.DateTimeField(_("opens"), default=timezone.now)
    closes_at = models.DateTimeField(_("closes"), null=True, blank=True)
    closed_at = models.DateTimeField(null=True, blank=True)  # by hand, which ends extra time too
    on_paper = models.BooleanField(default=False)  # published only to enter paper answers
    minutes = models.PositiveIntegerField(
        _("time limit in minutes"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(MAX_MINUTES)],
    )
    attempts_allowed = models.PositiveSmallIntegerField(
        _("number of attempts"), default=1, validators=[MinValueValidator(1), MaxValueValidator(MAX_ATTEMPTS)]
    )
    counted = models.CharField(_("which attempt counts"), max_length=5, choices=Counted, default=Counted.BEST)
    access_code = models.CharField(_("access code"), max_length=MAX_ACCESS_CODE, blank=True)

    shuffle_questions = models.BooleanField(_("shuffle the questions"), default=False)
    shuffle_options = models.BooleanField(_("shuffle the options"), default=False)
    marking_rule = models.CharField(
        _("marking of multiple choice"),
        max_length=20,
        choices=MarkingRule,
        default=MarkingRule.ALL_OR_NOTHING,
    )

    release_scores = models.CharField(_("scores"), max_length=15, choices=Release, default=Release.ON_SUBMIT)
    release_keys = models.CharField(_("keys"), max_length=15, choices=Release, default=Release.AFTER_CLOSING)
    release_explanations = models.CharField(
        _("explanations"), max_length=15, choices=Release, default=Release.AFTER_CLOSING
    )

    FORMER_FIELDS = (("school_class", None),)  # see exams.assignments.upgrades

    class Meta:
        verbose_name = _("assignment")
        verbose_name_plural = _("assignments")
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("assignments:detail", args=[self.pk])

    @cached_property
    def classes(self) -> list["AssignedClass"]:
        """By name. For many assignments, prefetch classes_prefetch()."""
        return list(assigned_by_name().filter(assignment=self))

    @property
    def class_names(self) -> str:
        return ", ".join(map(str, self.classes))


class AssignedClass(SchoolOwned):
    """One of an assignment's classes. A time that it leaves empty is the assignment's."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="assigned")
    school_class = models.ForeignKey(SchoolClass, models.RESTRICT, related_name="assigned")
    opens_at = models.DateTimeField(_("opens"), null=True, blank=True)
    closes_at = models.DateTimeField(_("closes"), null=True, blank=True)
    closed_at = models.DateTimeField(null=True, blank=True)
    extra_minutes = models.PositiveIntegerField(
        default=0
    )  # on the time limit, from extending it for this class

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assignment", "school_class"], name="each_class_once")]

    def __str__(self) -> str:
        return str(self.school_class)

    @classmethod
    def ids_only_for(cls, classes: models.QuerySet[SchoolClass]) -> Iterable[UUID]:
        """The assignments that no other class has, for schools.personal_data."""
        shared = cls.objects.exclude(school_class__in=classes).values("assignment")
        return Assignment.objects.exclude(pk__in=shared).values_list("pk", flat=True)


def assigned_by_name() -> models.QuerySet[AssignedClass]:
    by_name = ("school_class__name_key", "school_class__created_at")
    return AssignedClass.objects.select_related("school_class").order_by(*by_name)


def classes_prefetch(through: str = "") -> models.Prefetch:
    """`through` leads to the assignment, such as "assignment__"."""
    return models.Prefetch(f"{through}assigned", assigned_by_name(), to_attr="classes")


class AssignmentItem(Placed, SchoolOwned):
    """One question as it was sat, and what has since been decided about marking it."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="items")
    version = models.ForeignKey(QuestionVersion, models.RESTRICT, related_name="assignment_items")

    regraded_keys = models.JSONField(default=list)  # see keys()
    reviewed = models.JSONField(default=dict)  # {review_place(): {normal form of a typed text: accepted}}
    credit_everyone = models.BooleanField(default=False)
    dropped = models.BooleanField(default=False)
    # Its points when answer sheets were first printed. They size its box, so later ones mustn't move it.
    sheet_points = models.FloatField(null=True)

    FORMER_FIELDS = (("max_values", None),)

    class Meta:
        ordering = ["position"]
        constraints = [
            models.UniqueConstraint(fields=["assignment", "label"], name="one_pinned_item_per_label")
        ]

    def as_question(self) -> Question:
        """With the key that it was published with. It may be a template: a student had `copy_for`."""
        return self.placed(self.version.as_question())

    def keys(self) -> tuple[Question, ...]:
        """The question under each key that now counts. An answer gets its best mark among them."""
        regraded = tuple(self.placed(stored_question(json.dumps(key))) for key in self.regraded_keys)
        return regraded or (self.as_question(),)

    def copy_for(self, variant: Variant) -> Question:
        return copy_of(self.as_question(), variant)

    def keys_for(self, variant: Variant) -> tuple[Question, ...]:
        """`keys` in one copy. One drawn after a regrade, whose key has no value there, keeps the old key."""
        try:
            return tuple(copy_of(key, variant) for key in self.keys())
        except BadInput:
            return (self.copy_for(variant),)

    @staticmethod
    def review_place(blank: int, variant: Variant) -> str:
        """In `reviewed`. What is decided about a text holds only for those who had the same values."""
        return " ".join([str(blank), *variant.picks])

    def set_keys(self, questions: Iterable[Question]) -> None:
        """Each is as_question() with other options marked correct, or other accepted answers."""
        self.regraded_keys = [question_to_json(question, stored=True) for question in questions]


class Allowance(SchoolOwned):
    """What one student gets beyond the rest of the class, and their tries at the access code."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="allowances")
    student = models.ForeignKey(Membership, models.CASCADE, related_name="allowances")
    extra_percent = models.PositiveSmallIntegerField(default=0)
    extra_minutes = models.PositiveIntegerField(default=0)
    extra_attempts = models.PositiveSmallIntegerField(default=0)
    open_until = models.DateTimeField(null=True)  # reopened for this student
    wrong_codes = models.PositiveIntegerField(default=0)  # since they last gave the right access code
    wrong_code_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assignment", "student"], name="one_allowance_each")]

    def __str__(self) -> str:
        return str(self.id)


class PaperOrder(SchoolOwned):
    """The order of an assignment's version B, stored at its first use so that printed papers stay right.

    Publishing makes the row. An assignment without one dates from before orders were stored, and may have
    been printed already.
    """

    assignment = models.OneToOneField(Assignment, models.CASCADE, related_name="+")
    # [[an item's label, its variant as an answer stores it], …]. A template's row ends with version A's too.
    layout = models.JSONField(default=list)
    turns = models.JSONField(default=dict)  # by student id, their version where A and B go in turn

    def __str__(self) -> str:
        return str(self.id)


class OwnPaper(SchoolOwned):
    """The paper that was drawn for one student, stored at its first use as a PaperOrder is."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="+")
    student = models.ForeignKey(Membership, models.CASCADE, related_name="+")
    layout = models.JSONField()  # [[an item's label, its variant as an answer stores it], …]

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assignment", "student"], name="one_own_paper_each")]

    def __str__(self) -> str:
        return str(self.id)
