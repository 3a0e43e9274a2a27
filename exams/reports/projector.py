"""The paper for going over in class, worst question first. Nothing here names a student."""

from dataclasses import dataclass

from exams.marking import Status
from exams.results.gradebook import Gradebook
from exams.results.item_reports import ItemReport, MissedLine, item_reports
from exams.results.mistakes import MistakeMade
from exams.results.printed import PrintedQuestion
from exams.results.subtotals import Rate, rate_of

MOST_SHOWN = 5
FEWEST_WHO_TYPED = 2  # one student's own words could tell the class who wrote them


@dataclass(frozen=True)
class WrongAnswer:
    label: str
    text: str
    is_typed: bool
    count: int


@dataclass(frozen=True)
class Slide:
    printed: PrintedQuestion
    rate: Rate
    empty: int
    wrong: list[WrongAnswer]
    missed_lines: list[MissedLine]
    mistakes: list[MistakeMade]  # show only how many made each


def slides_of(book: Gradebook) -> list[Slide]:
    """Without dropped questions, or those that nobody drew. Those with no marks yet come last."""
    slides = [
        Slide(
            PrintedQuestion(report.example, report.number),
            rate,
            report.statistics.empty,
            _common_wrong(report),
            [one for one in report.missed_lines if one.missed][:MOST_SHOWN],
            report.mistakes[:MOST_SHOWN],
        )
        for report in item_reports(book)
        if not report.item.dropped and ((rate := rate_of(book, [report.place])).students or rate.left_out)
    ]
    return sorted(slides, key=lambda slide: (slide.rate.percent is None, slide.rate.percent or 0))


def _common_wrong(report: ItemReport) -> list[WrongAnswer]:
    wrong = [
        WrongAnswer(one.label, one.text, one.blank is not None, len(one.students))
        for one in report.responses
        if one.status == Status.WRONG and not one.own_copy  # which answers other numbers than those shown
    ]
    common = [one for one in wrong if one.count >= (FEWEST_WHO_TYPED if one.is_typed else 1)]
    return sorted(common, key=lambda one: -one.count)[:MOST_SHOWN]
