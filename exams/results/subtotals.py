"""Points earned on a part of a paper: a section, a topic or one question."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext as _

from exams.assignments.marks import worth
from exams.marking import Status
from exams.results.gradebook import Gradebook, Result

Part = tuple[str, Sequence[int]]  # a name, and the places of its questions


@dataclass(frozen=True)
class Subtotal:
    earned: Fraction
    offered: Fraction
    is_incomplete: bool


@dataclass(frozen=True)
class Rate:
    """Of the students who had any of the part's questions, and have a mark for each that they had."""

    students: int
    left_out: int  # students with an answer there that waits for a teacher
    mean: Fraction | None
    percent: Fraction | None


def section_parts(book: Gradebook) -> list[Part]:
    return [(str(run.section or _("Other questions")), run.places) for run in book.sections]


def topic_parts(book: Gradebook) -> list[Part]:
    places = defaultdict(list)
    for place, question in enumerate(book.questions):
        if question.points:
            places[question.topic or _("No topic")].append(place)
    return list(places.items())


def question_parts(book: Gradebook) -> list[Part]:
    return [(str(number), [place]) for place, number in enumerate(book.numbers)]


def subtotals(book: Gradebook, places: Iterable[int], results: Iterable[Result]) -> list[Subtotal | None]:
    """One for each result: None if the student had none of these questions."""
    worths = {place: worth(book.items[place]) for place in places}

    def of(result: Result) -> Subtotal | None:
        own = [(one, most) for at, most in worths.items() if result.answers and (one := result.answers[at])]
        if not own:
            return None
        return Subtotal(
            sum((answer.mark for answer, _most in own), Fraction(0)),
            sum((most for _answer, most in own), Fraction(0)),
            any(answer.status == Status.REVIEW and most for answer, most in own),
        )

    return list(map(of, results))


def rate_of(book: Gradebook, places: Iterable[int]) -> Rate:
    found = list(filter(None, subtotals(book, places, book.handed_in)))
    whole = [one for one in found if not one.is_incomplete]
    earned, offered = sum((one.earned for one in whole), Fraction(0)), sum(one.offered for one in whole)
    mean, percent = earned / len(whole) if whole else None, 100 * earned / offered if offered else None
    return Rate(len(whole), len(found) - len(whole), mean, percent)


def section_subtotals(book: Gradebook) -> list[tuple[Result, list[Subtotal | None]]]:
    """Each result, with its subtotal in each section."""
    columns = [subtotals(book, run.places, book.results) for run in book.sections]
    return [(result, [column[row] for column in columns]) for row, result in enumerate(book.results)]
