"""The exam page in Chromium, on bad wifi and shared devices."""

import re
from datetime import timedelta
from unittest.mock import Mock

import pytest
from django.contrib.sessions.models import Session
from django.core.exceptions import PermissionDenied
from django.utils import timezone
from playwright.sync_api import expect

from exams.assignments import clock
from exams.models import Attempt, LateAnswer
from exams.sitting.new_attempts import start_attempt
from schools.models import Membership
from schools.sessions import SessionStore
from schools.tenancy import school_scope
from tests.browser import assert_accessible
from tests.classroom import blank, fresh
from tests.people import PASSWORD

pytestmark = pytest.mark.browser
expect.set_options(timeout=60_000)


@pytest.fixture
def attempt(transactional_db, publish, student):
    return start_attempt(publish(minutes=20), student)


@pytest.fixture
def page(page_of, attempt):
    return opened(page_of(attempt.student), attempt)


def opened(page, attempt):
    page.goto(f"/attempts/{attempt.pk}/")
    expect(page.locator("#save-state")).to_be_visible()
    return page


def box(page):
    return page.get_by_label("Your answer")


def shows(page, state):
    expect(page.locator("#save-state")).to_have_text(state)


def typed(attempt):
    return attempt.answers.last().value


def sign_in(page, username):
    page.fill("[name=username]", username)
    page.fill("[name=password]", PASSWORD)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def poll(page):
    with page.expect_response("**/clock/"):
        page.evaluate("htmx.trigger('#clock', 'refresh')")


def test_no_answer_is_lost(page, attempt, monkeypatch):
    page.get_by_label("Frog").check()
    shows(page, "Saved")

    page.context.set_offline(True)
    page.get_by_label("Kite").check()
    page.get_by_label("Rhombus").check()
    shows(page, "Not saved")
    page.on("dialog", lambda dialog: dialog.accept())
    # A page's parting request slips past Chromium's offline mode. Only the next page may send them.
    with monkeypatch.context() as patch:
        patch.setattr("exams.sitting.views.save_batch", Mock(side_effect=PermissionDenied))
        page.goto("about:blank")
        assert attempt.answers.all()[1].value == []
    page.context.set_offline(False)
    expect(opened(page, attempt).get_by_label("Rhombus")).to_be_checked()
    shows(page, "Saved")

    Attempt.objects.update(deadline=timezone.now() + timedelta(seconds=10))
    poll(page)
    box(page).press_sequentially("Canberra")  # and never leaves the box
    expect(page.locator("#score")).to_have_text("3 / 3")
    expect(page.locator("#unsent")).to_be_hidden()
    assert fresh(attempt).ending == "time_up"


def test_tabs_and_devices_agree_and_the_latest_change_wins(page, page_of, attempt):
    tab = opened(page.context.new_page(), attempt)
    box(tab).fill("Perth")
    expect(box(page)).to_have_value("Perth")
    shows(tab, "Saved")
    tab.close()

    page.context.set_offline(True)
    box(page).press_sequentially(" or Sydney")
    page.get_by_label("Frog").check()
    shows(page, "Not saved")

    device = opened(page_of(attempt.student), attempt)
    expect(box(device)).to_have_value("Perth")
    with device.expect_response("**/save/"):
        box(device).fill("Canberra")
    page.locator("#question-3").get_by_label("Flag for later").check()

    page.context.set_offline(False)
    shows(page, "Saved")
    expect(box(page)).to_have_value("Canberra")
    expect(device.get_by_label("Frog")).to_be_checked()
    assert (typed(attempt), attempt.answers.last().flagged) == (["Canberra"], True)


def test_an_input_method_is_left_to_finish_its_word(page, attempt):
    sent = []
    page.on("request", lambda request: request.url.endswith("/save/") and sent.append(request.post_data_json))
    keyboard = page.context.new_cdp_session(page)

    def compose(text):
        keyboard.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)}
        )

    box(page).focus()
    compose("bei")
    compose("bei'jing")
    keyboard.send("Input.insertText", {"text": "北京"})
    shows(page, "Saved")
    assert {change["value"][0] for batch in sent for change in batch["changes"]} == {"北京"}

    # Some keyboards never end the last word. It is saved after a pause, and can still be finished.
    compose("shi")
    shows(page, "Saved")
    assert typed(attempt) == ["北京shi"]
    poll(page)
    keyboard.send("Input.insertText", {"text": "市"})
    shows(page, "Saved")
    assert typed(attempt) == [box(page).input_value()] == ["北京市"]


def test_unsent_answers_wait_for_their_own_student_to_sign_in_again(page, attempt, enrol):
    classmate = start_attempt(attempt.assignment, enrol("ben"))
    Session.objects.all().delete()
    box(page).fill("Canberra")
    shows(page, "Not saved")
    page.get_by_role("link", name="Sign in again").click()

    page.goto("/login/")
    sign_in(page, "ben")
    expect(box(opened(page, classmate))).to_have_value("")
    page.get_by_role("button", name="Sign out").click()

    sign_in(page, "student")
    page.get_by_role("link", name="Carry on").click()
    shows(page, "Saved")
    assert (typed(attempt), typed(classmate)) == (["Canberra"], [])


def test_handing_in_sends_what_is_unsaved_and_warns_first(page, attempt):
    page.get_by_label("Trout").check()
    page.get_by_role("button", name="Clear my choice").click()
    page.context.set_offline(True)
    box(page).fill("Canberra")
    box(page).press("Enter")
    box(page).fill("x" * 1001)
    expect(page.locator("#error-3")).to_contain_text("longer than 1000")
    page.get_by_role("button", name="Hand in").click()
    expect(page.get_by_text("can't hand in without a connection")).to_be_visible()
    with page.expect_response("**/save/"):
        page.context.set_offline(False)
    assert typed(attempt) == ["Canberra"]

    box(page).fill("canberra")
    page.get_by_role("button", name="Hand in").click()
    expect(page.get_by_text("You haven't answered 2 questions.")).to_be_visible()
    assert (typed(attempt), fresh(attempt).is_open) == (["canberra"], True)
    page.get_by_role("button", name="Hand in now").click()
    expect(page.locator("#score")).to_have_text("1 / 3")


def test_the_page_follows_the_teachers_clock(page, attempt):
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^1\d:\d\d$"))
    clock.extend_assignment(attempt.assignment, 60)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^1:1\d:\d\d$"))
    expect(page.locator("#time-news")).to_have_text("Your teacher has changed the time.")

    page.context.set_offline(True)
    box(page).fill("Canberra")
    shows(page, "Not saved")
    clock.close_assignment(attempt.assignment)
    page.context.set_offline(False)
    expect(page.locator("#score")).to_have_text("1 / 3")

    clock.reopen_for_student(attempt.assignment, attempt.student, 5)
    expect(box(page)).to_be_editable()


def answer_offline_until_time_is_up(page, attempt, wait):
    wait(seconds=(attempt.deadline - timezone.now()).total_seconds() - 30)
    page.clock.install()
    opened(page, attempt).context.set_offline(True)
    box(page).fill("Canberra")
    shows(page, "Not saved")
    wait(seconds=30)
    page.clock.fast_forward(30_000)
    expect(box(page)).to_be_disabled()
    expect(page.get_by_label("Frog")).to_be_disabled()
    expect(page.locator("#trouble p:visible")).to_have_text(re.compile("^Time is up. Leave this page open"))


def test_offline_at_the_deadline_the_fields_lock_and_a_prompt_return_counts(page_of, attempt, wait):
    page = page_of(attempt.student, phone=True)
    answer_offline_until_time_is_up(page, attempt, wait)
    page.context.set_offline(False)
    expect(page.locator("#score")).to_have_text("1 / 3")


def test_extra_time_opens_the_locked_fields(page, attempt, wait):
    answer_offline_until_time_is_up(page, attempt, wait)
    clock.set_allowance(attempt.assignment, attempt.student, minutes=10)
    page.context.set_offline(False)
    expect(box(page)).to_be_editable()
    shows(page, "Saved")


@pytest.mark.parametrize("opened_again", [False, True])
def test_answers_sent_much_later_wait_for_one_click(
    page, page_of, attempt, teacher, wait, monkeypatch, opened_again
):
    answer_offline_until_time_is_up(page, attempt, wait)
    wait(minutes=5)
    if opened_again:
        page.on("dialog", lambda dialog: dialog.accept())
        with monkeypatch.context() as patch:
            patch.setattr("exams.sitting.views.save_batch", Mock(side_effect=PermissionDenied))
            page.goto("about:blank")
    page.context.set_offline(False)
    if opened_again:
        page.goto(f"/attempts/{attempt.pk}/")
    expect(page.locator("#late")).to_contain_text("1 answer arrived late")
    expect(page.locator("#score")).to_have_text("0 / 3")

    live = page_of(teacher, phone=True)
    live.goto(attempt.assignment.get_absolute_url())
    assert_accessible(live)
    live.get_by_role("button", name="Accept late answers").click()
    expect(page.locator("#score")).to_have_text("1 / 3")
    assert not LateAnswer.objects.exists()


def test_two_devices_that_each_fill_a_blank_keep_both(transactional_db, page_of, publish, student):
    attempt = start_attempt(publish(blank("______ and ______", "Paris", "Rome")), student)
    first, second = (opened(page_of(student), attempt) for _ in range(2))
    first.context.set_offline(True)
    first.get_by_role("textbox").first.fill("Paris")
    shows(first, "Not saved")
    second.get_by_role("textbox").last.fill("Rome")
    shows(second, "Saved")
    first.context.set_offline(False)
    for device in (first, second):
        expect(device.get_by_role("textbox").first).to_have_value("Paris")
        expect(device.get_by_role("textbox").last).to_have_value("Rome")
    assert typed(attempt) == ["Paris", "Rome"]


def test_it_saves_where_the_browser_keeps_nothing(page, attempt):
    page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('off'); }})")
    opened(page, attempt).context.set_offline(True)
    box(page).fill("Canberra")
    expect(page.get_by_text("No connection. Keep going, and leave this page open")).to_be_visible()
    page.context.set_offline(False)
    shows(page, "Saved")
    assert typed(attempt) == ["Canberra"]


def test_it_is_a_plain_form_without_javascript(browser, live_server, attempt):
    page = browser.new_context(base_url=live_server.url, java_script_enabled=False).new_page()
    page.goto(f"/attempts/{attempt.pk}/")
    sign_in(page, "student")
    box(page).fill("Canberra")
    box(page).press("Enter")
    expect(page.get_by_text("Your answers are saved.")).to_be_visible()
    for text in ("Frog", "Kite", "Rhombus"):
        page.get_by_label(text).check()
    page.get_by_role("button", name="Hand in").click()
    expect(page.locator("#score")).to_have_text("3 / 3")


def test_the_page_keeps_its_school_after_a_switch_in_another_tab(page, attempt, other_school):
    with school_scope(other_school):
        Membership.objects.create(user=attempt.student.user, role="student", name="Student")

    def switch():
        session = SessionStore(Session.objects.get().pk)
        session["school"] = str(other_school.pk)
        session.save()

    switch()
    with page.expect_response("**/clock/") as clock_reply:
        page.evaluate("htmx.trigger('#clock', 'refresh')")
    assert clock_reply.value.status == 200
    box(page).fill("Canberra")
    shows(page, "Saved")
    assert typed(attempt) == ["Canberra"]
    switch()
    clock.close_assignment(attempt.assignment)
    with page.expect_request("**/all-sent/") as all_sent:
        page.evaluate("htmx.trigger('#clock', 'refresh')")
    assert all_sent.value.headers["x-page-school"] == str(attempt.school_id)
    page.wait_for_url("**/result/")
    assert not fresh(attempt).is_in_grace
