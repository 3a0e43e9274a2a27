"""Small models often write a tool call out as their reply, without the tags that the server looks for."""

import json
import re
from typing import Any
from uuid import uuid4

from django.utils.translation import gettext as _

from agents.providers import failures
from agents.providers.base import Reply, Request
from agents.providers.retries import MAX_TOOL_CALLS_PER_REPLY, RetryingModel

_BETWEEN = re.compile(r"(?:[\s,\[\]]|</?tool_call>|```(?:json)?)*")
_MARKDOWN_ESCAPE = re.compile(r"\\\\|\\([*_])")  # no JSON; a doubled backslash is, and stays
# After such a call it may go on to play the tool's part too, and answer from a result that it made up.
_MADE_UP_TURN = re.compile(r"(?<=\})\s*\n(?:user|assistant)\b|<tool_response>")


class AssistantModel(RetryingModel[str]):
    """Makes such a call, so that the teacher gets its result rather than its JSON."""

    def _accept(self, request: Request, reply: Reply) -> None:
        if reply.stop_reason in ("end_turn", "tool_use") and (calls := written_calls(reply.text)):
            if not request.tools or len(calls) > MAX_TOOL_CALLS_PER_REPLY:
                raise failures.garbage(_("it calls more tools than it may"))
            usage = [event for event in reply.events if "metadata" in event]
            reply.events = [*_as_events(calls), *usage]
        super()._accept(request, reply)


def written_calls(text: str) -> list[dict[str, Any]]:
    """Only of a reply that holds nothing else: a call that is merely quoted must not be made."""
    calls, rest = [], _MADE_UP_TURN.split(text, maxsplit=1)[0]
    rest = _MARKDOWN_ESCAPE.sub(lambda escape: escape[1] or escape[0], rest)
    while rest := _BETWEEN.sub("", rest, count=1):
        try:
            call, end = json.JSONDecoder(strict=False).raw_decode(rest)
        except (ValueError, RecursionError):
            return []
        match call:
            case {"name": str(), "arguments": dict()}:
                calls.append(call)
            case _:
                return []
        rest = rest[end:]
    return calls


def _as_events(calls: list[dict[str, Any]]) -> list[Any]:
    events: list[Any] = [{"messageStart": {"role": "assistant"}}]
    for call in calls:
        events += [
            {"contentBlockStart": {"start": {"toolUse": {"name": call["name"], "toolUseId": uuid4().hex}}}},
            {"contentBlockDelta": {"delta": {"toolUse": {"input": json.dumps(call["arguments"])}}}},
            {"contentBlockStop": {}},
        ]
    return [*events, {"messageStop": {"stopReason": "tool_use"}}]
