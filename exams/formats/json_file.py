"""Exam JSON as a file."""

import json
import re

from django.utils.translation import gettext as _

from exams.formats.exam_json import exam_from_json, exam_to_json, question_fields
from exams.formats.problems import Problems, at_question, excerpt
from exams.formats.shape import ExamFile
from exams.questions import ExamContent
from textio.errors import BadInput
from textio.validation import WrittenNumber

# GIFT may open with a brace too, and a typed question with a bracket.
OPENING = re.compile(r"""\A\s*+(?:\[\s*+)?\{\s*+(?:["'“]|\w+\s*:|\}\s*$)""")
TAGGED = re.compile(r'^[^\S\n]*+\{?[^\S\n]*+"format": ?"examgen/', re.MULTILINE)


def recognises(file: ExamFile) -> bool:
    return bool(OPENING.match(file.text) or TAGGED.search(file.text, 0, 500)) or (
        file.extension == "json" and file.text.lstrip().startswith(("{", "["))
    )


def read(file: ExamFile, problems: Problems) -> ExamContent:
    try:
        data = json.loads(file.text, parse_float=WrittenNumber)
    except json.JSONDecodeError as error:
        message = _("{name}, line {line}, column {column}: this isn't valid JSON ({cause}).")
        raise BadInput(
            message.format(name=file.name, line=error.lineno, column=error.colno, cause=error.msg)
        ) from error
    except (RecursionError, ValueError) as error:
        raise BadInput(
            _("{name} is nested too deeply or holds an endless number.").format(name=file.name)
        ) from error
    exam = exam_from_json(data)
    for number, (fields, question) in enumerate(zip(data["questions"], exam.questions, strict=True), 1):
        if unknown := ", ".join(sorted(fields.keys() - question_fields(question))):
            cause = _("Exam JSON has no such field: {fields}.").format(fields=excerpt(unknown))
            problems.skipped(at_question(number, question), cause)
    return exam


def write(exam: ExamContent, problems: Problems) -> bytes:
    return (json.dumps(exam_to_json(exam), ensure_ascii=False, indent=2) + "\n").encode()
