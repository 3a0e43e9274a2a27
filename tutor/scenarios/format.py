"""Reading and validating a scenario's JSON. Each error names its field, such as `stages[2].flow`."""

import json
import re
import unicodedata
from collections.abc import Collection
from typing import Any, NoReturn

from django.utils.translation import gettext as _

from textio.decoding import decode_text
from textio.errors import BadInput
from textio.limits import MEGABYTE, require_size
from textio.validation import UNSTORABLE
from tutor.language.levels import LEVELS
from tutor.scenarios.scenario import EntryCondition, ExitCondition, Scenario, Stage, Task

MAX_BYTES = MEGABYTE // 4
MIN_STAGES, MAX_STAGES = 2, 5
MAX_TASKS = 6
MAX_MIN_TURNS = 10
MAX_MIN_WORDS = 40
MAX_LINE = 400
MAX_FLOW = 1500
MAX_ITEMS = 100
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,49}")


class _Fields:
    """One JSON object, which knows where in the scenario it stands."""

    def __init__(self, value: Any, path: str = "") -> None:
        if not isinstance(value, dict):
            if not path:
                raise BadInput(_("A scenario must be a JSON object."))
            raise BadInput(_("“{field}” must be an object.").format(field=path))
        self.values, self.path = value, path

    def place(self, name: str) -> str:
        return f"{self.path}.{name}" if self.path else name

    def refuse(self, name: str, message: str, **details: Any) -> NoReturn:
        raise BadInput(message.format(field=self.place(name), **details))

    def require(self, *names: str) -> None:
        if missing := [self.place(name) for name in names if name not in self.values]:
            raise BadInput(_("The scenario has no “{field}”.").format(field="”, “".join(missing)))

    def allow_only(self, names: Collection[str]) -> None:
        """A misspelt part of a condition would otherwise be met by anything."""
        for name in self.values.keys() - set(names):
            self.refuse(name, _("“{field}” is unknown. Use: {names}."), names=", ".join(names))

    def text(self, name: str, *, needed: bool = False, longest: int = MAX_LINE) -> str:
        return self._text(name, self.values.get(name), needed, longest)

    def texts(self, name: str, *, needed: bool = False) -> tuple[str, ...]:
        items = self.items(name, fewest=int(needed))
        return tuple(self._text(f"{name}[{at}]", item, True, MAX_LINE) for at, item in enumerate(items))

    def items(self, name: str, *, fewest: int = 0, most: int = MAX_ITEMS) -> list[Any]:
        items = self.values.get(name, [])
        if not isinstance(items, list) or not fewest <= len(items) <= most:
            self.refuse(
                name, _("“{field}” must be a list of {fewest} to {most} items."), fewest=fewest, most=most
            )
        return items

    def number(self, name: str, fewest: int, most: int) -> int:
        value = self.values.get(name, fewest)
        if isinstance(value, bool) or value not in range(fewest, most + 1):
            self.refuse(
                name, _("“{field}” must be a whole number from {fewest} to {most}."), fewest=fewest, most=most
            )
        return int(value)

    def flag(self, name: str, default: bool = False) -> bool:
        value = self.values.get(name, default)
        if not isinstance(value, bool):
            self.refuse(name, _("“{field}” must be true or false."))
        return value

    def identifier(self) -> str:
        value = self.text("id", needed=True)
        if not _ID.fullmatch(value):
            self.refuse("id", _("“{field}” may hold up to 50 English letters, digits, _ and -."))
        return value

    def words(self) -> tuple[str, ...]:
        words = self.texts("words")
        for at, word in enumerate(words):
            if not re.search("[A-Za-z0-9]", unicodedata.normalize("NFKC", word)):
                self.refuse(f"words[{at}]", _("“{field}” must be an English word or phrase."))
        return words

    def _text(self, name: str, value: Any, needed: bool, longest: int) -> str:
        if value is not None and not isinstance(value, str):
            self.refuse(name, _("“{field}” must be text."))
        text = " ".join((value or "").split())
        if needed and not text:
            self.refuse(name, _("“{field}” is empty."))
        if len(text) > longest:
            self.refuse(name, _("“{field}” is longer than {limit} characters."), limit=longest)
        return text


def read_scenario_file(data: bytes, name: str) -> Scenario:
    require_size(len(data), MAX_BYTES, name)
    text = decode_text(data, name)
    try:
        content = json.loads(text)
    except json.JSONDecodeError as error:
        message = _("{name} isn't valid JSON: see line {line}, column {column}.")
        raise BadInput(message.format(name=name, line=error.lineno, column=error.colno)) from None
    except ValueError:  # a number of more digits than Python reads
        raise _unstorable() from None
    except RecursionError:
        raise BadInput(_("The JSON is nested too deeply.")) from None
    return read_scenario(content)


def read_scenario(content: Any) -> Scenario:
    fields = _Fields(content)
    fields.require("id", "title", "level", "goals", "vocabulary", "common_mistake_foci", "stages")
    _require_storable(content)
    level = fields.text("level", needed=True).upper()
    if level not in LEVELS:
        fields.refuse("level", _("“{field}” must be one of {names}."), names=", ".join(LEVELS))
    written = fields.items("stages", fewest=MIN_STAGES, most=MAX_STAGES)
    stages: list[Stage] = []
    for at, stage in enumerate(written):
        stages.append(_stage(_Fields(stage, f"stages[{at}]"), stages, last=at == len(written) - 1))
    return Scenario(
        id=fields.identifier(),
        title=fields.text("title", needed=True, longest=120),
        level=level,
        goals=fields.texts("goals", needed=True),
        vocabulary=fields.texts("vocabulary"),
        common_mistake_foci=fields.texts("common_mistake_foci"),
        stages=tuple(stages),
        title_zh=fields.text("title_zh", longest=120),
        goals_zh=fields.texts("goals_zh"),
        tutor_role=fields.text("tutor_role"),
        student_role=fields.text("student_role"),
        setting=fields.text("setting", longest=MAX_FLOW),
        content=content,
    )


def _require_storable(content: dict[str, Any]) -> None:
    """Fields that we don't know are kept too, so the whole must be fit for any database."""
    try:
        text = json.dumps(content, ensure_ascii=False, allow_nan=False)
    except (ValueError, TypeError, RecursionError):
        text = "\x00"
    if UNSTORABLE.search(text) or "\\u0000" in text:
        raise _unstorable()
    require_size(len(text.encode()), MAX_BYTES, _("The scenario"))


def _unstorable() -> BadInput:
    return BadInput(_("The scenario holds a character or a number that can't be stored."))


def _stage(fields: _Fields, earlier: list[Stage], *, last: bool) -> Stage:
    fields.require("id", "flow", "entry_condition", "exit_condition")
    stage_id = fields.identifier()
    if any(stage.id == stage_id for stage in earlier):
        fields.refuse("id", _("“{field}” repeats the id “{id}”."), id=stage_id)
    in_steps = isinstance(fields.values["flow"], list)
    flow = " ".join(fields.texts("flow", needed=True)) if in_steps else fields.values["flow"]
    exit_condition, surprise = _exit_condition(fields), fields.text("surprise")
    hello_or_goodbye = (last or not earlier) and not surprise and not exit_condition.sentence
    return Stage(
        id=stage_id,
        flow=_Fields({"flow": flow}, fields.path).text("flow", needed=True, longest=MAX_FLOW),
        entry_condition=_entry_condition(fields, earlier),
        exit_condition=exit_condition,
        title=fields.text("title", longest=120),
        title_zh=fields.text("title_zh", longest=120),
        opening=fields.text("opening"),
        surprise=surprise,
        examples=fields.texts("examples"),
        simple=fields.flag("simple", hello_or_goodbye),
    )


def _condition(stage: _Fields, name: str) -> _Fields:
    """A plain sentence is short for an object that holds only that."""
    value = stage.values[name]
    if isinstance(value, dict):
        return _Fields(value, stage.place(name))
    if value is not None and not isinstance(value, str):
        stage.refuse(name, _("“{field}” must be a sentence or an object."))
    return _Fields({"sentence": stage.text(name)}, stage.place(name))


def _entry_condition(stage: _Fields, earlier: list[Stage]) -> EntryCondition:
    fields = _condition(stage, "entry_condition")
    fields.allow_only(("after", "min_turns", "words", "sentence"))
    if (after := fields.text("after")) and after not in [one.id for one in earlier]:
        fields.refuse("after", _("“{field}” must be the id of an earlier stage."))
    condition = EntryCondition(
        fields.number("min_turns", 0, MAX_MIN_TURNS * 2), fields.words(), fields.text("sentence")
    )
    if not earlier and (condition.min_turns or condition.words):
        stage.refuse("entry_condition", _("“{field}” can't be met: nothing is said before the first stage."))
    return condition


def _exit_condition(stage: _Fields) -> ExitCondition:
    fields = _condition(stage, "exit_condition")
    fields.allow_only(("tasks", "min_turns", "sentence"))
    written = fields.items("tasks", most=MAX_TASKS)
    tasks = tuple(_task(_Fields(task, fields.place(f"tasks[{at}]"))) for at, task in enumerate(written))
    sentence = fields.text("sentence")
    if not (tasks or sentence or "min_turns" in fields.values):
        stage.refuse("exit_condition", _("“{field}” is empty."))
    return ExitCondition(tasks, fields.number("min_turns", 1, MAX_MIN_TURNS), sentence)


def _task(fields: _Fields) -> Task:
    fields.allow_only(("task", "task_zh", "words", "min_words", "asks", "cue", "examples"))
    return Task(
        task=fields.text("task", needed=True),
        task_zh=fields.text("task_zh"),
        words=fields.words(),
        min_words=fields.number("min_words", 1, MAX_MIN_WORDS),
        asks=fields.flag("asks"),
        cue=fields.text("cue"),
        examples=fields.texts("examples"),
    )
