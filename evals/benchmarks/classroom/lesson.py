"""The requests that a student's browser, or a client of the API, makes during an exam."""

import random
import re
import secrets
from abc import ABC, abstractmethod
from dataclasses import dataclass
from itertools import count
from typing import Any
from urllib.parse import urljoin

from evals.benchmarks.classroom.client import Client, Log, Refused, Reply

SENTENCE = "The ships sail in spring, when the wind turns and the cargo that waited all winter sells best"
LONGEST_ESSAY = 2000  # characters

_STATIC = re.compile(r'(?:href|src)="(/static/[^"]+)"')
_NEEDED_BY_A_FILE = re.compile(
    r"""(?:\bfrom |\bimport |url\()["']?(\.{0,2}/?[\w./-]+\.(?:js|css|woff2?|svg))"""
)
_OPTION = re.compile(r'type="(?:radio|checkbox)" name="answer-\d+" value="([^"]+)"')


@dataclass(frozen=True)
class Timetable:
    through: str = "pages"
    start_seconds: float = 60
    sit_seconds: float = 40
    save_seconds: float = 10
    unpaced_seconds: float = 6


class Student(ABC):
    client: Client
    attempt = ""
    _essay = ""

    def __init__(self, login: dict[str, Any], first_revision: int = 1) -> None:
        self.login, self.written = login, login["written"]
        self.options: dict[str, list[str]] = {}  # by question
        self.acknowledged: dict[str, list[Any]] = {}
        self._random, self._revisions = random.Random(login["username"]), count(first_revision)

    async def save(self) -> None:
        """Every other save adds to the written answer."""
        revision = next(self._revisions)
        if revision % 2:
            question = self._random.choice([one for one in self.options if one != self.written])
            value = [self._random.choice(self.options[question] or [str(12 * self._random.randrange(2, 22))])]
        else:
            self._essay = f"{self._essay}{SENTENCE} ({self.login['username']}, {revision}). "[-LONGEST_ESSAY:]
            question, value = self.written, [self._essay]
        await self._send(question, value, revision)
        self.acknowledged[question] = [value, revision]

    async def look_at_clock(self) -> None:
        """Only the page does."""
        return

    @abstractmethod
    async def start(self) -> None: ...

    @abstractmethod
    async def hand_in(self) -> None: ...

    @abstractmethod
    async def bare_update(self) -> None: ...

    @abstractmethod
    async def _send(self, question: str, value: list[str], revision: int) -> None: ...


class InBrowser(Student):
    def __init__(self, port: int, log: Log, login: dict[str, Any], first_revision: int = 1) -> None:
        super().__init__(login, first_revision)
        csrf = secrets.token_hex(16)
        headers = {"Cookie": f"sessionid={login['session']}; csrftoken={csrf}", "X-CSRFToken": csrf}
        self.client = Client(port, log, headers)
        self.cached: set[str] = set()
        self.weights: dict[str, int] = {}

    async def sign_in(self, password: str) -> None:
        form = f"username={self.login['username']}&password={password}"
        self.client.headers["Cookie"] = f"csrftoken={(csrf := self.client.headers['X-CSRFToken'])}"
        reply = await self.client.ask("sign_in", "POST", "/login/", form, expect=302)
        (session,) = re.findall(r"sessionid=(\w+)", reply.headers["set-cookie"])
        self.client.headers["Cookie"] = f"sessionid={session}; csrftoken={csrf}"

    async def open(self, kind: str, path: str) -> Reply:
        """A page and those of its files that this browser hasn't got yet."""
        page = await self.client.ask(kind, "GET", path)
        self.weights[kind] = len(page.body)
        wanted = _STATIC.findall(page.text)
        while wanted:
            if (address := wanted.pop()) not in self.cached:
                file = await self.client.ask("static", "GET", address)
                self.cached.add(address)
                self.weights[address] = len(file.body)
                if address.endswith((".js", ".css")):
                    wanted += [urljoin(address, name) for name in _NEEDED_BY_A_FILE.findall(file.text)]
        return page

    async def start(self) -> None:
        started = await self.client.ask("start", "POST", f"/exams/{self.login['assignment']}/start/", "", 302)
        page = await self.open("exam_page", path := started.headers["location"])
        self.attempt = path.split("/")[2]
        for section in page.text.split('data-question="')[1:]:
            self.options[section.partition('"')[0]] = _OPTION.findall(section)

    async def look_at_clock(self) -> None:
        await self.client.ask("clock", "GET", f"/attempts/{self.attempt}/clock/")

    async def hand_in(self) -> None:
        path = f"/attempts/{self.attempt}/"
        await self.client.ask("last_send", "POST", f"{path}save/", {"changes": []})
        reply = await self.client.ask("hand_in", "POST", path, "hand_in=", 302)
        if reply.headers["location"] == f"{path}hand-in/":  # it asks about the unanswered questions first
            await self.open("confirm_page", f"{path}hand-in/")
            reply = await self.client.ask("hand_in", "POST", f"{path}hand-in/", "", 302)
        await self.open("result_page", reply.headers["location"])

    async def bare_update(self) -> None:
        await self.client.ask("bare", "POST", f"/bare/pages/{self.login['answer']}/")

    async def _send(self, question: str, value: list[str], revision: int) -> None:
        change = {"kind": "answer", "question": question, "value": value, "revision": revision}
        reply = await self.client.ask(
            "save", "POST", f"/attempts/{self.attempt}/save/", {"changes": [change]}
        )
        if reply.json()["outcomes"] != [{"code": "saved"}]:
            raise Refused(f"save: {reply.text}")


class ThroughApi(Student):
    def __init__(self, port: int, log: Log, login: dict[str, Any], first_revision: int = 1) -> None:
        super().__init__(login, first_revision)
        self.client = api_client(port, log, login)

    async def start(self) -> None:
        path = f"/api/v1/assignments/{self.login['assignment']}/attempts/"
        paper = (await self.client.ask("start", "POST", path)).json()
        self.attempt = paper["id"]
        for one in paper["questions"]:
            self.options[one["id"]] = [option["id"] for option in one.get("options", ())]

    async def hand_in(self) -> None:
        await self.client.ask("hand_in", "POST", f"/api/v1/attempts/{self.attempt}/submit/")

    async def bare_update(self) -> None:
        await self.client.ask("bare", "PUT", f"/bare/api/{self.login['answer']}/")

    async def _send(self, question: str, value: list[str], revision: int) -> None:
        path = f"/api/v1/attempts/{self.attempt}/answers/{question}/"
        await self.client.ask("save", "PUT", path, {"value": value, "revision": revision})


def api_client(port: int, log: Log, login: dict[str, Any]) -> Client:
    return Client(port, log, {"Authorization": f"Bearer {login['token']}"})


WAYS: dict[str, type[InBrowser] | type[ThroughApi]] = {"pages": InBrowser, "api": ThroughApi}
