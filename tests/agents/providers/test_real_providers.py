"""Loopback servers that behave as the providers do, each with the public report that shows it."""

import json
from dataclasses import replace

import pytest
from pydantic import BaseModel

from agents.prompt_files import Prompt
from agents.providers import model_for, quirks, retries
from agents.providers.errors import FatalModelError, ModelError
from agents.providers.handles import new_handle
from agents.providers.requests import ask, ask_text
from evals.scripted import Fault, Reply, ScriptedBedrock, ScriptedOpenAI, ToolUse, bedrock, in_turn
from telemetry.calls import begin_model_call
from tests.agents.providers.other_protocols import (
    ScriptedAnthropic,
    ScriptedResponses,
    anthropic_error,
    json_response,
)
from tests.agents.providers.test_dialects import call, delta, echo, error, stream

PROMPT = Prompt("sum", "v1", "2 + 2?")


class Sum(BaseModel):
    answer: int


def ask_sum(**options):
    return ask(model_for("writer"), PROMPT, Sum, max_tokens=100, **options).answer


def uses_its_tool(request):
    return ToolUse("echo", {"text": "a"}) if request.tools and not request.tool_results else {"answer": 4}


def gemini_error(status, message):
    """A list, as in TokenRhythm/opensquilla#225."""
    return json_response(status, [{"error": {"code": status, "message": message}}])


def denied(message):
    return bedrock._error(403, "AccessDeniedException", message)


@pytest.mark.parametrize(
    ("kind", "response", "cause", "named"),
    [
        (ScriptedOpenAI, gemini_error(400, "Location is not supported."), "refused_request", "Location is"),
        (ScriptedOpenAI, gemini_error(400, "API key not valid."), "refused_key", "OPENAI_API_KEY"),
        # langbot-app/LangBot#1643
        (ScriptedOpenAI, error(400, "Model Not Exist"), "unknown_model", "EXAMGEN_MODEL"),
        (ScriptedOpenAI, error(401, "Wrong: scripted-key (scr*****key)."), "refused_key", "Wrong: [secret]"),
        (ScriptedOpenAI, error(403, "Country not supported"), "access_denied", "Country not supported"),
        (ScriptedOpenAI, json_response(404, {"error": "no such tag"}), "unknown_model", "no such tag"),
        # Tracer-Cloud/opensre#1811, aws-samples/sample-badgers#33, and
        # aws-samples/sample-host-openclaw-on-amazon-bedrock-agentcore#41
        (ScriptedBedrock, denied("Denied due to INVALID_PAYMENT_INSTRUMENT"), "access_denied", "PAYMENT"),
        (ScriptedBedrock, denied("An explicit deny in a service control policy"), "access_denied", "deny"),
        (ScriptedBedrock, denied("Your AWS Marketplace subscription cannot be"), "access_denied", "Marketp"),
        (ScriptedAnthropic, anthropic_error(401, "authentication_error", "bad"), "refused_key", "ANTHROPIC_"),
        (ScriptedAnthropic, anthropic_error(404, "not_found_error", "model: x"), "unknown_model", "model: x"),
        (ScriptedAnthropic, anthropic_error(400, "", "Your credit balance is too low"), "no_credit", "low"),
    ],
)
def test_a_refusal_has_its_true_cause_and_the_servers_words(serve, kind, response, cause, named):
    server = serve(kind, in_turn("4"))
    server.refuse = lambda request: response
    with pytest.raises(ModelError) as raised:
        ask_sum()
    assert raised.value.cause == cause
    assert named in str(raised.value)
    assert "scripted-key" not in str(raised.value) and "***" not in str(raised.value)
    assert server.calls == 1 or not isinstance(raised.value, FatalModelError)


def test_the_setting_that_named_the_model_is_the_one_to_mend(scripted_model, settings):
    scripted_model(in_turn(Fault.UNKNOWN_MODEL))
    settings.EXAMGEN_CHECK_MODEL = "openai:other"
    with pytest.raises(FatalModelError, match="EXAMGEN_CHECK_MODEL"):
        ask_text(model_for("check"), PROMPT, max_tokens=5)


def test_gemini_gets_its_signature_back_and_room_to_think(scripted_model, settings, monkeypatch):
    """TokenRhythm/opensquilla#225"""
    server = scripted_model(in_turn("4"))
    monkeypatch.setenv("GEMINI_BASE_URL", server.url)
    settings.EXAMGEN_MODEL = "gemini:gemini-3-pro-preview"
    signed = {"google": {"thought_signature": "c2lnbmVk"}}

    def write(request, reply):
        calls = [one for message in request.body["messages"] for one in message.get("tool_calls", [])]
        if not calls:
            first = call('{"text": "a"}', id="x", extra_content=signed)
            return stream(first, call('{"text": "b"}', id="y"), delta("stop"))
        if [one.get("extra_content") for one in calls] != [signed, None]:
            return gemini_error(400, "Function call is missing a thought_signature in functionCall parts.")
        return stream(delta("stop", content='{"answer": 4}'))

    server.write = write
    assert (ask_sum(tools=[echo]), server.calls) == (4, 2)
    assert server.requests[0].body["max_tokens"] > 25_000


@pytest.mark.parametrize(
    "refusal",
    [
        # GoogleChromeLabs/webmcp-tools#417
        "Function tools with reasoning_effort are not supported for gpt-5.6-terra in /v1/chat/completions. "
        "To use function tools, use /v1/responses or set reasoning_effort to 'none'.",
        # langchain-ai/langchain-azure#228
        "The chatCompletion operation does not work with the specified model, gpt-5.1-codex.",
    ],
)
def test_a_model_that_refuses_chat_completions_is_asked_through_responses(serve, refusal):
    server = serve(ScriptedResponses, uses_its_tool)
    server.refuse = lambda request: error(400, refusal) if "chat" in request.path else None
    assert ask_sum(tools=[echo]) == 4
    last = server.requests[-1]
    assert (last.tool_results, last.body["store"], last.schema_name) == (["said a"], False, "Sum")
    assert "sealed" in last.text and last.body["max_output_tokens"] > 25_000

    server.inject(Fault.CUT_STREAM)
    assert ask_sum() == 4
    assert [request.path for request in server.requests[1:]] == ["/v1/responses"] * 4
    assert quirks.lacks(model_for("writer")) == []


def test_anthropic_calls_tools_and_is_tried_again(serve):
    server = serve(ScriptedAnthropic, uses_its_tool)
    passing = [anthropic_error(529, "overloaded_error", "Overloaded")]
    too_warm = anthropic_error(400, "invalid_request_error", "`temperature` is deprecated for this model.")
    server.refuse = lambda one: passing.pop() if passing else too_warm if "temperature" in one.body else None
    server.inject(Fault.CUT_STREAM)
    assert (ask_sum(tools=[echo]), server.calls) == (4, 5)
    last = server.requests[-1]
    assert last.path == "/v1/messages" and "scripted-key" in str(last.headers)
    assert (last.tool_results, last.schema_name) == (["said a"], "Sum")
    assert last.body["messages"][1]["content"][0]["signature"] == "signed"


@pytest.mark.parametrize(("needs", "outcome"), [(20_000, 4), (90_000, "token_limit")])
def test_reasoning_has_the_room_that_openai_advises_and_is_paid_for_once(scripted_model, needs, outcome):
    """25,000 tokens: OpenAI's guide to reasoning models."""

    def script(request):
        has_room = request.body["max_completion_tokens"] > needs
        return {"answer": 4} if has_room else Reply(fault=Fault.TOKEN_LIMIT)

    server = scripted_model(script, refuses=["max_tokens"])
    try:
        assert ask_sum() == outcome
    except ModelError as failure:
        assert failure.cause == outcome
    assert server.calls == 2  # the first was refused, which costs nothing


def test_hidden_thinking_is_counted_and_given_room(scripted_model, monkeypatch):
    calls = []
    monkeypatch.setattr(
        retries, "begin_model_call", lambda **about: calls.append(begin_model_call(**about)) or calls[-1]
    )
    usage = {"choices": [], "usage": {"prompt_tokens": 12, "completion_tokens": 3, "total_tokens": 95}}
    server = scripted_model(in_turn("4"))
    server.write = lambda request, reply: stream(delta("stop", content='{"answer": 4}'), usage)
    assert ask_sum() == ask_sum() == 4
    assert calls[0].row.output_tokens == 83
    assert [request.body["max_tokens"] for request in server.requests] == [100, 25_100]


def test_bedrock_without_a_region_is_refused(scripted_bedrock, monkeypatch, tmp_path):
    server = scripted_bedrock(in_turn("4"))
    with monkeypatch.context() as patch:
        patch.delenv("AWS_REGION")
        patch.delenv("AWS_DEFAULT_REGION")
        patch.setenv("AWS_CONFIG_FILE", str(tmp_path / "none"))
        with pytest.raises(FatalModelError, match=r"no region.*AWS_REGION"):
            ask_sum()
    assert server.calls == 0


def test_vllm_can_call_a_tool_when_json_is_wanted(scripted_model):
    """vllm-project/vllm#39929: under `response_format` it can only answer."""

    def script(request):
        if "response_format" in request.body:
            return {"answer": 4}
        return "It is four." if request.tool_results else ToolUse("echo", {"text": "a"})

    server = scripted_model(script)
    assert ask_sum(tools=[echo]) == 4
    assert [request.tools for request in server.requests] == [["echo"], ["echo"], []]
    assert "said a" in server.requests[-1].text
    assert quirks.lacks(model_for("writer")) == []


@pytest.mark.parametrize(
    ("piece", "tokens", "context", "outcome", "calls"),
    [
        ("river ", 3000, 4096, "4", 1),
        ("river ", 4200, 4096, "prompt_cut", 1),
        ("河流", 5200, 5000, "prompt_cut", 1),
        ("$%", 4200, 4096, "prompt_cut", 2),  # no words to count, so it is asked again with padding
        ("river ", 2048, 4096, "4", 2),  # whole, though its count is a context's size
    ],
)
def test_a_reply_to_a_cut_prompt_is_not_used(scripted_model, piece, tokens, context, outcome, calls):
    """ollama/ollama#17427: past its context it keeps half, and answers 200."""

    def write(request, reply):
        sent = request.text.count(piece) + request.text.count(".")
        read = sent if sent <= context else context // 2 + 2
        usage = {"prompt_tokens": read, "completion_tokens": 1, "total_tokens": read + 1}
        return stream(delta("stop", content="4"), {"usage": usage, "system_fingerprint": "fp_ollama"})

    server, model = scripted_model(in_turn("4")), model_for("writer")
    server.write = write
    try:
        got = ask_text(model, replace(PROMPT, text=piece * tokens), max_tokens=5)
    except ModelError as failure:
        got = failure.cause
    assert (got, server.calls) == (outcome, calls)
    assert ("has cut a long prompt" in json.dumps(quirks.lacks(model))) == (outcome == "prompt_cut")


def test_what_one_process_finds_lacking_is_known_to_the_others(scripted_model):
    server = scripted_model(uses_its_tool, refuses=["tools"])
    assert ask_sum(tools=[echo]) == 4
    endpoint = model_for("writer").endpoint
    elsewhere = new_handle(endpoint)
    assert ask(elsewhere, PROMPT, Sum, max_tokens=5, tools=[echo]).answer == 4
    assert server.calls == 3
    assert "can't call tools" in quirks.lacks(elsewhere)[0]
    assert quirks.lacks(new_handle(replace(endpoint, api_key="another"))) == []
    quirks.forget(elsewhere)
    assert quirks.lacks(model_for("writer")) == []
