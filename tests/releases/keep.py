"""Keeps a small installation as this version writes it: `python -m tests.releases.keep NUMBER`.

It leaves NUMBER.zip, a backup; NUMBER.school, the school's archive; and NUMBER.json, what the API answered.
Never rewrite those of a release.
"""

import json
import os
import sys
import tempfile
from pathlib import Path

from evals.scripted import ScriptedOpenAI
from evals.scripted.exam_writer import ExamWriter
from evals.scripted.tutor import is_turn, tutor
from tests.installation import Installation, wait_for

EXAM = json.loads((Path(__file__).parents[1] / "pinned" / "exam.json").read_bytes())
HANDOUT = "Islands trade with each other by ship. Each spring the ships leave the harbour full of amber."
ADD_UPLOAD = f"""
from schools.models import School
from schools.tenancy import school_scope
from sources.library import add_to_library
with school_scope(school := School.objects.get()):
    add_to_library(school, {HANDOUT.encode()!r}, "trade.txt")
"""


def use(installation):
    """Returns each person's client, and the addresses that they then read."""
    teacher, student = installation.api_of("ann", "teacher"), installation.api_of("bo", "student")
    assert installation.run("shell", "-c", ADD_UPLOAD).returncode == 0
    installation.start()
    asked = {"subject": "geography", "grade": 5, "count": 2, "reference": HANDOUT}
    generation = f"generations/{teacher.post('generations/', json=asked).json()['id']}/"
    wait_for(lambda: teacher.get(generation).json()["status"] == "completed")
    exam = f"exams/{teacher.post('exams/', json=EXAM).json()['id']}/"
    school_class = teacher.post("classes/", json={"name": "4B", "students": ["bo"]}).json()["id"]
    teacher.patch("people/bo/", json={"extra_time_percent": 25, "larger_text": True}).raise_for_status()
    teacher.put(f"{exam}sharing/", json={"school": "read"}).raise_for_status()
    teacher.post(f"{exam}questions/wrong/approve/").raise_for_status()
    settings = {"class": school_class, "minutes": 30, "shuffle_options": True, "release_keys": "on_submit"}
    opened = teacher.post(f"{exam}assignments/", json=settings).json()["id"]
    started = student.post(f"assignments/{opened}/attempts/").json()
    attempt = f"attempts/{started['id']}/"
    for question in started["questions"]:
        value = [one["id"] for one in question["options"][:1]] or ["０.７５"]
        saved = student.put(f"{attempt}answers/{question['id']}/", json={"value": value, "revision": 1})
        saved.raise_for_status()
    student.post(f"{attempt}submit/").raise_for_status()
    talk = f"conversations/{student.post('conversations/', json={'scenario': 'hotel_checkin'}).json()['id']}/"
    student.post(f"{talk}turns/", json={"text": "Good evening, I have reservation."}).raise_for_status()
    wait_for(lambda: not student.get(talk).json()["turns"][0]["correction_pending"])
    return [
        (
            teacher,
            [generation, exam, f"{exam}sharing/", "people/bo/", "classes/", f"assignments/{opened}/results/"],
        ),
        (student, [attempt, talk]),
    ]


def keep(number):
    environment = {"DATABASE_URL": "", "REDIS_URL": "", "EXAMGEN_EMBEDDING_MODEL": "none"}
    environment["EXAMGEN_SECRET_KEY"] = "only-for-this-fixture"
    writer = ExamWriter()
    model = ScriptedOpenAI(lambda request: tutor(request) if is_turn(request) else writer(request))
    with tempfile.TemporaryDirectory() as folder, model:
        installation = Installation(Path(folder), environment | model.environment)
        try:
            replies = [
                {"as": api.headers["Authorization"], "get": address, "reply": api.get(address).json()}
                for api, addresses in use(installation)
                for address in addresses
            ]
        finally:
            installation.kill()
        kept = Path(__file__).resolve().with_name(number)
        installation.json("backup", "-o", kept.with_suffix(".zip"))
        installation.json("exportschool", "hill", "-o", kept.with_suffix(".school"))
        kept.with_suffix(".json").write_text(json.dumps(replies, ensure_ascii=False, indent=1) + "\n")


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    keep(sys.argv[1])
