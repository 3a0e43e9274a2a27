from django.utils.translation import gettext_lazy as _

from exams.exchange.background import READ, STORE
from telemetry.kinds import WorkflowKind

KINDS = {READ: WorkflowKind(_("Import: reading a file")), STORE: WorkflowKind(_("Import: storing questions"))}
