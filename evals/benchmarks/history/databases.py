"""One SQLite file for each size of school. This runs in a process of the throwaway installation."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from evals.benchmarks.history.school import seed_school
from examgen.sqlite.statistics import analyse_grown_tables
from telemetry.totals.rollups import roll_up
from tutor.practice.key_audits import audit_keys


def seeded(folder: str, classes: int, class_size: int, exams: int) -> str:
    """The file's path. The school in it is as the sweeps of a running server would have left it."""
    path = Path(folder, f"history-{classes}x{class_size}x{exams}.sqlite3")
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(".unfinished")
        copy_database(connection.settings_dict["NAME"], unfinished)
        use(opened(unfinished))
        connection.cursor().execute("PRAGMA cache_size=-400000")  # kilobytes, so that the indexes fit
        seed_school(classes, class_size, exams)
        connection.close()
        unfinished.rename(path)
    use(opened(path))
    call_command("migrate", verbosity=0, skip_checks=True)  # a kept one may be from older code
    analyse_grown_tables()
    audit_keys()
    while roll_up():
        pass
    connection.close()
    return str(path)


def copy_database(source: str | Path, target: str | Path) -> None:
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as copy:
        original.backup(copy)


def opened(path: str | Path) -> BaseDatabaseWrapper:
    database = connection.copy()
    database.settings_dict["NAME"] = str(path)
    return database


def use(database: BaseDatabaseWrapper) -> None:
    """For this thread's queries from now on."""
    connections[DEFAULT_DB_ALIAS] = database
