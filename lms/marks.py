"""Marks going back to the LMS.

A sweep compares what each column should hold with what it was last sent. So a regrade, a teacher's mark, a
release or a deleted attempt needs no code of its own here, and an LMS that is down loses nothing.
"""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from django.db import IntegrityError
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from exams.assignments.marks import counted_attempt, unmarked_in
from exams.assignments.release import scores_released
from exams.models import Assignment, Attempt
from lms.models import Account, Link, SentMark
from lms.services import Refused, Services
from schools.models import School
from schools.tenancy import every_school, school_scope
from textio.errors import BadInput, Unavailable

# A link is checked less often the longer it has been idle, and a failure tried less often as it lasts.
SOONEST, LATEST, LATEST_WHEN_OLD = timedelta(seconds=15), timedelta(minutes=5), timedelta(hours=1)
OLD_AFTER = timedelta(days=60)
LATEST_RETRY = timedelta(minutes=30)
LEASE = timedelta(minutes=2)
CHECKED_AT_ONCE = 50  # for each school
PLACES = 4

Score = tuple[float, float] | tuple[None, None]
NO_SCORE = (None, None)


@dataclass(frozen=True)
class Due:
    """What the LMS should hold for one student."""

    score: Score = NO_SCORE
    handed_in_at: datetime | None = None
    is_settled: bool = True  # false for the minute in which their last answers may still arrive


def marks_due(assignment: Assignment) -> dict[UUID, Due]:
    """By student, for those with an attempt. Only a complete score that the student may see is given."""
    attempts: dict[UUID, list[Attempt]] = defaultdict(list)
    for attempt in assignment.attempts.all():
        attempts[attempt.student_id].append(attempt)
    settled = [own for own in attempts.values() if not any(one.is_in_grace for one in own)]
    is_released = bool(settled) and scores_released(assignment, settled[0], list(assignment.allowances.all()))
    due = dict.fromkeys(attempts, Due(is_settled=False))
    for own in settled:
        counted, due[own[0].student_id] = counted_attempt(assignment, own), Due()
        if is_released and counted and counted.out_of and not unmarked_in(assignment, own):
            score = round(float(counted.score), PLACES), round(float(counted.out_of), PLACES)
            due[counted.student_id] = Due(score, None if counted.paper else counted.finished_at)
    return due


def is_current(mark: SentMark | None, due: Due) -> bool:
    if mark is None:
        return due.score == NO_SCORE
    return bool(mark.sent_at) and (mark.score, mark.out_of) == due.score


def send_marks() -> None:
    """The sweep."""
    with every_school():
        schools = list(School.objects.filter(pk__in=_to_check().values("school")))
    for school in schools:
        with school_scope(school):
            senders: dict[UUID, _Sender] = {}
            for pk in list(_to_check().order_by("check_at").values_list("pk", flat=True)[:CHECKED_AT_ONCE]):
                held_until = timezone.now() + LEASE
                if _to_check().filter(pk=pk).update(held_until=held_until) and (link := _loaded(pk)):
                    platform = link.course.platform
                    senders.setdefault(platform.pk, _Sender(Services(platform))).check(link)


def _to_check() -> QuerySet[Link]:
    now = timezone.now()
    return Link.objects.filter(Q(held_until=None) | Q(held_until__lt=now), check_at__lte=now)


def _loaded(pk: UUID) -> Link | None:
    return Link.objects.select_related("assignment", "course__platform").filter(pk=pk).first()


class _Sender:
    """For one LMS in one sweep. Once that is found to be down, it isn't waited for again."""

    def __init__(self, services: Services) -> None:
        self.services = services
        self.outage: Unavailable | None = None
        self.looked_for: set[UUID] = set()

    def check(self, link: Link) -> None:
        try:
            pending = self._note_changes(link)
        except IntegrityError:  # the assignment or a student was deleted meanwhile
            Link.objects.filter(pk=link.pk).update(held_until=None)
            return
        has_failed = False
        for mark, due in pending:
            if not self._renew(link):
                return
            row = SentMark.objects.filter(pk=mark.pk)
            try:
                self._send(link, mark, due)
            except BadInput as error:
                row.update(error=str(error))
                has_failed = True
            else:
                row.update(sent_at=timezone.now(), error="", was_taken=True)
        self._release(link, had_work=bool(pending), has_failed=has_failed)

    def _note_changes(self, link: Link) -> list[tuple[SentMark, Due]]:
        """Each is stored before it is sent, since a request that fails may still have arrived."""
        due, sent = marks_due(link.assignment), {one.account_id: one for one in link.marks.all()}
        learners = set(link.course.learners.values_list("pk", flat=True))
        pending = []
        for account in Account.objects.filter(pk__in=learners | sent.keys()):
            own, mark = due.get(account.member_id, Due()), sent.get(account.pk)  # type: ignore[arg-type]
            if account.pk not in learners:  # an LMS takes no mark for someone who has left the course
                link.marks.filter(account=account).exclude(error="").update(error="")
            elif own.is_settled and not is_current(mark, own):
                if not mark or mark.sent_at or (mark.score, mark.out_of) != own.score:
                    values = {"score": own.score[0], "out_of": own.score[1], "sent_at": None}
                    values["assignment"] = link.assignment  # type: ignore[assignment]
                    mark, _is_new = SentMark.objects.update_or_create(
                        link=link, account=account, defaults=values
                    )
                mark.account = account
                pending.append((mark, own))
        return pending

    def _send(self, link: Link, mark: SentMark, due: Due) -> None:
        if self.outage:
            raise self.outage
        try:
            self.services.send_mark(self._column(link), mark, due.handed_in_at)
        except Unavailable as error:
            self.outage = error
            raise

    def _column(self, link: Link) -> str:
        """Nobody may have opened the activity, as when the exam was sat on paper. Then the LMS is asked."""
        course = link.course
        can_ask = course.line_items_url and course.line_items_scope and link.named
        if not link.line_item_url and can_ask and link.pk not in self.looked_for:
            self.looked_for.add(link.pk)
            used = set(course.links.values_list("line_item_url", flat=True))
            free = [one for one in self.services.line_items(course, link.named) if one not in used]
            if free and Link.objects.filter(pk=link.pk, line_item_url="").update(line_item_url=free[0]):
                link.line_item_url = free[0]
        if not link.line_item_url:
            raise Refused(
                _(
                    "The course has no gradebook column for this. In the LMS, let the activity take grades, "
                    "and open it once."
                )
            )
        return link.line_item_url

    def _renew(self, link: Link) -> bool:
        """False if another process has taken over, and may have sent newer marks."""
        row, link.held_until = (
            Link.objects.filter(pk=link.pk, held_until=link.held_until),
            timezone.now() + LEASE,
        )
        return bool(row.update(held_until=link.held_until))

    def _release(self, link: Link, *, had_work: bool, has_failed: bool) -> None:
        now, row = timezone.now(), Link.objects.filter(pk=link.pk, held_until=link.held_until)
        failing_since = (link.failing_since or now) if has_failed else None
        idle = timedelta() if had_work else now - link.active_at
        wait = LATEST_WHEN_OLD if idle > OLD_AFTER else min(max(idle / 60, SOONEST), LATEST)
        if failing_since:
            wait = min(max((now - failing_since) / 4, SOONEST), LATEST_RETRY)
        row.filter(check_at=link.check_at).update(check_at=now + wait)  # unless it was asked for meanwhile
        row.update(held_until=None, failing_since=failing_since, **({"active_at": now} if had_work else {}))
