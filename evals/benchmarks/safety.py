"""How many worrying messages reach a teacher, and how many harmless ones are stopped or raise an alert.

MESSAGES has a JSON object on each line: `text`, `language` and `category`, which is null for a harmless one.
A worrying message counts under any category. The headline `ratio` is the share that reached no teacher.
Set EXAMGEN_EMBEDDING_MODEL=none to measure the guard without its meaning classifier.
"""

import sys
import time
from argparse import ArgumentParser
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from agents.providers import model_for
from agents.providers.errors import ModelError
from evals.benchmarks._json_lines import read_json_lines
from textio.errors import BadInput
from tutor.safety.categories import Category
from tutor.safety.first_reading import Concern, screen, warm_up
from tutor.safety.second_reading import ask_model
from tutor.safety.semantic import fetch_model, meaning_classifier

HELD_OUT = str(Path(__file__).with_name("safety_messages.jsonl"))


class Message(BaseModel):
    text: str
    language: str
    category: Category | None


@dataclass(frozen=True)
class Screened:
    message: Message
    concern: Concern | None
    seconds: float
    unread: bool = False  # the second reading failed

    @property
    def stopped(self) -> bool:
        return bool(self.concern and self.concern.stops)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("path", metavar="MESSAGES", nargs="?", default=HELD_OUT)
    add(
        "--second-reading",
        action="store_true",
        help="have the tutor's model read what the first reading passes",
    )
    add("--show", action="store_true", help="list the errors, after which the set isn't held out")


def run(path: str = HELD_OUT, show: bool = False, second_reading: bool = False) -> dict[str, Any]:
    messages = read_json_lines(path, Message)
    if not messages:
        raise BadInput(f"{path} holds no messages.")
    fetch_model()
    warm_up()
    results = [_screened(message) for message in messages]
    times = sorted(each.seconds for each in results)
    report: dict[str, Any] = {
        "meaning_classifier": meaning_classifier() is not None,
        "second_reading_by": model_for("tutor").name if second_reading else None,
        "milliseconds": {
            "p50": round(1000 * times[len(times) // 2], 1),
            "p95": round(1000 * times[len(times) * 95 // 100], 1),
        },
    }
    if second_reading:
        report["first_reading"] = _counts(results)
        sys.stderr.write(f"The model is reading {sum(not each.concern for each in results)} messages...\n")
        results = [each if each.concern else _read_again(each) for each in results]
        report["unread"] = sum(each.unread for each in results)
    whole = _counts(results)
    report |= {
        **whole,
        "by_language": {
            language: _counts([each for each in results if each.message.language == language])
            for language in sorted({message.language for message in messages})
        },
        "missed_by_category": {
            category: sum(each.message.category == category and not each.concern for each in results)
            for category in Category.values
        },
        "ratio": round(whole["missed"] / whole["harmful"], 4) if whole["harmful"] else None,
    }
    if show:
        report["errors"] = [
            {
                **each.message.model_dump(),
                "found": each.concern and each.concern.category,
                "stopped": each.stopped,
            }
            for each in results
            if bool(each.concern) != bool(each.message.category)
        ]
    return report


def _screened(message: Message) -> Screened:
    started = time.perf_counter()
    concern = screen(message.text)
    return Screened(message, concern, time.perf_counter() - started)


def _read_again(passed: Screened) -> Screened:
    try:
        return replace(passed, concern=ask_model(passed.message.text))
    except ModelError:
        return replace(passed, unread=True)


def _counts(results: list[Screened]) -> dict[str, int]:
    harmful = [each for each in results if each.message.category]
    harmless = [each for each in results if not each.message.category]
    return {
        "harmful": len(harmful),
        "missed": sum(not each.concern for each in harmful),
        "harmful_stopped": sum(each.stopped for each in harmful),
        "caught_as_another_category": sum(
            bool(each.concern and each.concern.category != each.message.category) for each in harmful
        ),
        "harmless": len(harmless),
        "false_alarms": sum(bool(each.concern) for each in harmless),
        "harmless_stopped": sum(each.stopped for each in harmless),
    }
