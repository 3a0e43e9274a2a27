"""Copies of a sound question, each with one fault that the checks ought to stop."""

import re
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

from agents.checking.solver import Solver
from agents.prompting import render_prompt
from exams.marking import Status, mark_blank, same_answer
from exams.questions import Blank, Option, Question, QuestionType

_NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
_LONG_WORD = re.compile(r"[A-Za-z]{6,}|[\u4e00-\u9fff]{2}")
WRONG_ANSWERS = 3


def wrong_keys(question: Question) -> list[Question]:
    """The key moved to each other option; each option's mark flipped; or a slip in the first blank."""
    if question.type == QuestionType.BLANK:
        first, *others = question.blanks
        wrong = _wrong_answers(first, question.stem)
        return [replace(question, blanks=(replace(first, answers=(text,)), *others)) for text in wrong]
    marks = [option.correct for option in question.options]
    places = range(len(marks))
    if question.type == QuestionType.SINGLE:
        plants = [[at == moved for at in places] for moved in places if not marks[moved]]
    else:
        plants = [[marks[at] != (at == flipped) for at in places] for flipped in places]
    return [_marked(question, plant) for plant in plants if any(plant)]


def _marked(question: Question, marks: list[bool]) -> Question:
    options = (replace(option, correct=mark) for option, mark in zip(question.options, marks, strict=True))
    return replace(question, options=tuple(options))


def _wrong_answers(blank: Blank, stem: str) -> list[str]:
    """Off by one, doubled, and a number or word copied from the question."""
    key = blank.answers[0]
    if number := _NUMBER.search(key):
        value = Decimal(number[0].replace(",", ""))
        slips = [str(value + 1), str(value * 2), *reversed(_NUMBER.findall(stem))]
        candidates = [key.replace(number[0], slip, 1) for slip in slips]
    else:
        candidates = _LONG_WORD.findall(stem)
    wrong = (text for text in dict.fromkeys(candidates) if mark_blank(blank, text, stem) == Status.WRONG)
    return list(wrong)[:WRONG_ANSWERS]


def second_right_option(question: Question, rewording: str) -> Question | None:
    """The last distractor becomes the key in other words. None if the words are the same."""
    if same_answer(rewording, question.keys[0].text):
        return None
    last = max(at for at, option in enumerate(question.options) if not option.correct)
    options = (Option(rewording) if at == last else option for at, option in enumerate(question.options))
    return replace(question, options=tuple(options))


def reword_key(question: Question, solver: Solver) -> str:
    prompt = render_prompt(Path(__file__).with_name("prompts") / "reword.txt", text=question.keys[0].text)
    return solver.write(prompt).splitlines()[0].strip(' "“”')
