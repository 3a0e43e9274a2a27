"""What dashboards and evaluations ask about a key. Each type answers in its `quality` module.

That module has `what_is_right(body)` and `wrong_keys(question)`, which gives bodies. It may also have
`second_right_answer(question, reword)` and `key_position(question)`. A type with no key has no such module.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from exams.question_types import part_of
from exams.questions import Question


def what_is_right(question: Question) -> object:
    """Equal for two versions if the same answers count as right, however they are spaced."""
    return _ask(question, "what_is_right", question.body)


def wrong_keys(question: Question) -> list[Question]:
    """Copies of a sound question, each with a key that the checks ought to stop."""
    return [replace(question, body=body) for body in _ask(question, "wrong_keys", question) or ()]


def second_right_answer(question: Question, reword: Callable[[str], str]) -> tuple[str, Question] | None:
    """A rewording of the key, and a copy that offers it as a wrong answer."""
    planted = _ask(question, "second_right_answer", question, reword)
    return (planted[0], replace(question, body=planted[1])) if planted else None


def key_position(question: Question) -> tuple[int, int] | None:
    """Where its one key stands and among how many places, if the writer was free to choose."""
    return _ask(question, "key_position", question)


def _ask(question: Question, name: str, *arguments: Any) -> Any:
    function = getattr(part_of(question, "quality", "agents.question_types"), name, None)
    return function(*arguments) if function else None
