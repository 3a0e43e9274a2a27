"""What stands between a GIFT question's braces."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal

from exams.formats.gift.texts import from_gift, mask
from exams.formats.lms.html_in import without_pictures
from exams.formats.lms.items import FULL, explanation_from, read_by_type
from exams.formats.pictures import take_pictures
from exams.formats.problems import Problems
from exams.questions import Question

WEIGHT = re.compile(r"\s*%(-?\d{1,3}(?:[.,]\d{1,20})?)%")
# The start of one of Moodle's cloze fields, which people also put into GIFT.
FIELD = re.compile(
    r"\d{0,4}:(?P<kind>(?:MULTICHOICE|MULTIRESPONSE|SHORTANSWER|NUMERICAL|MC|MR|SA|MW|NM)[_VHSC]{0,3}):"
)
TRUTH = re.compile(r"(TRUE|T|FALSE|F)\s*(?=#|$)", re.IGNORECASE)


@dataclass(frozen=True)
class Answer:
    sign: str
    weight: Decimal
    source: str


class Item:
    """One question of the file. `source` is its answers as written, without the general feedback."""

    def __init__(
        self, stem: str, source: str, markup: str, notes: dict[str, str], place: str, problems: Problems
    ) -> None:
        self.stem, self.markup, self.place, self.problems = stem, markup, place, problems
        self.notes = notes  # `[name:value]` in its comments
        self.field = FIELD.match(source)
        if self.field:
            source = source[self.field.end() :].strip()
            source = "#" * self.field["kind"].startswith("N") + "~" * (source[:1] not in "=~") + source
        self.source, self.general = source, ""
        if (cut := mask(source).rfind("####")) >= 0:
            self.source, self.general = source[:cut].strip(), self.text(source[cut + 4 :])
        self.feedback: list[str] = []

    @property
    def kind(self) -> str:
        """Told apart as Moodle does, and under its names."""
        masked = mask(self.source)
        if not masked:
            return "essay"
        if TRUTH.match(masked):
            return "truefalse"
        if masked.startswith("#"):
            return "numerical"
        if self.field and not self.field["kind"].startswith("M"):
            return "shortanswer"
        if "~" in masked:
            return "multichoice"
        return "match" if "=" in masked and "->" in masked else "shortanswer"

    def read(self) -> Question:
        question = read_by_type(lambda part: part.read_gift(self), self.kind)
        explanation = explanation_from(self.general, self.feedback, self.place, self.problems)
        return replace(question, explanation=explanation)

    def text(self, source: str) -> str:
        return from_gift(source, self.markup, self.place, self.problems)[0]

    def entry(self, source: str) -> str:
        """An item to arrange or pick, which is only text."""
        text, images = take_pictures(self.text(source), self.place, self.problems)
        return without_pictures(text, images, self.place, self.problems)

    def pieces(self) -> list[str]:
        """Each answer as written, from its sign."""
        source = self.source.removeprefix("#").strip()
        source = source if source[:1] in ("=", "~") else "=" + source
        masked = mask(source)
        # With each answer on a line of its own, a sign further along a line is part of the text: "=2+2=4".
        starts = [match.end() - 1 for match in re.finditer(r"^[ \t]*[=~]", masked, re.MULTILINE)]
        if len(starts) < 2 or re.search(r"\S[ \t]+~|\S[ \t]+=\S", masked):
            starts = [match.start() for match in re.finditer("[=~]", masked)]
        starts = [at for at in starts if masked[at - 1 : at + 1] != "~="]  # `~=right`, as in a cloze field
        pieces = (source[start:end] for start, end in zip(starts, [*starts[1:], len(source)], strict=True))
        return [piece[piece.startswith("~=") :] for piece in pieces]

    def answers(self) -> list[Answer]:
        """Also keeps their feedback."""
        answers = []
        for piece in self.pieces():
            sign, weight = piece[0], WEIGHT.match(piece, 1)
            cut = len(mask(piece).partition("#")[0])
            source, feedback = piece[weight.end() if weight else 1 : cut].strip(), piece[cut + 1 :]
            value = Decimal(weight[1].replace(",", ".")) if weight else FULL if sign == "=" else Decimal(0)
            answers.append(Answer(sign, value, source))
            if feedback.strip():
                self.feedback.append(f"{self.text(source) or '*'}: {self.text(feedback)}")
        return answers
