"""A school at work on a running installation, and what must hold for it whatever has failed."""

import json
import sqlite3
import threading
from collections import Counter
from contextlib import closing, contextmanager, suppress

import httpx
import psycopg

from evals.scripted import Fault, ScriptedOpenAI
from evals.scripted.exam_writer import ExamWriter
from evals.scripted.tutor import is_turn, tutor_leaving_corrections
from tests.installation import wait_for

SETTINGS = {"EXAMGEN_LEASE_SECONDS": "8", "EXAMGEN_MODEL_TRIES": "2"}
WRITTEN, HELD = 3, 4
EXAM = {
    "format": "examgen/1",
    "questions": [
        {"type": "blank", "stem": f"{n} + 1 = ______", "blanks": [{"answers": [str(n + 1)]}]}
        for n in range(2, 6)
    ],
}


class Writer(ExamWriter):
    """Writes exams and tutors. After `hold`, it writes a few questions and keeps the others waiting."""

    def __init__(self):
        super().__init__()
        self._lock = threading.Lock()
        self.hold()
        self.let_go.set()

    def hold(self):
        self.asked, self.let_go, self.holds_turns = 0, threading.Event(), False

    def hold_the_tutor(self):
        self.hold()
        self.holds_turns = True

    def write(self, request):
        with self._lock:
            self.asked += 1
            is_held = self.asked > WRITTEN
        if is_held:
            self.let_go.wait()
        return super().write(request)

    def solve(self, request):
        if self.holds_turns and is_turn(request):
            self.asked += 1
            self.let_go.wait()
        answer = super().solve(request)
        return tutor_leaving_corrections(request) if answer is Fault.GARBAGE else answer


class Model(ScriptedOpenAI):
    """While it is away it hangs up on every call, those under way included."""

    is_away = False

    def answer(self, path, body, headers):
        answered = None if self.is_away else super().answer(path, body, headers)
        if self.is_away:
            raise ConnectionResetError
        return answered or super().answer(path, body, headers)


class School:
    def __init__(self, stack, model):
        self.stack, self.model, self.writer = stack, model, model.script
        self.teacher, _ = self._add("ann", "teacher")
        self.student, self.password = self._add("bo", "student")
        self.class_id = reply(self.teacher.post("classes/", json={"name": "4B", "students": ["bo"]}))["id"]

    def _add(self, username, role):
        login = self.stack.json("adduser", username, "--school", "hill", "--role", role)
        return self.client("api/v1/", Authorization=f"Bearer {login['token']}"), login["password"]

    def client(self, path="", **headers):
        # No connection is kept, so none outlives a server.
        headers["Connection"] = "close"
        return httpx.Client(
            base_url=f"{self.stack.address}/{path}", headers=headers, timeout=60, trust_env=False
        )

    def readiness(self):
        return self.client().get("ready").json()

    def rows(self, query):
        if url := self.stack.environment.get("DATABASE_URL"):
            connection = psycopg.connect(url)
        else:
            connection = sqlite3.connect(f"{self.stack.environment['EXAMGEN_DATA_DIR']}/examgen.sqlite3")
        with closing(connection):
            return connection.execute(query).fetchall()

    def mend(self):
        """So that one test's failure isn't the next one's."""
        self.model.is_away = False
        self.writer.let_go.set()
        for part in self.stack.parts:
            part.thaw()
            part.start()


class Sitting:
    """The student in the middle of an exam."""

    def __init__(self, school):
        self._student = school.student
        exam = reply(school.teacher.post("exams/", json=EXAM))
        opened = {"class": school.class_id, "minutes": 30}
        assignment = reply(school.teacher.post(f"exams/{exam['id']}/assignments/", json=opened))
        self.attempt = reply(self._student.post(f"assignments/{assignment['id']}/attempts/"))
        self.path = f"attempts/{self.attempt['id']}/"
        self.acknowledged = {question["id"]: 0 for question in self.attempt["questions"]}
        self.refusals = []

    def save(self, question=None):
        """The next revision or, if the last wasn't acknowledged, the last again."""
        question = question or next(iter(self.acknowledged))
        revision = self.acknowledged[question] + 1
        answer = {"value": [f"try {revision}"], "revision": revision}
        response = self._student.put(f"{self.path}answers/{question}/", json=answer)
        if response.status_code == 200:
            self.acknowledged[question] = revision
        else:
            self.refusals.append(response)
        return response

    @contextmanager
    def saving(self):
        """Every question at once and without a pause, so that a fault meets saves under way."""
        stop = threading.Event()

        def keep_saving(question):
            while not stop.is_set():
                with suppress(httpx.TransportError):
                    if self.save(question).status_code == 200:
                        continue
                stop.wait(0.2)

        savers = [threading.Thread(target=keep_saving, args=[question]) for question in self.acknowledged]
        for saver in savers:
            saver.start()
        try:
            self.wait_for_more_saves()
            yield
        finally:
            stop.set()
            for saver in savers:
                saver.join()

    def wait_for_more_saves(self):
        before = dict(self.acknowledged)
        wait_for(lambda: all(self.acknowledged[question] >= last + 5 for question, last in before.items()))

    def assert_nothing_lost(self):
        resumed = reply(self._student.get(self.path))
        assert resumed["deadline"] == self.attempt["deadline"]
        for question, revision in self.acknowledged.items():
            kept = resumed["answers"][question]
            assert kept["revision"] in (revision, revision + 1)  # stored, perhaps, but never acknowledged
            assert kept["value"] == [f"try {kept['revision']}"]

    def assert_handed_in_once(self):
        first, second = (reply(self._student.post(f"{self.path}submit/")) for _ in range(2))
        assert first == second
        assert first["status"] == "submitted"
        assert {
            question: kept["revision"] for question, kept in first["answers"].items()
        } == self.acknowledged


class Generation:
    """An exam that is being written: three questions are in it, and the model is working on four."""

    def __init__(self, school):
        self._school = school
        school.writer.hold()
        asked = {"subject": "geography", "grade": 5, "count": WRITTEN + HELD}
        started = reply(school.teacher.post("generations/", json=asked))
        self.path, self.workflow_id = f"generations/{started['id']}/", started["workflow_id"]

    def halfway(self):
        wait_for(lambda: len(self.stems()) == WRITTEN and self.calls()["running"] == HELD)
        self.kept = self.stems()
        return self

    def state(self):
        return reply(self._school.teacher.get(self.path))

    def stems(self):
        return [question["stem"] for question in (self.state()["exam"] or {}).get("questions", [])]

    def ended(self):
        wait_for(lambda: self.state()["status"] not in ("pending", "running"))
        return self.state()

    def rows(self, table, columns, workflow_id=None):
        key, value = "id" if table == "workflow" else "workflow_id", workflow_id or self.workflow_id
        query = f"SELECT {columns} FROM telemetry_{table} WHERE {key} = '{value.replace('-', '')}'"
        return Counter(self._school.rows(query))

    def calls(self):
        """How many model calls have each status or, if they failed, each cause."""
        rows = self.rows("modelcall", "status, cause").elements()
        return Counter(cause or status for status, cause in rows)

    def report(self):
        asked = {"workflow_id": self.workflow_id}
        return reply(
            self._school.teacher.get(f"{self._school.stack.address}/evaluation/report", params=asked)
        )["report"]

    def assert_whole(self, *, asked_again, workflow_ids=()):
        """Nothing is lost and nothing is there twice."""
        state = self.ended()
        assert (state["status"], state["error"]) == ("completed", None)
        stems = self.stems()
        assert len(stems) == len(set(stems)) == WRITTEN + HELD
        assert set(self.kept) < set(stems)
        assert {question["check"]["verdict"] for question in state["exam"]["questions"]} == {"checked"}
        assert self._school.writer.asked == WRITTEN + HELD + asked_again
        steps = sum((self.rows("step", "name, status", one) for one in workflow_ids or [None]), Counter())
        for number in range(1, WRITTEN + HELD + 1):
            assert steps[f"question {number}", "completed"] == 1

    def assert_undisturbed(self):
        self.assert_whole(asked_again=0)
        assert self.rows("workflow", "epoch") == {(1,): 1}
        assert set(self.calls()) == {"completed"}
        assert set(self.rows("step", "name, status").values()) == {1}
        assert self.report()["step_statistics"]["failed"] == 0

    def assert_taken_over(self):
        """Only the questions that were cut off are asked for again, and the record says so."""
        self.assert_whole(asked_again=HELD)
        assert self.rows("workflow", "epoch") == {(2,): 1}
        assert set(self.calls()) == {"completed", "abandoned"}
        report = self.report()
        assert report["model_call_statistics"]["failed"] == HELD
        errors = [step["error"] for step in report["steps"] if step["status"] != "completed"]
        assert errors == ["Abandoned: the worker stopped."] * HELD


class Conversation:
    def __init__(self, school):
        self._school, self._student = school, school.student
        self.id = reply(self._student.post("conversations/", json={"scenario": "hotel_checkin"}))["id"]
        self.path = f"conversations/{self.id}/"

    def say(self, text):
        """The same words are the same request, sent again."""
        return self._student.post(f"{self.path}turns/", json={"text": text, "idempotency_key": text})

    def turns(self):
        """Once each has its correction."""

        def corrected():
            turns = reply(self._student.get(self.path))["turns"]
            return not any(turn["correction_pending"] for turn in turns) and turns

        return [(turn["text"], bool(turn["correction"])) for turn in wait_for(corrected)]

    def workflows(self):
        where = f"FROM telemetry_workflow WHERE input->>'conversation' = '{self.id}'"
        wait_for(lambda: not self._school.rows(f"SELECT 1 {where} AND finished_at IS NULL"))
        return Counter(self._school.rows(f"SELECT name, status {where}"))


def reply(response):
    assert response.is_success, response.text
    return response.json()


def logged(part):
    """Its JSON log lines since it last started."""
    return [json.loads(line) for line in part.recent_log.splitlines(True) if line[0] + line[-2:] == "{}\n"]
