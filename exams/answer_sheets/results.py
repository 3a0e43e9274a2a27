"""What reading a page of an answer sheet gives."""

import io
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from django.db.models import TextChoices
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from PIL import Image

from exams.answer_sheets.codes import Code
from exams.answer_sheets.layout import Area, Paper

SCALE = 6  # pixels to a millimetre of a straightened page


class Doubt(TextChoices):
    DOUBLE = "double", gettext_lazy("More than one bubble is filled.")
    FAINT = "faint", gettext_lazy("A mark is faint or half rubbed out.")
    PARTIAL = "partial", gettext_lazy("A bubble is ticked, crossed or only partly filled.")
    CROSSED = "crossed", gettext_lazy("A bubble is crossed out, or has a mark beside it.")
    HIDDEN = "hidden", gettext_lazy("A bubble can't be seen.")
    REPEATED = "repeated", gettext_lazy("One letter is chosen twice.")
    LOST = (
        "lost",
        gettext_lazy("No mark shows, but a black-and-white scan loses light pencil. See the paper."),
    )
    GAP = "gap", gettext_lazy("A digit is left out.")


class Cause(TextChoices):
    FILE = "file"  # locked, broken or past a limit
    BLANK = "blank"
    BLURRED = "blurred"
    CUT_OFF = "cut_off"
    NO_CODE = "no_code"
    OTHER_EXAM = "other_exam"
    CHANGED = "changed"
    TWICE = "twice"
    MISSING_PAGE = "missing_page"
    MISSING_SHEET = "missing_sheet"
    NO_NUMBER = "no_number"
    UNKNOWN_STUDENT = "unknown_student"


@dataclass(frozen=True)
class Unread:
    file: str
    file_page: int  # from 1; 0 for a file of one page, or for a whole file
    cause: Cause
    reason: str  # translated
    code: Code | None = None

    def __str__(self) -> str:
        """Names the file and the cause."""
        if not self.file or (self.cause == Cause.FILE and self.file in self.reason):
            return self.reason
        return _("{place}: {reason}").format(place=place_in(self.file, self.file_page), reason=self.reason)


@dataclass(frozen=True)
class Marked:
    """A question's bubbles, or a student number's."""

    place: int  # in `Paper.questions`
    rows: tuple[str, ...]  # the letters that are clearly filled in each row; no answer if there is a doubt
    doubt: Doubt | None
    area: Area
    letters: Area | None = None

    @property
    def text(self) -> str:
        """As the type's `from_text` reads it: AC, or CA-B for rows. Empty if it is empty or doubted."""
        return "" if self.doubt or not any(self.rows) else "".join(row or "-" for row in self.rows)


@dataclass(frozen=True)
class BoxRead:
    """A box for a blank or a written answer."""

    place: int
    part: int
    is_empty: bool
    area: Area


@dataclass(frozen=True)
class PageRead:
    file: str
    file_page: int
    code: Code
    paper: Paper = field(repr=False)
    marks: tuple[Marked, ...]
    boxes: tuple[BoxRead, ...]
    number: Marked | None  # on a spare sheet's first page
    draw: Callable[[int], np.ndarray] = field(repr=False, compare=False)  # at so many pixels to a millimetre

    @cached_property
    def picture(self) -> np.ndarray:
        """Straightened, grey and evenly lit, at SCALE."""
        return self.draw(SCALE)

    @property
    def page_count(self) -> int:
        """Of the whole sheet."""
        return len(self.paper.pages(self.code.size, self.code.digits))

    @property
    def student_number(self) -> str:
        """Empty unless it is sure."""
        return self.number.text.strip("-") if self.number else ""

    def jpeg(self) -> bytes:
        written = io.BytesIO()
        Image.fromarray(self.picture).save(written, "JPEG", quality=75)
        return written.getvalue()


def place_in(file: str, page: int) -> str:
    return _("{name}, page {page}").format(name=file, page=page) if page else file
