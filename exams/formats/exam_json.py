"""Exam JSON: the format that holds everything, and the form in which the database keeps a question."""

import base64
import binascii
import re
from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext as _

from exams.formats import limits
from exams.formats.json_fields import Fields
from exams.questions import (
    Blank,
    Check,
    Difficulty,
    Evidence,
    EvidenceKind,
    ExamContent,
    Image,
    Language,
    Option,
    Question,
    QuestionType,
    Verdict,
)
from textio.errors import BadInput
from textio.images import read_image

FORMAT_TAG = "examgen/1"


def exam_to_json(exam: ExamContent) -> dict[str, Any]:
    heading = _given(
        title=exam.title, language=str(exam.language), subject=str(exam.subject), grade=exam.grade
    )
    questions = [question_to_json(question) for question in with_ids(exam.questions)]
    return {"format": FORMAT_TAG, **heading, "questions": questions}


def question_to_json(question: Question, *, stored: bool = False) -> dict[str, Any]:
    """With `stored`, the database's form: option ids, images by digest, and neither id nor check."""
    data = {} if stored else _given(id=question.id)
    data |= {"type": str(question.type), **_given(passage=question.passage), "stem": question.stem}
    data |= _given(images=_images_to_json(question.images, stored))
    if question.has_options:
        data["options"] = [_option_to_json(option, stored) for option in question.options]
    else:
        data["blanks"] = [_blank_to_json(blank) for blank in question.blanks]
    data |= _given(
        explanation=question.explanation, topic=question.topic, difficulty=str(question.difficulty)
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


def exam_from_json(data: Any) -> ExamContent:
    fields = Fields.of(data, _("The exam"))
    if fields.data.get("format") != FORMAT_TAG:
        raise fields.refusal("format", _("must be “{value}”").format(value=FORMAT_TAG))
    listed = fields.items("questions", limits.MAX_QUESTIONS, required=True)
    questions = [
        _read_question(Fields.of(item, _("Question {number}").format(number=number)), stored=False)
        for number, item in enumerate(listed, 1)
    ]
    _refuse_repeated_ids(questions)
    grade = fields.number("grade", Decimal(12))
    if grade is not None and (grade < 1 or grade != int(grade)):
        raise fields.refusal("grade", _("must be a whole number from 1 to 12"))
    language = re.split("[-_]", fields.text("language", limits.MAX_NAME).strip().lower())[0]
    if language and language not in Language.values:
        raise fields.refusal("language", _one_of(Language.values))
    return ExamContent(
        with_ids(questions),
        title=fields.text("title", limits.MAX_NAME),
        language=language,
        subject=fields.text("subject", limits.MAX_SUBJECT),
        grade=None if grade is None else int(grade),
    )


def question_from_json(data: Any, *, stored: bool = False) -> Question:
    return _read_question(Fields.of(data, _("The question")), stored)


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


def _option_to_json(option: Option, stored: bool) -> dict[str, Any]:
    extras = _given(
        id=stored and option.id, fixed=option.fixed, images=_images_to_json(option.images, stored)
    )
    return {"text": option.text, "correct": option.correct, **extras}


def _blank_to_json(blank: Blank) -> dict[str, Any]:
    data = {"answers": list(blank.answers), **_given(unit=blank.unit)}
    if blank.tolerance is not None:
        data["tolerance"] = _number_to_json(blank.tolerance)
    return data | _given(case_sensitive=blank.case_sensitive, exact=blank.exact)


def _images_to_json(images: tuple[Image, ...], stored: bool) -> list[dict[str, str]]:
    return [
        {"media_type": image.media_type, "alt": image.alt}
        | ({"digest": image.digest} if stored else {"data": base64.b64encode(image.data).decode()})
        for image in images
    ]


def _one_of(values: Iterable[str]) -> str:
    return _("must be one of {values}").format(values=", ".join(values))


def _refuse_repeated_ids(questions: list[Question]) -> None:
    first_use: dict[str, int] = {}
    for number, question in enumerate(questions, 1):
        if question.id and first_use.setdefault(question.id, number) != number:
            message = _("Questions {first} and {second} have the same id, “{id}”.")
            raise BadInput(message.format(first=first_use[question.id], second=number, id=question.id))


def _read_question(fields: Fields, stored: bool) -> Question:
    kind = fields.text("type", limits.MAX_NAME, required=True).strip().lower()
    if kind not in QuestionType.values:
        raise fields.refusal("type", _one_of(QuestionType.values))
    difficulty = fields.text("difficulty", limits.MAX_NAME).strip().lower()
    if difficulty and difficulty not in Difficulty.values:
        raise fields.refusal("difficulty", _one_of(Difficulty.values))
    has_blanks = kind == QuestionType.BLANK
    if fields.data.get(foreign := "options" if has_blanks else "blanks"):
        raise fields.refusal(foreign, _("doesn't belong in a question of this type"))
    options = fields.objects("options", limits.MAX_OPTIONS, required=not has_blanks)
    blanks = fields.objects("blanks", limits.MAX_BLANKS, required=has_blanks)
    points = fields.number("points", limits.MAX_POINTS)
    return Question(
        QuestionType(kind),
        fields.text("stem", limits.MAX_TEXT, required=True),
        options=tuple(_read_option(option, stored) for option in options),
        blanks=tuple(_read_blank(blank) for blank in blanks),
        id=fields.text("id", limits.MAX_ID),
        passage=fields.text("passage", limits.MAX_PASSAGE),
        explanation=fields.text("explanation", limits.MAX_TEXT),
        topic=fields.text("topic", limits.MAX_NAME),
        difficulty=difficulty,
        points=Decimal(1) if points is None else points,
        images=_read_images(fields, stored),
    )


def _read_option(fields: Fields, stored: bool) -> Option:
    return Option(
        fields.text("text", limits.MAX_TEXT, required=True),
        fields.flag("correct"),
        _read_images(fields, stored),
        fields.flag("fixed"),
        fields.text("id", limits.MAX_ID) if stored else "",
    )


def _read_blank(fields: Fields) -> Blank:
    answers = fields.items("answers", limits.MAX_ANSWERS, required=True)
    return Blank(
        tuple(fields.as_text("answers", answer, limits.MAX_ANSWER) for answer in answers),
        fields.text("unit", limits.MAX_NAME),
        fields.number("tolerance", Decimal("1e100")),
        fields.flag("case_sensitive"),
        fields.flag("exact"),
    )


def _read_images(owner: Fields, stored: bool) -> tuple[Image, ...]:
    return tuple(_read_image(fields, stored) for fields in owner.objects("images", limits.MAX_IMAGES))


def _read_image(fields: Fields, stored: bool) -> Image:
    alt = fields.text("alt", limits.MAX_TEXT)
    if stored:
        return Image(
            fields.text("digest", limits.MAX_ID, True), fields.text("media_type", limits.MAX_ID), alt
        )
    try:
        data = base64.b64decode(
            "".join(fields.text("data", limits.MAX_FILE_BYTES, True).split()), validate=True
        )
    except (binascii.Error, ValueError):
        raise fields.refusal("data", _("must be base64")) from None
    return Image.of(*read_image(data, fields.place), alt)
