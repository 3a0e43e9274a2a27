"""What every question type can do. None of it needs a database or a model."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Generic

from django.utils.translation import gettext as _

from exams.marking import MAX_TYPED, Mark
from exams.questions import Body, Image, Question, RubricLine
from textio.errors import BadInput
from textio.validation import UNSTORABLE

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Response = tuple[str, ...]  # an answer as it is stored: ids, or typed texts


@dataclass(frozen=True)
class Variant:
    """What sets one student's copy of a question apart. An answer stores it."""

    order: tuple[str, ...] = ()  # ids in the order shown; empty for the order written
    picks: tuple[str, ...] = ()  # a template's drawn values


AS_WRITTEN = Variant()


def first_seed(question: Question) -> str:
    """Of its variant in version A. Printed papers depend on it, so never change it."""
    return f"A-{question.id}"


@dataclass(frozen=True)
class Served:
    """An option or the like, as a student gets it. Neither its id nor its place says anything of the key."""

    id: str
    letter: str
    text: str
    images: tuple[Image, ...] = ()


@dataclass(frozen=True)
class MarkScheme:
    """What a teacher marks by. Either half may be empty."""

    sample: str = ""  # a model answer
    lines: tuple[RubricLine, ...] = ()


@dataclass(frozen=True)
class Bubbles:
    """How it is answered on an answer sheet. `from_text` reads the rows' letters, with - for an empty row."""

    letters: int  # in each row
    rows: int = 1
    one_a_row: bool = True
    each_once: bool = False  # no letter may be chosen in two rows


class QuestionType(ABC, Generic[Body]):
    """A method that takes a variant is given that variant's copy (`exams.copies`), never a template."""

    name: str
    label: "StrOrPromise"
    instruction: "StrOrPromise" = ""  # how to answer, for a student
    body_class: type[Body]  # a frozen dataclass, whose annotated fields are the type's fields in exam JSON
    longest_text = MAX_TYPED

    @property
    def folder(self) -> str:
        return type(self).__module__.split(".")[2]

    def refusals(self, body: Body) -> Iterator[str]:
        """Faults that keep a question from being read or stored at all."""
        return iter(())

    def problems(self, question: Question[Body]) -> Iterator[str]:
        """Faults that keep it from being published. It can still be stored, checked and mended."""
        return self.refusals(question.body)

    def mark_scheme(self, body: Body) -> MarkScheme | None:
        """A type that has one is marked by a teacher: it has no key, and `mark` never gives points."""
        return None

    def with_mark_scheme(self, body: Body, scheme: MarkScheme) -> Body:
        raise TypeError(f"{self.name} is marked by its key.")

    def fixed_points(self, body: Body) -> Decimal | None:
        """What the question must be worth, if its body says."""
        return None

    def with_ids(self, body: Body, earlier: Any) -> Body:
        """The body as it is stored. `earlier` is that of the version before, of any type, or None."""
        return body

    def variant(self, question: Question[Body], seed: str, *, shuffle: bool) -> Variant:
        """One seed gives one variant. Without `shuffle`, only what would give the key away is moved."""
        return Variant()

    def explanation(self, question: Question[Body], variant: Variant) -> str:
        """Empty if that variant's letters would make it untrue."""
        return question.explanation

    def part_count(self, question: Question[Body]) -> int:
        """How many places of a response are saved and marked each by itself. 0 if it is one whole."""
        return 0

    def bubbles(self, question: Question[Body]) -> Bubbles | None:
        """None if its answer is written in boxes."""
        return None

    @abstractmethod
    def public(self, question: Question[Body], variant: Variant) -> dict[str, tuple[Served, ...] | int]:
        """What a student is served besides the stem, under the API's names. Never the key."""

    def clean(self, question: Question[Body], variant: Variant, raw: Any) -> Response:
        """What a page or a program sent, or BadInput. An empty list is no answer."""
        if not isinstance(raw, list | tuple) or not all(isinstance(text, str) for text in raw):
            raise BadInput(_("“value” must be a list of option ids or of typed texts."))
        if any(len(text) > self.longest_text for text in raw):
            raise BadInput(self.too_long_message())
        if any(UNSTORABLE.search(text) for text in raw):
            raise BadInput(
                _("This answer holds a character that can't be stored. Your earlier answer is kept.")
            )
        return self._cleaned(question, tuple(raw)) if raw else ()

    @abstractmethod
    def _cleaned(self, question: Question[Body], response: Response) -> Response: ...

    def too_long_message(self) -> str:
        return _(
            "This answer is longer than {limit} characters, so it wasn't saved. Your earlier answer is kept."
        ).format(limit=self.longest_text)

    @abstractmethod
    def mark(self, question: Question[Body], variant: Variant, response: Response, rule: str) -> Mark: ...

    @abstractmethod
    def key(self, question: Question[Body], variant: Variant) -> Response | None:
        """A response that earns full marks, if there is one."""

    @abstractmethod
    def as_text(self, question: Question[Body], variant: Variant, response: Response) -> str:
        """As it would be written on that variant's paper. `from_text` reads it back."""

    @abstractmethod
    def from_text(self, question: Question[Body], variant: Variant, text: str) -> Response:
        """One cell of a response sheet, or BadInput."""

    @abstractmethod
    def in_words(self, question: Question[Body], response: Response) -> list[str]:
        """For a reader who doesn't have the letters at hand."""


def require_at_most(count: int, response: Sequence[str]) -> None:
    if len(response) > count:
        raise BadInput(_("“value” may hold at most {count} for this question.").format(count=count))


def require_known(ids: Sequence[str], response: Sequence[str]) -> None:
    if not set(response) <= set(ids):
        raise BadInput(_("That isn't one of this question's options."))
