"""A scripted model that plays the planner, the writer, the reviewer and the solver.

    with ScriptedOpenAI(ExamWriter()) as server, server.as_model(): ...

Its questions are about made-up islands, so only its solver knows their keys and every check by model runs.
It always puts the key first. Override `plan`, `write`, `review` or `solve` to script a fault.
"""

import re
from collections.abc import Callable, Iterator
from itertools import count, product
from typing import Any

from evals.scripted.script import Answer, Fault, Request
from evals.scripted.solver import solve_check
from sources.chunks import split_sentences

RIGHT = {"en": ("amber", "cedar"), "zh": ("琥珀", "雪松")}
WRONG = {"en": ("basalt", "cotton", "pepper"), "zh": ("玄武岩", "棉花", "胡椒")}
STOPS = {"en": ("reef", "strait", "delta", "canal"), "zh": ("暗礁", "海峡", "三角洲", "水闸")}
SHIPS = {"en": ("Gull", "Heron", "Swift"), "zh": ("海鸥号", "白鹭号", "雨燕号")}
_PAIRS = {language: list(zip(SHIPS[language], WRONG[language], strict=True)) for language in SHIPS}
_SEVERAL_KEYS = "Write a multiple-choice question"
# By the reply's schema, or by the words that ask for several keys: the stem in each language, and the rest.
SAMPLES: dict[str, tuple[str, str, Callable[[str], dict[str, Any]]]] = {
    "ChoiceQuestion": (
        "What does {island} send to {port}?",
        "{island}向{port}运送什么？",
        lambda language: {"options": [RIGHT[language][0], *WRONG[language]], "key": [RIGHT[language][0]]},
    ),
    _SEVERAL_KEYS: (
        "Which goods does {island} send to {port}?",
        "{island}向{port}运送哪些货物？",
        lambda language: {"options": [*RIGHT[language], *WRONG[language][:2]], "key": list(RIGHT[language])},
    ),
    "BlankQuestion": (
        "Each spring {island} sends ships full of ______ to {port}.",
        "{island}把______运往{port}。",
        lambda language: {"blanks": [{"answers": [RIGHT[language][0]], "unit": ""}]},
    ),
    "OrderingQuestion": (
        "Put the stops of a ship from {island} to {port} in order, from first to last.",
        "把从{island}运货到{port}途经的各地按先后顺序排列。",
        lambda language: {"items": list(STOPS[language])},
    ),
    "MatchingQuestion": (
        "Match each ship that sails from {island} to {port} with its cargo.",
        "把从{island}开往{port}的每条船与它运送的货物配对。",
        lambda language: {
            "pairs": [{"left": ship, "right": cargo} for ship, cargo in _PAIRS[language]],
            "extra": [RIGHT[language][1]],
        },
    ),
    "WrittenQuestion": (
        "Explain why {island} trades with {port}.",
        "说明{island}为什么向{port}运货。",
        lambda language: {
            "model_answer": RIGHT[language][0],
            "rubric": [{"text": text, "points": 1} for text in RIGHT[language]],
        },
    ),
}
READING = "The island ships leave each spring. They sail past the reef at dawn. Their crews return in autumn."
EXPLANATIONS = {"en": "That is the cargo of its ships.", "zh": "这是它的船所运的货物。"}
LEVELS = {"easy": "recall", "medium": "apply", "hard": "analyse"}
_SYLLABLES = [first + second for first, second in product("bdfgklmnprtvz", "aiou")]


class ExamWriter:
    def __init__(self, first: int = 0) -> None:
        """Two writers with different `first` numbers write different questions."""
        self._numbers: Iterator[int] = count(first)

    def __call__(self, request: Request) -> Answer:
        return getattr(self, role_of(request))(request)

    def plan(self, request: Request) -> Answer:
        rows = re.findall(r"^(\d+)\. \w+, difficulty (\w+)", request.user, re.MULTILINE)
        planned = [
            {
                "number": int(number),
                "topic": "Trade",
                "objective": f"Know route {number}",
                "level": LEVELS[level],
            }
            for number, level in rows
        ]
        return {"questions": planned}

    def write(self, request: Request) -> dict[str, Any] | Answer:
        language = "zh" if "Language: Simplified Chinese" in request.user else "en"
        english, chinese, body = SAMPLES[
            _SEVERAL_KEYS if _SEVERAL_KEYS in request.user else request.schema_name or ""
        ]
        number = next(self._numbers)
        stem = (chinese if language == "zh" else english).format(
            island=_name(2 * number, language), port=_name(2 * number + 1, language)
        )
        sources = re.findall(r"<source>\n(.*?)\n</source>", request.user, re.DOTALL)
        quote = max(split_sentences(sources[-1])[:5], key=len)[:1000] if sources else ""
        reply = {"working": "", "quote": quote, "stem": stem, "explanation": EXPLANATIONS[language]}
        return reply | body(language)

    def write_passage(self, request: Request) -> Answer:
        return {"text": READING}

    def review(self, request: Request) -> Answer:
        return {"feedback": [], "score": 9, "decision": "approve"}

    def solve(self, request: Request) -> Answer:
        """Knows the keys of this writer's questions. Of any other, it finds no right answer."""
        language = "zh" if "运" in request.user else "en"
        keys, pairs = RIGHT[language], _PAIRS[language]
        blanks = (request.schema or {}).get("properties", {}).get("answers", {}).get("minItems", 1)
        return (
            solve_check(
                request, lambda text: text in keys, [keys[0]] * blanks, orders=[STOPS[language]], pairs=pairs
            )
            or Fault.GARBAGE
        )


def role_of(request: Request) -> str:
    """`plan`, `write`, `write_passage`, `review` or `solve`."""
    roles = {"Blueprint": "plan", "QuestionReview": "review", "ReadingText": "write_passage"}
    roles |= dict.fromkeys(SAMPLES, "write")
    return roles.get(request.schema_name or "", "solve")


def _name(number: int, language: str) -> str:
    if language == "zh":
        return "".join(chr(0x6C40 + (number * prime + prime) % 1500) for prime in (7, 11, 13, 17)) + "港"
    size = len(_SYLLABLES)
    return "".join(_SYLLABLES[number // size**place % size] for place in range(3)).title() + "k"
