"""Asking for an exam."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from agents.forms import BlueprintForm, RequestForm, SectionTitlesForm, SlotForm
from agents.generation.access import generation_to_edit
from agents.generation.actions import continue_generation, edit_blueprint, start_generation
from agents.generation.model_note import model_note
from agents.generation.planning.earlier_request import EarlierRequest, earlier_request
from agents.generation.planning.skill_choice import SkillFinder
from agents.generation.request import MAX_COUNT
from agents.models import Generation
from agents.models.generation import PLANNED
from agents.samples import SAMPLES, sample_request
from exams.authoring.views.exam_page import refusal_shown
from exams.models import Exam
from exams.sharing.access import exam_to_edit
from schools.access import SchoolRequest, staff_page
from sources.search import has_knowledge


@staff_page
@require_http_methods(["GET", "POST"])
def ask(request: SchoolRequest, exam_id: UUID | None = None) -> HttpResponse:
    exam = exam_to_edit(request.membership, exam_id) if exam_id else None
    sent = (request.POST, request.FILES) if request.method == "POST" else ()
    earlier = earlier_request(exam) if exam else None
    initial = _initial(request, exam) | (_as_asked_before(earlier) if earlier else {})
    handout = earlier.handout if earlier else None
    form = RequestForm(*sent, membership=request.membership, handout=handout, initial=initial)
    if form.is_valid():
        with refusal_shown(request):
            generation = start_generation(
                form.exam_request,
                started_by=request.membership,
                reference=form.reference,
                school_class=form.cleaned_data["school_class"],
                exam=exam,
            )
            return redirect(generation.exam)
    context = {
        "title": _("Ask for more questions") if exam else _("Ask for an exam"),
        "form": form,
        "exam": exam,
        "model_note": model_note(),
        "has_library": has_knowledge(request.school),
    }
    return render(request, "agents/ask.html", context)


@staff_page
@require_POST
def try_sample(request: SchoolRequest) -> HttpResponse:
    if (language := request.POST.get("language", "")) not in SAMPLES:
        raise Http404
    exam_request, reference = sample_request(language)
    return redirect(start_generation(exam_request, started_by=request.membership, reference=reference).exam)


@staff_page
@require_http_methods(["GET", "POST"])
def blueprint(request: SchoolRequest, generation_id: UUID) -> HttpResponse:
    generation = generation_to_edit(request.membership, generation_id)
    if generation.status != PLANNED:
        if request.method == "POST":
            messages.error(
                request, _("This blueprint had been accepted already, so your changes weren't saved.")
            )
        else:
            messages.info(request, _("This blueprint is no longer waiting for you."))
        return redirect(generation.exam)
    sections = generation.exam.sections
    choices = {"skills": list(SkillFinder(generation.request).skills.values()), "sections": sections}
    titles = SectionTitlesForm(request.POST or None, sections=sections)
    if request.method == "GET":
        formset = BlueprintForm(initial=_rows(generation), form_kwargs=choices)
    elif (formset := BlueprintForm(request.POST, form_kwargs=choices)).is_valid() and titles.is_valid():
        kept = [row for row in formset.cleaned_data if row and not row.pop("DELETE")]
        if "add" in request.POST:
            formset = BlueprintForm(initial=_with_another(kept, generation), form_kwargs=choices)
        else:
            with refusal_shown(request), transaction.atomic():
                rows = [row | {"id": str(row["id"] or "")} for row in kept]
                edit_blueprint(generation, rows, titles.cleaned_data)
                continue_generation(generation, request.membership)
                return redirect(generation.exam)
    places = {str(pk): place for pk, place in generation.slots.values_list("pk", "place")}
    context = {
        "title": _("Blueprint"),
        "exam": generation.exam,
        "formset": formset,
        "titles": titles,
        "has_skills": bool(choices["skills"]),
        "rows": [(form, places.get(str(form["id"].value()), "")) for form in formset],
        "may_add": len(formset.forms) < MAX_COUNT,
    }
    return render(request, "agents/blueprint.html", context)


@staff_page
@require_safe
def model_banner(request: SchoolRequest) -> HttpResponse:
    return render(request, "agents/model_poll.html")


def _initial(request: SchoolRequest, exam: Exam | None) -> dict[str, Any]:
    """A teacher mostly asks for the same subject and grade as last time."""
    if exam:
        return RequestForm.initial_for(exam)
    last = Exam.objects.filter(owner=request.membership).order_by("-created_at").first()
    return RequestForm.initial_for(last) | {"title": "", "language": ""} if last else {}


def _as_asked_before(earlier: EarlierRequest) -> dict[str, Any]:
    kept = {name: getattr(earlier.request, name) for name in ("types", "difficulty", "notes", "focus")}
    return kept | {"topics": "\n".join(earlier.request.topics), "school_class": earlier.school_class}


def _rows(generation: Generation) -> list[dict[str, Any]]:
    return [
        {name: getattr(slot, name) for name in SlotForm.base_fields} | {"points": slot.worth}
        for slot in generation.slots.all()
    ]


def _with_another(rows: list[dict[str, Any]], generation: Generation) -> list[dict[str, Any]]:
    pattern = rows[-1] if rows else _rows(generation)[0]
    return [*rows, pattern | {"id": None, "objective": ""}][:MAX_COUNT]
