import pytest
from playwright.sync_api import expect

from evals.benchmarks.tutor import LINES
from evals.scripted import Fault, in_turn
from evals.scripted.tutor import tutor_leaving_corrections
from tests.browser import assert_accessible

pytestmark = pytest.mark.browser
SOON = {"timeout": 60_000}


def test_a_child_on_a_phone_talks_by_keyboard_from_start_to_report(page_of, student, model, worker):
    model.script = tutor_leaving_corrections
    page = page_of(student, phone=True)
    page.goto("/talk/")
    assert_accessible(page)
    page.get_by_role("link", name="Let's talk").click()
    expect(page.locator(".notice")).to_contain_text("can read")
    page.get_by_label("Encouraging").check()
    page.get_by_role("button", name="Start talking").click()
    box, problem = page.get_by_label("Your message"), page.locator("#problem")
    expect(box).to_be_focused(**SOON)

    def say(text):
        page.keyboard.insert_text(text)
        page.keyboard.press("Enter")

    say(" ")
    expect(problem).to_contain_text("empty", **SOON)
    model.script = in_turn(Fault.REFUSED_KEY)
    box.fill("")
    say(LINES[0])
    expect(problem).to_contain_text("couldn't answer", **SOON)
    expect(box).to_have_value(LINES[0])
    model.script = tutor_leaving_corrections
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator("#said-1 + #fix-1 ins")).to_have_text("a", **SOON)
    expect(page.locator("#progress")).to_contain_text("Stage 2 of 5")

    page.locator("#reply-1 .word").first.focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("#meaning")).to_contain_text("you A1 欢迎", **SOON)
    for step in range(1, 5):
        page.get_by_role("button", name="Help me").click()
        expect(page.locator(".hint")).to_contain_text(f"Help {step} of 5", **SOON)
    assert_accessible(page)
    page.locator("[data-use]").click()
    page.keyboard.press("Enter")
    expect(page.locator("#said-2")).to_contain_text("My name is", **SOON)
    for number, line in enumerate(["<b>Here</b> is my passport.", *LINES[4:]], 3):
        say(line)
        expect(page.locator(f"#said-{number}")).to_contain_text(line, **SOON)
    expect(page.get_by_role("link", name="See my report")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#results .fix")).to_have_count(3, **SOON)
    assert_accessible(page)
