import io
import json
import os
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from schools.archive.reader import restore_school
from schools.archive.writer import export_school
from schools.models import Membership, School, SchoolClass, User
from schools.name_order import person_key
from schools.people import people_of
from schools.tenancy import every_school, school_scope
from sources.library import add_to_library
from tests.classroom import RIGHT, exam, publish, sit  # noqa: F401
from tests.database import SQLITE
from tests.installation import Installation
from tests.people import PASSWORD
from tests.schools.test_rosters import zipped
from textio.errors import BadInput

# Written by the first release. Never replace it: every later release must restore it whole.
FIRST_ARCHIVE = Path(__file__).with_name("first_archive.zip")


def entries(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def tables(data):
    """All but the ids of logins, which each installation gives for itself."""
    rows = {name: json.loads(text) for name, text in entries(data).items() if name.startswith("tables/")}
    return {name: [row | {"user": None} for row in table] for name, table in rows.items()}


def archive_of(school, **options):
    export_school(school, output := io.BytesIO(), **options)
    return output.getvalue()


@pytest.fixture
def busy_school(publish, student, teacher, school_admin, outsider, in_school, run_waiting):  # noqa: F811
    sit(publish(minutes=20), student, **RIGHT)
    add_to_library(
        in_school, "浮力等于排开的水的重量。Ships float.".encode(), "物理.txt", uploaded_by=teacher
    )
    run_waiting()
    return in_school


@pytest.mark.processes
@pytest.mark.one_database
def test_a_school_moves_between_installations_whole(busy_school, installation, migrated, tmp_path):
    """With PostgreSQL at hand, it goes from there to SQLite and on to another PostgreSQL."""
    first = archive_of(busy_school, with_passwords=True)
    (tmp_path / "school.zip").write_bytes(first)
    migrated.copy_to(tmp_path / "laptop" / SQLITE)
    laptop = Installation(
        tmp_path, {"DATABASE_URL": "", "REDIS_URL": "", "EXAMGEN_DATA_DIR": str(tmp_path / "laptop")}
    )
    for place in (laptop, installation):
        assert place.json("restoreschool", "school.zip")["passwords"] == {}
        place.json("exportschool", "hill", "-o", "school.zip")
        last = (tmp_path / "school.zip").read_bytes()
        assert tables(last) == tables(first)
        assert entries(last).keys() == entries(first).keys()
    assert any(name.startswith("files/") for name in entries(last))
    assert User.objects.get(username="student").password.encode() in entries(last)["school.json"]
    again = installation.run("restoreschool", "school.zip")
    assert (again.returncode, "here already" in again.stderr) == (2, True)


def test_the_first_releases_archive_opens_whole(db, add_member, other_school, api_of):
    stranger = add_member("student", school=other_school)
    restored = restore_school(FIRST_ARCHIVE.read_bytes(), "first.zip", slug="moved")
    with school_scope(restored.school):
        teacher, student = Membership.objects.get(role="teacher"), Membership.objects.get(role="student")
        assignment = SchoolClass.objects.get(students=student).assigned.get().assignment
        assert list(people_of(teacher)) == [student]
    assert student.name_key == person_key(student.name)
    assert student.user != stranger.user
    assert restored.renamed == {"student": student.user.username}
    assert student.user.check_password(PASSWORD)
    [result] = api_of(teacher).get(f"/api/v1/assignments/{assignment.pk}/results/").json()["students"]
    assert result["marks"] == [1, 1, 1]


@pytest.mark.parametrize(
    "damage", ["missing table", "unknown field", "another school's class", "path", "not json"]
)
def test_a_bad_archive_restores_nothing(db, other_school, damage):
    with school_scope(other_school):
        theirs = SchoolClass.objects.create(name="Theirs")
    files = entries(FIRST_ARCHIVE.read_bytes())

    def change(table, **values):
        name = f"tables/{table}/0.json"
        files[name] = json.dumps([row | values for row in json.loads(files[name])])

    {
        "missing table": lambda: files.pop("tables/exams.answer/0.json"),
        "unknown field": lambda: change("exams.exam", colour="red"),
        "another school's class": lambda: change("exams.assignment", school_class=str(theirs.pk)),
        "path": lambda: change("sources.source", file="../secret_key"),
        "not json": lambda: files.update({"school.json": b"{"}),
    }[damage]()
    with pytest.raises(BadInput, match="Nothing was restored"):
        restore_school(zipped(files), "bad.zip")
    with every_school():
        assert (list(School.objects.all()), User.objects.count(), SchoolClass.objects.count()) == (
            [other_school],
            0,
            1,
        )


def test_others_write_while_a_school_is_exported_and_the_archive_is_of_one_moment(transactional_db, school):
    def add_class():
        try:
            with school_scope(school):
                SchoolClass.objects.create(name="4B")
        finally:
            connection.close()

    class Output(io.BytesIO):
        def write(self, data):
            is_first, written = not self.getvalue(), super().write(data)
            if is_first:
                with ThreadPoolExecutor(1) as thread:
                    thread.submit(add_class).result()
            return written

    assert export_school(school, Output())["schools.schoolclass"] == 0
    assert export_school(school, io.BytesIO())["schools.schoolclass"] == 1


def test_an_archive_replaces_no_link_pipe_or_folder(school, tmp_path):
    (tmp_path / "latest.zip").symlink_to(tmp_path / "monday.zip")
    (tmp_path / "monday.zip.part").touch(mode=0o644)  # left by a command that was killed
    call_command("exportschool", "hill", "-o", tmp_path / "latest.zip")
    assert (tmp_path / "latest.zip").is_symlink()
    assert "school.json" in entries((tmp_path / "monday.zip").read_bytes())
    assert (tmp_path / "monday.zip").stat().st_mode & 0o077 == 0
    os.mkfifo(tmp_path / "pipe")
    for place in (tmp_path / "pipe", tmp_path):
        with pytest.raises(CommandError, match="not a folder, a pipe or a device"):
            call_command("exportschool", "hill", "-o", place)
    assert (tmp_path / "pipe").is_fifo()
