"""What a teacher decides about pages: whose they are, and whether they replace what is there."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.utils.translation import gettext as _

from exams.assignments.access import locked
from exams.assignments.marks import mark_attempts, regrade_attempts
from exams.assignments.roster import attempts_of, students_of
from exams.authoring.edits import ChangedMeanwhile
from exams.marking import Status
from exams.models import Answer, Assignment, Attempt
from exams.models.scan import ScannedPage
from exams.results.paper import OWN
from exams.results.shown import digest
from exams.scans.access import pages_of
from exams.scans.entering import enter_anyway, enter_if_free
from schools.models import Membership
from textio.errors import BadInput


def shown_work(assignment: Assignment, student: Membership | None) -> str:
    """Differs once the student's attempts, marks or pages have changed."""
    answers = Answer.objects.filter(attempt__assignment=assignment, attempt__student=student).order_by("pk")
    pages = assignment.scanned_pages.filter(attempt__student=student).exclude(attempt=None).order_by("pk")
    return digest(
        student and student.pk,
        list(answers.values_list("pk", "value", "mark_revision")),
        list(pages.values_list("pk", flat=True)),
    )


def use_page(assignment: Assignment, page_id: UUID, shown: str, *, by: Membership) -> None:
    """The other pages of its sheet follow, unless they too would replace something."""
    with _waiting(assignment, page_id, by) as (current, page):
        if page.student is None or shown != shown_work(current, page.student):
            raise _changed()
        enter_anyway(current, page, by=by)
        for other in pages_of(current, by).filter(
            attempt=None, student=page.student, version=page.version, spare=page.spare
        ):
            enter_if_free(current, other)


def name_student(assignment: Assignment, page_id: UUID, student_id: UUID | None, *, by: Membership) -> None:
    with _waiting(assignment, page_id, by) as (current, page):
        student = students_of(current, by).filter(pk=student_id).first() if student_id else None
        if student is None or not page.spare:
            raise BadInput(_("Choose the student whose sheet this is."))
        for each in _whole_sheet(current, page.spare) or [page]:
            if each.attempt_id is None:
                _give(current, each, student)


def join_spare_pages(assignment: Assignment) -> None:
    """Only a spare sheet's first page has a number. Call it under locked(), once a whole upload is read."""
    unnamed = assignment.scanned_pages.filter(student=None).order_by()
    for spare in set(unnamed.values_list("spare", flat=True)):
        pages = _whole_sheet(assignment, spare)
        if len(students := {page.student for page in pages if page.student}) == 1:
            for page in (page for page in pages if page.student is None):
                _give(assignment, page, *students)


def discard_pages(assignment: Assignment, page_ids: list[UUID], *, by: Membership) -> None:
    """Only those that still wait."""
    with locked(assignment.pk) as current:
        pages_of(current, by).filter(attempt=None, pk__in=page_ids).delete()


def take_back_sheet(assignment: Assignment, attempt_id: UUID, shown: str, *, by: Membership) -> None:
    """For a sheet that another student filled in. Its pages wait for a name, as a spare sheet's do."""
    with _scanned(assignment, attempt_id, shown, by) as (current, attempt):
        if attempt.paper == OWN:
            raise BadInput(_("This sheet belongs to one student's own paper, so it can't be another's."))
        pages = attempt.scanned_pages.all()
        pages.filter(spare="").update(spare=attempt.pk.hex)
        pages.update(attempt=None, student=None, uploaded_by=by)
        attempt.delete()
        regrade_attempts(current, _("A paper was removed."), by=by, attempts=[])


def count_as_empty(assignment: Assignment, attempt_id: UUID, shown: str, *, by: Membership) -> None:
    """For pages that were never scanned, because the student wrote nothing on them."""
    with _scanned(assignment, attempt_id, shown, by) as (current, attempt):
        attempt.answers.filter(status=Status.REVIEW, off_screen=True, crops=None).update(off_screen=False)
        mark_attempts(current, [attempt])


def _whole_sheet(assignment: Assignment, spare: str) -> list[ScannedPage]:
    """Empty if a page is there twice: photocopies of a spare share its code, so they can't be told apart."""
    pages = list(assignment.scanned_pages.filter(spare=spare).select_related("student").defer("data"))
    return pages if len({page.number for page in pages}) == len(pages) else []


def _give(assignment: Assignment, page: ScannedPage, student: Membership) -> None:
    page.student = student
    page.save(update_fields=["student"])
    enter_if_free(assignment, page)


@contextmanager
def _waiting(
    assignment: Assignment, page_id: UUID, by: Membership
) -> Iterator[tuple[Assignment, ScannedPage]]:
    with locked(assignment.pk) as current:
        if (page := pages_of(current, by).filter(pk=page_id, attempt=None).first()) is None:
            raise _changed()
        yield current, page


@contextmanager
def _scanned(
    assignment: Assignment, attempt_id: UUID, shown: str, by: Membership
) -> Iterator[tuple[Assignment, Attempt]]:
    with locked(assignment.pk) as current:
        attempt = attempts_of(current, by).filter(pk=attempt_id).exclude(scanned_pages=None).first()
        if attempt is None or shown != shown_work(current, attempt.student):
            raise _changed()
        yield current, attempt


def _changed() -> ChangedMeanwhile:
    return ChangedMeanwhile(
        _("Nothing was saved, because this sheet or its marks changed after you opened the page.")
    )
