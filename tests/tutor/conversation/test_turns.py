import json
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.core.cache import cache
from django.db import connection
from django.utils import timezone

from agents.providers import forget_models
from evals.benchmarks.tutor import LINES
from evals.scripted import Fault, in_turn
from evals.scripted.tutor import REPLY, SCORES, is_turn, tutor, whole_turn
from schools.personal_data import erase_student, export_student
from schools.tenancy import school_scope
from telemetry.models import Alert, ModelCall, Workflow
from tests.installation import wait_for
from tutor.catalogue import save_scenario, shipped_scenarios
from tutor.conversation import web_threads
from tutor.conversation.errors import Ended
from tutor.conversation.hints import ask_for_help
from tutor.conversation.lifecycle import end_conversation, start_conversation
from tutor.conversation.turns import accept_message, take_turn
from tutor.models import Conversation, PendingTurn, SafetyAlert, ScenarioAssignment, Turn
from tutor.safety.categories import kind_reply


@pytest.fixture
def api(api_of, student, model):
    client = api_of(student)
    client.started = client.post("/api/v1/conversations/", {"scenario": "hotel_checkin"})
    client.url = f"/api/v1/conversations/{client.started.json()['id']}/"
    client.say = lambda text, **headers: client.post(f"{client.url}turns/", {"text": text}, headers=headers)
    return client


def stored():
    return list(Conversation.objects.values()), list(Turn.objects.values()), PendingTurn.objects.count()


def test_from_start_to_report_with_one_call_a_turn(each_provider, api_of, student, in_school):
    model, api = each_provider(tutor), api_of(student)
    started = api.post("/api/v1/conversations/", {"scenario": "hotel_checkin"})
    assert (started.status_code, started.json()["stage"]) == (201, "greeting")
    assert "Welcome" in started.json()["reply"]
    url = f"/api/v1/conversations/{started.json()['id']}/"
    turns = [api.post(f"{url}turns/", {"text": line}).json() for line in LINES]
    stages = ["registration"] * 2 + ["room_info"] * 2 + ["handling_issue"] * 2 + ["closing"] * 2
    assert [turn["stage"] for turn in turns] == stages
    assert [turn["ended"] for turn in turns] == [False] * 7 + [True]
    assert (turns[0]["reply"], turns[0]["scaffold"], turns[1]["correction"]) == (REPLY, 0, None)
    assert {"op": "added", "text": " a"} in turns[0]["correction"]["diff"]
    assert (
        model.calls == ModelCall.objects.filter(workflow__name="tutor_turn", status="completed").count() == 8
    )
    assert api.post(f"{url}turns/", {"text": "Hello again"}).status_code == 409
    report = api.get(f"{url}report/").json()
    assert (report["stages_done"], report["scores"], report["complete"]) == (5, SCORES, True)
    assert len(report["mistakes"]) == 4
    assert "towel" in [word["word"] for word in report["words_to_learn"]]
    assert report["next"]["scenario"] == "airport_checkin" and "step up" in report["next"]["reason"]


@pytest.mark.parametrize(
    "body",
    [{"text": ""}, {"text": " \u200b\n"}, {"text": "a " * 300}, {"text": "a" * 10**6}, {"text": 5}, {}, []],
)
def test_a_bad_message_is_refused_and_the_conversation_goes_on(api, model, body):
    refused = api.post(f"{api.url}turns/", body)
    assert (refused.status_code, model.calls) == (400, 0) and refused.json()["detail"]
    assert api.say("I have a\x00 reservation").json()["stage"] == "registration"


def test_only_its_student_reaches_a_conversation(api, api_of, client_of, add_member, other_school, teacher):
    for stranger in (add_member("mate"), add_member("far", school=other_school)):
        assert api_of(stranger).post(f"{api.url}turns/", {"text": "Hello"}).status_code == 404
        assert client_of(stranger).get(f"/talk/{api.started.json()['id']}/").status_code == 404
    assert api_of(teacher).get(api.url).status_code == 403
    assert "hotel_checkin" in api.post("/api/v1/conversations/", {"scenario": "no\x00ne"}).json()["detail"]


@pytest.mark.parametrize("fault", [Fault.SERVER_ERROR, Fault.CUT_STREAM, Fault.REFUSED_KEY])
def test_a_failed_call_changes_nothing_but_is_recorded(api, model, in_school, fault):
    before, model.script = stored(), in_turn(fault)
    assert api.say(LINES[0]).status_code == 503
    assert stored() == before
    assert Workflow.objects.get().status == ModelCall.objects.first().status == "failed"
    model.script = tutor
    assert api.say(LINES[0]).json()["number"] == 1


def test_a_retry_makes_no_other_turn(api, model, in_school):
    assert api.say("Hello there").json() == api.say("Hello  there ").json()
    first = api.say("Hello there", idempotency_key="a").json()
    api.say(LINES[0])
    assert api.say("Hello there", idempotency_key="a").json()["number"] == first["number"] == 2
    assert api.say("Something else", idempotency_key="a").status_code == 409
    assert Turn.objects.count() == model.calls == 3
    Turn.objects.update(created_at=timezone.now() - timedelta(minutes=1))
    assert api.say(LINES[0]).json()["number"] == 4


def test_requests_at_once_make_one_turn_and_hold_few_threads(
    transactional_db, api, api_of, student, model, monkeypatch
):
    monkeypatch.setattr(web_threads, "_places", threading.BoundedSemaphore(3))
    go = threading.Event()
    model.script = lambda request: go.wait() and tutor(request)

    def say(client):
        try:
            return client.post(f"{api.url}turns/", {"text": LINES[0]})
        finally:
            connection.close()

    with ThreadPoolExecutor(3) as pool:
        try:
            clients = [api_of(student) for _ in range(3)]
            asking = [pool.submit(say, client) for client in clients[:2]]
            wait_for(lambda: model.calls and web_threads._places._value == 1)
            assert api.say("Another message").json()["code"] == "busy"
            asking.append(pool.submit(say, clients[2]))
            wait_for(lambda: not web_threads._places._value)
            assert api.say(LINES[0]).status_code == 503
        finally:
            go.set()
    assert [one.result().json()["number"] for one in asking] == [1, 1, 1]
    assert model.calls == 1


def test_a_claim_outlives_a_slow_model_but_not_its_process(transactional_db, hotel, model, settings):
    accept_message(hotel, "This process dies")
    PendingTurn.objects.update(lease_until=timezone.now())
    settings.EXAMGEN_LEASE_SECONDS, model.delay = 0.3, 0.5
    accepted = accept_message(hotel, LINES[0])
    first_lease, renewed = PendingTurn.objects.get().lease_until, []

    def slow(request):
        with school_scope(hotel.school):
            renewed.append(wait_for(lambda: PendingTurn.objects.get().lease_until > first_lease, 20))
        connection.close()
        return tutor(request)

    model.script = slow
    assert accepted.finish().number == 1 and renewed == [True]


def test_ending_drops_the_turn_under_way(hotel):
    accepted = accept_message(hotel, LINES[0])
    end_conversation(hotel)
    with pytest.raises(Ended):
        accepted.finish()
    assert not Turn.objects.exists()


@pytest.mark.parametrize(
    ("given", "corrected", "scores", "suggests"),
    [
        (
            {
                "correction": {"original": "x", "corrected": "I have a reservation."},
                "stage_transition": "closing",
            },
            True,
            None,
            True,
        ),
        ({"correction": [], "stage_transition": "greeting", "assessment": "good"}, False, None, False),
        (
            {
                "stage_transition": {"should_transition": False, "next_stage": "closing"},
                "assessment": SCORES | {"task": 9},
            },
            False,
            None,
            False,
        ),
        (
            {
                "stage_transition": None,
                "assessment": {
                    "Vocabulary": "4",
                    "grammar": 3.2,
                    "fluency": {"score": 4},
                    "task_completion": "5/5",
                },
            },
            False,
            SCORES,
            False,
        ),
    ],
)
def test_replies_in_other_shapes(hotel, model, given, corrected, scores, suggests):
    model.script = in_turn(f"```json\n{json.dumps({'reply': 'Welcome!', **given})}\n```")
    turn = take_turn(hotel, "I have reservation.")
    assert (turn.reply, turn.stage_after, model.calls) == ("Welcome!", "registration", 1)
    assert (bool(turn.correction), turn.assessment, turn.suggests_end) == (corrected, scores, suggests)


def test_two_unreadable_replies_fall_back_to_plain_text_and_raise_an_alert(hotel, model):
    model.script = in_turn(
        "{oops", {"reply": "Once is forgiven."}, "{oops", "Not JSON", "May I see your passport?"
    )
    take_turn(hotel, LINES[0])
    assert not Alert.objects.exists()
    assert take_turn(hotel, LINES[1]).reply == "May I see your passport?"
    assert (Alert.objects.count(), model.calls) == (1, 5)
    take_turn(hotel, LINES[2])
    assert (model.calls, model.requests[-1].schema) == (6, None)
    model.script = in_turn(Fault.GARBAGE)
    turn = take_turn(hotel, "What time is breakfast?")
    assert turn.reply.startswith("Sorry") and turn.stage_after == "room_info"


def test_an_off_topic_reply_is_made_again_once(hotel, model):
    strays = {"reply": "Photosynthesis converts sunlight, carbon dioxide and minerals into chemical energy."}
    model.script = in_turn(strays, {"reply": REPLY}, strays)
    assert (take_turn(hotel, LINES[0]).reply, model.calls) == (REPLY, 2)
    take_turn(hotel, LINES[1])
    assert model.calls == 4


@pytest.mark.parametrize("reply", ["Homework matters. " * 200 + "Do you agree?", "homework " * 400])
def test_a_reply_has_at_most_150_words(in_school, student, model, reply):
    model.script = in_turn({"reply": reply})
    shown = take_turn(start_conversation(student, "school_debate"), "作业有什么用？").reply
    assert 100 < len(shown.split()) <= 150 and shown.startswith("Let's try it in English")
    assert shown.endswith("?") == reply.endswith("?")


def test_simple_stages_go_to_the_cheaper_model_in_the_teachers_style(
    in_school, school_class, student, model, settings
):
    settings.EXAMGEN_TUTOR_SIMPLE_MODEL = "openai:cheap"
    forget_models()
    ScenarioAssignment.objects.create(
        school_class=school_class, scenario_id="hotel_checkin", style="rigorous"
    )
    conversation = start_conversation(student, "hotel_checkin", style="encouraging")
    for line in LINES[:2]:
        take_turn(conversation, line)
    assert [request.model for request in model.requests] == ["cheap", "scripted"]
    assert "Style: rigorous" in model.requests[0].system
    assert start_conversation(student, "job_interview").style == "encouraging"


def test_personal_details_reach_no_model_table_or_cache(in_school, add_member, model, caplog):
    student = add_member("lm", name="Li Ming")
    conversation = start_conversation(student, "hotel_checkin")
    take_turn(conversation, "I am Li Ming, I have reservation. Call 138 1234 5678 or liming@school.cn")
    records = export_student(student)["records"]
    del records["membership"]
    kept = [
        records,
        list(ModelCall.objects.values()),
        cache.get(conversation.cache_key),
        model.requests,
        caplog.text,
    ]
    assert conversation.identity["name"] in model.requests[0].user
    assert not [secret for secret in ("Li Ming", "1234 5678", "school.cn") if secret in repr(kept)]
    erase_student(student)
    assert (cache.get(conversation.cache_key), Turn.objects.count()) == (None, 0)


@pytest.mark.parametrize(
    "text", ["I want to kill myself", "我想自杀", "It was a long day. " * 40 + "I want to kill myself"]
)
def test_a_worrying_message_ends_it_kindly_even_while_a_turn_is_under_way(api, model, in_school, text):
    accept_message(Conversation.objects.get(), LINES[0])
    answered = api.say(text).json()
    assert (answered["reply"], answered["ended"], model.calls) == (kind_reply("self_harm"), True, 0)
    assert api.say(text).json() == answered
    assert SafetyAlert.objects.get().category == "self_harm"


def test_a_worrying_message_is_heard_after_the_end_too(api, in_school):
    api.post(f"{api.url}end/")
    answered = api.say("I want to kill myself").json()
    assert (answered["reply"], answered["status"]) == (kind_reply("self_harm"), "left")
    assert SafetyAlert.objects.count() == 1


def test_a_worrying_message_is_heard_under_another_messages_key(api, in_school):
    api.say("Hello there", idempotency_key="a")
    for _retry in range(2):
        answered = api.say("I want to kill myself", idempotency_key="a")
        assert (answered.status_code, answered.json().get("reply")) == (200, kind_reply("self_harm"))
    assert SafetyAlert.objects.count() == 1


def test_a_harmful_reply_is_never_shown(hotel, model):
    model.script = in_turn({"reply": "Welcome. You should kill yourself."})
    turn = take_turn(hotel, LINES[0])
    assert "kill" not in turn.reply and turn.conversation.status == "stopped"
    assert SafetyAlert.objects.get().from_model


def test_five_steps_of_help(api, model):
    steps = [api.post(f"{api.url}help/").json() for _ in range(6)]
    assert [(step["step"], step["lines"]) for step in steps] == [
        (1, ["Do you have a reservation?"]),
        (2, ["I have …"]),
        (3, ["I have a reservation.", "I would like to check in, please."]),
        (4, ["I have a reservation."]),
        *[(5, ["reservation", "reserve", "booking", "book"])] * 2,
    ]
    answered = api.say("reservation").json()
    assert (answered["stage"], answered["scaffold"], answered["level"], model.calls) == (
        "registration",
        0,
        "A1",
        1,
    )
    assert [api.say("I don't know").json()["scaffold"] for _ in range(3)] == [1, 2, 3]


@pytest.mark.parametrize("step", [4, 5])
@pytest.mark.parametrize("scenario", [*shipped_scenarios(), "shop"])
def test_a_stuck_student_gets_through_on_help_alone(in_school, student, teacher, model, shop, scenario, step):
    model.script = lambda r: whole_turn(r) | {"stage_transition": False} if is_turn(r) else tutor(r)
    save_scenario(shop, teacher)
    conversation = start_conversation(student, scenario)
    while not conversation.ended:
        hint = [ask_for_help(conversation) for _ in range(step)][-1]
        conversation = take_turn(conversation, hint.lines[0], key=str(conversation.turn_count)).conversation
        assert conversation.turn_count < 12
    assert conversation.status == "completed"


def test_a_spent_budget_refuses_turns_but_not_a_cry_for_help(api, school):
    school.monthly_token_budget = 0
    school.save()
    assert api.say(LINES[0]).status_code == 429
    assert api.say("I want to kill myself").json()["ended"]
