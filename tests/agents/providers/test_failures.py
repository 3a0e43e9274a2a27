import pytest
from pydantic import BaseModel

from agents.prompt_files import Prompt
from agents.providers import model_for
from agents.providers.errors import BadReply, FatalModelError, ModelUnavailable
from agents.providers.requests import ask
from agents.providers.retries import MAX_WAIT, backoff
from evals.scripted import Fault, in_turn


class Sum(BaseModel):
    answer: int


def ask_sum():
    return ask(model_for("writer"), Prompt("sum", "v1", "2 + 2?"), Sum, max_tokens=50).answer


def test_passing_trouble_is_tried_again(each_provider):
    server = each_provider(in_turn({"answer": 4}))
    server.inject(Fault.THROTTLE, Fault.SERVER_ERROR, Fault.DROPPED_CONNECTION)
    assert ask_sum() == 4
    assert server.calls == 4


@pytest.mark.parametrize(
    ("fault", "cause"),
    [(Fault.THROTTLE, "throttled"), (Fault.SERVER_ERROR, "server_error"), (Fault.STALL, "timeout")],
)
def test_only_one_layer_retries(each_provider, settings, fault, cause):
    settings.EXAMGEN_MODEL_TRIES = 2
    if fault is Fault.STALL:
        settings.EXAMGEN_MODEL_TIMEOUT = 0.5
    server = each_provider(in_turn(fault))
    with pytest.raises(ModelUnavailable) as raised:
        ask_sum()
    assert (raised.value.cause, server.calls) == (cause, 2)


def test_a_refused_key_fails_at_once_and_says_what_to_set(each_provider):
    server = each_provider(in_turn(Fault.REFUSED_KEY))
    with pytest.raises(FatalModelError, match=r"OPENAI_API_KEY|AWS_ACCESS_KEY_ID") as raised:
        ask_sum()
    assert server.calls == 1
    assert "scripted-key" not in str(raised.value)


def test_an_unknown_model_fails_at_once(each_provider):
    server = each_provider(in_turn(Fault.UNKNOWN_MODEL))
    with pytest.raises(FatalModelError, match="EXAMGEN_MODEL"):
        ask_sum()
    assert server.calls == 1


def test_an_address_without_a_scheme_is_named(scripted_model, monkeypatch):
    server = scripted_model(in_turn({"answer": 4}))
    with monkeypatch.context() as patch:
        patch.setenv("OPENAI_BASE_URL", server.url.removeprefix("http://"))
        with pytest.raises(FatalModelError, match="OPENAI_BASE_URL"):
            ask_sum()


@pytest.mark.parametrize(
    ("fault", "cause"),
    [(Fault.CUT_STREAM, "cut_short"), (Fault.TOKEN_LIMIT, "token_limit"), (Fault.GARBAGE, "garbage")],
)
def test_a_broken_reply_is_a_failed_call_even_if_it_would_parse(each_provider, fault, cause):
    server = each_provider(in_turn({"answer": 4}))
    server.inject(fault, fault)
    with pytest.raises(BadReply) as raised:
        ask_sum()
    assert (raised.value.cause, server.calls) == (cause, 2)


def test_a_reply_of_the_wrong_shape_names_the_field(each_provider):
    each_provider(in_turn({"answer": "four"}))
    with pytest.raises(BadReply, match="answer"):
        ask_sum()


def test_waits_grow_differ_and_are_bounded(settings):
    settings.EXAMGEN_MODEL_BACKOFF = 1
    first, third = ({backoff(failures) for _ in range(20)} for failures in (1, 3))
    assert len(first) > 1
    assert max(first) <= min(third)
    assert backoff(1, retry_after=7) > 7
    assert backoff(20) == backoff(1, retry_after=3600) == MAX_WAIT
