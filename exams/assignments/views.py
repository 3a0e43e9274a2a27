"""The teacher's pages: publishing, the list, the live view, settings and one student's extras."""

from contextlib import nullcontext
from fractions import Fraction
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
from exams.assignments.access import assignments_of, given_to, locked
from exams.assignments.actions import chosen_classes, say_who_gains_no_time
from exams.assignments.clock import set_allowance
from exams.assignments.forms import AddClassForm, AllowanceForm, PublishForm, SettingsForm
from exams.assignments.holds import UNUSED_AFTER
from exams.assignments.keys_seen import having_seen_keys, require_warned
from exams.assignments.marks import pinned_items
from exams.assignments.paper_size import paper_size
from exams.assignments.progress import StudentProgress, class_progress, progress_by_class, summaries
from exams.assignments.publication import add_class, change_settings, publish_exam
from exams.assignments.release import releases
from exams.assignments.roster import (
    assigned_classes,
    class_for,
    require_all_classes,
    students_in,
    students_of,
)
from exams.authoring.edits import items_of
from exams.authoring.readiness import publishing_obstacles
from exams.models import Assignment
from exams.sharing.access import exam_to_read
from schools.access import SchoolRequest, classes_of, current_classes_of, staff_page
from schools.forms import errors_on
from schools.models import Membership
from schools.terms import term_choice

PER_PAGE = 25
TIMES = {"closes_at", "minutes"}


@staff_page
def new(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    exam = exam_to_read(request.membership, exam_id)
    meant_for = list(exam.meant_for.all())
    initial: dict[str, Any] = {"title": str(exam), "students": meant_for}
    if request.htmx:  # other classes were ticked: what was typed for the rest stays
        initial |= request.GET.dict() | {"students": request.GET.getlist("students") or meant_for}
    asked_for = request.GET.getlist("school_class") or request.GET.getlist("class")
    initial["school_class"] = asked_for or (
        [] if request.htmx else [_class_holding(meant_for, request.membership)]
    )
    form = PublishForm(
        request.POST if request.method == "POST" else None,
        by=request.membership,
        is_for_some=exam.for_some or bool(meant_for),
        questions=[item.as_question() for item in items_of(exam)],
        sections=exam.sections,
        initial=initial,
    )
    if form.is_valid():
        with errors_on(form):
            assignment = publish_exam(
                exam,
                form.cleaned_data["school_class"],
                by=request.membership,
                points=form.points(),
                class_times=form.class_times(),
                **form.audience(),
                **form.settings(),
            )
            messages.success(request, _("Published to {name}.").format(name=assignment.class_names))
            return redirect(assignment)
    context = {
        "exam": exam,
        "form": form,
        "obstacles": publishing_obstacles(exam),
        "has_classes": current_classes_of(request.membership).exists(),
        "earlier": assignments_of(request.membership).filter(exam=exam)[:PER_PAGE],
    }
    return render(request, "assignments/new.html", context)


@staff_page
@require_safe
def index(request: SchoolRequest) -> HttpResponse:
    choice = term_choice(request)
    classes = list(classes_of(request.membership).filter(archived_in=choice["term"]))
    chosen = next((one for one in classes if str(one.pk) == request.GET.get("class")), None)
    assignments = assignments_of(request.membership).filter(given_to([chosen] if chosen else classes))
    page = Paginator(assignments, PER_PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "summaries": summaries(page, [chosen] if chosen else classes),
        "classes": classes,
        "chosen": chosen,
    }
    return render(request, "assignments/list.html", context | choice)


@staff_page
@require_safe
def detail(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    assignment = get_object_or_404(assignments_of(request.membership), pk=assignment_id)
    classes = chosen_classes(request, assignment)
    (summary,) = summaries([assignment], [one.school_class for one in classes])
    context = {
        "assignment": assignment,
        "summary": summary,
        "groups": progress_by_class(assignment, classes),
        "total": _total(assignment),
        "for_class": f"?class={classes[0].school_class_id}" if request.GET.get("class") else "",
    }
    if not request.htmx:
        context |= {
            "own_classes": assigned_classes(assignment, request.membership),
            "releases": releases(assignment),
            "unused_days": UNUSED_AFTER.days,
            "seen_keys": having_seen_keys(assignment, students_in(assignment, classes)),
        }
        return render(request, "assignments/detail.html", context)
    response = render(request, "assignments/live.html", context)
    if request.GET.get("phase") != summary.phase:  # the controls around the live part depend on it
        response["HX-Refresh"] = "true"
    return response


@staff_page
def settings(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    assignments = assignments_of(request.membership)
    assignment = get_object_or_404(assignments, pk=assignment_id)
    classes, is_adding = assigned_classes(assignment, request.membership), "add" in request.POST
    form = SettingsForm(
        request.POST if request.method == "POST" and not is_adding else None,
        instance=assignments.get(pk=assignment_id),  # its own copy, which validation writes to
        classes=classes,
        questions=[item.as_question() for item in pinned_items(assignment)],
        sections=assignment.sections,
    )
    adding = AddClassForm(request.POST if is_adding else None, assignment=assignment, by=request.membership)
    seen = having_seen_keys(assignment, students_in(assignment, classes))
    if form.is_valid():
        with errors_on(form):
            changed, class_times = form.settings(), form.class_times()
            if class_times or changed.keys() & {*TIMES, "attempts_allowed"}:
                require_warned(seen, request.POST.get("keys_seen"))
            change_settings(
                assignment, by=request.membership, points=form.points(), class_times=class_times, **changed
            )
            messages.success(request, _("The settings are saved."))
            if class_times or changed.keys() & TIMES:
                say_who_gains_no_time(request, assignment)
            return redirect(assignment)
    if adding.is_valid():
        with errors_on(adding):
            require_all_classes(assignment, request.membership)
            add_class(assignment, **adding.cleaned_data)
            messages.success(
                request, _("Published to {name}.").format(name=adding.cleaned_data["school_class"])
            )
            return redirect(assignment)
    context = {
        "assignment": assignment,
        "form": form,
        "adding": adding,
        "own_classes": classes,
        "attempt_count": assignment.attempts.count(),
        "seen_keys": seen,
    }
    return render(request, "assignments/settings.html", context)


@staff_page
def student(request: SchoolRequest, assignment_id: UUID, student_id: UUID) -> HttpResponse:
    assignment = get_object_or_404(assignments_of(request.membership), pk=assignment_id)
    one = students_of(assignment, request.membership).filter(pk=student_id)
    seen = having_seen_keys(assignment, one)
    with locked(assignment.pk) if request.method == "POST" else nullcontext():
        (row,) = class_progress(assignment, [get_object_or_404(one)])
        initial = {name: getattr(row.allowance, f"extra_{name}", 0) for name in AllowanceForm.base_fields}
        form = AllowanceForm(request.POST if request.method == "POST" else None, initial=initial)
        if form.is_valid():
            with errors_on(form):
                require_warned(seen, request.POST.get("keys_seen"))
                extras = {name: given or 0 for name, given in form.cleaned_data.items()}
                set_allowance(assignment, row.student, **extras)
                raised = {name for name in extras if extras[name] > initial[name]}
                _say_what_it_did(request, assignment, row, raised)
                return redirect(assignment)
    terms = timing.terms(assignment, class_for(assignment, row.student, row.allowance))
    context = {
        "assignment": assignment,
        "total": _total(assignment),
        "closes_at": timing.closing_time(terms, row.allowance),
        "row": row,
        "form": form,
        "phase": timing.phase_for(terms, row.allowance),
        "seen_keys": seen,
    }
    return render(request, "assignments/student.html", context)


def _say_what_it_did(
    request: SchoolRequest, assignment: Assignment, before: StudentProgress, raised: set[str]
) -> None:
    (after,) = class_progress(assignment, [before.student])
    terms = timing.terms(assignment, class_for(assignment, after.student, after.allowance))
    may_start = timing.may_start_later(terms, after.allowance, len(after.attempts))
    if before.stage == "finished" and after.stage == "sitting":
        level, message = messages.SUCCESS, _("Saved. {name} carries on with their attempt.")
    elif raised and after.stage != "sitting" and not may_start:
        level = messages.WARNING
        message = _("Saved, but {name} still can't answer. To let them, choose their name and reopen it.")
    elif raised - {"attempts"} and after.stage == "finished":
        level, message = messages.WARNING, _("Saved. The extra time is for the next attempt of {name}.")
    else:
        level, message = messages.SUCCESS, _("Saved for {name}.")
    messages.add_message(request, level, message.format(name=before.student))


def _class_holding(students: list[Membership], teacher: Membership) -> UUID | None:
    """The teacher's class that most of them are in."""
    classes = current_classes_of(teacher).filter(students__in=students).annotate(held=Count("pk"))
    return classes.order_by("-held", "name_key").values_list("pk", flat=True).first()


def _total(assignment: Assignment) -> Fraction:
    return paper_size(assignment, list(assignment.items.only("assignment", "points", "dropped")))[1]
