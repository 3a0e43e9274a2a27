"""What the teacher's pages show of a model's work. They can't import this package, so they load these."""

from datetime import datetime
from pathlib import PurePath
from typing import Any

from django import template
from django.db.models import Q
from django.utils.translation import gettext as _

from agents.generation import key_checks
from agents.generation.model_note import whom_to_ask, writes_with_embedded
from agents.generation.planning.coverage import coverage
from agents.generation.type_writers import type_writers
from agents.local import local_spec, model_status
from agents.models import Generation, Level, SlotState
from agents.providers.handles import model_name_for
from exams.models import CheckStage, Exam
from exams.questions import Difficulty, Verdict
from schools.access import has_role
from schools.models import Role
from telemetry.models import UNFINISHED, Status

register = template.Library()


@register.inclusion_tag("agents/model_banner.html")
def model_banner(was_busy: bool = False) -> dict[str, Any]:
    spec = local_spec(model_name_for("writer"))
    status = None if spec is None else model_status(spec)
    return {"status": status, "was_busy": was_busy}


@register.inclusion_tag("agents/work.html", takes_context=True)
def exam_work(context: template.Context, exam: Exam) -> dict[str, Any]:
    generations = exam.generations.filter(replaces=None).select_related("workflow").order_by("created_at")
    last_asked = max((generation.workflow.created_at for generation in generations), default=None)
    checks = exam.workflows.filter(name=key_checks.WORKFLOW_NAME)
    shown = [generation for generation in generations if not _is_superseded(generation, last_asked)]
    return {
        "exam": exam,
        "whom_to_ask": whom_to_ask() if _embedded_did_badly(exam, shown) else "",
        "is_admin": has_role(context["request"], Role.ADMIN),
        "me": context["request"].membership,
        "can_edit": context["can_edit"],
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
            for generation in shown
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


def _embedded_did_badly(exam: Exam, generations: list[Generation]) -> bool:
    """It left questions out, or wrote some that still wait for a teacher."""
    if not generations or not writes_with_embedded():
        return False
    if any(generation.status in (Status.PARTIAL, Status.FAILED) for generation in generations):
        return True
    written = exam.items.filter(Q(version__model="local") | Q(version__model__startswith="local:"))
    unconfirmed = written.exclude(version__verdict=Verdict.CHECKED).exclude(
        version__check_stage=CheckStage.PENDING
    )
    return unconfirmed.filter(version__approved_at=None).exists()


def _is_superseded(generation: Generation, last_asked: datetime | None) -> bool:
    """It ended with nothing written, and the teacher has asked again since."""
    ended = generation.workflow.finished_at
    asked_since = bool(ended and last_asked and ended < last_asked)
    return asked_since and generation.can_try_the_rest and not generation.progress.done


@register.inclusion_tag("agents/coverage.html")
def exam_coverage(exam: Exam) -> dict[str, Any]:
    return {"coverage": coverage(exam)}


@register.filter
def model_label(name: str) -> str:
    """Teachers needn't see the server's folders."""
    if (spec := local_spec(name)) is None:
        return name.partition(":")[2] or name
    return _("The built-in model") + (f" ({PurePath(spec).name})" if spec else "")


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
