"""The skills that a school can use: the library's, and its own."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import fields, replace
from decimal import Decimal
from functools import lru_cache
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import override

from exams import limits
from exams.authoring.arrangement import rearranging, relabel
from exams.authoring.changes import changing
from exams.authoring.edits import add_question
from exams.authoring.versions import searchable
from exams.checks import malformations
from exams.copies import require_drawable
from exams.marking.text import HAN
from exams.models import Exam, ExamItem
from exams.models.skill import SchoolSkill
from exams.question_types import all_types
from exams.questions import (
    Check,
    Difficulty,
    Evidence,
    EvidenceKind,
    Language,
    Mistake,
    Verdict,
    found_in,
)
from exams.sharing.access import owned_by
from exams.skills import Skill, has_form, library, read_skill, templates_from
from exams.skills.files import FOLDER
from exams.skills.shape import Problem, Step
from exams.subjects import Subject
from schools.models import Membership
from textio.errors import BadInput
from textio.limits import require_size
from textio.validation import UNSTORABLE
from textio.yaml_text import read_yaml, unfenced

MAX_SKILL_BYTES = 128 * 1024
MAX_SCHOOL_SKILLS = 200
MAX_ADDED = 20  # questions at once
_CHINESE = re.compile(f"[{HAN}]")
_SHAPES = {**dict.fromkeys(Difficulty.values, Problem), "steps": Step, "mistakes": Mistake}


def skills_for(language: str) -> dict[str, Skill]:
    """By id: the current school's own that are written in this language, and then the library's."""
    own = {}
    for row in SchoolSkill.objects.order_by("created_at"):
        with suppress(BadInput):  # one from an archive may never have been read here
            if skill := _read(row.text, row.title).get(language):
                own[row.skill_id] = replace(skill, id=row.skill_id)
    return own | library(language)


def skills_preferring(language: str) -> dict[str, Skill]:
    """Also those of the school's that lack the language."""
    others = (skills_for(other) for other in Language.values if other != language)
    return {name: skill for skills in (*others, skills_for(language)) for name, skill in skills.items()}


def search_skills(skills: Iterable[Skill], words: str, subject: str, grade: int | None) -> list[Skill]:
    """Those with every word in a name, in either language. The school's come first, and then by grade."""

    def matches(skill: Skill) -> bool:
        spellings = [skill, *filter(None, (library(each).get(skill.id) for each in Language.values))]
        names = searchable(" ".join(found_in(tuple((s.title, s.names, s.units) for s in spellings), str)))
        suits = subject in ("", skill.subject) and (not grade or skill.grades[0] <= grade <= skill.grades[1])
        return suits and all(word in names for word in searchable(words).split())

    return sorted(
        filter(matches, skills), key=lambda skill: (is_from_library(skill), skill.grades, skill.title)
    )


def is_from_library(skill: Skill) -> bool:
    return skill.id in library(skill.language)


def skill_check(skill: Skill) -> Check | None:
    """For a question as `templates_from` made it. None for a school's own skill, which nothing has tested.

    A question's `skill` field proves nothing: it survives edits, and a file can name any skill.
    """
    if not is_from_library(skill):
        return None
    reason = _(
        "Code computes each copy's key from the library's skill “{skill}”, "
        "whose keys are tested by a second method."
    )
    return Check(
        Verdict.CHECKED, evidence=(Evidence(EvidenceKind.COMPUTED, reason.format(skill=skill.title)),)
    )


def skill_forms() -> list[str]:
    """The names of the question types that a skill can take."""
    return [name for name in all_types() if has_form(name)]


def add_from_skill(
    exam: Exam,
    skill: Skill,
    difficulty: str,
    type_name: str,
    *,
    count: int,
    points: Decimal | None,
    by: Membership,
) -> list[ExamItem]:
    """It goes on from the problems and wordings that the exam has already."""
    added = []
    with changing(exam):
        held = exam.items.filter(version__content__skill=skill.id, version__difficulty=difficulty)
        first = held.filter(part__in=("", "(1)")).count()
        for turn in range(first, first + count):
            templates = templates_from(
                skill,
                difficulty,
                type_name,
                turn,
                points or _usual_points(skill, difficulty, type_name, turn),
            )
            items = [add_question(exam, each, by=by, check=skill_check(skill)) for each in templates]
            if len(items) > 1:
                with rearranging(exam) as arrangement:
                    rest = [arrangement.take(item) for item in items[1:]]
                    parts = arrangement.find(items[0])[1]
                    parts += rest
                    relabel(parts, [each.part for each in templates])
            added += items
    return added


def _usual_points(skill: Skill, difficulty: str, type_name: str, turn: int) -> Decimal:
    parts = len(templates_from(skill, difficulty, type_name, turn, limits.MAX_POINTS))
    return Decimal(2 * parts if parts > 1 else 1)


def exam_for(skill: Skill, *, by: Membership) -> Exam:
    subject = skill.subject[: limits.MAX_SUBJECT]
    return Exam.objects.create(title=skill.title, subject=subject, language=skill.language, **owned_by(by))


def text_of(skill: Skill) -> str:
    if is_from_library(skill):
        return next(FOLDER.glob(f"*/{skill.id}.yaml")).read_text(encoding="utf-8")
    return SchoolSkill.objects.get(pk=skill.id).text


def save_skill(row: SchoolSkill, text: str, name: str, *, by: Membership) -> None:
    """Questions that were made from its earlier text stay as they are."""
    if row._state.adding and SchoolSkill.objects.count() >= MAX_SCHOOL_SKILLS:
        raise BadInput(_("A school can add at most {limit} skills.").format(limit=MAX_SCHOOL_SKILLS))
    row.title, row.text, row.author = read_own_skill(text, name)[0].title, text, by
    row.save()


def read_own_skill(text: str, name: str) -> list[Skill]:
    """In each language that it has. BadInput names the line, or the field or problem."""
    if UNSTORABLE.search(text):
        raise BadInput(_("{name} holds a null or broken character.").format(name=name))
    require_size(len(text.encode()), MAX_SKILL_BYTES, name)
    skills = list(_read(text, name).values())
    for skill in skills:
        if skill.grades[0] > skill.grades[1]:
            raise BadInput(_("{name}: “grades” gives the lowest grade first.").format(name=name))
        for difficulty in Difficulty.values:
            for at, problem in enumerate(skill.problems(difficulty)):
                with _naming(f"{name}, {difficulty}[{at}]"):
                    _require_sound(replace(skill, **{difficulty: (problem,)}), difficulty, problem)  # type: ignore[arg-type]
    return skills


def _require_sound(skill: Skill, difficulty: str, problem: Problem) -> None:
    """Every text must have its values in every draw, and every form must have a sound copy."""
    texts = "\n\n".join(found_in((problem.wordings, problem.steps), str))
    for number, type_name in enumerate(skill_forms()):
        templates = templates_from(skill, difficulty, type_name, 0, Decimal(2 * len(problem.steps)))
        if not number:
            require_drawable(replace(templates[0], explanation=texts))
        elif len(templates) > 1:
            require_drawable(*templates)
        elif faults := malformations(templates[0]):
            raise BadInput(" ".join(faults))


@contextmanager
def _naming(place: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadInput(_("{place}: {problem}").format(place=place, problem=error)) from None


@lru_cache(maxsize=2 * MAX_SCHOOL_SKILLS)
def _read(text: str, name: str) -> dict[str, Skill]:
    """Its title says which languages it has."""
    data = read_yaml(unfenced(text), name)
    if not isinstance(data, dict):
        raise BadInput(
            _("{name} isn't a skill. Download one from the library as an example.").format(name=name)
        )
    title = data.get("title")
    languages = [each for each in Language.values if isinstance(title, dict) and each in title]
    if not languages:
        languages = [Language.CHINESE.value if _CHINESE.search(str(title)) else Language.ENGLISH.value]
    with _naming(name):
        _refuse_unknown_fields(data, Skill)
        read = [read_skill(data, "skill", language) for language in languages]
        if not all(skill.title.strip() and skill.subject.strip() for skill in read):
            raise BadInput(_("A skill needs a “title” and a “subject”."))
    return {skill.language: replace(skill, subject=_subject(skill.subject)) for skill in read}


def _subject(typed: str) -> str:
    """One of ours, by its code or its name in either language; or else the school's own words."""
    for language in ("en", "zh-hans"):
        with override(language):
            for code, label in Subject.choices:
                if searchable(typed).strip(" .。") in (code, searchable(str(label))):
                    return code
    return typed


def _refuse_unknown_fields(data: Any, shape: type) -> None:
    """Misspelt `conditions` would otherwise be left out unnoticed."""
    if isinstance(data, list):
        for each in data:
            _refuse_unknown_fields(each, shape)
    elif isinstance(data, dict):
        for name, value in data.items():
            if name not in (*Language.values, *(each.name for each in fields(shape))):
                raise BadInput(_("There is no field “{name}”.").format(name=name[:100]))
            if name in _SHAPES:
                _refuse_unknown_fields(value, _SHAPES[name])
