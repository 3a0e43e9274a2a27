"""Which conversation a student should have next, and why."""

from dataclasses import dataclass
from statistics import fmean

from django.urls import reverse
from django.utils.translation import gettext as _

from schools.models import Membership
from tutor.catalogue import all_scenarios, open_assignments
from tutor.conversation.directions import standing_of
from tutor.conversation.report import mean_scores
from tutor.language.levels import LEVELS
from tutor.language.mistakes import MistakeKind
from tutor.models import Conversation
from tutor.profile.language_mistakes import commonest_mistakes
from tutor.profile.preferences import profile_of
from tutor.scenarios.scenario import Scenario

READY_FOR_MORE = 4.0
NEEDS_LESS = 2.5


@dataclass(frozen=True)
class Suggestion:
    scenario: Scenario
    reason: str
    is_assigned: bool = False

    @property
    def title(self) -> str:
        return self.scenario.shown_title

    @property
    def url(self) -> str:
        return reverse("conversation:scenario", args=[self.scenario.id])


def next_conversation(student: Membership) -> Suggestion:
    scenarios = {scenario.id: scenario for scenario in all_scenarios()}
    for assignment in open_assignments(student):
        if scenario := scenarios.get(assignment.scenario_id):
            return Suggestion(scenario, _("Your teacher has set this for your class."), is_assigned=True)
    conversations = student.tutor_conversations.all()
    latest = conversations.filter(turn_count__gt=0).first()
    if latest and not latest.ended and latest.scenario_id in scenarios:
        return Suggestion(
            scenarios[latest.scenario_id], _("You have begun this one: carry on where you stopped.")
        )
    return _by_profile(student, list(scenarios.values()), latest)


def _by_profile(student: Membership, scenarios: list[Scenario], latest: Conversation | None) -> Suggestion:
    level, change = _level_due(student, latest)
    completed = student.tutor_conversations.filter(status=Conversation.Status.COMPLETED)
    done = set(completed.values_list("scenario_id", flat=True))
    kinds = [
        MistakeKind(one.kind) for one in commonest_mistakes(student, 3) if one.kind in MistakeKind.values
    ]

    def practised(scenario: Scenario) -> list[MistakeKind]:
        foci = " ".join(scenario.common_mistake_foci).casefold().replace("_", " ")
        return [kind for kind in kinds if kind.value.replace("_", " ") in foci]

    def cost(scenario: Scenario) -> float:
        just_had = latest is not None and latest.scenario_id == scenario.id
        distance = abs(LEVELS.index(scenario.level) - level)
        return 2 * distance + (2.5 + 2 * just_had) * (scenario.id in done) - 0.6 * len(practised(scenario))

    best = min(scenarios, key=cost)
    on_level = LEVELS.index(best.level) == level
    if change > 0 and on_level:
        reason = _("Your last conversation went well, so this one is a step up.")
    elif change < 0 and on_level:
        reason = _("This one is a little easier, to build your confidence.")
    elif found := practised(best):
        reason = _("It practises a mistake that you have been making: {kind}.").format(kind=found[0].label)
    elif on_level:
        reason = _("It is at your level, {level}.").format(level=best.level)
    else:
        reason = _("It is close to your level.")
    return Suggestion(best, reason)


def _level_due(student: Membership, latest: Conversation | None) -> tuple[int, int]:
    """An index into LEVELS, and whether that is a step up or down from the last conversation."""
    if latest and (scores := mean_scores(list(latest.turns.all()))):
        mean, last = fmean(scores.values()), LEVELS.index(latest.scenario.level)
        if last > 0 and (standing_of(latest).progress.ease or mean < NEEDS_LESS):
            return last - 1, -1
        if (
            latest.status == Conversation.Status.COMPLETED
            and mean >= READY_FOR_MORE
            and last < len(LEVELS) - 1
        ):
            return last + 1, 1
    return LEVELS.index(profile_of(student).level), 0
