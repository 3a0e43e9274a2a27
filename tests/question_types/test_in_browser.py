"""Ordering and matching on a phone, from the editor to a regrade."""

import pytest
from playwright.sync_api import expect

from exams.models import Assignment
from tests.browser import assert_accessible
from tests.examgen.test_journeys import press, tab

pytestmark = pytest.mark.browser


def write_both(page):
    """Each with a wrong key: the adult before the froglet, and a hexagon with five sides."""
    page.goto("/admin/exams/new/")
    page.fill("[name=title]", "Frogs and shapes")
    page.keyboard.press("Enter")
    press(page, "Write a question")
    page.get_by_role("radio", name="Ordering").check()
    page.fill("[name=stem]", "Order the stages of a frog's life.")
    for number, text in enumerate(["egg", "tadpole", "adult", "froglet"], 1):
        page.get_by_label(f"Item {number}", exact=True).fill(text)
    page.get_by_label("Give partial credit").check()
    assert_accessible(page)
    with page.expect_navigation():
        press(page, "Save and write another")

    page.get_by_role("radio", name="Matching").check()
    page.fill("[name=stem]", "Match each shape with its number of sides.")
    for number, (left, right) in enumerate([("kite", "4"), ("hexagon", "5"), ("octagon", "$2^3$")], 1):
        pair = page.get_by_role("group", name=f"Pair {number}")
        pair.get_by_label("On the left").fill(left)
        pair.get_by_label("Its match").fill(right)
    page.get_by_label("Extra choice 1", exact=True).fill("6")
    assert_accessible(page)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".question-card")).to_have_count(2)
    assert_accessible(page)


def answer_rightly(page):
    press(page, "Start")
    expect(page.locator("#save-state")).to_be_visible()
    items = page.locator(".ordering li")
    for place, name in enumerate(["egg", "tadpole", "froglet", "adult"]):
        for _move in range(items.locator(".text").all_inner_texts().index(name) - place):
            page.get_by_role("button", name=f"Move up: {name}").click()
    page.get_by_label("Keep this order").check()
    for left, right in (("kite", "4"), ("hexagon", "6"), ("octagon", "2^3")):
        choices = page.get_by_role("combobox", name=left)
        choices.select_option(choices.locator("option", has_text=right).get_attribute("value"))
    expect(page.locator("#save-state")).to_have_text("Saved")
    assert_accessible(page)
    press(page, "Hand in")


def regrade(page, number, key):
    tab(page, "Item analysis")
    expect(page.locator(".responses")).to_have_count(2)
    assert_accessible(page)
    page.locator(f"#question-{number}").get_by_role("link", name="Regrade").click()
    for label, text in key.items():
        page.get_by_label(label).select_option(label=text)
    press(page, "Preview")
    expect(page.get_by_text("1 score changes")).to_be_visible()
    assert_accessible(page)
    press(page, "Apply the regrade")
    expect(page.get_by_text("The marks are up to date")).to_be_visible()
    assert_accessible(page)


def test_both_types_are_written_sat_marked_and_regraded(page_of, in_school, teacher, student, school_class):
    page = page_of(teacher, phone=True)
    write_both(page)
    page.locator("#publish").click()
    page.get_by_role("button", name="Publish", exact=True).click()
    expect(page.locator("nav").get_by_role("link", name="Gradebook")).to_be_visible()

    child = page_of(student, phone=True)
    answer_rightly(child)
    expect(child.locator("#score")).to_have_text("1.33 / 2")
    assert_accessible(child)

    regrade(page, 1, {"Place 3": "froglet", "Place 4": "adult"})
    regrade(page, 2, {"hexagon": "6"})
    assignment = Assignment.objects.get()
    attempt = assignment.attempts.get()
    for address, text in (
        ("gradebook/", "2 / 2"),
        (f"attempts/{attempt.pk}/", "hexagon → 6"),
        ("paper/", "Key sheet A"),
        (f"paper/A/{student.pk}/", "such as CAB"),
    ):
        page.goto(f"/admin/assignments/{assignment.pk}/{address}")
        expect(page.locator("main")).to_contain_text(text)
        assert_accessible(page)

    child.reload()
    expect(child.locator("#score")).to_have_text("2 / 2")
    assert_accessible(child)
