"""The evaluation routes' bodies and replies, for the OpenAPI schema."""

from evals.comparison import Change
from evals.scorers.shape import Result
from schools.api.describing import (
    ANYTHING,
    FLAG,
    ID,
    NUMBER,
    TEXT,
    TIME,
    WHOLE,
    list_of,
    map_of,
    named,
    noted,
    one_of,
    or_null,
    record,
)
from telemetry.models import Status

START = record(
    {"suite": TEXT},
    model=noted(TEXT, "One of those listed with the suites. Left out, the one in use."),
    limit=noted(WHOLE | {"minimum": 1}, "Only the first cases."),
    cases=noted(list_of(TEXT), "Only the cases with these ids."),
)
ACCEPTED = record({"id": ID, "workflow_id": ID})
SUITE = named(
    "Suite", record({"name": TEXT, "kind": TEXT, "description": TEXT, "cases": WHOLE, "built_in": FLAG})
)
SUITES = record({"results": list_of(SUITE), "next": or_null(TEXT), "models": list_of(TEXT)})
SUITE_FILE = noted(map_of(ANYTHING), "What a suite file holds, with its `name`.")
ADDED = record({"suite": SUITE, "warnings": list_of(TEXT)})

_HEADING = {
    "id": ID,
    "workflow_id": or_null(ID),
    "suite": TEXT,
    "kind": TEXT,
    "model": TEXT,
    "status": one_of(Status.values),
    "error": TEXT,
    "created_at": TIME,
    **dict.fromkeys(("passed", "failed", "errors", "unscored", "not_run"), WHOLE),
    "pass_rate": noted(or_null(NUMBER), "Of the cases that passed or failed."),
    "interval": noted(or_null(list_of(NUMBER)), "The pass rate's 95% Wilson interval."),
}
_COST = named("Cost", record({"amounts": or_null(map_of(NUMBER)), "unpriced_calls": WHOLE}))
_FIGURES = _HEADING | {
    "latency": or_null(record(dict.fromkeys(("mean", "p50", "p95"), NUMBER))),
    "tokens": map_of(or_null(WHOLE)),
    "cost": _COST,
    "judge_cost": or_null(_COST),
    "right_without_calculator": WHOLE,
    "suspect_checks": list_of(TEXT),
    "models": map_of(TEXT),
    "prompt_versions": map_of(list_of(TEXT)),
    "settings": map_of(TEXT),
}
_CASE = named(
    "EvaluationCase",
    record(
        {
            "id": TEXT,
            "status": one_of(Result.values),
            "reply": TEXT,
            "error": TEXT,
            "checks": list_of(record({"name": TEXT, "result": one_of(Result.values), "detail": TEXT})),
            "right_without_calculator": FLAG,
            "tools": list_of(record({"name": TEXT, "arguments": TEXT, "succeeded": FLAG, "error": TEXT})),
            "seconds": or_null(NUMBER),
            "trace": or_null(TEXT),
        }
    ),
)
HEADING = named("EvaluationHeading", record(_HEADING))
RUN = named("Evaluation", record(_FIGURES | {"cases": list_of(_CASE)}))
_PAIR = record(
    {"id": TEXT, "change": one_of(Change.values), "before": or_null(_CASE), "after": or_null(_CASE)}
)
COMPARISON = record(
    {
        "verdict": one_of(["better", "worse", "unclear"]),
        "p_value": NUMBER,
        **dict.fromkeys(Change.values, WHOLE),
        "differences": map_of(list_of(TEXT)),
        "before": record(_FIGURES),
        "after": record(_FIGURES),
        "cases": list_of(_PAIR),
    }
)
