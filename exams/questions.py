"""Questions as plain values: what checks, marking, formats and writers pass to each other.

All text is Markdown with LaTeX maths. A malformed question (no key, twin options) can be held here on
purpose, so that it can be checked and corrected. The annotations apply when exam JSON is read.
"""

import base64
import binascii
import hashlib
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields, is_dataclass, replace
from decimal import Decimal, InvalidOperation
from functools import cache
from typing import Annotated, Any, Generic, Protocol, Self, TypeVar

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _
from pydantic import AfterValidator, Field, GetPydanticSchema, PlainValidator, SkipValidation, ValidationInfo

from exams import limits
from textio.images import read_image
from textio.validation import AS_TEXT, Flag

Body = TypeVar("Body")
Found = TypeVar("Found")

GAP = "______"
GAP_PATTERN = re.compile(r"[_＿]{3,}")


class Difficulty(TextChoices):
    EASY = "easy", _("Easy")
    MEDIUM = "medium", _("Medium")
    HARD = "hard", _("Hard")


class Language(TextChoices):
    ENGLISH = "en", _("English")
    CHINESE = "zh", _("Chinese")


class AnswerForm(TextChoices):
    ANY = "any", _("Any equal answer")
    SIMPLEST = "simplest", _("Simplest form")
    FACTORISED = "factorised", _("Fully factorised")
    EXPANDED = "expanded", _("Expanded")
    MIXED = "mixed", _("Mixed number")
    DECIMAL = "decimal", _("Decimal")


class Verdict(TextChoices):
    CHECKED = "checked", _("Checked")
    NEEDS_REVIEW = "needs_review", _("Needs review")
    REJECTED = "rejected", _("Rejected")


class EvidenceKind(TextChoices):
    COMPUTED = "computed", _("Computed")
    QUOTED = "quoted", _("Quoted")
    SOLVED = "solved", _("Solved")


class Drawn(Protocol):
    """A figure: see exams.figures."""

    @property
    def text(self) -> str: ...

    def filled(self, values: dict[str, Any]) -> "Drawn": ...


@dataclass(frozen=True)
class Image:
    """A picture named by its content. A stored question leaves `data` empty until an export needs it."""

    digest: str
    media_type: str
    alt: str = ""
    data: bytes = field(default=b"", repr=False, compare=False)
    figure: Drawn | None = None  # in place of `data`, and stored with the question
    shown_width: int = field(default=0, compare=False)  # of an exported figure, whose pixels are finer

    @classmethod
    def of_figure(cls, figure: Drawn, alt: str = "") -> Self:
        return cls(hashlib.sha256(figure.text.encode()).hexdigest(), "image/svg+xml", alt, figure=figure)

    @classmethod
    def of(cls, data: bytes, media_type: str, alt: str = "") -> Self:
        return cls(hashlib.sha256(data).hexdigest(), media_type, alt, data)


def one_of(values: list[str]) -> AfterValidator:
    def check(text: str) -> str:
        if (name := text.strip().lower()) not in ("", *values):
            raise ValueError(_("must be one of {values}").format(values=", ".join(values)))
        return name

    return AfterValidator(check)


def up_to(limit: Decimal, empty: Decimal | None = None) -> PlainValidator:
    def check(value: Any) -> Decimal | None:
        if value == "":
            return empty
        try:
            if 0 <= (number := Decimal(str(value))) <= limit and number.adjusted() > -100:
                return number
        except InvalidOperation:
            pass
        raise ValueError(_("must be a number from 0 to {limit}").format(limit=limit))

    return PlainValidator(check, json_schema_input_type=float | str)


Text = Annotated[str, Field(max_length=limits.MAX_TEXT), AS_TEXT]
Name = Annotated[str, Field(max_length=limits.MAX_NAME), AS_TEXT]
Formula = Annotated[str, Field(max_length=limits.MAX_EXPRESSION), AS_TEXT]
Id = Annotated[str, Field(max_length=limits.MAX_ID), AS_TEXT]


@dataclass(frozen=True)
class _Picture:
    """A file holds its bytes, and the database its digest."""

    data: Annotated[str, Field(max_length=limits.MAX_FILE_BYTES), AS_TEXT] = ""
    digest: Id = ""
    media_type: Id = ""
    alt: Text = ""
    figure: dict[str, Any] | None = None


def _as_image(picture: _Picture, info: ValidationInfo) -> Image:
    if info.context and picture.figure is not None:
        return Image.of_figure(info.context["read_figure"](picture.figure), picture.alt)
    if info.context and info.context["stored"]:
        return Image(picture.digest, picture.media_type, picture.alt)
    try:
        data = base64.b64decode("".join(picture.data.split()), validate=True)
    except (binascii.Error, ValueError):
        raise ValueError(_("must be base64")) from None
    return Image.of(*read_image(data, str(_("Picture"))), picture.alt)


_ONLY_STORED = AfterValidator(lambda name, info: name if info.context["stored"] else "")
_READ_PICTURE = GetPydanticSchema(
    lambda _image, schema_of: schema_of(Annotated[_Picture, AfterValidator(_as_image)])
)
Images = Annotated[tuple[Annotated[Image, _READ_PICTURE], ...], Field(max_length=limits.MAX_IMAGES)]


@dataclass(frozen=True)
class Option:
    text: Text
    correct: Flag = field(default=False, metadata={"always_written": True})
    images: Images = ()
    fixed: Flag = False  # keeps its place when the others are shuffled
    id: Annotated[Id, _ONLY_STORED] = field(
        default="", compare=False
    )  # given when stored; says nothing of the key or the order


@dataclass(frozen=True)
class Blank:
    answers: Annotated[
        tuple[Annotated[str, Field(max_length=limits.MAX_ANSWER), AS_TEXT], ...],
        Field(max_length=limits.MAX_ANSWERS),
    ]
    unit: Name = ""
    tolerance: Annotated[Decimal | None, up_to(Decimal("1e100"))] = None
    case_sensitive: Flag = False
    exact: Flag = False
    # Empty leaves it to the stem. It is a setting, so `found_in` doesn't count it as a text.
    form: Annotated[Name, one_of(AnswerForm.values)] = field(default="", metadata={"setting": True})

    @property
    def form_label(self) -> str:
        return str(AnswerForm(self.form).label) if self.form else ""


@dataclass(frozen=True)
class RubricLine:
    text: Annotated[str, Field(max_length=limits.MAX_ENTRY), AS_TEXT]
    points: Annotated[Decimal, up_to(limits.MAX_POINTS, Decimal(0))]


@dataclass(frozen=True)
class Mistake:
    """A wrong option or typed answer, and the slip that leads to it. Students never see the name."""

    answer: Annotated[str, Field(max_length=limits.MAX_ANSWER), AS_TEXT]
    name: Name


@dataclass(frozen=True)
class Row:
    """Values that are drawn together, such as the sides of a right triangle."""

    cells: tuple[tuple[str, Any], ...]


@dataclass(frozen=True)
class Variable:
    """Drawn from a range or `of` some values, or given by a formula. The texts are expressions."""

    name: str
    low: str = ""
    high: str = ""
    step: str = ""
    of: tuple[Any, ...] = ()  # fractions, texts, and rows or tuples of them
    formula: str = ""
    count: int = 0  # makes it a list of that many draws


@dataclass(frozen=True)
class Evidence:
    kind: EvidenceKind
    text: str
    place: str = ""  # the document and page of a quote


@dataclass(frozen=True)
class Check:
    verdict: Verdict
    reasons: tuple[str, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    advice: tuple[str, ...] = ()  # item-writing advice: never changes the verdict


@dataclass(frozen=True)
class Question(Generic[Body]):
    type: Name
    stem: Text
    body: Body  # its type's own fields: see exams.question_types
    id: Id = ""
    passage: Annotated[str, Field(max_length=limits.MAX_PASSAGE), AS_TEXT] = ""
    explanation: Text = ""
    topic: Name = ""
    difficulty: Annotated[Name, one_of(Difficulty.values)] = ""
    points: Annotated[Decimal, up_to(limits.MAX_POINTS, Decimal(1))] = Decimal(1)
    images: Images = ()  # shown under the stem
    check: SkipValidation[Check | None] = None
    passage_images: Images = ()  # shown under the passage, and shared with it
    section: Id = ""
    part: Annotated[str, Field(max_length=limits.MAX_PART), AS_TEXT] = ""  # such as (1): see exams.outline
    # With variables it is a template: see exams.copies. `variables_from_json` reads them.
    variables: SkipValidation[tuple[Variable, ...]] = ()
    conditions: Annotated[tuple[Formula, ...], Field(max_length=limits.MAX_CONDITIONS)] = ()
    # Groups of texts that must be different answers in every copy.
    distinct: Annotated[
        tuple[Annotated[tuple[Name, ...], Field(max_length=10)], ...], Field(max_length=10)
    ] = ()
    mistakes: Annotated[tuple[Mistake, ...], Field(max_length=limits.MAX_OPTIONS)] = ()
    skill: Id = ""  # of the library, which it was made from

    @property
    def all_images(self) -> tuple[Image, ...]:
        return (*self.passage_images, *self.images, *found_in(self.body, Image))

    def with_check(self, check: Check | None) -> Self:
        return replace(self, check=check)


def _whole(number: Decimal | None) -> int:
    if number is not None and number % 1:
        raise ValueError(_("must be a whole number"))
    return int(number or 0)


@dataclass(frozen=True)
class Section:
    id: Annotated[str, Field(min_length=1, max_length=limits.MAX_ID), AS_TEXT]
    title: Name = ""
    instructions: Text = ""
    # How many of its numbered questions each attempt gets. 0 is all of them.
    draw: Annotated[int, up_to(Decimal(limits.MAX_QUESTIONS)), AfterValidator(_whole)] = 0

    def __str__(self) -> str:
        return self.title or self.id


@dataclass(frozen=True)
class ExamContent:
    """An exam as a file holds it."""

    questions: tuple[Question, ...]
    title: str = ""
    language: str = ""
    subject: str = ""
    grade: int | None = None
    instructions: str = ""
    sections: tuple[Section, ...] = ()
    target_points: Decimal | None = None  # what the teacher wants it to add up to


def found_in(body: Any, wanted: type[Found]) -> Iterator[Found]:
    """Every text (`str`) or picture (`Image`) in a body of any type. Ids and alt texts are left out."""
    if isinstance(body, wanted):
        yield body
    elif isinstance(body, tuple):
        for each in body:
            yield from found_in(each, wanted)
    else:
        for value in _content(body).values():
            yield from found_in(value, wanted)


def changed_in(body: Any, wanted: type[Found], change: Callable[[Found], Found]) -> Any:
    """The body with all that `found_in` finds changed."""
    if isinstance(body, wanted):
        return change(body)
    if isinstance(body, tuple):
        return tuple(changed_in(each, wanted, change) for each in body)
    changed = {name: changed_in(value, wanted, change) for name, value in _content(body).items()}
    return replace(body, **changed) if changed else body


def _content(value: Any) -> dict[str, Any]:
    kind: type = type(value)
    return {name: getattr(value, name) for name in _content_names(kind)}


@cache
def _content_names(kind: type) -> tuple[str, ...]:
    if not is_dataclass(kind) or issubclass(kind, Image):
        return ()
    return tuple(each.name for each in fields(kind) if each.compare and "setting" not in each.metadata)


def count_gaps(text: str) -> int:
    """Markdown editors escape each underscore of a gap."""
    return len(GAP_PATTERN.findall(text.replace(r"\_", "_")))


def letter(position: int) -> str:
    """The name of the option at this position: A for 0."""
    return chr(ord("A") + position)
