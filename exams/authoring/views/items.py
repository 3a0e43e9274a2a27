"""The small things done to one question on the exam page."""

from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from exams import limits
from exams.authoring import approvals, edits, versions
from exams.authoring.forms import ApprovalForm, MoveForm, PointsForm
from exams.authoring.views.exam_page import back_to_exam, refusal_shown
from exams.models import Exam, ExamItem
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
        exam = get_object_or_404(Exam, pk=exam_id)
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
    if not form.is_valid():
        raise BadInput(_("Give the number that the question should have."))
    number = min(form.cleaned_data["number"], item.exam.items.count())
    edits.move_question(item, number, form.cleaned_data["past"])
    return _("It is now question {number}.").format(number=number)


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
    earlier = {str(version.number): version for version in versions.versions_of(item.version.question)}
    if (number := request.POST.get("number", "")) not in earlier:
        raise BadInput(_("This question has no such version."))
    edits.restore_version(item, earlier[number])
    return _("Version {number} is back in the exam.").format(number=number)
