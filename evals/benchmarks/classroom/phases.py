"""The three phases, as the process that plays the students runs them."""

import asyncio
import gc
import random
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from functools import wraps
from itertools import count
from typing import Any

from evals.benchmarks.classroom.client import Client, Log, Refused
from evals.benchmarks.classroom.lesson import WAYS, InBrowser, Student, Timetable, api_client
from telemetry.connections import allow_many_connections

REAL_SIGN_INS = 4
UNLOADED_SAVES, UNLOADED_PAUSE = 300, 0.01
UNPACED_ROUNDS = 3
EXAM_EVERY_SECONDS = 60  # for each teacher
District = dict[str, Any]


def _phase(play: Callable[[int, District, Timetable, Log], Coroutine[Any, Any, dict[str, Any]]]) -> Any:
    @wraps(play)
    def run(port: int, district: District, timetable: dict[str, Any]) -> dict[str, Any]:
        allow_many_connections()
        gc.disable()  # this process's pauses would count as the server's
        log = Log()
        return asyncio.run(play(port, district, Timetable(**timetable), log)) | {"errors": log.errors}

    return run


@_phase
async def unloaded(port: int, district: District, timetable: Timetable, log: Log) -> dict[str, Any]:
    """Also has the server load the templates and files that one which has been up a while has loaded."""
    browsers = [InBrowser(port, log, login) for login in district["spare"]]
    for browser in browsers[:REAL_SIGN_INS]:
        await browser.sign_in(district["password"])
    await asyncio.gather(*(browser.start() for browser in browsers))
    students = [WAYS[timetable.through](port, log, login) for login in district["spare"]]
    await asyncio.gather(*(student.start() for student in students))
    await asyncio.gather(*(student.save() for student in students))
    log.seconds["save"].clear()
    for number in range(min(UNLOADED_SAVES, 5 * len(district["students"]))):
        await students[number % len(students)].save()
        await asyncio.sleep(UNLOADED_PAUSE)
    times, weights = log.milliseconds(), browsers[0].weights
    return {
        "unloaded_save": times["save"],
        "sign_in_milliseconds": times["sign_in"]["p50"],
        "exam_page": {
            "compressed_kilobytes": round(sum(weights.values()) / 1000, 1),
            "files": len(weights),
            "typesetting_files": sum("katex" in name.lower() for name in weights),
        },
    }


@_phase
async def paced(port: int, district: District, timetable: Timetable, log: Log) -> dict[str, Any]:
    students = [WAYS[timetable.through](port, log, login) for login in district["students"]]
    # Everyone has been waiting on their list of exams, and has its files.
    waiting = InBrowser(port, Log(), district["students"][0])
    await waiting.open("home", "/exams/")
    for student in students:
        if isinstance(student, InBrowser):
            student.cached = set(waiting.cached)
    chance, began, cpu = random.Random(0), time.time(), time.process_time()
    ended = began + timetable.start_seconds + timetable.sit_seconds
    pause = min(EXAM_EVERY_SECONDS, timetable.start_seconds) / len(district["teachers"])
    teachers = [
        asyncio.create_task(_noting(log, _teach(api_client(port, log, login), began + number * pause, ended)))
        for number, login in enumerate(district["teachers"])
    ]
    await asyncio.gather(
        *(
            _noting(log, _sit(student, began + chance.uniform(0, timetable.start_seconds), ended, timetable))
            for student in students
        )
    )
    handing_in = time.time() - ended
    await asyncio.gather(*teachers)
    return {
        "milliseconds": log.milliseconds(),
        "save_p95_over_time": log.p95_over_time("save", timetable.save_seconds),
        "seconds_until_all_handed_in": round(handing_in, 1),
        "client_cpu_seconds": round(time.process_time() - cpu, 1),
        "acknowledged": _acknowledged(students),
        "began": began,
        "ended": ended,
    }


async def _sit(student: Student, starts: float, ends: float, timetable: Timetable) -> None:
    await _until(starts)
    await student.start()
    # By the clock, not from the last reply: a slow server gets no rest.
    for beat in count(1):
        if (due := starts + beat * timetable.save_seconds / 2) >= ends:
            break
        await _until(due)
        await _noting(student.client.log, student.save() if beat % 2 else student.look_at_clock())
    await _until(ends)
    await student.hand_in()
    student.client.close()


async def _teach(client: Client, starts: float, ends: float) -> None:
    """Asks for an exam each minute, and watches the last one as its page would."""
    request = {"subject": "geography", "grade": 6, "count": 10, "topics": ["trade routes"], "language": "en"}
    for beat in count(0, 2):
        if starts + beat >= ends:
            return
        await _until(starts + beat)
        if not beat % EXAM_EVERY_SECONDS:
            asked = await client.ask("generate", "POST", "/api/v1/generations/", request, 202)
            path, state = f"/api/v1/generations/{asked.json()['id']}/", {"status": "pending"}
        if state["status"] in ("pending", "running"):
            state = (await client.ask("watch_generation", "GET", path)).json()
            if state["status"] == "failed":
                client.log.errors.append(f"generation: {state['error']}")


@_phase
async def unpaced(port: int, district: District, timetable: Timetable, log: Log) -> dict[str, Any]:
    results: dict[str, Any] = {"acknowledged": {}}
    for number, (way, kind) in enumerate(WAYS.items(), 1):
        students = [kind(port, log, login, first_revision=number * 10**9) for login in district["spare"]]
        await asyncio.gather(*(student.start() for student in students))
        # In turns, on the same connections, so that both meet the same moods of the machine.
        real = bare = 0.0
        seconds = timetable.unpaced_seconds / UNPACED_ROUNDS
        for _ in range(UNPACED_ROUNDS):
            real += await _rate(log, [student.save for student in students], seconds) / UNPACED_ROUNDS
            bare += await _rate(log, [student.bare_update for student in students], seconds) / UNPACED_ROUNDS
        rates = {"saves_per_second": round(real), "bare_per_second": round(bare)}
        results[way] = rates | {"ratio": round(real / bare, 3) if bare else 0}
        for attempt, answers in _acknowledged(students).items():
            results["acknowledged"].setdefault(attempt, {}).update(answers)
    return results


async def _rate(log: Log, requests: list[Callable[[], Awaitable[None]]], seconds: float) -> float:
    began = time.perf_counter()

    async def repeat(request: Callable[[], Awaitable[None]]) -> int:
        done = 0
        while time.perf_counter() < began + seconds:
            done += await _noting(log, request())
        return done

    return sum(await asyncio.gather(*map(repeat, requests))) / (time.perf_counter() - began)


async def _noting(log: Log, work: Awaitable[None]) -> bool:
    try:
        await work
    except Refused as error:
        log.errors.append(str(error))
        return False
    return True


async def _until(moment: float) -> None:
    await asyncio.sleep(max(0, moment - time.time()))


def _acknowledged(students: Iterable[Student]) -> dict[str, Any]:
    return {student.attempt: student.acknowledged for student in students if student.attempt}
