"""Whether a load balancer should send students to this web server."""

from collections.abc import Callable
from functools import cache, partial

from django.db import DatabaseError, connection

from examgen.operations.diagnosis import Health, Result, broker, disk, examine
from schools.commands import is_behind

# Well inside a load balancer's own time-out, or a silent Redis would fail the probe after all.
BROKER_SECONDS = 0.25


def readiness() -> tuple[bool, dict[str, Health]]:
    """Exams are sat without Redis or a model, so losing those mustn't take the site away from a class."""
    probes: dict[str, Callable[[], Result]] = {
        "database": _database,
        "disk": disk,
        "broker": partial(broker, BROKER_SECONDS),
    }
    parts = {part: examine(part, probe).health for part, probe in probes.items()}
    return Health.FAILED not in (parts["database"], parts["disk"]), parts


def _database() -> Result:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    _require_migrations()
    return Health.OK, ""


@cache  # of success only: reading the migrations is slow, and they aren't undone
def _require_migrations() -> None:
    if is_behind():
        raise DatabaseError
