"""What the API's generations take and give, for the OpenAPI schema."""

from agents.generation.request import MAX_COUNT, MAX_NOTES, MAX_TOPICS, Mix
from exams.authoring.api_shapes import STORED_EXAM
from exams.limits import MAX_NAME, MAX_SUBJECT
from exams.questions import Difficulty, Language, QuestionType
from schools.api.describing import FLAG, ID, TEXT, WHOLE, list_of, named, noted, one_of, or_null, record, text
from telemetry.models import Status

REQUEST = named(
    "GenerationRequest",
    record(
        {
            "subject": text(MAX_SUBJECT) | {"minLength": 1},
            "grade": WHOLE | {"minimum": 1, "maximum": 12},
            "count": WHOLE | {"minimum": 1, "maximum": MAX_COUNT},
        },
        types=list_of(one_of(QuestionType.values)),
        difficulty=one_of([*Difficulty.values, *Mix.values]),
        language=one_of(Language.values),
        topics=list_of(text(MAX_NAME), maxItems=MAX_TOPICS),
        notes=text(MAX_NOTES),
        focus=text(MAX_NOTES),
        title=text(MAX_NAME),
        reference=noted(TEXT, "Text or a URL."),
        reuse=noted(FLAG, "Take checked questions from the bank first."),
        use_library=FLAG | {"default": True},
        **{"class": noted(ID, "Avoid the questions that this class has been set.")},
    )
    | {"examples": [{"subject": "math", "grade": 4, "count": 5, "topics": ["fractions"]}]},
)
ACCEPTED = named("GenerationAccepted", record({"id": ID, "workflow_id": ID}))
GENERATION = named(
    "Generation",
    record(
        {
            "id": ID,
            "workflow_id": ID,
            "status": one_of(status for status in Status.values if status != Status.CANCELLED),
            "exam": noted(or_null(STORED_EXAM), "The questions so far; null before the first."),
            "error": or_null(TEXT),
            "warnings": list_of(TEXT),
            "progress": record({"done": WHOLE, "missing": WHOLE, "total": WHOLE}),
        }
    ),
)
