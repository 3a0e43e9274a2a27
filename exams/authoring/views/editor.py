"""Writing and editing one question."""

from contextlib import suppress
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from exams.authoring import edits
from exams.authoring.images import image_response
from exams.authoring.question_form import QuestionEditor
from exams.authoring.versions import versions_of
from exams.authoring.views.exam_page import address_of
from exams.checks import check_by_code
from exams.models import Exam, ExamItem, QuestionVersion
from exams.question_types import AS_WRITTEN, type_of
from exams.questions import Question
from schools.access import SchoolRequest, staff_page
from schools.submissions import repeatable
from textio.errors import BadInput
from textio.images import MAX_IMAGE_BYTES
from textio.limits import MEGABYTE

SAVING = ("save", "save-as-new", "save-and-add")


@staff_page
@require_http_methods(["GET", "POST"])
def edit(request: SchoolRequest, exam_id: UUID, item_id: UUID | None = None) -> HttpResponse:
    exam = get_object_or_404(Exam, pk=exam_id)
    item = exam.items.select_related("version").filter(pk=item_id).first() if item_id else None
    if request.method == "GET":
        if item_id and item is None:
            raise Http404
        editor = QuestionEditor.of(item.version.as_question() if item else None)
        return _show(request, exam, item, editor, seen=item and item.version_id)

    editor = QuestionEditor(request.POST)
    action = request.POST.get("action", "save")
    if file := request.FILES.get("file"):
        editor.add_picture(file)
    if action not in SAVING:
        editor.change_rows(action)
    elif question := editor.finished():
        try:
            saved = _save(request, exam, item_id if action != "save-as-new" else None, question)
        except edits.ChangedMeanwhile:
            item = (
                exam.items.select_related("version__author").filter(pk=item_id).first() if item_id else None
            )
            return _show(request, exam, item, editor, seen=item and item.version_id, clashed=True)
        except BadInput as error:
            editor.errors.append(str(error))
        else:
            messages.success(request, _("The question was saved."))
            if action == "save-and-add":
                return redirect("authoring:add_question", exam.pk)
            return redirect(address_of(saved))
    return _show(request, exam, item, editor, seen=request.POST.get("version"))


@repeatable
@staff_page
@require_POST
def typeset(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    exam = get_object_or_404(Exam, pk=exam_id)
    return render(request, "authoring/editor_preview.html", _preview(exam, QuestionEditor(request.POST)))


@staff_page
@require_safe
def image(request: SchoolRequest, digest: str) -> HttpResponse:
    return image_response(digest)


def _save(request: SchoolRequest, exam: Exam, item_id: UUID | None, question: Question) -> ExamItem:
    if item_id is None:
        return edits.add_question(exam, question, by=request.membership)
    with suppress(ValidationError, QuestionVersion.DoesNotExist):
        seen = QuestionVersion.objects.get(pk=request.POST.get("version", ""))
        if item := exam.items.filter(pk=item_id).first():
            item.version = seen
            return edits.edit_question(item, question, by=request.membership)
    raise edits.ChangedMeanwhile


def _preview(exam: Exam, editor: QuestionEditor) -> dict[str, Any]:
    draft = editor.draft()
    if draft is None or not (draft.stem or draft.images):
        return {"draft": None}
    # Without a key, every finding would be about what isn't typed yet.
    is_begun = type_of(draft).key(draft, AS_WRITTEN)
    return {"draft": draft.with_check(check_by_code(draft, exam.grade) if is_begun else None)}


def _show(
    request: SchoolRequest, exam: Exam, item: ExamItem | None, editor: QuestionEditor, **state: Any
) -> HttpResponse:
    others = [each for each in versions_of(item.version.question) if each != item.version] if item else []
    context = {
        "title": _("Edit the question") if item else _("Write a question"),
        "exam": exam,
        "item": item,
        "editor": editor,
        "other_versions": others,
        "max_megabytes": MAX_IMAGE_BYTES // MEGABYTE,
        **_preview(exam, editor),
        **state,
    }
    return render(request, f"authoring/{'editor_fields' if request.htmx else 'editor'}.html", context)
