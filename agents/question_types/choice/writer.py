"""What a capable model replies for a choice, and what code requires of any draft of one."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from agents.generation.replies import Reply, listed, tidy_options, tidy_stem, tidy_text
from agents.generation.type_writers import TypeWriter
from agents.question_types.choice.keys import key_positions, without_letters
from exams.question_types import QuestionType
from exams.question_types.choice import MULTIPLE, SINGLE, Choice
from exams.question_types.choice.order import can_shuffle, keeps_place
from exams.questions import Option, Question

FEWEST_OPTIONS, OPTIONS, MOST_OPTIONS = 3, 4, 6
_EXAMPLE = Choice((Option("Iron", correct=True), Option("Wood"), Option("Glass"), Option("Salt")))


class ChoiceQuestion(Reply):
    options: list[str]
    key: list[str]
    explanation: str = ""

    @classmethod
    def reshaped(cls, data: dict[str, Any]) -> dict[str, Any]:
        options = data.get("options")
        if isinstance(options, dict):
            data["options"] = list(options.values())
        elif isinstance(options, list) and all(isinstance(option, dict) for option in options):
            data["options"] = [option.get("text") for option in options]
            data.setdefault("key", [each.get("text") for each in options if each.get("correct") is True])
        return data | ({"key": listed(data["key"])} if "key" in data else {})

    def as_question(self, kind: str) -> Question[Choice]:
        texts = tidy_options(self.options)
        # A key copied with its label or its tick is still that option.
        as_written = dict(zip(self.options, texts, strict=True))
        keys = key_positions([as_written.get(key, key) for key in self.key], texts)
        stem = tidy_stem(self.stem, texts)
        return Question(
            kind,
            stem,
            Choice(tuple(Option(text, at in keys) for at, text in enumerate(texts))),
            passage=tidy_text(self.passage),
            explanation=without_letters(self.explanation, stem, texts),
        )


class SingleChoiceWriter(TypeWriter[Choice]):
    question_type: QuestionType[Choice] = SINGLE
    spellings: Sequence[str] = ("singlechoice", "单选", "单选题")
    tool_name = "generate_single_choice_question"
    reply = ChoiceQuestion
    example = Question(SINGLE.name, "What does a magnet attract?", _EXAMPLE)
    called = "a single-choice"
    legend = "[x] marks a key"
    demands: Mapping[str, str] = {
        "easy": "wrong options plainly unlike the key",
        "medium": "wrong options that are common mistakes",
        "hard": "wrong options very close to the key, each right but for one point",
    }
    takes_several = False

    def lines(self, body: Choice) -> list[str]:
        return [f"[{'x' if option.correct else ' '}] {option.text}" for option in body.options]

    def answers(self, body: Choice) -> list[str]:
        return [key.text for key in body.keys]

    def faults(self, question: Question[Choice]) -> Iterator[str]:
        options = question.body.options
        if not FEWEST_OPTIONS <= len(options) <= MOST_OPTIONS:
            yield _("The question needs four options.")
        elif self.takes_several and not 2 <= len(question.body.keys) < len(options):
            yield _("A multiple-choice question needs at least two right options and one wrong one.")
        elif not can_shuffle(question) and any(len(option.text) > 1 for option in options):
            yield _("An option or the stem names other options by letter or position.")

    def key_orders(self, seed: str) -> Iterator[list[int]]:
        """Models put the key first. In every four of these orders, each position comes once in each rank."""
        chance = random.Random(seed)
        while True:
            positions = chance.sample(range(OPTIONS), OPTIONS)
            for turn in chance.sample(range(OPTIONS), OPTIONS):
                yield positions[turn:] + positions[:turn]

    def key_order_of(self, question: Question[Choice]) -> list[int]:
        keys = [at for at, option in enumerate(question.body.options) if option.correct]
        return keys + [at for at in range(OPTIONS) if at not in keys]

    def with_key_order(self, question: Question[Choice], order: Sequence[int]) -> Question[Choice]:
        if not can_shuffle(question):
            return question
        options = question.body.options
        movable = [at for at, option in enumerate(options) if not keeps_place(option)]
        places = [at for at in order if at in movable] + [at for at in movable if at not in order]
        keys_first = sorted((options[at] for at in movable), key=lambda option: not option.correct)
        moved = dict(zip(places, keys_first, strict=True))
        return replace(question, body=Choice(tuple(moved.get(at, each) for at, each in enumerate(options))))


class MultipleChoiceWriter(SingleChoiceWriter):
    question_type = MULTIPLE
    spellings = ("multiplechoice", "多选", "多选题")
    tool_name = "generate_multiple_choice_question"
    example = Question(MULTIPLE.name, "Which things does a magnet attract?", _EXAMPLE)
    called = "a multiple-choice"
    takes_several = True


WRITERS = (SingleChoiceWriter(), MultipleChoiceWriter())
