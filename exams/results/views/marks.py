from contextlib import nullcontext
from typing import Any
from urllib.parse import quote
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.db.models import Prefetch
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from exams.assignments.access import locked
from exams.assignments.marks import pinned_items, total_points
from exams.assignments.roster import attempts_of
from exams.authoring.edits import ChangedMeanwhile
from exams.hand_marks.marks import answers_of, override_mark
from exams.hand_marks.progress import answers_to_mark, handwritten_items, item_numbers
from exams.models import AssignmentItem, MarkChange
from exams.models.photo import photos_without_data
from exams.models.scan import handwriting
from exams.outline import numbers
from exams.question_types import mark_scheme
from exams.question_types.results import results_of, written
from exams.results.forms import OverrideForm, RegradeForm, TypedTextForm
from exams.results.gradebook import as_marked
from exams.results.key_corrections import correct_exam, key_to_correct
from exams.results.other_classes import other_uses
from exams.results.paper import first_version
from exams.results.regrades import Decision, preview_regrade, regrade
from exams.results.review import decide_typed, review_queue
from exams.results.views.lookups import my_assignment, my_item
from schools.access import SchoolRequest, staff_page
from schools.forms import errors_on
from textio.errors import BadInput


@staff_page
def review(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    assignment = my_assignment(request, assignment_id)
    context = {
        "assignment": assignment,
        "texts": review_queue(assignment, request.membership),
        "to_mark": (answers_to_mark() & answers_of(assignment, request.membership)).count(),
    }
    return render(request, "results/review.html", context)


@staff_page
@require_POST
def decide(request: SchoolRequest, assignment_id: UUID, item_id: UUID) -> HttpResponse:
    item, form = my_item(request, assignment_id, item_id), TypedTextForm(request.POST)
    if not form.is_valid():
        raise BadRequest
    try:
        decide_typed(item, **form.cleaned_data, by=request.membership)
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
    if item.as_question().variables:
        items = pinned_items(item.assignment)
        context["drawn_copy"] = as_marked(
            item, first_version(item.assignment, items)[items.index(item)].variant
        )
        context["template"] = item.as_question()
    context["number"] = item_numbers(item.assignment)[item.pk]
    is_keyed = not mark_scheme(item.as_question())
    context["has_handwriting"] = is_keyed and item.pk in handwritten_items(item.assignment)
    if form.is_valid():
        decision = form.decision()
        with errors_on(form):
            if request.method == "POST" and "preview" not in request.POST:
                try:
                    _apply(request, item, decision)
                    return redirect("results:log", assignment_id)
                except ChangedMeanwhile as error:
                    context["refusal"] = error
            context |= _preview(request, item, decision)
    return render(request, "results/regrade.html", context)


def _preview(request: SchoolRequest, item: AssignmentItem, decision: Decision) -> dict[str, Any]:
    context = {
        "preview": preview_regrade(item, decision, request.membership),
        "others": other_uses(item, decision, by=request.membership),
        "also": request.POST.getlist("also"),
        "mend": "mend_exam" in request.POST or "mend_offered" not in request.POST,
    }
    try:
        return context | {"exam_key": key_to_correct(item, decision, request.membership)}
    except BadInput as error:
        return context | {"reworded": error}


def _apply(request: SchoolRequest, item: AssignmentItem, decision: Decision) -> None:
    """Each assignment is regraded in a transaction of its own, so that the lock is never held for long."""
    by = request.membership
    if regrade(item, decision, by=by, shown=request.POST.get("shown", "")):
        messages.success(request, _("The marks are up to date."))
    else:
        messages.info(request, _("It is marked that way already, so no mark changed."))
    regraded, left = [item], []
    for other in other_uses(item, decision, by=by):
        name = f"{other.item.assignment.class_names} · {other.item.assignment}"
        if other.is_mine and other.shown in request.POST.getlist("also"):
            regrade(other.item, decision, by=by)
            regraded.append(other.item)
            messages.success(request, _("{assignment} was regraded too.").format(assignment=name))
        else:
            left.append(name)
    if left:
        message = _("The same question was not regraded in: {assignments}.")
        messages.warning(request, message.format(assignments=", ".join(left)))
    for one in regraded if "mend_exam" in request.POST else ():
        try:
            correct_exam(one, decision, by=by)
        except BadInput as error:
            messages.warning(request, str(error))


@staff_page
def log(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    assignment = my_assignment(request, assignment_id)
    mine = MarkChange.objects.filter(answer__attempt__in=attempts_of(assignment, request.membership))
    changes = Prefetch("changes", mine.select_related("answer__attempt__student"))
    named = item_numbers(assignment)
    entries = [
        (
            one,
            one.item_id and named.get(one.item_id),
            [(each, named[each.answer.item_id]) for each in one.changes.all()],
        )
        for one in assignment.regrades.select_related("by").prefetch_related(changes)
    ]
    return render(request, "results/log.html", {"assignment": assignment, "entries": entries})


@staff_page
def attempt_page(request: SchoolRequest, assignment_id: UUID, attempt_id: UUID) -> HttpResponse:
    """One form holds every answer, so that any Save button keeps all that was typed."""
    assignment = my_assignment(request, assignment_id)
    with locked(assignment_id) if request.POST else nullcontext():
        attempts = attempts_of(assignment, request.membership)
        attempt = get_object_or_404(attempts.select_related("student"), pk=attempt_id)
        items = {item.pk: item for item in pinned_items(assignment)}
        answers = attempt.answers.order_by("position" if attempt.paper else "item__position")
        answers = answers.prefetch_related(photos_without_data(), handwriting())
        forms = [OverrideForm(answer, items[answer.item_id], request.POST) for answer in answers]
        sent = [form for form in forms if form.is_bound]
        if sent and all(form.is_valid() for form in sent):
            for form in (form for form in sent if form.is_edited):
                points, comment = form.cleaned_data["points"], form.cleaned_data["comment"]
                comment = None if comment == form.initial["comment"] else comment
                override_mark(form.answer, points, comment, by=request.membership)
            messages.success(request, _("The marks are up to date."))
            return redirect(f"{request.path}#{quote(request.POST.get('at', ''))}")
    drawn, in_results = (
        [items[form.answer.item_id] for form in forms],
        item_numbers(assignment, list(items.values())),
    )
    seen = numbers([item.as_question() for item in drawn])
    rows = [
        _answer_row(form, item, on_paper=bool(attempt.paper))
        | {"number": number, "in_results": in_results[item.pk]}
        for form, item, number in zip(forms, drawn, seen, strict=True)
    ]
    context = {
        "assignment": assignment,
        "attempt": attempt,
        "attempts": attempts.filter(student=attempt.student_id),
        "rows": rows,
        "total": total_points(drawn),
        "is_refused": bool(sent),
        "is_scanned": bool(attempt.paper) and attempt.scanned_pages.exists(),
    }
    return render(request, "results/attempt.html", context)


def _answer_row(form: OverrideForm, item: AssignmentItem, *, on_paper: bool) -> dict[str, Any]:
    answer, question = form.answer, as_marked(item, form.answer.variant)
    results = results_of(question)
    lines = results.answer_lines(question, answer.value)
    return {
        "item": item,
        "question": results.as_seen(question, answer.variant),
        "answer": answer,
        "given": written(question, answer.value, answer.variant) if on_paper or not lines else "",
        "lines": lines,
        "form": form,
        "scheme": mark_scheme(question),
    }
