"""Run each background job in a thread while a student saves answers, as in `examgen serve`."""

import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from statistics import median
from typing import Any

from django.db import connection

from evals.benchmarks.history.databases import copy_database
from evals.benchmarks.history.pages import person_named, signed_in
from evals.benchmarks.history.school import ADMIN, STUDENT, question
from examgen.sqlite.statistics import analyse_grown_tables
from examgen.sweeps import HOUSEKEEPING, SWEEPS
from examgen.web_threads import prepare_to_serve
from exams.assignments.access import assignments_for
from exams.exchange.transfer import import_exam
from exams.formats import read_exam, write_exam
from exams.models import QuestionVersion
from exams.questions import ExamContent
from exams.sitting.new_attempts import start_attempt
from exams.sitting.saves import revision_now
from schools.archive.writer import export_school
from schools.models import Membership, SchoolClass
from schools.rosters.importer import import_roster
from schools.rosters.reader import open_pasted_roster
from schools.rosters.roster import MAX_PEOPLE
from schools.tenancy import school_scope
from tutor.models import KeyAudit
from tutor.practice.key_audits import audit_keys

BETWEEN_SAVES = 0.02  # seconds
PEOPLE_PER_CLASS, QUESTIONS_PER_CLASS = 100, 200  # so 50 classes get a roster of 5,000 and 10,000 questions


def measure(path: str) -> dict[str, Any]:
    copy_database(path, connection.settings_dict["NAME"])  # the jobs change it
    prepare_to_serve()
    admin = person_named(ADMIN)
    with school_scope(admin.school):
        save, jobs = _saver(person_named(STUDENT)), _jobs(admin)
    save()
    results = {name: _saving_during(job, save, admin) for name, job in jobs.items()}
    return {
        "save_delay_seconds": max(one["slowest_save_seconds"] for one in results.values()),
        "jobs": results,
    }


def _jobs(admin: Membership) -> dict[str, Callable[[], object]]:
    classes = SchoolClass.objects.count()
    people = min(PEOPLE_PER_CLASS * classes, MAX_PEOPLE)
    roster = "name,number,class\n" + "\n".join(f"Pupil {n},{n},New {n // 30}" for n in range(people))
    first, questions = 2 * QuestionVersion.objects.count(), min(QUESTIONS_PER_CLASS * classes, 10_000)
    bank = write_exam(
        ExamContent(tuple(question(first + n, "Imported") for n in range(questions))), "json"
    ).data

    def export() -> None:
        with tempfile.TemporaryFile() as file:
            export_school(admin.school, file)

    def audit_every_key() -> None:
        KeyAudit.objects.all().delete()
        audit_keys()

    return {
        "nothing": lambda: time.sleep(1),
        "analysing": analyse_grown_tables,
        "sweeps": lambda: [sweep() for sweep in (*SWEEPS, *dict(HOUSEKEEPING))],
        "auditing every key": audit_every_key,
        "the school's export": export,
        f"a roster of {people}": lambda: import_roster(open_pasted_roster(roster).roster(), admin),
        f"an import of {questions} questions": lambda: import_exam(
            read_exam(bank, "bank.json"), "bank", by=admin
        ),
    }


def _saver(student: Membership) -> Callable[[], float]:
    """The function saves a new answer through the exam page's route, and gives the seconds that it took."""
    attempt = start_attempt(assignments_for(student).get(closes_at=None), student)
    client, revisions = signed_in(student), count(revision_now())

    def save() -> float:
        revision = next(revisions)
        change = {"kind": "answer", "question": "q4", "value": [str(revision)], "revision": revision}
        began = time.perf_counter()
        reply = client.post(f"/attempts/{attempt.pk}/save/", {"changes": [change]}, "application/json")
        seconds = time.perf_counter() - began
        if reply.status_code != 200 or reply.json()["outcomes"][0]["code"] != "saved":
            raise RuntimeError(f"A save failed after {seconds:.1f} s: {reply.content[:200]!r}")
        return seconds

    return save


def _saving_during(job: Callable[[], object], save: Callable[[], float], admin: Membership) -> dict[str, Any]:
    def timed() -> float:
        began = time.perf_counter()
        with school_scope(admin.school):
            job()
        connection.close()
        return time.perf_counter() - began

    with ThreadPoolExecutor(1) as pool:
        running, saves = pool.submit(timed), [save()]
        while not running.done():
            time.sleep(BETWEEN_SAVES)
            saves.append(save())
    return {
        "seconds": round(running.result(), 1),
        "saves": len(saves),
        "median_save_seconds": round(median(saves), 3),
        "slowest_save_seconds": round(max(saves), 3),
    }
