"""Whose call the embedded model serves next. A person waiting for a reply goes before an exam."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

# So that a class that never stops talking slows an exam without halting it.
LONGEST_GIVING_WAY = 60.0

_someone_waits: ContextVar[bool] = ContextVar("someone_waits", default=False)


@contextmanager
def someone_waiting() -> Iterator[None]:
    """Calls made inside start at once, beside the one call that background work may have under way."""
    token = _someone_waits.set(True)
    try:
        yield
    finally:
        _someone_waits.reset(token)


def someone_waits() -> bool:
    return _someone_waits.get()


def slot_parameters(dialogue: int | None = None) -> dict[str, int]:
    """Background work keeps to the first slot, and a conversation to another, which keeps its prompt.

    Only for a server that this process has to itself, where `Turns` keeps two calls from naming one slot.
    Asked for a busy slot, llama.cpp swaps another cached prompt in under the reply that it is writing.
    """
    others = int(os.environ.get("EXAMGEN_LOCAL_SLOTS", "").strip() or 4) - 1
    if others < 1:
        return {}
    return {"id_slot": 1 + (dialogue or 0) % others if _someone_waits.get() else 0}


class Turns:
    """`with turns:` around each call. One urgent and one background call may run at a time."""

    def __init__(self, longest_giving_way: float = LONGEST_GIVING_WAY) -> None:
        self._longest_giving_way = longest_giving_way
        self._urgent, self._background = threading.Lock(), threading.Lock()
        self._urgent_calls = 0
        self._changed = threading.Condition()

    def __enter__(self) -> None:
        if _someone_waits.get():
            self._count_urgent(1)
            self._urgent.acquire()
            return
        self._background.acquire()
        with self._changed:
            self._changed.wait_for(lambda: not self._urgent_calls, self._longest_giving_way)

    def __exit__(self, *exception: object) -> None:
        if _someone_waits.get():
            self._urgent.release()
            self._count_urgent(-1)
        else:
            self._background.release()

    def must_give_way(self) -> bool:
        """For a call under way: whether it is slowing one that somebody is waiting for."""
        return not _someone_waits.get() and self._urgent_calls > 0

    def _count_urgent(self, change: int) -> None:
        with self._changed:
            self._urgent_calls += change
            self._changed.notify_all()
