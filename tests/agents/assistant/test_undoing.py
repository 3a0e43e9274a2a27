from dataclasses import replace

import pytest

from agents.assistant.conversations import ask_assistant
from agents.assistant.tasks import answer_teacher
from agents.assistant.undoing import undo_change
from agents.models import Change
from evals.scripted import ToolUse
from exams.authoring.editing import edit_question, exam_content, items_of, remove_question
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
