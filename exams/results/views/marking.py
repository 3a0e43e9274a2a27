from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.db.models import Prefetch
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from exams.assignments.marks import pinned_items, total_points
from exams.models import Answer, AssignmentItem, MarkChange
from exams.results.exports import written
from exams.results.forms import OverrideForm, RegradeForm, VariantForm
from exams.results.gradebook import as_marked
from exams.results.mending import mend_exam
from exams.results.overrides import override_mark, override_points
from exams.results.regrading import Decision, Remedy, preview_regrade, regrade
from exams.results.review import decide_variant, review_queue
from exams.results.views.lookups import my_assignment, my_item
from schools.access import SchoolRequest, staff_page
from schools.forms import errors_on
from textio.errors import BadInput


@staff_page
def review(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    assignment = my_assignment(request, assignment_id)
    return render(
        request, "results/review.html", {"assignment": assignment, "variants": review_queue(assignment)}
    )


@staff_page
@require_POST
def variant(request: SchoolRequest, assignment_id: UUID, item_id: UUID) -> HttpResponse:
    item, form = my_item(request, assignment_id, item_id), VariantForm(request.POST)
    if not form.is_valid():
        raise BadRequest
    try:
        decide_variant(item, **form.cleaned_data, by=request.membership)
        messages.success(request, _("The marks are up to date."))
    except BadInput as error:
        messages.error(request, str(error))
    return redirect(
        "results:questions" if "from_questions" in request.POST else "results:review", assignment_id
    )


@staff_page
def regrade_page(request: SchoolRequest, assignment_id: UUID, item_id: UUID) -> HttpResponse:
    """A GET with a decision previews it, which is what lets a suspect key link straight here."""
    item = my_item(request, assignment_id, item_id)
    asked = request.POST if request.method == "POST" else request.GET
    form = RegradeForm(item.keys()[0], asked or None)
    context = {"assignment": item.assignment, "item": item, "question": as_marked(item), "form": form}
    if form.is_valid():
        with errors_on(form):
            if request.method == "POST":
                _apply(request, item, form.decision())
                return redirect("results:log", assignment_id)
            context["preview"] = preview_regrade(item, form.decision())
    return render(request, "results/regrade.html", context)


def _apply(request: SchoolRequest, item: AssignmentItem, decision: Decision) -> None:
    if not regrade(item, decision, by=request.membership):
        messages.info(request, _("It is marked that way already, so nothing changed."))
        return
    messages.success(request, _("The marks are up to date."))
    if decision.remedy == Remedy.NEW_KEY and "mend_exam" in request.POST:
        try:
            mend_exam(item, decision, by=request.membership)
        except BadInput as error:
            messages.warning(request, str(error))


@staff_page
def log(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    assignment = my_assignment(request, assignment_id)
    changes = Prefetch(
        "changes", MarkChange.objects.select_related("answer__attempt__student", "answer__item")
    )
    regrades = assignment.regrades.select_related("by", "item").prefetch_related(changes)
    return render(request, "results/log.html", {"assignment": assignment, "regrades": regrades})


@staff_page
def attempt_page(request: SchoolRequest, assignment_id: UUID, attempt_id: UUID) -> HttpResponse:
    assignment = my_assignment(request, assignment_id)
    attempt = get_object_or_404(assignment.attempts.select_related("student"), pk=attempt_id)
    answers, items = {answer.item_id: answer for answer in attempt.answers.all()}, pinned_items(assignment)
    rows = []
    for item in items:
        answer, question = answers[item.pk], as_marked(item)
        form = _override_form(request, answer, item)
        if form.is_valid():
            with errors_on(form, "points"):
                override_mark(answer, **form.cleaned_data, by=request.membership)
                return redirect(f"{request.path}#question-{item.position + 1}")
        given = written(question, answer.value)
        rows.append({"item": item, "question": question, "answer": answer, "given": given, "form": form})
    others = assignment.attempts.filter(student=attempt.student_id)
    context = {"assignment": assignment, "attempt": attempt, "attempts": others, "rows": rows}
    return render(request, "results/attempt.html", context | {"total": total_points(items)})


def _override_form(request: SchoolRequest, answer: Answer, item: AssignmentItem) -> OverrideForm:
    points = override_points(answer, item)
    posted = request.POST if request.POST.get("answer") == str(answer.pk) else None
    return OverrideForm(
        posted, initial={"points": points, "comment": answer.comment}, auto_id=f"%s-{item.position}"
    )
