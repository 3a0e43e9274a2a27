"""Two RateLimits of one name stand for two workers."""

import asyncio
import shutil

import pytest

from agents.providers import admission, failures, forget_models
from agents.providers.admission import RateLimit, admit_call, hold_back
from agents.providers.handles import model_named
from evals.stack import services
from evals.stack.parts import free_port


@pytest.fixture
def redis_server(tmp_path, settings):
    if not shutil.which("redis-server"):
        pytest.skip("Redis isn't installed.")
    server = services.redis(tmp_path, port := free_port())
    server.start()
    settings.REDIS_URL = f"redis://127.0.0.1:{port}/0"
    yield server
    server.kill()


def test_workers_share_one_limit_and_outlive_redis(redis_server, settings, monkeypatch):
    settings.EXAMGEN_MODEL_CALLS_PER_MINUTE = 3
    monkeypatch.setattr(admission, "REDIS_REST_SECONDS", 0)
    one, other = RateLimit("m"), RateLimit("m")
    assert [one.take(), other.take(), one.take()] == [0, 0, 0]
    assert 0 < other.take() <= 60
    assert RateLimit("another model").take() == 0

    redis_server.kill()
    assert [bool(other.take()) for _ in range(3)] == [False, False, True]

    redis_server.start()
    assert [bool(RateLimit("m").take()) for _ in range(4)] == [False, False, False, True]


def test_one_retry_after_holds_every_worker_back(redis_server):
    one, other = RateLimit("m"), RateLimit("m")
    assert other.take() == 0
    one.hold(25)
    one.hold(0.001)
    assert 1 < other.take() <= 25


def test_a_call_waits_for_the_window_to_move_on(settings, monkeypatch):
    settings.EXAMGEN_MODEL_CALLS_PER_MINUTE = 1
    clock = [0.0]

    async def sleep(seconds):
        clock[0] += seconds

    async def moment_of_call(name):
        await admit_call(model_named(name))
        return clock[0]

    timer = type("Clock", (), dict.fromkeys(("monotonic", "time"), lambda: clock[0]))
    monkeypatch.setattr(admission, "time", timer)
    monkeypatch.setattr("limits.storage.memory.time", timer)
    monkeypatch.setattr(admission.asyncio, "sleep", sleep)
    forget_models()
    assert [asyncio.run(moment_of_call(name)) for name in ("openai:m", "local", "local")] == [0, 0, 0]
    assert 60 <= asyncio.run(moment_of_call("openai:m")) < 61
    clock[0] = 200
    hold_back(model_named("openai:m"), failures.server_error("busy", retry_after=3600))
    assert 260 <= asyncio.run(moment_of_call("openai:m")) < 261
    forget_models()
