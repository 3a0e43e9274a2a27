from contextlib import nullcontext
from uuid import UUID

from django.contrib import messages
from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from exams.assignments.access import locked
from exams.assignments.roster import students_of
from exams.models import Assignment
from exams.results.forms import PaperAnswersForm, SheetForm
from exams.results.paper import OWN, VERSIONS, paper_version, versions_of
from exams.results.paper_answers import (
    empty_sheet,
    enter_paper_answers,
    read_sheet,
    remove_paper,
    shown_paper,
)
from exams.results.views.downloads import download
from exams.results.views.lookups import my_assignment
from exams.results.views.printing import PrintForm
from schools.access import SchoolRequest, staff_page
from schools.forms import errors_on
from schools.models import Membership
from schools.people import with_accommodations
from textio.errors import BadInput


@staff_page
def paper(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    assignment = my_assignment(request, assignment_id)
    versions = versions_of(assignment)
    form = SheetForm(versions, *(request.POST, request.FILES) * (request.method == "POST"))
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
    context |= {"own": OWN * (OWN in versions), "print_form": PrintForm(request, assignment)}
    listed = students_of(assignment, request.membership)
    context["accommodated"] = with_accommodations(listed, request.membership)
    return render(request, "results/paper.html", context)


@staff_page
def sheet(request: SchoolRequest, assignment_id: UUID) -> FileResponse:
    assignment = my_assignment(request, assignment_id)
    return download(
        empty_sheet(assignment, request.membership), f"{assignment} {_('Response sheet')}", "xlsx"
    )


@staff_page
def enter(request: SchoolRequest, assignment_id: UUID, version: str, student_id: UUID) -> HttpResponse:
    assignment = my_assignment(request, assignment_id)
    student = get_object_or_404(students_of(assignment, request.membership), pk=student_id)
    if version not in versions_of(assignment):
        raise Http404
    layout = paper_version(assignment, version, student)
    back = redirect(f"{reverse('results:paper', args=[assignment_id])}#student-{student_id}")
    if "remove" in request.POST:
        _remove(request, assignment, student)
        return redirect("results:paper", assignment_id)
    with locked(assignment_id) if request.POST else nullcontext():
        entered = assignment.attempts.filter(student=student).exclude(paper="").first()
        form = PaperAnswersForm(version, layout, entered, request.POST)
        if form.is_valid():
            with errors_on(form):
                sheet = {student: form.values}
                enter_paper_answers(assignment, version, sheet, by=request.membership, replace=True)
                return back
    context = {"assignment": assignment, "student": student, "version": version, "form": form}
    return render(request, "results/enter.html", context)


def _remove(request: SchoolRequest, assignment: Assignment, student: Membership) -> None:
    try:
        remove_paper(assignment, student, request.POST["remove"], by=request.membership)
        messages.success(request, _("The paper of {student} was removed.").format(student=student))
    except BadInput as error:
        messages.error(request, str(error))
