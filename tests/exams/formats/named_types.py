"""What the tests of types that are read by their name share."""

import io
from dataclasses import replace
from decimal import Decimal

import docx

from exams.formats import write_exam
from exams.questions import ExamContent
from tests.exams.formats.outlines import picture, read
from tests.exams.formats.test_round_trips import FULL, comparable, there_and_back

TWO_WAY = ["markdown", "csv", "xlsx", "docx"]
NEIGHBOUR = FULL.questions[1]
SOUND_MARKDOWN = "\n\n## Single choice\nSound?\n- (x) yes\n- ( ) no"


def with_every_part(question):
    return replace(
        question,
        stem=f"{question.stem}\n\n1. first\n2. second\n\n- a fact\n\nA. Lincoln said so.",
        passage="Facts.\n\n1. One",
        explanation="See:\n\nthis\n\n1. look\n2. see",
        topic="Facts",
        difficulty="hard",
        points=Decimal("2.5"),
        images=(picture("green", "绿"),),
    )


def assert_comes_back(question, name, language="en"):
    exam = ExamContent((question, NEIGHBOUR, question), language=language)
    written, reading = there_and_back(exam, name)
    assert list(map(comparable, reading.exam.questions)) == list(map(comparable, exam.questions))
    assert written.problems + reading.problems == ()


def word_lines(question, name="docx", language="en"):
    data = write_exam(ExamContent((question, question), language=language), name).data
    return [paragraph.text for paragraph in docx.Document(io.BytesIO(data)).paragraphs]


def bodies(text):
    reading = read(text.replace("⏎", "\n"))
    assert not [problem for problem in reading.problems if problem.is_loss]
    return [question.body for question in reading.exam.questions]


def only_loss(text):
    """Of a file that also holds one sound question."""
    reading = read(text.replace("⏎", "\n"))
    # The question beside one that is left out may be doubted too.
    [problem] = [one for one in reading.problems if one.effect.value != "doubtful"]
    assert problem.left_out
    assert len(reading.exam.questions) == 1
    return str(problem)
