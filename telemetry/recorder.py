"""The thread beside each running workflow that writes its calls and keeps its lease."""

import contextvars
import copy
import logging
import threading
import time
from contextlib import nullcontext
from functools import partial
from uuid import UUID

from django.conf import settings
from django.db import DatabaseError, connection, transaction

from telemetry.connections import DATABASE_AWAY
from telemetry.leases import Lease, Stopped
from telemetry.models import Call, ModelCall, Status, ToolCall

logger = logging.getLogger(__name__)

WRITE_EVERY_SECONDS = 0.25
RESULT_FIELDS = ["status", "error", "cause", "output", "finished_at"]
CHANGING_FIELDS: dict[type[Call], list[str]] = {
    ToolCall: RESULT_FIELDS,
    ModelCall: [*RESULT_FIELDS, "input_tokens", "output_tokens"],
}

# The tool calls that this thread or task has begun, outermost first. Some may have ended since.
_tools_begun: contextvars.ContextVar[tuple[ToolCall, ...]] = contextvars.ContextVar("tools_begun", default=())


class Recorder:
    """Calls come from many threads and from event loops, where the ORM refuses to run.

    Writing them in batches here takes one connection, and adds no wait to a call.
    """

    def __init__(self, lease: Lease) -> None:
        self.lease_lost = threading.Event()
        self._lease = lease
        self._waiting: dict[UUID, Call] = {}
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._renewed = time.monotonic()
        self._first_model = ""
        self._model_is_stored = False
        self._thread = threading.Thread(target=contextvars.copy_context().run, args=[self._run], daemon=True)
        self._thread.start()

    def note(self, call: Call) -> None:
        if call.inside is None:
            _nest(call)
        with self._lock:
            self._waiting[call.pk] = copy.copy(call)
            if isinstance(call, ModelCall):
                self._first_model = self._first_model or call.model

    def _unwritten(self, step_id: UUID | None) -> list[Call]:
        """All of them, or one step's."""
        with self._lock:
            return [call for call in self._waiting.values() if step_id in (None, call.step_id)]

    def _written(self, calls: list[Call]) -> None:
        """Only after the commit, so that a transaction that dies loses none. Some have ended since."""
        with self._lock:
            for call in calls:
                if self._waiting.get(call.pk) is call:
                    del self._waiting[call.pk]
                self._model_is_stored |= isinstance(call, ModelCall)

    def write(self, step_id: UUID | None = None) -> None:
        """Write under the lease, whose row lock keeps a call's start from being stored after its end.

        A step's calls are written by the transaction that ends the step, which holds the lease already.
        """
        is_held = step_id is not None and connection.in_atomic_block
        with nullcontext() if is_held else self._lease.held():
            if not (calls := self._unwritten(step_id)):
                return
            try:
                with transaction.atomic():
                    _upsert(calls)
                    if self._first_model and not self._model_is_stored:
                        self._lease.row.filter(model="").update(model=self._first_model)
            except DATABASE_AWAY:
                raise
            except DatabaseError:
                logger.exception("Could not record %d calls", len(calls))
            transaction.on_commit(partial(self._written, calls))

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def _run(self) -> None:
        try:
            while not self._closing.wait(WRITE_EVERY_SECONDS):
                renew_after = min(2, settings.EXAMGEN_LEASE_SECONDS / 4)
                if self._waiting or time.monotonic() - self._renewed > renew_after:
                    self._write_or_wait()
            if self._waiting:
                self._write_or_wait()
        except Stopped:
            self.lease_lost.set()
        finally:
            connection.close()

    def _write_or_wait(self) -> None:
        try:
            self.write()
            self._renewed = time.monotonic()
        except (DatabaseError, *DATABASE_AWAY) as error:
            logger.warning("Could not renew a workflow's lease: %s", error)
            connection.close()


def _nest(call: Call) -> None:
    """Note which tool call this one runs in, so that no tool is charged with a model's time."""
    around = [
        tool for tool in _tools_begun.get() if tool.status == Status.RUNNING and tool.step_id == call.step_id
    ]
    call.inside = around[-1].pk if around else call.step_id
    if isinstance(call, ToolCall):
        _tools_begun.set((*around, call))


def _upsert(calls: list[Call]) -> None:
    for kind, fields in CHANGING_FIELDS.items():
        rows = [call for call in calls if isinstance(call, kind)]
        kind.objects.bulk_create(rows, update_conflicts=True, unique_fields=["id"], update_fields=fields)
