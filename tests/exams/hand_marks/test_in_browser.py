import re

import pytest

from exams.hand_marks.suggestions import answer_digest, question_digest
from exams.models import Answer
from exams.models.suggestion import Suggestion
from tests.browser import assert_accessible
from tests.exams.hand_marks.essays import ESSAY, PUDDLE, hand_in, totals

pytestmark = pytest.mark.browser
PASTE = """(cell, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


def test_marks_typed_faster_than_they_are_saved_reach_the_right_students(page_of, publish, teacher, enrol):
    assignment = publish(PUDDLE, ESSAY)
    hand_in(assignment, [f"The sun warms it, reason {n}: $x^2$" for n in range(30)])
    puddle, essay = assignment.items.all()
    page, held, is_slow = page_of(teacher), [], True

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    def marks(item):
        return [one.mark if one.override is not None else None for one in item.answers.order_by("pk")]

    def saved():
        page.wait_for_selector("[data-status].success")

    # Two keys an answer, while the server answers nothing at all.
    page.route(
        re.compile("after=|/save/"), lambda route: held.append(route) if is_slow else route.continue_()
    )
    page.goto(f"/admin/assignments/{assignment.pk}/marking/{puddle.pk}/")
    for key in "12f0f1" * 5:
        press(key, "Enter")
    assert marks(puddle) == [None] * 30
    is_slow = False
    for route in held:
        route.continue_()
    page.wait_for_selector("[data-end]")
    saved()
    assert marks(puddle) == [2, 1, 3, 0, 3, 2] * 5

    # A save that fails is shown, and so is a colleague's mark that came first.
    page.route(re.compile("/save/"), lambda route: route.abort())
    press("ArrowLeft", "2", "c", *"fine", "Enter")
    page.wait_for_selector("[data-status].error")
    page.unroute_all()
    last = puddle.answers.order_by("pk").last()
    Answer.objects.filter(pk=last.pk).update(mark_revision=99, comment="Theirs")
    page.click("text=Try again")
    page.click("[data-failures] li:has-text('changed') a")
    page.set_viewport_size({"width": 375, "height": 740})
    assert_accessible(page)
    page.click("text=Save my mark")
    saved()
    assert (marks(puddle)[-1], Answer.objects.get(pk=last.pk).comment) == (3, "fine")

    # A suggestion is accepted by one key, and a double click gives a line once.
    first_answer = puddle.answers.order_by("pk").first()
    digests = {"answer_digest": answer_digest(first_answer), "question_digest": question_digest(PUDDLE)}
    Suggestion.objects.create(answer=first_answer, lines=[1], **digests)
    page.goto(f"/admin/assignments/{assignment.pk}/marking/{puddle.pk}/?only={first_answer.pk}")
    press("a")
    saved()
    assert marks(puddle)[0] == 1
    page.dblclick("[data-line='0']")
    saved()
    assert marks(puddle)[0] == 3

    # Without a rubric, digits are points.
    page.goto(f"/admin/assignments/{assignment.pk}/marking/{essay.pk}/")
    press("1", "2", "Enter", "9", "9", "Enter", "0", ".", "5", "Enter")
    page.wait_for_selector("[data-failures] li:has-text('“99” is not a mark')")
    page.wait_for_selector("[data-count]:text('2 / 30')")
    assert marks(essay)[:4] == [12, None, 0.5, None]

    page.on("dialog", lambda dialog: dialog.accept())
    first, second = enrol("aa", name="Aa"), enrol("ab", name="Ab")
    page.goto(f"/admin/assignments/{assignment.pk}/grid/")
    cell = page.locator(f"[data-student='{first.pk}'] input").first
    cell.evaluate(PASTE, "3\t13\r\n1\t10\r\n")
    assert page.wait_for_selector("[aria-invalid=true]").input_value() == "13"
    assert totals([first.attempts.get(), second.attempts.get()]) == [None, 11]
    cell.focus()
    press("ArrowRight", "7", "Enter")
    saved()
    assert totals(first.attempts.all()) == [10]
