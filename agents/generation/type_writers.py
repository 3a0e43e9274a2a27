"""A question type's share of generation, whichever model writes.

The `writer.py` in each folder of `agents.question_types` lists its `WRITERS`. Pages load them, so they don't
import Strands. A folder's `prompts/fields.txt` tells a capable model the fields of the reply.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cache
from itertools import repeat
from pathlib import Path
from typing import Any, Generic

from agents.generation.replies import Reply
from exams.question_types import QuestionType, parts
from exams.questions import Body, Question, found_in

PACKAGE = "agents.question_types"
FOLDERS = Path(__file__).parents[1] / "question_types"


class TypeWriter(ABC, Generic[Body]):
    question_type: QuestionType[Body]
    spellings: Sequence[str]  # its other names in a request, in lower case and without spaces
    tool_name: str  # under which its drafts are recorded
    reply: type[Reply]  # asked of a capable model
    example: Question[Body]  # for a new process to load its checks with
    # Words for the prompts.
    called: str  # completes "Write … question."
    legend: str  # how to read `lines`
    demands: Mapping[str, str]  # for each difficulty
    needs_approval = False  # whether it has no key for a solver to confirm

    @property
    def prompts(self) -> Path:
        return FOLDERS / self.question_type.folder / "prompts"

    @abstractmethod
    def lines(self, body: Body) -> list[str]:
        """For a prompt: with the key, and without letters, which a model would quote."""

    def answers(self, body: Body) -> list[str]:
        """What another question must not ask for again."""
        return list(found_in(body, str))

    def shown(self, body: Body) -> list[str]:
        """What students read besides the stem."""
        return list(found_in(body, str))

    def faults(self, question: Question[Body]) -> Iterator[str]:
        """What a teacher may write, but a model may not."""
        return iter(())

    def worth(self, question: Question[Body], points: Decimal) -> Question[Body]:
        """With a body that suits those points, if it holds any."""
        return question

    def key_orders(self, seed: str) -> Iterator[list[int]]:
        """Where the key is to stand in each of an exam's questions, if it has a position."""
        return repeat([])

    def key_order_of(self, question: Question[Body]) -> list[int]:
        return []

    def with_key_order(self, question: Question[Body], order: Sequence[int]) -> Question[Body]:
        return question


@cache
def type_writers() -> dict[str, TypeWriter]:
    return {each.question_type.name: each for module in parts("writer", PACKAGE) for each in module.WRITERS}


def writable_choices() -> list[tuple[str, Any]]:
    """The types that a model can be asked for."""
    return [(name, each.question_type.label) for name, each in type_writers().items()]
