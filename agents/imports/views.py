from collections.abc import Callable
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from agents.imports.workflows import start_labelling, start_proposing
from exams.exchange.drafts import drafts_of
from exams.models import ImportDraft
from schools.access import SchoolRequest, staff_page
from textio.errors import BadInput


@staff_page
@require_POST
def label_lines(request: SchoolRequest, draft_id: UUID) -> HttpResponse:
    return _start(request, draft_id, start_labelling)


@staff_page
@require_POST
def propose_keys(request: SchoolRequest, draft_id: UUID) -> HttpResponse:
    return _start(request, draft_id, start_proposing)


def _start(request: SchoolRequest, draft_id: UUID, start: Callable[[ImportDraft], None]) -> HttpResponse:
    draft = get_object_or_404(drafts_of(request.membership), pk=draft_id)
    try:
        start(draft)
    except BadInput as error:
        messages.error(request, str(error))
    return redirect(draft)
