"""A real mid-term, from its Word file to the report that compares two classes, in Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from exams.assignments.hand_in import submit_attempt
from exams.models import Assignment, Attempt
from exams.sitting.new_attempts import start_attempt
from schools.classes import create_class
from tests.classroom import answer
from tests.examgen.test_journeys import press, tab
from tests.exams.sitting.test_whole_paper import photo_bytes

pytestmark = pytest.mark.browser
MIDTERM = Path(__file__).parents[1] / "exams" / "formats" / "maths_midterm_zh.docx"
PROOF = "∵ AD平分∠BAC，∴ ∠BAD=∠CAD。\n又 $AB=AC$"


def double_click(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).dblclick()


def question(page, number):
    return page.locator("section").filter(
        has=page.get_by_role("heading", name=f"Question {number}", exact=True)
    )


def row(page, label):
    return (
        page.get_by_role("row")
        .filter(has=page.get_by_role("rowheader", name=label, exact=True))
        .locator("td")
    )


def save_rubric(page, *points):
    for place, (text, each) in enumerate(zip(("∠BAD=∠CAD", "SAS"), points, strict=True)):
        page.fill(f"[name=text{place}]", text)
        page.fill(f"[name=points{place}]", each)
    double_click(page, "Save")


def test_a_midterm_for_two_classes(page_of, teacher, add_member, in_school):
    mei, bo, cy = (add_member(name.lower(), name=name) for name in ("Mei", "Bo", "Cy"))
    create_class("8A", teacher).students.add(mei)
    create_class("8B", teacher).students.add(bo, cy)

    page = page_of(teacher)
    page.goto("/admin/exams/import/")
    page.set_input_files("[type=file]", MIDTERM)
    press(page, "Preview")
    double_click(page, "Import")
    press(page, "Go to the exam")
    press(page, "Publish")
    page.get_by_label("8A").check()
    page.get_by_label("8B").check()
    expect(page.get_by_role("group", name="8B")).to_be_visible()
    page.get_by_label("Access code").fill("Tiger 7")
    page.select_option("[name=release_keys]", "on_submit")
    double_click(page, "Publish")
    assignment = Assignment.objects.get()

    phone = page_of(mei, phone=True)
    phone.get_by_label("Access code").fill("lion")
    press(phone, "Start")
    expect(phone.get_by_text("That isn't the access code.")).to_be_visible()
    phone.get_by_label("Access code").fill("ｔｉｇｅｒ７")
    double_click(phone, "Start")
    expect(phone.locator("#save-state")).to_be_visible()
    question(phone, "1").get_by_label("3，4，5").check()  # right, for 3
    question(phone, "2").get_by_label("540°").check()
    question(phone, "11").get_by_role("textbox").fill("(x-3)(3+x)")  # 3
    question(phone, "17 (2)").get_by_role("textbox").fill("1")  # 6
    proof = question(phone, "19 (1)")
    proof.get_by_role("textbox").fill(PROOF)
    photo = {"name": "page.jpg", "mimeType": "image/jpeg", "buffer": photo_bytes("tan", (900, 1200))}
    proof.locator("[type=file]").set_input_files(photo)
    expect(proof.get_by_role("link", name="Photo of your working")).to_be_visible()
    press(phone, "Hand in")
    expect(phone.get_by_text("You haven't answered 18 questions.")).to_be_visible()
    phone.go_back()
    expect(proof.get_by_role("textbox")).to_have_value(PROOF)
    press(phone, "Hand in")
    double_click(phone, "Hand in now")
    expect(phone.locator("#score")).to_have_text("12 / 120")
    expect(phone.locator("#incomplete")).to_be_visible()
    expect(phone.get_by_text("once other students have sat these questions")).to_be_visible()

    for student, answers in ((bo, {"q1": "3，4，5", "q2": "720°", "q23": "20本"}), (cy, {})):  # 24 and 0
        attempt = start_attempt(assignment, student, access_code="tiger7")
        for label, text in (answers | {"q20": "证明见解析"}).items():
            answer(attempt, label, text)
        submit_attempt(attempt)
    assert Attempt.objects.count() == 3

    report = page.context.new_page()
    report.goto(f"{assignment.get_absolute_url()}report/")
    expect(row(report, "Incomplete, and left out")).to_have_text(["1", "2", "3"])

    page.bring_to_front()
    tab(page, "Marking")
    press(question(page, "19 (1)"), "Mark the answers")
    press(page, "Make a rubric")
    save_rubric(page, "4", "4")
    expect(page.get_by_role("alert")).to_contain_text("8")
    save_rubric(page, "4", "3")
    expect(page.get_by_text("如图，AB=AC")).to_be_visible()
    shown = page.locator(".answer-card:visible")
    for _group in range(2):
        is_meis = shown.locator("h3").inner_text() == "Mei"
        if is_meis:
            expect(shown.get_by_role("img")).to_have_js_property("naturalWidth", 900)
        for key in ("1", "c", *"Name the rule.", "Enter") if is_meis else ("0", "Enter"):
            page.keyboard.press(key)
    expect(page.locator("[data-count]")).to_have_text("3 / 3")
    press(page, "Change the rubric")
    save_rubric(page, "5", "2")

    tab(page, "Item analysis")
    press(question(page, "2"), "Regrade")
    page.get_by_label("Drop the question").check()
    press(page, "Preview")
    expect(page.get_by_text("Out of: 120 → 117")).to_be_visible()
    expect(page.get_by_text("Marks that you set by hand stay.")).to_have_count(0)
    double_click(page, "Apply the regrade")

    report.reload()
    for label, figures in {
        "Incomplete, and left out": ["0", "0", "0"],
        "Mean score": ["17", "10.5", "12.67"],
        "Median score": ["17", "10.5", "17"],
        "三、解答题": ["15.28% 11 · n = 1", "12.5% 9 · n = 2", "13.43% 9.67 · n = 3"],
        "19 (1)": ["71.43% 5 · n = 1", "0% 0 · n = 2", "23.81% 1.67 · n = 3"],
    }.items():
        expect(row(report, label)).to_have_text(figures)
    press(report, "Print a slip for each student")
    slip = report.locator(".slip", has_text="Mei")
    expect(slip.locator(".total")).to_have_text("17 / 117 (14.53%)")
    expect(slip).to_contain_text("19 (1) Name the rule.")
    report.emulate_media(media="print")
    expect(slip).to_have_css("break-inside", "avoid")

    phone.goto(mei.attempts.get().get_absolute_url())
    expect(phone.locator("#score")).to_have_text("17 / 117")
    expect(phone.locator("#incomplete")).to_have_count(0)
    expect(question(phone, "19 (1)")).to_contain_text("5 / 7")
    expect(question(phone, "19 (1)").get_by_alt_text("Photo 1")).to_have_js_property("naturalWidth", 900)
