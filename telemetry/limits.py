"""A school's monthly token budget, and how many of its workflows may run at once."""

from django.core.cache import cache
from django.db.models import Q
from django.utils.translation import gettext as _

from schools.models import School
from schools.tenancy import every_school
from telemetry.models import Status, Workflow
from telemetry.queues import Queue, in_queue, queue_of
from telemetry.totals.queries import tokens_this_month
from textio.errors import LimitReached

THROTTLED_NOTE_SECONDS = 10


def refuse_if_budget_spent(school: School) -> None:
    if (budget := school.monthly_token_budget) is not None and tokens_this_month(school) >= budget:
        message = _(
            "This school has used its {budget} model tokens for this month. The count starts again next "
            "month, or your operator can raise the budget. Sitting and marking exams go on as usual."
        )
        raise LimitReached(message.format(budget=f"{budget:,}"))


def has_room_for(workflow: Workflow) -> bool:
    """Call it in the transaction that claims the workflow: a school's claims then take turns."""
    if not is_limited(workflow):
        return True
    school = School.objects.select_for_update(no_key=True).get(pk=workflow.school_id)
    return not _is_full(school, queue_of(workflow.task))


def is_limited(workflow: Workflow) -> bool:
    return workflow.school.concurrency_limit is not None


def note_throttled(workflow: Workflow) -> None:
    """Called again and again while one of its calls waits for the provider's rate limit."""
    cache.set(f"throttled:{workflow.pk}", True, THROTTLED_NOTE_SECONDS)


def why_waiting(workflow: Workflow) -> str:
    """For whoever is watching it. Empty unless the school's limit or the provider's is the reason."""
    if not workflow.is_finished and cache.get(f"throttled:{workflow.pk}"):
        return _(
            "The model's provider takes only so many requests a minute, so this has slowed down. "
            "It goes on by itself."
        )
    waits = workflow.status == Status.PENDING and is_limited(workflow)
    if not waits or not _is_full(workflow.school, queue_of(workflow.task)):
        return ""
    message = _(
        "This school has reached its limit on workflows running at once ({limit}). "
        "This one starts by itself when another ends."
    )
    return message.format(limit=workflow.school.concurrency_limit)


def no_room_message(school: School) -> str:
    message = _(
        "This school has reached its limit on workflows running at once ({limit}). "
        "Try again when one has ended."
    )
    return message.format(limit=school.concurrency_limit)


@every_school()
def _is_full(school: School, queue: Queue) -> bool:
    """Each queue is counted apart, or an evaluation would take a teacher's place."""
    running = Workflow.objects.filter(holds_a_place(queue), school=school)
    return school.concurrency_limit is not None and running.count() >= school.concurrency_limit


def holds_a_place(queue: Queue) -> Q:
    return in_queue(queue) & Q(status=Status.RUNNING)
