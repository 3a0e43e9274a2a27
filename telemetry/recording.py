"""Record a tool call or a model call against the current step. Safe in any thread or event loop."""

import json
import os
import re
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from django.utils import timezone

from telemetry.leases import Stopped
from telemetry.models import Call, ModelCall, Status, Step, ToolCall
from telemetry.recorder import Recorder

MAX_PAYLOAD_CHARACTERS = 20_000
SECRET_SETTINGS = (
    "OPENAI_API_KEY",
    "AWS_SECRET_ACCESS_KEY",
    "AWS_SESSION_TOKEN",
    "AWS_BEARER_TOKEN_BEDROCK",
    "HF_TOKEN",
    "EXAMGEN_LOCAL_KEY",
)
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")

current_step: ContextVar[tuple[Step, Recorder] | None] = ContextVar("current_step", default=None)


def storable(payload: Any) -> str:
    """Text that any database takes, of bounded length, without the keys that providers echo in errors."""
    if isinstance(payload, dict | list):
        payload = json.dumps(payload, ensure_ascii=False, default=str, skipkeys=True)
    text = "" if payload is None else str(payload)
    for secret in (os.environ.get(name, "") for name in SECRET_SETTINGS):
        if len(secret) >= 8:
            text = text.replace(secret, "[secret]")
    if len(text) > MAX_PAYLOAD_CHARACTERS:
        text = f"{text[:MAX_PAYLOAD_CHARACTERS]}… (+{len(text) - MAX_PAYLOAD_CHARACTERS})"
    return UNSTORABLE.sub("\ufffd", text)


@dataclass
class OpenCall:
    row: Call
    recorder: Recorder | None = None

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
        if self.recorder:
            self.recorder.note(self.row)


def begin_tool_call(name: str, arguments: Any = None) -> OpenCall:
    return _begin(ToolCall(name=storable(name)[:100], input=storable(arguments)))


def begin_model_call(
    *, model: str, prompt_name: str = "", prompt_version: str = "", request: Any = None, attempt: int = 1
) -> OpenCall:
    prompt = {"prompt_name": prompt_name[:100], "prompt_version": prompt_version[:64]}
    return _begin(ModelCall(model=model[:255], input=storable(request), attempt=attempt, **prompt))


def stop_if_cancelled() -> None:
    """Raise Stopped if the current workflow is no longer ours. Costs no query."""
    if (current := current_step.get()) and current[1].lease_lost.is_set():
        raise Stopped


def _begin(row: Call) -> OpenCall:
    current = current_step.get()
    if current is None:
        return OpenCall(row)
    step, recorder = current
    row.school_id, row.workflow, row.step, row.started_at = (
        step.school_id,
        step.workflow,
        step,
        timezone.now(),
    )
    recorder.note(row)
    return OpenCall(row, recorder)
