"""No key shows while someone can still use it."""

from datetime import timedelta

import pytest
from django.utils import timezone

from exams.assignments import clock
from exams.assignments.publication import publish_exam
from exams.assignments.release import with_secret_keys
from exams.authoring.edits import create_exam, duplicate_exam
from exams.questions import ExamContent
from exams.results.paper import publish_on_paper
from exams.sitting.new_attempts import start_attempt
from schools.models import SchoolClass
from tests.classroom import QUESTIONS, fresh, single, sit
from tests.exams.assignments.test_pages import fill_in, url
from tests.exams.sitting.test_pages import sees


@pytest.fixture
def other_class(in_school, add_member):
    other = SchoolClass.objects.create(name="5C")
    other.students.add(add_member("cai"))
    return other


@pytest.fixture
def attempt(publish, student, wait):
    """Finished, in an assignment that has closed."""
    attempt = sit(publish(), student, q1=["Trout"])
    clock.close_assignment(attempt.assignment)
    return attempt


@pytest.fixture
def shown(api_of, student):
    def questions(attempt):
        return set(api_of(student).get(f"/api/v1/attempts/{attempt.pk}/").json()["feedback"])

    return questions


@pytest.mark.parametrize("kind", ["same", "copy", "imported again", "upcoming"])
def test_keys_wait_for_another_class(client_of, shown, attempt, exam, other_class, teacher, wait, kind):
    if kind == "copy":
        exam = duplicate_exam(exam)
    elif kind == "imported again":
        exam = create_exam(ExamContent(QUESTIONS[::-1], "Again"), by=teacher)
    opens_at = timezone.now() + timedelta(days=30 if kind == "upcoming" else 0)
    other = publish_exam(exam, other_class, by=None, opens_at=opens_at)
    staff, pupil = client_of(teacher), client_of(attempt.student)
    page = staff.post(url("release", attempt.assignment), {"release_keys": "released"}, follow=True)
    assert "Held back" in page.text and "3 questions wait for 5C" in page.text
    assert (sees(pupil, attempt), shown(attempt)) == ({"score"}, set())

    wait(days=30 if kind == "upcoming" else 0)
    start_attempt(other, other_class.students.get())
    assert shown(attempt) == set()
    sit(other, other_class.students.get())
    assert shown(attempt) == {"q1", "q2", "q3"}


def test_only_the_shared_questions_wait(client_of, shown, attempt, other_class, teacher):
    lookalike = single(QUESTIONS[1].stem, "Square", "Circle", key="Square")
    publish_exam(
        create_exam(ExamContent((QUESTIONS[2], lookalike), "Quiz"), by=teacher), other_class, by=None
    )
    assert shown(attempt) == {"q1", "q2"}
    assert sees(client_of(attempt.student), attempt) == {"score", "marks", "explanations"}


def test_keys_wait_for_the_other_classs_extra_time_and_grace(shown, attempt, exam, other_class, wait):
    other = publish_exam(exam, other_class, by=None, closes_at=timezone.now() + timedelta(minutes=20))
    clock.set_allowance(other, other_class.students.get(), minutes=10)
    start_attempt(other, other_class.students.get())
    wait(minutes=30)
    assert (shown(attempt), with_secret_keys()) == (set(), {other.pk})
    wait(seconds=61)
    assert (len(shown(attempt)), with_secret_keys()) == (3, set())


@pytest.mark.parametrize("publish_other", [publish_exam, publish_on_paper])
def test_an_assignment_without_an_end_holds_keys_until_it_lies_unused(
    shown, attempt, exam, other_class, wait, publish_other
):
    publish_other(exam, other_class, by=None)
    wait(days=13)
    assert shown(attempt) == set()
    wait(days=2)
    assert len(shown(attempt)) == 3


def test_release_now_waits_for_a_students_last_attempt(client_of, shown, publish, student, teacher):
    first = sit(publish(attempts_allowed=2), student)
    for field in ("release_keys", "release_explanations"):
        client_of(teacher).post(url("release", first.assignment), {field: "released"})
    assert shown(first) == set()
    sit(first.assignment, student)
    assert len(shown(first)) == 3


def test_a_closing_time_in_the_past_is_refused(client_of, shown, publish, student, teacher):
    attempt = sit(publish(opens_at=timezone.now() - timedelta(days=3)), student)
    yesterday = f"{timezone.now() - timedelta(days=1):%Y-%m-%dT%H:%M}"
    page = fill_in(client_of(teacher), url("settings", attempt.assignment), closes_at=yesterday)
    assert "already passed" in page.text
    assert (fresh(attempt.assignment).closes_at, shown(attempt)) == (None, set())
