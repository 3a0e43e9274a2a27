import re
from dataclasses import replace
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from exams.formats import write_exam
from exams.question_types.ordering import ORDERING, Items
from exams.questions import ExamContent, Question
from exams.sitting.new_attempts import start_attempt
from tests.browser import assert_accessible
from tests.classroom import exam, publish, single  # noqa: F401

# ruff: noqa: F811
TEXTS = ("0.3", r"$\frac{1}{3}$", "35% of <b>one</b> whole, which takes more than a line to say")
NAMES = ("0.3", "1/3", "35%")
QUESTION = Question("ordering", "Smallest first.", Items(TEXTS))
KEY = list(QUESTION.body.by_id)


def stored(attempt):
    return attempt.answers.get().value


def test_the_api_serves_no_key_and_refuses_bad_orders(publish, student, api_of):
    api = api_of(student)
    paper = api.post(f"/api/v1/assignments/{publish(QUESTION).pk}/attempts/").json()
    (served,) = paper["questions"]
    assert set(served) == {"id", "number", "type", "stem", "points", "options"}
    assert sorted(ids := [one["id"] for one in served["options"]]) == sorted(KEY)
    assert ids != KEY

    def put(value, revision):
        address = f"/api/v1/attempts/{paper['id']}/answers/q1/"
        return api.put(address, {"value": value, "revision": revision}, format="json")

    assert put(KEY, 1).status_code == 200
    for bad, cause in (([*KEY[:2], KEY[0]], "only one place"), ([*KEY[:2], "x"], "isn't one"), ("x", "list")):
        assert cause in put(bad, 2).json()["detail"]
    assert api.post(f"/api/v1/attempts/{paper['id']}/submit/").json()["score"] == 1


def test_the_order_served_does_not_follow_from_the_attempts_id(publish, student):
    long = replace(QUESTION, body=Items(tuple("abcdefghijklmnop")))
    attempt = start_attempt(publish(long), student)
    assert attempt.answers.get().variant != ORDERING.variant(long, str(attempt.pk), shuffle=True)


def test_without_a_script(publish, student, client_of):
    attempt, client = start_attempt(publish(QUESTION), student), client_of(student)

    def post(*fields):
        page = client.get(attempt.get_absolute_url()).text
        shown = re.search(r'name="shown-1" value="(\w+)"', page)[1]
        keep = re.search(r'value="(keep:.*?)"', page)[1]
        posted = [keep if text == "keep" else text for text in fields]
        return client.post(attempt.get_absolute_url(), {"shown-1": shown, "answer-1": posted})

    post("", "", "")
    assert stored(attempt) == []
    post("", "", "", "keep")
    assert stored(attempt) == list(attempt.answers.get().variant.order)
    post(f"3:{KEY[2]}", f"1:{KEY[0]}", f"2:{KEY[1]}", "keep")
    assert stored(attempt) == KEY
    for twice_or_gap in (f"1:{KEY[1]}", f"3:{KEY[1]}"):
        refused = post(f"1:{KEY[2]}", twice_or_gap, "", "keep")
        assert (refused.status_code, stored(attempt)) == (400, KEY)
        assert "use each number once" in refused.text
        assert f'value="{twice_or_gap}" selected' in refused.text


def test_only_its_own_pages_load_its_script(publish, student, client_of):
    for question, has_it in ((QUESTION, True), (single("Which?", "a", "b", key="a"), False)):
        page = client_of(student).get(start_attempt(publish(question), student).get_absolute_url())
        assert ("js/question_types/ordering" in page.text) == has_it


def arrange(page, names):
    """By keyboard. The focus stays on the button while its item moves."""
    for name in reversed(names):
        page.get_by_role("button", name=f"Move up: {name}").focus()
        for _step in names[1:]:
            page.keyboard.press("Enter")


@pytest.mark.browser
def test_sitting_offline_on_a_phone(transactional_db, publish, student, page_of):
    attempt = start_attempt(publish(QUESTION, release_keys="on_submit"), student)
    page = page_of(student, phone=True)
    page.goto(attempt.get_absolute_url())
    state = page.locator("#save-state")
    expect(state).to_have_text("Autosave is on")
    expect(page.locator("#answered")).to_have_text("0")
    page.wait_for_selector(".ordering .katex")
    assert_accessible(page)
    for is_kept in (True, False):
        with page.expect_response("**/save/"):
            page.get_by_label("Keep this order").set_checked(is_kept)
        assert stored(attempt) == list(attempt.answers.get().variant.order) * is_kept

    page.context.set_offline(True)
    arrange(page, NAMES)
    expect(state).to_have_text("Not saved")
    expect(page.locator("ordering-answer [aria-live]")).to_contain_text("is now number 1 of 3.")
    page.context.set_offline(False)
    expect(state).to_have_text("Saved", timeout=60_000)
    assert stored(attempt) == KEY
    page.reload()
    expect(page.locator(".place")).to_have_text(["1", "2", "3"])
    expect(page.get_by_label("Keep this order")).to_be_checked()
    page.get_by_role("button", name="Hand in").click()
    expect(page.locator("#score")).to_have_text("1 / 1", timeout=60_000)
    expect(page.locator(".right-order li").first).to_have_text("0.3")
    assert_accessible(page)


@pytest.mark.browser
def test_the_exported_page_marks_as_the_server_does(browser, tmp_path):
    question = replace(QUESTION, body=Items(tuple("abcd"), partial_credit=True), points=3)
    (path := tmp_path / "practice.html").write_bytes(write_exam(ExamContent((question,)), "html").data)
    page = browser.new_context(offline=True, viewport={"width": 375, "height": 740}).new_page()
    page.goto(path.as_uri())
    for order, share in (
        ("", 0),
        ("abcd", 1),
        ("dabc", Fraction(2, 3)),
        ("badc", Fraction(1, 3)),
        ("dcba", 0),
    ):
        arrange(page, order)
        page.get_by_role("button", name="Mark my answers").click()
        assert page.inner_text("#score") == f"Score: {share * 3} out of 3"
        assert_accessible(page)
        page.get_by_role("button", name="Start again").click()
        assert page.locator(".place").all_inner_texts() == ["–"] * 4
