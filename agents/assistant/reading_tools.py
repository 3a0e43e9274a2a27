"""The assistant's tools that only look.

Each docstring is read by the model, word for word, so keep it short.
"""

import json
from typing import Any

from django.utils.translation import gettext as _

from agents.assistant.context import TurnContext
from exams.authoring import bank
from exams.formats.exam_json import question_to_json
from exams.models import QuestionVersion
from exams.sharing.access import exams_for
from exams.shown_copies import shown_copy
from textio.errors import BadInput

MAX_FOUND = 8
MAX_LISTED = 100
MAX_STEM = 140


def open_exam(context: TurnContext, title: str) -> str:
    """Open one of the school's exams by words of its title."""
    exams = listed = exams_for(context.teacher)
    for word in title.split()[:10]:
        exams = exams.filter(title__icontains=word)
    exact = exams.filter(title__iexact=title.strip())
    # The teacher's own come before a colleague's of the same name.
    choices = (
        exact.filter(owner=context.teacher),
        exact,
        exams.filter(owner=context.teacher),
        exams,
    )
    found = next(filter(None, (list(choice[:MAX_FOUND]) for choice in choices)), [])
    if len(found) != 1:
        titles = "; ".join(f"“{exam}”" for exam in found or listed[:MAX_FOUND])
        message = _(
            "No single exam has this title. The teacher can choose “Assistant” on the exam's own page. "
            "Exams: {titles}"
        )
        raise BadInput(message.format(titles=titles or "–"))
    context.open(found[0])
    return _json(outline(context))


def read_question(context: TurnContext, number: int | str) -> str:
    """Read a question with its key and its check."""
    written = _json(question_to_json(shown_copy(context.item(number).as_question())))
    return _json(json.loads(written, object_hook=_without_pictures))


def search_bank(context: TurnContext, words: str, grade: int | None = None) -> str:
    """Find existing questions in the school's question bank."""
    found = bank.search_bank(
        words, seen_by=context.teacher, grade=grade if grade and 1 <= grade <= 12 else None
    )
    listed = [{"id": version.pk.hex[:8], **_line(version)} for version in found[:MAX_FOUND]]
    return _json({"total": found.count(), "questions": listed})


def outline(context: TurnContext, *, with_questions: bool = True) -> dict[str, Any]:
    exam, items = context.exam, context.numbered_items()
    heading = {"title": str(exam), "subject": exam.subject, "grade": exam.grade, "count": len(items)}
    if not with_questions:
        return heading
    titles = {section.id: {"section": str(section)} for section in exam.sections}
    questions = [
        {"number": number, **titles.get(item.section, {}), **_line(item.version)}
        for number, item in items[:MAX_LISTED]
    ]
    return heading | {"questions": questions}


def _line(version: QuestionVersion) -> dict[str, str]:
    facts = {"type": version.type, "difficulty": version.difficulty, "verdict": version.verdict}
    stem = " ".join(shown_copy(version.as_question()).stem.split())[:MAX_STEM]
    return {"stem": stem, **{name: value for name, value in facts.items() if value}}


def _without_pictures(fields: dict[str, Any]) -> dict[str, Any]:
    """A picture is of no use to a model that reads text."""
    return {name: value for name, value in fields.items() if name not in ("images", "passage_images")}


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
