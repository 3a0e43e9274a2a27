"""Strands messages and stream events, reshaped."""

import json
from typing import Any

from django.utils.translation import gettext as _
from strands.types.content import Messages

from agents.providers import failures
from agents.providers.replies import json_objects


def as_text(system: str, messages: Messages) -> str:
    return "\n\n".join(filter(None, [system, *(_text(message["content"]) for message in messages)]))


def without_tools(messages: Messages) -> Messages:
    """Tool calls and results as plain text, since servers refuse them where no tool is on offer."""
    return [
        {"role": message["role"], "content": [{"text": _text(message["content"])}]} for message in messages
    ]


def with_preface(messages: Messages, text: str) -> Messages:
    first, *rest = messages
    return [{"role": first["role"], "content": [{"text": text}, *first["content"]]}, *rest]


def reasoning_by_tool_call(messages: Messages) -> dict[str, str]:
    """What the model had thought before each call, by the call's id."""
    found: dict[str, str] = {}
    for message in messages:
        blocks: list[Any] = message["content"]
        parts = (block.get("reasoningContent", {}).get("reasoningText", {}) for block in blocks)
        thought = "".join(part.get("text", "") for part in parts)
        found |= {block["toolUse"]["toolUseId"]: thought for block in blocks if "toolUse" in block}
    return found


def signature_of(messages: Messages, call_id: str) -> str | None:
    uses = (block["toolUse"] for message in messages for block in message["content"] if "toolUse" in block)
    return next((use.get("reasoningSignature") for use in uses if use["toolUseId"] == call_id), None)


def with_whole_tool_calls(events: list[Any]) -> list[Any]:
    """Join and repair each tool call's arguments. If they don't parse, Strands passes none."""
    mended: list[Any] = []
    arguments: str | None = None
    for event in events:
        if use := event.get("contentBlockDelta", {}).get("delta", {}).get("toolUse"):
            arguments = (arguments or "") + use.get("input", "")
            continue
        if "contentBlockStop" in event and arguments is not None:
            found = next(json_objects(arguments.strip() or "{}"), None)
            if found is None:
                raise failures.garbage(_("it isn't the JSON that was asked for"))
            mended.append({"contentBlockDelta": {"delta": {"toolUse": {"input": json.dumps(found)}}}})
            arguments = None
        mended.append(event)
    return mended


def _text(blocks: list[Any]) -> str:
    return "\n\n".join(filter(None, map(_block_text, blocks)))


def _block_text(block: dict[str, Any]) -> str:
    if use := block.get("toolUse"):
        return f"[called {use['name']} with {json.dumps(use['input'], ensure_ascii=False)}]"
    if result := block.get("toolResult"):
        return f"[tool result] {_text(result['content'])}"
    if "json" in block:
        return json.dumps(block["json"], ensure_ascii=False)
    return block.get("text", "")
