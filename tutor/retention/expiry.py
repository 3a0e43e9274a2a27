"""What has outlived the school's periods, and the sweep that deletes it."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from schools.audit import record
from schools.models import Action, Membership, Role, School
from schools.personal_data import erase_student
from schools.tenancy import school_scope
from telemetry.expiry import BATCH, forget_payloads
from telemetry.models import UNFINISHED, Workflow
from telemetry.totals.counts import in_batches
from tutor.models import Conversation, LanguageMistake, Note, SafetyAlert
from tutor.models.conversation import PendingReading

MONTH = timedelta(days=365.25 / 12)


def old_conversations(months: int | None) -> QuerySet[Conversation]:
    """One that may hold something worrying, which no teacher has seen, waits for them."""
    if months is None:
        return Conversation.objects.none()
    unseen = Q(
        pk__in=SafetyAlert.objects.filter(seen_at=None).exclude(conversation=None).values("conversation")
    )
    unread = Q(pk__in=PendingReading.objects.exclude(conversation=None).values("conversation"))
    return Conversation.objects.filter(updated_at__lt=_before(months)).exclude(unseen | unread)


def old_leavers(months: int | None) -> QuerySet[Membership]:
    if months is None:
        return Membership.objects.none()
    unseen = SafetyAlert.objects.filter(seen_at=None)
    return (
        Membership.objects.filter(role=Role.STUDENT, is_active=False, left_at__lt=_before(months))
        .exclude(pk__in=unseen.exclude(author=None).values("author"))
        .exclude(pk__in=unseen.exclude(conversation=None).values("conversation__student"))
    )


def delete_expired() -> None:
    """The sweep."""
    for school in School.objects.exclude(conversation_months=None, leaver_months=None):
        with school_scope(school):
            if school.conversation_months:
                _delete_conversations(school.conversation_months)
            if school.leaver_months:
                _erase_leavers(school)


def _before(months: int) -> datetime:
    return timezone.now() - months * MONTH


def _delete_conversations(months: int) -> None:
    """With what was taken from them: the tutor's notes, corrected sentences, and recorded calls."""
    old = old_conversations(months)
    for ids in in_batches(list(old.values_list("pk", flat=True)), BATCH):
        with transaction.atomic():
            _all, deleted = old.filter(pk__in=ids).delete()
            record(Action.DELETED_CONVERSATIONS, deleted.get(Conversation._meta.label, 0))
    for model in (Note, LanguageMistake):
        model.objects.filter(created_at__lt=_before(months)).delete()
    SafetyAlert.objects.filter(conversation=None, created_at__lt=_before(months)).exclude(
        seen_at=None
    ).delete()
    calls = Workflow.objects.filter(by_student=True, payloads_expired=False, finished_at__lt=_before(months))
    for ids in in_batches(list(calls.exclude(status__in=UNFINISHED).values_list("pk", flat=True)), BATCH):
        forget_payloads(ids)


def _erase_leavers(school: School) -> None:
    # Whoever left before leaving dates were kept counts from now.
    Membership.objects.filter(is_active=False, left_at=None).update(left_at=timezone.now())
    for pk in list(old_leavers(school.leaver_months).values_list("pk", flat=True)):
        school.refresh_from_db()  # an admin may change the period, or bring them back, meanwhile
        if student := old_leavers(school.leaver_months).filter(pk=pk).first():
            erase_student(student)
