"""Turns a question into a template. A formula that can't be found is asked for, never left as a number."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import islice, pairwise
from math import gcd
from typing import Any

from django.utils.translation import gettext as _

from exams.authoring.vary.formulas import Term, fitting, formula_of, only_fitting
from exams.authoring.vary.lines import ASKED
from exams.authoring.vary.numbers import answer_value, numbers_in, range_around, with_answer, with_numbers
from exams.checks.answers import Answers
from exams.checks.computed.asks import Ask
from exams.checks.computed.keys import understand
from exams.checks.fixed_keys import key_texts
from exams.maths.arithmetic import decimal_places, show
from exams.question_types import AS_WRITTEN, mark_scheme, type_of
from exams.questions import Question, Variable, changed_in
from exams.variables import candidates, fill
from exams.variables.expressions import expression
from textio.errors import BadInput

NAMES = "abcdefghkmnpqr"
MAX_WORKED = 30  # numbers in the key, the options and the explanation
DRAWS_CONFIRMED = 6
_SMALL = (0, 1)  # these stay: they are seldom a quantity, and another number needs other grammar
_FRACTION = re.compile(r"\[\[(\w)\]\](?:/|\}\{)\[\[(\w)\]\]")


def vary_numbers(question: Question) -> tuple[Question, list[str]]:
    """The template, and what the teacher should know of it. An unknown formula is ASKED."""
    if question.variables:
        raise BadInput(_("This question has variables already. Change them below."))
    in_stem = any(value not in _SMALL for value in numbers_in(question.stem))
    given = [
        each for each in numbers_in(question.stem if in_stem else question.passage) if each not in _SMALL
    ]
    if not given:
        raise BadInput(_("The question has no numbers to vary. You can still add variables by hand."))
    if len(set(given)) > len(NAMES):
        raise BadInput(
            _("The question has more than {limit} numbers. Add variables by hand.").format(limit=len(NAMES))
        )
    names = dict(zip(dict.fromkeys(given), NAMES, strict=False))
    place = "stem" if in_stem else "passage"
    changed: dict[str, Any] = {place: _with_names(getattr(question, place), names)}
    worded = replace(question, **changed)
    draft = _Draft(question, worded, names, [(names[value], value) for value in given])
    draft.add_givens(getattr(worded, place))
    draft.add_keys()
    draft.add_wrong_options()
    if question.all_images:
        draft.notes.append(_("Numbers in pictures don't change."))
    return draft.template(), draft.notes


def _with_names(text: str, names: dict[Fraction, str]) -> str:
    return with_numbers(text, lambda value: f"[[{names[value]}]]" if value in names else "")


@dataclass
class _Draft:
    original: Question
    worded: Question  # with variables in its stem or passage
    names: dict[Fraction, str]  # of the given numbers
    terms: list[Term]  # those, as often as they occur
    variables: list[Variable] = field(default_factory=list)
    conditions: list[str] = field(default_factory=list)
    # The template's texts for each key and option. Two blanks may have had one answer.
    answers: dict[str, list[str]] = field(default_factory=dict)
    keys: dict[Fraction, str] = field(default_factory=dict)
    worked: dict[Fraction, str] = field(default_factory=dict)  # other numbers that follow from the givens
    notes: list[str] = field(default_factory=list)

    def add_givens(self, text: str) -> None:
        """They keep their order of size, so that a part stays smaller than its whole."""
        for value, name in self.names.items():
            is_percentage = bool(re.search(rf"\[\[{name}\]\] ?(?:\\?%|％|per ?cent)", text))
            self.variables.append(range_around(name, value, is_percentage=is_percentage))
        ranges = sorted(zip(self.names, self.variables, strict=True), key=lambda pair: pair[0])
        for (_value, less), (_next, more) in pairwise(ranges):
            if Fraction(less.high) >= Fraction(more.low):
                self.conditions.append(f"{less.name} < {more.name}")
        whole = {name: int(value) for value, name in self.names.items() if value.denominator == 1}
        for above, below in _FRACTION.findall(text):
            if {above, below} <= whole.keys() and gcd(whole[above], whole[below]) == 1:
                self.conditions.append(f"gcd({above}, {below}) = 1")

    def add_keys(self) -> None:
        parts = key_texts(self.original)
        if not parts and not mark_scheme(self.original):
            raise BadInput(_("Give the key first."))
        for at, texts in enumerate(parts):
            if (value := answer_value(texts[0])) is None:
                self._ask_about(texts[0])
                continue
            name = f"key{at + 1}" if len(parts) > 1 else "key"
            self._add_key(name, value, texts[0], at, len(parts))
            for text in texts:  # "twelve" has no other way to follow the key
                if answer_value(text) == value or not numbers_in(text):
                    self.answers.setdefault(text, []).append(with_answer(text, name))

    def add_wrong_options(self) -> None:
        """Each is what another formula gives, or else lies as far from the key as it did."""
        if len(self.keys) != 1 or len(key_texts(self.original)) > 1:
            return
        ((key, key_name),), wrong = self.keys.items(), list[Any]()
        for served in type_of(self.original).public(self.original, AS_WRITTEN).values():
            for text in [one.text for one in served] if isinstance(served, tuple) else []:
                if (value := answer_value(text)) is not None and value != key:
                    wrong.append(name := f"wrong{len(wrong) + 1}")
                    slips = [each for each in fitting(self.terms, value) if "/" not in each]
                    beside = f"{key_name} {'+' if value > key else '-'} {show(abs(value - key))}"
                    self.variables.append(Variable(name, formula=[*slips, beside][0]))
                    self.conditions += [f"{name} > 0"] if value > 0 else []
                    self.answers.setdefault(text, []).append(with_answer(text, name))
        if wrong:
            self.conditions.append(f"distinct({', '.join([key_name, *wrong])})")

    def template(self) -> Question:
        def change(text: str) -> str:
            if not (waiting := self.answers.get(text)):
                return with_numbers(text, self._slot)
            return waiting.pop(0) if len(waiting) > 1 else waiting[0]

        body, explanation = changed_in((self.worded.body, self.worded.explanation), str, change)
        mistakes = tuple(replace(one, answer=change(one.answer)) for one in self.worded.mistakes)
        if len(self.worked) > MAX_WORKED:
            raise BadInput(
                _("The question has more than {limit} numbers. Add variables by hand.").format(
                    limit=MAX_WORKED
                )
            )
        return replace(
            self.worded,
            body=body,
            explanation=explanation,
            mistakes=mistakes,
            variables=tuple(self.variables),
            conditions=tuple(dict.fromkeys(self.conditions)),
        )

    def _slot(self, value: Fraction) -> str:
        """For a number in other text. One that is both a given and a key could be either, so it is asked."""
        known = [*filter(None, (self.names.get(value), self.keys.get(value)))]
        if len(known) != 1 and value not in self.worked:
            if not known and value in _SMALL:
                return ""
            self.worked[value] = f"value{len(self.worked) + 1}"
            if len(self.worked) <= MAX_WORKED:
                self._add_guess(self.worked[value], value)
        return f"[[{self.worked.get(value) or known[0]}]]"

    def _ask_about(self, key: str) -> None:
        """A key that isn't one number: each of its numbers needs a formula, and words need a condition."""
        for value in (values := numbers_in(key)):
            if value not in self.worked:
                self.worked[value] = f"value{len(self.worked) + 1}"
                self._add_asked(self.worked[value], value)
        if not values:
            self.conditions.append(ASKED)
            note = _(
                "In place of the ? among the conditions, say what keeps “{key}” right. "
                "Delete that line if it is right for any numbers."
            )
            self.notes.append(note.format(key=key[:100]))

    def _add_key(self, name: str, value: Fraction, text: str, at: int, count: int) -> None:
        """Every copy's key has this one's sign, and is as simple a number."""
        self.keys[value] = name
        places = decimal_places(value)
        if value.denominator == 1:
            self.conditions.append(f"whole({name})")
        elif places and "." in text:
            self.conditions.append(f"whole({10**places}*{name})")
        else:
            self.conditions.append(f"not whole({name})")
        self.conditions += [f"{name} {'>' if value > 0 else '<'} 0"] if value else []
        if not _ask(self.original.stem, at, count):
            self._add_guess(name, value)
        elif formula := next(self._computed(name, value, text, at, count), ""):
            self.variables.append(Variable(name, formula=formula))
        else:
            self._add_asked(name, value)

    def _computed(self, name: str, value: Fraction, text: str, at: int, count: int) -> Iterator[str]:
        """Formulas whose result the checks by code confirm on other numbers."""
        marks = {each: Fraction(1009 + 60 * rank**2) for rank, each in enumerate(sorted(self.names))}
        marked = _ask(with_numbers(self.original.stem, lambda each: str(marks.get(each, ""))), at, count)
        named = {mark: self.names[each] for each, mark in marks.items()}
        read = [formula_of(marked.value, named)] if marked and marked.value else []
        negated = [f"-({each})" for each in fitting(self.terms, -value)]
        ranges = self.variables[: len(self.names)]
        for formula in (*read, *fitting(self.terms, value)[:20], *negated[:20]):
            with suppress(BadInput):
                if expression(formula)(dict(self.terms)) != value:
                    continue
                own = [
                    each
                    for each in self.conditions
                    if each != ASKED and expression(each).names <= {name, *self.names.values()}
                ]
                trial = replace(
                    self.worded, variables=(*ranges, Variable(name, formula=formula)), conditions=tuple(own)
                )
                draws = [
                    each[1]
                    for each in islice(candidates(trial, "vary", 20_000), DRAWS_CONFIRMED)
                    if isinstance(each, tuple)
                ]
                asks = ((_ask(fill(trial.stem, values), at, count), values) for values in draws)
                if draws and all(
                    ask and ask.judge(fill(with_answer(text, name), values)) for ask, values in asks
                ):
                    yield formula

    def _add_guess(self, name: str, value: Fraction) -> None:
        """Only where no number that the search doesn't see could be a part of it."""
        others = f"{self.worded.passage}\n{self.worded.stem}"
        terms = self.terms + [("100", Fraction(100))] * bool(re.search("[%％]|per ?cent", others))
        is_whole = not (numbers_in(others) or self.original.all_images)
        if is_whole and (formula := only_fitting(terms, value)):
            self.variables.append(Variable(name, formula=formula))
            note = _("{name} = {formula} is the one formula found that gives {value}. Is it what you mean?")
            self.notes.append(note.format(name=name, formula=formula, value=show(value)))
        else:
            self._add_asked(name, value)

    def _add_asked(self, name: str, value: Fraction) -> None:
        self.variables.append(Variable(name, formula=ASKED))
        givens = ", ".join(f"{own} = {show(number)}" for number, own in self.names.items())
        note = _("“{name}” needs a formula. It was {value}, with {givens}.")
        self.notes.append(note.format(name=name, value=show(value), givens=givens))


def _ask(stem: str, at: int, count: int) -> Ask | None:
    asks = understand(stem, Answers((), places=count))
    return asks[at] if asks else None
