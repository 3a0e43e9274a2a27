"""Load each dashboard with few calls and with many. This runs in a process on the throwaway database."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from itertools import product
from statistics import median
from typing import Any

from django.db import connection
from django.db.models import Avg, F
from django.test import Client

from evals.benchmarks.dashboards.seed_data import CALLS_PER_WORKFLOW, SEEDED, seed
from schools.models import Membership, Role, School, User
from schools.tenancy import every_school
from telemetry.models import Rollup, ToolCall, Workflow
from telemetry.totals.queries import totals_by_school
from telemetry.totals.rollups import roll_up
from telemetry.totals.tallies import merged

DAYS, UNSWEPT = 30, 3
NARROW = "period=30d&model=openai:small&subject=math&kind=exam_generation"
PAGES = [
    "", "?period=24h", "?period=30d", "?period=all", f"?{NARROW}",
    "workflows/?period=30d", "workflows/?period=30d&status=failed", "tools/?period=30d", "models/?period=30d",
    "tool/?name=write&period=30d", f"tool/?name=search&{NARROW}", "tool/?name=search&cause=timeout",
    "model/?name=openai:large&period=30d", "quality/", "quality/?period=30d", f"quality/?{NARROW}", "prices/",
]  # fmt: skip


@every_school()
def compare(few: int, many: int, repeats: int) -> dict[str, Any]:
    schools = [School.objects.create(name=name, slug=name) for name in ("hill", "lake", "wood")]
    admin, operator = User.objects.create_user("head"), User.objects.create_superuser("operator")
    Membership.objects.create(school=schools[0], user=admin, role=Role.ADMIN, name="Head")
    split, end = few // CALLS_PER_WORKFLOW, many // CALLS_PER_WORKFLOW
    sizes = [_grow(schools, 0, split - 1)]
    _keep_a_copy()
    sizes.append(_grow(schools, split, end - 1))
    clients = {user.username: _signed_in(user) for user in (admin, operator)}
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: {split: [], end: []})
    # The two sizes take turns, so that a busy minute of the machine's falls on both.
    for _round, name, workflows in product(range(repeats + 1), clients, (split, end)):
        with _few() if workflows == split else nullcontext():
            if Workflow.objects.count() != workflows:
                raise RuntimeError("The wrong tables are in use.")
            for page, milliseconds in _load_all(clients[name]):
                times[f"{name}: {page}"][workflows].append(milliseconds)
    # The first round compiles the templates.
    medians = {page: (median(each[split][1:]), median(each[end][1:])) for page, each in times.items()}
    pages = {
        page: {"few_ms": round(before, 1), "many_ms": round(after, 1), "ratio": round(after / before, 2)}
        for page, (before, after) in medians.items()
    }
    return {"ratio": max(page["ratio"] for page in pages.values()), "sizes": sizes, "pages": pages}


def _keep_a_copy() -> None:
    _execute("CREATE SCHEMA few")
    for table in (model._meta.db_table for model in (*SEEDED, Rollup)):
        _execute(f"CREATE TABLE few.{table} (LIKE {table} INCLUDING ALL)")
        _execute(f"INSERT INTO few.{table} SELECT * FROM {table}")


@contextmanager
def _few() -> Iterator[None]:
    """PostgreSQL looks for a table in the schema named after the user first."""
    user = connection.settings_dict["USER"]
    _execute(f"ALTER SCHEMA few RENAME TO {user}")
    yield
    _execute(f"ALTER SCHEMA {user} RENAME TO few")


def _execute(statement: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement)


def _grow(schools: list[School], first: int, last: int) -> dict[str, Any]:
    seed(schools, first, last - UNSWEPT, DAYS)
    _execute("ANALYZE")
    began = time.perf_counter()
    while roll_up():
        pass
    seconds = time.perf_counter() - began
    seed(schools, last - UNSWEPT + 1, last, 0)
    _execute("VACUUM ANALYZE")  # as autovacuum would have, over the time that so many calls take
    return {"sweep_seconds": round(seconds, 1), **_against_the_rows()}


def _against_the_rows() -> dict[str, Any]:
    """The totals beside what SQL finds in the calls themselves, for a tool that calls no model."""
    schools = totals_by_school().values()
    search = merged(totals.tools["search"] for totals in schools).time
    times = ToolCall.objects.filter(name="search").annotate(time=F("finished_at") - F("started_at"))
    p95 = times.order_by("time").values_list("time", flat=True)[-(-search.count * 95 // 100) - 1]
    return {
        "tool_calls": ToolCall.objects.count(),
        "tool_calls_in_totals": sum(tally.count for totals in schools for tally in totals.tools.values()),
        "mean_seconds": times.aggregate(mean=Avg("time"))["mean"].total_seconds(),
        "mean_seconds_in_totals": round(search.mean or 0, 6),
        "p95_seconds": p95.total_seconds(),
        "p95_seconds_in_totals": round(search.p95 or 0, 6),
    }


def _signed_in(user: User) -> Client:
    client = Client(headers={"host": "localhost"})
    client.force_login(user, "schools.sign_in.TypedUsernameBackend")
    return client


def _load_all(client: Client) -> Iterator[tuple[str, float]]:
    urls = {page or "overview": f"/admin/dashboards/{page}" for page in PAGES}
    urls["one workflow"] = (
        Workflow.objects.filter(school__slug="hill").latest("created_at").get_absolute_url()
    )
    for page, url in urls.items():
        began = time.perf_counter()
        if (status := client.get(url).status_code) != 200:
            raise RuntimeError(f"{url} answered {status}.")
        yield page, 1000 * (time.perf_counter() - began)
