"""Record a tool call or a model call against the current step. Safe in any thread or event loop."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from django.utils import timezone

from telemetry.leases import Stopped
from telemetry.models import Call, ModelCall, Status, Step, ToolCall
from telemetry.recorder import Recorder
from telemetry.secrets import without_secrets
from telemetry.tracing.spans import Span
from telemetry.tracing.workflows import end_call_span, model_call_span, tool_call_span

MAX_PAYLOAD_CHARACTERS = 20_000
# How far past the cut to look, so that it leaves no half of a secret.
LONGEST_SECRET = 10_000
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")

current_step: ContextVar[tuple[Step, Recorder] | None] = ContextVar("current_step", default=None)
_keeps_payloads: ContextVar[bool] = ContextVar("keeps_payloads", default=True)


@contextmanager
def without_payloads() -> Iterator[None]:
    """Calls are recorded with their times, tokens and causes, but with no input, output or error text."""
    token = _keeps_payloads.set(False)
    try:
        yield
    finally:
        _keeps_payloads.reset(token)


def storable(payload: Any) -> str:
    """Text that any database takes, of bounded length, without the keys that providers echo in errors."""
    whole, read = _as_text(payload), MAX_PAYLOAD_CHARACTERS + LONGEST_SECRET
    text = without_secrets(whole[:read]) if whole else ""
    if len(whole) > read:
        text = text[:-LONGEST_SECRET]
    if len(text) > MAX_PAYLOAD_CHARACTERS or len(whole) > read:
        text = text[:MAX_PAYLOAD_CHARACTERS]
        text += f"… (+{len(whole) - len(text)})"
    return UNSTORABLE.sub("\ufffd", text)


def _as_text(payload: Any) -> str:
    try:
        if isinstance(payload, dict | list):
            return json.dumps(payload, ensure_ascii=False, default=str, skipkeys=True)
        return "" if payload is None else str(payload)
    except Exception as error:  # the call matters more than its record
        return f"[{type(payload).__name__} that can't be recorded: {type(error).__name__}]"


@dataclass
class OpenCall:
    row: Call
    recorder: Recorder | None = None
    span: Span | None = None

    def succeed(self, output: Any = None, **tokens: int | None) -> None:
        self._finish(status=Status.COMPLETED, output=storable(output), **tokens)

    def fail(self, error: Any, cause: str = "", output: Any = None, **tokens: int | None) -> None:
        cause = cause or (type(error).__name__ if isinstance(error, BaseException) else "error")
        self._finish(
            status=Status.FAILED, error=storable(error), cause=cause[:50], output=storable(output), **tokens
        )

    def _finish(self, **fields: Any) -> None:
        for name, value in {"finished_at": timezone.now(), **fields}.items():
            setattr(self.row, name, value)
        _drop_unwanted(self.row)
        if self.recorder:
            self.recorder.note(self.row)
        if self.span:
            end_call_span(self.span, self.row)


def begin_tool_call(name: str, arguments: Any = None) -> OpenCall:
    row = ToolCall(name=storable(name)[:100], input=storable(arguments))
    return _begin(row, tool_call_span(row.name))


def begin_model_call(
    *,
    model: str,
    prompt_name: str = "",
    prompt_version: str = "",
    request: Any = None,
    attempt: int = 1,
    waited: float = 0,
) -> OpenCall:
    """`waited` is the seconds that it spent queueing for its turn at the model."""
    prompt = {"prompt_name": prompt_name[:100], "prompt_version": prompt_version[:64]}
    row = ModelCall(model=model[:255], input=storable(request), attempt=attempt, waited=waited, **prompt)
    return _begin(row, model_call_span(row))


def stop_if_cancelled() -> None:
    """Raise Stopped if the current workflow is no longer ours. Costs no query."""
    if (current := current_step.get()) and current[1].lease_lost.is_set():
        raise Stopped


def _drop_unwanted(row: Call) -> None:
    if not _keeps_payloads.get():
        row.input, row.output, row.error = "", "", row.cause


def _begin(row: Call, span: Span) -> OpenCall:
    _drop_unwanted(row)
    current = current_step.get()
    if current is None:
        return OpenCall(row, span=span)
    step, recorder = current
    row.school_id, row.workflow, row.step = step.school_id, step.workflow, step
    row.started_at = timezone.now()
    recorder.note(row)
    return OpenCall(row, recorder, span)
