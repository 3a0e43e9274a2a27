"""What the student's side of the API takes and gives, for the OpenAPI schema."""

from exams.assignments.timing import Phase
from exams.marking.status import Status
from exams.questions import QuestionType
from schools.api.describing import (
    FILE,
    ID,
    NUMBER,
    PAGING,
    TEXT,
    TIME,
    WHOLE,
    describe,
    either,
    list_of,
    map_of,
    named,
    noted,
    one_of,
    or_null,
    page_of,
    record,
)

_IMAGES = list_of(record({"url": TEXT, "alt": TEXT}))
_QUESTION = record(
    {
        "id": TEXT,
        "type": one_of(QuestionType.values),
        "stem": TEXT,
        "points": NUMBER,
        "options": list_of(record({"id": TEXT, "text": TEXT}, images=_IMAGES)),
    },
    blank_count=WHOLE,
    passage=TEXT,
    images=_IMAGES,
)
_PAPER = {
    "id": ID,
    "assignment": ID,
    "status": noted(TEXT, "`open`, or how it ended: `submitted`, `time_up` or `closed`."),
    "deadline": or_null(TIME),
    "questions": list_of(named("ShownQuestion", _QUESTION)),
}
_ANSWER = named(
    "Answer",
    record(
        {
            "value": noted(list_of(TEXT), "Option ids, or a text for each blank. An empty list clears it."),
            "revision": noted(WHOLE | {"minimum": 0, "maximum": 2**53 - 1}, "Must rise with each change."),
        }
    ),
)
_FEEDBACK = record(
    explanation=TEXT,
    comment=TEXT,
    status=one_of(Status.values),
    mark=or_null(NUMBER),
    key=noted(list_of(either(TEXT, list_of(TEXT))), "Option ids, or each blank's accepted answers."),
)
_ATTEMPT = named(
    "Attempt",
    record(
        _PAPER | {"answers": map_of(_ANSWER)},
        score=noted(or_null(NUMBER), "Once it has ended; null until released."),
        total=NUMBER,
        feedback=map_of(_FEEDBACK),
    ),
)
_STANDING = record(
    {
        "id": ID,
        "title": TEXT,
        "status": one_of(Phase.values),
        "opens_at": TIME,
        "closes_at": or_null(TIME),
        "minutes": or_null(NUMBER),
        "attempts": list_of(ID),
        "attempts_left": WHOLE,
        "score": or_null(NUMBER),
        "total": or_null(NUMBER),
    }
)

own_assignments = describe("The student's assignments", {200: page_of(_STANDING)}, query=PAGING)
start = describe(
    "Start or resume the student's attempt",
    {200: named("Paper", record(_PAPER))},
    refusals=[409],
    details="A 409's `code` is `not_open` or `no_attempts_left`.",
)
one_attempt = describe("An attempt, with its answers", {200: _ATTEMPT})
save = describe(
    "Save an answer",
    {200: _ANSWER},
    body=_ANSWER,
    refusals=[409],
    details="200 once it is durable, also within a minute of being stopped. "
    "A 409's `code` is `older_revision` or `attempt_closed`; a late answer is kept for the teacher.",
)
submit = describe("Close and mark an attempt", {200: _ATTEMPT}, details="Safe to repeat.")
image = describe("A picture in the attempt's questions", {200: FILE})
