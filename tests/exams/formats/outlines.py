"""A question as one short line, so that a test can state the right reading at a glance."""

import io

import PIL.Image

from exams.formats import read_exam
from exams.questions import Image


def outline(question):
    """`stem | a, *b` for a single choice, `stem || …` for a multiple choice, `stem = x/y; z` for blanks."""
    if question.type == "written":
        return f"{question.stem} ~ {question.body.model_answer}"
    if question.type == "blank":
        return f"{question.stem} = {'; '.join('/'.join(blank.answers) for blank in question.body.blanks)}"
    options = ", ".join("*" * option.correct + option.text for option in question.body.options)
    return f"{question.stem} {'||' if question.type == 'multiple' else '|'} {options}"


def read(text, name="upload"):
    return read_exam(text if isinstance(text, bytes) else text.encode(), name)


def outlines(reading):
    return [outline(question) for question in reading.exam.questions]


def losses(result):
    return [str(problem) for problem in result.problems if problem.is_loss]


def picture(colour="red", alt="", kind="PNG"):
    data = io.BytesIO()
    PIL.Image.new("RGB", (60, 40), colour).save(data, kind)
    return Image.of(data.getvalue(), f"image/{kind.lower()}", alt)
