"""Import time and peak memory for a large bank against a small one, in every two-way format."""

import multiprocessing
import tempfile
import time
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

import django

from evals.benchmarks._memory import peak_megabytes
from exams.formats import FORMATS, read_exam, write_exam
from exams.question_types.blank import BLANK, Blanks
from exams.question_types.choice import MULTIPLE, SINGLE, Choice
from exams.questions import GAP, Blank, ExamContent, Option, Question

REPEATS = 2


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--questions", type=int, default=10_000, help="the small bank has a tenth as many")
    parser.add_argument("--formats", default="", help="a comma list; by default all, and typed text")


def run(questions: int = 10_000, formats: str = "", **options: Any) -> dict[str, Any]:
    two_way = [name for name, entry in FORMATS.items() if entry.reads and (entry.writes or name == "text")]
    results = {}
    with tempfile.TemporaryDirectory() as folder:
        for name in formats.split(",") if formats else two_way:
            paths = [Path(folder, f"{name}-{count}") for count in (questions // 10, questions)]
            for path, count in zip(paths, (questions // 10, questions), strict=True):
                path.write_bytes(_bank(count, name))
            # A process of its own, so that the peak is the import's and not the export's.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), django.setup) as process:
                results[name] = process.submit(_measure, *paths).result()
    return {
        "ratio": max(result["ratio"] for result in results.values()),
        "peak_megabytes": max(
            filter(None, (each["peak_megabytes"] for each in results.values())), default=None
        ),
        "formats": results,
    }


def _measure(small: Path, large: Path) -> dict[str, Any]:
    """The least processor time of a few readings, so that other work on the machine counts for little."""
    seconds: dict[Path, list[float]] = {small: [], large: []}
    counts = {}
    for path in (small, large) * REPEATS:
        data = path.read_bytes()
        # Ten small readings last as long as one large, so changes in the machine's load affect both alike.
        readings = 10 if path == small else 1
        started = time.process_time()
        for _reading in range(readings):
            counts[path] = len(read_exam(data, path.name).exam.questions)
        seconds[path].append((time.process_time() - started) / readings)
    return {
        "questions_read": [counts[small], counts[large]],
        "seconds": [round(min(seconds[path]), 3) for path in (small, large)],
        "ratio": round(min(seconds[large]) / min(seconds[small]), 1),
        "peak_megabytes": peak_megabytes(),
    }


def _bank(count: int, name: str) -> bytes:
    if name == "text":
        questions = (
            f"{n}. 第{n}筐有多少个苹果？（ ）\nA. {n}  B. {n + 1}  C. {n + 2}\n" for n in range(1, count + 1)
        )
        keys = (f"{n}. {'ABC'[n % 3]}\n" for n in range(1, count + 1))
        return "".join([*questions, "参考答案\n", *keys]).encode()
    makers = [_single] if name == "aiken" else [_single, _multiple, _blank]
    return write_exam(ExamContent(tuple(makers[n % len(makers)](n) for n in range(count))), name).data


def _single(number: int) -> Question:
    return _question(number, SINGLE.name, _choice(number, {number % 4}))


def _multiple(number: int) -> Question:
    return _question(number, MULTIPLE.name, _choice(number, {0, 1 + number % 3}))


def _blank(number: int) -> Question:
    return _question(number, BLANK.name, Blanks((Blank((str(number),)),)), f" {GAP}")


def _choice(number: int, keys: set[int]) -> Choice:
    return Choice(tuple(Option(f"{number * 7 + at} apples", at in keys) for at in range(4)))


def _question(number: int, kind: str, body: Any, gap: str = "") -> Question:
    stem = f"一筐有{number}个苹果。If $\\frac{{x}}{{2}} = {number}$, how many are in {number % 97} baskets?"
    return Question(kind, stem + gap, body, explanation=f"Multiply {number} by {number % 97}.")
