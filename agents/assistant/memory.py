"""What the model is shown of a conversation's earlier turns."""

from itertools import pairwise
from typing import Any

from strands.types.content import Messages

from agents.models import Turn
from agents.providers.tool_calls import result_text

MAX_REMEMBERED_RESULT = 1_200


def remembered(turn: Turn, turns: int) -> Messages:
    """Tool calls are replayed too: shown only its own "Done", a model learns to say so and do nothing."""
    earlier = turn.conversation.turns.filter(created_at__lt=turn.created_at).prefetch_related("changes")
    messages: Messages = []
    for past in reversed(earlier.order_by("-created_at")[:turns]):
        said = past.reply or "\n".join(map(str, past.changes.all())) or "…"
        messages += [
            {"role": "user", "content": [{"text": past.text}]},
            *past.tool_messages,
            {"role": "assistant", "content": [{"text": said}]},
        ]
    return messages


def tool_messages(messages: Messages) -> Messages:
    """The tool calls that got their results, with long results shortened."""
    kept: Messages = []
    for call, answer in pairwise(messages):
        uses: list[Any] = [{"toolUse": block["toolUse"]} for block in call["content"] if "toolUse" in block]
        results = [_shortened(block["toolResult"]) for block in answer["content"] if "toolResult" in block]
        if uses and len(uses) == len(results):
            kept += [{"role": "assistant", "content": uses}, {"role": "user", "content": results}]
    return kept


def _shortened(result: Any) -> Any:
    text = result_text(result).replace("\x00", "")
    if len(text) > MAX_REMEMBERED_RESULT:
        text = text[:MAX_REMEMBERED_RESULT] + "…"
    return {
        "toolResult": {
            "toolUseId": result["toolUseId"],
            "status": result["status"],
            "content": [{"text": text}],
        }
    }
