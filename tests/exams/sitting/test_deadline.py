"""The minute of grace, late answers, and another chance for someone who has seen the keys."""

from datetime import timedelta
from decimal import Decimal

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from exams.assignments import clock
from exams.assignments.hand_in import submit_attempt
from exams.assignments.keys_seen import note_key_practised
from exams.hand_marks.marks import override_mark
from exams.models import LateAnswer
from exams.sitting.new_attempts import start_attempt
from schools.personal_data import export_student
from tests.classroom import QUESTIONS, answer, blank, fresh, sit, value_of
from tests.exams.assignments.test_pages import FormValues, fill_in
from tests.exams.assignments.test_pages import url as staff_url
from tests.exams.sitting.test_pages import hidden_fields, sees, url

EVERYTHING = {"score", "keys", "marks", "explanations"}


@pytest.fixture
def pupil(client_of, student):
    return client_of(student)


@pytest.fixture
def staff(client_of, teacher, school_class):
    return client_of(teacher)


@pytest.fixture
def lesson(publish, wait):
    return publish(closes_at=timezone.now() + timedelta(minutes=20))


@pytest.fixture
def attempt(lesson, student):
    attempt = start_attempt(lesson, student)
    answer(attempt, "q1", "Trout")
    return attempt


@pytest.fixture
def put(api_of, student, attempt):
    api = api_of(student)

    def send(text, revision=2):
        body = {"value": [text], "revision": revision}
        return api.put(f"/api/v1/attempts/{attempt.pk}/answers/q3/", body, content_type="application/json")

    return send


def accept_late(staff, attempt, page=None):
    shown = FormValues(page or staff.get(staff_url("detail", attempt.assignment))).values["shown"]
    address = staff_url("accept_late", attempt.assignment, attempt.student)
    return staff.post(address, {"shown": shown}, follow=True)


@pytest.mark.parametrize("by_hand", [False, True])
def test_what_arrives_within_a_minute_counts_and_no_result_shows_meanwhile(
    pupil, api_of, student, attempt, put, wait, by_hand
):
    clock.close_assignment(attempt.assignment) if by_hand else wait(minutes=20)
    assert sees(pupil, attempt) == set()
    assert put("Canberra").status_code == 200
    read = api_of(student).get(f"/api/v1/attempts/{attempt.pk}/").json()
    assert (read["score"], read["feedback"], fresh(attempt).score) == (None, {}, 1)
    wait(seconds=61)
    assert sees(pupil, attempt) == EVERYTHING


def test_the_result_shows_once_the_device_has_sent_everything(pupil, attempt, put, wait):
    pupil.post(url("all_sent", attempt))
    assert fresh(attempt).is_open
    wait(minutes=20)
    pupil.post(url("all_sent", attempt))
    assert sees(pupil, attempt) == EVERYTHING
    assert (put("Canberra").status_code, fresh(attempt).score) == (409, 0)


def test_keys_wait_for_a_classmates_minute_of_grace(client_of, enrol, attempt, wait):
    done = sit(attempt.assignment, enrol("ben"), q1=["Trout"])
    wait(minutes=20)
    assert sees(client_of(done.student), done) == {"score"}
    wait(seconds=61)
    assert sees(client_of(done.student), done) == EVERYTHING


def test_a_late_answer_counts_once_the_teacher_accepts_it(pupil, staff, teacher, attempt, put, wait):
    wait(minutes=22)
    assert put("Canberra").json()["code"] == "attempt_closed"
    assert put("Perth", revision=1).status_code == 409
    assert "1 answer arrived late" in pupil.get(url("result", attempt)).text
    assert put("Canberra").status_code == 409  # a repeat, now that the keys have shown
    page = staff.get(staff_url("student", attempt.assignment, attempt.student))
    assert "Canberra" in page.text and "hadn't seen the keys" in page.text
    assert export_student(attempt.student)["records"]["lateanswer"][0]["answer"] == ["Canberra"]
    assert fresh(attempt).score == 0

    accept_late(staff, attempt)
    assert (fresh(attempt).score, fresh(attempt).after_keys) == (1, False)
    logged = attempt.assignment.regrades.get()
    assert (logged.by, logged.changes.get().new_mark, LateAnswer.objects.count()) == (teacher, 1, 0)


def test_a_late_answer_sent_after_seeing_the_keys_is_never_accepted_unawares(
    pupil, staff, attempt, put, wait
):
    wait(minutes=22)
    put("Perth")
    stale = staff.get(staff_url("detail", attempt.assignment))
    sees(pupil, attempt)
    put("Canberra", revision=3)
    refused = accept_late(staff, attempt, stale)
    assert "More late answers" in refused.text and "had already seen the keys" in refused.text
    assert fresh(attempt).score == 0
    assert "Had seen the keys" in accept_late(staff, attempt).text
    assert (fresh(attempt).score, fresh(attempt).after_keys) == (1, True)


@pytest.mark.parametrize(("seconds", "score", "late"), [(10, 2, 0), (70, 0, 2)])
def test_the_plain_form_loses_nothing_after_the_deadline(pupil, attempt, wait, seconds, score, late):
    fields = {"answer-1": value_of(attempt, "q1", ["Frog"]), "flag-1": "on", "answer-3": "Canberra"}
    fields |= hidden_fields(pupil.get(url("attempt", attempt)))
    wait(minutes=20, seconds=seconds)
    page = pupil.post(url("attempt", attempt), fields, follow=True)
    assert (fresh(attempt).score, LateAnswer.objects.count()) == (score, late)
    assert "nothing more can be saved" not in page.text


def test_a_change_made_after_handing_in_is_not_a_late_answer(pupil, attempt):
    fields = hidden_fields(pupil.get(url("attempt", attempt))) | {"answer-3": "Canberra"}
    pupil.post(url("hand_in", attempt))
    assert "nothing more can be saved" in pupil.post(url("attempt", attempt), fields, follow=True).text
    assert (fresh(attempt).score, LateAnswer.objects.count()) == (0, 0)


def test_a_reopened_attempt_has_its_late_answers(attempt, put, wait):
    wait(minutes=22)
    put("Canberra")
    clock.reopen_for_student(attempt.assignment, attempt.student, 5)
    assert (attempt.answers.last().value, fresh(attempt).after_keys) == (["Canberra"], False)
    assert not LateAnswer.objects.exists()


@pytest.mark.parametrize("by_api", [False, True])
@pytest.mark.parametrize("for_class", [False, True])
def test_reopening_for_someone_who_has_seen_the_keys_says_so(
    pupil, staff, api_of, student, lesson, attempt, wait, by_api, for_class
):
    wait(minutes=22)
    rows = (lesson,) if for_class else (lesson, student)
    page = staff_url("detail" if for_class else "student", *rows)
    button = staff_url("reopen" if for_class else "reopen_for_student", *rows)
    stale = staff.get(page)
    assert "Already seen the keys" not in stale.text
    api_of(student).get(f"/api/v1/attempts/{attempt.pk}/") if by_api else sees(pupil, attempt)

    assert "now seen the keys" in staff.post(button, FormValues(stale).values, follow=True).text
    assert not fresh(attempt).is_open
    warned = staff.get(page)
    assert f"Already seen the keys: {student}." in warned.text
    assert "Had seen the keys" in staff.post(button, FormValues(warned).values, follow=True).text
    assert fresh(attempt).is_open and fresh(attempt).after_keys


def test_another_attempt_after_seeing_the_keys_is_marked_as_such(pupil, staff, publish, student):
    first = sit(publish(release_keys="on_submit"), student)
    sees(pupil, first)
    assert "Already seen the keys" in staff.get(staff_url("settings", first.assignment)).text
    fill_in(staff, staff_url("student", first.assignment, student), attempts=1)
    assert (fresh(first).after_keys, start_attempt(first.assignment, student).after_keys) == (False, True)


def test_extra_time_given_just_after_the_deadline_lets_the_student_carry_on(staff, attempt, put, wait):
    wait(minutes=22)
    response = fill_in(staff, staff_url("student", attempt.assignment, attempt.student), minutes=10)
    assert "carries on" in staff.get(response.url).text
    assert fresh(attempt).deadline == attempt.deadline + timedelta(minutes=10)
    assert put("Canberra").status_code == 200


def test_extra_time_that_has_passed_as_well_says_so(staff, attempt, wait):
    wait(minutes=40)
    response = fill_in(staff, staff_url("student", attempt.assignment, attempt.student), minutes=10)
    assert "still can&#x27;t answer" in staff.get(response.url).text
    assert not fresh(attempt).is_open


def test_an_extension_names_those_that_it_comes_too_late_for(staff, publish, student, wait):
    assignment = publish(minutes=5)
    start_attempt(assignment, student)
    wait(minutes=6)
    page = staff.post(staff_url("extend", assignment), {"minutes": 5}, follow=True)
    assert "time had already run out" in page.text


def test_a_stale_tab_that_adds_an_attempt_keeps_the_extra_time(staff, lesson, student):
    address = staff_url("student", lesson, student)
    stale = FormValues(staff.get(address)).values
    clock.set_allowance(lesson, student, percent=50)
    staff.post(address, stale | {"attempts": 1})
    assert lesson.allowances.values_list("extra_percent", "extra_attempts").get() == (50, 1)
    assert "after you opened the page" in staff.post(address, stale | {"percent": 25}).text
    assert lesson.allowances.get().extra_percent == 50


def test_a_key_shown_in_practice_counts_as_seen(staff, lesson, student):
    clock.close_assignment(lesson)
    note_key_practised(student, lesson.items.first().version)
    assert "Already seen the keys" in staff.get(staff_url("student", lesson, student)).text
    clock.reopen_for_student(lesson, student, 5)
    assert start_attempt(lesson, student).after_keys


def test_keys_seen_in_a_copy_count(pupil, staff, publish, student, lesson, attempt):
    clock.close_assignment(lesson)
    submit_attempt(attempt)
    assert "keys" in sees(pupil, sit(publish(*QUESTIONS, release_keys="on_submit"), student))
    assert "Already seen the keys" in staff.get(staff_url("student", lesson, student)).text
    clock.reopen_for_student(lesson, student, 10)
    assert fresh(attempt).after_keys
    assert start_attempt(publish(QUESTIONS[2]), student).after_keys
    assert not start_attempt(publish(blank("Two and two make ______.", "4")), student).after_keys


def test_a_key_that_was_held_back_counts_only_once_it_is_shown(pupil, publish, student):
    first, second = sit(publish(release_keys="on_submit"), student, q1=["Trout"]), publish(QUESTIONS[2])
    assert sees(pupil, first) & {"keys", "marks"} == {"marks"}
    held = sit(second, student)
    assert not held.after_keys
    assert "keys" in sees(pupil, first)
    clock.reopen_for_student(second, student, 10)
    assert fresh(held).after_keys


def test_a_key_shown_in_practice_counts_for_that_question_alone(publish, lesson, student):
    note_key_practised(student, lesson.items.first().version)
    assert [start_attempt(publish(one), student).after_keys for one in QUESTIONS] == [True, False, False]


def test_keys_seen_elsewhere_cost_a_class_one_query_in_all(publish, lesson, enrol):
    students = [enrol(name) for name in "abcd"]
    for student in students[2:]:
        note_key_practised(student, lesson.items.first().version)
    other, counts = publish(blank("Two and two make ______.", "4")), []
    for student in students:
        with CaptureQueriesContext(connection) as queries:
            start_attempt(other, student)
        counts.append(len(queries))
    assert counts[1:] == [counts[1], counts[1] + 1, counts[1]]


@pytest.mark.parametrize("reopened", [False, True])
@pytest.mark.parametrize(("text", "score"), [("Canbera", 1), ("Sydney", 0)])
def test_a_mark_set_by_hand_ends_only_with_its_answer_and_is_logged(
    staff, teacher, lesson, attempt, reopened, text, score
):
    answer(attempt, "q3", "Canbera")
    clock.close_assignment(lesson)
    override_mark(attempt.answers.last(), Decimal(1), "", by=teacher)
    if reopened:
        clock.reopen_for_student(lesson, attempt.student, 10)
    answer(attempt, "q3", text, revision=2)
    assert submit_attempt(attempt).score == score
    lost = lesson.regrades.filter(summary__contains="the student changed the answer")
    assert list(lost.values_list("changes__old_mark", "changes__new_mark")) == ([] if score else [(1, 0)])


@pytest.mark.parametrize("from_result", [False, True])
def test_a_start_form_begins_one_attempt(pupil, publish, student, from_result):
    assignment = publish(attempts_allowed=3)
    page = url("result", sit(assignment, student)) if from_result else "/exams/"
    form = FormValues(pupil.get(page)).values
    first, again = (pupil.post(url("start", assignment), form) for _click in range(2))
    assert (
        first.url
        == again.url
        == submit_attempt(assignment.attempts.last()).get_absolute_url().removesuffix("result/")
    )
    assert "out of date" in pupil.post(url("start", assignment), form, follow=True).text
    assert assignment.attempts.count() == 1 + from_result


@pytest.mark.parametrize("page", ["attempt", "hand_in"])
def test_a_hand_in_from_before_a_reopening_does_nothing(pupil, publish, student, page):
    attempt = start_attempt(publish(QUESTIONS[2], minutes=10), student)
    answer(attempt, "q1", "Canberra")
    for _reopening in range(2):
        form = {"hand_in": "", "reopening": FormValues(pupil.get(url(page, attempt))).values["reopening"]}
        pupil.post(url(page, attempt), form)
        assert not fresh(attempt).is_open
        clock.reopen_for_student(attempt.assignment, student, 10)
        assert "given you more time" in pupil.post(url(page, attempt), form, follow=True).text
        assert fresh(attempt).is_open
