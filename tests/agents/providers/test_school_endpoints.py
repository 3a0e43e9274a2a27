"""A school's endpoint gets its own key and nothing of the operator's, at an address that its guard allows."""

from dataclasses import replace
from uuid import uuid4

import pytest

from agents.prompt_files import Prompt
from agents.providers import admission, failures
from agents.providers.endpoints import Endpoint
from agents.providers.errors import FatalModelError, ModelError
from agents.providers.handles import model_at
from agents.providers.listing import list_models
from agents.providers.requests import ask_text
from evals.scripted import Fault, ScriptedBedrock, ScriptedOpenAI, in_turn
from evals.scripted.server import Response
from tests.agents.providers.other_protocols import ScriptedAnthropic, ScriptedResponses, json_response
from tests.agents.providers.test_dialects import error
from textio.errors import BadInput

OPERATORS = {
    **dict.fromkeys(
        ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "OPENAI_ADMIN_KEY"), "operators"
    ),
    **dict.fromkeys(("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "AWS_BEARER_TOKEN_BEDROCK"), "operators"),
    **dict.fromkeys(("AWS_PROFILE", "AWS_ACCESS_KEY_ID", "AWS_SESSION_TOKEN"), "operators"),
    "OPENAI_CUSTOM_HEADERS": "Authorization: Bearer operators\nX-Gateway: operators",
    "ANTHROPIC_CUSTOM_HEADERS": "X-Api-Key: operators\nX-Gateway: operators",
    "http_proxy": "http://127.0.0.1:9",
}
EACH = pytest.mark.parametrize(
    ("kind", "provider", "key"),
    [
        (ScriptedOpenAI, "openai", "schools"),
        (ScriptedResponses, "openai", "schools"),
        (ScriptedAnthropic, "anthropic", "schools"),
        (ScriptedBedrock, "bedrock", "schools"),
        (ScriptedBedrock, "bedrock", "schools:its-secret"),
    ],
)


def endpoint_for(server, provider="openai", key="schools"):
    """Under a name that only its guard can resolve."""
    address = server.url.replace("127.0.0.1", "model.localhost")
    return Endpoint(provider, "m", address, key, "eu-west-1", lambda host, port: ["127.0.0.1"], uuid4())


def say(endpoint):
    return ask_text(model_at(endpoint), Prompt("sum", "v1", "2 + 2?"), max_tokens=5)


@EACH
def test_it_gets_only_its_own_key_and_only_past_its_guard(monkeypatch, kind, provider, key):
    for name, value in OPERATORS.items():
        monkeypatch.setenv(name, value)

    def refuse(host, port):
        raise BadInput(f"{host} is private.")

    with kind(in_turn("4")) as server:
        if kind is ScriptedResponses:
            server.refuse = lambda one: error(404, "Only in v1/responses") if "chat" in one.path else None
        endpoint = endpoint_for(server, provider, key)
        with pytest.raises(FatalModelError, match=r"model\.localhost is private"):
            say(replace(endpoint, guard=refuse))
        assert server.calls == 0

        assert say(endpoint) == "4"
        for request in server.requests:
            assert "schools" in str(request.headers) and "operators" not in str(request.headers)

        server.requests.clear()
        server.refuse = lambda request: Response(307, b"", {"Location": f"{server.url}{request.path}"})
        with pytest.raises(FatalModelError, match=r"isn't followed.*Models page"):
            say(endpoint)
        assert server.calls == 1


@pytest.mark.parametrize("fault", [Fault.REFUSED_KEY, Fault.UNKNOWN_MODEL, None])
def test_its_failure_names_the_models_page(scripted_model, settings, fault):
    settings.EXAMGEN_MODEL_TRIES = 1
    operators = scripted_model(in_turn("4"))
    with ScriptedOpenAI(in_turn(fault)) as server, pytest.raises(ModelError) as raised:
        endpoint = endpoint_for(server, key="scripted-key")
        say(endpoint if fault else replace(endpoint, base_url="http://127.0.0.1:9"))
    assert "Models page" in str(raised.value)
    assert not any(word in str(raised.value) for word in ("OPENAI_", "EXAMGEN_", "scripted-key"))
    assert operators.calls == 0


def test_an_endless_reply_is_abandoned(monkeypatch):
    monkeypatch.setattr("agents.providers.transport.MOST_REPLY_BYTES", 1000)
    with ScriptedOpenAI(in_turn("4" * 2000)) as server, pytest.raises(ModelError, match="too long"):
        say(endpoint_for(server))


def test_one_schools_throttling_leaves_the_others_alone():
    endpoint = Endpoint("openai", "m", "http://127.0.0.1:9", "same", school_id=uuid4())
    one, other = model_at(endpoint), model_at(replace(endpoint, school_id=uuid4()))
    admission.hold_back(one, failures.throttled(retry_after=50))
    assert admission._rate_limit(one).take() > 40
    assert admission._rate_limit(other).take() == 0
    assert admission._rate_limit(one)._held_key != admission._rate_limit(other)._held_key


def test_a_servers_models_are_listed():
    with ScriptedOpenAI(in_turn("4")) as server:
        endpoint = endpoint_for(server)
        assert list_models(endpoint) == list_models(replace(endpoint, provider="anthropic")) == ["scripted"]
        listed = {"data": [{"id": "models/b"}, {"id": "models/a"}, {"id": 3}, "c"]}
        server.get = lambda path, headers: json_response(200, listed)
        assert list_models(replace(endpoint, provider="gemini")) == ["a", "b"]
        server.get = lambda path, headers: Response(404, b"")
        assert list_models(endpoint) == []
        server.get = lambda path, headers: error(401, f"No such key: {headers['authorization']}")
        with pytest.raises(FatalModelError, match=r"Models page.*No such key: Bearer \[secret\]"):
            list_models(endpoint)
