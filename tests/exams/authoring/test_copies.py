"""What is done in one exam leaves the others that hold the same question as they are."""

from dataclasses import replace

import pytest
from django.urls import reverse

from agents.generation.key_checks import check_exam
from exams.authoring import edits
from exams.authoring.approvals import approve_question
from exams.authoring.bank import TRUSTED, search_bank
from exams.authoring.overview import standings
from exams.authoring.readiness import publishing_obstacles
from exams.authoring.versions import record_check
from exams.questions import Check, Verdict
from tests.drafts import DOUBT, PLANET, RIVER, exam_of, generated

pytestmark = pytest.mark.usefixtures("in_school")


@pytest.fixture
def act(client_of, teacher):
    def post(name, exam, **data):
        item = exam.items.get()
        shown = {"version": item.version_id, "verdict": item.version.verdict}
        address = reverse(f"authoring:{name}", args=[exam.pk, item.pk])
        return client_of(teacher).post(address, shown | data, follow=True).text

    return post


def publishable(*exams):
    found = [not publishing_obstacles(exam) for exam in exams]
    assert [standing.is_publishable for standing in standings(exams)] == found
    return found


def test_withdrawing_in_a_copy_leaves_the_original_and_the_bank(act, teacher):
    original = generated(exam_of(), PLANET, DOUBT).exam
    act("approve", original, note="Looked it up.")
    copy = edits.duplicate_exam(original)
    assert publishable(original, copy) == [True, True]

    assert "Approve the key" in act("withdraw", copy)
    assert publishable(original, copy, edits.duplicate_exam(copy)) == [True, False, False]
    assert "Mine now." in act("approve", copy, note="Mine now.")
    assert search_bank(state=TRUSTED).get().approval_note == "Looked it up."


def test_withdrawing_in_the_original_reaches_the_bank_but_not_the_copy(act):
    original = generated(exam_of(), PLANET, DOUBT).exam
    act("approve", original)
    copy = edits.duplicate_exam(original)
    act("withdraw", original)
    assert publishable(original, copy) == [False, True]
    assert not search_bank(state=TRUSTED)


@pytest.mark.parametrize("approved", [0, 1])
def test_an_approval_is_for_one_exam_and_lapses_with_a_rejection(act, approved):
    item = generated(exam_of(), PLANET, DOUBT)
    exams = [item.exam, edits.duplicate_exam(item.exam)]
    act("approve", exams[approved])
    assert publishable(*exams) == [approved == 0, approved == 1]
    record_check(item.version, Check(Verdict.REJECTED))
    assert publishable(*exams) == [False, False]


def test_a_copys_approval_does_not_cover_its_next_edit(teacher):
    [item] = edits.items_of(edits.duplicate_exam(generated(exam_of(), PLANET, DOUBT).exam))
    approve_question(item, teacher)
    edits.edit_question(item, replace(PLANET, explanation="It orbits nearest."))
    assert publishable(item.exam) == [False]


def test_a_check_that_waits_in_a_copy_does_not_block_the_original():
    original = generated(exam_of(), PLANET, Check(Verdict.CHECKED)).exam
    check_exam(edits.duplicate_exam(original))
    assert publishable(original) == [True]


def test_rewording_a_copy_leaves_the_original_in_the_bank(act):
    copy = edits.duplicate_exam(exam_of(PLANET))
    edits.edit_question(copy.items.get(), RIVER)
    assert {str(version) for version in search_bank()} == {PLANET.stem, RIVER.stem}
    act("restore", copy, number=1)
    assert copy.items.get().as_question().stem == PLANET.stem


def test_going_back_a_version_does_not_hide_a_colleagues_newer_one(act):
    item = exam_of(PLANET).items.get()
    edits.edit_question(item, replace(PLANET, explanation="Mine."))
    theirs = edits.duplicate_exam(item.exam).items.get()
    edits.edit_question(theirs, replace(PLANET, explanation="Theirs."))
    act("restore", item.exam, number=1)
    assert search_bank().get() == theirs.version
