"""What each release stored opens whole in this version, on either database."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import httpx
import psycopg
import pytest
from django.apps import apps

pytestmark = pytest.mark.processes

KEPT = sorted(Path(__file__).parent.glob("*.zip"))
DJANGOS_OWN = ("django_", "auth_permission", "sqlite_")
NEW_TOKENS = """
from schools.tenancy import school_scope
from schools.tokens import issue_token
with school_scope(School.objects.get()):
    print(*map(issue_token, Membership.objects.order_by("user__username")))
"""
MIGRATE_TO = """
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
MigrationExecutor(connection).migrate([tuple(one) for one in {}])
"""


def tables_of(path):
    with closing(sqlite3.connect(path)) as database:
        database.row_factory = sqlite3.Row
        names = [row[0] for row in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {
            name: [dict(row) for row in database.execute(f'SELECT * FROM "{name}" ORDER BY 1')]
            for name in names
            if not name.startswith(DJANGOS_OWN)
        }


def as_on_postgresql(installation, tables, migrations):
    """The same rows, in the tables that the release's migrations make there."""
    with psycopg.connect(installation.environment["DATABASE_URL"]) as database:
        newest = sorted(dict(sorted(migrations)).items())
        made = installation.run("shell", "-c", MIGRATE_TO.format(newest))
        assert made.returncode == 0, made.stderr
        database.execute("SET TIME ZONE 'UTC'")
        for name, rows in tables.items():
            if rows:
                columns = ", ".join(f'"{column}"' for column in rows[0])
                with database.cursor().copy(f'COPY "{name}" ({columns}) FROM STDIN') as copy:
                    for row in rows:
                        copy.write_row(list(row.values()))


def holds(now, then):
    """A later version may add fields to a reply, but not drop or change any."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], then[name]) for name in then.keys() - {"now"})
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.first_start
@pytest.mark.parametrize("backup", KEPT, ids=lambda path: path.stem)
def test_a_releases_data_opens_whole(backup, installation, tmp_path):
    if installation.environment["DATABASE_URL"] and backup.stem == "2":
        pytest.skip("Sample 3 has the same migrations, and loading one into PostgreSQL is slow.")
    with ZipFile(backup) as archive:
        before = tables_of(archive.extract("database", tmp_path))
        migrations = json.loads(archive.read("backup.json"))["migrations"]
    assert before["exams_answer"]
    if installation.environment["DATABASE_URL"]:
        as_on_postgresql(installation, before, migrations)
        migrated = installation.run("migrate", "--skip-checks")
        assert migrated.returncode == 0, migrated.stderr
    else:
        assert installation.json("restore", backup)["uploads"] == 1
        after = tables_of(tmp_path / "data" / "examgen.sqlite3")
        assert [name for name in before if not holds(after[name], as_named_now(name, before[name]))] == []
        given = {(row["assignment_id"], row["school_class_id"]) for row in after["exams_assignedclass"]}
        assert given >= {
            (row["id"], row["school_class_id"])
            for row in before["exams_assignment"]
            if "school_class_id" in row
        }
        assert all(row["assigned_id"] for row in after["exams_attempt"])
    assert_it_answers_as_before(installation, json.loads(backup.with_suffix(".json").read_text()))


@pytest.mark.parametrize(
    "archive", sorted(Path(__file__).parent.glob("*.school")), ids=lambda path: path.stem
)
def test_a_releases_school_archive_opens_whole(archive, installation):
    installation.json("restoreschool", archive)
    replies = json.loads(archive.with_suffix(".json").read_text())
    tokens = installation.run("shell", "-v0", "-c", NEW_TOKENS).stdout.split()  # an archive holds none
    renewed = dict(zip(dict.fromkeys(asked["as"] for asked in replies), tokens, strict=True))
    assert_it_answers_as_before(
        installation, [one | {"as": f"Bearer {renewed[one['as']]}"} for one in replies]
    )


def as_named_now(table, rows):
    model = next((model for model in apps.get_models() if model._meta.db_table == table), None)
    names = dict(getattr(model, "FORMER_FIELDS", ()))
    names |= {f"{old}_id": new and f"{new}_id" for old, new in names.items()}  # a link's column
    return [
        {names.get(name, name): value for name, value in row.items() if names.get(name, name)} for row in rows
    ]


def assert_it_answers_as_before(installation, replies):
    installation.start()
    for asked in replies:
        address, headers = f"{installation.address}/api/v1/{asked['get']}", {"Authorization": asked["as"]}
        reply = httpx.get(address, headers=headers, trust_env=False, timeout=60).json()
        assert holds(reply, asked["reply"]), (asked["get"], reply)
