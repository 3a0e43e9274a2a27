"""The home page, the list of exams, and what is done to an exam as a whole."""

from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from exams.authoring import edits
from exams.authoring.forms import EditExamForm, ExamForm, ExamSearchForm
from exams.authoring.overview import busy_exam_ids, standings, wants_review
from exams.authoring.views.exam_page import refusal_shown
from exams.models import Exam
from exams.questions import ExamContent
from exams.sharing.access import exam_to_edit, exam_to_read, exam_to_share, exams_for
from schools.access import SchoolRequest, classes_of, staff_page
from schools.terms import term_choice
from textio.errors import BadInput

PER_PAGE = 30
PER_HOME_CARD = 5


@staff_page
@require_safe
def home(request: SchoolRequest) -> HttpResponse:
    ever = Exam.objects.filter(owner=request.membership)
    mine = ever.filter(archived_in=None)
    busy = busy_exam_ids()
    idle = mine.exclude(pk__in=busy)
    to_review = idle.filter(wants_review())
    unpublished = idle.filter(assignments=None).exclude(wants_review())
    context = {
        "title": _("Home"),
        "has_exam": ever.exists(),
        "has_class": classes_of(request.membership).exists(),
        "has_published": ever.filter(assignments__isnull=False).exists(),
        "being_written": standings(mine.filter(pk__in=busy)[:PER_HOME_CARD]),
        "to_review": standings(to_review[:PER_HOME_CARD]),
        "ready": standings(unpublished.filter(items__isnull=False).distinct()[:PER_HOME_CARD]),
        "unfinished": standings(unpublished.filter(items=None)[:PER_HOME_CARD]),
    }
    return render(request, "authoring/home.html", context)


@staff_page
@require_safe
def exam_list(request: SchoolRequest) -> HttpResponse:
    form = ExamSearchForm(request.GET)
    choice = term_choice(request)
    exams = exams_for(request.membership).filter(archived_in=choice["term"])
    exams = exams.select_related("owner").prefetch_related("readers", "editors")
    if form.is_valid():
        exams = exams.filter(title__icontains=form.cleaned_data["q"])
        if form.cleaned_data["mine"]:
            exams = exams.filter(owner=request.membership)
    page = Paginator(exams, PER_PAGE).get_page(request.GET.get("page"))
    context = {"title": _("Exams"), "form": form, "page_of_exams": page, "standings": standings(page)}
    return render(request, "authoring/exams.html", context | choice)


@staff_page
@require_http_methods(["GET", "POST"])
def create(request: SchoolRequest) -> HttpResponse:
    form = ExamForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        return redirect(edits.create_exam(ExamContent((), **form.cleaned_data), by=request.membership))
    return render(request, "authoring/details.html", {"title": _("Write an exam yourself"), "form": form})


@staff_page
@require_http_methods(["GET", "POST"])
def details(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    exam = exam_to_edit(request.membership, exam_id)
    form = EditExamForm(initial=ExamForm.initial_for(exam))
    if request.method == "POST":
        with transaction.atomic():
            exam = get_object_or_404(Exam.objects.select_for_update(no_key=True), pk=exam_id)
            form = EditExamForm(request.POST, initial=ExamForm.initial_for(exam))
            if form.is_valid():
                edits.describe_exam(exam, **form.cleaned_data)
                return redirect(exam)
    context = {"title": _("Title and details"), "form": form, "exam": exam}
    return render(request, "authoring/details.html", context)


@staff_page
@require_POST
def duplicate(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    copy = edits.duplicate_exam(exam_to_read(request.membership, exam_id), by=request.membership)
    messages.success(request, _("This is your copy. Changes to it leave the original as it is."))
    return redirect(copy)


@staff_page
@require_POST
def delete(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    exam = exam_to_share(request.membership, exam_id)
    with refusal_shown(request):
        if request.POST.get("updated_at") not in (None, exam.updated_at.isoformat()):
            raise BadInput(
                _("This exam has changed since you saw it, so it wasn't deleted. Look it over first.")
            )
        edits.delete_exam(exam)
        messages.success(
            request, _("“{title}” was deleted. Its questions are still in the bank.").format(title=exam)
        )
        return redirect("authoring:exams")
    return redirect("authoring:exam", exam_id)
