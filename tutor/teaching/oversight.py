"""Whose conversations a member of staff may read, and the safety alerts among them."""

from django.db.models import F, QuerySet
from django.utils import timezone

from schools.models import Membership
from tutor.models import Conversation, SafetyAlert


def conversations_for(staff: Membership) -> QuerySet[Conversation]:
    """An admin's include those of students in no class, who would otherwise have nobody."""
    if staff.is_admin:
        return Conversation.objects.all()
    return Conversation.objects.filter(student__in=Membership.objects.filter(classes__teachers=staff))


def alerts_for(staff: Membership) -> QuerySet[SafetyAlert]:
    """Those that nobody has seen come first."""
    alerts = SafetyAlert.objects.filter(conversation__in=conversations_for(staff))
    return alerts.order_by(F("seen_at").desc(nulls_first=True), "-created_at")


def unseen_count(staff: Membership) -> int:
    return alerts_for(staff).filter(seen_at=None).count()


def mark_seen(alert: SafetyAlert, by: Membership) -> None:
    """The record keeps whoever was first."""
    SafetyAlert.objects.filter(pk=alert.pk, seen_at=None).update(seen_at=timezone.now(), seen_by=by)
