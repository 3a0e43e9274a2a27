"""Loopback servers for Anthropic's Messages API and OpenAI's Responses API.

Their events follow the types in the `anthropic` and `openai` packages, whose own clients read them here.
"""

import json

from evals.scripted import Fault, Request, ScriptedOpenAI
from evals.scripted.server import Response, halves, token_counts

JSON = {"Content-Type": "application/json"}


def json_response(status, body, **headers):
    return Response(status, json.dumps(body).encode(), JSON | headers)


def named_events(events):
    body = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
    return Response(200, body.encode(), {"Content-Type": "text/event-stream"})


def anthropic_error(status, kind, message):
    return json_response(status, {"type": "error", "error": {"type": kind, "message": message}})


class ScriptedAnthropic(ScriptedOpenAI):
    @property
    def environment(self):
        own = {"ANTHROPIC_BASE_URL": self.url, "ANTHROPIC_API_KEY": "scripted-key"}
        return super().environment | own | {"EXAMGEN_MODEL": "anthropic:scripted"}

    def read(self, path, body):
        blocks = [(message["role"], block) for message in body["messages"] for block in message["content"]]
        messages = [
            ("tool", block["content"][0]["text"])
            if block["type"] == "tool_result"
            else (role, block.get("text", ""))
            for role, block in blocks
        ]
        return Request(body["model"], body.get("system", ""), messages, body["tools"], body=body)

    def write(self, request, reply):
        read, said = token_counts(request, reply)
        usage = {"input_tokens": read, "output_tokens": 1}
        message = {"id": "msg_1", "type": "message", "role": "assistant", "content": [], "usage": usage}
        events = [{"type": "message_start", "message": message | {"model": request.model}}]
        if reply.tool_uses:
            [use] = reply.tool_uses
            block = {"type": "tool_use", "id": "toolu_1", "name": use.name, "input": {}}
            deltas = [{"type": "input_json_delta", "partial_json": x} for x in halves(use.arguments_text)]
        else:
            block = {"type": "text", "text": ""}
            deltas = [{"type": "text_delta", "text": piece} for piece in halves(reply.text)]
        blocks = [(block, deltas)]
        if reply.tool_uses:
            thought = [
                {"type": "thinking_delta", "thinking": "Hm."},
                {"type": "signature_delta", "signature": "signed"},
            ]
            blocks.insert(0, ({"type": "thinking", "thinking": "", "signature": ""}, thought))
        for index, (block, deltas) in enumerate(blocks):
            events.append({"type": "content_block_start", "index": index, "content_block": block})
            events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
            events.append({"type": "content_block_stop", "index": index})
        if reply.fault is not Fault.CUT_STREAM:
            end = {"stop_reason": "tool_use" if reply.tool_uses else "end_turn"}
            events.append({"type": "message_delta", "delta": end, "usage": {"output_tokens": said}})
            events.append({"type": "message_stop"})
        return named_events(events)


class ScriptedResponses(ScriptedOpenAI):
    """Both of OpenAI's APIs."""

    def read(self, path, body):
        if not path.endswith("/responses"):
            return super().read(path, body)
        messages = [
            ("tool", item["output"] if isinstance(item["output"], str) else item["output"][0]["text"])
            if "output" in item
            else (item.get("role", "assistant"), json.dumps(item))
            for item in body["input"]
        ]
        schema = body.get("text", {}).get("format", {}).get("schema")
        system = body.get("instructions", "")
        return Request(body["model"], system, messages, body.get("tools", []), schema, body=body)

    def write(self, request, reply):
        if not request.path.endswith("/responses"):
            return super().write(request, reply)
        thought = {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "sealed"}
        events = [{"type": "response.output_item.done", "item": thought}]
        events += [{"type": "response.output_text.delta", "delta": piece} for piece in halves(reply.text)]
        for use in reply.tool_uses:
            item = {"type": "function_call", "id": "fc_1", "call_id": "call_1", "name": use.name}
            done = {"item_id": "fc_1", "arguments": use.arguments_text}
            events.append({"type": "response.output_item.added", "item": item})
            events.append({"type": "response.function_call_arguments.done", **done})
        if reply.fault is not Fault.CUT_STREAM:
            read, said = token_counts(request, reply)
            usage = {"input_tokens": read, "output_tokens": said, "total_tokens": read + said}
            events.append({"type": "response.completed", "response": {"usage": usage, "output": []}})
        return named_events(events)
