from uuid import UUID

from django.contrib import messages
from django.http import FileResponse, Http404, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from exams.exchange.forms import ConfirmForm, ExportForm, ImportForm
from exams.exchange.pending import forget_upload, held_upload, hold_upload
from exams.exchange.transfer import as_download, export_exam, for_preview, import_exam
from exams.formats import read_exam, write_exam
from exams.formats.sheets.template import template_exam
from exams.models import Exam
from exams.questions import Verdict
from schools.access import SchoolRequest, staff_page
from schools.forms import errors_on
from textio.errors import BadInput

PREVIEWED = 100


@staff_page
def choose(request: SchoolRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        with errors_on(form):
            data, name = form.upload()
            reading = read_exam(data, name)
            context = {
                "name": name,
                "reading": reading,
                "questions": list(map(for_preview, reading.exam.questions[:PREVIEWED])),
                "form": ConfirmForm(initial={"token": hold_upload(request.school, data), "name": name}),
            }
            return render(request, "exchange/preview.html", context)
    return render(request, "exchange/import.html", {"form": form})


@staff_page
@require_POST
def confirm(request: SchoolRequest) -> HttpResponse:
    form = ConfirmForm(request.POST)
    if not form.is_valid():
        raise Http404
    token, name = form.cleaned_data["token"], form.cleaned_data["name"]
    try:
        exam = import_exam(read_exam(held_upload(request.school, token), name), name, by=request.membership)
    except BadInput as error:
        messages.error(request, str(error))
        return redirect("exchange:import")
    forget_upload(request.school, token)
    return redirect("exchange:imported", exam.pk)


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
