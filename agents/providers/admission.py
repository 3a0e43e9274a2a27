"""What a model call waits for, or is refused by: the provider's rate limit and the school's budget."""

import asyncio
import logging
import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, cached_property
from typing import Any
from uuid import UUID
from weakref import WeakKeyDictionary

from django.conf import settings

from agents.local.turns import someone_waits
from agents.parallel import carried
from agents.providers.errors import FatalModelError, GaveUpWaiting, ModelUnavailable
from agents.providers.handles import ModelHandle
from schools.models import School
from telemetry.calls import current_step, stop_if_cancelled
from telemetry.limits import note_throttled, refuse_if_budget_spent
from telemetry.queues import Queue, queue_of
from textio.errors import LimitReached

logger = logging.getLogger(__name__)

LONGEST_HOLD = 60.0  # quotas are by the minute
# Between the calls to an endpoint that is throttling, in units of EXAMGEN_MODEL_BACKOFF.
SHORTEST_GAP, LONGEST_GAP = 0.5, 10
LONGEST_IMPATIENT_WAIT = 30.0
# A call that is always the one refused, while others get through, gives up after this many patiences.
PATIENCES_PER_CALL = 5
MOMENT = 0.001
REDIS_TIMEOUT = 0.5
REDIS_REST_SECONDS = 5.0


_impatient: ContextVar[bool] = ContextVar("impatient", default=False)


class RateLimit:
    """One endpoint's, shared through Redis. While Redis is away, each process keeps to it alone.

    Once the endpoint throttles, calls go one by one. The gap between them doubles with each refusal, and
    halves with each success until it is gone.
    """

    def __init__(self, name: str) -> None:
        self._name, self._held_key = name, f"examgen:held:{name}"
        self._held_until = self._redis_rests_until = 0.0
        self._gap = self._widened_at = self._last_refusal = 0.0
        self._first_refusal: float | None = None  # since the last success
        self.last_complaint = ""
        self._lock = threading.RLock()

    def take(self) -> float:
        """0 if the call may go now, and is counted. Otherwise the seconds to wait before asking again."""
        with self._lock:
            if (wait := self._held_until - time.monotonic()) > 0 or (wait := self._count()):
                return wait
            if self.is_throttling:
                self.hold(self._gap)
            return 0

    def _count(self) -> float:
        if not settings.EXAMGEN_MODEL_CALLS_PER_MINUTE:
            return self._ask_redis(self._held_for)
        return (
            self._own.wait()
            or self._ask_redis(lambda redis: self._held_for(redis) or _Window(self._name, redis).take())
            or self._own.take()
        )

    @property
    def is_throttling(self) -> bool:
        return self._gap > 0 and time.monotonic() - self._last_refusal < 2 * LONGEST_HOLD

    @property
    def is_exhausted(self) -> bool:
        """It has let nothing through for longer than a quota by the minute could explain."""
        since = self._first_refusal
        return since is not None and time.monotonic() - since >= settings.EXAMGEN_MODEL_PATIENCE

    def refused(self, complaint: str) -> None:
        with self._lock:
            now, unit = time.monotonic(), settings.EXAMGEN_MODEL_BACKOFF
            if not self.is_throttling:
                self._gap, self._first_refusal = 0, None
            if now - self._widened_at >= self._gap:  # calls that were sent together count once
                self._gap = min(max(self._gap, SHORTEST_GAP * unit) * 2, LONGEST_GAP * unit)
                self._widened_at = now
            if self._first_refusal is None:
                self._first_refusal = now
            self._last_refusal, self.last_complaint = now, complaint
            self.hold(self._gap)

    def let_through(self) -> None:
        with self._lock:
            self._first_refusal = None
            self._gap = self._gap / 2 if self._gap > SHORTEST_GAP * settings.EXAMGEN_MODEL_BACKOFF else 0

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
    if model.embedded:
        return
    limit, urgent, began = _rate_limit(model), is_urgent(), time.monotonic()
    while wait := limit.take():
        stop_if_cancelled()
        waited = time.monotonic() - began
        if waited > LONGEST_IMPATIENT_WAIT and limit.is_throttling and (urgent or limit.is_exhausted):
            raise GaveUpWaiting(limit.last_complaint, cause="throttled")
        if workflow:
            note_throttled(workflow)
        # Someone is waiting for an urgent call, so it asks again the moment that a place opens.
        jitter = 0 if urgent else random.uniform(0.05, 0.25) * settings.EXAMGEN_MODEL_BACKOFF
        await asyncio.sleep(min(wait, 2) + jitter)


@contextmanager
def impatient() -> Iterator[None]:
    """For calls that a person is watching: they fail rather than wait out a quota."""
    token = _impatient.set(True)
    try:
        yield
    finally:
        _impatient.reset(token)


def is_urgent() -> bool:
    current = current_step.get()
    for_tutor = current is not None and queue_of(current[0].workflow.task) == Queue.TUTOR
    return for_tutor or _impatient.get() or someone_waits()


def hold_back(model: ModelHandle, error: ModelUnavailable) -> None:
    """The provider told one call to wait. Every worker's calls do."""
    if model.embedded:
        return
    if error.cause == "throttled":
        _rate_limit(model).refused(str(error))
    if error.retry_after > 0:
        _rate_limit(model).hold(min(error.retry_after, LONGEST_HOLD))


def note_success(model: ModelHandle) -> None:
    _rate_limit(model).let_through()


def is_worth_waiting(model: ModelHandle, waited: float) -> bool:
    """For a throttled call, however many tries it has had."""
    has_time = waited < PATIENCES_PER_CALL * settings.EXAMGEN_MODEL_PATIENCE
    return has_time and not (model.embedded or is_urgent() or _rate_limit(model).is_exhausted)


def _rate_limit(model: ModelHandle) -> RateLimit:
    return _rate_limits.get(model) or _rate_limits.setdefault(model, RateLimit(model.endpoint.fingerprint))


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
