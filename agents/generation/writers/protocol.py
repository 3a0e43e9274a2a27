"""What generation asks of a model. A capable model and the embedded one each do it their own way."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel, Field

from agents.generation.brief import PROMPTS, Brief, Draft
from agents.generation.planning.objectives import Row
from agents.generation.replies import tidy_text
from agents.generation.request import ExamRequest
from agents.prompt_files import render_prompt
from agents.providers import ModelHandle
from agents.providers.requests import ask
from exams.questions import Question

APPROVE, REQUEST_MODIFICATION = "approve", "request_modification"
TOP_SCORE, PASS_SCORE = 10, 6


@dataclass(frozen=True)
class Review:
    score: int | None
    decision: str
    feedback: tuple[str, ...] = ()


class ReadingText(BaseModel):
    text: str = Field(min_length=80)


class Writer(ABC):
    passage_words: int  # the length of a reading text of its own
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

    def completed(self, brief: Brief) -> Brief:
        """With whatever else it needs to be told."""
        return brief

    def write_passage(self, brief: Brief) -> str:
        """For the reading questions on one topic to share."""
        prompt = render_prompt(PROMPTS / "passage.txt", brief=brief, words=self.passage_words)
        return tidy_text(ask(self.model, prompt, ReadingText, max_tokens=4 * self.passage_words).text)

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
