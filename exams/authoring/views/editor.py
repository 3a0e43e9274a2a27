"""Writing and editing one question."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from exams.authoring import edits, parts
from exams.authoring.arrangement import Arrangement
from exams.authoring.changes import ChangedMeanwhile, changing
from exams.authoring.images import image_response
from exams.authoring.question_form import QuestionEditor
from exams.authoring.sections import move_to_section
from exams.authoring.versions import other_versions
from exams.authoring.views.exam_page import address_of
from exams.checks import check_by_code, malformations
from exams.copies import sample_copies
from exams.models import Exam, ExamItem, QuestionVersion
from exams.outline import material
from exams.question_types import AS_WRITTEN, mark_scheme, type_of
from exams.questions import Question
from exams.sharing.access import exam_to_edit
from exams.sharing.questions import may_see_picture
from schools.access import SchoolRequest, staff_page
from schools.submissions import repeatable
from textio.errors import BadInput
from textio.images import MAX_IMAGE_BYTES
from textio.limits import MEGABYTE

COPIES_SHOWN = 5
UPLOADED, UPLOADS_KEPT = "uploaded_pictures", 100  # which no saved question may show yet
PART_OF, PASSAGE_OF = "part_of", "passage_of"  # each names the item that a new question is written beside
SAVING = ("save", "save-as-new", "save-and-add", f"save-and-{PART_OF}", f"save-and-{PASSAGE_OF}")


@staff_page
@require_http_methods(["GET", "POST"])
def edit(request: SchoolRequest, exam_id: UUID, item_id: UUID | None = None) -> HttpResponse:
    exam = exam_to_edit(request.membership, exam_id)
    item = exam.items.select_related("version").filter(pk=item_id).first() if item_id else None
    if request.method == "GET":
        if item_id and item is None:
            raise Http404
        beside = None if item else _beside(request, exam)
        start = {name: request.GET[name] for name in ("type", "section", "points") if name in request.GET}
        editor = QuestionEditor.of(
            item.as_question() if item else None,
            exam.sections,
            beside.as_question() if beside else None,
            **start,
        )
        return _show(request, exam, item, editor, seen=item and item.version_id)

    editor = QuestionEditor(request.POST, exam.sections)
    action = request.POST.get("action", "save")
    if (file := request.FILES.get("file")) and (digest := editor.add_picture(file)):
        request.session[UPLOADED] = [*request.session.get(UPLOADED, ()), digest][-UPLOADS_KEPT:]
    if action == "vary":
        editor = editor.varied()
    elif action not in SAVING:
        editor.change_rows(action)
    elif question := editor.finished():
        try:
            if action == "save-as-new":
                saved = edits.add_question(exam, question, by=request.membership)
            elif item_id:
                saved = _save_edit(request, exam, item_id, question, editor.place.cleaned_data)
            else:
                saved = _save_new(request, exam, question)
        except ChangedMeanwhile:
            item = (
                exam.items.select_related("version__author").filter(pk=item_id).first() if item_id else None
            )
            if item:  # the page shows them, so saving again replaces them knowingly
                editor.data["shown_points"] = str(item.points)
            return _show(request, exam, item, editor, seen=item and item.version_id, clashed=True)
        except BadInput as error:
            editor.errors.append(str(error))
        else:
            messages.success(request, _("The question was saved."))
            if action.startswith("save-and-"):
                return redirect(_next_question(saved, action.removeprefix("save-and-"), editor))
            return redirect(address_of(saved))
    return _show(request, exam, item, editor, seen=request.POST.get("version"))


@repeatable
@staff_page
@require_POST
def typeset(request: SchoolRequest, exam_id: UUID) -> HttpResponse:
    exam = exam_to_edit(request.membership, exam_id)
    return render(request, "authoring/editor_preview.html", _preview(exam, QuestionEditor(request.POST)))


@staff_page
@require_safe
def image(request: SchoolRequest, digest: str) -> HttpResponse:
    if digest not in request.session.get(UPLOADED, ()) and not may_see_picture(request.membership, digest):
        raise Http404
    return image_response(digest)


def _beside(request: SchoolRequest, exam: Exam) -> ExamItem | None:
    with suppress(ValidationError):
        if named := _named_beside(request):
            return exam.items.filter(pk=named).first()
    return None


def _named_beside(request: SchoolRequest) -> str:
    return request.GET.get(PART_OF) or request.GET.get(PASSAGE_OF, "")


def _save_new(request: SchoolRequest, exam: Exam, question: Question) -> ExamItem:
    if not _named_beside(request):
        with changing(exam):
            added = edits.add_question(exam, question, by=request.membership)
            if request.POST.get("section") == "":  # chosen from the list; otherwise it joins the last one
                move_to_section(exam, [added], "")
            return exam.items.get(pk=added.pk)
    if (beside := _beside(request, exam)) is None:
        raise ChangedMeanwhile
    return parts.add_beside(beside, question, as_part=PART_OF in request.GET, by=request.membership)


def _save_edit(
    request: SchoolRequest, exam: Exam, item_id: UUID, question: Question, place: dict[str, Any]
) -> ExamItem:
    """Points and a section that the teacher left alone stay as they are stored now."""
    with suppress(ValidationError, QuestionVersion.DoesNotExist), changing(exam):
        seen = QuestionVersion.objects.get(pk=request.POST.get("version", ""))
        if item := exam.items.filter(pk=item_id).first():
            item.version, stored_points = seen, item.points
            edits.edit_question(item, question, by=request.membership, passage_alone=place["passage_alone"])
            if question.points != place["shown_points"] and "points" in request.POST:
                if place["shown_points"] is not None and stored_points not in (
                    place["shown_points"],
                    question.points,
                ):
                    raise ChangedMeanwhile
                edits.set_points(item, question.points)
            if question.section != place["shown_section"]:
                move_to_section(exam, [item], question.section)
            item.refresh_from_db()
            return item
    raise ChangedMeanwhile


def _next_question(saved: ExamItem, relation: str, editor: QuestionEditor) -> str:
    """Like the one just saved. Points that a rubric fixed wouldn't fit the next one's."""
    question = saved.as_question()
    start = {"type": question.type, "section": saved.section}
    if editor.data.get("points") and type_of(question).fixed_points(question.body) is None:
        start["points"] = f"{question.points:f}"
    if relation == PART_OF or (relation == PASSAGE_OF and material(question)):
        start[relation] = str(saved.pk)
    return f"{reverse('authoring:add_question', args=[saved.exam_id])}?{urlencode(start)}"


def _preview(exam: Exam, editor: QuestionEditor) -> dict[str, Any]:
    draft = editor.draft()
    if draft is None or not (draft.stem or draft.images):
        return {"draft": None, "preview_errors": editor.variation.errors.get("variables")}
    if draft.variables and (faults := malformations(draft)):
        return {"draft": None, "preview_errors": faults}
    # Without a key, every finding would be about what isn't typed yet.
    is_begun = type_of(draft).key(draft, AS_WRITTEN) or mark_scheme(draft)
    return {
        "draft": draft.with_check(check_by_code(draft, exam.grade) if is_begun else None),
        "copies": sample_copies(draft, COPIES_SHOWN) if draft.variables else [],
    }


def _show(
    request: SchoolRequest, exam: Exam, item: ExamItem | None, editor: QuestionEditor, **state: Any
) -> HttpResponse:
    others = other_versions(item, request.membership) if item else []
    arrangement, beside = Arrangement.of(exam), None if item else _beside(request, exam)
    numbers, title = arrangement.numbers(), _("Edit the question") if item else _("Write a question")
    if beside and beside in numbers and PART_OF in request.GET:
        title = _("Add a part to question {number}").format(number=numbers[beside].main)
    elif beside:
        title = _("Add a question on this passage")
    sharing = arrangement.sharing(item) if item and item in numbers else []
    context = {
        "title": title,
        "number": item and numbers.get(item),
        "total": arrangement.points(),
        "beside": beside,
        "sharing": [numbers[each] for each in sharing],
        "shared_beyond_parts": item and any(numbers[each].main != numbers[item].main for each in sharing),
        "exam": exam,
        "item": item,
        "editor": editor,
        "other_versions": others,
        "max_megabytes": MAX_IMAGE_BYTES // MEGABYTE,
        **_preview(exam, editor),
        **state,
    }
    return render(request, f"authoring/{'editor_fields' if request.htmx else 'editor'}.html", context)
