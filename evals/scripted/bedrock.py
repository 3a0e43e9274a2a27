"""Bedrock's ConverseStream, in AWS's binary event-stream encoding."""

import json
import struct
import uuid
from collections.abc import Iterator
from typing import Any
from urllib.parse import unquote
from zlib import crc32

from evals.scripted.script import Fault, Reply, Request
from evals.scripted.server import Response, ScriptedServer, halves, token_counts

_ERRORS = {
    Fault.THROTTLE: (429, "ThrottlingException", "Too many requests, please wait before trying again."),
    Fault.SERVER_ERROR: (500, "InternalServerException", "The system encountered an unexpected error."),
    Fault.REFUSED_KEY: (403, "UnrecognizedClientException", "The security token in the request is invalid."),
    Fault.UNKNOWN_MODEL: (400, "ValidationException", "The provided model identifier is invalid."),
}
_REFUSALS = {
    "temperature": "`temperature` is not supported with this model.",
    "system": "This model doesn't support system messages.",
    "toolConfig": "This model doesn't support tool use.",
}
_STRING_HEADER = 7


class ScriptedBedrock(ScriptedServer):
    @property
    def environment(self) -> dict[str, str]:
        return {
            "EXAMGEN_MODEL": "bedrock:scripted.model-v1:0",
            "EXAMGEN_CHECK_MODEL": "",
            "EXAMGEN_TUTOR_MODEL": "",
            "EXAMGEN_TUTOR_SIMPLE_MODEL": "",
            "EXAMGEN_JUDGE_MODEL": "",
            "AWS_ENDPOINT_URL_BEDROCK_RUNTIME": self.url,
            "AWS_ACCESS_KEY_ID": "scripted",
            "AWS_SECRET_ACCESS_KEY": "scripted",
            "AWS_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
            "no_proxy": "127.0.0.1",
        }

    def read(self, path: str, body: dict[str, Any]) -> Request:
        return Request(
            model=unquote(path.split("/")[2]),
            system="\n\n".join(block["text"] for block in body.get("system", [])),
            messages=[
                ("tool" if "toolResult" in block else message["role"], _text(block))
                for message in body["messages"]
                for block in message["content"]
            ],
            tool_specs=[tool["toolSpec"] for tool in body.get("toolConfig", {}).get("tools", [])],
            body=body,
        )

    def refuse(self, request: Request) -> Response | None:
        sent = request.body | request.body.get("inferenceConfig", {})
        for name in self.refuses:
            if sent.get(name) not in (None, []):
                return _error(400, "ValidationException", _REFUSALS[name])
        return None

    def write(self, request: Request, reply: Reply) -> Response:
        if reply.fault in _ERRORS:
            return _error(*_ERRORS[reply.fault])
        body = b"".join(_frame(kind, payload) for kind, payload in _events(request, reply))
        return Response(200, body, {"Content-Type": "application/vnd.amazon.eventstream"})


def _events(request: Request, reply: Reply) -> Iterator[tuple[str, dict[str, Any]]]:
    yield "messageStart", {"role": "assistant"}
    for piece in halves(reply.text):
        yield "contentBlockDelta", {"contentBlockIndex": 0, "delta": {"text": piece}}
    if reply.text:
        yield "contentBlockStop", {"contentBlockIndex": 0}
    for index, use in enumerate(reply.tool_uses, start=1):
        start = {"toolUse": {"toolUseId": f"tooluse_{uuid.uuid4().hex}", "name": use.name}}
        yield "contentBlockStart", {"contentBlockIndex": index, "start": start}
        for piece in halves(use.arguments_text):
            yield "contentBlockDelta", {"contentBlockIndex": index, "delta": {"toolUse": {"input": piece}}}
        yield "contentBlockStop", {"contentBlockIndex": index}
    if reply.fault is Fault.CUT_STREAM:
        return
    reason = (
        "max_tokens" if reply.fault is Fault.TOKEN_LIMIT else "tool_use" if reply.tool_uses else "end_turn"
    )
    yield "messageStop", {"stopReason": reason}
    read, said = token_counts(request, reply)
    usage = {"inputTokens": read, "outputTokens": said, "totalTokens": read + said}
    yield "metadata", {"usage": usage, "metrics": {"latencyMs": 1}}


def _frame(kind: str, payload: dict[str, Any]) -> bytes:
    named = {":event-type": kind, ":content-type": "application/json", ":message-type": "event"}
    headers = b"".join(
        bytes([len(name)]) + name.encode() + struct.pack(">BH", _STRING_HEADER, len(value)) + value.encode()
        for name, value in named.items()
    )
    body = json.dumps(payload).encode()
    # The total counts the two lengths and the two checksums, four bytes each.
    prelude = struct.pack(">II", len(headers) + len(body) + 16, len(headers))
    message = prelude + struct.pack(">I", crc32(prelude)) + headers + body
    return message + struct.pack(">I", crc32(message))


def _text(block: dict[str, Any]) -> str:
    if "toolResult" in block:
        return "\n".join(map(_text, block["toolResult"]["content"]))
    return block["text"] if "text" in block else json.dumps(block.get("json", block), ensure_ascii=False)


def _error(status: int, kind: str, message: str) -> Response:
    headers = {"Content-Type": "application/json", "x-amzn-ErrorType": kind}
    return Response(status, json.dumps({"message": message}).encode(), headers)
