"""What a school's export is called among the workflows."""

from django.utils.translation import gettext_lazy as _

from telemetry.archives.workflow import WORKFLOW
from telemetry.kinds import WorkflowKind

KINDS = {WORKFLOW: WorkflowKind(_("Exporting the school"))}
