"""The answer sheets of an assignment, as they are printed and as they are read again."""

import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import cycle

from django.db.models import F

from exams.answer_sheets.codes import Code
from exams.answer_sheets.layout import MAX_DIGITS, Paper
from exams.answer_sheets.pdf import Sheet
from exams.assignments.roster import students_by_class, students_of
from exams.models import Assignment
from exams.results.paper import OWN, VERSIONS, PaperQuestion, own_papers, paper_version
from exams.results.turns import IN_TURN, versions_for
from schools.models import Membership

USUAL_DIGITS = 8


def code_name(student: Membership) -> str:
    """Short, and it outlasts a change of name or number."""
    return student.pk.hex[:12]


def digits_of(student: Membership) -> str:
    return "".join(str(int(digit)) for digit in re.findall(r"\d", student.number))


def sheets_to_print(
    assignment: Assignment, teacher: Membership, version: str, students: Sequence[Membership], spares: int
) -> list[Sheet]:
    """A student's version doesn't depend on who else is printed. There is no spare of an own paper."""
    assignment.items.filter(sheet_points=None).update(sheet_points=F("points"))
    letters = VERSIONS if version == IN_TURN else (VERSIONS[0] if version == OWN else version,)
    shared = {letter: _paper(assignment, letter, paper_version(assignment, letter)) for letter in letters}
    own = dict(zip(students, own_papers(assignment, students), strict=True)) if version == OWN else {}
    wanted, sheets, digits = set(students), [], 0
    classes = students_by_class(assignment, teacher)
    versions = versions_for(assignment, version, classes.values())
    for school_class, listed in classes.items():
        for student in listed:
            digits = max(digits, len(digits_of(student)))
            if student in wanted:
                paper = _paper(assignment, OWN, own[student]) if own else shared[versions[student]]
                detail = " · ".join(filter(None, [school_class.name, student.number]))
                sheets.append(Sheet(paper, code_name(student), student.name, detail))
    digits = min(digits or USUAL_DIGITS, MAX_DIGITS)
    sheets += [Sheet.spare(paper, digits) for _number, paper in zip(range(spares), cycle(shared.values()))]
    return sheets


class PrintedSheets:
    """Finds what a page's code names, among the students of the teacher who uploads it."""

    def __init__(self, assignment: Assignment, teacher: Membership) -> None:
        self.assignment, self.exam = assignment, str(assignment.pk)
        self._students = {code_name(one): one for one in students_of(assignment, teacher)}
        self._papers: dict[str, tuple[Paper, list[str]]] = {}

    def student(self, code: Code) -> Membership | None:
        return None if code.is_spare else self._students.get(code.student)

    def numbered(self, number: str) -> Membership | None:
        """Only if one student has that number. Leading zeros don't count."""
        known = ((digits_of(one), one) for one in self._students.values())
        found = [one for digits, one in known if digits and number and int(digits) == int(number)]
        return found[0] if len(found) == 1 else None

    def paper(self, code: Code) -> Paper | None:
        is_known = code.version in VERSIONS or (code.version == OWN and self.student(code))
        return self._found(code)[0] if is_known else None

    def labels(self, code: Code) -> list[str]:
        """Of the items, in the printed order."""
        return self._found(code)[1]

    def _found(self, code: Code) -> tuple[Paper, list[str]]:
        """Only the last own paper is kept, so that memory doesn't grow with the pile."""
        name = code.student if code.version == OWN else code.version
        if name not in self._papers:
            layout = paper_version(self.assignment, code.version, self.student(code))
            self._papers = {key: kept for key, kept in self._papers.items() if key in VERSIONS}
            paper = _paper(self.assignment, code.version, layout)
            self._papers[name] = paper, [one.item.label for one in layout]
        return self._papers[name]


def _paper(assignment: Assignment, version: str, layout: Sequence[PaperQuestion]) -> Paper:
    questions = tuple(
        one.question
        if one.item.sheet_points is None
        else replace(one.question, points=Decimal(str(one.item.sheet_points)))
        for one in layout
    )
    variants = tuple(one.variant for one in layout)
    return Paper(
        str(assignment.pk), version, questions, variants, assignment.title, tuple(assignment.sections)
    )
