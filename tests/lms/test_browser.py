"""From registration to a mark, against an LTI platform that we didn't write, with no cookies in frames."""

import pytest
from playwright.sync_api import expect

from schools.models import Membership
from tests.browser import assert_accessible
from tests.people import PASSWORD


@pytest.mark.browser
def test_a_course_gets_an_exam_and_its_marks(
    browser, page_of, live_server, settings, lms, school_admin, teacher, student, school_class, exam, sweep
):
    settings.EXAMGEN_URL = live_server.url
    page = page_of(school_admin)
    page.goto("/admin/school/lms/")
    page.select_option("[name=product]", "moodle")
    page.fill("[name=address]", lms.address)
    page.get_by_role("button", name="Continue").click()
    lms.tool = {
        name: page.input_value(f"#{field}")
        for name, field in (("login", "login"), ("launch", "tool"), ("keys", "keys"))
    }
    page.fill("[name=client_id]", "client-1")
    page.fill("[name=deployments]", "7")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    framed_cookies = []

    def open_from_course(subject, activity, width):
        context = browser.new_context(viewport={"width": width, "height": 800})
        context.set_default_timeout(60_000)
        context.on(
            "request",
            lambda sent: sent.url.endswith("/picked/") and framed_cookies.append(sent.header_value("cookie")),
        )
        course = context.new_page()
        course.goto(f"{lms.address}/course/{subject}/{activity}")
        with context.expect_page() as opened:
            course.frame_locator("iframe").get_by_role("button").dblclick()
        return course, opened.value

    course, page = open_from_course("t", "pick", 1280)
    page.fill("[name=username]", "teacher")
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Connect").dblclick()
    page.select_option("[name=school_class]", label="4B")
    page.get_by_role("button", name="Continue").click()
    page.get_by_text("Who are these in Examgen?").wait_for()
    assert_accessible(page)
    page.get_by_role("button", name="Confirm").click()
    page.get_by_role("link", name="Mixed bag").wait_for()
    page.get_by_role("link", name="Mixed bag").click()
    page.get_by_role("button", name="Publish, and add").dblclick()
    course.frame_locator("iframe").get_by_text("Added Mixed bag").wait_for()
    assert [one["lineItem"]["scoreMaximum"] for one in lms.activities] == [3]
    assert exam.assignments.count() == 1
    assert set(school_class.students.all()) == {student, Membership.objects.get(name="Bo Chen")}

    _course, sitting = open_from_course("s", 0, 375)
    sitting.get_by_role("button", name="Start").click()
    sitting.get_by_label("Frog").check()
    sitting.get_by_role("button", name="Hand in").click()
    sitting.get_by_role("button", name="Hand in now").click()
    sitting.wait_for_url("**/result/")
    sweep()
    assert lms.marks() == {"s": (1, 3)}
    assert framed_cookies and not any(framed_cookies)
