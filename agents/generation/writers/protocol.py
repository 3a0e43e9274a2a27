"""What generation asks of a model. A capable model and the embedded one each do it their own way."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from agents.generation.brief import Brief, Draft
from agents.generation.planning.objectives import Row
from agents.generation.request import ExamRequest
from agents.providers import ModelHandle
from exams.questions import Question

APPROVE, REQUEST_MODIFICATION = "approve", "request_modification"
TOP_SCORE, PASS_SCORE = 10, 6


@dataclass(frozen=True)
class Review:
    score: int | None
    decision: str
    feedback: tuple[str, ...] = ()


class Writer(ABC):
    questions_at_once: int
    source_size: int  # how much of a source it is given to check a question by, in sources.chunks.weight
    # For each question: the rounds that an exam may spend on questions that could be kept as they are.
    second_chances: float
    plans_apart: bool  # whether its objectives keep first drafts from repeating each other

    def __init__(self, model: ModelHandle, quoted: Sequence[str] = ()) -> None:
        """`quoted` is what earlier questions quote from their sources."""
        self.model = model

    @abstractmethod
    def plan(self, request: ExamRequest, rows: Sequence[Row], avoid: Sequence[str]) -> list[Row]: ...

    def completed(self, brief: Brief, answers: tuple[str, ...]) -> Brief:
        """With whatever else it needs to be told. `answers` are those of the exam's other questions."""
        return brief

    @abstractmethod
    def write(self, brief: Brief) -> Draft: ...

    def can_mend(self, brief: Brief) -> bool:
        """Whether it can keep `brief.to_repair`, but for what was faulted."""
        return False

    def to_check(self, question: Question, source: str) -> Question:
        """The question as this model is given it to solve or review."""
        return question

    @abstractmethod
    def review(self, question: Question, brief: Brief, source: str) -> Review:
        """Of a draft whose key it can see."""
