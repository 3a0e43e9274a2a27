from dataclasses import replace

from agents.assistant.undo import undo_change
from agents.generation.actions import rewrite_question
from agents.generation.type_writers import writable_choices
from evals.scripted import ToolUse
from exams.authoring.edits import create_exam, exam_content
from exams.question_types.written import Scheme
from exams.questions import ExamContent, Question, Section
from tests.classroom import single

FIELD = "A field is 30 m by 40 m."
PAPER = (
    single("What shape is it?", "A rectangle", "A circle", key="A rectangle", passage=FIELD, part="(1)"),
    Question("written", "Explain why its diagonal is 50 m.", Scheme(), passage=FIELD, part="(2)"),
    Question("written", "Describe a field that you know.", Scheme()),
)


def test_the_assistant_keeps_a_papers_numbers_sections_and_parts(assistant, teacher):
    questions = tuple(replace(question, section="b") for question in PAPER)
    sections = (Section("b", "Problems"),)
    exam = create_exam(ExamContent(questions, "Fields", "en", "math", 7, sections=sections), by=teacher)

    def places():
        return [(one.id, one.section, one.part, one.passage) for one in exam_content(exam).questions]

    before = places()
    assistant.ask("Remove 1", ToolUse("remove_question", {"number": 1}), exam=exam)
    assert "1 (1), 1 (2), 2" in assistant.results[0] and places() == before
    for number, left in ((2, ["q1", "q2"]), ("1（2）", ["q1", "q3"])):
        turn = assistant.ask("Remove it", ToolUse("remove_question", {"number": number}), exam=exam)
        assert [place[0] for place in places()] == left
        undo_change(turn.changes.get())
        assert places() == before

    assistant.ask("Replace it", ToolUse("rewrite_question", {"number": "1 (1)"}), exam=exam)
    assert exam_content(exam).questions[0].stem != PAPER[0].stem
    assert places() == before
    assert rewrite_question(exam.items.last()).request.types == ("written",)
    assert "written" in dict(writable_choices())


def test_the_assistant_asks_for_a_paper_and_changes_it_from_skills(assistant):
    asked = {
        "subject": "math",
        "grade": 7,
        "count": 1,
        "topics": "solving linear equations",
        "plan": "blank:2x4",
    }
    exam = assistant.ask("A quiz", ToolUse("start_exam", asked)).changes.get().exam
    before = exam_content(exam)
    assert [(one.difficulty, one.points) for one in before.questions] == [("medium", 4)] * 2

    for use, levels in (
        (ToolUse("rewrite_question", {"number": 1, "difficulty": "hard"}), ["hard", "medium"]),
        (ToolUse("add_question_like", {"number": 1}), ["medium"] * 3),
    ):
        change = assistant.ask("Change it", use, exam=exam).changes.get()
        assert [one.difficulty for one in exam_content(exam).questions] == levels
        undo_change(change)
        assert exam_content(exam) == before

    resit = assistant.ask("A resit", ToolUse("make_parallel_paper", {}), exam=exam).changes.get().exam
    assert resit != exam and [one.skill for one in exam_content(resit).questions] == ["linear-equations"] * 2
