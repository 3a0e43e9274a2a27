"""Starting and stopping a model's work from the exam page."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from agents.generation.access import generation_to_edit
from agents.generation.actions import cancel_generation, change_question, try_the_rest
from agents.generation.key_checks import cancel_checks, check_exam
from agents.generation.parallel_papers import add_one_like, start_parallel_to
from agents.models import Generation
from exams.authoring.views.exam_page import back_to_exam, refusal_shown
from exams.authoring.views.items import item_action
from exams.models import ExamItem
from exams.sharing.access import exam_to_edit, exam_to_read
from schools.access import SchoolRequest, staff_page


@staff_page
@require_POST
def check_keys(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    exam = exam_to_edit(request.membership, exam_id)
    with refusal_shown(request):
        check_exam(exam, started_by=request.membership)
    return back_to_exam(request, exam)


@staff_page
@require_POST
def cancel(request: SchoolRequest, exam_id: UUID, workflow_id: UUID) -> HttpResponse:
    exam = exam_to_edit(request.membership, exam_id)
    workflow = get_object_or_404(exam.workflows, pk=workflow_id)
    if workflow.is_finished:
        messages.info(request, _("It had already finished."))
    elif generation := exam.generations.filter(workflow=workflow).first():
        cancel_generation(generation)
    else:
        cancel_checks(workflow)
    return back_to_exam(request, exam)


@staff_page
@require_POST
def try_again(request: SchoolRequest, generation_id: UUID) -> HttpResponse:
    generation = generation_to_edit(request.membership, generation_id)
    with refusal_shown(request):
        try_the_rest(generation, request.membership)
    return back_to_exam(request, generation.exam)


@item_action
def regenerate(request: SchoolRequest, item: ExamItem) -> str:
    made = change_question(
        item,
        started_by=request.membership,
        instruction=request.POST.get("instruction", ""),
        difficulty=request.POST.get("difficulty", ""),
    )
    if isinstance(made, Generation):
        return _("A new question is being written. This one stays until it is ready.")
    return _("Here is another question from its skill. The old one stays in the question bank.")


@item_action
def one_like(request: SchoolRequest, item: ExamItem) -> str:
    if isinstance(add_one_like(item, started_by=request.membership), Generation):
        return _("A question like this one is being written. It will come after it.")
    return _("A question like this one has been added after it.")


@staff_page
@require_POST
def parallel_paper(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    exam = exam_to_read(request.membership, exam_id)
    with refusal_shown(request):
        return redirect(start_parallel_to(exam, started_by=request.membership).exam)
    return back_to_exam(request, exam)
