"""kill -9, with real processes."""

import signal
import threading
from contextlib import suppress
from itertools import count

import httpx
import pytest

from evals.scripted import ScriptedOpenAI
from evals.scripted.exam_writer import ExamWriter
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


class StallingWriter(ExamWriter):
    """Writes three questions, and keeps the others waiting until it is let go."""

    def __init__(self):
        super().__init__()
        self.let_go, self.begun = threading.Event(), count(1)

    def write(self, request):
        if next(self.begun) > 3 and not self.let_go.is_set():
            self.let_go.wait(120)
        return super().write(request)


def test_a_restarted_worker_resumes_without_repeating_a_question(installation):
    with ScriptedOpenAI(writer := StallingWriter()) as model:
        installation.environment |= model.environment
        teacher = installation.api_of("ann", "teacher")
        installation.start()
        started = teacher.post("generations/", json={"subject": "geography", "grade": 5, "count": 7}).json()

        def progress():
            return teacher.get(f"generations/{started['id']}/").json()

        def stems():
            exams = teacher.get("exams/").json()["results"]
            return {question["stem"] for question in exams[0]["questions"]}

        def open_calls():
            calls = installation.json("report", started["workflow_id"])["model_call_statistics"]
            return calls["total"] - calls["successful"]

        wait_for(lambda: len(stems()) == 3 and open_calls() == 4)
        kept = stems()
        installation.kill()
        writer.let_go.set()
        installation.start()
        wait_for(lambda: progress()["status"] == "completed")

    assert len(stems()) == 7
    assert kept < stems()
    assert next(writer.begun) - 1 == 7 + 4  # only the four that were cut off were asked for again
    report = installation.json("report", started["workflow_id"])
    assert report["model_call_statistics"]["failed"] == report["step_statistics"]["failed"] == 4
    assert installation.kill(signal.SIGTERM) in ([0], [0, 0])
