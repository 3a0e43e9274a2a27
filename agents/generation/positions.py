"""Models put the key first. Code decides where it stands."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from exams.question_types.choice.shuffling import can_shuffle, keeps_place
from exams.questions import Question

POSITIONS = 4


def key_orders(seed: str) -> Iterator[list[int]]:
    """In every four orders, each position comes once in each rank: even for any number of keys."""
    chance = random.Random(seed)
    while True:
        positions = chance.sample(range(POSITIONS), POSITIONS)
        for turn in chance.sample(range(POSITIONS), POSITIONS):
            yield positions[turn:] + positions[:turn]


def key_order_of(question: Question) -> list[int]:
    """The order that would put new keys where this question has its own."""
    keys = [at for at, option in enumerate(question.options) if option.correct]
    return keys + [at for at in range(POSITIONS) if at not in keys]


def place_keys(question: Question, order: Sequence[int]) -> Question:
    if not can_shuffle(question):
        return question
    movable = [at for at, option in enumerate(question.options) if not keeps_place(option)]
    places = [at for at in order if at in movable] + [at for at in movable if at not in order]
    keys_first = sorted((question.options[at] for at in movable), key=lambda option: not option.correct)
    moved = dict(zip(places, keys_first, strict=True))
    options = tuple(moved.get(at, option) for at, option in enumerate(question.options))
    return replace(question, options=options)
