import json
from functools import cached_property, lru_cache

from django.db import models
from django.utils.translation import gettext_lazy as _

from schools.models import Membership, SchoolClass
from schools.tenancy import SchoolOwned
from tutor.models.profile import Style
from tutor.scenarios.format import read_scenario
from tutor.scenarios.scenario import Scenario


class HoldsScenario(SchoolOwned):
    scenario_id = models.SlugField(_("scenario"), db_index=False)
    content = models.JSONField()

    class Meta:
        abstract = True

    @cached_property
    def scenario(self) -> Scenario:
        return _read(json.dumps(self.content))


@lru_cache(maxsize=128)
def _read(content: str) -> Scenario:
    """A class's conversations all hold the same one, and every request needs it."""
    return read_scenario(json.loads(content))


class SchoolScenario(HoldsScenario):
    """A school's own scenario, or its version of one that ships."""

    author = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["school", "scenario_id"], name="one_scenario_per_id")]

    def __str__(self) -> str:
        return self.scenario_id


class ScenarioAssignment(SchoolOwned):
    """A scenario set for a class. Without a style, each student picks their own."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="scenario_assignments")
    scenario_id = models.SlugField(_("scenario"), db_index=False)
    style = models.CharField(_("style"), max_length=20, choices=Style, blank=True)
    due_on = models.DateField(_("due"), null=True, blank=True)
    assigned_by = models.ForeignKey(Membership, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["created_at"]
        constraints = [
            models.UniqueConstraint(fields=["school_class", "scenario_id"], name="scenario_once_per_class")
        ]

    def __str__(self) -> str:
        return self.scenario_id
