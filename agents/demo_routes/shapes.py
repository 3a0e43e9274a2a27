"""What the demo's routes take and give, for the OpenAPI schema."""

from agents.generation.request import MAX_COUNT, MAX_NOTES
from schools.api.describing import (
    ID,
    NUMBER,
    TEXT,
    TIME,
    WHOLE,
    Shape,
    either,
    list_of,
    map_of,
    named,
    noted,
    one_of,
    or_null,
    record,
    text,
)
from telemetry.models import Status

INPUTS = record(
    {
        "subject": TEXT | {"examples": ["Mathematics"]},
        "grade": noted(either(TEXT, WHOLE), "`1st` to `12th`, 一年级 to 高三, or a number.")
        | {"examples": ["4th"]},
    },
    count=noted(either(WHOLE | {"minimum": 1, "maximum": MAX_COUNT}, TEXT), "5 if left out."),
    types=noted(
        either(TEXT, list_of(TEXT)),
        "A comma list of `singleChoice`, `multipleChoice`, `fillBlank` or `fillInTheBlank`. Empty: all.",
    ),
    difficulty=noted(TEXT, "`easy` or `low`, `medium`, `hard` or `high`."),
    topics=either(TEXT, list_of(TEXT)),
    reference=noted(TEXT, "Text or a URL."),
    teacher_notes=text(MAX_NOTES),
    comments=text(MAX_NOTES),
    language=noted(TEXT, "`en` or `zh`."),
)
RUN = named(
    "DemoRun",
    record(
        {"inputs": INPUTS},
        response_mode=noted(TEXT, "Ignored: the reply is always plain JSON."),
        user=noted(TEXT, "Ignored: the token says who is asking."),
    ),
)


def _finished(body: Shape, **more: Shape) -> Shape:
    data = record({"outputs": record({"body": body})}, **more)
    return record({"event": one_of(["workflow_finished"]), "data": data})


FAILURE = record({"error": TEXT})
RUN_FAILED = named("DemoRunFailed", _finished(FAILURE, workflow_id=ID))
RUN_FINISHED = named(
    "DemoRunFinished",
    _finished(
        noted(TEXT, 'JSON holding `{"message": M}`. M ends with the URL of the exam\'s page.'),
        workflow_id=ID,
        exam_id=ID,
        status=one_of([Status.COMPLETED, Status.PARTIAL]),
    ),
)
UPLOADED = record({"message": noted(TEXT, "Ends with the URL of the exam's page."), "exam_id": ID})

_FIGURE = or_null(NUMBER)
_CALLS = {"total": WHOLE, "successful": WHOLE, "failed": WHOLE, "success_rate": _FIGURE}
_TIMED_CALLS = _CALLS | {"average_execution_time": _FIGURE}
_OUTCOME = {"status": one_of(Status.values), "execution_time": _FIGURE, "error": or_null(TEXT)}
REPORT = named(
    "WorkflowReport",
    record(
        {
            "workflow_id": ID,
            "workflow_name": TEXT,
            "school": TEXT,
            "timestamp": TIME,
            **_OUTCOME,
            "tool_call_statistics": record(_CALLS),
            "tool_distribution": map_of(record(_TIMED_CALLS | {"average_model_time": _FIGURE})),
            "step_statistics": record(
                {"total": WHOLE, "completed": WHOLE, "failed": WHOLE, "completion_rate": _FIGURE}
            ),
            "model_call_statistics": record(
                _TIMED_CALLS
                | {
                    "input_tokens": or_null(WHOLE),
                    "output_tokens": or_null(WHOLE),
                    "calls_without_tokens": WHOLE,
                }
            ),
            "performance_metrics": record({"average_tool_execution_time": _FIGURE}),
            "steps": list_of(record({"name": TEXT, **_OUTCOME})),
        }
    ),
)
REPORTED = record({"status": one_of(["success"]), "report": either(REPORT, list_of(REPORT))})
NOT_REPORTED = named("DemoReportFailed", record({"status": one_of(["error"]), "message": TEXT}))
