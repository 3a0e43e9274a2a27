from django.utils.translation import gettext_lazy as _

from exams.exchange.background import READ, STORE
from exams.scans.workflow import READ_SHEETS, cancel_reading
from telemetry.kinds import WorkflowKind

KINDS = {
    READ_SHEETS: WorkflowKind(_("Reading answer sheets"), cancel=cancel_reading),
    READ: WorkflowKind(_("Import: reading a file")),
    STORE: WorkflowKind(_("Import: storing questions")),
}
