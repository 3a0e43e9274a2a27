import re

import pytest
from playwright.sync_api import expect

from exams.formats import write_exam
from exams.question_types.matching import Pair, Pairs
from exams.questions import ExamContent, Question
from exams.sitting.new_attempts import start_attempt
from tests.browser import assert_accessible
from tests.classroom import exam, publish  # noqa: F401

# ruff: noqa: F811
LONG = "A choice that is far too long to fit in a drop-down list on a <small> phone"
BODY = Pairs((Pair("kite", "4"), Pair("$x + x$", "$2x$")), extra=(LONG,))
QUESTION = Question("matching", "Match them.", BODY, points=2)
FOUR, TWO_X, EXTRA = BODY.rights


def stored(attempt):
    return attempt.answers.get().value


def test_the_api_serves_no_key_and_refuses_bad_answers(publish, student, api_of):
    api, assignment = api_of(student), publish(QUESTION, release_keys="on_submit")
    paper = api.post(f"/api/v1/assignments/{assignment.pk}/attempts/").json()
    (served,) = paper["questions"]
    assert served["lefts"] == [{"id": "left1", "text": "kite"}, {"id": "left2", "text": "$x + x$"}]
    assert {one["id"]: one["text"] for one in served["options"]} == BODY.rights

    def put(value, revision):
        address = f"/api/v1/attempts/{paper['id']}/answers/q1/"
        return api.put(address, {"value": value, "revision": revision}, format="json")

    assert put([FOUR, ""], 1).status_code == 200
    for bad, cause in (([FOUR], "one for each"), ([FOUR, "left1"], "isn't one")):
        assert cause in put(bad, 2).json()["detail"]
    result = api.post(f"/api/v1/attempts/{paper['id']}/submit/").json()
    assert (result["score"], result["feedback"]["q1"]["key"]) == (1, [[FOUR, TWO_X]])


def test_two_plain_forms_that_each_fill_one_pair_keep_both(publish, student, client_of):
    attempt, client = start_attempt(publish(QUESTION), student), client_of(student)
    shown = re.search(r'name="shown-1" value="(\w+)"', client.get(attempt.get_absolute_url()).text)[1]
    for posted in ([FOUR, ""], ["", TWO_X]):
        client.post(attempt.get_absolute_url(), {"shown-1": shown, "answer-1": posted})
    assert stored(attempt) == [FOUR, TWO_X]


@pytest.mark.browser
def test_two_phones_each_fill_one_pair_and_one_is_offline(transactional_db, publish, student, page_of):
    attempt = start_attempt(publish(QUESTION, release_keys="on_submit"), student)
    first, second = pages = [page_of(student, phone=True) for _device in range(2)]
    for page in pages:
        page.goto(attempt.get_absolute_url())
        expect(page.locator("#save-state")).to_have_text("Autosave is on")
    first.wait_for_selector(".matching-choices .katex")
    first.context.set_offline(True)
    first.get_by_label("1 kite").select_option(FOUR)
    with second.expect_response("**/save/"):
        second.get_by_label("2 x + x").select_option(EXTRA)
    first.context.set_offline(False)
    expect(first.locator("#save-state")).to_have_text("Saved", timeout=60_000)
    assert stored(attempt) == [FOUR, EXTRA]
    expect(first.get_by_label("2 x + x")).to_have_value(EXTRA, timeout=60_000)
    assert_accessible(first)
    first.get_by_role("button", name="Hand in").click()
    expect(first.locator("#score")).to_have_text("1 / 2", timeout=60_000)
    expect(first.locator(".matched .tag")).to_have_text(["Right", "Wrong"])
    assert first.locator('link[href*="question_types/matching"]').count() == 1
    assert_accessible(first)


@pytest.mark.browser
def test_the_exported_page_gives_each_pair_its_share(browser, tmp_path):
    (path := tmp_path / "practice.html").write_bytes(write_exam(ExamContent((QUESTION,)), "html").data)
    page = browser.new_context(offline=True, viewport={"width": 375, "height": 740}).new_page()
    page.goto(path.as_uri())
    for label, name, score in (("1 kite", EXTRA, 0), ("1 kite", FOUR, 1), ("2 x + x", TWO_X, 2)):
        page.get_by_label(label).select_option(name)
        page.get_by_role("button", name="Mark my answers").click()
        assert page.inner_text("#score") == f"Score: {score} out of 2"
    assert_accessible(page)
