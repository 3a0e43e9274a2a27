"""The teacher's pages: publishing, the list, the live view, settings and one student's extras."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from exams.assignments import timing
from exams.assignments.access import assignments_of
from exams.assignments.clock import set_allowance
from exams.assignments.forms import AllowanceForm, PublishForm, SettingsForm
from exams.assignments.marks import pinned_items, total_points
from exams.assignments.progress import class_progress, students_of, summaries
from exams.assignments.publishing import change_settings, publish_exam
from exams.assignments.release import releases
from exams.authoring.editing import items_of
from exams.authoring.readiness import publishing_obstacles
from exams.models import Assignment, Exam
from schools.access import SchoolRequest, classes_of, staff_page
from schools.forms import errors_on
from schools.models import Membership

PER_PAGE = 25


@staff_page
def new(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    exam = get_object_or_404(Exam, pk=exam_id)
    meant_for = list(exam.meant_for.all())
    form = PublishForm(
        request.POST if request.method == "POST" else None,
        by=request.membership,
        questions=[item.as_question() for item in items_of(exam)],
        initial={
            "title": str(exam),
            "school_class": request.GET.get("class") or _class_holding(meant_for, request.membership),
            "students": meant_for,
        },
    )
    if form.is_valid():
        school_class = form.cleaned_data["school_class"]
        with errors_on(form):
            assignment = publish_exam(
                exam,
                school_class,
                by=request.membership,
                points=form.points(),
                students=form.cleaned_data["students"],
                **form.settings(),
            )
            messages.success(request, _("Published to {name}.").format(name=school_class))
            return redirect(assignment)
    context = {
        "exam": exam,
        "form": form,
        "obstacles": publishing_obstacles(exam),
        "has_classes": classes_of(request.membership).exists(),
        "earlier": assignments_of(request.membership).filter(exam=exam)[:PER_PAGE],
    }
    return render(request, "assignments/new.html", context)


@staff_page
@require_safe
def index(request: SchoolRequest) -> HttpResponse:
    assignments, classes = assignments_of(request.membership), list(classes_of(request.membership))
    chosen = next((one for one in classes if str(one.pk) == request.GET.get("class")), None)
    if chosen:
        assignments = assignments.filter(school_class=chosen)
    page = Paginator(assignments, PER_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "summaries": summaries(page), "classes": classes, "chosen": chosen}
    return render(request, "assignments/list.html", context)


@staff_page
@require_safe
def detail(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    assignment = get_object_or_404(assignments_of(request.membership), pk=assignment_id)
    (summary,) = summaries([assignment])
    context = _sizes(assignment) | {
        "assignment": assignment,
        "summary": summary,
        "rows": class_progress(assignment, students_of(assignment)),
        "releases": releases(assignment, summary.phase),
    }
    if not request.htmx:
        return render(request, "assignments/detail.html", context)
    response = render(request, "assignments/live.html", context)
    if request.GET.get("phase") != summary.phase:  # the controls around the live part depend on it
        response["HX-Refresh"] = "true"
    return response


@staff_page
def settings(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    assignments = assignments_of(request.membership)
    assignment = get_object_or_404(assignments, pk=assignment_id)
    form = SettingsForm(
        request.POST if request.method == "POST" else None,
        instance=assignments.get(pk=assignment_id),  # its own copy, which validation writes to
        questions=[item.as_question() for item in pinned_items(assignment)],
    )
    if form.is_valid():
        with errors_on(form):
            change_settings(assignment, by=request.membership, points=form.points(), **form.settings())
            messages.success(request, _("The settings are saved."))
            return redirect(assignment)
    context = {"assignment": assignment, "form": form, "attempt_count": assignment.attempts.count()}
    return render(request, "assignments/settings.html", context)


@staff_page
def student(request: SchoolRequest, assignment_id: UUID, student_id: UUID) -> HttpResponse:
    assignment = get_object_or_404(assignments_of(request.membership), pk=assignment_id)
    (row,) = class_progress(assignment, [get_object_or_404(students_of(assignment), pk=student_id)])
    initial = {name: getattr(row.allowance, f"extra_{name}", 0) for name in AllowanceForm.base_fields}
    form = AllowanceForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        set_allowance(
            assignment, row.student, **{name: given or 0 for name, given in form.cleaned_data.items()}
        )
        messages.success(request, _("Saved for {name}.").format(name=row.student))
        return redirect(assignment)
    context = {
        "assignment": assignment,
        "row": row,
        "form": form,
        "phase": timing.phase_for(assignment, row.allowance),
    }
    return render(request, "assignments/student.html", context | _sizes(assignment))


def _class_holding(students: list[Membership], teacher: Membership) -> UUID | None:
    """The teacher's class that most of them are in."""
    classes = classes_of(teacher).filter(students__in=students).annotate(held=Count("pk"))
    return classes.order_by("-held", "name").values_list("pk", flat=True).first()


def _sizes(assignment: Assignment) -> dict[str, Any]:
    items = list(assignment.items.only("assignment", "points", "dropped"))
    return {"question_count": len(items), "total": total_points(items)}
