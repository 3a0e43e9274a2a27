"""OpenAI's chat completions, streamed as server-sent events."""

import json
import math
import uuid
from collections.abc import Iterator
from typing import Any

from evals.scripted.script import Fault, Reply, Request
from evals.scripted.server import Response, ScriptedServer, halves, token_counts

_ERRORS = {
    Fault.THROTTLE: (429, "rate_limit_exceeded", "Rate limit reached for requests."),
    Fault.SERVER_ERROR: (500, "server_error", "The server had an error while processing your request."),
    Fault.REFUSED_KEY: (401, "invalid_api_key", "Incorrect API key provided: scripted-key."),
    Fault.UNKNOWN_MODEL: (404, "model_not_found", "The model does not exist."),
}


class ScriptedOpenAI(ScriptedServer):
    @property
    def environment(self) -> dict[str, str]:
        return {
            "EXAMGEN_MODEL": "openai:scripted",
            "EXAMGEN_CHECK_MODEL": "",
            "EXAMGEN_TUTOR_MODEL": "",
            "EXAMGEN_TUTOR_SIMPLE_MODEL": "",
            "EXAMGEN_JUDGE_MODEL": "",
            "OPENAI_BASE_URL": f"{self.url}/v1",
            "OPENAI_API_KEY": "scripted-key",
            "no_proxy": "127.0.0.1",
        }

    def read(self, path: str, body: dict[str, Any]) -> Request:
        messages = [(message["role"], _text(message)) for message in body["messages"]]
        return Request(
            model=body["model"],
            system="\n\n".join(text for role, text in messages if role == "system"),
            messages=[(role, text) for role, text in messages if role != "system"],
            tool_specs=[tool["function"] for tool in body.get("tools", [])],
            enforced_schema=_schema(body),
            wants_probabilities=bool(body.get("logprobs")),
            body=body,
        )

    def refuse(self, request: Request) -> Response | None:
        for name in self.refuses:
            if name in request.body:
                hint = " Use 'max_completion_tokens' instead." if name == "max_tokens" else ""
                message = f"Unsupported parameter: '{name}' is not supported with this model.{hint}"
                return _error(400, "unsupported_parameter", message)
        return None

    def write(self, request: Request, reply: Reply) -> Response:
        if reply.fault in _ERRORS:
            return _error(*_ERRORS[reply.fault])
        head = {"id": "chatcmpl-1", "object": "chat.completion.chunk", "created": 0, "model": request.model}
        events = [json.dumps(head | chunk, ensure_ascii=False) for chunk in _chunks(request, reply)]
        if reply.fault is not Fault.CUT_STREAM:
            events.append("[DONE]")
        body = "".join(f"data: {event}\n\n" for event in events).encode()
        return Response(200, body, {"Content-Type": "text/event-stream"})


def _chunks(request: Request, reply: Reply) -> Iterator[dict[str, Any]]:
    yield _chunk({"role": "assistant", "content": ""})
    if request.wants_probabilities and reply.probabilities:
        rivals: list[dict[str, Any]] = [
            {"token": token, "logprob": math.log(p)} for token, p in reply.probabilities.items() if p > 0
        ]
        said = next((rival for rival in rivals if rival["token"] == reply.text), rivals[0])
        yield _chunk({"content": reply.text}, logprobs={"content": [{**said, "top_logprobs": rivals}]})
    else:
        yield from (_chunk({"content": piece}) for piece in halves(reply.text))
    for index, use in enumerate(reply.tool_uses):
        opening = {"id": f"call_{uuid.uuid4().hex}", "type": "function", "function": {"name": use.name}}
        yield _chunk({"tool_calls": [{"index": index, **opening}]})
        for piece in halves(use.arguments_text):
            yield _chunk({"tool_calls": [{"index": index, "function": {"arguments": piece}}]})
    if reply.fault is Fault.CUT_STREAM:
        return
    reason = "length" if reply.fault is Fault.TOKEN_LIMIT else "tool_calls" if reply.tool_uses else "stop"
    yield _chunk({}, finish_reason=reason)
    if request.body.get("stream_options", {}).get("include_usage"):
        read, said_tokens = token_counts(request, reply)
        usage = {"prompt_tokens": read, "completion_tokens": said_tokens, "total_tokens": read + said_tokens}
        yield {"choices": [], "usage": usage}


def _chunk(delta: dict[str, Any], **fields: Any) -> dict[str, Any]:
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": None, **fields}]}


def _schema(body: dict[str, Any]) -> dict[str, Any] | None:
    """The embedded model gets a grammar instead, whose opening comment is the schema."""
    if body.get("grammar", "").startswith("# "):
        return json.loads(body["grammar"].partition("\n")[0].removeprefix("# "))
    return body.get("response_format", {}).get("json_schema", {}).get("schema")


def _text(message: dict[str, Any]) -> str:
    content = message.get("content") or ""
    text = content if isinstance(content, str) else "\n\n".join(part["text"] for part in content)
    return text + "".join(json.dumps(call["function"]) for call in message.get("tool_calls", []))


def _error(status: int, code: str, message: str) -> Response:
    body = json.dumps({"error": {"message": message, "type": "error", "param": None, "code": code}})
    return Response(status, body.encode(), {"Content-Type": "application/json"})
