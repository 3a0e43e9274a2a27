"""What ties an LMS's people, courses and activities to a school's people, classes and assignments."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from exams.models import Assignment
from schools.models import Membership, SchoolClass
from schools.secrets import SecretField
from schools.tenancy import SchoolOwned
from textio.addresses import MAX_URL

MAX_ID = 255  # LTI's own limit


class Product(models.TextChoices):
    CANVAS = "canvas", "Canvas"
    MOODLE = "moodle", "Moodle"
    OTHER = "other", _("Another LMS")


class Platform(SchoolOwned):
    """One registration. It has addresses and a key of its own, so no message fits two schools."""

    product = models.CharField(_("LMS"), max_length=10, choices=Product)
    name = models.CharField(_("name"), max_length=100)
    client_id = models.CharField(_("client ID"), max_length=MAX_ID, blank=True)
    deployments = models.CharField(
        _("deployment IDs"), max_length=10_000, blank=True, help_text=_("With spaces between several.")
    )
    issuer = models.CharField(_("platform ID (issuer)"), max_length=MAX_ID)
    login_url = models.CharField(_("authentication request URL"), max_length=MAX_URL)
    token_url = models.CharField(_("access token URL"), max_length=MAX_URL)
    keys_url = models.CharField(_("public keyset URL"), max_length=MAX_URL)
    private_key = SecretField()
    refusal = models.TextField(blank=True)  # of the last launch that was refused, for the admin
    refused_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return self.name


class Course(SchoolOwned):
    platform = models.ForeignKey(Platform, models.CASCADE, related_name="courses")
    context_id = models.CharField(max_length=2 * MAX_ID + 1)
    title = models.CharField(max_length=MAX_ID)
    school_class = models.ForeignKey(SchoolClass, models.SET_NULL, null=True, related_name="+")
    members_url = models.CharField(max_length=MAX_URL, blank=True)
    line_items_url = models.CharField(max_length=MAX_URL, blank=True)
    line_items_scope = models.CharField(max_length=MAX_ID, blank=True)
    roster_read_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["title"]
        constraints = [models.UniqueConstraint(fields=["platform", "context_id"], name="each_course_once")]

    def __str__(self) -> str:
        return self.title


class Account(SchoolOwned):
    """A person as the LMS knows them. Without a `member`, a student whom a teacher has yet to confirm."""

    platform = models.ForeignKey(Platform, models.CASCADE, related_name="accounts")
    subject = models.CharField(max_length=MAX_ID)
    member = models.ForeignKey(Membership, models.CASCADE, null=True, related_name="lms_accounts")
    name = models.CharField(max_length=150, blank=True)
    sis_id = models.CharField(max_length=MAX_ID, blank=True)
    username = models.CharField(max_length=MAX_ID, blank=True)
    courses = models.ManyToManyField(Course, related_name="learners", blank=True)
    seen_at = models.DateTimeField(default=timezone.now)
    is_waiting = models.BooleanField(default=False)  # came, and was turned away until they are confirmed

    class Meta:
        ordering = ["name"]
        constraints = [
            models.UniqueConstraint(fields=["platform", "subject"], name="each_subject_once"),
            models.UniqueConstraint(fields=["platform", "member"], name="one_account_each"),
        ]

    def __str__(self) -> str:
        return self.name or self.subject


class Link(SchoolOwned):
    """An activity in a course that opens an assignment, and the gradebook column that takes its marks."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="links")
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="lms_links")
    activity_id = models.CharField(max_length=MAX_ID, blank=True)  # LTI's resource link; known once opened
    # The assignment that the activity names. In a copied course it is the original's, and not `assignment`.
    named = models.CharField(max_length=MAX_ID, blank=True)
    line_item_url = models.CharField(max_length=MAX_URL, blank=True)
    active_at = models.DateTimeField(default=timezone.now)  # last opened, or had a mark to send
    check_at = models.DateTimeField(default=timezone.now, db_index=True)
    held_until = models.DateTimeField(null=True)  # by the process that is sending its marks
    failing_since = models.DateTimeField(null=True)

    class Meta:
        ordering = ["created_at"]

    def __str__(self) -> str:
        return str(self.id)


class SentMark(SchoolOwned):
    """What was last sent for one student. Until `sent_at`, the LMS may hold this mark or an earlier one."""

    link = models.ForeignKey(Link, models.CASCADE, related_name="marks")
    account = models.ForeignKey(Account, models.CASCADE, related_name="marks")
    # The link's, so that a teacher's export of a student leaves out other classes' marks.
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="+")
    score = models.FloatField(null=True)  # None takes an earlier mark back
    out_of = models.FloatField(null=True)
    sent_at = models.DateTimeField(null=True)
    was_taken = models.BooleanField(default=False)  # the LMS has had some mark, so it knows of the hand-in
    error = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["link", "account"], name="one_sent_mark_each")]

    def __str__(self) -> str:
        return str(self.id)


class Launch(SchoolOwned):
    """A launch whose signature was good. Its nonce is unique, which refuses a replay."""

    platform = models.ForeignKey(Platform, models.CASCADE, related_name="+")
    nonce = models.CharField(max_length=64, unique=True)
    ticket = models.CharField(max_length=64, blank=True)  # a digest; emptied when the browser has arrived
    frame = models.CharField(max_length=64, blank=True, db_index=True)  # a digest; see lms.launches
    message = models.JSONField(default=dict)  # an lms.messages.Message; a student's is emptied on arrival
    course = models.ForeignKey(Course, models.CASCADE, null=True, related_name="+")
    teacher = models.ForeignKey(Membership, models.CASCADE, null=True, related_name="+")
    picked = models.ForeignKey(Assignment, models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return str(self.id)
