"""The report that compares classes. The page and the workbook show the same tables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext as _

from exams.results.gradebook import Gradebook
from exams.results.subtotals import Part, Rate, question_parts, rate_of, section_parts, topic_parts
from exams.results.summary import BANDS, Summary, summary_of
from schools.models import School


@dataclass(frozen=True)
class Figures:
    """One row: a value for each group."""

    label: str
    values: list[Fraction | int | None]
    is_percent: bool = False


@dataclass(frozen=True)
class Breakdown:
    title: str
    rows: list[tuple[str, list[Rate]]]


@dataclass(frozen=True)
class Comparison:
    groups: list[str]  # each class, then all of them if there are several
    figures: dict[str, list[Figures]]  # by title
    breakdowns: list[Breakdown]


def compare_classes(book: Gradebook, school: School) -> Comparison:
    groups = [(str(one), book.of_class(one)) for one in book.classes]
    if len(groups) != 1:
        groups.append((_("All classes"), book))
    summaries = [summary_of(own) for _name, own in groups]

    def breakdown(title: str, parts: list[Part]) -> Breakdown:
        return Breakdown(title, [(name, [rate_of(own, at) for _name, own in groups]) for name, at in parts])

    parts = {
        _("Sections"): section_parts(book),
        _("Topics"): topic_parts(book),
        _("Questions"): question_parts(book),
    }
    return Comparison(
        [name for name, _own in groups],
        {_("Summary"): _headlines(summaries, school), _("Students in each band"): _bands(summaries)},
        [breakdown(title, own) for title, own in parts.items() if own],
    )


def _headlines(summaries: Sequence[Summary], school: School) -> list[Figures]:
    def row(label: str, value: Callable[[Summary], Fraction | int | None], percent: bool = False) -> Figures:
        return Figures(label, list(map(value, summaries)), percent)

    passing, excellent = school.pass_percent, school.excellent_percent
    return [
        row(_("Students marked"), lambda one: len(one.scores)),
        row(_("Incomplete, and left out"), lambda one: one.incomplete),
        row(_("Not handed in"), lambda one: one.not_sat),
        row(_("Mean score"), lambda one: one.mean),
        row(_("Mean percentage"), lambda one: one.mean_percent, True),
        row(_("Median score"), lambda one: one.median),
        row(_("Highest score"), lambda one: max(one.scores, default=None)),
        row(_("Lowest score"), lambda one: min(one.scores, default=None)),
        row(_("Pass rate") + f" (≥ {passing}%)", lambda one: one.reaching(passing), True),
        row(_("Excellence rate") + f" (≥ {excellent}%)", lambda one: one.reaching(excellent), True),
    ]


def _bands(summaries: Sequence[Summary]) -> list[Figures]:
    counts, width = [one.bands for one in summaries], 100 // BANDS
    labels = [f"{low}–<{low + width}%" for low in range(0, 100 - width, width)] + [f"{100 - width}–100%"]
    return [Figures(labels[band], [own[band] for own in counts]) for band in reversed(range(BANDS))]
