"""The library's workflow: what it is called, and how it is tried again."""

from typing import cast

from django.utils.translation import gettext_lazy as _

from schools.models import Membership
from sources.library import index_again
from sources.models import Source
from telemetry.kinds import WorkflowKind
from telemetry.models import Workflow
from textio.errors import BadInput


def _retry_indexing(workflow: Workflow) -> Workflow:
    if (source := Source.objects.filter(workflow=workflow).first()) is None:
        raise BadInput(_("The document has been deleted, or indexed again already."))
    index_again(source, cast(Membership, workflow.started_by))
    return cast(Workflow, source.workflow)


KINDS = {"index_source": WorkflowKind(_("Indexing a source"), _retry_indexing)}
