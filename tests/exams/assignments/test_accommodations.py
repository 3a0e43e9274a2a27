"""Standing accommodations, and the audit log."""

from datetime import timedelta

import pypdfium2
import pytest
from django.urls import reverse
from django.utils import timezone

from exams.assignments.clock import set_allowance
from exams.assignments.holds import may_be_open
from exams.models import Assignment
from exams.sitting.new_attempts import start_attempt
from schools.classes import add_students, create_class
from schools.models import Membership
from tests.browser import assert_accessible
from tests.classroom import blank, fresh, single


def minutes_of(attempt):
    attempt = fresh(attempt)
    return (attempt.deadline - attempt.started_at) / timedelta(minutes=1)


@pytest.fixture
def give(api_of, teacher):
    def patch(student, by=teacher, **needs):
        return api_of(by).patch(f"/api/v1/people/{student.user.username}/", needs, format="json")

    return patch


def test_extra_time_reaches_running_new_and_later_classes_exams(
    publish, give, student, enrol, add_member, school_class, school_admin
):
    running, generous = publish(minutes=20), publish(minutes=20)
    set_allowance(generous, student, percent=100)
    attempts = [start_attempt(one, student) for one in (running, generous)]
    assert give(student, extra_time_percent=50).json()["extra_time_percent"] == 50
    attempts.append(start_attempt(publish(minutes=10), student))
    assert list(map(minutes_of, attempts)) == [30, 40, 15]
    give(student, extra_time_percent=25)
    assert list(map(minutes_of, attempts)) == [25, 40, 12.5]
    assert minutes_of(start_attempt(running, enrol("classmate"))) == 20

    add_students(school_class, [new := add_member("new", extra_time_percent=10)], school_admin)
    assert minutes_of(start_attempt(running, new)) == 22


def test_only_those_who_look_after_a_student_know_or_change_it(
    give, school_class, student, colleague, outsider, school_admin, enrol, add_member
):
    create_class("Club", colleague, [student, alone := add_member("alone")])
    assert give(alone, colleague, larger_text=True).status_code == 200
    statuses = [
        give(student, by, read_aloud=True).status_code for by in (colleague, outsider, student, enrol("al"))
    ]
    assert statuses == [404, 404, 403, 403]
    assert [give(student, extra_time_percent=bad).status_code for bad in (-1, 501, "x", None)] == [400] * 4
    assert not fresh(student).read_aloud
    assert give(student, school_admin, read_aloud=True).json()["read_aloud"]


@pytest.mark.parametrize("minutes", [None, 60])
def test_an_exam_may_be_open_until_the_most_extra_time_has_passed(publish, give, student, wait, minutes):
    give(student, extra_time_percent=500)
    publish(minutes=minutes, closes_at=timezone.now() + timedelta(hours=1))
    wait(minutes=355)
    assert Assignment.objects.filter(may_be_open()).exists()
    wait(minutes=10)
    assert not Assignment.objects.filter(may_be_open()).exists()


def test_a_named_paper_has_the_students_own_time_and_print(publish, give, student, teacher, client_of):
    assignment, client = publish(minutes=40), client_of(teacher)
    address = reverse("results:printed", args=[assignment.pk, "A"]) + f"?named=1&student={student.pk}"

    def printed():
        text = pypdfium2.PdfDocument(client.get(address).getvalue())[0].get_textpage()
        left, _bottom, right, _top = text.get_charbox(text.search("Which animal").get_next()[0])
        return text.get_text_range(), right - left

    usual, usual_size = printed()
    give(student, extra_time_percent=25, larger_text=True)
    own, size = printed()
    assert ("40 minutes" in usual, "50 minutes" in own, size > 1.3 * usual_size) == (True, True, True)
    assert "+25%" in client.get(reverse("results:paper", args=[assignment.pk])).text


def test_the_audit_log_says_who_did_what_and_forgets_an_erased_student(
    publish, give, student, teacher, school_admin, outsider, client_of
):
    assignment, head = publish(), client_of(school_admin)
    client_of(student), client_of(outsider)
    give(student, larger_text=True)
    client_of(teacher).get(reverse("results:export", args=[assignment.pk, "csv"]))
    head.post(
        reverse("schools:person", args=[teacher.pk]), {"name": "Teacher", "role": "admin", "is_active": True}
    )
    head.get(reverse("schools:export_student", args=[student.pk]))

    def log(**query):
        page = head.get(reverse("schools:audit_log"), query).context["page"]
        return [(str(one.actor), one.action, one.about and one.about.name) for one in page][::-1]

    assert log() == [
        ("Head", "signed_in", None),
        ("Teacher", "changed_accommodations", "Student"),
        ("Teacher", "signed_in", None),
        ("Teacher", "exported_marks", None),
        ("Head", "changed_role", "Teacher"),
        ("Head", "exported_student", "Student"),
    ]
    assert log(person="student", action="signed_in") == [("Student", "signed_in", None)]
    head.post(reverse("schools:erase_student", args=[student.pk]))
    assert log()[-2:] == [("Head", "exported_student", None), ("Head", "erased_student", None)]


# Chromium has no voices without a screen, so these stand in for a device's, and keep what they are given.
VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{lang: "en-GB", localService: true}, {lang: "zh-CN", localService: false}];
speechSynthesis.speak = (utterance) => said.push(utterance.text);
"""


def test_questions_are_read_aloud_by_a_local_voice_in_larger_text(page_of, publish, student):
    Membership.objects.filter(pk=student.pk).update(read_aloud=True, larger_text=True)
    maths = single(r"What is $\frac{x+1}{2} - (-3)^2$?", r"$\sqrt{5}$", "Ten", key="Ten")
    attempt = start_attempt(publish(maths, blank("中国的首都是______。", "北京")), student)
    page = page_of(student, phone=True)
    page.add_init_script(VOICES)
    page.goto(reverse("sitting:attempt", args=[attempt.pk]))
    page.wait_for_selector(".maths[data-typeset]")
    assert_accessible(page)
    page.locator("#question-1").get_by_role("button", name="Listen").click()
    assert " ".join(" ".join(page.evaluate("said")).replace(",", "").split()) == (
        "What is the fraction x plus 1 over 2 end of fraction minus open bracket negative 3 close bracket "
        "squared ? A the square root of 5 B Ten"
    )
    page.locator("#question-2").get_by_role("button", name="Listen").click()
    assert "no voice" in page.inner_text("#question-2")
