"""The question bank."""

from contextlib import suppress
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, Prefetch
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from exams.authoring import bank
from exams.authoring.edits import add_from_bank
from exams.authoring.forms import BankSearchForm
from exams.authoring.views.exam_page import refusal_shown
from exams.models import Access, Exam, ExamItem, QuestionVersion
from exams.sharing.access import exam_to_edit, exams_for, open_to
from exams.sharing.questions import may_change, versions_open_to
from schools.access import SchoolRequest, staff_page
from textio.errors import BadInput

PER_PAGE = 20
EXAMS_OFFERED = 50
USES_SHOWN = 5


@staff_page
@require_safe
def bank_page(request: SchoolRequest) -> HttpResponse:
    form, me = BankSearchForm(request.GET, request.membership), request.membership
    found = (
        bank.search_bank(seen_by=me, **form.cleaned_data)
        if form.is_valid()
        else QuestionVersion.objects.none()
    )
    readable = ExamItem.objects.filter(Exists(open_to(me).filter(pk=OuterRef("exam"))))
    uses = Prefetch("items", readable.select_related("exam")[:USES_SHOWN], to_attr="uses")
    found = found.select_related("question", "approved_by", "author").prefetch_related(uses)
    context = {
        "title": _("Question bank"),
        "form": form,
        "page_of_versions": Paginator(found, PER_PAGE).get_page(request.GET.get("page")),
        "exam": chosen_exam(request, request.GET.get("exam", "")),
        "exams": exams_for(me, Access.EDIT)[:EXAMS_OFFERED],
        "shows_retired": request.GET.get("state") == bank.RETIRED,
    }
    return render(request, "authoring/bank.html", context)


@staff_page
@require_POST
def use(request: SchoolRequest) -> HttpResponse:
    exam = chosen_exam(request, request.POST.get("exam", ""))
    with refusal_shown(request):
        ticked = _ticked(request)
        if exam is None:
            return redirect("authoring:details", bank.exam_from_bank(ticked, by=request.membership).pk)
        added = len(add_from_bank(exam, ticked, section=request.GET.get("section", "")))
        told = ngettext("{count} question was added.", "{count} questions were added.", added).format(
            count=added
        )
        if held := len(ticked) - added:
            told += " " + _("Already in the exam: {count}.").format(count=held)
        messages.success(request, told)
        if "exam" not in request.GET:
            return redirect(exam)
    return _back(request)


@staff_page
@require_POST
def retire(request: SchoolRequest, is_retired: bool) -> HttpResponse:
    with refusal_shown(request):
        ticked = _ticked(request)
        if kept := [one for one in ticked if not may_change(request.membership, one)]:
            message = _("Only {keeper} or an admin can retire or bring back “{stem}”. Nothing was changed.")
            raise BadInput(message.format(keeper=kept[0].keeper, stem=kept[0]))
        bank.retire(ticked, is_retired)
        retired = _("Retired questions aren't offered again. Exams that hold them keep them.")
        messages.success(request, retired if is_retired else _("The questions are back in the bank."))
    return _back(request)


def _back(request: SchoolRequest) -> HttpResponse:
    return redirect(f"{reverse('authoring:bank')}?{request.GET.urlencode()}")


def chosen_exam(request: SchoolRequest, exam_id: str) -> Exam | None:
    with suppress(ValueError):
        return exam_to_edit(request.membership, UUID(exam_id)) if exam_id else None
    raise Http404


def _ticked(request: SchoolRequest) -> list[QuestionVersion]:
    try:
        ids = list(dict.fromkeys(map(UUID, request.POST.getlist("version"))))
    except ValueError:
        raise Http404 from None
    if not ids:
        raise BadInput(_("Tick some questions first."))
    found = versions_open_to(request.membership).select_related("question").in_bulk(ids)
    if len(found) < len(ids):
        raise Http404
    return [found[pk] for pk in ids]
