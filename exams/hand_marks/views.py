from dataclasses import dataclass
from fractions import Fraction
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db.models import QuerySet
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from exams.assignments.access import assignments_of
from exams.assignments.hand_in import close_overdue
from exams.assignments.marks import worth
from exams.assignments.roster import assigned_classes, attempts_in
from exams.authoring.edits import ChangedMeanwhile
from exams.hand_marks import groups
from exams.hand_marks.forms import MarkForm, RubricForm, ViewForm
from exams.hand_marks.marks import MAX_COMMENT, override_points, shown_answer
from exams.hand_marks.progress import (
    handwritten_items,
    item_numbers,
    progress_by_item,
    questions_to_mark,
    take_question,
)
from exams.hand_marks.rubrics import change_rubric, shown_rubric
from exams.hand_marks.suggestions import suggestions_for
from exams.models import Answer, AssignedClass, Assignment, AssignmentItem
from exams.models.scan import is_handwritten, with_box_missing
from exams.question_types import mark_scheme
from exams.question_types.results import key_in_words, results_of
from exams.shown_copies import shown_copy
from exams.typed_marks import read_mark
from schools.access import SchoolRequest, staff_page
from schools.forms import errors_on
from schools.submissions import repeatable
from textio.errors import BadInput


@dataclass(frozen=True)
class _View:
    """What the teacher asked to see, of what they may see."""

    assignment: Assignment
    classes: list[AssignedClass]
    asked: dict[str, Any]

    @classmethod
    def of(cls, request: SchoolRequest, assignment_id: UUID) -> "_View":
        assignment = get_object_or_404(assignments_of(request.membership), pk=assignment_id)
        (form := ViewForm(request.GET)).is_valid()
        asked = {name: value for name, value in form.cleaned_data.items() if value}
        return cls(assignment, assigned_classes(assignment, request.membership), asked)

    @property
    def chosen(self) -> list[AssignedClass]:
        return [one for one in self.classes if one.school_class_id == self.asked.get("school_class")]

    @property
    def answers(self) -> QuerySet[Answer]:
        attempts = attempts_in(self.assignment, self.chosen or self.classes)
        return Answer.objects.filter(attempt__in=attempts).order_by()

    def item(self, item_id: UUID) -> AssignmentItem:
        item = get_object_or_404(self.assignment.items.select_related("version"), pk=item_id)
        if not mark_scheme(item.as_question()) and item.pk not in handwritten_items(self.assignment):
            raise Http404
        return item

    def marked_here(self, item: AssignmentItem) -> QuerySet[Answer]:
        """Of a question with a key, only the handwritten answers."""
        answers = self.answers.filter(item=item)
        return answers if mark_scheme(item.as_question()) else answers.filter(is_handwritten())

    def answers_to(self, item: AssignmentItem) -> QuerySet[Answer]:
        answers = self.marked_here(item)
        return answers.filter(pk=self.asked["only"]) if "only" in self.asked else answers

    def query(self, **changes: Any) -> str:
        asked = self.asked | {"after": None} | changes
        return urlencode({name: value for name, value in asked.items() if value})

    def context(self, **more: Any) -> dict[str, Any]:
        return {
            "assignment": self.assignment,
            "classes": [one.school_class for one in self.classes],
            "school_class": next((one.school_class for one in self.chosen), None),
            "asked": self.asked,
            "query": self.query(),
            "wider_query": self.query(only=None),
        } | more

    def address(self, item: AssignmentItem, **changes: Any) -> str:
        return f"{reverse('hand_marks:question', args=[self.assignment.pk, item.pk])}?{self.query(**changes)}"


@staff_page
def overview(request: SchoolRequest, assignment_id: UUID) -> HttpResponse:
    view = _View.of(request, assignment_id)
    if request.method == "POST":
        for one in questions_to_mark(view.assignment, view.answers.none()):
            if str(one.item.pk) in (request.POST.get("take"), request.POST.get("leave")):
                take_question(one.item, request.membership, taken="take" in request.POST)
        return redirect(request.get_full_path())
    close_overdue(view.assignment.attempts.all())
    questions = questions_to_mark(view.assignment, view.answers)
    return render(request, "hand_marks/overview.html", view.context(questions=questions))


@staff_page
def question(request: SchoolRequest, assignment_id: UUID, item_id: UUID) -> HttpResponse:
    """With `after`, only the cards that follow."""
    view = _View.of(request, assignment_id)
    item = view.item(item_id)
    close_overdue(view.assignment.attempts.all())
    answers = view.answers_to(item)
    shown = answers if view.asked.keys() & {"everyone", "only"} else groups.not_yet_marked(answers)
    found, after = groups.groups_of(shown, view.asked.get("after"))
    context = _cards(view, item, found) | {"more": after and view.address(item, after=after)}
    if "after" in view.asked:
        return render(request, "hand_marks/cards.html", context)
    questions = questions_to_mark(view.assignment, view.answers)
    place = [one.item for one in questions].index(item)
    context |= {
        "this": questions[place],
        "following": next(iter(questions[place + 1 :]), None),
        "question": (example := shown_copy(item.keys()[0])),
        "scheme": mark_scheme(example),
        "varies": bool(item.as_question().variables),
        "most": worth(item),
        "rubric": shown_rubric(item),
        "comments": groups.common_comments(view.answers.filter(item=item)),
        "max_comment": MAX_COMMENT,
    }
    return render(request, "hand_marks/question.html", context)


def _cards(view: _View, item: AssignmentItem, found: list[groups.Group]) -> dict[str, Any]:
    suggestions = suggestions_for(item, [group.answer for group in found])
    cut_short = with_box_missing([group.answer for group in found])
    cards = [
        {"group": group, "state": _state(group.answer, item), "suggestion": suggestions.get(group.answer.pk)}
        | _own_copy(group.answer, item)
        | {"keys": _keys(group.answer, item), "is_cut_short": group.answer.pk in cut_short}
        for group in found
    ]
    return view.context(item=item, cards=cards)


def _keys(answer: Answer, item: AssignmentItem) -> list[str]:
    """To hold beside handwriting, in the letters and numbers of the student's paper."""
    if mark_scheme(item.as_question()):
        return []
    keys = item.keys_for(answer.variant)
    return [key_in_words(key, answer.variant) for key in keys] + results_of(keys[0]).key_notes(keys[0])


def _own_copy(answer: Answer, item: AssignmentItem) -> dict[str, Any]:
    if not item.as_question().variables:
        return {}
    copy = item.keys_for(answer.variant)[0]
    return {"question": copy, "scheme": mark_scheme(copy)}


def _state(answer: Answer, item: AssignmentItem) -> dict[str, str]:
    points = override_points(answer, item)
    none = "0" if answer.marked_by_id and not answer.is_given else ""
    return {"seen": shown_answer(answer), "points": none if points is None else str(points)}


@repeatable
@staff_page
@require_POST
def save(request: SchoolRequest, assignment_id: UUID, item_id: UUID) -> HttpResponse:
    """A clash is answered with the card as it is now."""
    view, form = _View.of(request, assignment_id), MarkForm(request.POST)
    item = view.item(item_id)
    if not form.is_valid():
        return JsonResponse({"error": " ".join(str(each[0]) for each in form.errors.values())}, status=400)
    answers, sent = view.answers_to(item), form.cleaned_data
    try:
        mark = form.mark(None if sent["lines"] else read_mark(sent["points"], Fraction(item.points)))
        answer = groups.mark_group(
            item, answers, mark, rubric=sent["rubric"], by=request.membership, amends=sent["amends"]
        )
    except ChangedMeanwhile as error:
        context = _cards(view, item, [groups.group_of(answers, sent["answer"])])
        card = render_to_string("hand_marks/cards.html", context, request)
        return JsonResponse({"error": str(error), "card": card}, status=409)
    except BadInput as error:
        return JsonResponse({"error": str(error)}, status=400)
    progress = progress_by_item(view.marked_here(item))[item.pk]
    return JsonResponse(_state(answer, item) | {"done": progress.done, "total": progress.total})


@staff_page
def group(request: SchoolRequest, assignment_id: UUID, item_id: UUID, answer_id: UUID) -> HttpResponse:
    """Lists the answer's group. A POST takes the answer out of it."""
    view = _View.of(request, assignment_id)
    item = view.item(item_id)
    answers = view.answers_to(item)
    answer = get_object_or_404(answers, pk=answer_id)
    if request.method == "POST":
        groups.take_out(answer)
        return redirect(view.address(item, only=answer.pk))
    order = "pk" if "hide" in view.asked else "attempt__student__name_key"
    members = groups.members(answers, answer_id).select_related("attempt__student").order_by(order)
    return render(request, "hand_marks/members.html", view.context(item=item, members=members))


@staff_page
def rubric(request: SchoolRequest, assignment_id: UUID, item_id: UUID) -> HttpResponse:
    view = _View.of(request, assignment_id)
    item = view.item(item_id)
    if not mark_scheme(item.as_question()):
        raise Http404
    form = RubricForm(item, request.POST.copy() or None)
    if form.is_valid():
        with errors_on(form):
            points, shown = form.cleaned_data["points"], form.cleaned_data["shown"]
            change_rubric(item, form.lines, points, shown=shown, by=request.membership)
            messages.success(request, _("The marks are up to date."))
            return redirect(view.address(item))
    if form.is_bound:
        form.data["shown"] = shown_rubric(item)  # type: ignore[index]
    context = view.context(
        item=item, number=item_numbers(view.assignment)[item.pk], question=item.keys()[0], form=form
    )
    return render(request, "hand_marks/rubric.html", context)
