"""Asking a model: for JSON of a given shape, for text, or for one of a few labels."""

import asyncio
from collections.abc import Sequence
from typing import Any, TypeVar

from django.utils.translation import gettext as _
from pydantic import BaseModel
from strands.types.exceptions import EventLoopException

from agents.prompt_files import Prompt
from agents.providers import failures
from agents.providers.base import Reply
from agents.providers.choices import Choice, read_choice
from agents.providers.handles import ModelHandle
from agents.providers.replies import read_json, without_thinking
from agents.providers.retries import RetryingModel
from agents.providers.schemas import json_schema
from agents.providers.tool_calls import recorded_agent
from telemetry.connections import release_connection

__all__ = ["Choice", "ask", "ask_text", "choose", "read_text", "run_agent"]

T = TypeVar("T")
Shape = TypeVar("Shape", bound=BaseModel)

# Room for a hosted model that can't resist adding a reason.
HOSTED_CHOICE_TOKENS = 200


def ask(
    model: ModelHandle,
    prompt: Prompt,
    schema: type[Shape],
    *,
    max_tokens: int,
    temperature: float = 0.7,
    tools: Sequence[Any] = (),
    max_tool_rounds: int = 3,
) -> Shape:
    """After `max_tool_rounds` the tools are taken away, and the model has to answer."""
    retrying = RetryingModel(
        model,
        prompt,
        lambda reply: read_json(reply.text, schema),
        max_tokens,
        temperature,
        schema=json_schema(schema),
        tool_rounds=max_tool_rounds,
    )
    return run_agent(retrying, tools=list(tools))


def ask_text(
    model: ModelHandle,
    prompt: Prompt,
    *,
    max_tokens: int,
    temperature: float = 0.7,
    tools: Sequence[Any] = (),
    max_tool_rounds: int = 3,
) -> str:
    retrying = RetryingModel(model, prompt, read_text, max_tokens, temperature, tool_rounds=max_tool_rounds)
    return run_agent(retrying, tools=list(tools))


def choose(model: ModelHandle, prompt: Prompt, labels: Sequence[str], *, temperature: float = 0.0) -> Choice:
    """The prompt must ask for one of the labels and nothing else."""
    if not model.embedded:
        max_tokens = HOSTED_CHOICE_TOKENS
    elif len({label[0].casefold() for label in labels}) == len(labels) and "".join(labels).isascii():
        max_tokens = 1
    else:
        max_tokens = max(len(label.encode()) for label in labels) + 1
    retrying = RetryingModel(
        model,
        prompt,
        lambda reply: read_choice(reply, labels, constrained=model.embedded),
        max_tokens,
        temperature,
        labels=tuple(labels),
    )
    return run_agent(retrying)


def run_agent(retrying: RetryingModel[T], **agent_options: Any) -> T:
    """A Strands agent serves one conversation at a time, so each call gets its own."""
    release_connection()
    needs_agent = any(value for name, value in agent_options.items() if name != "messages")
    if not needs_agent and not _has_event_loop():
        return asyncio.run(retrying.answer(agent_options.get("messages")))
    agent = recorded_agent(retrying, system_prompt=retrying.prompt.system or None, **agent_options)
    try:
        agent(retrying.prompt.text)
    except EventLoopException as wrapped:
        raise wrapped.original_exception from None
    return retrying.result


def _has_event_loop() -> bool:
    try:
        return asyncio.get_running_loop() is not None
    except RuntimeError:
        return False


def read_text(reply: Reply) -> str:
    if text := without_thinking(reply.text):
        return text
    raise failures.garbage(_("it is empty"))
