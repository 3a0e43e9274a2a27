"""The answer sheets of an exam that is a file, numbered and lettered as `examgen paper` prints it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from exams.answer_sheets.layout import RADIUS, Paper
from exams.answer_sheets.pdf import Sheet, printed_pages
from exams.formats import read_exam
from exams.formats.exam_json import with_ids
from exams.questions import ExamContent
from exams.typeset.versions import version_of
from textio.errors import BadInput


def whole_exam(data: bytes, name: str) -> ExamContent:
    """With a question left out, the sheet's numbers would differ from those on the teacher's own paper."""
    reading = read_exam(data, name)
    if left_out := [str(problem) for problem in reading.problems if problem.left_out]:
        raise BadInput("\n".join(left_out))
    return reading.exam


def paper_of_exam(exam: ExamContent, version: str = "A") -> Paper:
    """A file has no id, so its title stands for one."""
    printed = version_of(replace(exam, questions=with_ids(exam.questions)), version)
    questions, variants = tuple(one.question for one in printed), tuple(one.variant for one in printed)
    return Paper(exam.title, version, questions, variants, exam.title, exam.sections)


def split_ids(text: str) -> list[str]:
    ids = [one for each in text.replace("，", ",").replace("\n", ",").split(",") if (one := each.strip())]
    seen = set()
    for one in ids:
        if one in seen:
            raise BadInput(_("The id “{id}” is given twice.").format(id=one))
        seen.add(one)
    return ids


def positions(sheets: Sequence[Sheet], size: str, two_sided: bool) -> list[dict[str, Any]]:
    """Where each sheet's bubbles and boxes are in the PDF."""
    found: list[dict[str, Any]] = []
    for pdf_page, printed in enumerate(printed_pages(sheets, size, two_sided), 1):
        if printed is None:
            continue
        sheet, number = printed
        if number == 1:
            found.append({"id": sheet.student, "bubbles": [], "boxes": []})
        page = sheet.paper.pages(size, sheet.digits)[number - 1]
        for grid in page.all_grids:
            is_number = grid is page.number
            question = {} if is_number else {"question": sheet.paper.questions[grid.place].id}
            found[-1].setdefault("number" if is_number else "bubbles", []).extend(
                {"page": pdf_page, **question, "label": one.label}
                | {"x": round(one.x, 2), "y": round(one.y, 2), "radius": RADIUS}
                | ({"row": row} if len(grid.rows) > 1 else {})
                for row, bubbles in enumerate(grid.rows, 1)
                for one in bubbles
            )
        found[-1]["boxes"] += [
            {"page": pdf_page, "question": sheet.paper.questions[box.place].id}
            | {name: round(value, 2) for name, value in box.area._asdict().items()}
            for box in page.boxes
        ]
    return found
