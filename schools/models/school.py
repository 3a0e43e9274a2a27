import uuid
import zoneinfo
from typing import Any

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models, transaction
from django.db.models.functions import Lower
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from schools.name_order import SortKey, label_key, person_key
from schools.tenancy import SchoolOwned, every_school

MAX_TERM_NAME = 100
MAX_EXTRA_PERCENT = 500
_MONTHS = [MinValueValidator(1), MaxValueValidator(1200)]


def time_zones() -> list[tuple[str, str]]:
    names = zoneinfo.available_timezones()
    return [(name, name.replace("_", " ")) for name in sorted(names) if "/" in name or name == "UTC"]


class School(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(_("name"), max_length=200)
    slug = models.SlugField(_("short name"), unique=True)
    time_zone = models.CharField(
        _("time zone"), max_length=64, default=settings.TIME_ZONE, choices=time_zones
    )
    tutor_is_on = models.BooleanField(
        _("English conversation tutor"),
        default=True,
        help_text=_("When it is off, students can't talk with it. Past conversations are kept."),
    )
    pass_percent = models.PositiveSmallIntegerField(
        _("pass mark, in percent"),
        default=60,
        blank=True,
        validators=[MaxValueValidator(100)],
        help_text=_("Reports count a score of at least this as a pass."),
    )
    excellent_percent = models.PositiveSmallIntegerField(
        _("excellence mark, in percent"),
        default=85,
        blank=True,
        validators=[MaxValueValidator(100)],
        help_text=_("Reports count a score of at least this as excellent."),
    )
    monthly_token_budget = models.PositiveBigIntegerField(
        _("monthly token budget"),
        null=True,
        blank=True,
        help_text=_("Model tokens, read and written, in a calendar month. Empty means no limit."),
    )
    concurrency_limit = models.PositiveSmallIntegerField(
        _("concurrency limit"),
        null=True,
        blank=True,
        validators=[MinValueValidator(1)],
        help_text=_("Workflows running at once in each queue; the others wait. Empty means no limit."),
    )
    term_name = models.CharField(_("name of this term"), max_length=MAX_TERM_NAME, blank=True)
    conversation_months = models.PositiveSmallIntegerField(
        _("months to keep conversations"),
        null=True,
        blank=True,
        validators=_MONTHS,
        help_text=_("From the last message to the tutor. Its alerts, notes and corrections go with it."),
    )
    leaver_months = models.PositiveSmallIntegerField(
        _("months to keep leavers' work"),
        null=True,
        blank=True,
        validators=_MONTHS,
        help_text=_("From the day a student is made inactive. They are then erased, with their marks."),
    )
    requires_second_factor = models.BooleanField(
        _("staff must use a second factor"),
        default=False,
        help_text=_("Whoever has none sets one up at their next page. It takes an authenticator app."),
    )
    hides_checklist = models.BooleanField(default=False, editable=False)
    got_samples = models.BooleanField(default=False, editable=False)  # so that deleted ones don't come back

    class Meta:
        verbose_name = _("school")
        verbose_name_plural = _("schools")

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        for name in ("pass_percent", "excellent_percent"):
            if getattr(self, name) is None:
                setattr(self, name, getattr(School(), name))
        if self.pass_percent > self.excellent_percent:
            raise ValidationError(_("The pass mark can't be above the excellence mark."))


class User(AbstractUser):
    """A login. What a school knows of the person is in its own Membership."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    first_name = None  # type: ignore[assignment]
    last_name = None  # type: ignore[assignment]

    REQUIRED_FIELDS = []

    class Meta:
        constraints = [models.UniqueConstraint(Lower("username"), name="username_in_any_case")]

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._state.adding or getattr(self, "_password", None) is None:  # set by set_password()
            return super().save(*args, **kwargs)
        with transaction.atomic():
            revoke_tokens([self])
            return super().save(*args, **kwargs)

    def get_full_name(self) -> str:
        return self.username

    get_short_name = get_full_name


class Role(models.TextChoices):
    ADMIN = "admin", _("Admin")
    TEACHER = "teacher", _("Teacher")
    STUDENT = "student", _("Student")


class Membership(SchoolOwned):
    """A person in a school. School-owned rows point here, never at the login."""

    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    role = models.CharField(_("role"), max_length=10, choices=Role)
    name = models.CharField(_("name"), max_length=150)
    number = models.CharField(_("student number"), max_length=64, blank=True)
    email = models.EmailField(  # only staff have one
        _("e-mail address"), blank=True, help_text=_("For safety alerts, and for a forgotten password.")
    )
    roster_id = models.CharField(max_length=255, blank=True, editable=False)
    is_active = models.BooleanField(_("active"), default=True)
    extra_time_percent = models.PositiveSmallIntegerField(
        _("extra time in every exam, per cent"),
        default=0,
        blank=True,
        validators=[MaxValueValidator(MAX_EXTRA_PERCENT)],
    )
    larger_text = models.BooleanField(_("larger text, on screen and on paper"), default=False)
    read_aloud = models.BooleanField(_("questions read aloud"), default=False)
    left_at = models.DateTimeField(null=True, editable=False)
    reactivated_at = models.DateTimeField(null=True, editable=False)  # older sessions don't open this school
    # The teacher who removed a student in their care from a class, until the student joins one again.
    removed_by = models.ForeignKey("self", models.SET_NULL, null=True, editable=False, related_name="+")
    name_key = SortKey("name", person_key)
    number_key = SortKey("number", label_key)

    class Meta:
        verbose_name = _("person")
        verbose_name_plural = _("people")
        ordering = ["number_key", "name_key", "created_at"]
        constraints = [models.UniqueConstraint(fields=["school", "user"], name="one_membership_per_school")]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        self.extra_time_percent = self.extra_time_percent or 0

    @property
    def is_admin(self) -> bool:
        return self.role == Role.ADMIN

    @property
    def is_staff(self) -> bool:
        return self.role in (Role.ADMIN, Role.TEACHER)

    @property
    def current_classes(self) -> list["SchoolClass"]:
        """A student's. Prefetch `classes`."""
        return [one for one in self.classes.all() if not one.archived_in_id]


class EndedTerm(SchoolOwned):
    """Made when a term ends. The current term is only the school's `term_name`, and what isn't archived."""

    name = models.CharField(max_length=MAX_TERM_NAME)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.name


class SchoolClass(SchoolOwned):
    name = models.CharField(_("name"), max_length=100)
    archived_in = models.ForeignKey(EndedTerm, models.RESTRICT, null=True, editable=False, related_name="+")
    roster_id = models.CharField(max_length=255, blank=True, editable=False)
    teachers = models.ManyToManyField(Membership, related_name="classes_taught", blank=True)
    students = models.ManyToManyField(Membership, related_name="classes", blank=True)
    # Those of its students whom a teacher took in from elsewhere. See schools.people.people_of.
    taken_in = models.ManyToManyField(Membership, related_name="taken_into", blank=True)
    name_key = SortKey("name", label_key)

    class Meta:
        verbose_name = _("class")
        verbose_name_plural = _("classes")
        ordering = ["name_key", "created_at"]

    def __str__(self) -> str:
        return self.name


class ApiToken(SchoolOwned):
    """Acts as one person in one school. Only its hash is kept."""

    membership = models.ForeignKey(Membership, models.CASCADE, related_name="tokens")
    digest = models.CharField(max_length=64, unique=True)

    def __str__(self) -> str:
        return self.digest[:8]


def revoke_tokens(users: list[User]) -> None:
    """In every school, when a password changes: whoever had the old one may have made a token."""
    with every_school():
        ApiToken.objects.filter(membership__user__in=users).delete()


class SentForm(models.Model):
    """A form that has been sent, and its reply once there is one. See schools.submissions."""

    digest = models.CharField(primary_key=True, max_length=64)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    sent_at = models.DateTimeField(default=timezone.now, db_index=True)
    reply = models.BinaryField(null=True)  # encrypted with a key that only the sender's page holds

    def __str__(self) -> str:
        return self.digest[:8]
