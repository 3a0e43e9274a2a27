"""The fields of a figure. Read with `values` in the context, its expressions and labels are worked out."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Any

from django.utils.translation import gettext as _
from pydantic import AfterValidator, BaseModel, BeforeValidator, Field, ValidationInfo, model_validator

from exams.maths.parser import Declined, TooLarge
from exams.questions import Formula, Language, Name, one_of
from exams.variables.draws import Values, naming
from exams.variables.expressions import Expression, expression
from exams.variables.fill import fill
from exams.variables.functions import FUNCTIONS
from exams.variables.values import Value, as_number
from textio.validation import InnerFieldError

MAX_POINTS = 26
MAX_ITEMS = 30  # of each list
MAX_CURVES = 6
MAX_CATEGORIES = 12
MAX_LABEL = 40
MAX_NUMBER = 10**9
PARTS = ["cell", "battery", "switch", "resistor", "rheostat", "lamp", "ammeter", "voltmeter"]
_SCRIPTS = {"_": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"), "^": str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")}


@lru_cache(maxsize=4096)
def number(text: str) -> float:
    """Of a figure whose values are worked out. A flag is 0 or 1, and so is false when left out."""
    return float(Fraction(text or 0))


def _written(value: Value) -> str:
    if not -MAX_NUMBER <= (size := as_number(value)) <= MAX_NUMBER:
        raise TooLarge(_("The numbers are too large to work out."))
    if isinstance(size, Fraction) and size.denominator < 1000 and 1000 % size.denominator:
        return str(size)
    return f"{float(size):.10f}".rstrip("0").rstrip(".")


def _values(info: ValidationInfo) -> Values | None:
    return (info.context or {}).get("values")


def _amount(text: str, info: ValidationInfo) -> str:
    with naming(text[:100]):
        read, values = expression(text), _values(info)
        return text if values is None else _written(read(values))


def _amounts(texts: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
    """Any of them may be a list."""
    with naming(", ".join(texts)[:100]):
        read, values = [expression(text) for text in texts], _values(info)
        if values is None:
            return texts
        return tuple(map(_written, FUNCTIONS["list"](*(each(values) for each in read))))


def _curve(text: str, info: ValidationInfo) -> str:
    def in_x(read: Expression, values: Values) -> str:
        if "x" not in read.names:
            return f"({_written(read(values))})"
        args = [in_x(arg, values) for arg in read.args]
        if read.op in ("name", "field"):
            return "x"
        if read.op in ("neg", "not"):
            return f"({'-' if read.op == 'neg' else 'not '}{args[0]})"
        if read.op == "if" or read.op in FUNCTIONS:
            return f"{read.op}({','.join(args)})"
        return f"({args[0]} {read.op} {args[1]})"

    with naming(text[:100]):
        read, values = expression(text), _values(info)
        if values is not None and read.names - {"x"}:
            expression(text := in_x(read, values))
    return text


def _label(text: str, info: ValidationInfo) -> str:
    if (values := _values(info)) is None:
        return text
    text = "".join(filter(str.isprintable, " ".join(fill(text, values).split())))
    if re.search(r"\\|\$.*\$|\[\[", text):
        raise ValueError(_("must be plain text, such as 30° or R_1, without LaTeX"))
    text = re.sub(r"([_^])([0-9]+)", lambda low: low[2].translate(_SCRIPTS[low[1]]), text)
    if len(text) > MAX_LABEL:
        raise ValueError(_("is longer than {limit} characters").format(limit=MAX_LABEL))
    return re.sub(r"(?<!\w)-", "−", text)


def _names(least: int, most: int) -> AfterValidator:
    def check(text: str) -> str:
        if not least <= len(text.split()) <= most:
            count = least if least == most else f"{least}–{most}"
            raise ValueError(_("must name {count} points, with spaces between them").format(count=count))
        return " ".join(text.split())

    return AfterValidator(check)


_FLAG_AS_TEXT = BeforeValidator(lambda value: str(value).lower() if isinstance(value, bool) else value)
Amount = Annotated[Formula, _FLAG_AS_TEXT, AfterValidator(_amount)]
Label = Annotated[Name, AfterValidator(_label)]
PointName = Annotated[str, Field(pattern=r"^[\p{L}\p{N}_'′]{1,8}$")]
Two = Annotated[Name, _names(2, 2)]
_FEW = Field(max_length=MAX_ITEMS)


class Fields(BaseModel, frozen=True, defer_build=True):
    @model_validator(mode="before")
    @classmethod
    def _known_fields(cls, data: Any) -> Any:
        known = [each.alias or name for name, each in cls.model_fields.items()]
        for name in data if isinstance(data, dict) else ():
            if name not in known:
                cause = _("must be one of {values}").format(values=", ".join(known))
                raise InnerFieldError(str(name)[:40], cause)
        return data


class Span(Fields, frozen=True):
    start: Amount = Field("", alias="from")
    to: Amount = ""


class Point(Fields, frozen=True):
    x: Amount = ""
    y: Amount = ""
    start: PointName = Field("", alias="from")
    distance: Amount = ""
    angle: Amount = ""
    between: Two = ""
    at: Amount = ""
    foot: PointName = ""
    onto: Two = ""
    meet: Annotated[Name, _names(4, 4)] = ""
    apex: Two = ""
    sides: Annotated[tuple[Amount, ...], Field(min_length=2, max_length=2)] = ()

    @model_validator(mode="after")
    def _one_way(self) -> "Point":
        ways = ("x y", "angle distance start", "between", "at between", "foot onto", "meet", "apex sides")
        if " ".join(sorted(self.model_fields_set)) not in ways:
            ways_in_words = "[x, y]; from, distance, angle; between; foot, onto; meet; apex, sides"
            raise Declined(_("A point is given in one of these ways: {ways}.").format(ways=ways_in_words))
        return self

    @property
    def needs(self) -> list[str]:
        return " ".join([self.start, self.between, self.foot, self.onto, self.meet, self.apex]).split()


def _pair_as_point(data: Any) -> Any:
    return {"x": data[0], "y": data[1]} if isinstance(data, list) and len(data) == 2 else data


class Outline(Fields, frozen=True):
    dashed: Amount = ""
    shaded: Amount = ""
    hole: Amount = ""


class Polygon(Outline, frozen=True):
    points: Annotated[Name, _names(3, MAX_POINTS)]


class Circle(Outline, Span, frozen=True):
    centre: PointName
    radius: Amount = ""
    through: PointName = ""
    sector: Amount = ""
    label: Label = ""


class Segment(Fields, frozen=True):
    points: Two
    label: Label = ""
    dashed: Amount = ""
    ticks: Amount = ""
    arrows: Amount = ""
    head: Amount = ""


class Angle(Fields, frozen=True):
    points: Annotated[Name, _names(3, 3)]
    label: Label = ""
    arcs: Amount = "1"
    right: Amount = ""
    reflex: Amount = ""


class Note(Fields, frozen=True):
    at: PointName
    text: Label


class Shape(Fields, frozen=True):
    kind: Name
    language: Annotated[Name, one_of(Language.values)] = ""  # of its description

    def say(self, english: str, chinese: str) -> str:
        return chinese if self.language == Language.CHINESE else english

    def listed(self, texts: list[str]) -> str:
        return self.say(", ", "，").join(filter(None, texts))

    def labelled(self, label: str) -> str:
        return label and self.say(f"labelled {label}", f"标有 {label}")


class Geometry(Shape, frozen=True):
    points: Annotated[
        dict[PointName, Annotated[Point, BeforeValidator(_pair_as_point)]], Field(max_length=MAX_POINTS)
    ] = {}
    polygons: Annotated[tuple[Polygon, ...], _FEW] = ()
    segments: Annotated[tuple[Segment, ...], _FEW] = ()
    angles: Annotated[tuple[Angle, ...], _FEW] = ()
    circles: Annotated[tuple[Circle, ...], _FEW] = ()
    dots: Annotated[Name, _names(0, MAX_POINTS)] = ""
    labels: Annotated[tuple[Note, ...], _FEW] = ()


class Axis(Fields, frozen=True):
    start: Amount = Field(alias="from")
    to: Amount
    step: Amount = ""
    label: Label = ""


class Curve(Span, frozen=True):
    y: Annotated[Formula, AfterValidator(_curve)]
    label: Label = ""
    dashed: Amount = ""


class Axes(Geometry, frozen=True):
    x: Axis
    y: Axis
    grid: Amount = ""
    numbers: Amount = "1"
    curves: Annotated[tuple[Curve, ...], Field(max_length=MAX_CURVES)] = ()


class Mark(Fields, frozen=True):
    at: Amount
    label: Label = ""
    open: Amount = ""


class Interval(Span, frozen=True):
    from_open: Amount = ""
    to_open: Amount = ""


class NumberLine(Shape, frozen=True):
    x: Axis
    every: Amount = "1"
    points: Annotated[tuple[Mark, ...], _FEW] = ()
    intervals: Annotated[tuple[Interval, ...], Field(max_length=4)] = ()


class Chart(Shape, frozen=True):
    categories: Annotated[tuple[Label, ...], Field(min_length=2, max_length=MAX_CATEGORIES)]
    values: Annotated[
        tuple[Formula, ...],
        Field(min_length=1, max_length=MAX_CATEGORIES),
        BeforeValidator(lambda data: [data] if isinstance(data, str) else data),
        AfterValidator(_amounts),
    ]
    x_label: Label = ""
    y_label: Label = ""
    step: Amount = ""
    show_values: Amount = ""
    touching: Amount = ""


class Part(Fields, frozen=True):
    part: Annotated[Name, Field(min_length=1), one_of(PARTS)]
    label: Label = ""
    closed: Amount = ""
    voltmeter: Label = ""


Branch = Annotated[tuple[Part, ...], Field(min_length=1, max_length=3)]


class Stage(Part, frozen=True):
    """A part, or branches side by side."""

    part: Annotated[Name, one_of(PARTS)] = ""
    parallel: Annotated[tuple[Branch, ...], Field(min_length=2, max_length=3)] = ()


class Circuit(Shape, frozen=True):
    parts: Annotated[tuple[Stage, ...], Field(min_length=1, max_length=4)]
    supply: Annotated[tuple[Stage, ...], Field(max_length=4)] = ()
