"""Exam JSON, for the OpenAPI schema."""

from exams import limits
from exams.formats.exam_json import FORMAT_TAG
from exams.questions import Difficulty, EvidenceKind, Language, QuestionType, Verdict
from schools.api.describing import (
    FLAG,
    ID,
    NUMBER,
    TEXT,
    TIME,
    WHOLE,
    either,
    list_of,
    named,
    noted,
    one_of,
    or_null,
    record,
    text,
)

_EXACT = noted(either(NUMBER, TEXT), "Text where a JSON number would round it.")
_IMAGE = record({"data": TEXT | {"contentEncoding": "base64"}}, media_type=TEXT, alt=TEXT)
_IMAGES = list_of(named("Image", _IMAGE), maxItems=limits.MAX_IMAGES)
_OPTION = record({"text": text(limits.MAX_TEXT)}, correct=FLAG, fixed=FLAG, images=_IMAGES)
_BLANK = record(
    {"answers": list_of(text(limits.MAX_ANSWER), maxItems=limits.MAX_ANSWERS)},
    unit=text(limits.MAX_NAME),
    tolerance=_EXACT,
    case_sensitive=FLAG,
    exact=FLAG,
)
_CHECK = record(
    {
        "verdict": one_of(Verdict.values),
        "reasons": list_of(TEXT),
        "evidence": list_of(record({"kind": one_of(EvidenceKind.values), "text": TEXT}, place=TEXT)),
    },
    advice=list_of(TEXT),
)
QUESTION = named(
    "Question",
    record(
        {"type": one_of(QuestionType.values), "stem": text(limits.MAX_TEXT)},
        id=text(limits.MAX_ID),
        options=noted(
            list_of(named("Option", _OPTION), maxItems=limits.MAX_OPTIONS), "Of a choice question."
        ),
        blanks=noted(list_of(named("Blank", _BLANK), maxItems=limits.MAX_BLANKS), "Of a `blank` question."),
        passage=text(limits.MAX_PASSAGE),
        explanation=text(limits.MAX_TEXT),
        topic=text(limits.MAX_NAME),
        difficulty=one_of(Difficulty.values),
        points=_EXACT,
        images=_IMAGES,
        check=noted(named("Check", _CHECK), "Ignored in a request."),
    ),
)

_REQUIRED = {"format": one_of([FORMAT_TAG]), "questions": list_of(QUESTION, maxItems=limits.MAX_QUESTIONS)}
_HEADING = {
    "title": text(limits.MAX_NAME),
    "language": one_of(Language.values),
    "subject": text(limits.MAX_SUBJECT),
    "grade": WHOLE | {"minimum": 1, "maximum": 12},
}
_EXAMPLE = {
    "format": FORMAT_TAG,
    "title": "Shapes",
    "questions": [
        {
            "type": "single",
            "stem": "How many sides has a hexagon?",
            "options": [{"text": "5", "correct": False}, {"text": "6", "correct": True}],
        }
    ],
}
EXAM = named("Exam", record(_REQUIRED, **_HEADING) | {"examples": [_EXAMPLE]})
STORED_EXAM = named("StoredExam", record({"id": ID, **_REQUIRED}, **_HEADING))
APPROVAL = record(
    {"id": TEXT, "verdict": TEXT, "approved_by": TEXT, "approved_at": or_null(TIME), "note": TEXT}
)
