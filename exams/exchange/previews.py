"""What a teacher is shown of a file before it is imported."""

import json
from dataclasses import dataclass
from typing import Self

from django.utils.translation import gettext as _

from exams.formats import FORMATS, Effect, Format, Problem, Reading
from exams.formats.exam_json import question_from_json, question_to_json
from exams.outline import numbers, runs
from exams.questions import Question, Section
from exams.shown_copies import shown_copies
from textio.errors import BadInput

PREVIEWED = 100


@dataclass(frozen=True)
class Preview:
    title: str
    format: Format
    count: int
    problems: tuple[Problem, ...]
    questions: tuple[Question, ...]
    numbers: tuple[str, ...]
    instructions: str
    sections: tuple[Section, ...]

    @classmethod
    def of(cls, reading: Reading) -> Self:
        exam = reading.exam
        labels = tuple(map(str, numbers(exam.questions, exam.sections)[:PREVIEWED]))
        about = exam.title, reading.format, len(exam.questions), reading.problems
        return cls(*about, exam.questions[:PREVIEWED], labels, exam.instructions, exam.sections)

    @property
    def outline(self) -> list[tuple[Section | None, list[tuple[str, Question, Question]]]]:
        """Each question with its number, and the copy to show."""
        copies = shown_copies(self.questions)
        return [
            (run.section, [(self.numbers[at], self.questions[at], copies[at]) for at in run.places])
            for run in runs(self.questions, self.sections)
        ]

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        title, format, count, problems, questions, *outline = json.loads(data)
        if not outline:
            raise BadInput(_("This preview was imported already, or is too old. Choose the file again."))
        labels, instructions, sections = outline
        return cls(
            title,
            FORMATS[format],
            count,
            tuple(Problem(place, cause, Effect(effect)) for place, cause, effect in problems),
            tuple(map(question_from_json, questions)),
            tuple(labels),
            instructions,
            tuple(Section(**each) for each in sections),
        )

    def to_bytes(self) -> bytes:
        problems = [(one.place, one.cause, one.effect) for one in self.problems]
        questions = [question_to_json(one) for one in self.questions]
        outline = [self.numbers, self.instructions, [vars(section) for section in self.sections]]
        return json.dumps([self.title, self.format.name, self.count, problems, questions, *outline]).encode()
