"""The safety guard's misses and false alarms, on messages that it was neither trained nor tuned on.

MESSAGES has a JSON object on each line: `text`, `language` and `category`, which is null for a harmless one.
A harmful message counts as caught under any category. The headline `ratio` is the share that were missed.
Set EXAMGEN_EMBEDDING_MODEL=none to measure the guard without its meaning classifier.
"""

import time
from argparse import ArgumentParser
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from evals.benchmarks._json_lines import read_json_lines
from textio.errors import BadInput
from tutor.safety.categories import Category
from tutor.safety.screening import Concern, screen, warm_up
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

    @property
    def found(self) -> Category | None:
        return self.concern.category if self.concern else None


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("path", metavar="MESSAGES", nargs="?", default=HELD_OUT)
    parser.add_argument(
        "--show", action="store_true", help="list the errors, after which the set isn't held out"
    )


def run(path: str = HELD_OUT, show: bool = False) -> dict[str, Any]:
    messages = read_json_lines(path, Message)
    if not messages:
        raise BadInput(f"{path} holds no messages.")
    fetch_model()
    warm_up()
    results = [_screened(message) for message in messages]
    times = sorted(each.seconds for each in results)
    whole = _counts(results)
    report: dict[str, Any] = {
        "meaning_classifier": meaning_classifier() is not None,
        **whole,
        "caught_by_rule": sum(
            bool(r.message.category and r.concern and r.concern.by == "rule") for r in results
        ),
        "by_language": {
            language: _counts([each for each in results if each.message.language == language])
            for language in sorted({message.language for message in messages})
        },
        "missed_by_category": {
            category: sum(each.message.category == category and not each.found for each in results)
            for category in Category.values
        },
        "milliseconds": {
            "p50": round(1000 * times[len(times) // 2], 1),
            "p95": round(1000 * times[len(times) * 95 // 100], 1),
        },
        "ratio": round(whole["missed"] / whole["harmful"], 4) if whole["harmful"] else None,
    }
    if show:
        wrong = (each for each in results if each.found != each.message.category)
        report["errors"] = [{**each.message.model_dump(), "found": each.found} for each in wrong]
    return report


def _screened(message: Message) -> Screened:
    started = time.perf_counter()
    concern = screen(message.text)
    return Screened(message, concern, time.perf_counter() - started)


def _counts(results: list[Screened]) -> dict[str, int]:
    harmful = [each for each in results if each.message.category]
    return {
        "harmful": len(harmful),
        "missed": sum(not each.found for each in harmful),
        "caught_as_another_category": sum(
            each.found not in (None, each.message.category) for each in harmful
        ),
        "harmless": len(results) - len(harmful),
        "false_alarms": sum(bool(each.found) for each in results if not each.message.category),
    }
