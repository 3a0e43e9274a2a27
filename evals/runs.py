"""Starting, resuming, stopping and deleting runs. Call these inside the school's scope."""

from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django_scopes import get_scope

from agents.providers.endpoints import Endpoint
from agents.providers.handles import SCHOOL_ROLES, Role, operator_model, own_choice
from agents.providers.school_choices import LABEL_JOINT, endpoint_of, label_of, own_choices
from evals.cases import Suite
from evals.kinds import KINDS
from evals.models import Measurement, SuiteRun
from evals.sandbox import remove_sandboxes
from evals.scorers.shape import Result
from schools.models import Membership
from telemetry.models import UNFINISHED, Status, Workflow
from telemetry.workflows import cancel_workflow, start_workflow
from textio.errors import BadInput

WORKFLOW_NAME = "evaluation"
TASK = "evals.tasks.run_suite"
MAX_UNFINISHED = 30
RECORDED_SETTINGS = (
    "EXAMGEN_EMBEDDING_MODEL",
    "EXAMGEN_MODEL_TIMEOUT",
    "EXAMGEN_MODEL_TRIES",
    "EXAMGEN_MODEL_CALLS_PER_MINUTE",
)


def configured_roles() -> dict[str, str]:
    return {
        role: label_of(own) if (own := own_choice(role)) else operator_model(role) for role in SCHOOL_ROLES
    }


def offered_models() -> list[str]:
    """The school's own, and those that the operator pays for. An admin can't name a file on the server."""
    operators = [*map(operator_model, SCHOOL_ROLES), *settings.EXAMGEN_EVAL_MODELS]
    return list(dict.fromkeys([*configured_roles().values(), *operators]))


def models_of(run: SuiteRun) -> dict[Role, str | Endpoint]:
    """A school's model is never taken for the operator's of the same name, even once it is gone."""
    found: dict[Role, str | Endpoint] = {}
    for role, label in run.roles.items():
        choices = filter(None, [run.measurement, own_choice(role), *own_choices().values()])
        if choice := next((choice for choice in choices if label_of(choice) == label), None):
            found[role] = endpoint_of(choice)
        elif LABEL_JOINT in label:
            raise BadInput(_("The school no longer has the model “{model}”.").format(model=label))
        else:
            found[role] = label
    return found


@transaction.atomic
def start_run(
    suite: Suite,
    *,
    model: str = "",
    limit: int | None = None,
    only: Sequence[str] = (),
    started_by: Membership | None = None,
    by_operator: bool = False,
    measurement: Measurement | None = None,
) -> SuiteRun:
    """The operator, at the command line, may name any model and runs the workflow there."""
    role, roles = KINDS[suite.kind].role, configured_roles()
    if measurement:  # of this one model, so no other takes part
        roles = dict.fromkeys(roles, model)
    elif model and not by_operator:
        _require_offered([model])
    # The roles that follow this one's setting follow the choice too. The judge stays, so runs compare.
    following = {"writer": ("check",), "tutor": ("simple",)}.get(role, ())
    for name in [*(name for name in following if roles[name] == roles[role]), role]:
        roles[name] = model or roles[name]
    chosen = suite.model_copy(update={"cases": _chosen_cases(suite, limit, only)})
    run = SuiteRun(
        suite=suite.name,
        kind=suite.kind,
        content=chosen.model_dump(mode="json", exclude_defaults=True),
        case_count=len(chosen.cases),
        model=roles[role],
        roles=roles,
        settings=_settings(),
        started_by=started_by,
        measurement=measurement,
    )
    run.workflow = _queue(run, started_by, enqueue=not by_operator)
    run.save()
    return run


def cases_left(run: SuiteRun) -> int:
    """Those never played, and those that met an outage."""
    return run.case_count - run.results.exclude(status=Result.ERROR).count()


@transaction.atomic
def resume_run(run: SuiteRun, *, started_by: Membership | None = None, by_operator: bool = False) -> SuiteRun:
    """With the models and cases that it began with. No scored case is played twice."""
    run = SuiteRun.objects.select_for_update().get(pk=run.pk)
    if run.workflow and not run.is_finished and not _is_abandoned(run.workflow):
        raise BadInput(_("This run is still going."))
    if not cases_left(run):
        raise BadInput(_("Every case of this run has been scored."))
    if not (by_operator or run.measurement):
        _require_offered(list(run.roles.values()))
    stop_run(run)
    if run.workflow:
        remove_sandboxes(run.workflow)
    # What has changed meanwhile is kept beside what was, since the cases now differ in it.
    now = _settings()
    run.settings = {
        name: " → ".join(dict.fromkeys([*was.split(" → "), now.get(name, "")]))
        for name, was in run.settings.items()
    }
    run.workflow = _queue(run, started_by, enqueue=not by_operator)
    run.save(update_fields=["workflow", "settings"])
    return run


def stop_run(run: SuiteRun) -> None:
    """The cases scored so far stay."""
    if run.workflow:
        cancel_workflow(run.workflow)


@transaction.atomic
def delete_run(run: SuiteRun) -> None:
    """Its workflows stay in the dashboards: the tokens were spent."""
    stop_run(run)
    if run.workflow:
        remove_sandboxes(run.workflow)
    run.delete()


def _is_abandoned(workflow: Workflow) -> bool:
    """As a killed command leaves it, where no server is there to sweep."""
    return bool(
        workflow.status == Status.RUNNING and workflow.lease_until and workflow.lease_until < timezone.now()
    )


def _require_offered(models: list[str]) -> None:
    if strangers := [model for model in models if model not in offered_models()]:
        message = _("“{model}” isn't among the models that the operator has set up: {models}.")
        raise BadInput(message.format(model=strangers[0][:200], models=", ".join(offered_models())))


def _chosen_cases(suite: Suite, limit: int | None, only: Sequence[str]) -> list[Any]:
    if limit is not None and limit < 1:
        raise BadInput(_("{variable} must be a whole number above 0.").format(variable="limit"))
    if unknown := set(only) - {case.id for case in suite.cases}:
        raise BadInput(_("The suite holds no “{name}”.").format(name=min(unknown)[:200]))
    return [case for case in suite.cases if not only or case.id in only][:limit]


def _queue(run: SuiteRun, started_by: Membership | None, *, enqueue: bool) -> Workflow:
    if enqueue and SuiteRun.objects.filter(workflow__status__in=UNFINISHED).count() >= MAX_UNFINISHED:
        message = _("{limit} runs are waiting already. Let them finish, or stop some.")
        raise BadInput(message.format(limit=MAX_UNFINISHED))
    about = {"run": str(run.pk), "suite": run.suite, "model": run.model}
    school = get_scope()["school"]
    return start_workflow(school, WORKFLOW_NAME, TASK, started_by=started_by, input=about, enqueue=enqueue)


def _settings() -> dict[str, str]:
    recorded = {name: str(getattr(settings, name)) for name in RECORDED_SETTINGS}
    # Its path is the operator's to know.
    recorded["EXAMGEN_MCP_CONFIG"] = "set" if settings.EXAMGEN_MCP_CONFIG else ""
    with suppress(PackageNotFoundError):
        recorded["examgen"] = version("examgen-school")
    return recorded
