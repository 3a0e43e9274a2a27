import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import FileResponse, Http404, HttpResponse, JsonResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import retarget

from exams.answer_sheets.pdf import print_sheets
from exams.assignments.roster import attempts_of
from exams.formats.vocabulary import language_of
from exams.limits import MAX_OPTIONS
from exams.models import Assignment
from exams.questions import ExamContent
from exams.results.paper import OWN
from exams.results.views.lookups import my_assignment
from exams.scans import decisions, overview, workflow
from exams.scans.access import page_for
from exams.scans.doubts import DoubtfulMark, doubts_of, settle, unsettled
from exams.scans.forms import PrintForm
from exams.scans.marked_pages import marked_pages
from exams.scans.papers import sheets_to_print
from exams.scans.regions import cropped, regions_of
from exams.scans.uploads import MAX_FILE_BYTES, MAX_FILES, Upload, hold_file
from exams.typeset.keys import site_language
from schools.access import SchoolRequest, member_page, staff_page
from schools.forms import errors_on
from schools.submissions import repeatable
from telemetry.models import UNFINISHED, Status
from textio.errors import BadInput
from textio.ids import as_id
from textio.limits import MEGABYTE
from textio.pages.files import PICTURE_EXTENSIONS

UNREAD_AT_ONCE = 200


@staff_page
@require_safe
def home(request: SchoolRequest, assignment_id: UUID) -> HttpResponseBase:
    """With the print form's fields, it gives the PDF."""
    assignment = my_assignment(request, assignment_id)
    form = PrintForm(assignment, request.membership, request.GET if "who" in request.GET else None)
    if form.is_valid():
        with errors_on(form):
            return _printed(request, assignment, form)
    context = {
        "form": form,
        "is_under_way": not form.is_bound and workflow.readings_of(assignment, request.membership).exists(),
        "accepted": f".pdf,{PICTURE_EXTENSIONS},image/*",
        "limits": {"bytes": MAX_FILE_BYTES, "megabytes": MAX_FILE_BYTES // MEGABYTE, "files": MAX_FILES},
    }
    return render(request, "scans/home.html", context | _status(request, assignment))


def _printed(request: SchoolRequest, assignment: Assignment, form: PrintForm) -> FileResponse:
    asked = form.cleaned_data
    sheets = sheets_to_print(assignment, request.membership, asked["version"], form.students, asked["spares"])
    exam = ExamContent(sheets[0].paper.questions if sheets else (), assignment.title, assignment.language)
    with translation.override(site_language(language_of(exam))):
        pdf = print_sheets(sheets, asked["size"], two_sided=asked["two_sided"])
    name = " ".join(f"{assignment} {_('Answer sheets')}.pdf".replace("/", " ").split())
    return FileResponse(io.BytesIO(pdf), as_attachment=True, filename=name)


def _readings(request: SchoolRequest, assignment: Assignment) -> list[workflow.Reading]:
    running = workflow.readings_of(assignment, request.membership).filter(status__in=UNFINISHED)
    return list(map(workflow.progress_of, running))


def _status(request: SchoolRequest, assignment: Assignment) -> dict[str, Any]:
    teacher = request.membership
    readings = _readings(request, assignment)  # first, so that all that a finished one stored is shown
    last = workflow.readings_of(assignment, teacher).first()
    sheets, waiting = (
        overview.student_sheets(assignment, teacher),
        overview.waiting_pages(assignment, teacher),
    )
    unread = assignment.unread_pages.filter(uploaded_by=teacher).select_related("student")
    return {
        "assignment": assignment,
        "readings": readings,
        "stopped": last if last and last.status in (Status.FAILED, Status.CANCELLED) else None,
        "sheets": sheets,
        "scanned": sum(one.is_scanned for one in sheets),
        "missing": [one.student for one in sheets if one.is_missing],
        "short": [one for one in sheets if one.missing_pages],
        "doubts": unsettled(doubts_of(assignment, teacher)).count(),
        "waiting": [overview.described(assignment, page) for page in waiting[: overview.WAITING_AT_ONCE]],
        "waiting_count": waiting.count(),
        "unread": unread[:UNREAD_AT_ONCE],
    }


@staff_page
@require_safe
def progress(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    """When reading ends it replaces all that is below the forms, so chosen files stay chosen."""
    assignment = my_assignment(request, assignment_id)
    if readings := _readings(request, assignment):
        return render(request, "scans/progress.html", {"assignment": assignment, "readings": readings})
    return retarget(render(request, "scans/status.html", _status(request, assignment)), "#scan-status")


@repeatable
@staff_page
@require_POST
def add_file(request: SchoolRequest, assignment_id: UUID) -> JsonResponse:
    """The page sends a pile one file at a time, since together they are more than a request may hold."""
    my_assignment(request, assignment_id)
    if (file := request.FILES.get("file")) is None:
        raise BadRequest
    return JsonResponse({"token": hold_file(request.school, file).token})


@staff_page
@require_POST
def upload(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    assignment, sent = my_assignment(request, assignment_id), request.POST
    tokens = (str(as_id(token) or "") for token in sent.getlist("token"))
    uploads = list(map(Upload, sent.getlist("name"), tokens))
    uploads += [hold_file(request.school, file) for file in request.FILES.getlist("files")]
    with _reporting(request):
        workflow.start_reading(assignment, uploads, request.membership)
    return redirect(f"{reverse('scans:home', args=[assignment_id])}#scan-status")


@staff_page
@require_POST
def decide(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    assignment, sent, by = my_assignment(request, assignment_id), request.POST, request.membership

    def ids(name: str) -> list[UUID]:
        return list(filter(None, map(as_id, " ".join(sent.getlist(name)).split())))

    with _reporting(request):
        for page_id in ids("use")[:1]:
            decisions.use_page(assignment, page_id, sent.get("shown", ""), by=by)
        for page_id in ids("name")[:1]:
            decisions.name_student(assignment, page_id, as_id(sent.get("student")), by=by)
        for attempt_id in ids("take_back")[:1]:
            decisions.take_back_sheet(assignment, attempt_id, sent.get("shown", ""), by=by)
        for attempt_id in ids("empty")[:1]:
            decisions.count_as_empty(assignment, attempt_id, sent.get("shown", ""), by=by)
        if discarded := ids("discard"):
            decisions.discard_pages(assignment, discarded, by=by)
    assignment.unread_pages.filter(uploaded_by=by, pk__in=ids("dismiss")).delete()
    for reading in workflow.readings_of(assignment, by).filter(pk__in=ids("cancel")):
        workflow.cancel_reading(reading)
    return redirect(f"{reverse('scans:home', args=[assignment_id])}#scan-status")


@staff_page
def doubts(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    """The next doubtful mark, or the one in `?mark=`. `?last=` is the one that was just settled."""
    assignment, sent = my_assignment(request, assignment_id), request.POST
    every = doubts_of(assignment, request.membership)
    if crop_id := as_id(sent.get("mark")):
        chosen = ["".join(sent.getlist(f"row{at}")) for at in range(MAX_OPTIONS)]
        with _reporting(request):
            rows = [] if "empty" in sent else chosen
            settle(assignment, crop_id, rows, sent.get("shown", ""), by=request.membership)
            return redirect(f"{request.path}?last={crop_id}")
        return redirect(f"{request.path}?mark={crop_id}")

    def asked(name: str) -> Any:
        wanted = as_id(request.GET.get(name))
        return wanted and every.filter(pk=wanted).first()

    crop, last = asked("mark") or unsettled(every).first(), asked("last")
    context = {
        "assignment": assignment,
        "mark": crop and DoubtfulMark(crop),
        "last": last and DoubtfulMark(last),
        "left": unsettled(every).count(),
    }
    return render(request, "scans/doubts.html", context)


@staff_page
@require_safe
def sheet(request: SchoolRequest, assignment_id: UUID, attempt_id: UUID) -> HttpResponse:
    assignment = my_assignment(request, assignment_id)
    attempt = get_object_or_404(attempts_of(assignment, request.membership), pk=attempt_id)
    shown, pages = decisions.shown_work(assignment, attempt.student), marked_pages(attempt)
    expected = range(1, pages[0][0].page_count + 1) if pages else ()
    context = {
        "assignment": assignment,
        "attempt": attempt,
        "pages": pages,
        "shown": shown,
        "may_be_anothers": attempt.paper != OWN,
        "missing_pages": sorted(set(expected) - {page.number for page, _marks in pages}),
        "marks": map(DoubtfulMark, doubts_of(assignment, request.membership).filter(page__attempt=attempt)),
    }
    return render(request, "scans/sheet.html", context)


@member_page
@require_safe
def picture(request: SchoolRequest, page_id: UUID, position: int | None = None) -> HttpResponse:
    page = page_for(request.membership, page_id)
    if position is None:
        return HttpResponse(bytes(page.data), content_type="image/jpeg")
    if position >= len(page.regions):
        raise Http404
    return HttpResponse(cropped(page, regions_of(page)[position]), content_type="image/jpeg")


@contextmanager
def _reporting(request: SchoolRequest) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        messages.error(request, str(error))
