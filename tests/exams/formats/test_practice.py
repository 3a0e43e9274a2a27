import json
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import pytest

from exams.formats import write_exam
from exams.question_types.blank import BLANK, Blanks
from exams.question_types.choice import SINGLE, Choice
from exams.questions import Blank, ExamContent, Option, Question
from tests.browser import assert_accessible
from tests.exams.formats.test_round_trips import FULL

pytestmark = pytest.mark.browser
CASES = Path(__file__).parents[1] / "cases" / "marking.jsonl"


@pytest.fixture
def open_offline(browser, tmp_path):
    faults = []

    def open_exam(exam):
        path = tmp_path / "practice.html"
        path.write_bytes(write_exam(exam, "html").data)
        page = browser.new_context(offline=True, viewport={"width": 375, "height": 740}).new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on(
            "request",
            lambda request: request.url.startswith(("file:", "data:")) or faults.append(request.url),
        )
        page.goto(path.as_uri())
        return page

    yield open_exam
    assert not faults


def statuses(page):
    return page.locator(".question").evaluate_all("all => all.map(question => question.dataset.status)")


def test_it_typesets_and_marks_itself_offline(open_offline):
    hostile = "</script><img src=x onerror=alert(1)>"
    last = Question(SINGLE.name, hostile, Choice((Option("a"), Option(hostile, True))))
    first = replace(FULL.questions[0], body=Choice(FULL.questions[0].body.options[::2]))
    page = open_offline(replace(FULL, questions=(first, *FULL.questions[1:], last), title=hostile))
    page.wait_for_selector(".katex")
    assert "For practice only" in page.inner_text(".notice")
    assert hostile in page.inner_text("h1")
    assert "Red." not in page.inner_text("main")
    questions = page.locator(".question")
    questions.nth(0).get_by_role("radio").first.check()
    for box in questions.nth(1).get_by_role("checkbox").all():
        box.check()
    questions.nth(2).get_by_label("Blank 1").fill("3.15 cm")
    questions.nth(4).get_by_role("radio").last.check()
    page.get_by_role("button", name="Mark my answers").click()
    assert statuses(page) == ["right", "wrong", "partial", "empty", "right"]
    assert page.inner_text("#score") == "Score: 4 out of 6.5"
    assert "Red." in page.inner_text("main")
    assert_accessible(page)
    page.get_by_role("button", name="Start again").click()
    assert "Red." not in page.inner_text("main")


def test_it_agrees_with_the_marker_or_says_that_it_cannot_tell(open_offline):
    cases = [json.loads(line, parse_float=Decimal) for line in CASES.read_text(encoding="utf-8").splitlines()]
    blanks = [Blank(**case["blank"] | {"answers": tuple(case["blank"]["answers"])}) for case in cases]
    page = open_offline(
        ExamContent(tuple(Question(BLANK.name, "______", Blanks((blank,))) for blank in blanks))
    )
    typed = [case["typed"] for case in cases]
    page.locator(".blank input").evaluate_all(
        "(all, typed) => all.forEach((box, at) => box.value = typed[at])", typed
    )
    page.get_by_role("button", name="Mark my answers").click()
    differing = {
        case["typed"]: status
        for case, status in zip(cases, statuses(page), strict=True)
        if status != case["expect"]
    }
    assert differing == dict.fromkeys(["10²", "十二", "twelve", "6*4", "24厘米", "24 m"], "review")


def test_it_takes_blanks_in_any_order_and_never_guesses_at_a_form(open_offline):
    roots = Question(BLANK.name, "______ and ______", Blanks((Blank(("2",)), Blank(("3",))), any_order=True))
    simplify = Question(BLANK.name, "Simplify 12/16: ______", Blanks((Blank(("3/4",)),)))
    genes = Question(BLANK.name, "______", Blanks((Blank(("Aa",)),)))
    circle = Question(BLANK.name, "______", Blanks((Blank(("π",)),)))
    page = open_offline(ExamContent((roots, roots, simplify, simplify, genes, circle)))
    page.locator(".blank input").evaluate_all(
        "(all, typed) => all.forEach((box, at) => box.value = typed[at])",
        ["3", "2", "2", "2", "3/4", "6/8", "aa", "pi"],
    )
    page.get_by_role("button", name="Mark my answers").click()
    assert statuses(page) == ["right", "partial", "right", "review", "wrong", "review"]
