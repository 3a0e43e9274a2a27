"""What a scenario is, once it has been read. Plain values, with no database."""

from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import get_language

from tutor.language.levels import LEVELS as LEVELS


def _in_readers_language(english: str, chinese: str) -> str:
    return chinese if chinese and (get_language() or "").startswith("zh") else english


@dataclass(frozen=True)
class Task:
    """One thing that the student has to say, which code can recognise in a single message."""

    task: str
    task_zh: str = ""
    words: tuple[str, ...] = ()  # any one of them will do
    min_words: int = 1
    asks: bool = False
    cue: str = ""  # the tutor's line that calls for it
    examples: tuple[str, ...] = ()

    @property
    def shown(self) -> str:
        return _in_readers_language(self.task, self.task_zh)


@dataclass(frozen=True)
class ExitCondition:
    tasks: tuple[Task, ...] = ()
    min_turns: int = 1
    sentence: str = ""  # what code can't see for itself, so the model has to vouch for it


@dataclass(frozen=True)
class EntryCondition:
    """Beyond the end of the stage before, which every stage waits for. Counts the whole conversation."""

    min_turns: int = 0
    words: tuple[str, ...] = ()
    sentence: str = ""


@dataclass(frozen=True)
class Stage:
    id: str
    flow: str
    entry_condition: EntryCondition
    exit_condition: ExitCondition
    title: str = ""
    title_zh: str = ""
    opening: str = ""
    surprise: str = ""
    examples: tuple[str, ...] = ()
    simple: bool = False

    @property
    def shown_title(self) -> str:
        return _in_readers_language(self.title or self.id.replace("_", " ").capitalize(), self.title_zh)

    @property
    def first_line(self) -> str:
        return self.opening or next((task.cue for task in self.exit_condition.tasks[:1]), "")


@dataclass(frozen=True)
class Scenario:
    id: str
    title: str
    level: str
    goals: tuple[str, ...]
    vocabulary: tuple[str, ...]
    common_mistake_foci: tuple[str, ...]
    stages: tuple[Stage, ...]
    title_zh: str = ""
    goals_zh: tuple[str, ...] = ()
    tutor_role: str = ""
    student_role: str = ""
    setting: str = ""  # facts that the tutor should keep to
    content: dict[str, Any] = field(default_factory=dict, compare=False, repr=False)  # the JSON as written

    @property
    def shown_title(self) -> str:
        return _in_readers_language(self.title, self.title_zh)

    @property
    def shown_goals(self) -> list[str]:
        return _in_readers_language("\n".join(self.goals), "\n".join(self.goals_zh)).splitlines()

    def stage_named(self, stage_id: str) -> Stage:
        return next(stage for stage in self.stages if stage.id == stage_id)

    @property
    def lines(self) -> list[str]:
        """All the English that a student may hear or be helped to say."""
        lines = [*self.vocabulary]
        for stage in self.stages:
            lines += [stage.opening, *stage.examples]
            for task in stage.exit_condition.tasks:
                lines += [task.cue, *task.examples]
        return [line for line in lines if line]
