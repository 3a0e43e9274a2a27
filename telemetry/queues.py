"""The three queues. Each has places of its own in every worker, so that none can delay another."""

from enum import StrEnum

from django.db.models import Q


class Queue(StrEnum):
    EXAMS = "exams"  # all that a teacher asks for
    TUTOR = "tutor"
    EVALS = "evals"


# Workflows at once, in one worker.
DEFAULT_PLACES = {Queue.EXAMS: 4, Queue.TUTOR: 16, Queue.EVALS: 1}
_PREFIXES = {Queue.TUTOR: "tutor.", Queue.EVALS: "evals."}


def queue_of(task: str) -> Queue:
    return next((queue for queue, prefix in _PREFIXES.items() if task.startswith(prefix)), Queue.EXAMS)


def in_queue(queue: Queue) -> Q:
    """The same rule, as a filter on workflows."""
    if queue in _PREFIXES:
        return Q(task__startswith=_PREFIXES[queue])
    return ~(in_queue(Queue.TUTOR) | in_queue(Queue.EVALS))
