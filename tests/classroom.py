"""A published exam, a student who answers it, and a clock that tests can move."""

from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from exams.assignments.hand_in import submit_attempt
from exams.assignments.publication import publish_exam
from exams.authoring.edits import create_exam
from exams.question_types import AS_WRITTEN, type_of
from exams.question_types.blank import Blanks
from exams.question_types.choice import Choice
from exams.questions import Blank, ExamContent, Option, Question
from exams.sitting.new_attempts import start_attempt
from exams.sitting.saves import save_answer


def single(stem, *texts, key, **fields):
    return Question("single", stem, Choice(tuple(Option(text, text == key) for text in texts)), **fields)


def multiple(stem, *texts, keys, **fields):
    return Question("multiple", stem, Choice(tuple(Option(text, text in keys) for text in texts)), **fields)


def blank(stem, *answers, **fields):
    return Question("blank", stem, Blanks(tuple(Blank((answer,)) for answer in answers)), **fields)


QUESTIONS = (
    single(
        "Which animal is an amphibian?",
        "Lizard",
        "Frog",
        "Trout",
        key="Frog",
        explanation="It breeds in ponds.",
    ),
    multiple("Which are quadrilaterals?", "Kite", "Rhombus", "Cone", keys=["Kite", "Rhombus"]),
    blank("The capital of Australia is ______.", "Canberra"),
)
RIGHT = {"q1": ["Frog"], "q2": ["Kite", "Rhombus"], "q3": ["Canberra"]}


def value_of(attempt, question_id, texts):
    """Options named by their text, as ids; typed texts as they are."""
    question = attempt.assignment.items.get(label=question_id).as_question()
    ids = {
        option.text: option.id for option in type_of(question).public(question, AS_WRITTEN).get("options", ())
    }
    return [text and ids[text] for text in texts] if ids else list(texts)


def answer(attempt, question_id, *texts, revision=1):
    return save_answer(
        attempt.student, attempt.pk, question_id, value_of(attempt, question_id, texts), revision
    )


def sit(assignment, student, **answers):
    """Starts, answers and hands in."""
    attempt = start_attempt(assignment, student)
    for question_id, texts in answers.items():
        answer(attempt, question_id, *texts)
    return submit_attempt(attempt)


def fresh(row):
    return type(row).objects.get(pk=row.pk)


@pytest.fixture
def exam(in_school, teacher):
    return create_exam(ExamContent(QUESTIONS, "Mixed bag", "en"), by=teacher)


@pytest.fixture
def publish(exam, school_class, teacher):
    """publish(minutes=20) gives the class the usual questions; publish(question, ...) gives it those."""

    def to_class(*questions, **settings):
        chosen = create_exam(ExamContent(questions, "Quiz"), by=teacher) if questions else exam
        return publish_exam(chosen, school_class, by=teacher, **settings)

    return to_class


@pytest.fixture
def enrol(in_school, school_class, add_member):
    def add(username, **fields):
        student = add_member(username, **fields)
        school_class.students.add(student)
        return student

    return add


@pytest.fixture
def wait(monkeypatch):
    """wait(minutes=21) moves the server's clock on. It keeps running."""
    skipped = [timedelta(0)]

    class Later(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.now(tz) + skipped[0]

    def skip(**duration):
        skipped[0] += timedelta(**duration)

    monkeypatch.setattr(timezone, "datetime", Later)
    return skip
