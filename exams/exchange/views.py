from uuid import UUID

from django.contrib import messages
from django.http import FileResponse, Http404, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from exams.exchange import background
from exams.exchange.batches import BATCH, count_stored
from exams.exchange.forms import ConfirmForm, ExportForm, ImportForm
from exams.exchange.pending import forget_upload, held_upload, hold_upload
from exams.exchange.previews import Preview
from exams.exchange.transfer import as_download, export_exam, import_exam
from exams.formats import read_exam, write_exam
from exams.formats.sheets.writer import template_exam
from exams.models import Exam
from exams.questions import Verdict
from schools.access import SchoolRequest, staff_page
from schools.forms import errors_on
from telemetry.limits import why_waiting
from telemetry.models import Status
from textio.errors import BadInput


@staff_page
def choose(request: SchoolRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        with errors_on(form):
            data, name = form.upload()
            if background.is_small(data, name):
                preview = Preview.of(read_exam(data, name))
                return _preview_page(request, preview, hold_upload(request.school, data), name)
            token, pasted = hold_upload(request.school, data), bool(form.cleaned_data["text"])
            workflow = background.start_reading(token, name, request.membership, pasted=pasted)
            return redirect("exchange:progress", workflow.pk)
    return render(request, "exchange/import.html", {"form": form})


def _preview_page(request: SchoolRequest, preview: Preview, token: UUID, name: str) -> HttpResponse:
    form = ConfirmForm(initial={"token": token, "name": name, "count": preview.count})
    return render(request, "exchange/preview.html", {"name": name, "preview": preview, "form": form})


@staff_page
@require_POST
def confirm(request: SchoolRequest) -> HttpResponse:
    form = ConfirmForm(request.POST)
    if not form.is_valid():
        raise Http404
    token, name, count = (form.cleaned_data[field] for field in ("token", "name", "count"))
    try:
        data = held_upload(request.school, token)
        if (count or 0) > BATCH or not background.is_small(data, name):
            workflow = background.start_storing(token, name, count, request.membership)
            return redirect("exchange:progress", workflow.pk)
        exam = import_exam(read_exam(data, name), name, by=request.membership)
    except BadInput as error:
        messages.error(request, str(error))
        return redirect("exchange:import")
    forget_upload(request.school, token)
    return redirect("exchange:imported", exam.pk)


@staff_page
@require_safe
def progress(request: SchoolRequest, workflow_id: UUID) -> HttpResponse:
    """Becomes the preview, the imported exam, or the first page again with the cause of a failure."""
    workflow = get_object_or_404(background.imports_of(request.membership), pk=workflow_id)
    if not workflow.is_finished:
        context: dict[str, object] = {
            "workflow": workflow,
            "waiting": why_waiting(workflow),
            "stored": count_stored(workflow.pk),
        }
        return render(request, "exchange/progress.html", context)
    if request.htmx:
        return HttpResponseClientRefresh()
    if exam := background.exam_from(workflow):
        return redirect("exchange:imported", exam.pk)
    given, error, text = workflow.input, workflow.error, ""
    if workflow.status == Status.COMPLETED and workflow.name == background.STORE:
        raise Http404  # the exam has since been deleted
    try:
        if workflow.status == Status.COMPLETED:
            return _preview_page(request, background.preview_from(workflow), given["token"], given["name"])
        if given.get("pasted"):
            text = held_upload(request.school, given["token"]).decode()
    except BadInput as missing:
        error = error or str(missing)
    context = {"form": ImportForm(initial={"text": text}), "failure": error or workflow.get_status_display()}
    return render(request, "exchange/import.html", context)


@staff_page
def imported(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    exam = get_object_or_404(Exam.objects, pk=exam_id)
    faulty = exam.items.filter(version__verdict=Verdict.REJECTED).count()
    return render(
        request, "exchange/imported.html", {"exam": exam, "count": exam.items.count(), "faulty": faulty}
    )


@staff_page
def template(request: SchoolRequest, format: str) -> FileResponse:
    return as_download(write_exam(template_exam(get_language()[:2]), format), _("Question template"))


@staff_page
def export(request: SchoolRequest, exam_id: UUID) -> HttpResponseBase:
    """What the format can't carry is shown before the download, never after."""
    exam = get_object_or_404(Exam.objects, pk=exam_id)
    form = ExportForm(request.GET or None)
    context = {"exam": exam, "form": form}
    if form.is_valid():
        with errors_on(form):
            written = export_exam(exam, form.cleaned_data["format"])
            if not written.problems or "anyway" in request.GET:
                return as_download(written, str(exam))
            return render(request, "exchange/export.html", context | {"problems": written.problems})
    return render(request, "exchange/export.html", context)
