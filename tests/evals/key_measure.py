"""Runs the key-checking suite's cases on an exam, without a database."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from agents.providers import model_for
from evals.kinds.key_checking import figures
from evals.planted_keys import Case, check_keys
from evals.readings import RememberingSolver
from exams.questions import ExamContent


def measure_key_checking(
    exam: ExamContent,
    limit: int | None = None,
    *,
    second_options: int = 0,
    readings: Path | None = None,
    on_case: Callable[[Case], None] = lambda case: None,
) -> dict[str, Any]:
    """The exam's keys are taken as true. A case passes when its key is checked and no wrong key is.

    A second right option is planted in the first `second_options` single choices whose key was checked:
    in any other, a doubt would prove nothing.
    """
    solver = RememberingSolver(model_for("check"), readings)
    cases: list[Case] = []
    for number, question in enumerate(exam.questions[:limit], start=1):
        plant_second = sum("second_option" in case for case in cases) < second_options
        cases.append({"id": question.id or f"q{number}", **check_keys(question, exam, solver, plant_second)})
        on_case(cases[-1])
    scored = [case for case in cases if case["status"] in ("passed", "failed")]
    statuses = [case["status"] for case in cases]
    return {
        "suite": "key_checking",
        "model": solver.model.name,
        "passed": statuses.count("passed"),
        "failed": statuses.count("failed"),
        "errors": statuses.count("error"),
        "unscored": statuses.count("unscored"),
        **figures(scored),
        "cases": cases,
    }
