"""What the teacher's pages show of a model's work. They can't import this package, so they load these."""

from datetime import datetime
from typing import Any

from django import template
from django.conf import settings

from agents.generation import key_checks
from agents.generation.planning.coverage import coverage
from agents.generation.type_writers import type_writers
from agents.local import local_spec, model_status
from agents.models import Generation, Level, SlotState
from exams.models import Exam
from exams.questions import Difficulty
from telemetry.models import UNFINISHED, Status

register = template.Library()


@register.inclusion_tag("agents/model_banner.html")
def model_banner(was_busy: bool = False) -> dict[str, Any]:
    spec = local_spec(settings.EXAMGEN_MODEL)
    status = None if spec is None else model_status(spec)
    return {"status": status, "was_busy": was_busy}


@register.inclusion_tag("agents/work.html", takes_context=True)
def exam_work(context: template.Context, exam: Exam) -> dict[str, Any]:
    generations = exam.generations.filter(replaces=None).select_related("workflow").order_by("created_at")
    last_asked = max((generation.workflow.created_at for generation in generations), default=None)
    checks = exam.workflows.filter(name=key_checks.WORKFLOW_NAME)
    return {
        "exam": exam,
        "csrf_token": context.get("csrf_token"),
        "view_query": context["view_query"],
        "has_questions": bool(context["standing"].questions),
        "runs": [
            {
                "generation": generation,
                "progress": generation.progress,
                "lacking": generation.slots.exclude(state=SlotState.DONE),
                "reused": generation.slots.filter(reused=True).count(),
            }
            for generation in generations
            if not _is_superseded(generation, last_asked)
        ],
        "checks": [
            {
                "workflow": workflow,
                "done": workflow.steps.filter(status=Status.COMPLETED).count(),
                "total": len(workflow.input["versions"]),
            }
            for workflow in checks.filter(status__in=UNFINISHED)
        ],
        "last_check": checks.first(),
    }


def _is_superseded(generation: Generation, last_asked: datetime | None) -> bool:
    """It ended with nothing written, and the teacher has asked again since."""
    ended = generation.workflow.finished_at
    asked_since = bool(ended and last_asked and ended < last_asked)
    return asked_since and generation.can_try_the_rest and not generation.progress.done


@register.inclusion_tag("agents/coverage.html")
def exam_coverage(exam: Exam) -> dict[str, Any]:
    return {"coverage": coverage(exam)}


@register.filter
def level_label(level: str) -> str:
    return str(Level(level).label) if level in Level.values else level


@register.filter
def step_from(difficulty: str, step: int) -> str:
    """The next difficulty up (1) or down (-1). Empty if there is none."""
    at = Difficulty.values.index(difficulty or Difficulty.MEDIUM) + step
    return Difficulty.values[at] if 0 <= at < len(Difficulty.values) else ""


@register.filter
def can_be_written(type_name: str) -> bool:
    return type_name in type_writers()
