import pytest
from playwright.sync_api import expect

from tests.browser import assert_accessible
from tests.classroom import blank, single, sit
from tests.tutor.practising import AT_ONCE, doubling
from tutor.profile.mastery import TOPICS_PER_PAGE

pytestmark = pytest.mark.browser


def test_an_exams_mistakes_lead_to_practice_on_them(page_of, publish, bank, school_class, teacher, student):
    missed = single(
        "What is $2 \\times 7$?", "12", "14", key="14", topic="Doubling", explanation="Seven and seven."
    )
    publish(missed, blank("The capital of Australia is ______.", "Canberra", topic="Capitals"), **AT_ONCE)
    bank(*map(doubling, range(2, 7)))
    page = page_of(student, phone=True)
    page.get_by_role("button", name="Start", exact=True).click()
    page.get_by_text("12", exact=True).click()
    page.get_by_role("textbox").fill("Canberra")
    page.get_by_role("button", name="Hand in").click()

    page.get_by_role("link", name="Practise my mistakes").click()
    page.get_by_role("button", name="Review now").click()
    expect(page.locator(".stem .katex")).to_be_visible()
    assert "Seven and seven" not in page.content()
    assert_accessible(page)
    page.get_by_text("14", exact=True).click()
    page.get_by_role("button", name="Check my answer").dblclick()
    expect(page.locator(".badge.right")).to_be_visible()
    expect(page.get_by_text("Seven and seven.")).to_be_visible()
    page.get_by_role("link", name="Finish").click()
    expect(page.locator("#score")).to_have_text("1 / 1")

    page.get_by_role("link", name="What to do next").click()
    step = page.locator(".task", has_text="Practise “Doubling”")
    expect(step).to_contain_text("1 of 2 answers were right")
    assert_accessible(page)
    step.get_by_role("button").click()
    expect(page.locator(".stem")).to_contain_text("What is double")

    page = page_of(teacher)
    page.goto(f"/admin/classes/{school_class.pk}/mastery/")
    expect(page.get_by_role("row", name="Class average")).to_contain_text("53%")
    assert_accessible(page)
    page.get_by_role("checkbox", name="All students").check()
    page.get_by_role("button", name="Make a remedial exam").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Catching up: Doubling")


def test_ticks_on_the_heat_map_outlast_paging(page_of, publish, school_class, teacher, student):
    sit(publish(*(doubling(n, f"Topic {n:02}") for n in range(1, TOPICS_PER_PAGE + 2))), student, q1=["2"])
    page = page_of(teacher, phone=True)
    page.goto(f"/admin/classes/{school_class.pk}/mastery/")
    tick = page.get_by_role("checkbox", name="Student", exact=True)
    tick.check()
    page.get_by_role("link", name="Next").click()
    expect(page.get_by_role("columnheader", name="Topic 01")).to_be_visible()
    expect(tick).to_be_checked()
    assert_accessible(page)
