"""Who sees a version of a question: everyone, unless it has a keeper. Then, the readers of its exams."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from exams.models import AssignedClass, AssignmentItem, Exam, ExamItem, QuestionVersion
from exams.sharing.access import shared_with
from schools.access import classes_of
from schools.models import Membership


def in_bank_of(person: Membership | None, also: QuerySet[Exam] | None = None) -> Q:
    """Without a person: the whole school's. An admin's bank is a teacher's, so that nothing private is
    reused unawares. `also` are further exams whose questions count.
    """
    exams = shared_with(person) if also is None else shared_with(person) | also
    held = ExamItem.objects.filter(version=OuterRef("pk")).filter(Exists(exams.filter(pk=OuterRef("exam"))))
    return Q(keeper=None) | Q(keeper=person) | Q(Exists(held))


def stand_ins(person: Membership) -> list[UUID]:
    """For each question whose newest version is hidden from this person, the newest that they may see."""
    versions, seen = QuestionVersion.objects.order_by("number"), in_bank_of(person)
    hidden = versions.filter(~seen, question=OuterRef("question"), is_latest=True)
    earlier = versions.filter(seen, Exists(hidden), is_latest=False).exclude(items=None)
    return list(dict(earlier.values_list("question", "pk")).values())


def versions_open_to(person: Membership) -> QuerySet[QuestionVersion]:
    """Their bank's, and those that their classes were set."""
    if person.is_admin:
        return QuestionVersion.objects.all()
    theirs = AssignedClass.objects.filter(school_class__in=classes_of(person)).values("assignment")
    pinned = AssignmentItem.objects.filter(version=OuterRef("pk"), assignment__in=theirs)
    return QuestionVersion.objects.filter(in_bank_of(person) | Q(Exists(pinned)))


def may_change(person: Membership, version: QuestionVersion) -> bool:
    """Its entry in the bank: to retire it, or correct it there."""
    return person.is_admin or version.keeper_id in (None, person.pk)


def may_see_picture(person: Membership, digest: str) -> bool:
    showing = versions_open_to(person).filter(may_have_pictures=True, content__icontains=digest)
    return showing.exists()


def keeper_for(exam: Exam) -> UUID | None:
    """Read afresh, with the exam's row held: it may have been unshared since long work on it began."""
    return Exam.objects.only("owner", "school_access").get(pk=exam.pk).keeper_id
