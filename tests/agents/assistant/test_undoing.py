from dataclasses import replace
from decimal import Decimal
from itertools import permutations

import pytest
from django.urls import reverse

from agents.assistant.conversations import ask_assistant
from agents.assistant.tasks import answer_teacher
from agents.assistant.undo import undo_change
from agents.generation.actions import start_generation
from agents.generation.request import read_request
from agents.models import Change
from evals.scripted import ToolUse
from exams.authoring.approvals import approve_question
from exams.authoring.bank import search_bank
from exams.authoring.edits import (
    describe_exam,
    duplicate_exam,
    edit_question,
    exam_content,
    items_of,
    move_question,
    remove_question,
    set_points,
)
from exams.models import Exam
from textio.errors import BadInput

NEW = ToolUse("start_exam", {"subject": "history", "grade": 7, "count": 2, "topics": "trade"})
REWRITE = ToolUse("rewrite_question", {"number": 2, "instruction": "ask about trade"})
ADD = ToolUse("add_questions", {"count": 2})
REMOVE = ToolUse("remove_question", {"number": 2})


def edit(item):
    edit_question(item, replace(item.as_question(), stem="The teacher's own words: ______?"))


@pytest.mark.parametrize("uses", [[REWRITE], [ADD], [REMOVE], [REWRITE, REMOVE], [REMOVE, ADD, REWRITE]])
def test_undoing_in_reverse_gives_the_exam_back_exactly(assistant, exam, uses):
    before, conversation = exam_content(exam), None
    for use in uses:
        latest = exam_content(exam)
        conversation = assistant.ask("change it", use, exam=exam, conversation=conversation).conversation
        assert exam_content(exam) != latest
    for change in Change.objects.order_by("-created_at"):
        undo_change(change)
        undo_change(change)
    assert exam_content(exam) == before


def test_undoing_a_new_exam_deletes_it(assistant):
    change = assistant.ask("an exam", NEW).changes.get()
    undo_change(change)
    assert (Exam.objects.count(), change.can_undo) == (0, False)


@pytest.mark.parametrize("use", [NEW, REWRITE, ADD])
def test_undoing_stops_work_that_hasnt_finished(assistant, exam, teacher, use):
    before = exam_content(exam)
    assistant.will(use)
    turn = ask_assistant("change it", teacher=teacher, exam=exam)
    answer_teacher.run(str(turn.workflow_id))
    undo_change(turn.changes.get())
    assistant.run_waiting()
    assert [exam_content(each) for each in Exam.objects.all()] == [before]


@pytest.mark.parametrize(("use", "edited"), [(NEW, 0), (REWRITE, 1), (ADD, -1)])
def test_a_teachers_later_edit_is_never_undone_with_it(assistant, exam, use, edited):
    change = assistant.ask("change it", use, exam=exam).changes.get()
    edit(items_of(change.exam)[edited])
    before = exam_content(change.exam)
    with pytest.raises(BadInput, match="changed since"):
        undo_change(change)
    assert (exam_content(change.exam), Change.objects.get().can_undo) == (before, True)


def test_a_rewrite_of_a_question_since_removed_says_so(assistant, exam):
    change = assistant.ask("change it", REWRITE, exam=exam).changes.get()
    remove_question(items_of(exam)[1])
    with pytest.raises(BadInput, match="removed"):
        undo_change(change)


LATER_WORK = {
    "retitled": lambda exam: describe_exam(exam, title="Mine", subject="history", grade=7, language="en"),
    "reordered": lambda exam: move_question(items_of(exam)[-1], 1),
    "reweighted": lambda exam: set_points(items_of(exam)[-1], Decimal(9)),
    "shortened": lambda exam: remove_question(items_of(exam)[0]),
    "being added to": lambda exam: start_generation(
        read_request(subject="math", grade=7, count=1), exam=exam
    ),
}


@pytest.mark.parametrize(
    ("use", "work"),
    [*((NEW, work) for work in LATER_WORK), (ADD, "reweighted"), (REMOVE, "reordered")],
)
def test_undo_is_refused_once_things_are_not_as_it_left_them(assistant, exam, client_of, teacher, use, work):
    change = assistant.ask("change it", use, exam=exam).changes.get()
    LATER_WORK[work](change.exam)
    before = exam_content(Exam.objects.get(pk=change.exam_id))
    assert "changed since" in client_of(teacher).post(reverse("assistant:undo", args=[change.pk])).text
    assert exam_content(Exam.objects.get(pk=change.exam_id)) == before


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_removals_undone_in_any_order_give_the_order_back(assistant, exam, order):
    before = exam_content(exam)
    removals = [ToolUse("remove_question", {"number": number}) for number in (2, 4, 3)]
    changes = list(assistant.ask("remove 2, 4 and 3", *removals, exam=exam).changes.all())
    for at in order:
        undo_change(changes[at])
    assert exam_content(exam) == before


def test_undoing_a_rewrite_leaves_a_colleagues_newer_version_in_the_bank(assistant, exam):
    change = assistant.ask("change it", REWRITE, exam=exam).changes.get()
    theirs = items_of(duplicate_exam(exam))[1]
    edit_question(theirs, replace(theirs.as_question(), explanation="A colleague's words."))
    undo_change(change)
    assert items_of(exam)[1].version == change.before
    assert {theirs.version, change.before} <= set(search_bank(seen_by=assistant.teacher))


@pytest.mark.parametrize("use", [REWRITE, REMOVE])
def test_a_question_comes_back_with_the_approval_that_it_had_in_this_exam(assistant, exam, teacher, use):
    copy = duplicate_exam(exam)
    approve_question(items_of(copy)[1], teacher, "Tried it.")
    undo_change(assistant.ask("change it", use, exam=copy).changes.get())
    assert items_of(copy)[1].version_here.approval_note == "Tried it."
