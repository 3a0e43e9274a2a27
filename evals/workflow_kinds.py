from django.utils.translation import gettext_lazy as _

from evals.models import SuiteRun
from evals.runs import WORKFLOW_NAME, resume_run
from telemetry.kinds import WorkflowKind
from telemetry.models import Workflow
from textio.errors import BadInput


def _resume(workflow: Workflow) -> Workflow:
    run = SuiteRun.objects.filter(workflow=workflow).first()
    if run is None:
        raise BadInput(str(_("This run has been resumed already, or deleted.")))
    again = resume_run(run, started_by=workflow.started_by).workflow
    assert again is not None
    return again


KINDS = {WORKFLOW_NAME: WorkflowKind(_("Evaluation"), retry=_resume)}
