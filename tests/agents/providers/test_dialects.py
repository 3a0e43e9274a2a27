"""The ways in which real servers differ from the plain protocol, in the words that they use."""

import json
import time
from email.utils import formatdate

import pytest
from strands import tool

from agents.prompt_files import Prompt
from agents.providers import model_for, retries
from agents.providers.complaints import retry_after
from agents.providers.errors import ModelError
from agents.providers.requests import ask_text
from evals.scripted import ScriptedBedrock, bedrock, in_turn
from evals.scripted.server import Response
from telemetry.calls import begin_model_call

JSON = {"Content-Type": "application/json"}


@tool
def echo(text: str) -> str:
    """Say it back."""
    return f"said {text}"


def ask(max_tokens=100, **options):
    return ask_text(model_for("writer"), Prompt("sum", "v1", "2 + 2?"), max_tokens=max_tokens, **options)


def cause_of_failure(**options):
    with pytest.raises(ModelError) as raised:
        ask(**options)
    return raised.value.cause


def error(status, message, code=None):
    return Response(status, json.dumps({"error": {"message": message, "code": code}}).encode(), JSON)


def stream(*chunks):
    body = "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks) + "data: [DONE]\n\n"
    return Response(200, body.encode(), {"Content-Type": "text/event-stream"})


def delta(finish_reason=None, **fields):
    return {"choices": [{"index": 0, "delta": fields, "finish_reason": finish_reason}]}


def call(arguments, name="echo", **fields):
    return delta(tool_calls=[{"function": {"name": name, "arguments": arguments}, **fields}])


def limit_of(request):
    return request.body.get("max_tokens") or request.body["inferenceConfig"]["maxTokens"]


@pytest.mark.parametrize(
    ("response", "cause", "calls"),
    [
        (error(429, "You exceeded your current quota.", "insufficient_quota"), "no_credit", 1),
        (error(429, "Allocated quota exceeded.", "insufficient_quota"), "throttled", 2),
        (error(400, "Access denied.", "Arrearage"), "no_credit", 1),
        (error(400, "Input data may be inappropriate.", "data_inspection_failed"), "filtered", 1),
        (error(400, "Content Exists Risk", "invalid_request_error"), "filtered", 1),
        (error(400, "Range of input length should be [1, 30720]"), "too_long", 1),
        (stream(delta(content="4"), {"error": {"code": "data_inspection_failed"}}), "filtered", 1),
        (stream(delta(content="4"), {"error": {"message": "The engine died."}}), "server_error", 2),
        (stream(delta(content="4"), delta("insufficient_system_resource")), "server_error", 2),
        (stream(delta(content="4"), delta("abort")), "cut_short", 2),
        (stream(delta(content="4 4 4"), delta("repetition")), "cut_short", 2),
        (stream(delta(refusal="I can't help with that."), delta("stop")), "filtered", 1),
    ],
)
def test_a_failure_gets_its_true_cause(scripted_model, settings, response, cause, calls):
    settings.EXAMGEN_MODEL_TRIES = 2
    server = scripted_model(in_turn("4"))
    server.write = lambda request, reply: response
    assert (cause_of_failure(), server.calls) == (cause, calls)


@pytest.mark.parametrize("reason", ["malformed_model_output", "malformed_tool_use"])
def test_what_bedrock_calls_malformed_is_not_used(scripted_bedrock, monkeypatch, reason):
    events = bedrock._events

    def ending_so(request, reply):
        for kind, payload in events(request, reply):
            yield kind, {"stopReason": reason} if kind == "messageStop" else payload

    monkeypatch.setattr(bedrock, "_events", ending_so)
    scripted_bedrock(in_turn("4"))
    assert cause_of_failure() == "garbage"


@pytest.mark.parametrize(
    "complaint",
    [
        "The maximum tokens you requested exceeds the model limit of 4096. Try again with a lower value.",
        "max_tokens is too large: 9000. This model supports at most 4096 completion tokens.",
        "Invalid max_tokens value, the valid range of max_tokens is [1, 4096]",
        "InternalError.Algo.InvalidParameter: Range of max_tokens should be [1, 4096]",
    ],
)
def test_a_models_own_limit_is_kept_to_from_then_on(scripted_model, scripted_bedrock, complaint):
    server = (scripted_bedrock if complaint.startswith("The maximum") else scripted_model)(in_turn("4"))
    is_bedrock = isinstance(server, ScriptedBedrock)
    refusal = bedrock._error(400, "ValidationException", complaint) if is_bedrock else error(400, complaint)
    server.refuse = lambda request: refusal if limit_of(request) > 4096 else None
    assert [ask(9000), ask(9000), ask(100)] == ["4"] * 3
    assert [limit_of(request) for request in server.requests] == [9000, 4096, 4096, 100]


@pytest.mark.parametrize(
    "complaint",
    [
        "'max_tokens' or 'max_completion_tokens' is too large: 6000. This model's maximum context length "
        "is 8192 tokens and your request has 6000 input tokens (6000 > 8192 - 6000).",
        "This model's maximum context length is 8192 tokens. However, you requested 12000 tokens "
        "(6000 in the messages, 6000 in the completion).",
    ],
)
def test_a_long_prompt_leaves_the_reply_less_room(scripted_model, complaint):
    server, room = scripted_model(in_turn("4")), 2192
    server.refuse = lambda request: error(400, complaint) if limit_of(request) > room else None
    assert ask(6000) == "4"
    assert [limit_of(request) for request in server.requests] == [6000, 3000, 1500]
    room = 100
    assert cause_of_failure(max_tokens=6000) == "too_long"
    assert [limit_of(request) for request in server.requests[3:]] == [6000, 3000, 1500, 750, 375]


@pytest.mark.parametrize(
    "refusal",
    [
        error(500, "tools param requires --jinja flag"),
        error(404, "No endpoints found that support tool use."),
        error(400, "gemma:2b does not support tools"),
    ],
)
def test_a_server_without_tools_answers_without_them(scripted_model, refusal):
    server = scripted_model(in_turn("4"))
    server.refuse = lambda request: refusal if request.tools else None
    assert (ask(tools=[echo]), server.calls) == ("4", 2)


@pytest.mark.parametrize(
    "chunks",
    [
        [call('{"text": "a"}', index=0, id="x"), call('{"text": "b"}', index=0, id="y")],
        [call('{"text": '), call('"a"}', name=None), call('{"text": "b"}')],
        [call('{"text": "a"}', index=0), call('{"text": "b"}', index=1)],
        [
            call('{"text": ', index=0, id="x"),
            call('{"text": "b"}', index=1, id="y"),
            call('"a"}', index=0, id="x"),
        ],
    ],
    ids=["one index", "no index", "no id", "interleaved and named again"],
)
def test_no_tool_call_is_lost_however_they_are_numbered(scripted_model, chunks):
    server = scripted_model(in_turn("4"))
    write = server.write
    server.write = lambda request, reply: (
        write(request, reply) if request.tool_results else stream(*chunks, delta("stop"))
    )
    assert ask(tools=[echo]) == "4"
    assert sorted(server.requests[-1].tool_results) == ["said a", "said b"]


def test_reasoning_is_sent_back_to_a_server_that_insists(scripted_model):
    server = scripted_model(in_turn("4"))

    def sent_back(request):
        return [one.get("reasoning_content") for one in request.body["messages"] if "tool_calls" in one]

    def write(request, reply):
        if None in sent_back(request):
            return error(400, "The `reasoning_content` in the thinking mode must be passed back to the API.")
        if request.tool_results:
            return stream(delta("stop", content="4"))
        use = call('{"text": "a"}', index=0, id="x")
        return stream(delta(reasoning_content="Let me "), delta(reasoning_content="ask."), use, delta("stop"))

    server.write = write
    assert ask(tools=[echo]) == ask(tools=[echo]) == "4"
    assert [sent_back(request) for request in server.requests] == [
        [],
        [None],
        ["Let me ask."],
        [],
        ["Let me ask."],
    ]


def test_tokens_are_counted_when_a_chunk_follows_the_usage(scripted_model, monkeypatch):
    calls = []

    def begin(**details):
        calls.append(begin_model_call(**details))
        return calls[-1]

    monkeypatch.setattr(retries, "begin_model_call", begin)
    usage = {"choices": [], "usage": {"prompt_tokens": 12, "completion_tokens": 3, "total_tokens": 15}}
    server = scripted_model(in_turn("4"))
    server.write = lambda request, reply: stream(delta("stop", content="4"), usage, {"choices": []})
    assert ask() == "4"
    assert (calls[0].row.input_tokens, calls[0].row.output_tokens) == (12, 3)


@pytest.mark.parametrize(
    ("headers", "seconds"),
    [
        ({"retry-after": "7"}, 7),
        ({"retry-after": "1.5"}, 1.5),
        ({"retry-after": "1", "retry-after-ms": "250"}, 0.25),
        ({"retry-after": formatdate(1_000_020, usegmt=True)}, 20),
        ({"retry-after": formatdate(999_000, usegmt=True)}, 0),
        *(({"retry-after": text}, 0) for text in ("", "soon", "-3", "nan", "inf")),
        ({}, 0),
    ],
)
def test_retry_after_is_read_in_each_of_its_forms(monkeypatch, headers, seconds):
    monkeypatch.setattr(time, "time", lambda: 1_000_000)
    assert retry_after(headers) == seconds
