"""Reading and validating a scenario's JSON. Each error names its field, such as `stages[2].flow`."""

import json
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from textio.encodings import decode_text
from textio.errors import BadInput
from textio.limits import MEGABYTE, require_size
from textio.validation import UNSTORABLE, field_refusal, validated
from tutor.scenarios.scenario import Scenario, Stage

MAX_BYTES = MEGABYTE // 4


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
    if not isinstance(content, dict):
        raise BadInput(_("A scenario must be a JSON object."))
    _require_storable(content)
    written: Any = content.get("stages")
    if isinstance(written, list):
        written = list(map(_without_null_conditions, written))
    scenario = validated(Scenario, content | {"stages": written}, "")
    stages = tuple(_in_its_place(scenario.stages, at, stage) for at, stage in enumerate(written))
    return replace(scenario, stages=stages, content=content)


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


def _without_null_conditions(stage: Any) -> Any:
    """A null condition is an empty one, and not a missing one."""
    if not isinstance(stage, dict):
        return stage
    return stage | {name: "" for name in ("entry_condition", "exit_condition") if stage.get(name, "") is None}


def _in_its_place(stages: tuple[Stage, ...], at: int, written: dict[str, Any]) -> Stage:
    """The rules that depend on a stage's position, or on what was left out."""
    stage, earlier = stages[at], [one.id for one in stages[:at]]
    entry, leaving = stage.entry_condition, stage.exit_condition

    def refusal(name: str, cause: str) -> BadInput:
        return field_refusal("", f"stages[{at}].{name}", cause)

    if stage.id in earlier:
        raise refusal("id", _("repeats the id “{id}”").format(id=stage.id))
    if entry.after and entry.after not in earlier:
        raise refusal("entry_condition.after", _("must be the id of an earlier stage"))
    if not earlier and (entry.min_turns or entry.words):
        raise refusal("entry_condition", _("can't be met: nothing is said before the first stage"))
    counts_turns = isinstance(given := written["exit_condition"], dict) and given.get("min_turns")
    if not (leaving.tasks or leaving.sentence or counts_turns):
        raise refusal("exit_condition", _("is empty"))
    hello_or_goodbye = at in (0, len(stages) - 1) and not stage.surprise and not leaving.sentence
    return replace(stage, simple=hello_or_goodbye) if written.get("simple") is None else stage
