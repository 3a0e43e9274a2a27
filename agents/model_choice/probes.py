"""Test: a few real calls for what Examgen needs of a model. They hold nothing of the school's."""

import secrets
import threading
from collections import defaultdict
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal
from uuid import UUID

from django.db import transaction
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_scopes import get_scope
from pydantic import BaseModel

from agents.local import is_on_disk
from agents.models import ModelChoice, ModelRole, ModelTest
from agents.prompt_files import render_prompt
from agents.providers import quirks
from agents.providers.errors import BadReply, ModelError, ModelUnavailable
from agents.providers.handles import ModelHandle, Role, model_at, model_for
from agents.providers.school_choices import endpoint_of
from telemetry.calls import storable
from telemetry.limits import refuse_if_budget_spent
from textio.errors import LimitReached

PROMPTS = Path(__file__).with_name("prompts")
CALLED_AS: dict[ModelRole, Role] = {
    ModelRole.WRITE: "writer",
    ModelRole.CHECK: "check",
    ModelRole.TUTOR: "tutor",
    ModelRole.JUDGE: "judge",
}
LABELS = {
    "reply": gettext_lazy("A reply"),
    "json": gettext_lazy("JSON"),
    "tools": gettext_lazy("Tools"),
    "long_prompt": gettext_lazy("A long prompt"),
}
# About 5,000 tokens, as a source's longest excerpt with the writer's instructions. Ollama's default is less.
REGISTER_LINES = 230
TESTS_KEPT = 30
_testing: dict[UUID, threading.Lock] = defaultdict(threading.Lock)


@dataclass(frozen=True)
class ProbeResult:
    probe: str
    status: Literal["works", "weak", "fails", "not_tried"]
    detail: str = ""

    @property
    def label(self) -> str:
        return str(LABELS[self.probe])


class Planet(BaseModel):
    name: str
    place: int


def try_model(role: ModelRole, choice: ModelChoice | None = None) -> list[ProbeResult]:
    """The choice, or else the role's present model. It holds a web thread, so a school runs one at most."""
    school = get_scope()["school"]
    try:
        model = model_at(endpoint_of(choice)) if choice else model_for(CALLED_AS[role])
    except ModelError as error:
        return [ProbeResult("reply", "fails", str(error))]
    if model.endpoint.school_id is None:
        refuse_if_budget_spent(school)
    if not _testing[school.pk].acquire(blocking=False):
        raise LimitReached(_("Another test of this school's is still running. Try again when it has ended."))
    try:
        results = _probe(model, role)
    finally:
        _testing[school.pk].release()
    with transaction.atomic():
        ModelTest.objects.filter(digest=_digest(model)).delete()
        ModelTest.objects.create(digest=_digest(model), results=[asdict(result) for result in results])
        old = list(ModelTest.objects.values_list("pk", flat=True)[TESTS_KEPT:])
        ModelTest.objects.filter(pk__in=old).delete()
    return results


def is_usable(results: list[ProbeResult]) -> bool:
    return all(result.status != "fails" for result in results)


def last_test(model: ModelHandle) -> ModelTest | None:
    return ModelTest.objects.filter(digest=_digest(model)).first()


def without_key(error: Exception, key: str) -> str:
    """Logs hide no key so short that it could be a word. A server may echo one all the same."""
    return storable(str(error).replace(key, "[secret]") if len(key) > 3 else error)


def _digest(model: ModelHandle) -> str:
    """Keyed, since it goes into the school's archive."""
    return salted_hmac("model test", model.endpoint.fingerprint, algorithm="sha256").hexdigest()


def _probe(model: ModelHandle, role: ModelRole) -> list[ProbeResult]:
    from agents.providers.admission import impatient

    if model.embedded and not is_on_disk(model.model_id):
        detail = _("The built-in model hasn't been downloaded yet. That happens when it is first needed.")
        return [ProbeResult("reply", "fails", detail)]
    probes: dict[str, Callable[[ModelHandle], str]] = {"reply": _reply, "json": _json}
    if not model.embedded:  # which only ever gets short prompts
        probes |= {"tools": _tools, "long_prompt": _long_prompt}
    if model.endpoint.school_id:
        quirks.forget(model)
    results: list[ProbeResult] = []
    goes_on = True
    for name, probe in probes.items():
        if not goes_on:
            results.append(ProbeResult(name, "not_tried"))
            continue
        try:
            with impatient():
                weakness = probe(model)
            results.append(ProbeResult(name, "weak" if weakness else "works", weakness))
        except ModelError as error:
            goes_on = name != "reply" and not isinstance(error, ModelUnavailable)
            # Only the assistant, which is the writer's, can't do without tools.
            is_needed = not goes_on or name != "tools" or role == ModelRole.WRITE
            detail = f"{without_key(error, model.endpoint.api_key)} {_advice(name, error, model)}".strip()
            results.append(ProbeResult(name, "fails" if is_needed else "weak", detail))
    return results


def _advice(probe: str, error: ModelError, model: ModelHandle) -> str:
    address = model.endpoint.base_url
    if error.cause == "timeout":
        return _("Choose a faster model or server, or ask the operator to raise EXAMGEN_MODEL_TIMEOUT.")
    if probe == "reply":
        has_no_path = model.provider == "openai" and address.count("/") == 2
        return _("The address usually ends in /v1.") if has_no_path and error.cause != "refused_key" else ""
    if isinstance(error, ModelUnavailable):
        return ""
    if probe == "json":
        return _("Questions are written as JSON, so choose another model.")
    if probe == "tools":
        return _(
            "The assistant and the calculator need tools. Start llama.cpp with --jinja, or vLLM with "
            "--enable-auto-tool-choice, or choose another model."
        )
    return _(
        "Give the server a context of 16,384 tokens or more: OLLAMA_CONTEXT_LENGTH for Ollama, --ctx-size "
        "for llama.cpp, --max-model-len for vLLM."
    )


def _ask(model: ModelHandle, prompt: str, context: dict[str, Any] | None = None, **options: Any) -> str:
    """Tried once, since someone is waiting and a failure is an answer too."""
    from agents.providers.requests import read_text, run_agent  # loads Strands
    from agents.providers.retries import RetryingModel

    read, tools = options.pop("read", read_text), options.pop("tools", [])
    asked = render_prompt(PROMPTS / f"{prompt}.txt", **(context or {}))
    return run_agent(RetryingModel(model, asked, read, 150, 0, tries=1, **options), tools=tools)


def _reply(model: ModelHandle) -> str:
    try:
        _ask(model, "test_reply")
    except BadReply as error:
        if error.cause != "token_limit":  # a talkative model works too
            raise
    return ""


def _json(model: ModelHandle) -> str:
    from agents.providers.replies import read_json
    from agents.providers.schemas import json_schema

    _ask(model, "test_json", read=lambda reply: read_json(reply.text, Planet), schema=json_schema(Planet))
    return ""


def _tools(model: ModelHandle) -> str:
    from agents.tools.definition import function_tool

    code = str(1000 + secrets.randbelow(9000))
    tools = [function_tool(locker_code, code)]
    if code in _ask(model, "test_tools", tools=tools, tool_rounds=2, needs_tools=True):
        return ""
    return _(
        "It was given a tool, and didn't use it. The assistant may not act, and sums get no calculator. "
        "Switch on the server's tool calling, or choose another model."
    )


def locker_code(code: str, locker: str) -> str:
    """Look up the code that opens a locker."""
    return code


def _long_prompt(model: ModelHandle) -> str:
    password = secrets.choice(["walnut", "lantern", "giraffe", "trumpet", "harbour", "violet"])
    try:
        said = _ask(model, "test_long_prompt", {"password": password, "days": range(1, REGISTER_LINES + 1)})
    except BadReply:
        said = ""
    if password in said.lower():
        return ""
    return _(
        "It couldn't say how a long prompt began, so it may miss parts of a source. Give the server a "
        "context of 16,384 tokens or more, or choose another model."
    )
