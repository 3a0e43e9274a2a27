import threading
from datetime import timedelta
from fractions import Fraction

import pytest
from django.db import connection
from django.utils import timezone

from exams.assignments import clock, timing
from exams.assignments.hand_in import close_overdue_attempts, submit_attempt
from exams.assignments.publication import change_settings
from exams.sitting.errors import AttemptClosed, NoAttemptsLeft, NotOpen
from exams.sitting.new_attempts import start_attempt
from tests.classroom import answer, fresh, sit
from textio.errors import BadInput


def minutes(count):
    return timedelta(minutes=count)


def minutes_left(attempt):
    return round((fresh(attempt).deadline - timezone.now()) / minutes(1))


@pytest.fixture
def lesson(publish, wait):
    """20 minutes, closing 20 minutes from now."""
    return publish(minutes=20, closes_at=timezone.now() + minutes(20))


def test_extra_time_moves_the_closing_time_too(lesson, student, enrol, wait):
    clock.set_allowance(lesson, student, percent=50)
    longer, usual = start_attempt(lesson, student), start_attempt(lesson, enrol("ben"))
    assert (usual.deadline, longer.deadline) == (lesson.closes_at, lesson.closes_at + minutes(10))

    wait(minutes=25)
    answer(longer, "q1", "Frog")
    with pytest.raises(AttemptClosed):
        answer(usual, "q1", "Frog")
    assert timing.phase(lesson, lesson.allowances.all()) == "open_for_some"


def test_extra_time_reaches_an_attempt_under_way_and_can_be_taken_back(lesson, student):
    attempt = start_attempt(lesson, student)
    clock.set_allowance(lesson, student, percent=25, minutes=2)
    assert minutes_left(attempt) == 27
    clock.set_allowance(lesson, student)
    assert minutes_left(attempt) == 20


def test_without_a_limit_the_percentage_is_of_the_whole_window(publish, student):
    assignment = publish(closes_at=timezone.now() + minutes(40))
    clock.set_allowance(assignment, student, percent=50)
    assert minutes_left(start_attempt(assignment, student)) == 60


def test_a_late_start_ends_at_closing(lesson, student, wait):
    wait(minutes=15)
    assert minutes_left(start_attempt(lesson, student)) == 5


def test_nobody_starts_before_opening_or_after_closing(publish, student, wait):
    assignment = publish(opens_at=timezone.now() + minutes(10), closes_at=timezone.now() + minutes(20))
    with pytest.raises(NotOpen, match="opened yet"):
        start_attempt(assignment, student)
    wait(minutes=21)
    with pytest.raises(NotOpen, match="closed"):
        start_attempt(assignment, student)


def test_an_extension_reaches_open_attempts_and_revives_no_overdue_one(publish, student, enrol, wait):
    assignment = publish(minutes=20)
    early = start_attempt(assignment, student)
    wait(minutes=15)
    late = start_attempt(assignment, enrol("ben"))
    wait(minutes=6)
    clock.extend_assignment(assignment, 10)
    assert (fresh(early).ending, minutes_left(late)) == ("time_up", 24)


def test_an_extension_during_extra_time_doesnt_reopen_it_for_the_class(lesson, student, enrol, wait):
    clock.set_allowance(lesson, student, percent=50)
    attempt = start_attempt(lesson, student)
    wait(minutes=22)
    clock.extend_assignment(lesson, 10)
    assert minutes_left(attempt) == 18
    with pytest.raises(NotOpen):
        start_attempt(lesson, enrol("ben"))


def test_there_must_be_something_to_extend(lesson, publish, wait):
    with pytest.raises(BadInput, match="no time limit"):
        clock.extend_assignment(publish(), 5)
    wait(minutes=21)
    with pytest.raises(BadInput, match="Reopen"):
        clock.extend_assignment(lesson, 5)


def test_closing_now_ends_extra_time_too_and_marks_what_was_saved(lesson, student):
    clock.set_allowance(lesson, student, percent=50, attempts=1)
    attempt = start_attempt(lesson, student)
    answer(attempt, "q1", "Frog")
    clock.close_assignment(lesson)
    assert (fresh(attempt).ending, fresh(attempt).score) == ("closed", 1)
    with pytest.raises(NotOpen):
        start_attempt(lesson, student)


def test_reopening_resumes_those_who_were_stopped_and_admits_the_absent(lesson, student, enrol, wait):
    stopped, done = start_attempt(lesson, student), sit(lesson, enrol("ben"))
    answer(stopped, "q1", "Frog")
    wait(hours=2)
    clock.reopen_assignment(lesson, 10)

    assert minutes_left(stopped) == minutes_left(start_attempt(lesson, enrol("cai"))) == 10
    assert fresh(done).finished_at
    answer(stopped, "q3", "Canberra")
    clock.extend_assignment(lesson, 5)
    assert minutes_left(stopped) == 15
    assert submit_attempt(stopped).score == 2


def test_reopening_can_leave_finished_attempts_alone(lesson, student):
    attempt = start_attempt(lesson, student)
    clock.close_assignment(lesson)
    clock.reopen_assignment(lesson, 10, resume=False)
    assert fresh(attempt).ending == "closed"


def test_reopening_for_one_student_opens_it_for_nobody_else(lesson, student, enrol, wait):
    absent, attempt = enrol("ben"), sit(lesson, student)
    clock.close_assignment(lesson)
    wait(hours=1)
    clock.reopen_for_student(lesson, student, 5)
    clock.reopen_for_student(lesson, absent, 60)

    assert start_attempt(lesson, student) == attempt
    assert (minutes_left(attempt), minutes_left(start_attempt(lesson, absent))) == (5, 20)
    with pytest.raises(NotOpen):
        start_attempt(lesson, enrol("cai"))
    clock.set_allowance(lesson, student, minutes=3)
    assert minutes_left(attempt) == 8


def test_a_second_reopening_never_takes_time_away(lesson, student, enrol, wait):
    absent, attempt = enrol("ben"), sit(lesson, student)
    wait(hours=1)
    for count in (15, 5):
        clock.reopen_for_student(lesson, student, count)
        clock.reopen_for_student(lesson, absent, count)
    assert (minutes_left(attempt), minutes_left(start_attempt(lesson, absent))) == (15, 15)


def test_handing_in_by_accident_costs_no_time(lesson, student):
    attempt = sit(lesson, student)
    clock.reopen_for_student(lesson, student, 5)
    assert minutes_left(attempt) == 20


def test_an_override_lapses_when_its_answer_changes(lesson, student):
    attempt = sit(lesson, student, q1=["Trout"], q3=["Sydney"])
    attempt.answers.exclude(item__label="q2").update(override=Fraction(1, 2))
    clock.reopen_for_student(lesson, student, 5)
    answer(attempt, "q1", "Frog", revision=2)
    assert submit_attempt(attempt).score == Fraction(3, 2)


def test_one_student_can_have_another_attempt(lesson, student):
    sit(lesson, student)
    with pytest.raises(NoAttemptsLeft):
        start_attempt(lesson, student)
    clock.set_allowance(lesson, student, attempts=1)
    assert start_attempt(lesson, student).number == 2


def test_open_attempts_follow_the_settings(publish, teacher, student, wait):
    assignment = publish()
    attempt = start_attempt(assignment, student)
    change_settings(assignment, by=teacher, minutes=30)
    assert minutes_left(attempt) == 30
    wait(minutes=10)
    change_settings(assignment, by=teacher, minutes=5)
    assert (fresh(attempt).ending, minutes_left(attempt)) == ("time_up", 0)


def test_the_sweep_closes_and_marks_what_a_closed_browser_left(transactional_db, publish, student, wait):
    overdue, running = (start_attempt(publish(minutes=limit), student) for limit in (5, 50))
    answer(overdue, "q1", "Frog")
    wait(minutes=6)

    sweeper = threading.Thread(target=lambda: (close_overdue_attempts(), connection.close()))  # in no scope
    sweeper.start()
    sweeper.join()

    overdue = fresh(overdue)
    assert (overdue.ending, overdue.finished_at, overdue.score) == ("time_up", overdue.deadline, 1)
    assert fresh(running).is_open
