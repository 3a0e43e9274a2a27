"""Where everything stands on an answer sheet, in millimetres from the page's top left.

Printing and reading both work from this, so sheets that are already printed depend on every figure here.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext as _

from exams.answer_sheets.codes import SIZES, Code, fingerprint
from exams.outline import numbers, runs
from exams.question_types import Variant, mark_scheme, type_of
from exams.question_types.protocol import Bubbles
from exams.questions import Question, Section, letter
from textio.errors import BadInput

MAX_PAGES = 40  # of one sheet
MAX_DIGITS = 20
RADIUS, PITCH = 2.3, 7.0  # of a bubble, and from one to the next
MARKER, MARKER_INSET = (
    4.0,
    10.0,
)  # the black squares round the page, and their centres' distance from its edge
CODE_SIDE, MARGIN, TOP = 28.0, 17.0, 50.0
LETTERS_HEIGHT, NUMBER_WIDTH, GAP = 4.5, 11.0, 3.5
ROWS_TOGETHER, LETTERS_IN_LINE = 5, 13
BLANK_HEIGHT, LINE_HEIGHT, HEADING_HEIGHT = 13.0, 9.0, 5.0
SPARE_LINES, FEWEST_LINES, MOST_LINES = 2, 3, 50  # a written answer also has a line for each point

Point = tuple[float, float]


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def grown(self, by: float) -> "Area":
        return Area(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    @property
    def corners(self) -> list[Point]:
        """Clockwise from the top left."""
        right, bottom = self.x + self.width, self.y + self.height
        return [(self.x, self.y), (right, self.y), (right, bottom), (self.x, bottom)]


class Bubble(NamedTuple):
    label: str
    x: float
    y: float


class Label(NamedTuple):
    text: str
    area: Area
    style: str  # letter, number, row, heading, or an empty square


@dataclass(frozen=True)
class Grid:
    """The bubbles of one question, or of a student number."""

    place: int  # of the question in `Paper.questions`; -1 for a student number
    rule: Bubbles
    rows: tuple[tuple[Bubble, ...], ...]
    area: Area
    letters: Area | None = None  # where its letters are printed, if that is outside its area


@dataclass(frozen=True)
class Box:
    place: int
    part: int  # from 0: which blank, or which piece of a written answer that runs over pages
    area: Area
    lines: tuple[float, ...] = ()  # the y of each ruled line


@dataclass
class Page:
    size: str
    grids: list[Grid] = field(default_factory=list)
    boxes: list[Box] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    number: Grid | None = None  # on a spare sheet's first page

    @property
    def width(self) -> float:
        return SIZES[self.size][0]

    @property
    def height(self) -> float:
        return SIZES[self.size][1]

    @property
    def all_grids(self) -> list[Grid]:
        return [*self.grids, self.number] if self.number else self.grids

    @property
    def code_area(self) -> Area:
        return Area(self.width - MARGIN - CODE_SIDE, MARGIN, CODE_SIDE, CODE_SIDE)

    @property
    def markers(self) -> list[Point]:
        """Five across and seven down, so that a curled edge can be followed."""
        across, down = (self.width - 2 * MARKER_INSET) / 4, (self.height - 2 * MARKER_INSET) / 6
        return [
            (MARKER_INSET + column * across, MARKER_INSET + row * down)
            for row in range(7)
            for column in range(5)
            if row in (0, 6) or column in (0, 4)
        ]


@dataclass(frozen=True)
class Paper:
    """One printed version of an exam."""

    exam: str  # any text that tells this exam from others, and outlasts changes to its questions
    version: str
    questions: tuple[Question, ...]  # in the printed order, with pools and variables drawn
    variants: tuple[Variant, ...]
    title: str = ""
    sections: tuple[Section, ...] = ()
    _pages: dict[tuple[str, int], list[Page]] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    @cached_property
    def content(self) -> bytes:
        """Of all that a student sees or that moves a bubble. A corrected key leaves it as it is."""
        headed = [bool(_title(run.section)) for run in runs(self.questions, self.sections)]
        return fingerprint(json.dumps([headed, *map(_as_seen, self.questions, self.variants)]))

    def pages(self, size: str = "a4", digits: int = 0) -> list[Page]:
        """With `digits`, those of a spare sheet."""
        if (size, digits) not in self._pages:
            self._pages[size, digits] = _lay_out(self, size, digits)
        return self._pages[size, digits]

    def code(self, student: str, page: int, size: str = "a4", digits: int = 0) -> Code:
        return Code(fingerprint(self.exam), self.content, self.version, student, page, size, digits)


class _Flow:
    """Places things from left to right, then downwards, then on a new page."""

    def __init__(self, size: str) -> None:
        self.pages = [Page(size)]
        self.width, self.bottom = self.page.width - 2 * MARGIN, self.page.height - MARGIN
        self.x, self.y, self.next_y = MARGIN, TOP, TOP
        self.heading = ""  # waits for the first thing under it, so that the two share a page

    @property
    def page(self) -> Page:
        return self.pages[-1]

    @property
    def room(self) -> float:
        """The height left for something that starts a new line."""
        return self.bottom - self.next_y - (HEADING_HEIGHT + 1 if self.heading else 0)

    def place(self, width: float, height: float) -> Area:
        is_beside = self.x + width <= MARGIN + self.width + 0.01 and self.y + height <= self.bottom
        if self.heading or not is_beside:
            if height > self.room:
                self.new_page()
            self.x, self.y = MARGIN, self.next_y
        if self.heading:
            self.label(self.heading, Area(MARGIN, self.y, self.width, HEADING_HEIGHT), "heading")
            self.y, self.heading = self.y + HEADING_HEIGHT + 1, ""
        area = Area(self.x, self.y, width, height)
        self.x, self.next_y = self.x + width + GAP, max(self.next_y, self.y + height + GAP)
        return area

    def new_page(self) -> None:
        if len(self.pages) == MAX_PAGES:
            message = _("This exam needs an answer sheet of more than {limit} pages. Split the exam.")
            raise BadInput(message.format(limit=MAX_PAGES))
        self.pages.append(Page(self.page.size))
        self.x, self.y, self.next_y = MARGIN, TOP, TOP

    def label(self, text: str, area: Area, style: str) -> None:
        self.page.labels.append(Label(text, area, style))

    def letters(self, x: float, y: float, positions: range) -> None:
        for at, position in enumerate(positions):
            self.label(letter(position), Area(x + at * PITCH, y, PITCH, LETTERS_HEIGHT - 1), "letter")


def _lay_out(paper: Paper, size: str, digits: int) -> list[Page]:
    flow = _Flow(size)
    names = [str(number) for number in numbers(paper.questions)]
    rules = [_bubbles(question) for question in paper.questions]
    if digits:
        _student_number(flow, digits)
    for run in runs(paper.questions, paper.sections):
        flow.heading = _title(run.section)
        for is_one_line, places in groupby(run.places, lambda place: _is_one_line(rules[place])):
            if is_one_line:
                _choices(flow, [(at, names[at], rule) for at in places if (rule := rules[at])])
                continue
            for place in places:
                question = paper.questions[place]
                if rule := rules[place]:
                    _table(flow, place, names[place], rule)
                elif mark_scheme(question):
                    _written(flow, place, names[place], _line_count(question))
                else:
                    _blanks(flow, place, names[place], type_of(question).part_count(question) or 1)
    return flow.pages


def _as_seen(question: Question, variant: Variant) -> list[object]:
    served = [
        each
        if isinstance(each, int)
        else [[one.text, *(image.digest for image in one.images)] for one in each]
        for each in type_of(question).public(question, variant).values()
    ]
    return [
        question.type,
        question.passage,
        question.stem,
        question.part,
        question.section,
        served,
        _line_count(question),
    ]


def _title(section: Section | None) -> str:
    return section.title.strip() if section else ""


def _bubbles(question: Question) -> Bubbles | None:
    """A matching or ordering with too many letters for one line is written in boxes."""
    rule = type_of(question).bubbles(question)
    return rule if rule and rule.letters and (rule.rows == 1 or rule.letters <= LETTERS_IN_LINE) else None


def _is_one_line(rule: Bubbles | None) -> bool:
    return rule is not None and rule.rows == 1 and rule.letters <= LETTERS_IN_LINE


def _line_count(question: Question) -> int:
    if not mark_scheme(question):
        return 0
    return min(max(round(question.points) + SPARE_LINES, FEWEST_LINES), MOST_LINES)


def _line(x: float, y: float, positions: range) -> Iterator[Bubble]:
    for at, position in enumerate(positions):
        yield Bubble(letter(position), x + (at + 0.5) * PITCH, y + PITCH / 2)


def _choices(flow: _Flow, questions: list[tuple[int, str, Bubbles]]) -> None:
    """Five questions under one line of letters."""
    for first in range(0, len(questions), ROWS_TOGETHER):
        group = questions[first : first + ROWS_TOGETHER]
        letters = max(rule.letters for _place, _name, rule in group)
        block = flow.place(NUMBER_WIDTH + max(letters, 4) * PITCH, LETTERS_HEIGHT + len(group) * PITCH)
        flow.letters(block.x + NUMBER_WIDTH, block.y, range(letters))
        for at, (place, name, rule) in enumerate(group):
            y, width = block.y + LETTERS_HEIGHT + at * PITCH, NUMBER_WIDTH + rule.letters * PITCH
            flow.label(name, Area(block.x, y, NUMBER_WIDTH - 1.5, PITCH), "number")
            row = tuple(_line(block.x + NUMBER_WIDTH, y, range(rule.letters)))
            heading = Area(block.x, block.y, width, LETTERS_HEIGHT - 1)
            flow.page.grids.append(Grid(place, rule, (row,), Area(block.x, y, width, PITCH), heading))


def _table(flow: _Flow, place: int, name: str, rule: Bubbles) -> None:
    """One question of several lines: a matching, an ordering, or a choice with very many options."""
    is_wrapped, every = rule.rows == 1, range(rule.letters)
    lines = [every[:LETTERS_IN_LINE], every[LETTERS_IN_LINE:]] if is_wrapped else [every] * rule.rows
    together, indent = (1, NUMBER_WIDTH) if is_wrapped else (ROWS_TOGETHER, NUMBER_WIDTH + PITCH)
    height = len(lines[::together]) * (LETTERS_HEIGHT + 1) - 1 + len(lines) * PITCH
    area = flow.place(indent + len(lines[0]) * PITCH, height)
    flow.label(name, Area(area.x, area.y + LETTERS_HEIGHT, NUMBER_WIDTH - 1.5, PITCH), "number")
    rows, y = [], area.y - 1
    for at, positions in enumerate(lines):
        if at % together == 0:
            flow.letters(area.x + indent, y + 1, positions)
            y += LETTERS_HEIGHT + 1
        if not is_wrapped:
            flow.label(str(at + 1), Area(area.x + NUMBER_WIDTH, y, PITCH - 1.5, PITCH), "row")
        rows.append(tuple(_line(area.x + indent, y, positions)))
        y += PITCH
    flow.page.grids.append(Grid(place, rule, (rows[0] + rows[1],) if is_wrapped else tuple(rows), area))


def _blanks(flow: _Flow, place: int, name: str, count: int) -> None:
    for part in range(count):
        x, y, width, height = flow.place((flow.width - GAP) / 2, BLANK_HEIGHT)
        flow.label(name, Area(x, y, NUMBER_WIDTH - 1.5, PITCH), "number")
        if count > 1:
            flow.label(f"{part + 1}/{count}", Area(x, y + PITCH - 1, NUMBER_WIDTH - 1.5, PITCH - 1), "row")
        flow.page.boxes.append(Box(place, part, Area(x + NUMBER_WIDTH, y, width - NUMBER_WIDTH, height)))


def _written(flow: _Flow, place: int, name: str, lines: int) -> None:
    """Only an answer that is longer than a page is split."""
    on_a_page, part = int((flow.bottom - TOP - HEADING_HEIGHT - 1) // LINE_HEIGHT), 0
    while lines:
        fitting = int(flow.room // LINE_HEIGHT)
        count = min(lines, fitting if lines > on_a_page and fitting >= FEWEST_LINES else on_a_page)
        x, y, width, height = flow.place(flow.width, count * LINE_HEIGHT)
        flow.label(name, Area(x, y, NUMBER_WIDTH - 1.5, PITCH), "number")
        ruled = tuple(y + at * LINE_HEIGHT for at in range(1, count))
        area = Area(x + NUMBER_WIDTH, y, width - NUMBER_WIDTH, height)
        flow.page.boxes.append(Box(place, part, area, ruled))
        lines, part = lines - count, part + 1


def _student_number(flow: _Flow, digits: int) -> None:
    """A column for each digit, under a square to write it in."""
    x, y, _width, height = flow.place(flow.width, HEADING_HEIGHT + 11 * PITCH + 2)
    left, top = x + NUMBER_WIDTH, y + HEADING_HEIGHT + PITCH + 2
    for digit in range(10):
        for side in (left - PITCH, left + digits * PITCH):
            flow.label(str(digit), Area(side, top + digit * PITCH, PITCH, PITCH), "letter")
    for column in range(digits):
        flow.label("", Area(left + column * PITCH, top - PITCH - 1.5, PITCH, PITCH), "square")
    columns = tuple(
        tuple(
            Bubble(str(digit), left + (column + 0.5) * PITCH, top + (digit + 0.5) * PITCH)
            for digit in range(10)
        )
        for column in range(digits)
    )
    flow.page.number = Grid(
        -1, Bubbles(10, digits), columns, Area(x, y, NUMBER_WIDTH + (digits + 1) * PITCH, height)
    )
