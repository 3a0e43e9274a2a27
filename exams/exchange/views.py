from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import FileResponse, Http404, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from exams.exchange import background, drafts
from exams.exchange.batches import count_stored
from exams.exchange.forms import ConfirmForm, ExportForm, ImportForm
from exams.exchange.pending import held_upload, too_old
from exams.exchange.previews import Preview
from exams.exchange.transfer import as_download, export_exam
from exams.formats import write_exam
from exams.formats.sheets.writer import template_exam
from exams.models import ImportDraft
from exams.questions import Verdict
from exams.sharing.access import exam_to_read
from schools.access import SchoolRequest, staff_page
from schools.forms import errors_on
from telemetry.limits import why_waiting
from textio.errors import BadInput


@staff_page
def choose(request: SchoolRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        with errors_on(form):
            upload, pasted = form.upload(by_name=True), bool(form.cleaned_data["text"])
            return redirect(background.start_reading(upload, request.membership, pasted=pasted))
    return _first_page(request, form)


def _first_page(request: SchoolRequest, form: ImportForm, failure: str = "") -> HttpResponse:
    found = drafts.open_drafts(request.membership).select_related("workflow").defer("heading", "problems")
    unfinished = [draft for draft in found if draft.format or background.running(draft)]
    return render(request, "exchange/import.html", {"form": form, "failure": failure, "drafts": unfinished})


@staff_page
@require_safe
def preview(request: SchoolRequest, draft_id: UUID) -> HttpResponse:
    """The progress of its reading, the preview, the progress of its import, and then the exam."""
    draft = get_object_or_404(drafts.drafts_of(request.membership), pk=draft_id)
    workflow, is_storing = background.running(draft), drafts.is_storing(draft)
    context: dict[str, Any] = {
        "draft": draft,
        "workflow": workflow,
        "waiting": workflow and why_waiting(workflow),
    }
    if is_storing or (workflow and not draft.format):
        stored = count_stored(draft.imported_as) if draft.imported_as else 0
        return render(
            request, "exchange/progress.html", context | {"is_storing": is_storing, "stored": stored}
        )
    if request.htmx:
        return (
            render(request, "exchange/model_work.html", context) if workflow else HttpResponseClientRefresh()
        )
    if exam := background.exam_from(draft):
        return redirect("exchange:imported", exam.pk)
    if not draft.format or not draft.upload:
        return _unread(request, draft)
    shown = Preview(draft, in_order="in_order" in request.GET)
    page = shown.page(request.GET.get("page"))
    proposed = [card.row.pk for card in page if card.entry.proposed]
    context |= {
        "preview": shown,
        "page": page,
        "last_proposed": proposed[-1] if len(proposed) > 1 else None,
        "form": ConfirmForm(initial={"token": draft.pk, "revision": draft.revision}),
    }
    return render(request, "exchange/preview.html", context)


def _unread(request: SchoolRequest, draft: ImportDraft) -> HttpResponse:
    """The first page again, with the cause and whatever was pasted."""
    ended, text = None if draft.format else draft.workflow, ""
    failure = ended.error or ended.get_status_display() if ended else str(too_old())
    try:
        if draft.upload.get("pasted"):
            text = held_upload(draft).pages[0][0].decode()
    except BadInput as missing:
        failure = f"{failure}\n{missing}"
    return _first_page(request, ImportForm(initial={"text": text}), failure)


@staff_page
@require_POST
def confirm(request: SchoolRequest) -> HttpResponse:
    form = ConfirmForm(request.POST)
    if not form.is_valid():
        raise Http404
    if not (draft := drafts.drafts_of(request.membership).filter(pk=form.cleaned_data["token"]).first()):
        messages.error(request, str(too_old()))
        return redirect("exchange:import")
    try:
        exam = background.import_draft(draft, form.cleaned_data["revision"])
    except BadInput as error:
        messages.error(request, str(error))
        return redirect(draft)
    return redirect("exchange:imported", exam.pk) if exam else redirect(draft)


@staff_page
def imported(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    exam = exam_to_read(request.membership, exam_id)
    faulty = exam.items.filter(version__verdict=Verdict.REJECTED).count()
    doubtful = exam.items.filter(version__approved_at=None).exclude(version__doubts="").count()
    context = {"exam": exam, "count": exam.items.count(), "faulty": faulty, "doubtful": doubtful}
    return render(request, "exchange/imported.html", context)


@staff_page
def template(request: SchoolRequest, format: str) -> FileResponse:
    return as_download(write_exam(template_exam(get_language()[:2]), format), _("Question template"))


@staff_page
def export(request: SchoolRequest, exam_id: UUID) -> HttpResponseBase:
    """What the format can't carry is shown before the download, never after."""
    exam = exam_to_read(request.membership, exam_id)
    form = ExportForm(request.GET or None)
    context = {"exam": exam, "form": form}
    if form.is_valid():
        with errors_on(form):
            written = export_exam(exam, **form.cleaned_data)
            if not written.problems or "anyway" in request.GET:
                return as_download(written, str(exam))
            return render(request, "exchange/export.html", context | {"problems": written.problems})
    return render(request, "exchange/export.html", context)
