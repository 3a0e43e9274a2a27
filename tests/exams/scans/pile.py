"""Printed sheets, filled in and scanned by simulation."""

import io

from PIL import Image

from evals.benchmarks.scan.pencil import Hand
from exams.answer_sheets.pdf import print_sheets
from exams.scans.papers import sheets_to_print


class Pile:
    def __init__(self, assignment, teacher, students, version="A", spares=0):
        self.sheets = sheets_to_print(assignment, teacher, version, students, spares)
        self.pdf = print_sheets(self.sheets)

    def page(self, sheet, answers=(), written=(), number=1, seed=0):
        """That page of that sheet, as a picture. `answers` are letters by the question's place."""
        pages = [one.paper.pages("a4", one.digits) for one in self.sheets[: sheet + 1]]
        hand = Hand.on(self.pdf, sum(map(len, pages[:-1])) + number, seed)
        return Image.fromarray(hand.answer(pages[-1][number - 1], dict(answers), written).pixels)


def as_file(name, first, *others):
    file = io.BytesIO()
    file.name = name
    first.save(file, **({"save_all": True, "append_images": others, "resolution": 200} if others else {}))
    file.seek(0)
    return file
