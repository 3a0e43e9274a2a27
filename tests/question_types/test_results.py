"""Regrades, paper and the results' pages, for every sample of every type."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from exams.assignments.hand_in import submit_attempt
from exams.formats.exam_json import question_from_json
from exams.question_types import AS_WRITTEN, mark_answer, mark_scheme, type_of
from exams.question_types.results import key_in_words, key_of, with_key, written
from exams.results.paper import VERSIONS, paper_version
from exams.results.regrades import Remedy, preview_query, same_wording
from exams.sitting.new_attempts import start_attempt
from exams.sitting.saves import save_answer
from tests.classroom import fresh
from textio.tables import write_csv

SAMPLES = [
    pytest.param(
        question_from_json(one["question"]),
        question_from_json(one["question"] | one["other_key"]),
        id=one["question"]["id"],
    )
    for path in sorted(Path(__file__).parent.glob("*/samples.json"))
    for one in json.loads(path.read_text())
    if mark_scheme(question_from_json(one["question"])) is None
]


def right_answer(question):
    return type_of(question).key(question, AS_WRITTEN)


def stored_like(question, item):
    """With the ids that publishing gave."""
    return replace(question, body=type_of(question).with_ids(question.body, item.as_question().body))


def sit(assignment, student, value):
    attempt = start_attempt(assignment, student)
    save_answer(student, attempt.pk, assignment.items.get().label, list(value), 1)
    return submit_attempt(attempt)


@pytest.mark.parametrize(("question", "other"), SAMPLES)
def test_a_new_key_changes_nothing_else(question, other):
    changed = with_key(question, key_of(other))
    assert with_key(question, key_of(question)) == question
    assert same_wording(changed, question)
    assert key_in_words(changed) == key_in_words(other) != key_in_words(question)
    assert mark_answer(changed, right_answer(other)).fraction == 1
    assert mark_answer(changed, right_answer(question)).fraction < 1


@pytest.mark.parametrize(("question", "other"), SAMPLES)
def test_every_remedy_through_the_page(publish, enrol, tab, teacher, api_of, question, other):
    assignment = publish(replace(question, points=1))
    item = assignment.items.get()
    published, other = item.as_question(), stored_like(other, item)
    attempts = [
        sit(assignment, enrol(f"s{n}"), right_answer(one)) for n, one in enumerate((published, other))
    ]
    for remedy, full_marks, in_exam in (
        (Remedy.NEW_KEY, [False, True], other),
        (Remedy.BOTH, [True, True], other),
        (Remedy.DROP, [False, False], other),
        (Remedy.EVERYONE, [True, True], other),
        (Remedy.RESTORE, [True, False], published),
    ):
        query = preview_query(remedy, other)
        tab(assignment, f"questions/{item.pk}/regrade/?{query}").press("Apply the regrade")
        assert [fresh(attempt).score == 1 for attempt in attempts] == full_marks, remedy
        assert key_of(assignment.exam.items.get().as_question()) == key_of(in_exam)
        if remedy == Remedy.BOTH:
            (reported,) = api_of(teacher).get(f"/api/v1/assignments/{assignment.pk}/results/").json()["items"]
            assert all(answer["right"] for answer in reported.get("common_answers", ()))
        for page in ("questions/", f"attempts/{attempts[0].pk}/", "paper/B/keys/"):
            assert tab(assignment, page).reply.status_code == 200


@pytest.mark.parametrize(("question", "other"), SAMPLES)
def test_each_papers_letters_are_marked_as_printed(publish, enrol, tab, question, other):
    assignment = publish(replace(question, points=1))
    for version in VERSIONS:
        (printed,) = paper_version(assignment, version)
        assert tab(assignment, f"paper/{version}/").reply.status_code == 200
        keyed = (printed.question, stored_like(other, printed.item))
        right, wrong = (written(one, right_answer(one), printed.variant) for one in keyed)
        typed, uploaded = enrol(f"typed{version}".lower()), enrol(f"uploaded{version}".lower())
        tab(assignment, f"paper/{version}/{typed.pk}/").press("Save and mark", {"q1": right})
        assert tab(assignment, f"paper/{version}/{typed.pk}/").value("q1") == right
        for cell in (right, wrong):
            file = SimpleUploadedFile("sheet.csv", write_csv([["id", "q1"], [uploaded.user.username, cell]]))
            tab(assignment, "paper/").press("Mark these papers", {"version": version, "file": file})
            assert (uploaded.attempts.get().score == 1) == (cell == right)
        assert typed.attempts.get().score == 1
