"""What a model call waits for, or is refused by: the provider's rate limit and the school's budget."""

import asyncio
import logging
import random
import threading
import time
from collections.abc import Callable
from functools import cache, cached_property
from typing import Any
from uuid import UUID
from weakref import WeakKeyDictionary

from django.conf import settings

from agents.parallel import carried
from agents.providers.errors import FatalModelError
from agents.providers.handles import ModelHandle
from schools.models import School
from telemetry.calls import current_step, stop_if_cancelled
from telemetry.limits import refuse_if_budget_spent
from telemetry.queues import Queue, queue_of
from textio.errors import LimitReached

logger = logging.getLogger(__name__)

LONGEST_HOLD = 30.0
MOMENT = 0.001
REDIS_TIMEOUT = 0.5
REDIS_REST_SECONDS = 5.0


class RateLimit:
    """One model's, shared through Redis. While Redis is away, each process keeps to it alone."""

    def __init__(self, name: str) -> None:
        self._name, self._held_key = name, f"examgen:held:{name}"
        self._held_until = self._redis_rests_until = 0.0
        self._lock = threading.Lock()

    def take(self) -> float:
        """0 if the call may go now, and is counted. Otherwise the seconds to wait before asking again."""
        with self._lock:
            if (held := self._held_until - time.monotonic()) > 0:
                return held
            if not settings.EXAMGEN_MODEL_CALLS_PER_MINUTE:
                return self._ask_redis(self._held_for)
            return (
                self._own.wait()
                or self._ask_redis(lambda redis: self._held_for(redis) or _Window(self._name, redis).take())
                or self._own.take()
            )

    def hold(self, seconds: float) -> None:
        def share(redis: Any) -> float:
            if self._held_for(redis) < seconds:
                redis.set(self._held_key, 1, px=max(1, int(seconds * 1000)))
            return 0

        with self._lock:
            self._held_until = max(self._held_until, time.monotonic() + seconds)
            self._ask_redis(share)

    @cached_property
    def _own(self) -> "_Window":
        return _Window(self._name)

    def _held_for(self, redis: Any) -> float:
        return max(redis.pttl(self._held_key), 0) / 1000

    def _ask_redis(self, ask: Callable[[Any], float]) -> float:
        if not settings.REDIS_URL or time.monotonic() < self._redis_rests_until:
            return 0
        from redis import RedisError

        try:
            return ask(_redis(settings.REDIS_URL))
        except RedisError as error:
            logger.warning("Redis is away, so this process keeps to the rate limit alone: %s", error)
            self._redis_rests_until = time.monotonic() + REDIS_REST_SECONDS
            return 0


class _Window:
    """The last minute's calls, in Redis or in this process."""

    def __init__(self, name: str, redis: Any = None) -> None:
        from limits import RateLimitItemPerMinute, storage, strategies  # slow to load, and seldom needed

        kept = storage.RedisStorage("redis://", redis.connection_pool) if redis else storage.MemoryStorage()
        self._calls = strategies.MovingWindowRateLimiter(kept)
        self._limit = RateLimitItemPerMinute(settings.EXAMGEN_MODEL_CALLS_PER_MINUTE), "examgen", name

    def wait(self) -> float:
        opens_at, free = self._calls.get_window_stats(*self._limit)
        return 0 if free else max(opens_at - time.time(), MOMENT)

    def take(self) -> float:
        return 0 if self._calls.hit(*self._limit) else self.wait() or MOMENT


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
