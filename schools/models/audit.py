from django.db import models
from django.utils.translation import gettext_lazy as _

from schools.models.school import Membership, Role
from schools.tenancy import SchoolOwned


class Action(models.TextChoices):
    SIGNED_IN = "signed_in", _("Signed in")
    ADDED_STAFF = "added_staff", _("Added a member of staff")
    CHANGED_ROLE = "changed_role", _("Changed a role")
    MADE_INACTIVE = "made_inactive", _("Made someone inactive")
    MADE_ACTIVE = "made_active", _("Made someone active")
    GAVE_PASSWORD = "gave_password", _("Gave a new password")
    MADE_TOKEN = "made_token", _("Made an API token")
    CHANGED_ACCOMMODATIONS = "changed_accommodations", _("Changed a student's accommodations")
    EXPORTED_MARKS = "exported_marks", _("Exported marks")
    EXPORTED_STUDENT = "exported_student", _("Exported a student's data")
    EXPORTED_REPORTS = "exported_reports", _("Exported the workflows' reports")
    EXPORTED_SCHOOL = "exported_school", _("Exported the school")
    ERASED_STUDENT = "erased_student", _("Erased a student")
    DELETED_ASSIGNMENT = "deleted_assignment", _("Deleted an assignment with its answers")
    DELETED_CONVERSATIONS = "deleted_conversations", _("Deleted old conversations")
    CHANGED_RETENTION = "changed_retention", _("Changed how long things are kept")
    STARTED_TERM = "started_term", _("Started a term")
    HANDED_OVER = "handed_over", _("Handed over a colleague's work")
    CHANGED_MODEL = "changed_model", _("Changed a model")
    CHANGED_SIGN_IN = "changed_sign_in", _("Changed how people sign in")
    CHANGED_LMS = "changed_lms", _("Changed a link to an LMS")
    CHANGED_ALERTS = "changed_alerts", _("Changed where alerts go")


class AuditEntry(SchoolOwned):
    """See schools.audit. Erasing a student takes their sign-ins, and their name from what others did."""

    action = models.CharField(max_length=30, choices=Action)
    actor = models.ForeignKey(Membership, models.CASCADE, null=True, related_name="+")
    about = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    detail = models.CharField(max_length=300, blank=True)

    class Meta:
        ordering = ["-created_at"]
        indexes = [models.Index(fields=["school", "-created_at"])]

    def __str__(self) -> str:
        return self.action

    @property
    def detail_in_words(self) -> str:
        is_role = self.action in (Action.ADDED_STAFF, Action.CHANGED_ROLE)
        return str(Role(self.detail).label) if is_role else self.detail
