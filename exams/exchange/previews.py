"""What a teacher is shown of a file before it is imported."""

import json
from dataclasses import dataclass
from typing import Self

from exams.formats import FORMATS, Effect, Format, Problem, Reading
from exams.formats.exam_json import question_from_json, question_to_json
from exams.questions import Question

PREVIEWED = 100


@dataclass(frozen=True)
class Preview:
    title: str
    format: Format
    count: int
    problems: tuple[Problem, ...]
    questions: tuple[Question, ...]

    @classmethod
    def of(cls, reading: Reading) -> Self:
        exam = reading.exam
        return cls(
            exam.title, reading.format, len(exam.questions), reading.problems, exam.questions[:PREVIEWED]
        )

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        title, format, count, problems, questions = json.loads(data)
        problems = tuple(Problem(place, cause, Effect(effect)) for place, cause, effect in problems)
        return cls(title, FORMATS[format], count, problems, tuple(map(question_from_json, questions)))

    def to_bytes(self) -> bytes:
        problems = [(one.place, one.cause, one.effect) for one in self.problems]
        questions = [question_to_json(one) for one in self.questions]
        return json.dumps([self.title, self.format.name, self.count, problems, questions]).encode()
