from django.utils.translation import gettext_lazy as _

from exams.exchange.background import READ, STORE
from telemetry.kinds import Kind

KINDS = {READ: Kind(_("Import: reading a file")), STORE: Kind(_("Import: storing questions"))}
