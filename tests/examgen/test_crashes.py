"""kill -9, with real processes."""

import threading
from contextlib import suppress
from itertools import count

import httpx
import pytest

from tests.installation import wait_for

pytestmark = pytest.mark.processes

EXAM = {
    "format": "examgen/1",
    "questions": [
        {"type": "blank", "stem": f"{n} + 1 = ______", "blanks": [{"answers": [str(n + 1)]}]}
        for n in range(2, 6)
    ],
}


def test_no_acknowledged_answer_is_lost(installation):
    teacher, student = installation.api_of("ann", "teacher"), installation.api_of("bo", "student")
    installation.start()
    exam = teacher.post("exams/", json=EXAM).json()
    school_class = teacher.post("classes/", json={"name": "4B", "students": ["bo"]}).json()
    opened = {"class": school_class["id"], "minutes": 30}
    assignment = teacher.post(f"exams/{exam['id']}/assignments/", json=opened).json()
    attempt = student.post(f"assignments/{assignment['id']}/attempts/").json()
    acknowledged = {question["id"]: 0 for question in attempt["questions"]}

    def keep_saving(question):
        with suppress(httpx.TransportError):
            for revision in count(1):
                answer = {"value": [f"try {revision}"], "revision": revision}
                student.put(f"attempts/{attempt['id']}/answers/{question}/", json=answer).raise_for_status()
                acknowledged[question] = revision

    savers = [threading.Thread(target=keep_saving, args=[question]) for question in acknowledged]
    for saver in savers:
        saver.start()
    wait_for(lambda: min(acknowledged.values()) >= 10)
    installation.kill()
    for saver in savers:
        saver.join()

    installation.start()
    resumed = student.get(f"attempts/{attempt['id']}/").json()
    assert resumed["deadline"] == attempt["deadline"]
    for question, revision in acknowledged.items():
        kept = resumed["answers"][question]
        assert kept["revision"] in (revision, revision + 1)  # the last may be stored but never acknowledged
        assert kept["value"] == [f"try {kept['revision']}"]
