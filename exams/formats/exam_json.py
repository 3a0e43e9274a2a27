"""Exam JSON: the format that holds everything, and the form in which the database keeps a question."""

import base64
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass, fields, is_dataclass, replace
from decimal import Decimal
from functools import partial
from typing import Annotated, Any

from django.utils.translation import gettext as _
from pydantic import AfterValidator, Field

from exams import limits
from exams.copies import require_drawable
from exams.figures import Figure, read_figure
from exams.marking.text import HAN
from exams.outline import outline_faults
from exams.question_types import all_types, points_fault
from exams.questions import (
    Check,
    Evidence,
    EvidenceKind,
    ExamContent,
    Image,
    Language,
    Name,
    Question,
    Section,
    Text,
    Verdict,
    one_of,
    up_to,
)
from exams.shown_copies import content_of
from exams.variables.as_json import variables_from_json, variables_to_json
from textio.errors import BadInput
from textio.validation import AS_TEXT, field_refusal, validated

FORMAT_TAG = "examgen/1"
MAX_TEMPLATES = 200  # of one file: each is drawn many times to be checked


def exam_to_json(exam: ExamContent) -> dict[str, Any]:
    heading = _given(
        title=exam.title, language=str(exam.language), subject=str(exam.subject), grade=exam.grade
    )
    questions = [question_to_json(question) for question in with_ids(exam.questions)]
    heading |= _given(
        instructions=exam.instructions,
        target_points=_to_json(exam.target_points, stored=False),
        sections=_to_json(exam.sections, stored=False),
    )
    return {"format": FORMAT_TAG, **heading, "questions": questions}


def question_to_json(question: Question, *, stored: bool = False) -> dict[str, Any]:
    """With `stored`, the database's form: option ids, images by digest, and no check or place."""
    data = {} if stored else _given(id=question.id, section=question.section, part=question.part)
    shared = _given(passage=question.passage, passage_images=_to_json(question.passage_images, stored))
    data |= {"type": str(question.type), **shared, "stem": question.stem}
    data |= _given(images=_to_json(question.images, stored)) | _to_json(question.body, stored)
    data |= _given(
        explanation=question.explanation, topic=question.topic, difficulty=str(question.difficulty)
    )
    data |= _given(
        variables=variables_to_json(question.variables, stored=stored),
        conditions=list(question.conditions),
        distinct=_to_json(question.distinct, stored),
        mistakes=_to_json(question.mistakes, stored),
        skill=question.skill,
    )
    if question.points != 1:
        data["points"] = _number_to_json(question.points)
    if question.check and not stored:
        data["check"] = check_to_json(question.check)
    return data


def check_to_json(check: Check) -> dict[str, Any]:
    return {
        "verdict": str(check.verdict),
        "reasons": [str(reason) for reason in check.reasons],
        "evidence": [
            {"kind": str(item.kind), "text": item.text, **_given(place=item.place)} for item in check.evidence
        ],
        **_given(advice=[str(advice) for advice in check.advice]),
    }


def check_from_json(data: dict[str, Any]) -> Check:
    """Reads a check that we stored. One in an uploaded file is never read."""
    return Check(
        Verdict(data["verdict"]),
        tuple(data.get("reasons", ())),
        tuple(
            Evidence(EvidenceKind(item["kind"]), item["text"], item.get("place", ""))
            for item in data.get("evidence", ())
        ),
        tuple(data.get("advice", ())),
    )


@dataclass(frozen=True)
class _Exam:
    questions: Annotated[list[Any], Field(max_length=limits.MAX_QUESTIONS)]
    title: Name = ""
    language: Annotated[
        Name, AfterValidator(lambda tag: re.split("[-_]", tag)[0]), one_of(Language.values)
    ] = ""
    subject: Annotated[str, Field(max_length=limits.MAX_SUBJECT), AS_TEXT] = ""
    grade: Annotated[Decimal | None, up_to(Decimal(12))] = None
    instructions: Text = ""
    sections: Annotated[tuple[Section, ...], Field(max_length=limits.MAX_SECTIONS)] = ()
    target_points: Annotated[Decimal | None, up_to(limits.MAX_TOTAL)] = None


def exam_from_json(data: Any) -> ExamContent:
    place = _("The exam")
    if isinstance(data, dict) and data.get("format") != FORMAT_TAG:
        raise field_refusal(place, "format", _("must be “{value}”").format(value=FORMAT_TAG))
    exam = validated(_Exam, data, place)
    if exam.grade is not None and exam.grade not in range(1, 13):
        raise field_refusal(place, "grade", _("must be a whole number from 1 to 12"))
    if sum(isinstance(item, dict) and bool(item.get("variables")) for item in exam.questions) > MAX_TEMPLATES:
        message = _("A file may hold at most {limit} questions with variables. Split it.")
        raise BadInput(message.format(limit=MAX_TEMPLATES))
    questions = [
        _read_question(item, _("Question {number}").format(number=number), stored=False)
        for number, item in enumerate(exam.questions, 1)
    ]
    _refuse_repeated_ids(questions)
    if fault := next(outline_faults(questions, exam.sections), ""):
        raise BadInput(fault)
    grade = None if exam.grade is None else int(exam.grade)
    return replace(ExamContent(**vars(exam)), questions=with_ids(questions), grade=grade)


def question_from_json(data: Any, *, stored: bool = False) -> Question:
    return _read_question(data, _("The question"), stored)


def stored_image(data: dict[str, Any]) -> Image:
    if "figure" in data:
        return Image.of_figure(Figure.of(data["figure"]), data.get("alt", ""))
    return Image(data["digest"], data["media_type"], data["alt"])


def question_fields(question: Question) -> set[str]:
    """The names that its JSON may have."""
    return {each.name for each in (*fields(question), *fields(question.body))} - {"body"}


def with_ids(questions: Iterable[Question]) -> tuple[Question, ...]:
    """Names each question without an id after its position, avoiding the ids that were given."""
    named = list(questions)
    taken = {question.id for question in named}
    for position, question in enumerate(named):
        if not question.id:
            name = f"q{position + 1}"
            while name in taken:
                name += "b"
            named[position] = replace(question, id=name)
    return tuple(named)


def _given(**values: Any) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value}


def _number_to_json(number: Decimal) -> int | float | str:
    if number == int(number):
        return int(number)
    return float(number) if Decimal(repr(float(number))) == number else str(number)


def _to_json(value: Any, stored: bool) -> Any:
    """Fields that have their default are left out, and in a file so are ids."""
    if isinstance(value, Image) and value.figure:
        return {"figure": json.loads(value.figure.text), **_given(alt=value.alt)}
    if isinstance(value, Image):
        content = {"digest": value.digest} if stored else {"data": base64.b64encode(value.data).decode()}
        return {"media_type": value.media_type, "alt": value.alt} | content
    if isinstance(value, tuple):
        return [_to_json(each, stored) for each in value]
    if not is_dataclass(value):
        return _number_to_json(value) if isinstance(value, Decimal) else value
    return {
        each.name: _to_json(getattr(value, each.name), stored)
        for each in fields(value)
        if (stored or each.compare)
        and (getattr(value, each.name) != each.default or "always_written" in each.metadata)
    }


def _refuse_repeated_ids(questions: list[Question]) -> None:
    first_use: dict[str, int] = {}
    for number, question in enumerate(questions, 1):
        if question.id and first_use.setdefault(question.id, number) != number:
            message = _("Questions {first} and {second} have the same id, “{id}”.")
            raise BadInput(message.format(first=first_use[question.id], second=number, id=question.id))


def _read_figure(question: dict[str, Any], figure: dict[str, Any]) -> Figure:
    """Parts that share a figure share its lead-in, so they agree on the language."""
    is_chinese = re.search(f"[{HAN}]", str(question.get("passage") or question.get("stem")))
    return read_figure(figure, "zh" if is_chinese else "en", is_template=bool(question.get("variables")))


def _read_question(data: Any, place: str, stored: bool) -> Question:
    shared = data | {"body": "", "check": None} if isinstance(data, dict) else data
    context = {"stored": stored, "read_figure": Figure.of if stored else partial(_read_figure, data)}
    question = validated(Question, shared, place, **context)
    if not (kind := all_types().get(question.type.strip().lower())):
        raise field_refusal(place, "type", _("must be one of {values}").format(values=", ".join(all_types())))
    own = {each.name for each in fields(kind.body_class)}
    for other in all_types().values():
        if data.get(name := fields(other.body_class)[0].name) and name not in own:
            raise field_refusal(place, name, _("doesn't belong in a question of this type"))
    body = validated(kind.body_class, {name: data.get(name) for name in own}, place, **context)
    question = replace(question, type=kind.name, body=body)
    question = replace(question, variables=variables_from_json(data.get("variables"), place))
    if data.get("points") in (None, "") and (fixed := kind.fixed_points(body)) is not None:
        question = replace(
            question, points=validated(Question, shared | {"points": fixed}, place, **context).points
        )
    if refusals := " ".join(kind.refusals(body)) or points_fault(question):
        raise BadInput(_("{place}: {problem}").format(place=place, problem=refusals))
    if not stored:
        try:
            require_drawable(content_of(question))
        except BadInput as error:
            raise BadInput(_("{place}: {problem}").format(place=place, problem=error)) from None
    return question
