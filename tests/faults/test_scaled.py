"""Faults on PostgreSQL, Redis, gunicorn and two workers. The tests share one installation."""

import threading
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
import redis
from celery import Celery

from agents.generation.actions import TASK
from evals.scripted import Fault
from tests.faults.school import (
    HELD,
    SETTINGS,
    Conversation,
    Generation,
    Model,
    School,
    Sitting,
    Writer,
    logged,
    reply,
)
from tests.installation import api_client, stack_or_skip, wait_for
from tests.school_models import Capable, KeyedServer

pytestmark = pytest.mark.processes

LOGS = {"EXAMGEN_LOG_FORMAT": "json", "EXAMGEN_LOG_LEVEL": "info"}
FIRST, SECOND, THIRD = "I have reservation here.", "I will stay for two night.", "I want a other room."


@pytest.fixture(scope="module")
def running():
    settings = SETTINGS | LOGS | {"EXAMGEN_ALLOWED_MODEL_HOSTS": "127.0.0.1"}
    with Model(Writer()) as model, stack_or_skip(model.environment | settings, workers=2) as stack:
        yield School(stack, model)


@pytest.fixture
def school(running):
    running.mend()
    yield running
    running.writer.let_go.set()


def halfway_on(worker, school):
    """The other worker is free to take over."""
    (other,) = (one for one in school.stack.workers if one is not worker)
    other.freeze()
    generation = Generation(school).halfway()
    other.thaw()
    return generation


def said(part, words):
    return [line for line in logged(part) if words in line["message"]]


def test_a_worker_killed_in_mid_question(school):
    worker = school.stack.workers[0]
    generation = halfway_on(worker, school)
    worker.kill()
    school.writer.let_go.set()
    generation.assert_taken_over()


@pytest.mark.parametrize("in_a_transaction", [False, True])
def test_a_worker_frozen_past_its_lease_and_thawed(school, in_a_transaction):
    worker = school.stack.workers[0]
    generation = halfway_on(worker, school)
    with psycopg.connect(school.stack.database_url) as gate:
        if in_a_transaction:  # its renewal queues behind this lock, and gets it once the worker is frozen
            gate.execute(
                "SELECT 1 FROM telemetry_workflow WHERE id = %s FOR UPDATE", [generation.workflow_id]
            )
            blocked = (
                f"SELECT 1 FROM pg_stat_activity WHERE {gate.info.backend_pid} = ANY(pg_blocking_pids(pid))"
            )
            wait_for(lambda: school.rows(blocked))
        worker.freeze()
    school.writer.let_go.set()
    generation.assert_taken_over()
    stems, calls = generation.stems(), generation.calls()

    worker.thaw()  # with four finished replies in its sockets
    wait_for(lambda: said(worker, f"Workflow {generation.workflow_id} is no longer this worker's"))
    generation.assert_taken_over()
    assert (generation.stems(), generation.calls()) == (stems, calls)


def test_a_task_delivered_twice(school):
    workers = school.stack.workers

    def deliver_twice(broker):
        return [broker.send_task(TASK, [generation.workflow_id], queue="exams").id for _ in range(2)]

    def wait_until_done(tasks):
        wait_for(lambda: all(any(said(one, f"[{task}] succeeded") for one in workers) for task in tasks))

    with Celery(broker=school.stack.redis_url, set_as_current=False) as broker:
        for worker in workers:
            worker.freeze()
        generation = Generation(school)
        before_it_began = deliver_twice(broker)
        for worker in workers:
            worker.thaw()
        generation.halfway()
        wait_until_done(deliver_twice(broker))
        school.writer.let_go.set()
        generation.ended()
        wait_until_done(before_it_began + deliver_twice(broker))
    generation.assert_undisturbed()


def test_the_web_server_killed_in_mid_save_and_mid_turn(school):
    web, sitting, conversation = school.stack.web, Sitting(school), Conversation(school)
    reply(conversation.say(FIRST))
    school.writer.hold_the_tutor()
    with sitting.saving(), ThreadPoolExecutor() as phone:
        cut_off = phone.submit(conversation.say, SECOND)
        wait_for(lambda: school.writer.asked)
        web.kill()
    school.writer.let_go.set()
    assert cut_off.exception()
    # A save is logged before it is acknowledged.
    assert len(said(web, "answers/<path:question_id>/ 200")) >= sum(sitting.acknowledged.values())

    web.start()
    sitting.assert_nothing_lost()
    for question in sitting.acknowledged:
        reply(sitting.save(question))  # the one that was cut off, whether it had been stored or not
    sitting.assert_handed_in_once()
    assert not sitting.refusals
    wait_for(lambda: conversation.say(SECOND).is_success)  # once the dead request's claim has run out
    assert conversation.turns() == [(FIRST, True), (SECOND, True)]
    assert conversation.workflows()["tutor_turn", "completed"] == 2


def test_redis_restarted_with_its_data_gone(school):
    stack, sitting, conversation = school.stack, Sitting(school), Conversation(school)
    cache = redis.Redis.from_url(stack.redis_url)
    reply(conversation.say(FIRST))
    assert cache.keys(f"*{conversation.id}*")
    generation = Generation(school).halfway()
    with sitting.saving():
        stack.redis.kill()
        sitting.wait_for_more_saves()
    school.writer.let_go.set()

    assert school.readiness().items() >= {"status": "ready", "broker": "failed"}.items()
    device = school.client()
    token = device.get("login/").cookies["csrftoken"]
    device.post("login/", data={"username": "bo", "password": school.password, "csrfmiddlewaretoken": token})
    assert "2 + 1" in device.get(sitting.path).text
    sitting.assert_handed_in_once()
    assert not sitting.refusals
    reply(conversation.say(SECOND))
    assert reply(school.student.post(f"{conversation.path}words/", json={"word": "welcome"}))["chinese"]
    assert conversation.turns() == [(FIRST, True), (SECOND, True)]  # by workers that no message woke
    generation.assert_undisturbed()
    assert said(stack.web, "The broker can't be reached")
    assert said(stack.web, "The cache can't be reached")

    stack.redis.start()
    assert not cache.keys(f"*{conversation.id}*")
    reply(conversation.say(THIRD))
    prompt = next(request.text for request in reversed(school.model.requests) if len(request.messages) > 1)
    assert FIRST in prompt
    assert SECOND in prompt
    assert conversation.turns() == [(FIRST, True), (SECOND, True), (THIRD, True)]
    workflows = conversation.workflows()
    assert workflows["tutor_turn", "completed"] == workflows["tutor_review", "completed"] == 3
    assert {status for _name, status in workflows} == {"completed"}
    assert school.readiness()["broker"] == "ok"
    wait_for(lambda: sum(client["cmd"] == "brpop" for client in cache.client_list()) == len(stack.workers))


def test_a_redis_that_has_gone_silent_holds_up_no_student(school):
    sitting, conversation = Sitting(school), Conversation(school)
    school.stack.redis.freeze()
    reply(conversation.say(FIRST))
    for question in sitting.acknowledged:
        reply(sitting.save(question))
    sitting.assert_handed_in_once()
    school.stack.redis.thaw()
    assert conversation.turns() == [(FIRST, True)]


@pytest.mark.parametrize("ending", ["stop", "kill"])
def test_postgresql_restarted(school, ending):
    stack, sitting, generation = school.stack, Sitting(school), Generation(school).halfway()
    interrupted = f"Workflow {generation.workflow_id} was interrupted"
    with sitting.saving():
        getattr(stack.postgres, ending)()
        assert school.readiness().items() >= {"status": "not_ready", "database": "failed"}.items()
        wait_for(lambda: sitting.refusals)
        if ending == "kill":  # the replies come while nothing can be stored
            school.writer.let_go.set()
            wait_for(lambda: any(said(worker, interrupted) for worker in stack.workers))
        stack.postgres.start()
        sitting.wait_for_more_saves()
    school.writer.let_go.set()

    sitting.assert_nothing_lost()
    sitting.assert_handed_in_once()
    for refusal in sitting.refusals:
        assert (refusal.status_code, refusal.json()["code"]) == (503, "database_away")
    assert said(stack.web, "database_away")
    assert school.readiness()["status"] == "ready"
    generation.ended()
    # A restart that is shorter than the lease, and that no write met, costs nothing.
    if ending == "stop" and generation.rows("workflow", "epoch") == {(1,): 1}:
        generation.assert_undisturbed()
    else:
        generation.assert_taken_over()


def test_the_model_taken_away_and_brought_back(school):
    conversation, generation = Conversation(school), Generation(school).halfway()
    school.model.is_away = True
    school.writer.let_go.set()
    refusal = conversation.say(FIRST)
    state = generation.ended()
    assert refusal.status_code == 503
    assert (state["status"], state["progress"]) == ("partial", {"done": 3, "missing": 4, "total": 7})
    assert "3 of 7 questions were written" in state["error"]
    assert "can't be reached. Check the network and OPENAI_BASE_URL" in state["error"]
    assert generation.stems() == generation.kept
    assert generation.calls()["unreachable"] == HELD * int(SETTINGS["EXAMGEN_MODEL_TRIES"])
    assert generation.report()["step_statistics"]["failed"] == HELD

    school.model.is_away = False
    with ThreadPoolExecutor() as double_click:
        retries = list(double_click.map(school.teacher.post, [f"{generation.path}retry/"] * 2))
    assert sorted(retry.status_code for retry in retries) == [202, 400]
    both = [generation.workflow_id, generation.state()["workflow_id"]]
    generation.assert_whole(asked_again=HELD, workflow_ids=both)
    assert generation.report()["status"] == "partial"  # the record of the first try stands
    assert reply(conversation.say(FIRST))["number"] == 1
    assert conversation.turns() == [(FIRST, True)]
    workflows = conversation.workflows()
    assert workflows["tutor_turn", "failed"] == workflows["tutor_turn", "completed"] == 1


def test_two_schools_use_their_own_models_at_once(school):
    """One school's model throttles every call, until the other's exam is whole."""
    stack, operators_calls, throttles = school.stack, school.model.calls, threading.Event()
    throttles.set()
    writer = Capable()

    def generate(slug, server):
        api = api_client(stack, f"{slug}-head", "admin", slug)
        for role in ("write", "check"):
            reply(api.put(f"models/{role}/", json=server.choice))
        asked = {"subject": "geography", "grade": 5, "count": 3, "notes": f"For {slug} school"}
        path = f"generations/{reply(api.post('generations/', json=asked))['id']}/"
        return lambda: reply(api.get(path))

    def verdicts(state):
        wait_for(lambda: state()["status"] not in ("pending", "running"))
        return [question["check"]["verdict"] for question in state()["exam"]["questions"]]

    with (
        KeyedServer(
            lambda asked: Fault.THROTTLE if throttles.is_set() else writer(asked), "elm-own-key"
        ) as elm,
        KeyedServer(Capable(), "oak-own-key") as oak,
    ):
        at_elm = generate("elm", elm)
        wait_for(lambda: elm.calls)
        assert verdicts(generate("oak", oak)) == ["checked"] * 3
        assert at_elm()["status"] == "running"
        throttles.clear()
        assert verdicts(at_elm) == ["checked"] * 3

    assert (elm.keys, oak.keys, school.model.calls) == ({elm.key}, {oak.key}, operators_calls)
    for server, own, other in ((elm, "For elm", "For oak"), (oak, "For oak", "For elm")):
        read = " ".join(request.text for request in server.requests)
        assert own in read and other not in read
    calls = "telemetry_modelcall c JOIN schools_school s ON s.id = c.school_id WHERE s.slug IN ('elm', 'oak')"
    assert school.rows(f"SELECT DISTINCT s.slug FROM {calls} AND (c.cause <> '' OR c.waited > 1)") == [
        ("elm",)
    ]
    assert "-own-key" not in stack.logs()
