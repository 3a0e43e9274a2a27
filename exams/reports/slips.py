"""A slip for each student. It holds nothing that comes from a classmate's marks, not even a mean."""

from collections.abc import Iterator
from dataclasses import dataclass

from exams.models import Answer
from exams.outline import Number, numbers
from exams.questions import Question
from exams.results.gradebook import Gradebook, Result
from exams.results.subtotals import Part, Subtotal, section_parts, subtotals, topic_parts


@dataclass(frozen=True)
class Slip:
    result: Result
    sections: list[tuple[str, Subtotal]]
    topics: list[tuple[str, Subtotal]]
    answers: list[tuple[Number, Question, Answer]]  # numbered as this student saw them


def slips_of(book: Gradebook) -> Iterator[Slip]:
    sections = section_parts(book)
    topics = topic_parts(book) if any(question.topic for question in book.questions) else []
    for result in book.handed_in:
        own = [(question, one) for question, one in zip(book.questions, result.answers, strict=True) if one]
        own.sort(key=lambda pair: pair[1].position)
        seen = numbers([question for question, _answer in own])
        answers = [(number, *pair) for number, pair in zip(seen, own, strict=True)]
        yield Slip(result, _earned(book, result, sections), _earned(book, result, topics), answers)


def _earned(book: Gradebook, result: Result, parts: list[Part]) -> list[tuple[str, Subtotal]]:
    return [(name, one) for name, places in parts for one in subtotals(book, places, [result]) if one]
