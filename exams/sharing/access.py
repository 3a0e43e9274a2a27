"""Who may read, edit and share an exam. Every page, API route and tool asks here."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from exams.models import Access, Exam
from schools.models import Membership

READ_ONLY = gettext_lazy("This exam is shared with you to read. Make a copy to change it.")


def owned_by(person: Membership | None) -> dict[str, Any]:
    """The fields of a new exam: private, unless no person is behind it."""
    return {"owner": person, "school_access": Access.NONE if person else Access.EDIT}


def shared_with(person: Membership | None, access: Access = Access.READ) -> QuerySet[Exam]:
    """Their own too. Without a person: those that the whole school may reach."""
    if person and not person.is_staff:
        return Exam.objects.none()
    allowed = Q(school_access__in={access, Access.EDIT})
    if person:
        allowed |= Q(owner=person)
        for named in (Exam.editors,) if access == Access.EDIT else (Exam.editors, Exam.readers):
            allowed |= Q(pk__in=named.through.objects.filter(membership=person).values("exam"))
    return Exam.objects.filter(allowed)


def open_to(person: Membership, access: Access = Access.READ) -> QuerySet[Exam]:
    """With the unlisted ones."""
    return Exam.objects.all() if person.is_admin else shared_with(person, access)


def exams_for(person: Membership, access: Access = Access.READ) -> QuerySet[Exam]:
    """The exams to list for this person, of every term."""
    return open_to(person, access).filter(is_practice=False)


def may_share(person: Membership, exam: Exam) -> bool:
    """And delete."""
    return person.is_admin or exam.owner_id == person.pk


def may_edit(person: Membership, exam: Exam) -> bool:
    return may_share(person, exam) or open_to(person, Access.EDIT).filter(pk=exam.pk).exists()


def may_read(person: Membership, exam: Exam) -> bool:
    return may_share(person, exam) or open_to(person).filter(pk=exam.pk).exists()


def exam_to_read(person: Membership, exam_id: object) -> Exam:
    """Someone else's private exam is as absent as another school's."""
    return get_object_or_404(open_to(person), pk=exam_id)


def exam_to_edit(person: Membership, exam_id: object) -> Exam:
    exam = exam_to_read(person, exam_id)
    if not may_edit(person, exam):
        raise PermissionDenied(str(READ_ONLY))
    return exam


def exam_to_share(person: Membership, exam_id: object) -> Exam:
    exam = exam_to_read(person, exam_id)
    if not may_share(person, exam):
        raise PermissionDenied(_("Only an exam's owner or an admin can share or delete it."))
    return exam
