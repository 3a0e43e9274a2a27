"""The tools that must have run, as telemetry recorded them. What the reply claims counts for nothing."""

import json
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext as _

from evals.cases import listed
from evals.mentions import mentions
from evals.scorers.shape import Score, Seen, ToolUsed

if TYPE_CHECKING:
    from evals.kinds.assistant import AssistantCase, ExpectedTool


def score(case: "AssistantCase", seen: Seen) -> Score | None:
    if not case.tools:
        return None
    left = [call for call in seen.tools if call.succeeded]
    faults = []
    # Where order is free, the most exacting choose first, so that a loose one can't take their call.
    for expected in (
        case.tools if case.in_order else sorted(case.tools, key=lambda each: -len(each.arguments))
    ):
        at = next((at for at, call in enumerate(left) if _fits(expected, call)), None)
        if at is None:
            faults.append(_what_happened(expected, seen))
        else:
            del left[0 if case.in_order else at : at + 1]
    return Score.unless(faults)


def _fits(expected: "ExpectedTool", call: ToolUsed) -> bool:
    return call.name == expected.name and not _wrong_arguments(expected, call)


def _wrong_arguments(expected: "ExpectedTool", call: ToolUsed) -> list[str]:
    try:
        given = dict(json.loads(call.arguments))
    except (ValueError, TypeError):
        given = {}
    return [
        f"{name} = {' / '.join(ways)}"
        for name, ways in expected.arguments.items()
        if not _is_among(given.get(name), ways)
    ]


def _is_among(value: Any, ways: list[str]) -> bool:
    """Every item of a list must be: blanks and single choices aren't the blanks that were asked for."""
    items = [] if value is None else listed(value)
    return bool(items) and all(any(mentions(str(item), way) for way in ways) for item in items)


def _what_happened(expected: "ExpectedTool", seen: Seen) -> str:
    calls = [call for call in seen.tools if call.name == expected.name]
    worked = [call for call in calls if call.succeeded]
    if not calls:
        return _("{tool} wasn't called.").format(tool=expected.name)
    if not worked:
        return _("{tool} was called and failed: {error}").format(tool=expected.name, error=calls[-1].error)
    if wrong := min((_wrong_arguments(expected, call) for call in worked), key=len):
        return _("{tool} wasn't given {arguments}.").format(tool=expected.name, arguments=", ".join(wrong))
    return _("{tool} was called out of order, or too few times.").format(tool=expected.name)
