"""The pages on which a teacher changes a draft."""

from contextlib import suppress
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from exams.authoring.images import store_images
from exams.authoring.question_form import QuestionEditor
from exams.exchange import background, changes, drafts
from exams.exchange.entries import Entry
from exams.exchange.forms import RetypeForm
from exams.exchange.previews import PER_PAGE, Preview, original_of
from exams.limits import MAX_TEXT
from exams.models import DraftEntry, ImportDraft
from schools.access import SchoolRequest, staff_page
from schools.forms import errors_on
from telemetry.workflows import cancel_workflow
from textio.errors import BadInput
from textio.images import MAX_IMAGE_BYTES
from textio.limits import MEGABYTE


@staff_page
@require_POST
def change(request: SchoolRequest, draft_id: UUID) -> HttpResponse:
    """The buttons of the preview. Each names the entries, change or workflow that the page showed."""
    draft = get_object_or_404(drafts.drafts_of(request.membership), pk=draft_id)
    action, seen = request.POST.get("action"), request.POST.get("seen", "")
    shown = None
    try:
        if action == "discard":
            with drafts.locked(draft) as now:
                if seen != str(now.revision):
                    raise drafts.Stale
            drafts.discard(now)
            return redirect("exchange:import")
        if action == "cancel":
            if (workflow := background.running(draft)) and seen == str(workflow.pk):
                cancel_workflow(workflow)
        elif action == "undo":
            drafts.undo(draft, _number(seen))
        elif action == "approve":
            changes.approve_keys(draft, _rows(draft, request.POST.getlist("entry")))
        elif len(pair := request.POST.get("join", "").split()) == 2:
            shown = changes.join(draft, *_rows(draft, pair))
        elif act := {
            "settle": changes.settle,
            "leave_out": changes.leave_out,
            "refuse": changes.refuse_key,
        }.get(action or ""):
            made = act(draft, *_rows(draft, [request.POST.get("entry", "")]))
            shown = made if "in_order" in request.GET else None
    except BadInput as error:
        messages.error(request, str(error))
    return _back(request, draft, shown)


@staff_page
@require_safe
def picture(request: SchoolRequest, draft_id: UUID, digest: str) -> HttpResponse:
    draft = get_object_or_404(drafts.drafts_of(request.membership), pk=draft_id)
    if not (found := draft.pictures.filter(digest__startswith=digest).first()):
        raise Http404
    return HttpResponse(bytes(found.data), content_type=found.media_type)


@staff_page
@require_http_methods(["GET", "POST"])
def retype(request: SchoolRequest, draft_id: UUID, entry_id: UUID) -> HttpResponse:
    draft, row = _draft_and_row(request, draft_id, entry_id)
    if request.method == "POST":
        form = RetypeForm(request.POST)
        if form.is_valid():
            with errors_on(form):
                return _back(request, draft, changes.retype(draft, _found(row), form.cleaned_data["text"]))
    elif row is None or row.until:
        return _stale(request, draft)
    else:
        form = RetypeForm(initial={"text": changes.retyper_for(draft).text_of(Entry.of(row))})
    return _show(request, "retype", draft, row, form=form)


@staff_page
@require_http_methods(["GET", "POST"])
def split(request: SchoolRequest, draft_id: UUID, entry_id: UUID) -> HttpResponse:
    draft, row = _draft_and_row(request, draft_id, entry_id)
    if row is None or row.until:
        return _stale(request, draft)
    if request.method == "POST":
        try:
            return _back(request, draft, changes.split(draft, row, _number(request.POST.get("before", ""))))
        except BadInput as error:
            messages.error(request, str(error))
    return _show(request, "split", draft, row, lines=changes.retyper_for(draft).typed(Entry.of(row))[0][:500])


@staff_page
@require_http_methods(["GET", "POST"])
def mend(request: SchoolRequest, draft_id: UUID, entry_id: UUID) -> HttpResponse:
    """The question editor beside the original. It also makes a question of left-out lines."""
    draft, row = _draft_and_row(request, draft_id, entry_id)
    sections = drafts.heading_of(draft).sections if draft.heading else ()
    if request.method == "GET":
        if row is None or row.until:
            return _stale(request, draft)
        editor = _editor_for(draft, row, sections)
    else:
        editor, action = QuestionEditor(request.POST, sections), request.POST.get("action", "save")
        if file := request.FILES.get("file"):
            editor.add_picture(file)
        if action == "vary":
            editor = editor.varied()
        elif action != "save":
            editor.change_rows(action)
        elif question := editor.finished():
            try:
                alone = editor.place.cleaned_data["passage_alone"]
                return _back(request, draft, changes.mend(draft, _found(row), question, passage_alone=alone))
            except BadInput as error:
                editor.errors.append(str(error))
    others = changes.sharing_passage(draft, row) if row and not row.until else []
    numbers = Preview(draft).numbers if others else {}
    context = {
        "editor": editor,
        "exam": {"sections": sections},
        "sharing": [numbers.get(other.pk, "") for other in others],
        "shared_beyond_parts": any(not other.part for other in others),
        "max_megabytes": MAX_IMAGE_BYTES // MEGABYTE,
    }
    if request.htmx:
        return render(request, "authoring/editor_fields.html", context)
    return _show(request, "mend", draft, row, **context)


def _editor_for(draft: ImportDraft, row: DraftEntry, sections: Any) -> QuestionEditor:
    entry, section = Entry.of(row), changes.section_at(draft, row)
    question, retyper = entry.proposed or entry.question, changes.retyper_for(draft)
    if question is None:
        text = retyper.text_of(entry)[:MAX_TEXT]
        with suppress(BadInput):
            if len(found := retyper.retyped(entry, text)) == 1:
                question = found[0].question
        if question is None:
            return QuestionEditor.of(None, sections, stem=text, section=section)
    [question] = drafts.with_picture_data(draft, [replace(question, section=section)])
    store_images(question.all_images)  # the editor knows only the school's pictures
    return QuestionEditor.of(question, sections)


def _draft_and_row(
    request: SchoolRequest, draft_id: UUID, entry_id: UUID
) -> tuple[ImportDraft, DraftEntry | None]:
    """The row may have been replaced, or be gone. What was typed is shown again all the same."""
    draft = get_object_or_404(drafts.drafts_of(request.membership), pk=draft_id)
    return draft, draft.entries.filter(pk=entry_id).first()


def _found(row: DraftEntry | None) -> DraftEntry:
    if row is None:
        raise drafts.Stale
    return row


def _rows(draft: ImportDraft, names: list[str]) -> list[DraftEntry]:
    try:
        ids = [UUID(name) for name in names[:PER_PAGE]]
    except ValueError:
        raise drafts.Stale from None
    found = drafts.live(draft).in_bulk(ids)
    return [_found(found.get(pk)) for pk in ids]


def _number(text: str) -> int:
    try:
        return forms.IntegerField().clean(text)
    except forms.ValidationError:
        return -1


def _show(
    request: SchoolRequest, page: str, draft: ImportDraft, row: DraftEntry | None, **context: Any
) -> HttpResponse:
    entry = Entry.of(row) if row else Entry(None)
    context |= {"draft": draft, "row": row, "entry": entry, "original": original_of(draft, entry)}
    return render(request, f"exchange/{page}.html", context)


def _stale(request: SchoolRequest, draft: ImportDraft) -> HttpResponse:
    if draft.upload:
        messages.info(request, _("That question has been changed since. Here is the preview as it is now."))
    return _back(request, draft, None)


def _back(request: SchoolRequest, draft: ImportDraft, row: DraftEntry | None) -> HttpResponse:
    """To the page of the preview that shows this row, or else to the one that the teacher was on."""
    query: dict[str, object] = {
        name: request.GET[name] for name in ("in_order", "page") if name in request.GET
    }
    if row:
        query["page"] = Preview(draft, in_order="in_order" in query).page_of(row.pk)
    address = draft.get_absolute_url() + (f"?{urlencode(query)}" if query else "")
    return redirect(f"{address}#entry-{row.pk}" if row else address)
