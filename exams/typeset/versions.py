"""One printed copy of an exam, and the versions of an exam that isn't published."""

from collections.abc import Sequence
from dataclasses import dataclass

from exams.copies import copy_of, draw_variants, first_variant, lasting_picks
from exams.outline import arrange
from exams.question_types import Variant
from exams.question_types.results import key_in_words
from exams.questions import ExamContent, Question

VERSIONS = ("A", "B")
SHUFFLES_TRIED = 8


@dataclass(frozen=True)
class Printed:
    question: Question  # with its values drawn
    variant: Variant
    keys: tuple[Question, ...] = ()  # the question under each key that counts, after a regrade
    remark: str = ""  # for the key, such as that the question was dropped


@dataclass(frozen=True)
class Copy:
    questions: Sequence[Printed]
    version: str = ""  # named in the heading
    name: str = ""  # the student's, in place of an empty line
    school_class: str = ""
    number: str = ""
    large_print: bool = False
    extra_percent: int = 0  # on the time allowed


def first_variants(questions: Sequence[Question], seed: object) -> list[Variant]:
    """Version A of all the questions. Printed papers depend on these seeds, so never change them."""
    varies = any(question.variables for question in questions)
    picks = lasting_picks(tuple(questions), f"A-{seed}") if varies else [()] * len(questions)
    return list(map(first_variant, questions, picks))


def version_of(exam: ExamContent, version: str = "A", seed: object = "") -> list[Printed]:
    """Its questions need ids. With a stored exam's id as the seed, A is the A of its assignments."""
    variants = first_variants(exam.questions, seed)
    places = arrange(exam.questions, exam.sections, f"A-{seed}")
    first = [Printed(copy_of(exam.questions[at], variants[at]), variants[at]) for at in places]
    if version == VERSIONS[0]:
        return first
    drawn, copies = [exam.questions[at] for at in places], [one.question for one in first]

    def shuffle(number: int) -> list[Printed]:
        order = [drawn[at] for at in arrange(drawn, (), f"{seed}-{number}", shuffle=True)]
        shuffled = draw_variants(order, f"{seed}-{number}", shuffle=True, unlike=copies)
        return [Printed(copy_of(*pair), pair[1]) for pair in zip(order, shuffled, strict=True)]

    return min(map(shuffle, range(SHUFFLES_TRIED)), key=lambda other: likeness(first, other))


def likeness(first: Sequence[Printed], other: Sequence[Printed]) -> tuple[int, int]:
    """What a neighbour could copy: the questions with the same values, then the places with the same key."""
    picks = {one.question.id: one.variant.picks for one in first}
    keys = [[key_in_words(one.question, one.variant) for one in each] for each in (first, other)]
    return sum(one.variant.picks == picks[one.question.id] for one in other), sum(map(str.__eq__, *keys))
