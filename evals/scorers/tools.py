"""The tools that must have run, as telemetry recorded them. What the reply claims counts for nothing."""

import json
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext as _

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
        if not any(mentions(_as_text(given.get(name, "")), way) for way in ways)
    ]


def _as_text(value: Any) -> str:
    return "; ".join(map(str, value)) if isinstance(value, list) else str(value)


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
