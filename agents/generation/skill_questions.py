"""Questions from skills: which problem and wording comes next, and another in the place of one."""

import random
import re
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal

from django.utils.translation import gettext as _

from agents.generation.placement import Made, add_numbered
from agents.generation.type_writers import type_writers
from agents.generation.words import is_chinese
from agents.models import Level
from exams.authoring.arrangement import Arrangement
from exams.authoring.changes import changing, require_unchanged
from exams.authoring.edits import edit_question, items_of, remove_question
from exams.authoring.skills import skill_check, skills_for
from exams.authoring.versions import Provenance
from exams.models import ExamItem, Origin
from exams.question_types import mark_scheme
from exams.questions import Difficulty, Language, Question
from exams.skills import Skill, has_form, templates_from
from exams.skills.shape import Problem, Setting
from exams.skills.templates import settings_of
from exams.variables import SLOT
from schools.models import Membership
from textio.errors import BadInput

ROUNDS = 1_000  # a later round of the same settings has other wrong options
_SIGNS = re.compile(r"[-+−\s]")


def next_turn(
    skill: Skill,
    difficulty: str,
    type_name: str,
    held: Sequence[Question],
    *,
    avoided: Sequence[Question] = (),
    part_points: Sequence[Decimal] = (),
    among: Sequence[Problem] = (),
    seed: str,
) -> int:
    """The wording and problem least used by the exam, which holds `held`, and then by `avoided`.

    Given `part_points`, it is one whose parts are worth the same, if there is one. Given `among`, it is
    one of those problems.
    """
    settings, chance = settings_of(skill, difficulty), random.Random(seed)
    held, avoided = (
        [one for one in group if one.skill == skill.id and one.part in ("", "(1)")]
        for group in (held, avoided)
    )

    def wear(turn: int) -> tuple[int, ...]:
        setting = settings[turn]
        made = templates_from(skill, difficulty, type_name, turn, sum(part_points)) if part_points else ()  # type: ignore[arg-type]
        worded = [one for one in (*held, *avoided) if _has_wording(one, setting.given)]
        same_step = [one for one in worded if _asks_step(one, setting)]
        return (
            setting.problem not in among,
            [part.points for part in made] != list(part_points),
            sum(one.type == type_name for one in same_step),
            sum(_has_wording(one, setting.given) for one in held),
            sum(any(_has_wording(one, given) for given in setting.problem.wordings) for one in held),
            len(worded),
            len(same_step),
        )

    turn = min(chance.sample(range(len(settings)), len(settings)), key=wear)
    return turn + len(settings) * chance.randrange(ROUNDS)


def _has_wording(question: Question, given: str) -> bool:
    """A drawn copy has the pieces between its slots in order, but for the signs that values change."""
    text = question.passage or question.stem
    if question.variables:
        return text.strip().startswith(given.strip())
    rest = _SIGNS.sub("", text)
    for piece in SLOT.split(given)[::2]:
        if (at := rest.find(piece := _SIGNS.sub("", piece))) < 0:
            return False
        rest = rest[at + len(piece) :]
    return True


def _asks_step(question: Question, setting: Setting) -> bool:
    """One that goes through all the steps asks each of them."""
    others = [step for step in setting.problem.steps[setting.main + 1 :] if step.alone]
    is_later = any(question.explanation.endswith(step.working.strip()) for step in others)
    return bool(mark_scheme(question)) or (
        setting.step.working.strip() in question.explanation and not is_later
    )


def as_stored(
    skill: Skill, templates: Sequence[Question], topic: str, level: str, key_order: list[int]
) -> Made:
    provenance = Provenance(
        Origin.GENERATED, prompt_version=f"skill {skill.id}", objective=skill.title, level=level
    )
    writer, check = type_writers()[templates[0].type], skill_check(skill)
    return [
        (replace(writer.with_key_order(one, key_order), topic=topic or skill.title, check=check), provenance)
        for one in templates
    ]


def skill_of(item: ExamItem) -> Skill | None:
    """The one that can give another question for this item's place."""
    question = item.as_question()
    if not (question.skill and has_form(question.type)):
        return None
    guessed = Language.CHINESE if is_chinese(question.passage + question.stem) else Language.ENGLISH
    return skills_for(item.exam.language or guessed.value).get(question.skill)


def parts_of(item: ExamItem) -> list[ExamItem]:
    """All those of its numbered question."""
    parts = Arrangement.of(item.exam).find(item)[1]
    return list(item.exam.items.filter(pk__in=[part.pk for part in parts]).select_related("version"))


def another_from_skill(
    item: ExamItem, skill: Skill, *, difficulty: str = "", in_its_place: bool, by: Membership | None
) -> list[ExamItem]:
    """A whole numbered question worth the same, made at once. Otherwise it goes after the item's."""
    exam, old = item.exam, item.as_question()
    difficulty = difficulty or old.difficulty or Difficulty.MEDIUM.value
    with changing(exam):
        require_unchanged(item)
        parts, held = parts_of(item), [each.as_question() for each in items_of(exam)]
        if in_its_place and any(part.as_question().skill != skill.id for part in parts):
            raise BadInput(_("Not all of this question's parts come from its skill. Edit it instead."))
        seed = f"{item.version_id} {len(held)}"
        turn = next_turn(skill, difficulty, old.type, held, seed=seed)
        points = sum((part.as_question().points for part in parts), Decimal(0))
        templates = templates_from(skill, difficulty, old.type, turn, points)
        writer = type_writers()[old.type]
        order = writer.key_order_of(old) if in_its_place else next(writer.key_orders(seed))
        made = as_stored(skill, templates, old.topic, Level.APPLY.value, order)
        if not in_its_place:
            return add_numbered(
                exam, made, position=parts[-1].position, section=item.section, label="", by=by
            )
        if len(parts) == len(made) == 1:
            [(question, provenance)] = made
            return [edit_question(item, question, by=by, provenance=provenance, check=question.check)]
        for part in parts:
            remove_question(part)
        label = parts[0].label.removesuffix("a")
        return add_numbered(exam, made, position=parts[0].position, section=item.section, label=label, by=by)
