"""An exam's or an assignment's papers as PDFs. An assignment's are the versions that it is marked by."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from django.utils import translation
from django.utils.translation import gettext as _

from exams.assignments.roster import students_by_class
from exams.authoring.edits import exam_content
from exams.authoring.images import with_image_data
from exams.authoring.readiness import publishing_obstacles
from exams.formats.vocabulary import language_of
from exams.models import Assignment, AssignmentItem, Exam
from exams.questions import ExamContent
from exams.results.paper import OWN, PaperQuestion, own_papers, paper_version
from exams.results.turns import IN_TURN, versions_for
from exams.typeset.keys import site_language
from exams.typeset.papers import Typeset, require_few_enough, typeset
from exams.typeset.versions import VERSIONS, Copy, Printed, version_of
from schools.models import Membership, SchoolClass


@dataclass(frozen=True)
class Printing:
    size: str = "a4"
    key: bool = False
    large_print: bool = False  # for every copy
    minutes: int | None = None
    named: bool = False  # a copy for each student; IN_TURN and OWN always are
    school_class: SchoolClass | None = None
    student: Membership | None = None


def exam_pdf(exam: Exam, printing: Printing) -> Typeset:
    """Version A of any assignment that is made before the exam changes."""
    content = replace(exam_content(exam, with_images=True), title=str(exam))
    questions = version_of(content, seed=exam.pk)
    if printing.key:
        doubted = {one.item.label for one in publishing_obstacles(exam) if one.item}
        with translation.override(site_language(language_of(content))):
            remark = _("Needs review")
        questions = [replace(one, remark=remark * (one.question.id in doubted)) for one in questions]
    copy = Copy(questions, large_print=printing.large_print)
    return typeset(content, [copy], printing.size, key=printing.key, minutes=printing.minutes)


def assignment_pdf(assignment: Assignment, version: str, printing: Printing, *, by: Membership) -> Typeset:
    first = paper_version(assignment, VERSIONS[0])
    exam = ExamContent(
        tuple(one.question for one in first),
        assignment.title,
        assignment.language,
        instructions=assignment.instructions,
        sections=assignment.sections,
    )
    with translation.override(site_language(language_of(exam))):
        remarks = {item.pk: _remark(item) for item in assignment.items.all()}
    blank = Copy((), large_print=printing.large_print)
    if version == OWN or (not printing.key and (printing.named or version == IN_TURN)):
        papers = list(_named_papers(assignment, version, printing, by, len(first)))
    else:
        papers = [(replace(blank, version=letter), paper_version(assignment, letter)) for letter in version]
    questions = iter(with_image_data([one.question for _copy, paper in papers for one in paper]))

    def printed(paper: Sequence[PaperQuestion]) -> list[Printed]:
        return [
            Printed(question, one.variant, one.item.keys_for(one.variant), remarks[one.item.pk])
            for one, question in zip(paper, islice(questions, len(paper)), strict=True)
        ]

    copies = [replace(copy, questions=printed(paper)) for copy, paper in papers]
    minutes = printing.minutes or assignment.minutes
    return typeset(exam, copies, printing.size, key=printing.key, minutes=minutes)


def _named_papers(
    assignment: Assignment, version: str, printing: Printing, teacher: Membership, length: int
) -> Iterator[tuple[Copy, list[PaperQuestion]]]:
    """A student's version doesn't depend on who else is printed."""
    classes = students_by_class(assignment, teacher)
    letters = versions_for(assignment, version, classes.values())
    seats = [
        (school_class, student, letters[student])
        for school_class, students in classes.items()
        for student in students
        if printing.school_class in (None, school_class) and printing.student in (None, student)
    ]
    require_few_enough(len(seats) * length)
    if version == OWN:
        papers = own_papers(assignment, [student for _class, student, _letter in seats])
    else:
        shared = {letter: paper_version(assignment, letter) for letter in version}
        papers = [shared[letter] for _class, _student, letter in seats]
    for (school_class, student, letter), paper in zip(seats, papers, strict=True):
        large = printing.large_print or (not printing.key and student.larger_text)
        named = Copy((), letter * (letter != OWN), str(student), str(school_class), student.number, large)
        yield replace(named, extra_percent=student.extra_time_percent), paper


def _remark(item: AssignmentItem) -> str:
    if item.dropped:
        return _("Dropped")
    if item.credit_everyone:
        return _("Everyone gets the points.")
    return _("Key changed") * bool(item.regraded_keys)
