"""Real threads, each on its own connection."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

import pytest
from django.db import connection
from django.http import Http404

from exams.assignments import hand_in
from exams.assignments.clock import extend_assignment
from exams.assignments.hand_in import submit_attempt
from exams.models import Answer
from exams.sitting import saves
from exams.sitting.errors import AttemptClosed, OlderRevision
from exams.sitting.new_attempts import start_attempt
from exams.sitting.saves import save_answer
from schools.personal_data import erase_student
from schools.tenancy import school_scope
from tests.classroom import blank, fresh


@pytest.fixture
def at_once(transactional_db, school):
    def run(*functions):
        barrier = threading.Barrier(len(functions))

        def in_thread(function):
            try:
                connection.ensure_connection()
                with school_scope(school):
                    barrier.wait()
                    return function()
            finally:
                connection.close()

        with ThreadPoolExecutor(len(functions)) as pool:
            return list(pool.map(in_thread, functions))

    return run


def test_many_starts_give_one_attempt(at_once, publish, student):
    attempts = at_once(*[partial(start_attempt, publish(attempts_allowed=5), student)] * 6)
    assert len(set(attempts)) == 1
    assert Answer.objects.count() == 3


def test_the_same_save_sent_twice_at_once_succeeds_twice(at_once, publish, student):
    attempt = start_attempt(publish(), student)
    assert at_once(*[partial(save_answer, student, attempt.pk, "q3", ["Perth"], 1)] * 4) == [["Perth"]] * 4


def test_the_newest_of_racing_saves_wins(at_once, publish, student):
    attempt = start_attempt(publish(), student)

    def save(revision):
        with suppress(OlderRevision):
            save_answer(student, attempt.pk, "q3", [str(revision)], revision)

    at_once(*[partial(save, revision) for revision in (3, 6, 1, 5, 2, 4)])
    assert attempt.answers.last().value == ["6"]


def test_what_is_marked_is_the_last_acknowledged_save(at_once, publish, student):
    assignment = publish(attempts_allowed=8)

    def keep_changing(attempt):
        acknowledged = []
        with suppress(AttemptClosed):
            for revision in range(200):
                text = "Perth" if revision % 2 else "Canberra"
                acknowledged = save_answer(student, attempt.pk, "q3", [text], revision)
        return acknowledged

    for _ in range(8):
        attempt = start_attempt(assignment, student)
        submit = partial(submit_attempt, attempt)
        acknowledged, first, second = at_once(partial(keep_changing, attempt), submit, submit)
        assert attempt.answers.last().value == acknowledged
        assert first.score == second.score == fresh(attempt).score == (acknowledged == ["Canberra"])


def test_a_hand_in_between_a_saves_read_and_its_write_refuses_it(publish, student, monkeypatch):
    attempt = start_attempt(publish(), student)
    read = saves._read_slot
    monkeypatch.setattr(saves, "_read_slot", lambda *whose: (read(*whose), submit_attempt(attempt))[0])
    with pytest.raises(AttemptClosed):
        save_answer(student, attempt.pk, "q3", ["Canberra"], 1)
    assert attempt.answers.last().value == []


def test_no_start_misses_an_extension(at_once, publish, enrol):
    assignment = publish(minutes=20)
    starts = [partial(start_attempt, assignment, enrol(f"pupil{number}")) for number in range(5)]
    at_once(*starts, *[partial(extend_assignment, assignment, 5)] * 2)
    assert [(one.deadline - one.started_at).seconds for one in assignment.attempts.all()] == [30 * 60] * 5


def test_blanks_saved_at_once_are_all_kept(at_once, publish, student):
    attempt = start_attempt(publish(blank("______ ______ ______ ______", *"abcd")), student)
    at_once(*(partial(save_answer, student, attempt.pk, "q1", list("abcd"), 1, place) for place in range(4)))
    assert attempt.answers.get().value == list("abcd")


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer at a time")
def test_erasing_a_student_waits_for_their_hand_in(at_once, publish, student, monkeypatch):
    attempt, marking = start_attempt(publish(), student), threading.Event()
    mark = hand_in.mark_attempts

    def mark_once_the_erasure_waits(*args, **kwargs):
        marking.set()
        with connection.cursor() as cursor:
            for _ in range(3000):
                cursor.execute("SELECT count(*) FROM pg_locks WHERE NOT granted")
                if cursor.fetchone()[0]:
                    break
                time.sleep(0.01)
        return mark(*args, **kwargs)

    monkeypatch.setattr(hand_in, "mark_attempts", mark_once_the_erasure_waits)
    handed_in, _ = at_once(
        partial(submit_attempt, attempt), lambda: marking.wait() and erase_student(student)
    )
    assert (handed_in.ending, Answer.objects.count()) == ("submitted", 0)


def test_a_hand_in_or_a_start_that_comes_after_the_erasure_finds_nothing(transactional_db, publish, student):
    attempt, stale = start_attempt(publish(), student), fresh(student)
    erase_student(fresh(student))
    for act in (partial(submit_attempt, attempt), partial(start_attempt, attempt.assignment, stale)):
        with pytest.raises(Http404):
            act()
