"""Sharing an exam, and handing a colleague's work to another."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from exams.models import Access, Exam, ExamItem, QuestionVersion
from exams.sharing.access import exam_to_share
from schools.audit import record
from schools.models import Action, Membership, Role
from schools.people import lock_school
from textio.errors import BadInput

STAFF = Q(role__in=(Role.ADMIN, Role.TEACHER))


def held_to_share(person: Membership, exam_id: object) -> Exam:
    """Inside a transaction. Every edit takes the same lock, so no question is written under old terms."""
    get_object_or_404(Exam.objects.select_for_update(no_key=True), pk=exam_id)
    return exam_to_share(person, exam_id)


def colleagues_for(exam: Exam) -> QuerySet[Membership]:
    """The active staff, and anyone who was named before they left."""
    named = Q(pk__in=exam.readers.values("pk")) | Q(pk__in=exam.editors.values("pk"))
    return Membership.objects.filter(STAFF, Q(is_active=True) | named, ~Q(pk=exam.owner_id))


@transaction.atomic
def share_exam(
    exam: Exam,
    *,
    by: Membership,
    school: str = Access.NONE,
    readers: Collection[Membership] = (),
    editors: Collection[Membership] = (),
) -> None:
    """Replaces whom it is shared with. Whoever keeps an ownerless exam from the school becomes its owner."""
    held = held_to_share(by, exam.pk)
    kept_before = held.keeper_id
    held.school_access = school
    if held.owner_id is None and school != Access.EDIT:
        held.owner = by
    held.save(update_fields=["owner", "school_access"])
    held.editors.set(one for one in editors if one.pk != held.owner_id)
    held.readers.set(one for one in readers if one.pk != held.owner_id and one not in editors)
    if held.keeper_id != kept_before:
        earlier = ExamItem.objects.filter(version=OuterRef("version"), created_at__lt=OuterRef("created_at"))
        own = held.items.exclude(Exists(earlier)).values("version")
        QuestionVersion.objects.filter(pk__in=own, keeper=kept_before).update(keeper=held.keeper_id)
    exam.refresh_from_db(fields=["owner", "school_access"])


@transaction.atomic
def hand_over(giver: Membership, heir: Membership, *, exams: bool = True, classes: bool = True) -> None:
    """Of every term. The exams stay shared as they were, and take the giver's own questions with them."""
    lock_school(giver.school)
    if giver == heir or not Membership.objects.filter(STAFF, pk=heir.pk, is_active=True).exists():
        raise BadInput(_("Choose another active member of staff."))
    if exams:
        theirs = Exam.objects.filter(owner=giver)
        for named in (Exam.readers, Exam.editors):
            named.through.objects.filter(exam__in=theirs, membership=heir).delete()
        theirs.update(owner=heir)
        QuestionVersion.objects.filter(keeper=giver).update(keeper=heir)
    if classes:
        heir.classes_taught.add(*giver.classes_taught.all())
        giver.classes_taught.clear()
    record(Action.HANDED_OVER, f"→ {heir}", about=giver)
