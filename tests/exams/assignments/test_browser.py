import pytest
from playwright.sync_api import expect

from exams.models import Assignment
from exams.sitting.new_attempts import start_attempt
from schools.classes import create_class
from tests.browser import assert_accessible
from tests.classroom import RIGHT, answer, sit

pytestmark = pytest.mark.browser
expect.set_options(timeout=60_000)


def test_a_teacher_runs_a_lesson_from_a_phone(page_of, exam, school_class, teacher, student, enrol):
    page = page_of(teacher, phone=True)
    page.goto(f"/admin/assignments/new/{exam.pk}/")
    page.get_by_label("Time limit in minutes").fill("20")
    page.get_by_text("Points for each question").click()
    assert_accessible(page)
    page.get_by_role("button", name="Publish", exact=True).click()

    page.get_by_role("link", name="Student", exact=True).click()
    page.get_by_label("Extra time, per cent").fill("50")
    assert_accessible(page)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("+50%")).to_be_visible()

    # The live part is redrawn without taking the focus, or what is being typed beside it.
    page.get_by_label("minutes").first.fill("7")
    page.get_by_role("link", name="Student", exact=True).focus()
    assignment = Assignment.objects.get()
    sit(assignment, enrol("ben"), **RIGHT)
    answer(start_attempt(assignment, student), "q1", "Frog")
    expect(page.get_by_text("1 of 3 answered")).to_be_visible()
    expect(page.get_by_role("link", name="Student", exact=True)).to_be_focused()
    assert_accessible(page)
    page.get_by_role("button", name="Extend by").click()
    expect(page.get_by_text("Extended by 7 min.")).to_be_visible()

    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Close now").click()
    expect(page.get_by_text("Closed by the teacher")).to_be_visible()
    assert_accessible(page)
    for address in (f"/admin/assignments/{assignment.pk}/settings/", "/admin/assignments/"):
        page.goto(address)
        assert_accessible(page)


def test_ticking_classes_offers_their_times_and_keeps_what_was_typed(page_of, exam, school_class, teacher):
    for name in ("8A", "8B"):
        create_class(name, teacher)
    page = page_of(teacher, phone=True)
    page.goto(f"/admin/assignments/new/{exam.pk}/")
    page.get_by_label(school_class.name).check()
    page.get_by_label("8A").check()
    opens = page.get_by_role("group", name="8A").get_by_label("Opens")
    opens.fill("2090-01-01T09:00")
    page.get_by_label("8B").check()
    expect(page.get_by_role("group", name="8B")).to_be_visible()
    expect(opens).to_have_value("2090-01-01T09:00")
    page.get_by_label("Access code").fill("tiger")
    assert_accessible(page)
    page.get_by_role("button", name="Publish", exact=True).click()

    page.get_by_role("navigation", name="Classes").get_by_role("link", name="8B").click()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Close now").click()
    expect(page.get_by_role("button", name="Reopen for")).to_be_visible()
    assert [bool(one.closed_at) for one in Assignment.objects.get().classes] == [False, False, True]
