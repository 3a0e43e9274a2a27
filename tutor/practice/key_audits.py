"""The keys that some class's answers put in doubt.

Finding them takes a class's whole item analysis, and a school may have hundreds, so each outcome is stored.
A sweep keeps them current, and a reader redoes any that the sweep hasn't reached.
"""

from collections.abc import Collection, Iterator
from uuid import UUID

from django.db import transaction
from django.db.models import F, Func, IntegerField, Model, OuterRef, Q, QuerySet, Subquery

from exams.models import Assignment, AssignmentItem, Attempt, Regrade
from exams.results.gradebook import gradebook_of
from exams.statistics.suspect_keys import MIN_STUDENTS
from schools.models import School
from schools.tenancy import every_school, school_scope
from tutor.models import KeyAudit

A_CLASS = 60


def suspect_versions(version_ids: Collection[UUID]) -> set[UUID]:
    """Those whose key, as it now stands, some class's answers put in doubt."""
    holders = AssignmentItem.objects.filter(version__in=version_ids).values("assignment")
    _audit_outdated(Assignment.objects.filter(pk__in=holders))
    return set(KeyAudit.objects.filter(suspects__in=version_ids).values_list("suspects", flat=True))


def audit_keys() -> None:
    """The sweep, for every school."""
    with every_school():
        schools = list(School.objects.all())
    for school in schools:
        with school_scope(school):
            _audit_outdated(Assignment.objects.all())


def _audit_outdated(assignments: QuerySet[Assignment]) -> None:
    for assignment, finished, regraded in _outdated(assignments):
        book = gradebook_of(assignment, for_analysis=True)
        pairs = zip(book.items, book.analysis.items, strict=True)
        suspects = [item.version_id for item, statistics in pairs if statistics.suggested_key]
        basis = {"counted": assignment.counted, "finished": finished, "regraded": regraded}
        with transaction.atomic():
            if Assignment.objects.select_for_update(no_key=True).filter(pk=assignment.pk).first():
                audit, _is_new = KeyAudit.objects.update_or_create(assignment=assignment, defaults=basis)
                audit.suspects.set(suspects)  # type: ignore[arg-type]


def _outdated(assignments: QuerySet[Assignment]) -> Iterator[tuple[Assignment, int, int]]:
    """Each with its numbers of finished attempts and of regrades."""
    # All attempts less the open ones, because each of those counts needs only an index.
    finished = _count(Attempt) - _count(Attempt, finished_at=None)
    is_current = Q(
        key_audit__counted=F("counted"), key_audit__finished=F("finished"), key_audit__regraded=F("regraded")
    )
    outdated = assignments.annotate(finished=finished, regraded=_count(Regrade)).filter(
        Q(key_audit=None, finished__gte=MIN_STUDENTS) | (Q(key_audit__isnull=False) & ~is_current)
    )
    for one in outdated.select_related("key_audit").order_by("-created_at"):
        audit = getattr(one, "key_audit", None)
        same_marking = audit and (audit.counted, audit.regraded) == (one.counted, one.regraded)
        # While a whole year hands in, the analysis is redone as the number grows by a tenth, not for each.
        if not (audit and same_marking and A_CLASS < audit.finished < one.finished < 1.1 * audit.finished):
            yield one, one.finished, one.regraded


def _count(model: type[Model], **only: object) -> Subquery:
    """Of the outer assignment's rows. That assignment was reached through its school."""
    rows = model._base_manager.filter(assignment=OuterRef("pk"), **only).order_by()
    return Subquery(rows.values(count=Func(template="COUNT(*)", output_field=IntegerField())))
