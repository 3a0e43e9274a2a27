"""What a scenario is. Plain values, with no database. The annotations apply when its JSON is read."""

import re
import unicodedata
from dataclasses import dataclass, field, fields
from typing import Annotated, Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, SkipValidation

from textio.validation import Flag, InnerFieldError
from tutor.language.levels import LEVELS as LEVELS

MIN_STAGES, MAX_STAGES = 2, 5
MAX_TASKS = 6
MAX_MIN_TURNS = 10
MAX_MIN_WORDS = 40
MAX_TITLE = 120
MAX_LINE = 400
MAX_FLOW = 1500
MAX_ITEMS = 100


def _identifier(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_-]{0,49}", text):
        raise ValueError(_("may hold up to 50 English letters, digits, _ and -"))
    return text


def _english(text: str) -> str:
    if not re.search("[A-Za-z0-9]", unicodedata.normalize("NFKC", text)):
        raise ValueError(_("must be an English word or phrase"))
    return text


def _level(text: str) -> str:
    if text.upper() not in LEVELS:
        raise ValueError(_("must be one of {values}").format(values=", ".join(LEVELS)))
    return text.upper()


def _whole(fewest: int, most: int) -> PlainValidator:
    def check(value: Any) -> int:
        if isinstance(value, bool) or value not in range(fewest, most + 1):
            raise ValueError(
                _("must be a whole number from {fewest} to {most}").format(fewest=fewest, most=most)
            )
        return int(value)

    return PlainValidator(check)


def _only_fields_of(shape: type) -> BeforeValidator:
    """A misspelt part of a condition would otherwise be met by anything."""
    names = [each.name for each in fields(shape)]

    def check(value: Any) -> Any:
        for name in value.keys() - names if isinstance(value, dict) else ():
            raise InnerFieldError(name, _("is unknown. Use: {names}").format(names=", ".join(names)))
        return value

    return BeforeValidator(check)


def _as_condition(value: Any) -> dict[str, Any]:
    """A plain sentence is short for an object that holds only that."""
    if not isinstance(value, str | dict):
        raise ValueError(_("must be a sentence or an object"))
    return value if isinstance(value, dict) else {"sentence": value}


def _joined_steps(flow: Any) -> Any:
    return " ".join(flow) if isinstance(flow, list) and all(isinstance(step, str) for step in flow) else flow


_ONE_LINE = BeforeValidator(lambda text: " ".join(text.split()) if isinstance(text, str) else text)
Title = Annotated[str, Field(max_length=MAX_TITLE), _ONE_LINE]
Line = Annotated[str, Field(max_length=MAX_LINE), _ONE_LINE]
FilledLine = Annotated[str, Field(min_length=1, max_length=MAX_LINE), _ONE_LINE]
Id = Annotated[FilledLine, AfterValidator(_identifier)]
Lines = Annotated[tuple[FilledLine, ...], Field(max_length=MAX_ITEMS)]
Words = Annotated[tuple[Annotated[FilledLine, AfterValidator(_english)], ...], Field(max_length=MAX_ITEMS)]


def _in_readers_language(english: str, chinese: str) -> str:
    return chinese if chinese and (get_language() or "").startswith("zh") else english


@dataclass(frozen=True)
class Task:
    """One thing that the student has to say, which code can recognise in a single message."""

    task: FilledLine
    task_zh: Line = ""
    words: Words = ()  # any one of them will do
    min_words: Annotated[int, _whole(1, MAX_MIN_WORDS)] = 1
    asks: Flag = False
    cue: Line = ""  # the tutor's line that calls for it
    examples: Lines = ()

    @property
    def shown(self) -> str:
        return _in_readers_language(self.task, self.task_zh)


@dataclass(frozen=True)
class ExitCondition:
    tasks: Annotated[tuple[Annotated[Task, _only_fields_of(Task)], ...], Field(max_length=MAX_TASKS)] = ()
    min_turns: Annotated[int, _whole(1, MAX_MIN_TURNS)] = 1
    sentence: Line = ""  # a condition that code can't check, so the model judges it


@dataclass(frozen=True)
class EntryCondition:
    """Beyond the end of the stage before, which every stage waits for. Counts the whole conversation."""

    min_turns: Annotated[int, _whole(0, MAX_MIN_TURNS * 2)] = 0
    words: Words = ()
    sentence: Line = ""
    after: Line = field(default="", compare=False)  # the id of an earlier stage


@dataclass(frozen=True)
class Stage:
    id: Id
    flow: Annotated[str, Field(min_length=1, max_length=MAX_FLOW), _ONE_LINE, BeforeValidator(_joined_steps)]
    entry_condition: Annotated[
        EntryCondition, _only_fields_of(EntryCondition), BeforeValidator(_as_condition)
    ]
    exit_condition: Annotated[ExitCondition, _only_fields_of(ExitCondition), BeforeValidator(_as_condition)]
    title: Title = ""
    title_zh: Title = ""
    opening: Line = ""
    surprise: Line = ""
    examples: Lines = ()
    simple: Flag = False

    @property
    def shown_title(self) -> str:
        return _in_readers_language(self.title or self.id.replace("_", " ").capitalize(), self.title_zh)

    @property
    def first_line(self) -> str:
        return self.opening or next((task.cue for task in self.exit_condition.tasks[:1]), "")


@dataclass(frozen=True)
class Scenario:
    id: Id
    title: Annotated[str, Field(min_length=1, max_length=MAX_TITLE), _ONE_LINE]
    level: Annotated[FilledLine, AfterValidator(_level)]
    goals: Annotated[Lines, Field(min_length=1)]
    vocabulary: Lines
    common_mistake_foci: Lines
    stages: Annotated[tuple[Stage, ...], Field(min_length=MIN_STAGES, max_length=MAX_STAGES)]
    title_zh: Title = ""
    goals_zh: Lines = ()
    tutor_role: Line = ""
    student_role: Line = ""
    setting: Annotated[str, Field(max_length=MAX_FLOW), _ONE_LINE] = ""  # facts that the tutor should keep to
    # The JSON as written.
    content: SkipValidation[dict[str, Any]] = field(default_factory=dict, compare=False, repr=False)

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
