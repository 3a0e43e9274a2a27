import pytest

from agents.assistant.conversations import ask_assistant
from evals.scripted import in_turn
from evals.scripted.exam_writer import ExamWriter
from exams.authoring.edits import create_exam
from exams.question_types.choice import Choice
from exams.questions import ExamContent, Option, Question


class Assistant:
    """Scripts the assistant's replies. The requests of the work that it starts go to a scripted writer."""

    def __init__(self, teacher, run_waiting):
        self.teacher, self.run_waiting = teacher, run_waiting
        self.writer, self.script, self.requests = ExamWriter(), in_turn("Hello."), []

    def __call__(self, request):
        if "You help a school teacher" not in request.system:
            return self.writer(request)
        self.requests.append(request)
        return self.script(request)

    def will(self, *answers):
        self.script = in_turn(*answers, "Done.")

    def ask(self, text, *answers, **about):
        if answers:
            self.will(*answers)
        turn = ask_assistant(text, teacher=self.teacher, **about)
        self.run_waiting()
        turn.refresh_from_db()
        return turn

    @property
    def results(self):
        return self.requests[-1].tool_results


@pytest.fixture
def assistant(transactional_db, in_school, teacher, run_waiting, scripted_model):
    playing = Assistant(teacher, run_waiting)
    playing.server = scripted_model(playing)
    return playing


@pytest.fixture
def exam(transactional_db, in_school, teacher):
    options = (Option("Yes", correct=True), Option("No"))
    questions = tuple(
        Question(
            "single", f"Does {thing} float?", Choice(options), id=thing, difficulty="easy", points=points
        )
        for points, thing in enumerate(("cork", "ice", "oil", "pine"), 1)
    )
    return create_exam(ExamContent(questions, "Floating", "en", "science", 4), by=teacher)
