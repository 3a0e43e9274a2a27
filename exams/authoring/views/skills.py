"""Browsing skills, adding their questions to an exam, and a school's own skills."""

from decimal import Decimal
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.http import Http404, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from exams.authoring import skills
from exams.authoring.skill_forms import AddForm, EditSkillForm, SampleForm, SkillForm, SkillSearchForm
from exams.authoring.views.bank import chosen_exam
from exams.authoring.views.exam_page import address_of
from exams.copies import draw_copies
from exams.models import Exam
from exams.models.skill import SchoolSkill
from exams.questions import Difficulty, Language
from exams.skills import Skill, templates_from
from exams.subjects import subject_label
from schools.access import SchoolRequest, staff_page
from textio.downloads import file_download
from textio.errors import BadInput

PER_PAGE = 30
SAMPLES = 2  # of each level


@staff_page
@require_safe
def skill_list(request: SchoolRequest) -> HttpResponse:
    exam = chosen_exam(request, request.GET.get("exam", ""))
    every = skills.skills_preferring(_language(request, exam)).values()
    form = SkillSearchForm(request.GET, every)
    found = skills.search_skills(every, **form.cleaned_data) if form.is_valid() else []
    rows = [(skill, subject_label(skill.subject), skills.is_from_library(skill)) for skill in found]
    page = Paginator(rows, PER_PAGE).get_page(request.GET.get("page"))
    context = {"title": _("Skills"), "form": form, "page_of_skills": page, "exam": exam}
    return render(request, "authoring/skills.html", context)


@staff_page
@require_http_methods(["GET", "POST"])
def skill_page(request: SchoolRequest, skill_id: str) -> HttpResponse:
    exam = chosen_exam(request, request.GET.get("exam", ""))
    skill = _skill(skill_id, _language(request, exam))
    sample = SampleForm(request.GET)
    form = AddForm(request.POST or None, exam, request.membership, initial={"type": sample.chosen("type")})
    if form.is_valid():
        try:
            with transaction.atomic():
                target = form.cleaned_data.pop("exam") or skills.exam_for(skill, by=request.membership)
                added = skills.add_from_skill(target, skill, **form.choices(), by=request.membership)
        except BadInput as error:
            form.add_error(None, str(error))
        else:
            count = form.cleaned_data["count"]
            told = ngettext("{count} question was added.", "{count} questions were added.", count)
            messages.success(request, told.format(count=count))
            return redirect(address_of(target.items.get(pk=added[0].pk)))
    draw = sample.chosen("draw")
    context = {
        "title": skill.title,
        "skill": skill,
        "subject": subject_label(skill.subject),
        "own": None if skills.is_from_library(skill) else UUID(skill.id),
        "exam": exam,
        "form": form,
        "types": sample.fields["type"].choices,  # type: ignore[attr-defined]
        "type": sample.chosen("type"),
        "languages": [each for each in Language.choices if skill_id in skills.skills_for(each[0])],
        "levels": [_level(skill, level, sample.chosen("type"), draw) for level in Difficulty],
        "next_draw": draw + 1,
    }
    return render(request, "authoring/skill.html", context)


@staff_page
@require_safe
def download(request: SchoolRequest, skill_id: str) -> HttpResponseBase:
    skill = _skill(skill_id, _language(request, None))
    name = skill.id if skills.is_from_library(skill) else skill.title
    return file_download(
        skills.text_of(skill).encode(), name, "yaml", untitled="skill", media_type="application/yaml"
    )


@staff_page
@require_http_methods(["GET", "POST"])
def edit(request: SchoolRequest, own_id: UUID | None = None) -> HttpResponse:
    row = get_object_or_404(SchoolSkill, pk=own_id) if own_id else SchoolSkill()
    data, files = (request.POST, request.FILES) if request.method == "POST" else (None, None)
    form = (EditSkillForm if own_id else SkillForm)(data, files, initial={"text": row.text})
    if form.is_valid():
        try:
            skills.save_skill(row, *form.source(), by=request.membership)
        except BadInput as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, _("The skill was saved."))
            return redirect("authoring:skill", row.skill_id)
    context = {"title": _("Replace the skill") if own_id else _("Add a skill"), "form": form}
    return render(request, "authoring/skill_form.html", context)


@staff_page
@require_POST
def delete(request: SchoolRequest, own_id: UUID) -> HttpResponse:
    get_object_or_404(SchoolSkill, pk=own_id).delete()
    messages.success(request, _("The skill was deleted. Questions made from it stay."))
    return redirect("authoring:skills")


def _language(request: SchoolRequest, exam: Exam | None) -> str:
    wanted = (request.GET.get("language"), exam and exam.language, get_language()[:2], Language.ENGLISH.value)
    return next(str(each) for each in wanted if each in Language.values)


def _skill(skill_id: str, language: str) -> Skill:
    if not (skill := skills.skills_preferring(language).get(skill_id)):
        raise Http404
    return skill


def _level(skill: Skill, level: Difficulty, type_name: str, draw: int) -> dict[str, Any]:
    samples, error = [], ""
    for turn in range(draw * SAMPLES, (draw + 1) * SAMPLES):
        try:
            templates = templates_from(skill, level.value, type_name, turn, Decimal(12))
            samples.append(draw_copies(templates, str(turn)))
        except BadInput as refusal:
            error = str(refusal)
    return {"label": level.label, "samples": samples, "error": error}
