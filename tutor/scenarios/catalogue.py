"""The scenarios that a school can use: those that ship, and its own, which win where an id is shared."""

from functools import cache
from pathlib import Path

from django.utils.translation import gettext as _

from schools.models import Membership
from textio.errors import BadInput
from tutor.models.scenario import ScenarioAssignment, SchoolScenario
from tutor.scenarios.format import read_scenario, read_scenario_file
from tutor.scenarios.scenario import Scenario


@cache
def shipped_scenarios() -> dict[str, Scenario]:
    files = sorted(Path(__file__).with_name("shipped").glob("*.json"))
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


def assignments_of(student: Membership) -> list[ScenarioAssignment]:
    """Oldest first."""
    return list(
        ScenarioAssignment.objects.filter(school_class__students=student).select_related("school_class")
    )
