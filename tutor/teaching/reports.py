"""What a set of conversations shows a teacher. No figure's number of queries grows with the data."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db.models import Avg, Count, Exists, F, Max, OuterRef, Q, QuerySet, Window
from django.db.models.functions import RowNumber
from django.utils import timezone

from schools.models import Membership
from tutor.language.diffs import word_diff
from tutor.language.mistakes import MistakeKind
from tutor.models import Conversation, HelpStep, Hint, LanguageMistake, ScenarioAssignment, Turn
from tutor.scenarios.scenario import Scenario

# A student who closes the page never ends the conversation, so silence counts as giving up.
GIVEN_UP_AFTER = timedelta(hours=1)
EXAMPLES_PER_KIND = 2
Conversations = QuerySet[Conversation]
Scenarios = Mapping[str, Scenario]
_COMPLETED = Q(status=Conversation.Status.COMPLETED)


def title_of(scenario_id: str, scenarios: Scenarios) -> str:
    """A deleted scenario goes by its id."""
    return scenarios[scenario_id].shown_title if scenario_id in scenarios else scenario_id


def completion(conversations: Conversations, scenarios: Scenarios) -> list[dict[str, Any]]:
    rows = conversations.values("scenario_id").annotate(
        began=Count("student", distinct=True),
        completed=Count("student", distinct=True, filter=_COMPLETED),
        conversations=Count("pk"),
        mean_turns=Avg("turn_count", filter=_COMPLETED),
    )
    ordered = rows.order_by("-began", "scenario_id")
    return [{**row, "title": title_of(row["scenario_id"], scenarios)} for row in ordered]


@dataclass
class StageFigures:
    scenario_id: str = ""
    scenario: str = ""
    stage: str = ""
    position: int = 0
    reached: int = 0
    gave_up: int = 0
    turns: int = 0
    spoke: int = 0
    helped: int = 0  # conversations, not steps of help

    @property
    def mean_turns(self) -> float | None:
        return self.turns / self.spoke if self.spoke else None


def stalls(conversations: Conversations, scenarios: Scenarios) -> list[StageFigures]:
    """Each stage that a conversation reached, the hardest first."""
    stages: defaultdict[tuple[str, str], StageFigures] = defaultdict(StageFigures)
    place, each_once = ("conversation__scenario_id", "stage"), Count("conversation", distinct=True)
    turns = Turn.objects.filter(conversation__in=conversations).order_by().values_list(*place)
    for scenario_id, stage_id, count, spoke in turns.annotate(Count("pk"), spoke=each_once):
        row = stages[scenario_id, stage_id]
        row.turns, row.spoke, row.reached = count, spoke, spoke
    hints = Hint.objects.filter(conversation__in=conversations).order_by().values_list(*place)
    for scenario_id, stage_id, helped in hints.annotate(helped=each_once):
        stages[scenario_id, stage_id].helped = helped
    for scenario_id, stage_id, gave_up, silent in _standing(conversations):
        stages[scenario_id, stage_id].gave_up = gave_up
        stages[scenario_id, stage_id].reached += silent
    for (scenario_id, stage_id), row in stages.items():
        known = scenarios[scenario_id].stages if scenario_id in scenarios else ()
        names = {stage.id: (at, stage.shown_title) for at, stage in enumerate(known)}
        row.scenario_id, row.scenario = scenario_id, title_of(scenario_id, scenarios)
        row.position, row.stage = names.get(stage_id, (len(known), stage_id))
    return sorted(
        stages.values(), key=lambda row: (-row.gave_up, -row.helped, -(row.mean_turns or 0), row.position)
    )


def _standing(conversations: Conversations) -> Iterable[tuple[str, str, int, int]]:
    """By where they stand: how many were given up there, and how many have had no turn there."""
    is_open, recent = Q(status=Conversation.Status.OPEN), Q(updated_at__gte=timezone.now() - GIVEN_UP_AFTER)
    dropped = Q(status=Conversation.Status.LEFT) | (is_open & ~recent)
    started_again = Conversation.objects.filter(
        Q(_COMPLETED, ended_at__gte=OuterRef("created_at"))
        | Q(is_open, recent, created_at__gt=OuterRef("created_at")),
        student=OuterRef("student"),
        scenario_id=OuterRef("scenario_id"),
    )
    spoke_here = Exists(Turn.objects.filter(conversation=OuterRef("pk"), stage=OuterRef("stage")))
    return (
        conversations.order_by()
        .values_list("scenario_id", "stage")
        .annotate(
            gave_up=Count("pk", filter=dropped & ~Exists(started_again)),
            silent=Count("pk", filter=~spoke_here),
        )
    )


def help_used(conversations: Conversations) -> list[dict[str, Any]]:
    hints = Hint.objects.filter(conversation__in=conversations).order_by().values("step")
    counted = hints.annotate(
        times=Count("pk"),
        asked=Count("pk", filter=Q(asked_for=True)),
        students=Count("conversation__student", distinct=True),
    )
    found = {row["step"]: row for row in counted}
    unused = {"times": 0, "asked": 0, "students": 0}
    return [{"step": step, "label": label, **found.get(step, unused)} for step, label in HelpStep.choices[1:]]


def common_mistakes(conversations: Conversations) -> list[dict[str, Any]]:
    """The kinds that most students make come first, each with its latest examples."""
    turns = Turn.objects.filter(conversation__in=conversations).values("pk")
    mistakes = LanguageMistake.objects.filter(turn_id__in=turns).order_by()
    newest = mistakes.annotate(place=Window(RowNumber(), partition_by=F("kind"), order_by="-created_at"))
    examples = defaultdict(list)
    for mistake in newest.filter(place__lte=EXAMPLES_PER_KIND):
        diff = word_diff(mistake.original, mistake.fixed)
        examples[mistake.kind].append({"diff": diff, "corrected": mistake.fixed})
    kinds = mistakes.values("kind").annotate(times=Count("pk"), students=Count("student", distinct=True))
    labels = dict(MistakeKind.choices)
    return [
        {**row, "label": labels.get(row["kind"], row["kind"]), "examples": examples[row["kind"]]}
        for row in kinds.order_by("-students", "-times", "kind")
    ]


@dataclass(frozen=True)
class AssignmentProgress:
    assignment: ScenarioAssignment
    title: str
    size: int
    waiting: list[str]  # the names of those who haven't completed it since it was set

    @property
    def done(self) -> int:
        return self.size - len(self.waiting)

    @property
    def is_overdue(self) -> bool:
        return bool(self.waiting and self.assignment.due_on and self.assignment.due_on < timezone.localdate())


def progress_of(assignments: QuerySet[ScenarioAssignment], scenarios: Scenarios) -> list[AssignmentProgress]:
    students = Membership.objects.filter(classes__in=assignments.values("school_class"), is_active=True)
    rosters = defaultdict(list)
    for class_id, student_id, name in students.order_by("name_key").values_list("classes", "pk", "name"):
        rosters[class_id].append((student_id, name))
    completed = Conversation.objects.filter(
        _COMPLETED, student__in=students, scenario_id__in=assignments.values("scenario_id")
    )
    latest = completed.order_by().values_list("student", "scenario_id").annotate(Max("ended_at"))
    last_done = {(student_id, scenario_id): when for student_id, scenario_id, when in latest}

    def progress(one: ScenarioAssignment) -> AssignmentProgress:
        roster = rosters[one.school_class_id]
        ends = ((name, last_done.get((student_id, one.scenario_id))) for student_id, name in roster)
        waiting = [name for name, when in ends if not when or when < one.created_at]
        return AssignmentProgress(one, title_of(one.scenario_id, scenarios), len(roster), waiting)

    return [progress(one) for one in assignments.select_related("school_class").order_by("-created_at")]
