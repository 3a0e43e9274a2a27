"""What a server means by an error. Servers agree on little, so the words decide."""

import json
import math
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any

import httpx2
from strands.types.exceptions import ContextWindowOverflowException, ModelThrottledException

from agents.providers import failures
from agents.providers.base import Reply
from agents.providers.errors import FeatureRefused, ModelError, TooManyTokens
from agents.providers.handles import ModelHandle

# The words by which a server's complaint names a part of the request.
_COMPLAINTS = {
    "max_tokens": ("max_completion_tokens",),
    "logprobs": ("logprobs",),
    "temperature": ("temperature",),
    "stream_options": ("stream_options", "include_usage"),
    "response_format": ("response_format", "json_schema", "json mode", "structured output", "schema"),
    "tools": ("tool", "function call"),
}
_OPTIONAL = ("response_format", "logprobs", "stream_options")
# Qwen's limit on tokens a minute has the code that OpenAI gives to an empty account.
_QUOTA_THAT_RETURNS = ("allocated quota", "#token-limit")
_NO_CREDIT = ("insufficient_quota", "arrearage", "credit balance is too low")
_FILTERED = ("content_filter", "content_policy", "data_inspection_failed", "content exists risk")
_TOO_LONG = ("context size", "context length", "range of input length", "input token count")
# llama.cpp says the first with a 500, and gateways the second with a 404.
_NO_TOOLS = ("requires --jinja", "support tool use")
_BAD_KEY = ("api key not valid", "valid api key", "api key expired")  # Gemini's, with a 400
_NO_MODEL = ("model_not_found", "model not exist")  # DeepSeek says the second with a 400
_NO_CHAT = ("v1/responses", "chatcompletion operation does not work")  # OpenAI's, and Azure's


@dataclass(frozen=True)
class Complaint:
    status: int | None  # an error in the middle of a stream has none
    words: str  # the server's, with keys hidden
    codes: str = ""
    retry_after: float = 0

    def says(self, *phrases: str) -> bool:
        said = f"{self.words} {self.codes}".lower()
        return any(phrase in said for phrase in phrases)


def read_complaint(model: ModelHandle, body: Any, response: httpx2.Response | None = None) -> Complaint:
    """The body is an object, a list of them (Gemini's) or plain text, with or without `error` around it."""
    if isinstance(body, list) and body:
        body = body[0]
    if isinstance(body, dict) and isinstance(body.get("error"), dict):
        body = body["error"]
    fields = body if isinstance(body, dict) else {}
    message = fields.get("message") or fields.get("error") or fields.get("detail") or body or ""
    text = message if isinstance(message, str) else json.dumps(message, ensure_ascii=False)
    status = response.status_code if response is not None and response.status_code != 200 else None
    return Complaint(
        status,
        failures.servers_words(model, f"{status or ''} {text}"),
        " ".join(str(fields.get(name) or "") for name in ("param", "code")),
        retry_after(response.headers) if response is not None else 0,
    )


@contextmanager
def explained(model: ModelHandle, reply: Reply, sent: Mapping[str, Any]) -> Iterator[None]:
    """Turns what OpenAI's or Anthropic's client raises, through Strands, into a ModelError."""
    try:
        yield
    except ModelError:
        raise
    except Exception as error:
        # From nothing: the client's own error may quote the key, and tracebacks are logged.
        raise _failure(model, error, reply, sent) from None


def _failure(model: ModelHandle, error: Exception, reply: Reply, sent: Mapping[str, Any]) -> ModelError:
    causes = _causes(error)
    if any(isinstance(cause, ModelError | httpx2.TransportError) for cause in causes):
        return connection_failure(model, error, reply)
    # Both clients' errors have a body, and they share no base class.
    refusal: Any = next((cause for cause in causes if hasattr(cause, "body")), None)
    body = refusal.body if refusal else {"message": str(error), "code": getattr(error, "code", None)}
    complaint = read_complaint(model, body, getattr(refusal, "response", None))
    if isinstance(error, ContextWindowOverflowException):
        return failures.too_many_tokens(complaint.words) or failures.too_long(complaint.words)
    if isinstance(error, ModelThrottledException) and complaint.status != 429:
        return failures.throttled(complaint.words, complaint.retry_after)
    if refusal or hasattr(error, "code"):
        return from_complaint(model, complaint, sent)
    return failures.garbage(complaint.words)


def connection_failure(model: ModelHandle, error: Exception, reply: Reply) -> ModelError:
    causes = _causes(error)
    if ours := next((cause for cause in causes if isinstance(cause, ModelError)), None):
        return ours
    if any("Timeout" in type(cause).__name__ for cause in causes):
        return failures.timed_out()
    if reply.events:
        return failures.cut_short()
    return failures.unreachable(model, failures.servers_words(model, str(causes[-1])))


def _causes(error: BaseException) -> list[BaseException]:
    causes = [error]
    while (cause := causes[-1].__cause__) and cause not in causes:
        causes.append(cause)
    return causes


def from_complaint(model: ModelHandle, complaint: Complaint, sent: Mapping[str, Any]) -> ModelError:
    status, words, says = complaint.status, complaint.words, complaint.says
    if status == 402 or (says(*_NO_CREDIT) and not says(*_QUOTA_THAT_RETURNS)):
        return failures.no_credit(model, words)
    if status == 429 and says("request too large"):  # for a whole minute's tokens, so waiting is no use
        return TooManyTokens(words)
    if status == 429 or says(*_QUOTA_THAT_RETURNS):
        return failures.throttled(words, complaint.retry_after)
    if says(*_FILTERED):
        return failures.filtered(words)
    if says(*_NO_TOOLS) and "tools" in sent and not model.embedded:
        return FeatureRefused(words, feature="tools")
    if status is None or status in (408, 409) or status >= 500:
        return failures.server_error(words, complaint.retry_after)
    if status < 400:
        return failures.redirected(model, words)
    if says(*_NO_CHAT) and "messages" in sent and model.provider == "openai":
        return FeatureRefused(words, feature="chat")
    if status == 403 and says("logprobs") and "logprobs" in sent:
        return FeatureRefused(words, feature="logprobs")
    if status == 401 or says(*_BAD_KEY) or (status == 403 and says("key", "token")):
        return failures.refused_key(model, words)
    if status in (404, 405) or says(*_NO_MODEL):
        return failures.unknown_model(model, words)
    if status == 403:
        return failures.access_denied(model, words)
    if refusal := failures.too_many_tokens(words):
        return refusal
    if status == 413 or says(*_TOO_LONG):
        return failures.too_long(words)
    feature = None if model.embedded else _refused_feature(complaint, sent)
    return FeatureRefused(words, feature=feature) if feature else failures.refused_request(words)


def retry_after(headers: Mapping[str, str]) -> float:
    """Seconds, from milliseconds, seconds or a date. 0 if there is none that can be read."""
    readings = (
        lambda: float(headers["retry-after-ms"]) / 1000,
        lambda: float(headers["retry-after"]),
        lambda: parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time(),
    )
    for read in readings:
        with suppress(KeyError, ValueError, OverflowError):
            if math.isfinite(seconds := read()):
                return max(0, seconds)
    return 0


def _refused_feature(complaint: Complaint, sent: Mapping[str, Any]) -> str | None:
    if complaint.says("reasoning_content"):
        return "dropped_reasoning"
    if complaint.says("thought_signature"):  # a gateway lost it, and the model does have tools
        return None
    named = [name for name, words in _COMPLAINTS.items() if name in sent and complaint.says(*words)]
    # A complaint that names nothing is met by leaving out the optional parts, one after another.
    feature = next(iter(named or [name for name in _OPTIONAL if name in sent]), None)
    if feature == "response_format" and sent[feature]["json_schema"].get("strict"):
        return "strict"
    return feature
