"""A simulated class's answer sheets, with what each student meant."""

import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pypdfium2
from PIL import Image

from evals.benchmarks.scan.pencil import FAINT, HALF_RUBBED, RUBBED_OUT, Hand
from exams.answer_sheets.files import paper_of_exam
from exams.answer_sheets.layout import Bubble, Grid
from exams.answer_sheets.pdf import Sheet, print_sheets
from exams.question_types.blank import BLANK, Blanks
from exams.question_types.choice import MULTIPLE, SINGLE, Choice
from exams.question_types.ordering import ORDERING, Items
from exams.questions import GAP, Blank, ExamContent, Option, Question

ANSWERS = 50  # in bubbles, on each sheet
LEFT_EMPTY, CHANGED, UNCLEAR = 0.03, 0.05, 0.01  # shares of the answers
UNCLEAR_KINDS = ("double", "faint", "half_rubbed", "ticked", "crossed", "crossed_out")


@dataclass
class Meant:
    answers: dict[str, str] = field(default_factory=dict)  # by the question's id
    unclear: dict[str, str] = field(default_factory=dict)  # the kind of each mark that must be doubted
    written: list[str] = field(default_factory=list)


def one_page_exam() -> ExamContent:
    options = Choice(tuple(Option(str(at), at == 0) for at in range(4)))
    kinds: list[tuple[str, Any]] = [(SINGLE.name, options)] * 38 + [(MULTIPLE.name, options)] * 9
    kinds += [(ORDERING.name, Items(("1", "2", "3", "4")))] * 3
    kinds += [(BLANK.name, Blanks((Blank(("1",)),)))] * 4
    questions = (Question(kind, f"{at} {GAP}", body, id=f"q{at}") for at, (kind, body) in enumerate(kinds, 1))
    return ExamContent(tuple(questions), "Simulated exam")


def filled_sheets(seeds: range, unclear: float = UNCLEAR) -> Iterator[tuple[int, np.ndarray, Meant]]:
    """Each seed is a student's id."""
    paper = paper_of_exam(one_page_exam())
    pdf = print_sheets([Sheet(paper, str(seed), f"Student {seed}") for seed in seeds])
    (page,) = paper.pages()
    for number, seed in enumerate(seeds, 1):
        hand, meant = Hand.on(pdf, number, seed), Meant()
        for grid in page.grids:
            name = paper.questions[grid.place].id
            if grid.rule.rows == 1 and hand.random.random() < unclear:
                meant.unclear[name] = _mark_unclearly(hand, grid)
            else:
                meant.answers[name] = "" if hand.random.random() < LEFT_EMPTY else _mark(hand, grid)
        for box in page.boxes:
            if hand.random.random() < 0.7:
                hand.write(box, str(hand.random.integers(20)))
                meant.written.append(paper.questions[box.place].id)
        yield seed, hand.pixels, meant


def copier_pdf(jpegs: Iterable[bytes]) -> bytes:
    """A page for each picture, whose longer side is that of A4."""
    pdf, written = pypdfium2.PdfDocument.new(), io.BytesIO()
    for jpeg in jpegs:
        size = Image.open(io.BytesIO(jpeg)).size
        width, height = (side * 842 / max(size) for side in size)
        picture = pypdfium2.PdfImage.new(pdf)
        picture.load_jpeg(io.BytesIO(jpeg), inline=True)
        picture.set_matrix(pypdfium2.PdfMatrix().scale(width, height))
        page = pdf.new_page(width, height)
        page.insert_obj(picture)
        page.gen_content()
    pdf.save(written)
    pdf.close()
    return written.getvalue()


def _mark(hand: Hand, grid: Grid) -> str:
    order = hand.random.permutation(grid.rule.letters)
    chosen: list[Bubble]
    if grid.rule.rows > 1:
        chosen = [row[at] for row, at in zip(grid.rows, order, strict=True)]
    else:
        count = 1 if grid.rule.one_a_row else hand.random.integers(1, len(order))
        chosen = [grid.rows[0][at] for at in sorted(order[:count])]
    if not hand.has_pen and hand.random.random() < CHANGED:
        hand.fill(grid.rows[0][order[-1]], RUBBED_OUT)
    for bubble in chosen:
        hand.fill(bubble)
    return "".join(bubble.label for bubble in chosen)


def _mark_unclearly(hand: Hand, grid: Grid) -> str:
    kind = str(hand.random.choice(UNCLEAR_KINDS[0 if grid.rule.one_a_row else 1 :]))
    first, second = (grid.rows[0][at] for at in hand.random.permutation(grid.rule.letters)[:2])
    if kind in ("double", "half_rubbed", "crossed_out"):
        hand.fill(second)
    match kind:
        case "double":
            hand.fill(first)
        case "faint" | "half_rubbed":
            hand.fill(first, FAINT if kind == "faint" else HALF_RUBBED)
        case "ticked":
            hand.tick(first)
        case "crossed":
            hand.cross(first)
        case "crossed_out":
            hand.cross_out(first)
    return kind
