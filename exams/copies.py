"""A student's own copy of a question: its drawn values, and the order shown.

Use `copy_of` wherever a question meets a variant. A plain question is its own copy.
"""

import random
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, islice

from django.utils.translation import gettext as _

from exams.marking import Status, mark_blank, same_answer
from exams.maths.parser import Declined
from exams.outline import material, runs
from exams.question_types import AS_WRITTEN, Variant, type_of
from exams.question_types.protocol import first_seed
from exams.questions import AnswerForm, Blank, Question, found_in
from exams.variables import SLOT, Picks, Values, candidates, fill, filled
from exams.variables.fill import with_values, zero_terms
from textio.errors import BadInput

COMPARED = 20  # sound draws among which the one with the fewest blemishes is taken
TRIED_FOR_FAULTS = 300
RESERVED = 30  # sound draws, after which the rest are tried only for slots that have no value
WORK_IN_EXAM = 20_000  # operations, after which a draw comes from the reserve
_WHOLE = re.compile(r"\$?-?[1-9]\d*\$?", re.ASCII)
_ONE_NUMBER = re.compile(r"\$?-?(?:[\d.]+|\\frac\{\d+\}\{\d+\})\$?")


def copy_of(question: Question, variant: Variant) -> Question:
    return _copy(question, variant.picks, id(question.body)) if question.variables else question


@lru_cache(maxsize=8192)  # each page, save and mark of an attempt asks for the same copies
def _copy(question: Question, picks: Picks, _body: int) -> Question:
    """Equal questions can differ in their options' ids, so the body must be the very same object."""
    return filled(question, picks)


def first_variant(question: Question, picks: Picks = ()) -> Variant:
    """As version A is printed."""
    copy = copy_of(question, Variant(picks=picks))
    return replace(type_of(copy).variant(copy, first_seed(question), shuffle=False), picks=picks)


def draw_variants(
    questions: Sequence[Question], seed: str, *, shuffle: bool = False, unlike: Sequence[Question] = ()
) -> list[Variant]:
    """One seed gives one list. Neighbours on one passage with the same variables get the same values.

    Where a template allows, its copy is none of those in `unlike`.
    """
    if not any(question.variables for question in questions):
        return [type_of(question).variant(question, seed, shuffle=shuffle) for question in questions]
    variants, seen = [], {(copy.passage, copy.stem) for copy in unlike}
    for group in sharing_values(questions):
        members = tuple(questions[place] for place in group)
        picks = draw_picks(members, f"{seed}\n{group[0]}", seen) if members[0].variables else ()
        for question in members:
            copy = filled(question, picks)
            seen.add((copy.passage, copy.stem))
            variants.append(replace(type_of(copy).variant(copy, seed, shuffle=shuffle), picks=picks))
    return variants


@lru_cache(maxsize=64)
def lasting_picks(questions: tuple[Question, ...], seed: str) -> tuple[Picks, ...]:
    """The values that `draw_variants` gives, for a seed that is used again and again."""
    return tuple(variant.picks for variant in draw_variants(questions, seed))


def possible_picks(question: Question, count: int) -> list[Picks]:
    """Some that meet its conditions, whether or not their copies are sound."""
    drawn = islice(candidates(question, "reserve"), count) if question.variables else ()
    return list(dict.fromkeys(each[0] for each in drawn if not isinstance(each, Declined)))


def draw_copies(
    questions: Sequence[Question], seed: str, *, unlike: Sequence[Question] = ()
) -> list[Question]:
    """Plain questions, for a format or a reader that knows no templates."""
    variants = draw_variants(questions, seed, unlike=unlike)
    return [copy_of(*pair) for pair in zip(questions, variants, strict=True)]


def sample_copies(question: Question, count: int, seed: str = "") -> list[Question]:
    """For a preview or a check. They differ as far as the template allows."""
    copies: list[Question] = []
    for number in range(count if question.variables else 1):
        seen = {(copy.passage, copy.stem) for copy in copies}
        copies.append(filled(question, draw_picks((question,), f"{seed}\n{number}", seen)))
    return copies


def sharing_values(questions: Sequence[Question]) -> Iterator[list[int]]:
    def spec(place: int) -> tuple[object, ...]:
        question = questions[place]
        return material(question), frozenset(question.variables), frozenset(question.conditions)

    group: list[int] = []
    for parts in (parts for run in runs(questions) for parts in run.numbered):
        for place in parts:
            question = questions[place]
            is_joined = place != parts[0] or (material(question) and not question.part)
            if group and not (is_joined and question.variables and spec(place) == spec(group[0])):
                yield group
                group = []
            group.append(place)
    if group:
        yield group


def draw_picks(questions: tuple[Question, ...], seed: str, seen: Collection[tuple[str, str]] = ()) -> Picks:
    """Values for questions that share them. It can't fail for those that `require_drawable` passed."""
    if not questions[0].variables:
        return ()
    best: tuple[int, Picks] | None = None
    try:
        for picks, values, copies in islice(_sound(questions, seed), COMPARED):
            blemishes = _blemishes(questions, values, copies, seen)
            if not blemishes:
                return picks
            best = min(best or (blemishes, picks), (blemishes, picks), key=lambda each: each[0])
    except Declined:  # conditions that are seldom met
        pass
    return best[1] if best else random.Random(seed).choice(_reserve(questions))


def require_drawable(*questions: Question) -> None:
    """BadInput, naming the variable, if a draw that meets the conditions has no value or none is sound."""
    if questions[0].variables:
        _reserve(questions, strict=True)


@lru_cache(maxsize=256)
def _reserve(questions: tuple[Question, ...], strict: bool = False) -> tuple[Picks, ...]:
    """Sound draws from a seed that never changes, so a search that passed once always passes."""
    found, problems = dict[Picks, bool](), list[str]()
    texts = [
        text
        for one in questions
        for text in (
            *found_in((one.passage, one.stem, one.explanation, one.body, one.mistakes, one.distinct), str),
            *(image.alt for image in one.all_images),
        )
    ]
    slots = dict.fromkeys(slot[0] for text in texts for slot in SLOT.finditer(text))
    for drawn in islice(candidates(questions[0], "reserve"), TRIED_FOR_FAULTS):
        try:
            if isinstance(drawn, Declined):
                raise drawn
            picks, values = drawn
            if picks in found:
                continue
            if sum(found.values()) >= RESERVED:
                found[picks] = False
                for slot in slots:
                    fill(slot, values)
            else:
                faults = list(
                    _faults(questions, values, [with_values(question, values) for question in questions])
                )
                found[picks], problems = not faults, problems or faults
        except Declined:
            if strict:
                raise
    if not any(found.values()):
        raise BadInput(" ".join([_("No copy of this template is sound."), *problems]))
    return tuple(picks for picks, is_sound in found.items() if is_sound)


def _sound(questions: tuple[Question, ...], seed: str) -> Iterator[tuple[Picks, Values, list[Question]]]:
    for drawn in islice(candidates(questions[0], seed, WORK_IN_EXAM), TRIED_FOR_FAULTS):
        if isinstance(drawn, Declined):
            continue
        try:
            copies = [with_values(question, drawn[1]) for question in questions]
        except Declined:
            continue
        if not any(_faults(questions, drawn[1], copies)):
            yield *drawn, copies


@lru_cache(maxsize=4096)
def are_twins(first: str, second: str) -> bool:
    """Whether a student who gave one could claim to have given the other."""
    if all(map(_WHOLE.fullmatch, (first, second))):
        return first.strip("$") == second.strip("$")
    if same_answer(first, second, case_sensitive=True):
        return True
    if all(map(_ONE_NUMBER.fullmatch, (first, second))) or not re.search(r"\d", first + second):
        return False
    return mark_blank(Blank((first,), case_sensitive=True, form=AnswerForm.ANY), second) == Status.RIGHT


def _faults(questions: tuple[Question, ...], values: Values, copies: list[Question]) -> Iterator[str]:
    for group in (group for question in questions for group in question.distinct):
        for first, second in combinations([fill(text, values) for text in group], 2):
            if are_twins(first, second):
                yield _("“{a}” and “{b}” are the same answer.").format(a=first, b=second)
    for copy in copies:
        yield from type_of(copy).problems(copy)


def _blemishes(
    questions: tuple[Question, ...], values: Values, copies: list[Question], seen: Collection[tuple[str, str]]
) -> int:
    """Options of one value count most, though a question on form may want them. Then 0x, and a repeat."""
    count = 0
    for question, copy in zip(questions, copies, strict=True):
        is_kept_apart = question.skill and question.distinct  # which lists all its options
        for served in () if is_kept_apart else type_of(copy).public(copy, AS_WRITTEN).values():
            texts = [one.text for one in served if one.text] if isinstance(served, tuple) else []
            count += 100 * sum(are_twins(*pair) for pair in combinations(texts, 2))
        count += 2 * sum(
            zero_terms(text, values)
            for text in found_in((question.passage, question.stem, question.body), str)
        )
        count += (copy.passage, copy.stem) in seen
    return count
