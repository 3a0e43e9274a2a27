"""The scenarios that a school can use: those that ship, and its own, which win where an id is shared."""

from datetime import date
from functools import cache
from pathlib import Path

from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext as _

from schools.models import Membership
from textio.errors import BadInput
from tutor.models import Conversation, ScenarioAssignment, SchoolScenario
from tutor.scenarios.format import read_scenario, read_scenario_file
from tutor.scenarios.scenario import Scenario


@cache
def shipped_scenarios() -> dict[str, Scenario]:
    files = sorted((Path(__file__).parent / "scenarios" / "shipped").glob("*.json"))
    return {one.id: one for one in (read_scenario_file(file.read_bytes(), file.name) for file in files)}


def all_scenarios() -> list[Scenario]:
    """Easiest first."""
    own = {row.scenario_id: row.scenario for row in SchoolScenario.objects.all()}
    return sorted((shipped_scenarios() | own).values(), key=lambda one: (one.level, one.title))


def find_scenario(scenario_id: str) -> Scenario:
    own = (
        SchoolScenario.objects.filter(scenario_id=scenario_id).first() if scenario_id.isprintable() else None
    )
    if scenario := own.scenario if own else shipped_scenarios().get(scenario_id):
        return scenario
    message = _("There is no scenario “{id}”. Choose one of: {names}.")
    raise BadInput(message.format(id=scenario_id[:60], names=", ".join(one.id for one in all_scenarios())))


def save_scenario(content: object, author: Membership) -> SchoolScenario:
    """Adds a scenario, or replaces the school's one of that id. Conversations keep what they began with."""
    scenario = read_scenario(content)
    changes = {"content": scenario.content}
    return SchoolScenario.objects.update_or_create(
        scenario_id=scenario.id, defaults=changes, create_defaults={**changes, "author": author}
    )[0]


def assignments_of(student: Membership, scenario_id: str) -> list[ScenarioAssignment]:
    """Those still to do, by their due dates. If there are none, those done, the newest first."""
    waiting = [one for one in open_assignments(student) if one.scenario_id == scenario_id]
    return waiting or list(_set_for(student).filter(scenario_id=scenario_id).reverse())


def open_assignments(student: Membership) -> list[ScenarioAssignment]:
    """Those not completed since they were set, the soonest due first."""
    done = student.tutor_conversations.filter(
        status=Conversation.Status.COMPLETED,
        scenario_id=OuterRef("scenario_id"),
        ended_at__gte=OuterRef("created_at"),
    )
    return sorted(_set_for(student).filter(~Exists(done)), key=lambda one: one.due_on or date.max)


def _set_for(student: Membership) -> QuerySet[ScenarioAssignment]:
    theirs = ScenarioAssignment.objects.filter(school_class__students=student, school_class__archived_in=None)
    return theirs.select_related("school_class")
