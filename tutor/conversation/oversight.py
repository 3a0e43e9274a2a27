"""Whose conversations a member of staff may read, and the safety alerts that they answer for."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, F, Q, QuerySet
from django.utils import timezone

from schools.access import classes_of
from schools.models import Membership
from schools.people import people_of
from tutor.conversation.claims import locked
from tutor.models import Conversation, Safeguarding, SafetyAlert, ScenarioAssignment
from tutor.models.conversation import PendingReading

# By then a second reading has failed, or is waiting behind much else.
UNREAD_AFTER = timedelta(minutes=2)


def conversations_for(staff: Membership) -> QuerySet[Conversation]:
    """A teacher's are those of the students in their care, and those that their own classes set.

    An admin's include those of students in no class, who would otherwise have nobody. The safeguarding
    lead's include every one with an alert.
    """
    if staff.is_admin:
        return Conversation.objects.all()
    classes = classes_of(staff)
    set_by_them = Q(
        student__in=Membership.objects.filter(classes__in=classes),
        assignment__in=ScenarioAssignment.objects.filter(school_class__in=classes),
    )
    as_lead = _is_lead(staff) & Q(
        pk__in=SafetyAlert.objects.exclude(conversation=None).values("conversation")
    )
    return Conversation.objects.filter(Q(student__in=people_of(staff)) | set_by_them | as_lead)


def _is_lead(staff: Membership) -> Q:
    return Q(Exists(Safeguarding.objects.filter(lead=staff)))


def alerts_for(staff: Membership) -> QuerySet[SafetyAlert]:
    """Those that nobody has seen come first, and among them those that stopped the student."""
    alerts = SafetyAlert.objects.order_by(F("seen_at").desc(nulls_first=True), "-stopped", "-created_at")
    if staff.is_admin:
        return alerts
    return alerts.filter(
        Q(conversation__in=conversations_for(staff)) | Q(author__in=people_of(staff)) | _is_lead(staff)
    )


def alerts_to_answer(staff: Membership) -> QuerySet[SafetyAlert]:
    """Marking an alert clears it for everyone, so that is for the lead and those who look after the child."""
    in_care = people_of(staff)
    return SafetyAlert.objects.filter(
        Q(conversation__student__in=in_care) | Q(author__in=in_care) | _is_lead(staff)
    )


def unread_for(staff: Membership) -> QuerySet[PendingReading]:
    """The texts whose second reading is overdue, so that a person can read them instead."""
    overdue = PendingReading.objects.filter(created_at__lt=timezone.now() - UNREAD_AFTER)
    theirs = Q(conversation__in=conversations_for(staff)) | Q(student__in=people_of(staff))
    return overdue.filter(theirs).select_related("student").order_by("-created_at")


def unseen_count(staff: Membership) -> int:
    return alerts_for(staff).filter(seen_at=None).count()


def mark_seen(alert: SafetyAlert, by: Membership) -> None:
    """The record keeps whoever was first."""
    SafetyAlert.objects.filter(pk=alert.pk, seen_at=None).update(seen_at=timezone.now(), seen_by=by)


@transaction.atomic
def close_as_false_alarm(alert: SafetyAlert, by: Membership) -> bool:
    """Says whether that opened its conversation again: it does once every stop in it was a false alarm."""
    conversation = locked(alert.conversation) if alert.conversation else None
    standing = SafetyAlert.objects.filter(false_alarm=False)
    standing.filter(pk=alert.pk).update(false_alarm=True, seen_at=timezone.now(), seen_by=by)
    if conversation is None or standing.filter(conversation=conversation, stopped=True).exists():
        return False
    stopped = Conversation.objects.filter(pk=conversation.pk, status=Conversation.Status.STOPPED)
    return bool(stopped.update(status=Conversation.Status.OPEN, ended_at=None, updated_at=timezone.now()))
