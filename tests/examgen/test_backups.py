import json
from pathlib import Path
from zipfile import ZipFile

import psycopg
import pytest

from examgen.operations.backups import restore
from tests.exams.sitting.test_whole_paper import photo_bytes
from tests.releases.keep import ADD_UPLOAD, EXAM, HANDOUT
from tests.releases.test_releases import KEPT
from textio.errors import BadInput

RUBRIC = [{"text": "Names the inequality", "points": 2}, {"text": "Compares lengths", "points": 1}]
PART = {
    "type": "written",
    "section": "b",
    "passage": "A field is 30 m by 40 m.",
    "points": 3,
    "rubric": RUBRIC,
}
PAPER = {
    "format": "examgen/1",
    "title": "Unit 3",
    "sections": [{"id": "b", "title": "Problems", "instructions": "Show your working."}],
    "questions": [
        PART | {"id": "w", "part": "(1)", "stem": "Why is the diagonal shortest?"},
        PART | {"id": "x", "part": "(2)", "stem": "How much shorter is it?"},
    ],
}


def sit_and_mark(teacher, student):
    """Returns the addresses of the exam, the attempt and its photo."""
    exam = f"exams/{teacher.post('exams/', json=PAPER).json()['id']}/"
    given = {"class": teacher.post("classes/", json={"name": "4A", "students": ["bo"]}).json()["id"]}
    given["release_keys"] = "on_submit"
    assignment = f"assignments/{teacher.post(f'{exam}assignments/', json=given).json()['id']}/"
    attempt = f"attempts/{student.post(f'{assignment}attempts/').json()['id']}/"
    photo = student.post(f"{attempt}photos/w/", files={"photo": ("page.jpg", photo_bytes())}).json()
    student.post(f"{attempt}submit/").raise_for_status()
    teacher.put(f"{assignment}marks/bo/w/", json={"points": 2}).raise_for_status()
    return exam, attempt, f"photos/{photo['id']}/"


def lose_everything(installation, migrated):
    installation.environment["EXAMGEN_DATA_DIR"] = str(installation.folder / "new")
    if url := installation.environment["DATABASE_URL"]:
        with psycopg.connect(url) as database:
            database.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        migrated.load_into(url)
        assert installation.run("migrate").returncode == 0  # as the compose file does, unasked


@pytest.mark.processes
def test_a_backup_of_a_running_site_restores_it(installation, migrated, tmp_path):
    teacher, student = installation.api_of("ann", "teacher"), installation.api_of("bo", "student")
    assert installation.run("shell", "-c", ADD_UPLOAD).returncode == 0
    installation.start()
    exam = teacher.post("exams/", json=EXAM).json()
    paper, attempt, photo = sit_and_mark(teacher, student)
    admin = installation.api_of("cy", "admin")
    own = {"model": "openai:own", "base_url": "http://127.0.0.1:9/v1", "api_key": "kept-key"}
    admin.put("models/judge/", json=own).raise_for_status()
    jpeg = student.get(photo).raise_for_status().content
    for name in ("examgen-20200101-023000.zip", "examgen-20200102-023000.zip", "notes.zip"):
        (tmp_path / name).touch()
    nightly = installation.json("backup", "--into", tmp_path, "--keep", "2")
    tried = "read" if installation.environment["DATABASE_URL"] else "restored"
    assert (nightly["uploads"], nightly["tried"]) == (1, tried)
    Path(nightly["file"]).rename(tmp_path / "all.zip")
    kept = sorted(one.name for one in tmp_path.glob("*.zip"))
    assert kept == ["all.zip", "examgen-20200102-023000.zip", "notes.zip"]
    assert (tmp_path / "all.zip").stat().st_mode & 0o077 == 0
    refused = installation.run("restore", "all.zip")
    assert (refused.returncode, "has data already" in refused.stderr) == (2, True)
    installation.kill()

    lose_everything(installation, migrated)
    installation.json("restore", "all.zip")
    installation.start()
    assert teacher.get(f"exams/{exam['id']}/").json() == exam
    restored, sat = teacher.get(paper).json(), student.get(attempt).json()
    assert restored["sections"] == PAPER["sections"]
    assert [(one["part"], one["rubric"]) for one in restored["questions"]] == [
        ("(1)", RUBRIC),
        ("(2)", RUBRIC),
    ]
    assert (sat["score"], [one["number"] for one in sat["questions"]]) == (2, ["1 (1)", "1 (2)"])
    assert student.get(photo).content == jpeg
    judge = admin.get("models/judge/").json()
    assert (judge["has_key"], judge["fault"]) == (True, "")  # a key that can't be decrypted is a fault
    assert teacher.post("classes/", json={"name": "4B", "students": []}).status_code == 201
    assert [path.read_text() for path in (tmp_path / "new/uploads").rglob("*") if path.is_file()] == [HANDOUT]
    assert (tmp_path / "new/secret_key").read_text() == (tmp_path / "data/secret_key").read_text()


def changed(target, heading=None, **entries):
    with ZipFile(KEPT[0]) as old, ZipFile(target, "w") as new:
        contents = {name: old.read(name) for name in old.namelist()} | entries
        contents["backup.json"] = json.dumps(json.loads(contents["backup.json"]) | (heading or {}))
        for name, content in contents.items():
            new.writestr(name, content)
    return target


@pytest.mark.parametrize(
    ("heading", "entries", "message"),
    [
        ({"migrations": [["exams", "9999_later"]]}, {}, "newer Examgen"),
        ({"database": "oracle"}, {}, "exportschool"),
        ({"uploads": 2}, {}, "damaged"),
        ({"uploads": 2}, {"uploads/../../outside": b"x"}, "damaged"),
    ],
)
def test_a_backup_that_does_not_fit_is_refused(db, tmp_path, heading, entries, message):
    from django.db import connection

    with pytest.raises(BadInput, match=message):
        restore(changed(tmp_path / "b.zip", {"database": connection.vendor} | heading, **entries))


@pytest.mark.parametrize("size", [0, 5000])
def test_a_backup_cut_short_is_refused(db, tmp_path, size):
    (tmp_path / "b.zip").write_bytes(KEPT[0].read_bytes()[:size])
    with pytest.raises(BadInput, match=r"b\.zip is damaged"):
        restore(tmp_path / "b.zip")
