"""Marks one student's answer to one question."""

from collections.abc import Sequence
from fractions import Fraction

from exams.marking.blanks import mark_blank
from exams.marking.status import Mark, MarkingRule, Status
from exams.questions import Question, QuestionType, letter


def option_ids(question: Question) -> tuple[str, ...]:
    """The names by which an answer chooses options: their ids or, in a file that has none, their letters."""
    return tuple(option.id or letter(position) for position, option in enumerate(question.options))


def mark_answer(question: Question, value: Sequence[str], rule: str = MarkingRule.ALL_OR_NOTHING) -> Mark:
    """`value` lists the ids of the chosen options, or what was typed into each blank."""
    if not question.has_options:
        return _mark_blanks(question, value)
    chosen = {name for name in value if name}
    if not chosen:
        return Mark(Fraction(0), Status.EMPTY)
    keys = {
        name for name, option in zip(option_ids(question), question.options, strict=True) if option.correct
    }
    if question.type == QuestionType.SINGLE:
        # After a regrade that accepts both, either key is right.
        fraction = Fraction(len(chosen) == 1 and chosen <= keys)
    else:
        fraction = _share(chosen, keys, MarkingRule(rule))
    return Mark(fraction, Status.of(fraction))


def _share(chosen: set[str], keys: set[str], rule: MarkingRule) -> Fraction:
    right, wrong = len(chosen & keys), len(chosen - keys)
    if not right or rule == MarkingRule.ALL_OR_NOTHING:
        return Fraction(chosen == keys)
    if rule == MarkingRule.SUBSET and wrong:
        return Fraction(0)
    return Fraction(max(right - wrong, 0), len(keys))


def _mark_blanks(question: Question, value: Sequence[str]) -> Mark:
    typed = [*value, *[""] * len(question.blanks)]
    statuses = tuple(
        mark_blank(blank, text, question.stem) for blank, text in zip(question.blanks, typed, strict=False)
    )
    if all(status == Status.EMPTY for status in statuses):
        return Mark(Fraction(0), Status.EMPTY, statuses)
    fraction = Fraction(statuses.count(Status.RIGHT), len(statuses))
    return Mark(fraction, Status.REVIEW if Status.REVIEW in statuses else Status.of(fraction), statuses)
