import json
import threading

import pytest
from pydantic import BaseModel, Field
from strands import tool

from agents.parallel import in_parallel
from agents.prompt_files import Prompt
from agents.providers import model_for
from agents.providers.errors import BadReply, FatalModelError
from agents.providers.requests import ask, ask_text, choose
from evals.scripted import Fault, Reply, ToolUse, in_turn
from evals.scripted.server import Response

PROMPT = Prompt("sum", "v1", "What is 二 + 2?", system="You mark sums.")
FOUR = {"working": "二 + 2", "answer": 4}


class Sum(BaseModel):
    working: str
    answer: int
    note: str = ""


@tool
def echo(text: str) -> str:
    """Say it back."""
    return f"said {text}"


def ask_sum(**options):
    return ask(model_for("writer"), PROMPT, Sum, max_tokens=100, **options)


def pick(labels="ABC"):
    return choose(model_for("check"), PROMPT, list(labels))


def test_a_reply_comes_back_in_the_shape_asked_for(each_provider):
    server = each_provider(in_turn(FOUR))
    assert ask_sum() == Sum(working="二 + 2", answer=4)
    (request,) = server.requests
    assert (request.user, request.schema_name) == (PROMPT.text, "Sum")
    assert request.system.startswith(PROMPT.system)


def test_bedrock_is_given_our_token_limit(scripted_bedrock):
    server = scripted_bedrock(in_turn(FOUR))
    ask_sum(temperature=0.2)
    assert server.requests[0].body["inferenceConfig"] == {"maxTokens": 100, "temperature": 0.2}


def test_a_schema_that_the_server_enforces_is_not_paid_for_twice(scripted_model):
    server = scripted_model(in_turn(FOUR))
    ask_sum()
    (request,) = server.requests
    assert request.body["response_format"]["json_schema"]["strict"]
    assert request.enforced_schema["required"] == ["working", "answer", "note"]
    assert "working" not in request.text


@pytest.mark.parametrize("refused", ["response_format", "max_tokens", "temperature", "stream_options"])
def test_a_refused_parameter_is_left_out_from_then_on(scripted_model, refused):
    server = scripted_model(in_turn(FOUR), refuses=[refused])
    assert ask_sum().answer == 4
    calls = server.calls
    assert ask_sum().answer == 4
    assert server.calls == calls + 1
    assert server.requests[-1].schema_name == "Sum"
    assert {"max_tokens", "max_completion_tokens"} & set(server.requests[-1].body)


@pytest.mark.parametrize("refused", ["system", "temperature", "toolConfig"])
def test_bedrock_models_that_lack_a_feature_still_answer(scripted_bedrock, refused):
    server = scripted_bedrock(in_turn(FOUR), refuses=[refused])
    assert ask_sum(tools=[echo]).answer == 4
    assert PROMPT.system in server.requests[-1].text


def test_a_server_that_ignores_the_schema_is_told_it_in_words(scripted_model):
    server = scripted_model(lambda request: FOUR if "working" in request.text else "It is four.")
    assert [ask_sum().answer, ask_sum().answer] == [4, 4]
    assert server.calls == 3


def test_a_gateway_that_answers_all_at_once_is_understood(scripted_model):
    def write(request, reply):
        calls = [{"function": {"name": "echo", "arguments": json.dumps({"text": text})}} for text in "ab"]
        message = {"content": reply.text} if request.tool_results else {"tool_calls": calls}
        body = json.dumps({"choices": [{"message": message, "finish_reason": "stop"}]})
        return Response(200, body.encode(), {"Content-Type": "application/json"})

    server = scripted_model(in_turn(FOUR))
    server.write = write
    assert ask_sum(tools=[echo]).answer == 4
    assert server.requests[-1].tool_results == ["said a", "said b"]


def test_a_proxys_web_page_is_garbage(scripted_model):
    server = scripted_model(in_turn(FOUR))
    server.write = lambda request, reply: Response(200, b"<h1>Sign in</h1>", {"Content-Type": "text/html"})
    with pytest.raises(BadReply) as raised:
        ask_sum()
    assert raised.value.cause == "garbage"


def test_a_model_that_thinks_first_is_given_room(scripted_model):
    def script(request):
        if request.body["max_tokens"] < 1000:
            return Reply("<think>Let me see", fault=Fault.TOKEN_LIMIT)
        return '<think>Not {"working": "", "answer": 5}.</think>{"working": "", "answer": 4}'

    scripted_model(script)
    assert ask_sum().answer == 4


def test_text_comes_without_the_thinking(each_provider):
    each_provider(in_turn("<think>Hm.</think>\n四"))
    assert ask_text(model_for("tutor"), PROMPT, max_tokens=20) == "四"


def test_a_tool_result_reaches_the_model_with_its_latex_whole(each_provider):
    server = each_provider(in_turn(ToolUse("echo", r'{"text": "$2 \times \sqrt{4}$"}'), FOUR))
    assert ask_sum(tools=[echo]).answer == 4
    assert server.requests[1].tool_results == [r"said $2 \times \sqrt{4}$"]


def test_tools_are_taken_away_after_the_last_round(each_provider):
    server = each_provider(lambda request: ToolUse("echo", {"text": "again"}) if request.tools else FOUR)
    assert ask_sum(tools=[echo], max_tool_rounds=2).answer == 4
    assert [request.tools for request in server.requests] == [["echo"], ["echo"], []]
    assert "said again" in server.requests[-1].text


def test_a_model_that_never_stops_calling_tools_fails(each_provider):
    server = each_provider(in_turn(ToolUse("echo", {"text": "again"})))
    with pytest.raises(BadReply):
        ask_sum(tools=[echo], max_tool_rounds=2)
    assert server.calls == 4


def test_probabilities_are_shared_among_the_labels(scripted_model):
    scripted_model(
        in_turn(Reply("B", probabilities={"B": 0.6, " B": 0.15, "A": 0.05, "Answer": 0.1, "a": 0.1}))
    )
    choice = pick()
    assert choice.label == "B"
    assert choice.probabilities == pytest.approx({"A": 0.0625, "B": 0.9375, "C": 0})


def test_one_reported_token_is_not_certainty(scripted_model):
    scripted_model(in_turn(Reply("B", probabilities={"B": 0.6})))
    assert pick().probability == pytest.approx(0.6)


@pytest.mark.parametrize("refuses", [(), ["logprobs"]])
def test_without_logprobs_a_pick_has_no_probability(scripted_model, refuses):
    scripted_model(in_turn("B"), refuses=refuses)
    choice = pick()
    assert (choice.label, choice.probability) == ("B", None)
    assert not model_for("check").gives_probabilities


def test_bedrock_picks_without_a_probability(scripted_bedrock):
    scripted_bedrock(in_turn("**C**\n\nBecause of the sum."))
    assert not model_for("check").gives_probabilities
    assert (pick().label, pick().probabilities) == ("C", None)


def test_the_embedded_model_says_one_token_under_a_grammar(as_embedded):
    server = as_embedded(in_turn(Reply("No", probabilities={"No": 0.9, "A": 0.1}, fault=Fault.TOKEN_LIMIT)))
    choice = pick(["A", "B", "None"])
    assert (choice.label, choice.probability) == ("None", pytest.approx(0.9))
    body = server.requests[0].body
    assert (body["max_tokens"], body["grammar"]) == (1, 'root ::= "A" | "B" | "None"')


def test_the_embedded_model_writes_json_on_one_line(as_embedded):
    class Question(BaseModel):
        wrong: list[str] = Field(min_length=2, max_length=3)
        score: int = Field(ge=1, le=2)
        hard: bool = False

    server = as_embedded(in_turn({"wrong": ["a", "b"], "score": 1}))
    ask(model_for("writer"), PROMPT, Question, max_tokens=50)
    text = r'("\"" character{0,} "\"")'
    assert server.requests[0].body["grammar"].splitlines()[1] == (
        rf'root ::= (("{{\"wrong\": " ("[" ({text} (", " {text}){{1,2}}) "]")) '
        r'(", \"score\": " ("1" | "2")) (", \"hard\": " ("true" | "false"))? "}")'
    )


def test_a_schema_beyond_our_grammars_is_left_to_the_embedded_server(as_embedded):
    class Code(BaseModel):
        code: str = Field(pattern="^[A-Z]+$")

    server = as_embedded(in_turn({"code": "AB"}))
    ask(model_for("writer"), PROMPT, Code, max_tokens=50)
    assert server.requests[0].body["response_format"]["json_schema"]["name"] == "Code"
    assert "grammar" not in server.requests[0].body


def test_the_embedded_model_takes_one_call_at_a_time(as_embedded):
    server = as_embedded(in_turn(FOUR), delay=0.05)
    in_parallel([ask_sum] * 3)
    assert (server.calls, server.most_at_once) == (3, 1)


def test_calls_at_once_are_capped_by_the_setting(each_provider, settings):
    settings.EXAMGEN_MODEL_CONCURRENCY = 2
    server = each_provider(in_turn(FOUR), delay=0.05)
    in_parallel([ask_sum] * 6)
    assert server.calls == 6
    assert server.most_at_once <= 2


def test_no_pool_keeps_calls_waiting_for_each_other(each_provider):
    everyone = threading.Barrier(24)

    def script(request):
        everyone.wait(timeout=60)
        return FOUR

    server = each_provider(script)
    in_parallel([ask_sum] * 24)
    assert server.most_at_once == 24


def test_roles_fall_back_to_the_main_model(settings):
    settings.EXAMGEN_MODEL, settings.EXAMGEN_TUTOR_MODEL = "local", ""
    settings.EXAMGEN_CHECK_MODEL = "bedrock:vendor.model-v1:0"
    assert model_for("tutor") is model_for("writer")
    assert model_for("writer").embedded
    assert (model_for("check").model_id, model_for("check").embedded) == ("vendor.model-v1:0", False)


@pytest.mark.parametrize("name", ["gpt-4o", "openai:", "ollama:llama3", "local:"])
def test_a_misspelt_model_names_its_setting(settings, name):
    settings.EXAMGEN_CHECK_MODEL = name
    with pytest.raises(FatalModelError, match="EXAMGEN_CHECK_MODEL"):
        model_for("check")
