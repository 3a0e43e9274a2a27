"""Asking for the next line of a dialogue, on behalf of someone who is waiting for it."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from django.conf import settings
from strands.types.content import Messages

from agents.local.turns import someone_waiting
from agents.prompt_files import Prompt
from agents.providers.errors import Enough
from agents.providers.handles import ModelHandle
from agents.providers.requests import run_agent
from agents.providers.retries import RetryingModel, provider_of

T = TypeVar("T")
# What was said to the model, and what it said back.
History = Sequence[tuple[str, str]]

# A person would rather be told to try again than wait as long as background work may.
MOST_TRIES = 2
LONGEST_SILENCE = 30


def chat(
    model: ModelHandle,
    prompt: Prompt,
    history: History,
    read: Callable[[str], T],
    *,
    max_tokens: int,
    temperature: float = 0.7,
    schema: dict[str, Any] | None = None,
    listener: Callable[[str], None] | None = None,
    dialogue: int | None = None,
) -> T:
    """`listener` is given the reply so far as it grows, inside an event loop, and may raise `Enough`."""
    retrying = RetryingModel(
        model,
        prompt,
        lambda reply: read(reply.text),
        max_tokens,
        temperature,
        schema=schema,
        listener=listener,
        dialogue=dialogue,
        tries=min(MOST_TRIES, settings.EXAMGEN_MODEL_TRIES),
        timeout=_timeout(),
    )
    messages: Messages = []
    for heard, said in history:
        messages.append({"role": "user", "content": [{"text": heard}]})
        messages.append({"role": "assistant", "content": [{"text": said}]})
    with someone_waiting():
        return run_agent(retrying, messages=messages)


def get_ready(model: ModelHandle) -> None:
    """Builds a hosted model's client, which the first reply would otherwise wait for. Sends nothing."""
    if not model.embedded:
        provider_of(model, model.quirks).connect(model, _timeout())


def _timeout() -> float:
    return min(LONGEST_SILENCE, settings.EXAMGEN_MODEL_TIMEOUT)


def read_ahead(model: ModelHandle, prompt: Prompt, history: History, dialogue: int) -> None:
    """Has the embedded model read the dialogue so far, so that its next reply needs only the new words."""

    def at_first_word(text: str) -> None:
        raise Enough(text)

    chat(model, prompt, history, str, max_tokens=2, listener=at_first_word, dialogue=dialogue)
