"""How far an assignment's sheets have come: whose are in, and what waits for the teacher."""

from collections import defaultdict
from dataclasses import dataclass
from uuid import UUID

from django.db.models import QuerySet

from exams.assignments.roster import attempts_of, students_of
from exams.marking import Status
from exams.models import Answer, Assignment, Attempt
from exams.models.scan import ScannedPage
from exams.scans.access import pages_of
from exams.scans.decisions import shown_work
from exams.scans.entering import Clash, clash_of, paper_of
from schools.models import Membership

WAITING_AT_ONCE = 20


@dataclass(frozen=True)
class StudentSheet:
    student: Membership
    paper: Attempt | None
    sat_online: bool
    is_scanned: bool
    has_waiting_page: bool
    missing_pages: list[int]  # only while answers wait for them

    @property
    def is_missing(self) -> bool:
        return not (self.paper or self.sat_online or self.has_waiting_page)


@dataclass(frozen=True)
class WaitingPage:
    page: ScannedPage
    clash: Clash | None = None
    paper: Attempt | None = None  # that the student has now
    earlier: ScannedPage | None = None
    shown: str = ""


def student_sheets(assignment: Assignment, teacher: Membership) -> list[StudentSheet]:
    attempts = list(attempts_of(assignment, teacher))
    papers = {one.student_id: one for one in attempts if one.paper}
    online = {one.student_id for one in attempts if not one.paper}
    entered: dict[UUID, set[int]] = defaultdict(set)
    counts, waiting = {}, set()
    for student_id, attempt_id, number, count in pages_of(assignment, teacher).values_list(
        "student", "attempt", "number", "page_count"
    ):
        if attempt_id and student_id in papers:
            entered[student_id].add(number)
            counts[student_id] = count
        else:
            waiting.add(student_id)
    unmarked = Answer.objects.filter(item__assignment=assignment, status=Status.REVIEW, off_screen=True)
    still_open = set(unmarked.order_by().values_list("attempt__student", flat=True).distinct())

    def sheet(student: Membership) -> StudentSheet:
        pk = student.pk
        expected = range(1, counts[pk] + 1) if pk in counts and pk in still_open else ()
        missing = [number for number in expected if number not in entered[pk]]
        return StudentSheet(student, papers.get(pk), pk in online, pk in counts, pk in waiting, missing)

    return list(map(sheet, students_of(assignment, teacher)))


def waiting_pages(assignment: Assignment, teacher: Membership) -> QuerySet[ScannedPage]:
    pages = pages_of(assignment, teacher).filter(attempt=None).select_related("student")
    return pages.order_by("student__name_key", "spare", "number", "created_at")


def described(assignment: Assignment, page: ScannedPage) -> WaitingPage:
    if page.student is None:
        return WaitingPage(page)
    paper = paper_of(assignment, page.student)
    pages = list(paper.scanned_pages.defer("data")) if paper else []
    earlier = next((one for one in pages if one.number == page.number), None)
    return WaitingPage(page, clash_of(assignment, page), paper, earlier, shown_work(assignment, page.student))
