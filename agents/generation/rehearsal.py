"""A process's first questions would all compile the same patterns at once, each for itself."""

import threading
from functools import cache

from agents.generation.duplicates import Gist
from exams.checks import findings
from exams.questions import GAP, Blank, Option, Question, QuestionType

_OPTIONS = (Option("Iron", correct=True), Option("Wood"), Option("Glass"), Option("Salt"))
_SAMPLES = (
    Question(QuestionType.SINGLE, "What does a magnet attract?", _OPTIONS),
    Question(QuestionType.MULTIPLE, "Which things does a magnet attract?", _OPTIONS),
    Question(QuestionType.BLANK, f"A magnet attracts {GAP}.", blanks=(Blank(("iron",)),)),
)


@cache
def rehearse_checks() -> None:
    """Once, in the background, while the planner's reply is awaited."""
    threading.Thread(target=_check_samples, name="rehearsal", daemon=True).start()


def _check_samples() -> None:
    for question in _SAMPLES:
        findings(question, grade=5)
        Gist.of(question)
