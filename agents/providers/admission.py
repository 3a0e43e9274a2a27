"""What a model call waits for, or is refused by: the provider's rate limit and the school's budget."""

import asyncio
import logging
import random
import threading
import time
from collections import deque
from functools import cache
from typing import Any
from uuid import UUID, uuid4
from weakref import WeakKeyDictionary

from django.conf import settings

from agents.parallel import carried
from agents.providers.errors import FatalModelError
from agents.providers.handles import ModelHandle
from schools.limits import LimitReached
from schools.models import School
from telemetry.limits import refuse_if_budget_spent
from telemetry.queues import Queue, queue_of
from telemetry.recording import current_step, stop_if_cancelled

logger = logging.getLogger(__name__)

WINDOW_SECONDS = 60.0
LONGEST_HOLD = 30.0
REDIS_TIMEOUT = 0.5
REDIS_REST_SECONDS = 5.0

# Takes a place among the last minute's calls and gives 0, or gives the milliseconds to wait.
# It reads Redis's clock, so the workers' clocks needn't agree.
_TAKE = """
local held = redis.call('PTTL', KEYS[2])
if held > 0 then return held end
local limit, window = tonumber(ARGV[1]), tonumber(ARGV[2])
if limit == 0 then return 0 end
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, now - window)
if redis.call('ZCARD', KEYS[1]) >= limit then
  return redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2] + window - now
end
redis.call('ZADD', KEYS[1], now, ARGV[3])
redis.call('PEXPIRE', KEYS[1], window)
return 0
"""
_HOLD = """
if redis.call('PTTL', KEYS[2]) < tonumber(ARGV[1]) then redis.call('SET', KEYS[2], 1, 'PX', ARGV[1]) end
return 0
"""


class RateLimit:
    """One model's, shared through Redis. While Redis is away, each process keeps to it alone."""

    def __init__(self, name: str) -> None:
        self._keys = f"examgen:calls:{name}", f"examgen:held:{name}"
        self._calls: deque[float] = deque()
        self._held_until = self._redis_rests_until = 0.0
        self._lock = threading.Lock()

    def take(self) -> float:
        """0 if the call may go now, and is counted. Otherwise the seconds to wait before asking again."""
        limit = settings.EXAMGEN_MODEL_CALLS_PER_MINUTE
        with self._lock:
            now = time.monotonic()
            while self._calls and self._calls[0] <= now - WINDOW_SECONDS:
                self._calls.popleft()
            if now < self._held_until:
                return self._held_until - now
            if limit and len(self._calls) >= limit:
                return self._calls[0] + WINDOW_SECONDS - now
            if milliseconds := self._ask_redis(_TAKE, limit, int(WINDOW_SECONDS * 1000), uuid4().hex):
                return milliseconds / 1000
            self._calls.append(time.monotonic())
            return 0

    def hold(self, seconds: float) -> None:
        with self._lock:
            self._held_until = max(self._held_until, time.monotonic() + seconds)
            self._ask_redis(_HOLD, max(1, int(seconds * 1000)))

    def _ask_redis(self, script: str, *arguments: Any) -> int:
        if not settings.REDIS_URL or time.monotonic() < self._redis_rests_until:
            return 0
        from redis import RedisError

        try:
            return _redis(settings.REDIS_URL).eval(script, len(self._keys), *self._keys, *arguments)
        except RedisError as error:
            logger.warning("Redis is away, so this process keeps to the rate limit alone: %s", error)
            self._redis_rests_until = time.monotonic() + REDIS_REST_SECONDS
            return 0


_rate_limits: WeakKeyDictionary[ModelHandle, RateLimit] = WeakKeyDictionary()


async def admit_call(model: ModelHandle) -> None:
    """Returns when the call may be sent."""
    current = current_step.get()
    workflow = current[0].workflow if current else None
    if workflow and workflow.school.monthly_token_budget is not None:
        await asyncio.to_thread(carried(_stop_at_budget), workflow.school_id)  # the ORM refuses event loops
    # A student is waiting for the tutor, so its calls ask again the moment that a place opens.
    urgent = workflow is not None and queue_of(workflow.task) == Queue.TUTOR
    while not model.embedded and (wait := _rate_limit(model).take()):
        stop_if_cancelled()
        await asyncio.sleep(min(wait, 2) + (0 if urgent else random.uniform(0.05, 0.25)))


def hold_back(model: ModelHandle, retry_after: float) -> None:
    """The provider told one call to wait. Every worker's calls do."""
    if retry_after > 0 and not model.embedded:
        _rate_limit(model).hold(min(retry_after, LONGEST_HOLD))


def _rate_limit(model: ModelHandle) -> RateLimit:
    return _rate_limits.get(model) or _rate_limits.setdefault(model, RateLimit(model.name))


def _stop_at_budget(school_id: UUID) -> None:
    try:
        refuse_if_budget_spent(School.objects.get(pk=school_id))
    except LimitReached as error:
        raise FatalModelError(str(error), cause="budget") from None


@cache
def _redis(url: str) -> Any:
    from redis import Redis
    from redis.backoff import NoBackoff
    from redis.retry import Retry

    # One retry replaces a connection that a restart broke.
    timeouts = {"socket_timeout": REDIS_TIMEOUT, "socket_connect_timeout": REDIS_TIMEOUT}
    return Redis.from_url(url, retry=Retry(NoBackoff(), 1), **timeouts)
