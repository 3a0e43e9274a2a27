"""The key of a choice, as dashboards and evaluations see it."""

from collections.abc import Callable
from dataclasses import replace

from exams.marking import normal_form, same_answer
from exams.question_types.choice import SINGLE, Choice
from exams.question_types.choice.order import can_shuffle
from exams.questions import Option, Question


def what_is_right(body: Choice) -> object:
    return {normal_form(option.text) for option in body.keys}


def wrong_keys(question: Question[Choice]) -> list[Choice]:
    """The key moved to each other option, or each option's mark flipped."""
    options = question.body.options
    marks = [option.correct for option in options]
    places = range(len(marks))
    if question.type == SINGLE.name:
        plants = [[at == moved for at in places] for moved in places if not marks[moved]]
    else:
        plants = [[marks[at] != (at == flipped) for at in places] for flipped in places]
    return [
        Choice(tuple(replace(option, correct=mark) for option, mark in zip(options, plant, strict=True)))
        for plant in plants
        if any(plant)
    ]


def second_right_answer(
    question: Question[Choice], reword: Callable[[str], str]
) -> tuple[str, Choice] | None:
    """The last distractor of a single choice becomes the key in other words."""
    if question.type != SINGLE.name:
        return None
    options, key = question.body.options, question.body.keys[0].text
    if not (rewording := reword(key)) or same_answer(rewording, key):
        return None
    last = max(at for at, option in enumerate(options) if not option.correct)
    return rewording, Choice((*options[:last], Option(rewording), *options[last + 1 :]))


def key_position(question: Question[Choice]) -> tuple[int, int] | None:
    body = question.body
    if question.type == SINGLE.name and body.keys and can_shuffle(question):
        return body.options.index(body.keys[0]), len(body.options)
    return None
