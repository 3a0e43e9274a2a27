"""Questions as plain values: what checks, marking, formats and writers pass to each other.

All text is Markdown with LaTeX maths. A malformed question (no key, twin options) can be held here on
purpose, so that it can be checked and mended.
"""

import hashlib
import re
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Self

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

GAP = "______"
GAP_PATTERN = re.compile(r"[_＿]{3,}")


class QuestionType(TextChoices):
    SINGLE = "single", _("Single choice")
    MULTIPLE = "multiple", _("Multiple choice")
    BLANK = "blank", _("Fill in the blank")


class Difficulty(TextChoices):
    EASY = "easy", _("Easy")
    MEDIUM = "medium", _("Medium")
    HARD = "hard", _("Hard")


class Language(TextChoices):
    ENGLISH = "en", _("English")
    CHINESE = "zh", _("Chinese")


class Verdict(TextChoices):
    CHECKED = "checked", _("Checked")
    NEEDS_REVIEW = "needs_review", _("Needs review")
    REJECTED = "rejected", _("Rejected")


class EvidenceKind(TextChoices):
    COMPUTED = "computed", _("Computed")
    QUOTED = "quoted", _("Quoted")
    SOLVED = "solved", _("Solved")


@dataclass(frozen=True)
class Image:
    """A picture named by its content. A stored question leaves `data` empty until an export needs it."""

    digest: str
    media_type: str
    alt: str = ""
    data: bytes = field(default=b"", repr=False, compare=False)

    @classmethod
    def of(cls, data: bytes, media_type: str, alt: str = "") -> Self:
        return cls(hashlib.sha256(data).hexdigest(), media_type, alt, data)


@dataclass(frozen=True)
class Option:
    text: str
    correct: bool = False
    images: tuple[Image, ...] = ()
    fixed: bool = False  # keeps its place when the others are shuffled
    id: str = field(default="", compare=False)  # given when stored; says nothing of the key or the order


@dataclass(frozen=True)
class Blank:
    answers: tuple[str, ...]
    unit: str = ""
    tolerance: Decimal | None = None
    case_sensitive: bool = False
    exact: bool = False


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
class Question:
    type: QuestionType
    stem: str
    options: tuple[Option, ...] = ()
    blanks: tuple[Blank, ...] = ()
    id: str = ""
    passage: str = ""
    explanation: str = ""
    topic: str = ""
    difficulty: str = ""
    points: Decimal = Decimal(1)
    images: tuple[Image, ...] = ()  # shown under the stem
    check: Check | None = None

    @property
    def has_options(self) -> bool:
        return self.type != QuestionType.BLANK

    @property
    def keys(self) -> tuple[Option, ...]:
        return tuple(option for option in self.options if option.correct)

    @property
    def all_images(self) -> tuple[Image, ...]:
        return self.images + tuple(image for option in self.options for image in option.images)

    def with_check(self, check: Check | None) -> Self:
        return replace(self, check=check)


@dataclass(frozen=True)
class ExamContent:
    """An exam as a file holds it."""

    questions: tuple[Question, ...]
    title: str = ""
    language: str = ""
    subject: str = ""
    grade: int | None = None


def count_gaps(text: str) -> int:
    """Markdown editors escape each underscore of a gap."""
    return len(GAP_PATTERN.findall(text.replace(r"\_", "_")))


def letter(position: int) -> str:
    """The name of the option at this position: A for 0."""
    return chr(ord("A") + position)
