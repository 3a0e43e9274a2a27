"""What a teacher is shown of the marks that go to an LMS."""

from dataclasses import dataclass

from django.db.models import Count, QuerySet
from django.utils.translation import gettext as _

from exams.assignments.access import assignments_of
from exams.assignments.roster import students_of
from exams.models import Assignment
from lms.marks import NO_SCORE, Due, is_current, marks_due
from lms.models import Course, Link, SentMark
from schools.access import classes_of, current_classes_of
from schools.models import Membership


@dataclass(frozen=True)
class Row:
    student: Membership
    due: Due
    standing: str
    sent: SentMark | None = None


def links_of(assignment: Assignment, teacher: Membership) -> QuerySet[Link]:
    links = assignment.lms_links.select_related("course__platform")
    return links if teacher.is_admin else links.filter(course__school_class__in=classes_of(teacher))


def rows_of(link: Link, teacher: Membership) -> list[Row]:
    """The course's students, and those of its class whom it lacks."""
    due = marks_due(link.assignment)
    accounts = {one.member_id: one.pk for one in link.course.learners.all()}
    sent = {one.account_id: one for one in link.marks.all()}
    in_class = set(
        Membership.objects.filter(classes=link.course.school_class_id).values_list("pk", flat=True)
    )
    rows = []
    for student in students_of(link.assignment, teacher):
        own = due.get(student.pk, Due())
        if student.pk in accounts:
            mark = sent.get(accounts[student.pk])
            rows.append(Row(student, own, _standing(own, mark, student.pk in due), mark))
        elif student.pk in in_class:
            rows.append(Row(student, own, _("Not connected to the course")))
    return rows


def _standing(due: Due, mark: SentMark | None, has_started: bool) -> str:
    if not is_current(mark, due):
        return _("Couldn't be sent") if mark and mark.error else _("About to be sent")
    if due.score != NO_SCORE:
        return _("Sent")
    return _("Waits to be marked or released") if has_started else _("Not started")


def failures(teacher: Membership) -> QuerySet[Assignment]:
    """Each has `unsent`, a number of marks."""
    marks = SentMark.objects.exclude(error="")
    if not teacher.is_admin:
        marks = marks.filter(link__course__school_class__in=classes_of(teacher))
    return (
        assignments_of(teacher).filter(lms_links__marks__in=marks).annotate(unsent=Count("lms_links__marks"))
    )


def courses_with_waiting(teacher: Membership) -> QuerySet[Course]:
    theirs = Course.objects.filter(school_class__in=current_classes_of(teacher))
    return theirs.filter(learners__is_waiting=True).annotate(waiting=Count("learners"))
