"""A question of a printed version, for showing on a page."""

from dataclasses import dataclass

from exams.authoring.images import staff_image_url
from exams.display import Given, ShownQuestion, show_questions
from exams.outline import Number, material
from exams.results.paper import PaperQuestion


@dataclass(frozen=True)
class PrintedQuestion:
    one: PaperQuestion
    number: Number

    @property
    def brings_passage(self) -> bool:
        return bool(material(self.one.question))

    @property
    def shown(self) -> ShownQuestion:
        return show_questions([self.one.question], staff_image_url, [Given(self.one.variant)])[0]
