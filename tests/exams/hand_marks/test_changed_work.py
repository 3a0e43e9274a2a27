"""A teacher's marks when the work changes, or there is more than one attempt."""

from decimal import Decimal
from fractions import Fraction

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from exams.assignments.clock import close_assignment
from exams.assignments.hand_in import submit_attempt
from exams.assignments.late_answers import accept_late_answers, late_work
from exams.assignments.marks import counted_attempt
from exams.hand_marks.marks import override_mark
from exams.models import Assignment, Attempt, MarkChange
from exams.sitting.errors import KeptLate
from exams.sitting.new_attempts import start_attempt
from exams.sitting.photos import add_photo, remove_photo
from tests.classroom import answer, wait  # noqa: F401
from tests.exams.hand_marks.essays import PUDDLE, totals
from tests.exams.sitting.test_whole_paper import photo_bytes


def test_a_photo_or_a_late_answer_ends_the_mark(publish, student, teacher, wait):  # noqa: F811
    assignment = publish(PUDDLE)
    attempt = start_attempt(assignment, student)
    answer(attempt, "q1", "The sun.")
    close_assignment(assignment)

    def mark():
        override_mark(attempt.answers.get(), Decimal(2), None, by=teacher)
        assert totals([attempt]) == [2]

    mark()
    photo = add_photo(student, attempt.pk, "q1", SimpleUploadedFile("page.jpg", photo_bytes()))
    assert totals([attempt]) == [None]
    mark()
    remove_photo(student, photo.pk)
    assert totals([attempt]) == [None]
    assert [(one.old_mark, one.new_status) for one in MarkChange.objects.all()] == [(2, "review")] * 2

    mark()
    wait(minutes=2)
    with pytest.raises(KeptLate):
        answer(attempt, "q1", "The sun evaporates it.", revision=2)
    assert totals([attempt]) == [2]
    accept_late_answers(assignment, student, late_work(assignment)[student.pk].fingerprint, by=teacher)
    assert totals([attempt]) == [None]


def test_the_best_score_waits_for_every_attempt(publish, student, teacher, api_of, client_of):
    assignment = publish(PUDDLE, attempts_allowed=3, access_code="tiger")
    api, address = api_of(teacher), f"/api/v1/assignments/{assignment.pk}/"
    for text in ("The sun.", "The sun evaporates it."):
        attempt = start_attempt(assignment, student, access_code="tiger")
        answer(attempt, "q1", text)
        submit_attempt(attempt)
    assert 'name="access_code"' in client_of(student).get(attempt.get_absolute_url(), follow=True).text

    for number, points, score, is_incomplete in [
        (1, 1 / 3, Fraction(1, 3), True),
        (1, 3, 3, False),  # nothing can beat it
        (1, 1, 1, True),
        (2, 2, 2, False),
    ]:
        sent = {"points": points, "attempt": number}
        api.put(f"{address}marks/{student.user.username}/q1/", sent, format="json")
        assert counted_attempt(assignment, assignment.attempts.all()).score == score
        assert [
            bool(api.get(f"{address}results/").json()["incomplete"]),
            api_of(student).get("/api/v1/assignments/").json()["results"][0]["incomplete"],
            "Incomplete" in client_of(teacher).get(assignment.get_absolute_url()).text,
        ] == [is_incomplete] * 3


def test_of_attempts_with_different_totals_the_best_has_the_largest_share():
    pairs = enumerate([(5, 8), (4, 4)], 1)
    attempts = [Attempt(number=n, score=Fraction(score), out_of=Fraction(most)) for n, (score, most) in pairs]
    assert counted_attempt(Assignment(), attempts).score == 4
