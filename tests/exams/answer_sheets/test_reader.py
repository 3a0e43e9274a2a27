import io
from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import Image

from evals.benchmarks import scan as benchmark
from evals.benchmarks.scan.capture import photographed, scanned
from evals.benchmarks.scan.pencil import FAINT, HALF_RUBBED, RUBBED_OUT, SCALE, Hand
from evals.benchmarks.scan.pile import Meant, copier_pdf, filled_sheets, one_page_exam
from exams.answer_sheets.batch import Batch
from exams.answer_sheets.files import paper_of_exam
from exams.answer_sheets.pdf import Sheet, print_sheets
from exams.answer_sheets.reader import read_file
from exams.answer_sheets.results import Cause, Doubt, PageRead
from exams.question_types import type_of
from tests.sources.files import pdf_of

ANSWERS = {0: "B", 1: "A", 2: "", 3: "AC", 4: "B-", 5: "CAB"}


@pytest.fixture(scope="module")
def pdf(paper):
    """Ann's two pages, and then a spare's."""
    return print_sheets([Sheet(paper, "安 1", '#panic("Ann") 安'), Sheet.spare(paper)])


@pytest.fixture(scope="module")
def filled(paper, pdf):
    return Hand.on(pdf).answer(paper.pages()[0], ANSWERS, written={6, 8}).pixels


def saved(pixels, format="JPEG", **options):
    written = io.BytesIO()
    (pixels if isinstance(pixels, Image.Image) else Image.fromarray(pixels)).save(written, format, **options)
    return written.getvalue()


def read(data, paper):
    return list(read_file(data, "pile", paper.exam, lambda code: paper))


def texts(page):
    return {mark.place: mark.doubt or mark.text for mark in page.marks}


def small(pixels, share=0.5):
    return cv2.resize(pixels, None, fx=share, fy=share, interpolation=cv2.INTER_AREA)


def tinted(pixels):
    return (small(pixels)[..., None] * np.array([0.75, 0.85, 0.6])).astype(np.uint8)


CAPTURES = {
    "scan": scanned,
    "photo": lambda pixels: photographed(pixels, 1, 1600),
    "copier's PDF": lambda pixels: copier_pdf([scanned(pixels, 1)]),
    "PDF with a tiny page": lambda pixels: saved(Image.fromarray(pixels).convert("P"), "PDF", resolution=900),
    "upside down at 60 dpi": lambda pixels: saved(small(pixels, 0.3)[::-1, ::-1], "PNG"),
    "green paper": lambda pixels: saved(tinted(pixels), "TIFF"),
    "askew on a black desk": lambda pixels: saved(Image.fromarray(pixels).rotate(130, expand=True)),
}


@pytest.mark.parametrize("capture", CAPTURES)
def test_a_sheet_reads_the_same_however_it_is_captured(paper, filled, capture):
    (page,) = read(CAPTURES[capture](filled), paper)
    assert (page.code.student, page.code.page, texts(page)) == ("安 1", 1, ANSWERS)
    assert [box.place for box in page.boxes if not box.is_empty] == [6, 6, 8]


def test_a_filled_in_key_earns_full_marks(paper, pdf):
    kinds = {place: (type_of(paper.questions[place]), paper.questions[place]) for place in ANSWERS}
    keys = {place: kind.key(question, paper.variants[place]) for place, (kind, question) in kinds.items()}
    letters = {
        place: "".join(filter(str.isalpha, kind.as_text(question, paper.variants[place], keys[place])))
        for place, (kind, question) in kinds.items()
    }
    (page,) = read(saved(Hand.on(pdf).answer(paper.pages()[0], letters).pixels), paper)
    for place, (kind, question) in kinds.items():
        assert kind.from_text(question, paper.variants[place], texts(page)[place]) == keys[place]


def test_an_unclear_mark_is_doubted():
    paper = paper_of_exam(one_page_exam())
    grids, hand = paper.pages()[0].grids, Hand.on(print_sheets([Sheet(paper, "1")]))
    single, multiple = iter(grids[:38]), iter(grids[38:47])
    cases = [
        (single, "AB", None, Doubt.DOUBLE),
        (single, "", lambda bubble: hand.fill(bubble, FAINT), Doubt.FAINT),
        (single, "A", lambda bubble: hand.fill(bubble, HALF_RUBBED), Doubt.FAINT),
        (single, "A", lambda bubble: hand.fill(bubble, (0.08, RUBBED_OUT[1] - 0.02)), "A"),
        (single, "", hand.tick, Doubt.PARTIAL),
        (single, "", hand.cross, Doubt.PARTIAL),
        (single, "", hand.cross_out, Doubt.CROSSED),
        (single, "", lambda one: cv2.circle(hand.pixels, centre(one), 22, 255, -1), Doubt.HIDDEN),
        (single, "", lambda one: cv2.circle(hand.pixels, centre(one), 23, 40, -1), "D"),  # spills over
        (multiple, "AB", lambda bubble: hand.fill(bubble, HALF_RUBBED), Doubt.FAINT),
        (multiple, "AB", hand.cross_out, Doubt.CROSSED),
        (iter(grids[47:]), "ABCA", None, Doubt.REPEATED),
    ]
    expected = {}
    for kind, letters, mark_last, outcome in cases:
        grid = next(kind)
        hand.answer(paper.pages()[0], {grid.place: letters})
        if mark_last:
            mark_last(grid.rows[0][-1])
        expected[grid.place] = outcome
    (page,) = read(saved(hand.pixels), paper)
    assert {place: text for place, text in texts(page).items() if text} == expected


def centre(bubble):
    return round(bubble.x * SCALE), round(bubble.y * SCALE)


@pytest.mark.parametrize(("format", "options"), [("PNG", {}), ("PDF", {"resolution": 210})])
def test_an_empty_row_of_a_black_and_white_scan_is_doubted(paper, filled, format, options):
    (page,) = read(saved(Image.fromarray(filled > 190), format, **options), paper)
    assert texts(page) == ANSWERS | {2: Doubt.LOST, 4: Doubt.LOST}


def test_a_bulge_that_moves_bubbles_onto_their_neighbours_is_refused():
    ((_student, pixels, _meant),) = filled_sheets(range(40, 41))
    y, x = np.indices(pixels.shape, np.float32)
    lift = 7 * SCALE * (np.sin(np.pi * y / y.max()) * np.sin(np.pi * x / x.max())) ** 2
    (page,) = read(saved(cv2.remap(pixels, x, y + lift, cv2.INTER_LINEAR)), paper_of_exam(one_page_exam()))
    assert page.cause == Cause.BLURRED


BAD = [
    (lambda page, pdf: saved(cv2.GaussianBlur(small(page), (0, 0), 5)), Cause.BLURRED, "blurred"),
    (lambda page, pdf: saved(cv2.blur(small(page), (20, 1))), Cause.BLURRED, "blurred"),
    (lambda page, pdf: saved(small(page)[:700]), Cause.CUT_OFF, "cut off"),
    (lambda page, pdf: saved(small(page)[300:]), Cause.NO_CODE, "cut off"),
    (lambda page, pdf: saved(np.full((300, 200), 240, np.uint8)), Cause.BLANK, "blank"),
    (lambda page, pdf: saved(page)[:5000], Cause.FILE, "damaged"),
    (lambda page, pdf: saved(Image.new("1", (9000, 9000)), "PNG"), Cause.FILE, "million pixels"),
    (lambda page, pdf: saved(Image.new("1", (9000, 9000)), "PDF"), Cause.FILE, "million pixels"),
    (lambda page, pdf: pdf[:2000], Cause.FILE, "damaged"),
    (lambda page, pdf: pdf_of("Secret", password=True), Cause.FILE, "password"),
    (lambda page, pdf: b"", Cause.FILE, "isn't a PDF or a picture"),
]


@pytest.mark.parametrize(("make", "cause", "words"), BAD)
def test_a_bad_file_is_named_with_its_cause(paper, filled, pdf, make, cause, words):
    (unread,) = read(make(filled, pdf), paper)
    assert unread.cause == cause
    assert str(unread).startswith("pile") and words in str(unread)


def test_a_damaged_page_and_a_blank_back_cost_no_other_page(paper, filled):
    good, back = saved(small(filled)), saved(np.full((300, 200), 240, np.uint8))
    damaged, page = read(copier_pdf([good[:3000], back, good]), paper)
    assert (damaged.cause, damaged.file_page) == (Cause.FILE, 1)
    assert (page.file_page, texts(page)) == (3, ANSWERS)


def test_only_a_corrected_key_leaves_printed_sheets_readable(paper, filled):
    first, *others = paper.questions
    options = tuple(replace(one, correct=not at) for at, one in enumerate(first.body.options))
    rekeyed = replace(paper, questions=(replace(first, body=replace(first.body, options=options)), *others))
    reworded = replace(paper, questions=(replace(first, stem="2 × 2 ="), *others))
    data = saved(small(filled))
    assert isinstance(read(data, rekeyed)[0], PageRead)
    assert read(data, reworded)[0].cause == Cause.CHANGED
    assert read(data, replace(paper, exam="Unit 4"))[0].cause == Cause.OTHER_EXAM


@pytest.mark.parametrize(
    ("number", "students", "causes"), [("1207", ["1207"], []), ("12-7", [], [Cause.NO_NUMBER])]
)
def test_a_spare_sheet_belongs_to_its_number(paper, pdf, number, students, causes):
    batch = Batch()
    for at in (1, 0):
        hand = Hand.on(pdf, 3 + at).answer(paper.pages(digits=8)[at], {-1: number, 9: "C"})
        batch.add(*read(saved(hand.pixels), paper))
    sheets, unread = batch.finish()
    assert [(sheet.student, sheet.answers[9]) for sheet in sheets] == [(one, "C") for one in students]
    assert [one.cause for one in unread] == causes


def test_the_benchmark_counts_a_guess_as_a_misreading():
    sheet = {"answers": {"a": "A", "b": "C", "c": "D"}, "doubtful": ["d"], "written": []}
    counts = benchmark.score(sheet, Meant({"a": "A", "b": "B", "d": "A"}, {"c": "faint"}))
    assert (counts["answers"], counts["misread"], counts["doubted"]) == (4, 2, 1)
    measured = benchmark.run(answers=100, unclear=0.2)
    assert (measured["answers"], measured["misread"]) == (100, 0)
