"""What the teacher's pages show of a model's work. They can't import this package, so they load these."""

from typing import Any

from django import template
from django.conf import settings

from agents.generation import auditing
from agents.generation.coverage import coverage
from agents.local import local_spec, model_status
from agents.models import Level, SlotState
from exams.authoring.overview import workflows_of
from exams.models import Exam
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
    checks = workflows_of(exam).filter(name=auditing.WORKFLOW_NAME)
    return {
        "exam": exam,
        "csrf_token": context.get("csrf_token"),
        "view_query": context["view_query"],
        "runs": [
            {
                "generation": generation,
                "progress": generation.progress,
                "lacking": generation.slots.exclude(state=SlotState.DONE),
                "reused": generation.slots.filter(reused=True).count(),
            }
            for generation in generations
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


@register.inclusion_tag("agents/coverage.html")
def exam_coverage(exam: Exam) -> dict[str, Any]:
    return {"coverage": coverage(exam)}


@register.filter
def level_label(level: str) -> str:
    return str(Level(level).label) if level in Level.values else level
