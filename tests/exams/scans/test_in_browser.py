import docx
import pytest

from evals.benchmarks.scan.capture import photographed
from evals.benchmarks.scan.pencil import FAINT, Hand
from exams.models import Assignment, Release
from exams.question_types.results import key_in_words
from exams.scans.papers import sheets_to_print
from tests.browser import assert_accessible

pytestmark = pytest.mark.browser
LINES = (
    "八年级数学测验",
    "一、选择题（每小题3分）",
    "1. 下列各数中，是质数的是（  ）",
    "A. 4    B. 5    C. 6    D. 8",
    "答案：B",
    "2. 三角形的内角和是（  ）",
    "A. 90°    B. 360°    C. 180°    D. 60°",
    "答案：C",
    "二、填空题（每小题4分）",
    "3. 6 × 7 = ______。",
    "答案：42",
    "三、解答题",
    "4.（6分）说明为什么两个奇数的和是偶数。",
    "答案：设两个奇数为 2m+1 和 2n+1，它们的和是 2(m+n+1)，所以是偶数。",
)


def photos_of(pdf, sheets):
    """Every choice is right. The first student's first mark is faint, and only that student writes."""
    photos = []
    for sheet in sheets:
        paper, is_first = sheet.paper, sheet is sheets[0]
        keys = dict(enumerate(map(key_in_words, paper.questions, paper.variants)))
        for page in paper.pages():
            hand = Hand.on(pdf, len(photos) + 1, seed=len(photos))
            answers = {grid.place: keys[grid.place] for grid in page.grids}
            if is_first and 0 in answers:
                hand.fill(next(one for one in page.grids[0].rows[0] if one.label == answers[0]), FAINT)
                del answers[0]
            hand.answer(page, answers, written=keys if is_first else ())
            photo = photographed(hand.pixels, len(photos), 1600)
            photos.append({"name": f"IMG_{len(photos)}.jpg", "mimeType": "image/jpeg", "buffer": photo})
    return photos[::-1], key_in_words(paper.questions[0], paper.variants[0])


def test_a_word_paper_is_printed_photographed_and_marked(
    page_of, teacher, student, enrol, run_waiting, tmp_path
):
    word = docx.Document()
    for line in LINES:
        word.add_paragraph(line)
    word.save(tmp_path / "paper.docx")
    ann = enrol("ann", name="王小安", number="7")
    page = page_of(teacher)

    def press(name, role="button"):
        page.get_by_role(role, name=name).first.click()

    page.goto("/admin/exams/import/")
    page.set_input_files("input[type=file]", tmp_path / "paper.docx")
    press("Preview")
    page.get_by_role("button", name="Import", exact=True).click()
    press("Go to the exam", "link")
    press("Print", "link")
    press("4B")
    press("Answer sheets", "link")
    with page.expect_download() as download:
        press("Download the sheets")
    assignment = Assignment.objects.get()
    sheets = sheets_to_print(assignment, teacher, "A", [student, ann], 0)
    photos, key = photos_of(download.value.path().read_bytes(), sheets)

    page.set_input_files(
        "#scan-files", [*photos, {"name": "notes.pdf", "mimeType": "text/plain", "buffer": b"?"}]
    )
    page.get_by_role("button", name="Read the sheets").dblclick()
    page.wait_for_selector("#scan-progress")
    run_waiting()
    page.wait_for_selector("text=Doubtful marks: 1.")
    assert page.inner_text("#unread ul").startswith("notes.pdf isn't a PDF or a picture")
    assert_accessible(page)

    with page.expect_navigation():
        press("Settle them", "link")
    assert_accessible(page)
    page.keyboard.press(key.lower())
    press("Mark the handwriting", "link")

    press("Mark the answers", "link")
    handwritten = {box.place for one in sheets[0].paper.pages() for box in one.boxes}
    for left in reversed(range(len(handwritten))):
        page.wait_for_selector(".answer-card:visible")
        for _student in sheets:
            page.locator(".answer-card:not([hidden]) img").first.evaluate("picture => picture.decode()")
            is_empty = "It looks empty" in page.inner_text(".answer-card:visible")
            page.keyboard.press("n" if is_empty else "f")
            page.keyboard.press("Enter")
        page.wait_for_selector("[data-status].success")
        if left:
            with page.expect_navigation():
                page.click("[data-end] .primary")
    totals = {one.student.pk.hex[:12]: (one.score, one.unmarked) for one in assignment.attempts.all()}
    assert [totals[sheet.student] for sheet in sheets] == [(16, 0), (6, 0)]

    press("Report", "link")
    assert "11" in page.inner_text(".report tr:has-text('Mean')")

    Assignment.objects.update(release_keys=Release.RELEASED)
    phone = page_of(ann, phone=True)
    phone.goto(ann.attempts.get().get_absolute_url())
    assert phone.locator(".marked-page text", has_text="✓").count() == 2
    assert_accessible(phone)
