"""What a script is asked and what it may answer, whichever protocol carries it."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

_SCHEMA_IN_WORDS = re.compile(r"JSON schema:\n(\{.*\})$", re.MULTILINE)


class Fault(Enum):
    THROTTLE = auto()
    SERVER_ERROR = auto()
    REFUSED_KEY = auto()
    UNKNOWN_MODEL = auto()
    CUT_STREAM = auto()  # The response ends in good order, but before the reply does.
    DROPPED_CONNECTION = auto()
    STALL = auto()
    TOKEN_LIMIT = auto()
    GARBAGE = auto()


@dataclass(frozen=True)
class Request:
    model: str
    system: str
    # (role, text) in order. A tool's result has the role "tool".
    messages: Sequence[tuple[str, str]]
    tool_specs: Sequence[dict[str, Any]] = ()
    enforced_schema: dict[str, Any] | None = None
    wants_probabilities: bool = False
    body: dict[str, Any] = field(default_factory=dict, repr=False)
    path: str = ""
    headers: dict[str, str] = field(default_factory=dict, repr=False)  # by lower-case name

    @property
    def text(self) -> str:
        return "\n\n".join(filter(None, [self.system, *(text for _role, text in self.messages)]))

    @property
    def user(self) -> str:
        return next((text for role, text in reversed(self.messages) if role == "user"), "")

    @property
    def tools(self) -> list[str]:
        return [spec["name"] for spec in self.tool_specs]

    @property
    def tool_results(self) -> list[str]:
        return [text for role, text in self.messages if role == "tool"]

    @property
    def schema(self) -> dict[str, Any] | None:
        if self.enforced_schema:
            return self.enforced_schema
        in_words = _SCHEMA_IN_WORDS.search(self.text)
        return json.loads(in_words[1]) if in_words else None

    @property
    def schema_name(self) -> str | None:
        return (self.schema or {}).get("title")

    @property
    def characters(self) -> int:
        """All that a model would read: the messages, the tools' descriptions and the schema."""
        extras = filter(None, [self.tool_specs, self.enforced_schema])
        return len(self.text) + sum(
            len(json.dumps(x, ensure_ascii=False, separators=(",", ":"))) for x in extras
        )


@dataclass(frozen=True)
class ToolUse:
    name: str
    arguments: dict[str, Any] | str = field(default_factory=dict)

    @property
    def arguments_text(self) -> str:
        return self.arguments if isinstance(self.arguments, str) else json.dumps(self.arguments)


@dataclass(frozen=True)
class Reply:
    text: str = ""
    tool_uses: Sequence[ToolUse] = ()
    # For the first token. Left out, the reply has no token probabilities even when they are asked for.
    probabilities: dict[str, float] | None = None
    fault: Fault | None = None


Answer = Reply | ToolUse | Fault | str | dict[str, Any]
Script = Callable[[Request], Answer]


def as_reply(answer: Answer) -> Reply:
    if isinstance(answer, Reply):
        return answer
    if isinstance(answer, ToolUse):
        return Reply(tool_uses=[answer])
    if isinstance(answer, Fault):
        return Reply(fault=answer)
    return Reply(answer if isinstance(answer, str) else json.dumps(answer, ensure_ascii=False))


def in_turn(*answers: Answer) -> Script:
    """A script that gives these answers in order, and then repeats the last."""
    waiting = list(answers)
    return lambda request: waiting.pop(0) if len(waiting) > 1 else waiting[0]
