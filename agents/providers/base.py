"""What one request to a model holds and what comes back, whatever the provider."""

from collections.abc import AsyncGenerator, AsyncIterable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from strands.models import Model
from strands.types.content import Messages
from strands.types.tools import ToolSpec


@dataclass(frozen=True)
class Request:
    system: str
    messages: Messages
    max_tokens: int
    temperature: float
    tools: Sequence[ToolSpec] = ()
    schema: dict[str, Any] | None = None
    labels: Sequence[str] = ()
    quirks: frozenset[str] = frozenset()
    most_tokens: int | None = None  # all that the model's context has room for, beside this prompt
    timeout: float | None = None  # for a hosted model, in place of EXAMGEN_MODEL_TIMEOUT
    dialogue: int | None = None  # the same for each call whose prompt goes on from the last
    gives_way: Callable[[], bool] | None = None  # asked as the stream arrives
    count_before: int = 0  # of the prompt's tokens, in a try without padding

    @property
    def reasons(self) -> bool:
        """OpenAI's reasoning models show it by refusing `max_tokens`, or chat completions."""
        return bool(self.quirks & {"thinks", "max_tokens", "chat"})


@dataclass
class Reply:
    """Filled in as the stream arrives, so that a failed call still shows what was said."""

    events: list[Any] = field(default_factory=list)
    # For each token: its text, and the log-probabilities of the likeliest tokens in its place.
    tokens: list[tuple[str, list[tuple[str, float]]]] = field(default_factory=list)
    # The server's latest count, for a stream that we leave early or whose last chunk has none.
    counts_so_far: dict[str, int] = field(default_factory=dict)
    listener: Callable[[str], None] | None = None  # is given the text so far, each time it grows
    hid_thinking: bool = False  # only the count of tokens shows it
    from_ollama: bool = False

    def add(self, event: Any) -> None:
        self.events.append(event)
        if self.listener and event.get("contentBlockDelta", {}).get("delta", {}).get("text"):
            self.listener(self.text)

    @property
    def text(self) -> str:
        return "".join(delta.get("text", "") for delta in self._deltas())

    @property
    def thought(self) -> bool:
        shown = any("reasoningContent" in delta for delta in self._deltas()) or "<think>" in self.text
        return shown or self.hid_thinking

    @property
    def tool_names(self) -> list[str]:
        starts = (event.get("contentBlockStart", {}).get("start", {}) for event in self.events)
        return [start["toolUse"]["name"] or "" for start in starts if "toolUse" in start]

    @property
    def stop_reason(self) -> str | None:
        return next(
            (event["messageStop"]["stopReason"] for event in self.events if "messageStop" in event), None
        )

    @property
    def token_counts(self) -> dict[str, int]:
        """Empty where the server reported none."""
        usage: Any = next(
            (event["metadata"].get("usage") for event in self.events if "metadata" in event), None
        )
        if not usage:
            return self.counts_so_far
        return {
            "input_tokens": usage.get("inputTokens") or 0,
            "output_tokens": usage.get("outputTokens") or 0,
        }

    def _deltas(self) -> list[dict[str, Any]]:
        return [event["contentBlockDelta"]["delta"] for event in self.events if "contentBlockDelta" in event]


class PlainModel(Model):
    """A Strands model with nothing to configure. By itself it serves agents that only call tools,
    which would otherwise each build a Bedrock client."""

    @property
    def stateful(self) -> bool:
        return False

    def update_config(self, **model_config: Any) -> None:
        raise TypeError("This model has no configuration.")

    def get_config(self) -> dict[str, Any]:
        return {}

    def structured_output(self, *args: Any, **kwargs: Any) -> AsyncGenerator[Any, None]:
        raise TypeError("Use agents.providers.requests.ask for structured replies.")

    def stream(self, *args: Any, **kwargs: Any) -> AsyncIterable[Any]:
        raise TypeError("This agent only calls tools.")
