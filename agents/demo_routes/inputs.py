"""What the demo's clients send, as a request of ours."""

import json
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from agents.generation.reference import Reference, read_reference_text
from agents.generation.request import MAX_NOTES, ExamRequest, read_request, read_text
from agents.generation.words import HAN
from exams.questions import Language
from exams.subjects import Subject
from textio.encodings import decode_text
from textio.errors import BadInput

DEFAULT_COUNT = 5
PASSED_ON = ("subject", "grade", "count", "types", "difficulty", "topics", "language")


def read_inputs(body: bytes) -> tuple[ExamRequest, Reference | None]:
    # Its form sends every field, filled or not.
    inputs = {name: value for name, value in _inputs_in(body).items() if not _is_empty(value)}
    asked = {"count": DEFAULT_COUNT} | {name: inputs[name] for name in PASSED_ON if name in inputs}
    # It also sends the same notes under both names.
    notes = (read_text(inputs.get(name), name, MAX_NOTES) for name in ("teacher_notes", "comments"))
    request = read_request(**asked, notes="\n".join(dict.fromkeys(filter(None, notes))))
    reference = read_reference_text(inputs.get("reference"))
    # The form has no field for the language, but sends the grade and the subject in its own.
    in_chinese = HAN.search(f"{inputs['grade']}{inputs['subject']}") and request.subject != Subject.ENGLISH
    if in_chinese and not (reference or request.language):
        request = replace(request, language=Language.CHINESE.value)
    return request, reference


def _inputs_in(body: bytes) -> dict[str, Any]:
    text = decode_text(body, _("The request"))
    try:
        sent = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(_("The request isn't JSON: {error}.").format(error=error)) from error
    if not isinstance(sent, dict) or not isinstance(sent.get("inputs"), dict):
        raise BadInput(_("The body must be a JSON object with an object named “inputs”."))
    return sent["inputs"]


def _is_empty(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())
