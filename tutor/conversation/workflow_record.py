"""Telemetry for work that a student waits for: kept in memory, and written in one go when it is over.

A workflow that is written as it runs costs seven transactions, which a turn has no time for.
"""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import copy_context
from typing import Any, cast

from django.db import transaction
from django.utils import timezone, translation

from agents.parallel import carried
from agents.providers.errors import ModelError
from telemetry.calls import current_step, storable
from telemetry.models import Call, ModelCall, Status, Step, Workflow
from telemetry.recorder import Recorder
from telemetry.unanswered import why_unanswered
from textio.errors import BadInput
from tutor.conversation.errors import NoAnswer
from tutor.models import Conversation
from tutor.models.conversation import about

logger = logging.getLogger(__name__)


class Recording:
    """One workflow with one step. It stands in for the step's recorder."""

    def __init__(self, conversation: Conversation, name: str, step: str, **details: Any) -> None:
        now = timezone.now()
        self.lease_lost = threading.Event()
        self._calls: dict[object, ModelCall] = {}
        self._workflow = Workflow(
            school=conversation.school,
            name=name,
            task=f"tutor.{step}",
            input=about(conversation, **details),
            language=translation.get_language() or "en",
            started_by=conversation.student,
            created_at=now,
            started_at=now,
        )
        self._step = Step(school=conversation.school, workflow=self._workflow, name=step, started_at=now)

    def note(self, call: Call) -> None:
        if isinstance(call, ModelCall):
            call.inside = self._step.pk
            self._calls[call.pk] = call

    @contextmanager
    def calls(self) -> Iterator[None]:
        """Around the model calls. A failure is stored here; after a success, call `store`."""
        # An evaluation that plays the student keeps the calls on its own step.
        token = current_step.set(current_step.get() or (self._step, cast(Recorder, self)))
        try:
            yield
        except ModelError as error:
            logger.warning("The tutor's model failed: %s", error.cause)
            self.store(error=error)
            raise NoAnswer from error
        finally:
            current_step.reset(token)

    @transaction.atomic(savepoint=False)
    def store(self, output: Any = None, *, error: Exception | None = None) -> None:
        calls, now = list(self._calls.values()), timezone.now()
        self._workflow.model = calls[0].model if calls else ""
        self._step.output = output
        for row in (self._workflow, self._step):
            row.status, row.error = (Status.FAILED if error else Status.COMPLETED), storable(error)
            row.finished_at = now
        if not error and (unanswered := why_unanswered(calls)):
            self._workflow.status, self._workflow.error = Status.PARTIAL, unanswered
        for row in (self._workflow, self._step):
            row.save(force_insert=True)
        ModelCall.objects.bulk_create(calls)

    def store_if_used(self) -> None:
        if self._calls:
            self.store()


def off_the_web_thread(work: Callable[[], object]) -> None:
    """For work that a student is watching for, which can't wait in a queue behind corrections."""

    def run() -> None:
        try:
            work()
        except BadInput:
            pass  # recorded, and the page tells the student
        except Exception:
            logger.exception("The tutor failed")

    threading.Thread(target=copy_context().run, args=[carried(run)], name="tutor", daemon=True).start()
