"""Find every page that a student or a teacher can open, and load it in both schools."""

import re
import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import median
from typing import Any

from django.core.cache import cache
from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.test import Client
from django.urls import URLPattern, URLResolver, get_resolver

from evals.benchmarks.history.databases import opened, use
from evals.benchmarks.history.school import ADMIN, JOINT, SCENARIO, STUDENT, TEACHER
from examgen.web_threads import prepare_to_serve
from exams.assignments.access import given_to
from exams.models import Answer, Assignment
from exams.sitting.new_attempts import start_attempt
from schools.models import Membership, Role
from schools.tenancy import every_school, school_scope
from telemetry.models import Workflow

_NAME = re.compile(r"\(\?P<(\w+)>.*?\)|<\w+:(\w+)>")
_NOT_PAGES = ("api/", "health", "ready", "metrics")


@dataclass(frozen=True)
class Load:
    status: int
    milliseconds: float
    processor_ms: float
    queries: int
    kilobytes: float


@dataclass(frozen=True)
class Visited:
    """One of the two schools."""

    database: BaseDatabaseWrapper
    clients: dict[str, Client]
    values: dict[str, str]  # for each name in an address; `NAME@TEXT` is for the routes that hold that text
    size: dict[str, int]

    def address(self, route: str) -> str | None:
        def value(match: re.Match[str]) -> str:
            name = match[1] or match[2]
            narrower = (
                key for key in self.values if key.startswith(f"{name}@") and key.split("@")[1] in route
            )
            return self.values[next(narrower, name)]

        try:
            return "/" + _NAME.sub(value, route).replace("\\", "")
        except KeyError:
            return None

    def load(self, role: str, route: str) -> Load:
        use(self.database)
        queries = []

        def counted(execute: Any, sql: str, *arguments: Any) -> Any:
            queries.append(sql)
            return execute(sql, *arguments)

        with connection.execute_wrapper(counted):
            began, worked = time.perf_counter(), time.thread_time()
            response = self.clients[role].get(self.address(route) or "")
            size = len(response.getvalue())
            seconds, processor = time.perf_counter() - began, time.thread_time() - worked
        return Load(response.status_code, 1000 * seconds, 1000 * processor, len(queries), size / 1000)


def compare(small: str, large: str, repeats: int) -> dict[str, Any]:
    """Each page's figures are pairs: in the smaller school, and in the larger."""
    prepare_to_serve()
    schools = [visit(small), visit(large)]
    routes = [one for one in _routes(get_resolver().url_patterns) if not one.startswith(_NOT_PAGES)]
    known = [route for route in dict.fromkeys(routes) if schools[0].address(route)]
    # This round also compiles the templates.
    statuses = {
        (role, one): schools[0].load(role, one).status
        for role in schools[0].clients
        for one in known
        if role != "admin" or "marking/" in one  # who marks the whole school's answers
    }
    found = [page for page, status in statuses.items() if status == 200]
    missed = set(routes) - set(known) | {
        route for (_role, route), status in statuses.items() if status == 404
    }
    pages = {f"{role}: /{route}": _compared(schools, role, route, repeats) for role, route in found}
    return {
        "ratio": max(page["ratio"] for page in pages.values()),
        "processor_ratio": max(page["processor_ratio"] for page in pages.values()),
        "sizes": [school.size for school in schools],
        "pages": dict(sorted(pages.items(), key=lambda page: -page[1]["ratio"])),
        "routes_without_a_seeded_row": sorted(f"/{route}" for route in missed),
    }


def signed_in(person: Membership) -> Client:
    client = Client(headers={"host": "localhost"})
    client.force_login(person.user, "schools.sign_in.TypedUsernameBackend")
    return client


def person_named(username: str) -> Membership:
    with every_school():
        return Membership.objects.select_related("school", "user").get(user__username=username)


def visit(path: str) -> Visited:
    use(database := opened(path))
    student, teacher = person_named(STUDENT), person_named(TEACHER)
    with school_scope(student.school):
        school_class, practice = student.classes.get(), student.practice_sets.get()
        given = Assignment.objects.filter(given_to([school_class]))
        sat = given.earliest("opens_at")  # which every class has sat
        item, joint = sat.items.all()[0], given.get(title=JOINT)
        written = joint.items.order_by("-position")[0]
        rows = {
            "class_id": school_class,
            "student_id": student,
            "person_id": student,
            "exam_id": sat.exam,
            "assignment_id": sat,
            "assignment_id@marking/": joint,
            "item_id": item,
            "item_id@marking/": written,
            "answer_id": written.answers.get(attempt__student=student),
            "item_id@admin/exams/": sat.exam.items.all()[0],
            "item_id@practice/": practice.items.get(),
            "question_id": item.version.question,
            "attempt_id": start_attempt(given.get(closes_at=None), student),
            "attempt_id@result/": sat.attempts.get(student=student),
            "attempt_id@admin/": sat.attempts.get(student=student),
            "set_id": practice,
            "conversation_id": student.tutor_conversations.get(),
            "object_id": Workflow.objects.filter(started_by=teacher)[0],
        }
        size = {"students": Membership.objects.filter(role=Role.STUDENT).count()}
        size["answers"] = Answer.objects.exclude(status="").count()
    values = {name: str(row.pk) for name, row in rows.items()}
    values |= {"extension": "csv", "format": "csv", "version": "A", "scenario_id": SCENARIO}
    people = {"student": student, "teacher": teacher, "admin": person_named(ADMIN)}
    return Visited(database, {role: signed_in(one) for role, one in people.items()}, values, size)


def _routes(patterns: Iterable[URLPattern | URLResolver], prefix: str = "") -> Iterator[str]:
    for pattern in patterns:
        route = prefix + str(pattern.pattern).strip("^$")
        yield from _routes(pattern.url_patterns, route) if isinstance(pattern, URLResolver) else [route]


def _compared(schools: list[Visited], role: str, route: str, repeats: int) -> dict[str, Any]:
    cache.clear()
    loads: dict[int, list[Load]] = defaultdict(list)
    # The two take turns, so that a busy moment of the machine's falls on both.
    for _round in range(repeats + 1):
        for at, school in enumerate(schools):
            loads[at].append(load := school.load(role, route))
            if load.status != 200:
                raise RuntimeError(f"/{route} answered the {role} with {load.status}.")

    def medians(figure: str) -> list[float]:
        return [round(median(getattr(one, figure) for one in each[1:]), 1) for each in loads.values()]

    figures = {name: medians(name) for name in ("milliseconds", "processor_ms", "queries", "kilobytes")}
    return {
        "ratio": round(figures["milliseconds"][1] / figures["milliseconds"][0], 2),
        "processor_ratio": round(figures["processor_ms"][1] / figures["processor_ms"][0], 2),
        **figures,
        "first_milliseconds": [round(each[0].milliseconds, 1) for each in loads.values()],
    }
