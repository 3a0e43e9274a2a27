"""What a new term changes. Nothing is deleted: classes and exams are archived, and stay readable."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256

from django.db import transaction
from django.db.models import Q, QuerySet, TextChoices
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from exams.assignments import timing
from exams.assignments.access import given_to, locked
from exams.assignments.clock import close_assignment
from exams.assignments.holds import may_be_open
from exams.models import AssignedClass, Assignment, Attempt, Exam
from exams.models.assignment import classes_prefetch
from schools.audit import record
from schools.models import Action, EndedTerm, Membership, School, SchoolClass
from schools.name_order import look_up_pinyin
from schools.people import lock_school, set_active
from schools.terms import archive_classes, only_in, term_ended
from textio.errors import BadInput


class Carried(TextChoices):
    UNUSED = "unused", gettext_lazy("Those that no class has been given")
    ALL = "all", gettext_lazy("All of them")
    NONE = "none", gettext_lazy("None")


@dataclass(frozen=True)
class Turnover:
    """A current class that is in neither `names` nor `leaving` is archived, and its students stay."""

    ending: str
    starting: str
    names: Mapping[SchoolClass, str] = field(default_factory=dict)  # of the classes that go on
    leaving: tuple[SchoolClass, ...] = ()
    carried: str = Carried.UNUSED


@dataclass(frozen=True)
class Preview:
    classes: list[SchoolClass]
    leavers: list[Membership]
    unplaced: list[Membership]
    following: list[AssignedClass]  # not open yet, so they go with their class
    closing: list[AssignedClass]
    sitting: int
    exams_archived: int
    exams_carried: int

    @property
    def digest(self) -> str:
        """Of what can't be taken back with a click."""
        rows = (self.classes, self.leavers, self.following, self.closing)
        ids = [sorted(str(one.pk) for one in each) for each in rows]
        return sha256(repr([ids, bool(self.sitting)]).encode()).hexdigest()


def preview(turnover: Turnover) -> Preview:
    classes = list(SchoolClass.objects.filter(archived_in=None))
    staying = [one for one in classes if one not in turnover.leaving]
    leavers = list(only_in(turnover.leaving, turnover.names))
    unplaced = only_in(staying, turnover.names).exclude(pk__in=[one.pk for one in leavers])
    following, closing = _running(classes, turnover)
    archived = _exams_to_archive(turnover, following).count()
    return Preview(
        classes,
        leavers,
        list(unplaced),
        following,
        closing,
        sitting=Attempt.objects.filter(assigned__in=closing, finished_at=None).count(),
        exams_archived=archived,
        exams_carried=_current_exams().count() - archived,
    )


def start_term(school: School, turnover: Turnover, seen: str) -> EndedTerm:
    """`seen` is the digest of the preview that was agreed to."""
    for name in turnover.names.values():
        look_up_pinyin(name)
    with transaction.atomic():
        lock_school(school)
        planned = preview(turnover)
        if planned.digest != seen:
            raise BadInput(_("The school has changed since the preview. Check this one, then go on."))
        term = EndedTerm.objects.create(name=turnover.ending)
        School.objects.filter(pk=school.pk).update(term_name=turnover.starting)
        _exams_to_archive(turnover, planned.following).update(archived_in=term)
        for student in planned.leavers:
            set_active(student, False)
        successors = archive_classes(term, turnover.names)
        for assigned in sorted(planned.following, key=lambda one: one.assignment_id):
            with locked(assigned.assignment_id):
                successor = successors[assigned.school_class]
                AssignedClass.objects.filter(pk=assigned.pk).update(school_class=successor)
        record(Action.STARTED_TERM, turnover.starting)
        term_ended.send(EndedTerm, term=term, successors=successors)
    for assigned in planned.closing:  # each marks its attempts, in a short transaction of its own
        try:
            close_assignment(assigned.assignment, [assigned])
        except Http404:
            continue  # deleted meanwhile
    return term


def carry_over(exam: Exam) -> None:
    Exam.objects.filter(pk=exam.pk).update(archived_in=None, updated_at=timezone.now())


def _running(
    classes: list[SchoolClass], turnover: Turnover
) -> tuple[list[AssignedClass], list[AssignedClass]]:
    following: list[AssignedClass] = []
    closing: list[AssignedClass] = []
    running = Assignment.objects.filter(given_to(classes), may_be_open(), on_paper=False)
    for assignment in running.prefetch_related(classes_prefetch(), "allowances"):
        for assigned in assignment.classes:
            phase = timing.phase(assignment, assignment.allowances.all(), [assigned])
            if phase == timing.Phase.UPCOMING and assigned.school_class in turnover.names:
                following.append(assigned)
            elif phase != timing.Phase.CLOSED and not assigned.school_class.archived_in_id:
                closing.append(assigned)
    return following, closing


def _current_exams() -> QuerySet[Exam]:
    return Exam.objects.filter(archived_in=None, is_practice=False)


def _exams_to_archive(turnover: Turnover, following: list[AssignedClass]) -> QuerySet[Exam]:
    exams = _current_exams().exclude(pk__in=[one.assignment.exam_id for one in following])
    given = Q(pk__in=Assignment.objects.values("exam"))
    if turnover.carried == Carried.ALL:
        return exams.none()
    return exams.filter(given) if turnover.carried == Carried.UNUSED else exams
