import threading

import pytest
from playwright.sync_api import expect

from exams.models import Exam
from schools.tenancy import school_scope
from tests.browser import assert_accessible
from tests.drafts import DOUBT, KEYLESS, PERIMETER, PLANET, RIVER, WRONG_SUM, choice, exam_of, generated, png

pytestmark = pytest.mark.browser
expect.set_options(timeout=60_000)


def test_questions_arrive_without_disturbing_the_teacher(page_of, teacher, writer, worker):
    writer.permits = threading.Semaphore(1)
    page = page_of(teacher)
    page.get_by_role("link", name="Ask for an exam").click()
    page.get_by_label("Subject", exact=True).select_option("science")
    page.get_by_label("Grade").select_option("5")
    page.get_by_label("Number of questions", exact=True).fill("3")
    page.get_by_label("Multiple choice").uncheck()
    page.get_by_label("Fill in the blank", exact=True).uncheck()
    page.get_by_role("button", name="Write the questions").dblclick()

    cards = page.locator(".question-card")
    expect(cards).to_have_count(1)
    first = cards.filter(has_text="closest to the Sun")
    first.get_by_text("How it was written").click()
    first.get_by_text("Regenerate").click()
    instruction = first.get_by_label("What should change?")
    instruction.fill("再难一点")

    writer.permits.release(2)
    expect(cards).to_have_count(3)
    expect(instruction).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator("#exam-poller[hx-get]")).to_have_count(0)
    expect(first.get_by_role("button", name="Write a new question")).to_be_focused()
    expect(instruction).to_have_value("再难一点")
    expect(first.get_by_text("Round 1")).to_be_visible()
    expect(cards.locator("header h2")).to_have_text(["Question 1", "Question 2", "Question 3"])

    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_contain_text("is being written")
    writer.permits.release(1)
    expect(first).to_have_count(0)
    expect(cards).to_have_count(3)
    expect(page.get_by_role("link", name="Publish")).to_be_visible()
    with school_scope(teacher.school):
        assert Exam.objects.count() == 1


def test_reviewing_by_keyboard(page_of, teacher, school):
    with school_scope(school):
        exam = generated(exam_of(RIVER, PERIMETER), PLANET, DOUBT).exam
    page = page_of(teacher)
    page.goto(exam.get_absolute_url())
    planet = page.locator(".question-card", has_text="closest to the Sun")

    planet.get_by_role("button", name="Move up").focus()
    for number in (2, 1):
        page.keyboard.press("Enter")
        expect(planet.get_by_role("heading")).to_have_text(f"Question {number}")
    expect(planet).to_be_focused()

    planet.get_by_label("Points").fill("2.5")
    page.keyboard.press("Tab")
    expect(page.locator("#exam-summary")).to_contain_text("Total points: 4.5")
    planet.get_by_label("Note").fill("It is in the textbook.")
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Publish")).to_be_visible()

    page.context.set_offline(True)
    planet.get_by_role("button", name="Move down").click()
    expect(page.get_by_role("status")).to_contain_text("did not answer")
    page.context.set_offline(False)

    page.once("dialog", lambda dialog: dialog.accept())
    planet.get_by_role("button", name="Remove").click()
    expect(page.locator(".question-card")).to_have_count(2)
    assert page.url.endswith(exam.get_absolute_url())


def test_writing_a_question_with_maths_and_a_picture(page_of, teacher, school):
    with school_scope(school):
        exam = exam_of()
    page = page_of(teacher)
    page.goto(exam.get_absolute_url())
    page.get_by_role("link", name="Write a question").click()
    page.get_by_label("Question", exact=True).fill(r"Which equals $\frac{1}{2}$?")
    expect(page.locator("#preview .katex")).to_have_count(1)

    page.get_by_role("textbox", name="Option A").fill("0.2")
    page.get_by_role("button", name="Add an option").click()
    expect(page.get_by_role("textbox", name="Option E")).to_be_focused()
    page.keyboard.type("0.5")
    page.get_by_label("Key", exact=True).first.check()
    page.get_by_label("Key", exact=True).last.check()
    page.get_by_label("Add a picture").set_input_files(
        {"name": "box.png", "mimeType": "image/png", "buffer": png()}
    )
    expect(page.get_by_label("Description")).to_be_focused()
    assert_accessible(page)
    page.keyboard.type("A red box")
    page.keyboard.press("Enter")

    card = page.locator(".question-card")
    expect(card.locator(".key-options li > div")).to_have_text(["0.2", "0.5"])
    expect(card.locator(".is-key > div")).to_have_text("0.5")
    expect(card.get_by_alt_text("A red box")).to_have_js_property("naturalWidth", 120)


def test_the_pages_are_accessible_on_a_phone(page_of, teacher, school):
    with school_scope(school):
        item = generated(exam_of(RIVER, PERIMETER, WRONG_SUM, KEYLESS, by=teacher), PLANET, DOUBT)
    page = page_of(teacher, phone=True, language="zh-CN")
    exam = item.exam.get_absolute_url()
    for address in ("/admin/", "/admin/exams/", "/admin/exams/ask/", "/admin/bank/", exam, f"{exam}preview/"):
        page.goto(address)
        assert_accessible(page)


def test_quick_changes_on_a_slow_connection_are_all_stored(page_of, teacher, school):
    with school_scope(school):
        exam = generated(exam_of(RIVER, PERIMETER), PLANET, DOUBT).exam
    page = page_of(teacher)
    page.goto(exam.get_absolute_url())
    planet = page.locator(".question-card", has_text="closest to the Sun")
    points, held = planet.get_by_label("Points"), []
    page.route("**/points/*", lambda route: held.append(route), times=1)

    for value in "23":
        points.fill(value)
        points.blur()
    planet.get_by_role("button", name="Move up").click()
    planet.get_by_role("button", name="Approve the key").click()
    held[0].continue_()

    expect(page.locator("#exam-summary")).to_contain_text("1 approved")
    expect(points).to_have_value("3")
    with school_scope(school):
        assert list(exam.items.values_list("points", flat=True)) == [1, 3, 1]

    page.context.set_offline(True)
    points.fill("4")
    points.blur()
    expect(page.get_by_role("status")).to_contain_text("did not answer")
    expect(points).to_have_value("3")
    page.context.set_offline(False)

    with school_scope(school):
        exam.items.filter(points=3).update(points=7)
    points.fill("5")
    points.blur()
    expect(page.get_by_role("status")).to_contain_text("Someone changed these points")
    expect(points).to_have_value("7")

    points.fill("6")
    page.get_by_role("link", name="Preview as a student").click()
    page.wait_for_url("**/preview/")
    with school_scope(school):
        assert list(exam.items.values_list("points", flat=True)) == [1, 6, 1]


def test_ticks_in_the_bank_last_through_paging_and_searching(page_of, teacher, school):
    with school_scope(school):
        exam_of(PLANET)
        exam_of(*(choice(f"Is {number} even?", "Yes", "No") for number in range(20)))
        exam_of(RIVER)
    page = page_of(teacher, phone=True)
    page.goto("/admin/bank/")
    page.get_by_label(RIVER.stem).check()
    page.get_by_role("link", name="Next").click()
    page.get_by_label(PLANET.stem).check()
    page.get_by_label("Search the questions").fill("nothing like it")
    page.get_by_role("button", name="Search").click()
    expect(page.get_by_text("No question matches")).to_be_visible()
    expect(page.get_by_text("Ticked: 2")).to_be_visible()
    assert_accessible(page)

    page.get_by_role("button", name="Add", exact=True).click()
    page.wait_for_url("**/details/")
    with school_scope(school):
        stems = [str(item.version) for item in Exam.objects.get(title="").items.all()]
    assert stems == [RIVER.stem, PLANET.stem]
    page.goto("/admin/bank/")
    expect(page.get_by_label(RIVER.stem)).not_to_be_checked()
