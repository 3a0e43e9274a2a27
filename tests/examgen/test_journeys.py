"""The product as its users meet it, in Chromium."""

import io
import re

import openpyxl
import pytest
from playwright.sync_api import expect

from evals.scripted import ScriptedOpenAI
from evals.scripted.exam_writer import ExamWriter
from exams.assignments.hand_in import close_overdue_attempts
from exams.models import Assignment
from schools.models import Membership
from tests.browser import assert_accessible
from tests.classroom import sit, wait  # noqa: F401
from tests.installation import wait_for

pytestmark = pytest.mark.browser
expect.set_options(timeout=60_000)

HANDOUT = "Islands trade with each other by ship. Each spring the ships leave the harbour full of amber."
QUIZ = """\
1. Which animal is a mammal?
A. Trout
B. Newt
C. Whale
Answer: B

2. The capital of Australia is ______.
Answer: Canberra
"""


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def tab(page, name):
    page.locator("nav").get_by_role("link", name=name).first.click()


def hand_in(page):
    press(page, "Hand in")
    expect(page.get_by_role("heading", name="Ready to hand in?")).to_be_visible()
    press(page, "Hand in now")


@pytest.mark.processes
def test_from_a_handout_to_a_students_score(installation, open_page):
    with ScriptedOpenAI(ExamWriter()) as model:
        installation.environment |= model.environment
        installation.start("--demo")
        printed = wait_for(lambda: re.findall(r"student +(\S+) +(\S+)", installation.log.read_text()))
        [teacher_login] = re.findall(r"teacher +(\S+) +(\S+)", installation.log.read_text())

        teacher = open_page(installation.address, *teacher_login)
        teacher.goto("/admin/exams/ask/")
        teacher.select_option("[name=subject]", "geography")
        teacher.select_option("[name=grade]", "5")
        teacher.fill("[name=count]", "3")
        teacher.set_input_files(
            "[name=file]", {"name": "trade.txt", "mimeType": "text/plain", "buffer": HANDOUT.encode()}
        )
        press(teacher, "Write the questions")
        expect(teacher.locator(".question-card .badge.checked")).to_have_count(3)
    press(teacher, "Publish")
    teacher.get_by_role("button", name="Publish", exact=True).click()
    expect(teacher.get_by_text("Demo student")).to_be_visible()

    student = open_page(installation.address, *printed[0], phone=True)
    press(student.locator(".task").filter(has_not_text="Sample exam"), "Start")
    student.get_by_role("radio", name="amber").check()
    student.get_by_label("Your answer").fill("Amber")
    assert "cargo" not in student.content()  # the explanation
    hand_in(student)
    expect(student.locator("#score")).to_have_text("2 / 3")


def test_a_teachers_week(page_of, open_page, live_server, teacher, in_school, wait):  # noqa: F811
    page = page_of(teacher)
    tab(page, "Classes")
    page.get_by_label("Name of the class").fill("4B")
    press(page, "add its students")
    page.get_by_label("Paste the names").fill("0041,学生甲\n0042,Bo\n0043,Cy\n0044,Di")
    press(page, "Preview")
    press(page, "Import")
    press(page, "Make their login cards")
    expect(page.locator(".login-card")).to_have_count(4)
    login = page.locator(".login-card").first.locator(".typed").all_inner_texts()

    page.goto("/admin/exams/import/")
    page.get_by_label("Or paste your questions").fill(QUIZ)
    press(page, "Preview")
    page.get_by_role("button", name="Import", exact=True).click()
    press(page, "Go to the exam")
    press(page, "Publish")
    page.fill("[name=minutes]", "20")
    page.get_by_role("button", name="Publish", exact=True).click()

    child = open_page(live_server.url, *login, phone=True)
    assert_accessible(child)
    press(child, "Start")
    expect(child.locator("#save-state")).to_be_visible()
    child.context.set_offline(True)
    child.get_by_label("Whale").check()
    expect(child.locator("#save-state")).to_have_text("Not saved")
    assert_accessible(child)
    child.context.set_offline(False)
    expect(child.locator("#save-state")).to_have_text("Saved")

    assignment = Assignment.objects.get()
    sit(assignment, Membership.objects.get(name="Bo"), q1=["Newt"], q2=["canbera"])
    sit(assignment, Membership.objects.get(name="Cy"), q1=["Trout"])
    page.goto(f"{assignment.get_absolute_url()}students/{Membership.objects.get(number='0041').pk}/")
    page.fill("[name=percent]", "50")
    with page.expect_navigation():
        press(page, "Save")
    wait(minutes=25)
    child.reload()
    with child.expect_response("**/save/"):
        child.get_by_label("Your answer").fill("Canbera")
    address = child.url
    child.goto("about:blank")
    wait(minutes=6)
    close_overdue_attempts()
    assert assignment.attempts.get(student__number="0041").ending == "time_up"

    tab(page, "Review queue")
    expect(page.get_by_role("button", name="Accept for everyone")).to_have_count(1)
    assert_accessible(page)
    press(page, "Accept for everyone")
    tab(page, "Item analysis")
    assert_accessible(page)
    page.locator("#question-1").get_by_role("link", name="Regrade").click()
    page.get_by_label("Newt").uncheck()
    page.get_by_label("Whale").check()
    press(page, "Preview")
    expect(page.get_by_text("2 scores change")).to_be_visible()
    press(page, "Apply the regrade")
    expect(page.get_by_text("The key is C.")).to_be_visible()

    tab(page, "Gradebook")
    assert_accessible(page)
    with page.expect_download() as download:
        press(page, "Download XLSX")
    rows = openpyxl.load_workbook(io.BytesIO(download.value.path().read_bytes())).active.values
    assert [(row[0], row[4]) for row in rows][1:] == [("0041", 2), ("0042", 1), ("0043", 0), ("0044", None)]
    child.goto(address)
    expect(child.locator("#score")).to_have_text("2 / 2")
    assert_accessible(child)
