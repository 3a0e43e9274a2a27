"""The benchmark's side inside the installation: who sits the exam, and what was stored afterwards."""

import secrets
from collections import Counter
from datetime import UTC, datetime
from decimal import Decimal
from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.hashers import make_password
from django.db import connection, transaction
from django.utils import timezone

from agents.local import State, local_spec, model_status
from exams.assignments.publication import publish_exam
from exams.authoring.edits import create_exam
from exams.models import Answer, Attempt
from exams.question_types.blank import BLANK, Blanks
from exams.question_types.choice import MULTIPLE, SINGLE, Choice
from exams.question_types.written import WRITTEN, Scheme
from exams.questions import Blank, ExamContent, Option, Question, RubricLine
from exams.sitting.new_attempts import start_attempt
from schools.models import Membership, Role, School, SchoolClass, User
from schools.tenancy import every_school, school_scope
from schools.tokens import issue_token
from telemetry.models import UNFINISHED, ModelCall, Workflow
from telemetry.workflows import cancel_workflow

QUESTIONS, CLASS_SIZE, SCHOOL_SIZE = 20, 33, 250
SPARE_STUDENTS = 16  # for the idle and the unpaced saves, each on a connection of their own


@transaction.atomic
def enrol(students: int, teachers: int) -> dict[str, Any]:
    """Hashing is the product's own and takes about a third of a second, so it is done once: everyone has one
    password, and a stored session such as signing in leaves. The benchmark signs a few in for real."""
    password = secrets.token_urlsafe()
    hashed = make_password(password)
    district: dict[str, Any] = {"password": password, "students": [], "teachers": []}
    schools = [
        School.objects.create(name=f"School {number}", slug=f"school-{number}")
        for number in range(-(-students // SCHOOL_SIZE))
    ]
    for number in range(teachers):
        with school_scope(schools[number % len(schools)]):
            district["teachers"].append(_login(_person(f"teacher{number}", Role.TEACHER, hashed)))
    for first in range(0, students, CLASS_SIZE):
        with school_scope(schools[first // SCHOOL_SIZE]):
            names = [f"student{number}" for number in range(first, min(first + CLASS_SIZE, students))]
            district["students"] += _class_of(names, hashed, shuffled=bool(first // CLASS_SIZE % 2))
    with school_scope(schools[0]):
        district["spare"] = _class_of(
            [f"spare{n}" for n in range(min(students, SPARE_STUDENTS))], hashed, started=True
        )
    if connection.vendor == "postgresql":  # as autovacuum would have, long before the morning
        connection.cursor().execute("ANALYZE")
    return district


def _person(name: str, role: Role, hashed: str) -> Membership:
    return Membership.objects.create(
        user=User.objects.create(username=name, password=hashed), role=role, name=name
    )


def _login(person: Membership) -> dict[str, Any]:
    session = import_module(settings.SESSION_ENGINE).SessionStore()
    session[auth.SESSION_KEY] = str(person.user.pk)
    session[auth.BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[-1]
    session[auth.HASH_SESSION_KEY] = person.user.get_session_auth_hash()
    session.create()
    return {"username": person.user.username, "session": session.session_key, "token": issue_token(person)}


def _class_of(
    names: list[str], hashed: str, *, shuffled: bool = False, started: bool = False
) -> list[dict[str, Any]]:
    people = [_person(name, Role.STUDENT, hashed) for name in names]
    school_class = SchoolClass.objects.create(name=names[0])
    school_class.students.set(people)
    # Each class has questions of its own, so that no cache is warmer than on a real morning.
    questions = tuple(_question(number, names[0]) for number in range(QUESTIONS))
    exam = create_exam(ExamContent(questions, "Trade routes", "en"), by=None)
    assignment = publish_exam(
        exam, school_class, by=None, minutes=180, shuffle_questions=shuffled, shuffle_options=shuffled
    )
    written = assignment.items.all()[QUESTIONS - 1].label
    logins = [_login(person) | {"assignment": assignment.pk, "written": written} for person in people]
    for login, person in zip(logins, people, strict=True) if started else ():
        login["answer"] = start_attempt(assignment, person).answers.all()[0].pk
    return logins


def _question(number: int, port: str) -> Question:
    story = f"Each spring {number + 2} ships leave the harbour of **{port}** with the year's first cargo."
    if number == QUESTIONS - 1:
        rubric = tuple(RubricLine(text, Decimal(1)) for text in ("Names a cargo", "Gives a reason"))
        return Question(WRITTEN.name, f"{story} Explain why they sail.", Scheme(rubric), points=Decimal(2))
    if number % 4 == 3:
        stem = f"{story} Each carries 12 crates, so together they carry ______ crates."
        return Question(BLANK.name, stem, Blanks((Blank((str(12 * (number + 2)),)),)))
    keys = 2 if number % 4 == 2 else 1
    goods = ("Amber", "Cedar planks", "Bales of cotton", "Black pepper")
    options = tuple(Option(f"{name} from {port}, lot {number}", at < keys) for at, name in enumerate(goods))
    kind = MULTIPLE if keys > 1 else SINGLE
    return Question(kind.name, f"{story} What do they carry?", Choice(options))


def model_failure() -> str:
    status = model_status(local_spec(settings.EXAMGEN_MODEL) or "")
    return status.error if status.state == State.FAILED else ""


@every_school()
def end_generation(began: float, ended: float) -> dict[str, Any]:
    """What the teachers' model did while students saved. The rest is cancelled, to leave the server idle."""
    first, last = (datetime.fromtimestamp(moment, UTC) for moment in (began, ended))
    busy, reached = 0.0, first
    calls = ModelCall.objects.filter(started_at__lt=last).order_by("started_at")
    for started_at, finished_at in calls.values_list("started_at", "finished_at"):
        start, end = max(started_at or last, reached), min(finished_at or timezone.now(), last)
        if end > start:
            busy, reached = busy + (end - start).total_seconds(), end
    statuses = Counter(Workflow.objects.values_list("status", flat=True))
    for workflow in Workflow.objects.filter(status__in=UNFINISHED):
        cancel_workflow(workflow)
    return {
        "exams": statuses,
        "model_calls": calls.count(),
        "model_busy_share": round(busy / (ended - began), 2),
    }


@every_school()
def verify(handed_in: dict[str, Any], still_open: dict[str, Any]) -> dict[str, int]:
    """Each is {attempt: {question: [value, revision]}}: the last save that the server acknowledged."""
    rows = Answer.objects.values_list("attempt", "item__label", "value", "revision")
    stored = {(str(attempt), label): [value, revision] for attempt, label, value, revision in rows.iterator()}
    present = [
        stored.get((attempt, label)) == saved
        for attempt, answers in (handed_in | still_open).items()
        for label, saved in answers.items()
    ]
    marked = Attempt.objects.filter(ending="submitted", score__isnull=False).count()
    return {
        "answers_acknowledged": len(present),
        "answers_lost": present.count(False),
        "attempts_marked": marked,
    }
