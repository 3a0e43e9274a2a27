"""The cache BACKEND on Redis. The database has everything, so an unreachable Redis acts as an empty cache."""

import logging
import time
from functools import partialmethod
from typing import Any

from django.core.cache.backends.dummy import DummyCache
from django.core.cache.backends.redis import RedisCache
from redis import exceptions

logger = logging.getLogger(__name__)

TIMEOUTS = {"socket_timeout": 1, "socket_connect_timeout": 1}
# After a time-out, so that a silent Redis costs a process one wait in a while and not one for each use.
REST_SECONDS = 5

_NOTHING = DummyCache("", {})
_rests_until: dict[str, float] = {}  # Django makes a backend for each thread


class OptionalRedis(RedisCache):
    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(server, {"OPTIONS": TIMEOUTS} | params)
        self._server = server

    def _use(self, method: str, *args: Any, **kwargs: Any) -> Any:
        is_resting = time.monotonic() < _rests_until.get(self._server, 0)
        if not is_resting or method.startswith("delete"):  # an erasure is always worth a try
            try:
                return getattr(super(), method)(*args, **kwargs)
            except exceptions.RedisError as error:
                logger.warning("The cache can't be reached: %s", error)
                if isinstance(error, exceptions.TimeoutError):
                    _rests_until[self._server] = time.monotonic() + REST_SECONDS
        return getattr(_NOTHING, method)(*args, **kwargs)


for _method in ("add", "get", "get_many", "has_key", "set", "set_many", "touch", "delete", "delete_many"):
    setattr(OptionalRedis, _method, partialmethod(OptionalRedis._use, _method))
