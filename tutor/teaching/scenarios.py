"""What a teacher does with a scenario: add, change, copy, delete, assign, and check its words."""

import hashlib
import json
from dataclasses import dataclass
from datetime import date
from itertools import count
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _

from schools.access import classes_of
from schools.models import Membership, SchoolClass
from schools.name_order import label_key
from schools.people import lock_school
from textio.errors import BadInput
from tutor.catalogue import find_scenario, save_scenario, shipped_scenarios
from tutor.language.levels import unlisted_words, words_above
from tutor.models import Conversation, ScenarioAssignment, SchoolScenario
from tutor.scenarios.format import read_scenario
from tutor.scenarios.scenario import Scenario

MAX_SCENARIOS = 500
ID_STEM = 40
DELETED = "deleted"  # in the place of a version


@dataclass(frozen=True)
class HardWords:
    above: list[tuple[str, str]]  # with their own levels, the hardest first
    unlisted: list[str]


def hard_words(scenario: Scenario) -> HardWords:
    """In all that a student reads or hears. Its vocabulary counts too: the teacher decides what is meant."""
    lines = [*scenario.goals, *scenario.lines]
    for stage in scenario.stages:
        lines += [stage.surprise, *(task.task for task in stage.exit_condition.tasks)]
    text = "\n".join(lines)
    above = sorted(words_above(text, scenario.level), key=lambda pair: pair[1], reverse=True)
    return HardWords(above, [] if scenario.level == "C2" else unlisted_words(text))


def taken_ids() -> set[str]:
    return {*shipped_scenarios(), *SchoolScenario.objects.values_list("scenario_id", flat=True)}


def used_ids() -> set[str]:
    """A deleted scenario keeps its id for as long as it has results, or a new one would inherit them."""
    return taken_ids() | set(Conversation.objects.order_by().values_list("scenario_id", flat=True).distinct())


def free_id(title: str, taken: set[str], otherwise: str = "scenario") -> str:
    stem = slugify(title).replace("-", "_")[:ID_STEM] or otherwise
    return next(one for n in count(1) if (one := f"{stem}_{n}" if n > 1 else stem) not in taken)


def version_of(scenario: Scenario) -> str:
    return hashlib.sha256(json.dumps(scenario.content, sort_keys=True).encode()).hexdigest()[:16]


@transaction.atomic
def add_scenario(content: dict[str, Any], by: Membership, *, replace: bool = False) -> Scenario:
    lock_school(by.school)  # two teachers who save at once must not both find an id free
    scenario = read_scenario(content)
    if scenario.id in taken_ids():
        if not replace:
            message = _("“{title}” already has the id “{id}”. Change the id, or choose to replace it.")
            raise BadInput(message.format(title=find_scenario(scenario.id).shown_title, id=scenario.id))
    elif SchoolScenario.objects.count() >= MAX_SCENARIOS:
        message = _("A school keeps at most {limit} scenarios of its own. Delete one first.")
        raise BadInput(message.format(limit=MAX_SCENARIOS))
    return save_scenario(content, by).scenario


@transaction.atomic
def import_scenario(content: dict[str, Any], by: Membership, *, replace: bool = False) -> Scenario:
    """A file takes a deleted scenario's id, and so its results, only if it is that scenario unchanged."""
    lock_school(by.school)
    latest = Conversation.objects.filter(scenario_id=content["id"]).first()
    if latest and latest.content != content and content["id"] not in taken_ids():
        content = content | {"id": free_id(content["id"], used_ids())}
    return add_scenario(content, by, replace=replace)


@transaction.atomic
def add_with_new_id(content: dict[str, Any], by: Membership) -> Scenario:
    lock_school(by.school)
    return add_scenario(content | {"id": free_id(content["title"], used_ids())}, by)


class ChangedMeanwhile(BadInput):
    def __init__(self, version: str) -> None:
        super().__init__(
            _("Someone deleted this scenario while you were editing. Save again to bring it back.")
            if version == DELETED
            else _(
                "Someone changed this scenario while you were editing. Save again to replace their version."
            )
        )
        self.version = version


@transaction.atomic
def change_scenario(content: dict[str, Any], by: Membership, *, seen_version: str) -> Scenario:
    """One that was deleted meanwhile can be brought back, so that the teacher's work isn't lost."""
    lock_school(by.school)
    if content["id"] in taken_ids():
        current = find_scenario(content["id"])
        if version_of(current) != seen_version and current.content != content:
            raise ChangedMeanwhile(version_of(current))
    elif seen_version != DELETED:
        raise ChangedMeanwhile(DELETED)
    return add_scenario(content, by, replace=True)


def copy_of(scenario: Scenario) -> dict[str, Any]:
    """Not stored until the teacher saves it."""
    titles = {"title": f"{scenario.title[:110]} (copy)"}
    if scenario.title_zh:
        titles["title_zh"] = f"{scenario.title_zh[:110]}（副本）"
    return scenario.content | titles


@transaction.atomic
def delete_scenario(scenario_id: str, by: Membership, *, seen_version: str = "") -> None:
    """Conversations keep their own copy. A shipped scenario goes back to how it ships, and stays assigned."""
    lock_school(by.school)
    if seen_version and seen_version != version_of(find_scenario(scenario_id)):
        raise BadInput(_("Someone changed this scenario after you opened the page. Look it over first."))
    if scenario_id not in shipped_scenarios():
        assignments = ScenarioAssignment.objects.filter(scenario_id=scenario_id)
        others = assignments.filter(school_class__archived_in=None).exclude(school_class__in=classes_of(by))
        if names := sorted(others.values_list("school_class__name", flat=True), key=label_key):
            message = _("It is assigned to {classes}. Their teacher or an admin must withdraw it first.")
            raise BadInput(message.format(classes=", ".join(names)))
        assignments.delete()
    SchoolScenario.objects.filter(scenario_id=scenario_id).delete()


def assign_scenario(
    scenario: Scenario, school_class: SchoolClass, by: Membership, style: str = "", due_on: date | None = None
) -> ScenarioAssignment:
    """Assigning it again changes only what is given, and keeps what students have completed."""
    _refuse_past(due_on)
    given = {"style": style, "due_on": due_on, "assigned_by": by}
    changes = {name: value for name, value in given.items() if value}
    return ScenarioAssignment.objects.update_or_create(
        school_class=school_class, scenario_id=scenario.id, defaults=changes
    )[0]


def change_assignment(assignment: ScenarioAssignment, style: str, due_on: date | None) -> None:
    if due_on != assignment.due_on:
        _refuse_past(due_on)
    assignment.style, assignment.due_on = style, due_on
    assignment.save(update_fields=["style", "due_on"])


def _refuse_past(due_on: date | None) -> None:
    if due_on and due_on < timezone.localdate():
        raise BadInput(_("The due date is in the past."))
