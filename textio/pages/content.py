"""What is printed on a page, from a text layer or from recognition. Positions run from the top left."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from statistics import median
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

Box = tuple[float, float, float, float]  # left, top, right and bottom, as fractions of the page
WIDE = re.compile(r"[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff]")
OPTION_START = re.compile(r"(?:[•·○□] ?)?(?:[(（]([A-Ha-h])[)）]|([A-Ha-h]) ?[.．、)）](?![a-z]\.))")
NUMBER_START = re.compile(r"(?:[(（]\s*[)）]\s*)?(?:Q(?:uestion)? ?\d|\d{1,3} ?(?:[.)](?!\d)|[．、]))")
ITEM_START = re.compile(
    rf"{OPTION_START.pattern}|{NUMBER_START.pattern}|[•●▪◦■◆○□☐①-⑳【]|[-*–] "
    r"|[(（](?:\d\d?|[ivx]+|[一二三四五六七八九十])[)）]"
    r"|(?:[ivx]{1,4}|[IVX]{1,4}|[Ⅰ-Ⅻ])[.)．、]|[一二三四五六七八九十]+[、.．]"
    r"|第[\d一二三四五六七八九十Ⅰ-Ⅻ]+[章节课部卷]"
    r"|(?:Part|Section|PART|SECTION) [A-Z\d]+\b|[A-Z][A-Za-z]+(?: [a-z]+)?:(?: |$)"
    r"|(?:参考|正确)?(?:答案?|解析?|评分标准|故选|材料.)[:：]"
)


@dataclass(slots=True, eq=False)
class Rect:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2

    def holds(self, other: "Rect") -> bool:
        """Whether the other's centre is inside."""
        return self.left <= other.x <= self.right and self.top <= other.y <= self.bottom

    def touches(self, other: "Rect", reach: float = 0) -> bool:
        beside = self.left - reach <= other.right and other.left <= self.right + reach
        return beside and self.top - reach <= other.bottom and other.top <= self.bottom + reach

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def edges(self) -> tuple[float, float, float, float]:
        return self.left, self.top, self.right, self.bottom


def around(rects: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*(rect.edges() for rect in rects), strict=True)
    return Rect(min(lefts), min(tops), max(rights), max(bottoms))


class Ink(Enum):
    TEXT = auto()
    MATHS = auto()  # its text is LaTeX
    GAP = auto()  # a rule to write on
    FORMULA = auto()  # that can't be read
    FIGURE = auto()  # its text is the words in it


@dataclass(slots=True, eq=False)
class Glyph(Rect):
    """A character, or anything else that stands in a line."""

    text: str
    baseline: float
    size: float
    ink: Ink = Ink.TEXT
    spaced: bool = False  # a space was typed before it
    marked: bool = False  # bold or coloured
    fixed_width: bool = False
    underlined: bool = False
    dotted: bool = False  # it has a Chinese emphasis mark
    unsure: bool = False


def glyph_at(rect: Rect, ink: Ink, size: float, text: str = "", baseline: float | None = None) -> Glyph:
    """Without a baseline it is centred on its line, as a fraction is."""
    return Glyph(*rect.edges(), text, rect.y + 0.3 * size if baseline is None else baseline, size, ink)


@dataclass
class Content:
    width: float
    height: float
    glyphs: list[Glyph]
    rules: list[Rect]  # level and upright lines
    shapes: list[Rect]  # every other drawing
    pictures: list[Rect]
    asides: list[Glyph]  # text that is sideways, or that the file says is no part of the body
    image: Callable[[], "Image"]  # the page, for cropping
    box_of: Callable[[Rect], Box]  # where that is on the page as `page_images` gives it
    recognised: bool = False
    faults: list[str] = field(default_factory=list)

    @cached_property
    def size(self) -> float:
        """Of the body's type. Distances are measured in it."""
        return median(glyph.size for glyph in self.glyphs) if self.glyphs else self.width / 55
