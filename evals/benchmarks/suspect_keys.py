"""How often item analysis finds a wrong key in one class, and how often it doubts a sound one.

Classes are drawn from a large response sheet. Questions that the whole sheet flags are left out of the
counts. Each class is analysed as it is, and again with some keys moved to a random other option. The
headline `ratio` is the share of planted keys that were flagged.
"""

import random
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Sequence
from typing import Any

from exams.formats import read_exam
from exams.question_types import AS_WRITTEN, type_of
from exams.question_types.results import key_of, with_key
from exams.questions import Question
from exams.response_sheets import Response, read_responses
from exams.statistics import ItemStatistics, analyse
from schools.commands import read_file
from textio.errors import BadInput


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("exam_path", metavar="EXAM")
    parser.add_argument("responses_path", metavar="RESPONSES")
    parser.add_argument("--classes", type=int, default=200)
    parser.add_argument("--size", type=int, default=30, help="students in a class")
    parser.add_argument("--planted", type=int, default=3, help="wrong keys planted in each class's exam")
    parser.add_argument("--seed", type=int, default=2)


def run(
    exam_path: str, responses_path: str, classes: int = 200, size: int = 30, planted: int = 3, seed: int = 2
) -> dict[str, Any]:
    questions = read_exam(read_file(exam_path), exam_path).exam.questions
    responses = read_responses(read_file(responses_path), responses_path, questions)
    whole = _items(questions, responses)
    sound = [at for at, question in enumerate(questions) if _other_keys(question) and not whole[at].flags]
    if classes < 1 or not 0 < size <= len(responses) or not 0 < planted <= len(sound):
        raise BadInput(
            f"--classes must be at least 1, --size from 1 to {len(responses)} "
            f"and --planted from 1 to {len(sound)}."
        )
    draw, counts = random.Random(seed), Counter[str]()
    for _class in range(classes):
        students = draw.sample(responses, size)
        items = _items(questions, students)
        counts["false"] += sum(bool(items[at].flags) for at in sound)
        moved = draw.sample(sound, planted)
        spoiled = [
            draw.choice(_other_keys(each)) if at in moved else each for at, each in enumerate(questions)
        ]
        items = _items(spoiled, students)
        for at in moved:
            counts["found"] += bool(items[at].flags)
            counts["mended"] += items[at].suggested == questions[at]
    return {
        "classes": classes,
        "class_size": size,
        "planted_per_class": planted,
        "seed": seed,
        "flagged_in_whole_sheet": {item.id: item.suggested_key for item in whole if item.flags},
        "sound_flagged": round(counts["false"] / (classes * len(sound)), 4),
        "true_key_suggested": round(counts["mended"] / (classes * planted), 4),
        "ratio": round(counts["found"] / (classes * planted), 4),
    }


def _items(questions: Sequence[Question], responses: Sequence[Response]) -> tuple[ItemStatistics, ...]:
    return analyse(questions, [response.marked(questions) for response in responses]).items


def _other_keys(question: Question) -> list[Question]:
    """The question with each other option as its key, if it takes exactly one."""
    kind = type_of(question)
    ids, key = kind.variant(question, "", shuffle=False).order, key_of(question)
    try:
        kind.clean(question, AS_WRITTEN, ids)
    except BadInput:
        if len(key) == 1:
            return [with_key(question, (name,)) for name in ids if name not in key]
    return []
