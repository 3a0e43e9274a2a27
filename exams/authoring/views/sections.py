"""Adding, editing, moving and removing an exam's sections."""

from dataclasses import replace
from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from exams.authoring import sections
from exams.authoring.cards import heading_id
from exams.authoring.changes import order_changed
from exams.authoring.forms import EditSectionForm, SectionForm
from exams.authoring.views.exam_page import back_to_exam, refusal_shown
from exams.models import Exam
from exams.questions import Section
from exams.sharing.access import exam_to_edit
from schools.access import SchoolRequest, staff_page
from textio.errors import BadInput


@staff_page
@require_http_methods(["GET", "POST"])
def edit(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    """A new section, or the one that `?section=` names."""
    exam = exam_to_edit(request.membership, exam_id)
    if request.method == "GET":
        section, form = _form(request, exam)
    else:
        with transaction.atomic():
            exam = get_object_or_404(Exam.objects.select_for_update(no_key=True), pk=exam_id)
            section, form = _form(request, exam)
            try:
                if form.is_valid():
                    return redirect(
                        f"{exam.get_absolute_url()}#{heading_id(_save(request, exam, section, form))}"
                    )
            except BadInput as error:
                form.add_error("draw" if section else None, str(error))
    context = {
        "title": _("Edit the section") if section else _("Add a section"),
        "exam": exam,
        "section": section,
        "form": form,
    }
    return render(request, "authoring/section.html", context)


@staff_page
@require_POST
def move(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    exam = exam_to_edit(request.membership, exam_id)
    section_id, past, step = (request.POST.get(name, "") for name in ("section", "past", "step"))
    with refusal_shown(request):
        if not (section_id and past and step in ("-1", "1")):
            raise order_changed()
        sections.move_section(exam, section_id, past, int(step))
        messages.success(request, _("The section was moved, with its questions."))
    return back_to_exam(request, exam)


@staff_page
@require_POST
def remove(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    exam = exam_to_edit(request.membership, exam_id)
    with refusal_shown(request):
        sections.remove_section(exam, request.POST.get("section", ""))
        messages.success(request, _("The section was removed. Its questions are still in the exam."))
    return back_to_exam(request, exam)


def _form(request: SchoolRequest, exam: Exam) -> tuple[Section | None, SectionForm]:
    data = request.POST if request.method == "POST" else None
    for section in exam.sections:
        if section.id == request.GET.get("section"):
            return section, EditSectionForm(data, initial=vars(section) | {"draw": section.draw or None})
    return None, SectionForm(data)


def _save(request: SchoolRequest, exam: Exam, section: Section | None, form: SectionForm) -> str:
    typed = form.cleaned_data
    if section:
        sections.edit_section(exam, replace(replace(section, **typed), draw=typed["draw"] or 0))
        return section.id
    if "section" in request.GET:
        raise BadInput(_("This section has been removed. Save again to add it as a new one."))
    return sections.add_section(exam, **typed).id
