from contextlib import nullcontext
from uuid import UUID

from django.contrib import messages
from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from exams.assignments.access import assignments_of, locked
from exams.assignments.marks import total_points
from exams.assignments.roster import students_of
from exams.models import Assignment, Exam
from exams.results.forms import PaperAnswersForm, SheetForm
from exams.results.paper import VERSIONS, PaperQuestion, paper_version, publish_on_paper
from exams.results.paper_answers import (
    empty_sheet,
    enter_paper_answers,
    read_sheet,
    remove_paper,
    shown_paper,
)
from exams.results.printed import printed_sections
from exams.results.views.downloads import download
from exams.results.views.lookups import my_assignment
from schools.access import SchoolRequest, current_classes_of, staff_page
from schools.forms import errors_on
from schools.models import Membership
from textio.errors import BadInput


def _version(assignment: Assignment, version: str) -> list[PaperQuestion]:
    if version not in VERSIONS:
        raise Http404
    return paper_version(assignment, version)


@staff_page
def print_exam(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    exam, classes = get_object_or_404(Exam.objects, pk=exam_id), current_classes_of(request.membership)
    if chosen := [one for one in classes if str(one.pk) == request.POST.get("class")]:
        try:
            return redirect("results:paper", publish_on_paper(exam, chosen[0], by=request.membership).pk)
        except BadInput as error:
            messages.error(request, str(error))
    context = {
        "exam": exam,
        "classes": classes,
        "assignments": assignments_of(request.membership).filter(exam=exam),
    }
    return render(request, "results/print_exam.html", context)


@staff_page
def paper(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    assignment = my_assignment(request, assignment_id)
    form = SheetForm(request.POST, request.FILES) if request.method == "POST" else SheetForm()
    if form.is_valid():
        with errors_on(form):
            version, file = form.cleaned_data["version"], form.cleaned_data["file"]
            sheet = read_sheet(assignment, version, file.read(), file.name, request.membership)
            replace = form.cleaned_data["replace"]
            corrected = enter_paper_answers(
                assignment, version, sheet, by=request.membership, replace=replace
            )
            messages.success(request, _("Papers marked: {count}.").format(count=len(sheet)))
            if corrected:
                message = _("Earlier papers corrected: {count}. Their old marks are in the regrade log.")
                messages.info(request, message.format(count=corrected))
            return redirect("results:gradebook", assignment_id)
    entered = {one.student_id: (one, shown_paper(one)) for one in assignment.attempts.exclude(paper="")}
    students = [
        (student, *entered.get(student.pk, (None, "")))
        for student in students_of(assignment, request.membership)
    ]
    context = {"assignment": assignment, "form": form, "versions": VERSIONS, "students": students}
    return render(request, "results/paper.html", context)


@staff_page
def sheet(request: SchoolRequest, assignment_id: UUID) -> FileResponse:
    assignment = my_assignment(request, assignment_id)
    return download(
        empty_sheet(assignment, request.membership), f"{assignment} {_('Response sheet')}", "xlsx"
    )


@staff_page
def printed(request: SchoolRequest, assignment_id: UUID, version: str, template: str) -> HttpResponse:
    assignment = my_assignment(request, assignment_id)
    layout = _version(assignment, version)
    context = {
        "assignment": assignment,
        "version": version,
        "sections": list(printed_sections(layout, assignment.sections)),
        "total": total_points(one.item for one in layout),
    }
    return render(request, template, context)


@staff_page
def enter(request: SchoolRequest, assignment_id: UUID, version: str, student_id: UUID) -> HttpResponse:
    assignment = my_assignment(request, assignment_id)
    student = get_object_or_404(students_of(assignment, request.membership), pk=student_id)
    layout = _version(assignment, version)
    back = redirect(f"{reverse('results:paper', args=[assignment_id])}#student-{student_id}")
    if "remove" in request.POST:
        _remove(request, assignment, student)
        return redirect("results:paper", assignment_id)
    with locked(assignment_id) if request.POST else nullcontext():
        entered = assignment.attempts.filter(student=student).exclude(paper="").first()
        form = PaperAnswersForm(version, layout, entered, request.POST)
        if form.is_valid():
            enter_paper_answers(
                assignment, version, {student: form.values}, by=request.membership, replace=True
            )
            return back
    context = {"assignment": assignment, "student": student, "version": version, "form": form}
    return render(request, "results/enter.html", context)


def _remove(request: SchoolRequest, assignment: Assignment, student: Membership) -> None:
    try:
        remove_paper(assignment, student, request.POST["remove"], by=request.membership)
        messages.success(request, _("The paper of {student} was removed.").format(student=student))
    except BadInput as error:
        messages.error(request, str(error))
