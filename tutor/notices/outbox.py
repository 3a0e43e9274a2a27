"""Who is told of each alert, and when. Notices wait in the database, so a server that is down loses none."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from schools.mail import can_mail
from schools.models import Membership, Role, School, SchoolClass
from schools.secrets import SecretLost
from schools.tenancy import every_school, school_scope
from telemetry.alerts import raise_alert
from telemetry.secrets import without_secrets
from textio.errors import Unavailable
from tutor.models import Notice, Safeguarding, SafetyAlert
from tutor.models.conversation import Told
from tutor.notices.channels import Message, by_mail, by_webhook

OVERDUE_AFTER = timedelta(days=1)
FIRST_RETRY, LAST_RETRY = timedelta(minutes=1), timedelta(hours=1)
SENT_AT_ONCE = 20  # for each school, so that one school's dead server delays no other for long


def send_notices() -> None:
    """The sweep."""
    with every_school():
        waiting = Notice.objects.filter(retry_at__lte=timezone.now()).values("school")
        schools = list(School.objects.filter(Q(pk__in=_due().values("school")) | Q(pk__in=waiting)))
    for school in schools:
        with school_scope(school):
            setup = Safeguarding.objects.first() or Safeguarding()
            if can_mail() or setup.webhook:
                for alert in _due():
                    _queue(alert, setup)
            for notice in Notice.objects.filter(retry_at__lte=timezone.now()).order_by("retry_at")[
                :SENT_AT_ONCE
            ]:
                _send(notice, setup)


def _due() -> QuerySet[SafetyAlert]:
    """One that was seen at once still goes to the lead, but not one that was seen long ago."""
    day_ago = timezone.now() - OVERDUE_AFTER
    new = Q(told=Told.NOBODY) & (Q(seen_at=None) | Q(created_at__gt=day_ago, false_alarm=False))
    return SafetyAlert.objects.filter(new | Q(told=Told.TEACHERS, seen_at=None, created_at__lte=day_ago))


def _admins() -> list[Membership]:
    return list(Membership.objects.filter(role=Role.ADMIN, is_active=True))


def _first_to_tell(alert: SafetyAlert, setup: Safeguarding) -> list[Membership]:
    """Teachers who only took the student in can't answer an alert. Without anyone else, it is the admins'."""
    student = alert.student
    classes = SchoolClass.objects.filter(students=student, archived_in=None).exclude(taken_in=student)
    staff = Membership.objects.filter(Q(classes_taught__in=classes) | Q(pk=setup.lead_id), is_active=True)
    found = list(staff.distinct())
    return found if any(one.email or setup.webhook for one in found) else [*dict.fromkeys(found + _admins())]


@transaction.atomic
def _queue(alert: SafetyAlert, setup: Safeguarding) -> None:
    is_overdue = alert.told == Told.TEACHERS
    people = _admins() if is_overdue else _first_to_tell(alert, setup)
    targets: list[Membership | None] = [one for one in people if one.email and can_mail()]
    targets += [None] if setup.webhook else []
    # With nobody to write to, the first notice waits until somebody has an address.
    unclaimed = SafetyAlert.objects.filter(pk=alert.pk, told=alert.told)
    if targets and unclaimed.update(told=Told.ADMINS if is_overdue else Told.TEACHERS):
        Notice.objects.bulk_create(Notice(alert=alert, to=one, is_overdue=is_overdue) for one in targets)


def _send(notice: Notice, setup: Safeguarding) -> None:
    """Each wait is as long as all the earlier ones together. A crash may send one twice, but never not."""
    now, row = timezone.now(), Notice.objects.filter(pk=notice.pk)
    wait = min(max(now - notice.created_at, FIRST_RETRY), LAST_RETRY)
    if not row.filter(retry_at=notice.retry_at).update(retry_at=now + wait):
        return
    event = "overdue" if notice.is_overdue else "alert"
    try:
        if notice.to and notice.to.is_active and notice.to.email:
            by_mail(notice.to.email, Message(notice.school, event))
        elif not notice.to and setup.webhook:
            people = _admins() if notice.is_overdue else _first_to_tell(notice.alert, setup)
            by_webhook(setup.webhook.reveal(), Message(notice.school, event, [one.name for one in people]))
    except (Unavailable, SecretLost) as error:
        row.update(error=without_secrets(str(error)))
        detail = _("A safety alert couldn't be sent, and will be tried again. See School → Safeguarding.")
        raise_alert("safety_notice", detail)
    else:
        row.delete()
