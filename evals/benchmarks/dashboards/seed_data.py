"""Fill PostgreSQL with finished generations, by SQL: through the ORM a million calls would take an hour."""

import json
from typing import Any

from django.db import connection, models, transaction

from agents.models import Generation, Slot
from exams.models import BankQuestion, Exam, QuestionVersion
from schools.models import School
from telemetry.models import ModelCall, Step, ToolCall, Workflow

SEEDED = (Workflow, Step, ToolCall, ModelCall, Exam, Generation, BankQuestion, QuestionVersion, Slot)
STEPS, TOOLS_PER_STEP = 5, 4
CALLS_PER_WORKFLOW = STEPS * TOOLS_PER_STEP
TOOLS = ["write", "search", "calculate", "validate", "rewrite", "fetch", "plan", "mcp"]
QUESTION = {"type": "blank", "stem": "A long stem. " * 20 + "______", "blanks": [{"answers": ["amber"]}]}
KEPT = {"question": QUESTION | {"check": {"verdict": "checked"}}, "findings": [], "decision": "approve"}
REJECTED = {"question": QUESTION, "findings": ["It repeats another question."], "decision": ""}


def seed(schools: list[School], first: int, last: int, days: int) -> None:
    """Workflows numbered `first` to `last`, scattered over the last `days`. Row n belongs to workflow w."""
    owners = ", ".join(f"'{school.pk}'::uuid" for school in schools)
    began = f"now() - interval '5 minutes' - interval '{days} days' * ((w * 7919 %% 100003) / 100003.0)"
    shared = {"id": _id("n"), "school": f"(ARRAY[{owners}])[1 + w %% {len(schools)}]", "created_at": began}
    model = "(ARRAY['openai:large', 'openai:small'])[1 + w / 12 %% 2]"
    spread = "exp(3 * (random() + random() + random() - 1.5))"  # about log-normal, over two powers of ten

    def insert(table: type[models.Model], each: int, **columns: str) -> None:
        rows = f"generate_series({first * each}::bigint, {(last + 1) * each - 1}) n"
        _insert(table, f"{rows}, LATERAL (SELECT n / {each} AS w) _", shared | columns)

    def timed(start: str, seconds: str, fails: str) -> dict[str, str]:
        started = f"{began} + interval '1 second' * ({start})"
        return {
            "started_at": started,
            "finished_at": f"{started} + interval '1 second' * ({seconds})",
            "status": f"CASE WHEN {fails} THEN 'failed' ELSE 'completed' END",
        }

    def call(fails: str) -> dict[str, str]:
        cause = f"CASE WHEN {fails} THEN (ARRAY['timeout', 'throttled', 'garbage'])[1 + n %% 3] ELSE '' END"
        return {
            "workflow": _id("w"),
            "cause": cause,
            "input": "repeat('in ', 40)",
            "output": "repeat('out ', 20)",
        }

    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL session_replication_role = replica")  # checking each key doubles the time
        insert(
            Workflow,
            1,
            name="'exam_generation'",
            subject="(ARRAY['math', 'science', 'english', 'history'])[1 + w / 3 %% 4]",
            model=model,
            queued_at=began,
            **timed("1", f"60 + {spread}", "n %% 29 = 0"),
        )
        step = f"'question ' || (1 + n %% {STEPS})"
        insert(Step, STEPS, workflow=_id("w"), name=step, **timed("1", f"20 + {spread}", "n %% 41 = 0"))
        # Each step's first tool call holds its model call.
        insert(
            ToolCall,
            CALLS_PER_WORKFLOW,
            step=_id(f"n / {TOOLS_PER_STEP}"),
            inside=_id(f"n / {TOOLS_PER_STEP}"),
            id=_id("n", offset=1),
            name=f"(ARRAY{TOOLS})[1 + n %% {len(TOOLS)}]",
            **call("n %% 53 = 0"),
            **timed(
                "2", f"CASE WHEN n %% {TOOLS_PER_STEP} = 0 THEN 20 ELSE 0 END + {spread} / 20", "n %% 53 = 0"
            ),
        )
        insert(
            ModelCall,
            STEPS,
            id=_id("n", offset=2),
            step=_id("n"),
            inside=_id(f"n * {TOOLS_PER_STEP}", offset=1),
            model=model,
            prompt_version="'v' || w %% 2",
            input_tokens="900 + n %% 200",
            output_tokens="100 + n %% 50",
            **call("n %% 31 = 0"),
            **timed("2", f"least(20, 2 * {spread})", "n %% 31 = 0"),
        )
        insert(Exam, 1)
        insert(Generation, 1, exam=_id("n"), workflow=_id("n"), request_json="'{}'")
        insert(BankQuestion, STEPS)
        content, check = _json(QUESTION), _json({"verdict": "checked"})
        verdict = "CASE WHEN n %% 4 = 0 THEN 'needs_review' ELSE 'checked' END"
        version = {"question": _id("n"), "content": content, "check_json": check, "verdict": verdict}
        insert(QuestionVersion, STEPS, model=model, prompt_version="'v' || w %% 2", **version)
        rounds = f"CASE WHEN n %% 7 = 0 THEN {_json([REJECTED, KEPT])} ELSE {_json([KEPT])} END"
        slot = {"generation": _id("w"), "version": _id("n"), "position": f"n %% {STEPS}", "state": "'done'"}
        insert(Slot, STEPS, rounds=rounds, **slot)


def _id(number: str, offset: int = 0) -> str:
    return f"('{offset}' || lpad(to_hex({number}), 31, '0'))::uuid"


def _json(value: Any) -> str:
    return f"'{json.dumps(value)}'::jsonb"


def _insert(table: type[models.Model], rows: str, columns: dict[str, str]) -> None:
    """`columns` are SQL, by field name. The other fields get their defaults."""
    fields, blank = table._meta.concrete_fields, table()
    names = ", ".join(f'"{field.column}"' for field in fields)
    values = ", ".join(f"({columns.get(field.name, '%s')})::{field.db_type(connection)}" for field in fields)
    defaults = [
        field.get_db_prep_save(field.pre_save(blank, add=True), connection)
        for field in fields
        if field.name not in columns
    ]
    with connection.cursor() as cursor:
        cursor.execute(f"INSERT INTO {table._meta.db_table} ({names}) SELECT {values} FROM {rows}", defaults)
