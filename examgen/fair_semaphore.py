import threading
from collections import deque


class FairSemaphore:
    """A first-come, first-served semaphore. With Python's, some threads wait far longer under load."""

    def __init__(self, count: int) -> None:
        self._free = count
        self._waiting: deque[threading.Event] = deque()
        self._lock = threading.RLock()  # the garbage collector may release a place at any moment

    def acquire(self, timeout: float) -> bool:
        turn = threading.Event()
        with self._lock:
            if self._free:
                self._free -= 1
                return True
            self._waiting.append(turn)
        try:
            turn.wait(timeout)
        finally:
            with self._lock:
                if not turn.is_set():
                    self._waiting.remove(turn)
        return turn.is_set()

    def release(self) -> None:
        with self._lock:
            if self._waiting:
                self._waiting.popleft().set()
            else:
                self._free += 1
