"""The small things done to questions on the exam page."""

from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from exams import limits
from exams.authoring import approvals, edits, parts, sections, versions
from exams.authoring.arrangement import Arrangement
from exams.authoring.changes import changing
from exams.authoring.forms import ApprovalForm, MoveForm, PointsForm, TickedForm
from exams.authoring.views.exam_page import back_to_exam, refusal_shown
from exams.models import ExamItem
from exams.sharing.access import exam_to_edit
from schools.access import SchoolRequest, View, staff_page
from textio.errors import BadInput


def item_action(act: Callable[[SchoolRequest, ExamItem], str]) -> View:
    """Makes a view of a function that does one thing to an item and says what it did.

    A form that depends on the question's wording names the `version` that it showed.
    """

    @staff_page
    @require_POST
    @wraps(act)
    def view(request: SchoolRequest, exam_id: UUID, item_id: UUID) -> HttpResponse:
        exam = exam_to_edit(request.membership, exam_id)
        item = exam.items.select_related("version").filter(pk=item_id).first()
        with refusal_shown(request):
            if item is None:
                raise BadInput(_("This question has been removed from the exam."))
            if request.POST.get("version") not in (None, str(item.version_id)):
                raise BadInput(_("Someone changed this question in the meantime. Read it again first."))
            messages.success(request, act(request, item))
        return back_to_exam(request, exam, item)

    return view


@item_action
def move(request: SchoolRequest, item: ExamItem) -> str:
    form = MoveForm(request.POST)
    if not form.is_valid() or not (form.cleaned_data["number"] or form.cleaned_data["step"]):
        raise BadInput(_("Give the number that the question should have."))
    asked = form.cleaned_data
    if asked["number"]:
        edits.move_question(item, asked["number"], asked["past"])
    elif asked["past"]:
        parts.move_part(item, asked["past"], asked["step"])
    else:
        sections.cross_heading(item, asked["section"], asked["step"])
    arrangement = Arrangement.of(item.exam)
    section, number = arrangement.find(item)[0].section, arrangement.numbers()[item]
    if section:
        return _("It is now question {number}, in “{section}”.").format(number=number, section=section)
    return _("It is now question {number}.").format(number=number)


@staff_page
@require_POST
def ticked(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    exam = exam_to_edit(request.membership, exam_id)
    form = TickedForm(exam, request.POST)
    with refusal_shown(request), changing(exam):
        if not form.is_valid():
            raise BadInput(" ".join(str(error) for errors in form.errors.values() for error in errors))
        asked = form.cleaned_data
        items = list(exam.items.filter(pk__in=asked["ticked"]))
        if len(items) < len(asked["ticked"]):
            raise BadInput(_("A ticked question has been removed from the exam, so nothing was changed."))
        if asked["each"] is not None:
            edits.set_points_of(exam, asked["ticked"], asked["each"])
        if asked["group"] == form.SEPARATE:
            parts.separate_parts(exam, items)
        elif asked["group"]:
            parts.group_questions(exam, items, as_parts=asked["group"] == form.PARTS, by=request.membership)
        if asked["move"]:
            sections.move_to_section(exam, items, asked["move"].removeprefix(form.TO))
        messages.success(request, _("The ticked questions were changed."))
    return back_to_exam(request, exam)


@item_action
def remove(request: SchoolRequest, item: ExamItem) -> str:
    edits.remove_question(item)
    return _("The question was removed. It is still in the question bank.")


@item_action
def points(request: SchoolRequest, item: ExamItem) -> str:
    form = PointsForm(request.POST)
    if not form.is_valid():
        raise BadInput(_("Points must be a number from 0 to {limit}.").format(limit=limits.MAX_POINTS))
    edits.set_points(item, form.cleaned_data["points"], form.cleaned_data["shown"])
    return _("The points were saved.")


@item_action
def approve(request: SchoolRequest, item: ExamItem) -> str:
    form = ApprovalForm(request.POST)
    if not form.is_valid():
        raise BadInput(
            _("A note is plain text of at most {limit} characters.").format(limit=versions.MAX_NOTE)
        )
    seen = form.cleaned_data
    if seen["verdict"] != item.version.verdict:
        raise BadInput(_("The question or its verdict has just changed. Read it again before you approve."))
    approvals.approve_question(item, request.membership, seen["note"])
    return _("Your approval was recorded.")


@item_action
def withdraw(request: SchoolRequest, item: ExamItem) -> str:
    approvals.withdraw_approval(item)
    return _("The approval was withdrawn.")


@item_action
def restore(request: SchoolRequest, item: ExamItem) -> str:
    known = [*versions.other_versions(item, request.membership), item.version]
    earlier = {str(version.number): version for version in known}
    if (number := request.POST.get("number", "")) not in earlier:
        raise BadInput(_("This question has no such version."))
    edits.restore_version(item, earlier[number], request.membership)
    return _("Version {number} is back in the exam.").format(number=number)
