"""A worker's places in one queue, and who gets the next one.

Celery only wakes a worker. What runs next is read from the database, since a broker's
first-in, first-out order would put one school's exam behind another's hundred.
"""

import logging
import threading
from collections import Counter
from uuid import UUID

from celery import current_app
from django.db import DatabaseError, InterfaceError, connection
from django.db.models import Count, Min
from django.utils import timezone

from schools.tenancy import every_school
from telemetry.calls import storable
from telemetry.connections import release_connection
from telemetry.limits import holds_a_place
from telemetry.models import Status, Workflow
from telemetry.queues import DEFAULT_PLACES, Queue, queue_of

logger = logging.getLogger(__name__)

# Finds what no message announced: the broker was away, or told a worker that was full.
LOOK_EVERY_SECONDS = 1.0
# Beyond a lane's places, and only for schools with nothing running: they needn't wait for a long exam's end.
SPARE_PLACES = 2

_lanes: dict[Queue, "Lane"] = {}
_opening = threading.Lock()


class Lane:
    def __init__(self, queue: Queue, places: int) -> None:
        self.queue, self.places = queue, places
        self._taken: dict[UUID, UUID] = {}  # each workflow's school
        self._changed = threading.Condition()
        self._wanted, self._closing = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._serve, name=f"lane-{queue}", daemon=True)
        self._thread.start()

    def wake(self) -> None:
        self._wanted.set()

    def stop_taking(self) -> None:
        self._closing.set()
        self.wake()

    def join(self) -> None:
        self._thread.join()
        with self._changed:
            self._changed.wait_for(lambda: not self._taken)

    def _serve(self) -> None:
        while not self._closing.is_set():
            self._wanted.clear()
            try:
                self._fill()
            except Exception as error:
                logger.warning("The %s queue can't be read, and will be tried again: %r", self.queue, error)
                connection.close()
            release_connection()
            if not self._closing.is_set():
                self._wanted.wait(LOOK_EVERY_SECONDS)
        connection.close()

    def _fill(self) -> None:
        while not self._closing.is_set():
            with self._changed:
                taken = dict(self._taken)
            if (workflow := next_in_line(self.queue, self.places, taken)) is None:
                return
            with self._changed:
                self._taken[workflow.pk] = workflow.school_id
            threading.Thread(target=self._run, args=[workflow], name=self.queue, daemon=True).start()

    def _run(self, workflow: Workflow) -> None:
        try:
            was_claimed = _run_task(workflow)
        except BaseException as error:  # a library's SystemExit or CancelledError must free the place too
            logger.warning("Workflow %s was interrupted, and will be taken up again: %r", workflow.pk, error)
            was_claimed = False
        connection.close()
        if not was_claimed:  # or it would be chosen again at once, and without end
            self._closing.wait(LOOK_EVERY_SECONDS)
        with self._changed:
            del self._taken[workflow.pk]
            self._changed.notify_all()
        self.wake()


@every_school()
def next_in_line(queue: Queue, places: int, taken: dict[UUID, UUID]) -> Workflow | None:
    """The oldest workflow of the school that has the fewest running. `taken` is this worker's own.

    Two workers may choose the same one. Its claim decides, and holds the school's limit too.
    """
    if len(taken) >= places + SPARE_PLACES:
        return None
    others = Workflow.objects.exclude(pk__in=taken).order_by()
    # A task that this worker doesn't know is left to a newer one.
    tasks = [name for name in list(current_app.tasks) if queue_of(name) == queue]
    waiting = others.filter(status=Status.PENDING, queued_at__isnull=False, task__in=tasks)
    schools = list(waiting.values_list("school", "school__concurrency_limit").annotate(Min("created_at")))
    if not schools:
        return None
    running = Counter(taken.values())
    running.update(dict(others.filter(holds_a_place(queue)).values_list("school").annotate(Count("pk"))))
    in_line = [
        (running[school], since, school)
        for school, limit, since in schools
        if (limit is None or running[school] < limit) and (len(taken) < places or not running[school])
    ]
    return waiting.filter(school=min(in_line)[2]).order_by("created_at").first() if in_line else None


def _run_task(workflow: Workflow) -> bool:
    """Whether it has been claimed since it was chosen, here or elsewhere."""
    with every_school():
        unclaimed = Workflow.objects.filter(pk=workflow.pk, status=Status.PENDING, epoch=workflow.epoch)
    try:
        current_app.tasks[workflow.task](str(workflow.pk))
    except (DatabaseError, InterfaceError):
        raise
    except Exception as error:
        logger.exception("The task of workflow %s failed", workflow.pk)
        unclaimed.update(status=Status.FAILED, error=storable(repr(error)), finished_at=timezone.now())
    return not unclaimed.exists()


def open_lane(queue: Queue, places: int | None = None) -> Lane:
    """This process's lane for the queue, which serves it from now on."""
    with _opening:
        if queue not in _lanes:
            _lanes[queue] = Lane(queue, places or DEFAULT_PLACES[queue])
        return _lanes[queue]


def stop_taking_work() -> None:
    for lane in list(_lanes.values()):
        lane.stop_taking()


def close_lanes() -> None:
    """Returns once the workflows that are running here have ended."""
    stop_taking_work()
    for queue, lane in list(_lanes.items()):
        lane.join()
        del _lanes[queue]
