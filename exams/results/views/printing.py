from collections.abc import Callable
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from exams.assignments.access import assignments_of
from exams.assignments.roster import assigned_classes, students_of
from exams.formats.page_layout import SIZE_NAMES
from exams.formats.problems import excerpt
from exams.models import Assignment
from exams.models.assignment import MAX_MINUTES
from exams.results.paper import OWN, publish_on_paper, versions_of
from exams.results.printing import Printing, assignment_pdf, exam_pdf
from exams.results.turns import IN_TURN
from exams.results.views.lookups import my_assignment
from exams.sharing.access import exam_to_read
from exams.typeset.papers import Typeset
from schools.access import SchoolRequest, current_classes_of, staff_page
from schools.models import SchoolClass
from textio.downloads import file_download
from textio.errors import BadInput

LAST_SIZE = "paper_size"  # in the session, so that one click gives the size that this teacher uses


class PrintForm(forms.Form):
    size = forms.ChoiceField(label=gettext_lazy("Paper size"), choices=SIZE_NAMES, required=False)
    minutes = forms.IntegerField(
        label=gettext_lazy("Time allowed, in minutes"), min_value=1, max_value=MAX_MINUTES, required=False
    )
    large_print = forms.BooleanField(label=gettext_lazy("Large print"), required=False)

    def __init__(
        self, request: SchoolRequest, assignment: Assignment | None = None, data: Any = None
    ) -> None:
        initial = {"size": request.session.get(LAST_SIZE, "a4"), "minutes": assignment and assignment.minutes}
        super().__init__(data, initial=initial, auto_id="print_%s")
        if not assignment:
            return
        self.fields["named"] = forms.BooleanField(
            label=_("A copy for each student, with their name"), required=False
        )
        classes = [one.school_class_id for one in assigned_classes(assignment, request.membership)]
        self.fields["school_class"] = forms.ModelChoiceField(
            SchoolClass.objects.filter(pk__in=classes),
            label=_("Class"),
            empty_label=_("All classes"),
            required=False,
            widget=None if len(classes) > 1 else forms.HiddenInput,
        )
        students = students_of(assignment, request.membership)
        self.fields["student"] = forms.ModelChoiceField(students, required=False, widget=forms.HiddenInput)

    def printing(self, *, key: bool) -> Printing:
        if not self.is_valid():
            raise BadInput(" ".join(f"{field.label}: {error}" for field in self for error in field.errors))
        return Printing(
            **self.cleaned_data | {"size": self.cleaned_data["size"] or self.initial["size"]}, key=key
        )


@staff_page
def print_exam(request: SchoolRequest, exam_id: UUID) -> HttpResponseBase:
    exam, classes = exam_to_read(request.membership, exam_id), current_classes_of(request.membership)
    if chosen := [one for one in classes if str(one.pk) == request.POST.get("class")]:
        try:
            return redirect("results:paper", publish_on_paper(exam, chosen[0], by=request.membership).pk)
        except BadInput as error:
            messages.error(request, str(error))
    context = {
        "exam": exam,
        "classes": classes,
        "assignments": assignments_of(request.membership).filter(exam=exam),
        "print_form": PrintForm(request),
    }
    return render(request, "results/print_exam.html", context)


@staff_page
def exam_paper(request: SchoolRequest, exam_id: UUID, key: bool = False) -> HttpResponseBase:
    exam, form = exam_to_read(request.membership, exam_id), PrintForm(request, data=request.GET)
    pdf = _download(request, form, key, str(exam), lambda printing: exam_pdf(exam, printing))
    return pdf or redirect("results:print", exam_id)


@staff_page
def printed(request: SchoolRequest, assignment_id: UUID, version: str, key: bool = False) -> HttpResponseBase:
    assignment = my_assignment(request, assignment_id)
    if version not in (*versions_of(assignment), IN_TURN):
        raise Http404
    pdf = _download(
        request,
        PrintForm(request, assignment, request.GET),
        key,
        f"{assignment.title[:60]} {version * (version != OWN)}",
        lambda printing: assignment_pdf(assignment, version, printing, by=request.membership),
    )
    return pdf or redirect("results:paper", assignment_id)


def _download(
    request: SchoolRequest, form: PrintForm, key: bool, title: str, make: Callable[[Printing], Typeset]
) -> HttpResponseBase | None:
    """None after leaving a message that says why not."""
    try:
        result = make(printing := form.printing(key=key))
    except BadInput as error:
        messages.error(request, str(error))
        return None
    if printing.size != form.initial["size"]:
        request.session[LAST_SIZE] = printing.size
    if result.unset:
        message = _("“{latex}” can't be typeset, so it is printed as LaTeX.")
        messages.warning(request, " ".join(message.format(latex=excerpt(one)) for one in result.unset[:3]))
    name = f"{_('Key') * key} {title}".strip()
    return file_download(result.pdf, name, "pdf", untitled="paper", media_type="application/pdf")
