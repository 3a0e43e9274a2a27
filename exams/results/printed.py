"""A paper as it is laid out for printing: its sections, numbers and shared passages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from exams.assignments.marks import total_points
from exams.authoring.images import staff_image_url
from exams.display import Given, ShownQuestion, show_questions
from exams.outline import Number, material, runs
from exams.questions import Section
from exams.results.paper import PaperQuestion, paper_numbers


@dataclass(frozen=True)
class PrintedQuestion:
    one: PaperQuestion
    number: Number
    is_first_part: bool = True
    follows_on: bool = False  # the question before it has the same passage

    @property
    def brings_passage(self) -> bool:
        return bool(material(self.one.question)) and not self.follows_on

    @property
    def is_lead_in(self) -> bool:
        """Its passage stands beside the number, above the parts."""
        return bool(self.number.part) and self.brings_passage

    @property
    def shown(self) -> ShownQuestion:
        return show_questions([self.one.question], staff_image_url, [Given(self.one.variant)])[0]


@dataclass(frozen=True)
class PrintedSection:
    section: Section | None
    questions: list[PrintedQuestion]

    @property
    def points(self) -> Fraction:
        return total_points(printed.one.item for printed in self.questions)


def printed_sections(
    layout: Sequence[PaperQuestion], sections: Sequence[Section]
) -> Iterator[PrintedSection]:
    questions, numbers = [one.question for one in layout], paper_numbers(layout)
    before = [None, *map(material, questions)]
    for run in runs(questions, sections):
        printed = [
            PrintedQuestion(layout[at], numbers[at], at == parts[0], material(questions[at]) == before[at])
            for parts in run.numbered
            for at in parts
        ]
        yield PrintedSection(run.section, printed)
