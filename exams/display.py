"""Questions as a student sees them. These values hold no key, so no template or reply can leak one."""

import hashlib
import json
import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache
from html import unescape
from itertools import count, groupby
from typing import Any, ClassVar, NamedTuple

from django.contrib.staticfiles import finders
from django.utils.html import format_html, strip_tags
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from exams.figures import alt_of, svg_address
from exams.marking import Status, show_score
from exams.maths import plain
from exams.outline import Number, material, numbers
from exams.question_types import AS_WRITTEN, Response, Served, Variant, part_of, type_of
from exams.questions import GAP_PATTERN, Image, Question, Section
from textio.rich_text import render_block, render_inline, split_spans

ImageUrl = Callable[[str], str]  # from an image's digest to an address that this person may open
_TAG_OR_GAP = re.compile(rf"""<(?:"[^"]*+"|[^"<>])*+>|(?P<gap>{GAP_PATTERN.pattern})""")


class Given(NamedTuple):
    """What is shown of an answer. A stored Answer will do as well."""

    variant: Variant = AS_WRITTEN
    value: Sequence[str] = ()
    flagged: bool = False


class ShownPhoto(NamedTuple):
    id: str
    url: str


@dataclass(frozen=True)
class ShownImage:
    url: str
    alt: str


@dataclass(frozen=True)
class ShownEntry:
    id: str
    letter: str
    text: str
    images: tuple[ShownImage, ...]

    @property
    def has_maths(self) -> bool:
        return any(span.kind == "maths" for span in split_spans(self.text))

    @property
    def plain_text(self) -> str:
        """For where markup can't go: a drop-down list, or a control's name (Chromium leaves MathML out)."""
        if self.has_maths:
            return plain(self.text).replace("\N{FRACTION SLASH}", "/")
        return unescape(strip_tags(render_inline(self.text)))


@dataclass(frozen=True)
class ShownQuestion:
    id: str
    number: int  # its place on the page, which names its fields and anchors
    label: str  # the number that people read, such as "21 (1)"
    type: str
    stem: str
    points: str
    images: tuple[ShownImage, ...]
    served: Mapping[str, Any] = field(hash=False)  # its type's `public`, with ShownEntry for Served
    part_count: int
    passage: str
    passage_number: int  # of the question that the passage stands above; 0 without a passage
    passage_is_far: bool  # another question has come between
    passage_label: str = ""  # the number that people read for `passage_number`
    passage_images: tuple[ShownImage, ...] = ()
    main: str = ""  # "21"
    part: str = ""  # "(1)"
    section: str = ""
    worth: Decimal = Decimal(1)  # `points`, exactly
    photos: tuple[ShownPhoto, ...] = ()
    value: tuple[str, ...] = ()
    flagged: bool = False
    error: str = ""
    posted: tuple[str, ...] = ()  # the fields of a form that was refused with `error`

    @property
    def is_answered(self) -> bool:
        return bool(self.photos) or any(text.strip() for text in self.value)

    @property
    def folder(self) -> str:
        return type_of(self.type).folder

    @property
    def instruction(self) -> str:
        return str(type_of(self.type).instruction)

    @property
    def fields(self) -> "AnswerFields":
        return fields_of(self.type)(self)

    @property
    def parts(self) -> tuple[str, ...]:
        """What each blank or pair holds, even if it couldn't be saved."""
        texts = self.posted if len(self.posted) == self.part_count else self.value
        return (*texts, *[""] * self.part_count)[: self.part_count]

    @property
    def fingerprint(self) -> str:
        return "".join(fingerprints(self.fields.untouched(), by_part=bool(self.part_count)))

    @property
    def stem_html(self) -> SafeString:
        return _with_gaps(render_block(self.stem), self.part_count)


@dataclass(frozen=True)
class ShownSection:
    """Without a title or instructions for questions that are in no section."""

    id: str
    title: str
    instructions: str
    points: str
    groups: list[list[ShownQuestion]]  # neighbours that share a passage, or that have none


@dataclass(frozen=True)
class AnswerFields:
    """A type's share of the student's pages: the class `Fields` in its `sitting.py` extends this.

    Its templates `sit.html` and `result.html` get it as `fields`, beside `question`. Its form fields are
    named `answer-NUMBER`. Its script and styles, if it has any, load only on pages that show the type.
    """

    question: ShownQuestion
    accepted: Sequence[Response] = ()  # from `right_answers`, once the key is out
    statuses: tuple[Status, ...] = ()  # of the parts, likewise

    takes_photos: ClassVar[bool] = False
    # For long texts, where the latest change must not simply win: from the stored value and one that was
    # written without seeing it, to a value that keeps both.
    merge: ClassVar[Any] = None

    @staticmethod
    def right_answers(keys: Sequence[Question], variant: Variant) -> Sequence[Response]:
        """The API's `key`. `keys` is the question under each key that counts."""
        return list(dict.fromkeys(filter(None, (type_of(key).key(key, variant) for key in keys))))

    @staticmethod
    def practice_key(question: Question, variant: Variant) -> Any:
        """JSON for the type's marker on the exported practice page."""
        return type_of(question).key(question, variant)

    @property
    def clear_label(self) -> str:
        """Of a button that takes the answer back, where the fields themselves can't."""
        return ""

    def read(self, posted: Sequence[str]) -> list[str]:
        """The value that these form fields stand for, or BadInput."""
        return list(posted)

    def untouched(self) -> Sequence[str]:
        """What `read` gives if the student changes nothing."""
        texts = self.question.parts or self.question.value
        return [re.sub("[\r\n]", "", text) for text in texts]  # as a box of one line holds it


def fields_of(question: Question | str) -> type[AnswerFields]:
    return part_of(question, "sitting").Fields


def type_files(questions: Sequence[ShownQuestion], ending: str) -> list[str]:
    """The static files, such as `js/question_types/NAME.js`, that these questions' types have."""
    root = f"{ending.rpartition('.')[2]}/question_types"
    return sorted(filter(_is_static, {f"{root}/{question.folder}.{ending}" for question in questions}))


@cache
def _is_static(path: str) -> bool:
    return bool(finders.find(path))


def show_questions(
    questions: Sequence[Question],
    image_url: ImageUrl,
    answers: Sequence[Any] | None = None,
    first: int = 1,
    sections: Sequence[Section] = (),
) -> list[ShownQuestion]:
    """`answers` has an Answer or a Given for each question. They are numbered from `first`.

    `sections` are only for numbering whole pools, where nothing has been drawn from them.
    """
    shown: list[ShownQuestion] = []
    passages: dict[Hashable, int] = {"": 0}
    labels = numbers(questions, sections)
    if first != 1:
        labels = [Number(str(int(label.main) + first - 1), label.part) for label in labels]
    for number, question in enumerate(questions, first):
        answer, kind = answers[number - first] if answers else Given(), type_of(question)
        passage_number = passages.setdefault(material(question), number)
        follows_on = bool(shown) and shown[-1].passage_number == passage_number
        label = labels[number - first]
        public = kind.public(question, answer.variant)
        shown.append(
            ShownQuestion(
                id=question.id,
                number=number,
                label=str(label),
                type=kind.name,
                stem=question.stem,
                points=_points(question.points),
                images=_images(question.images, image_url),
                served={name: _entries(value, image_url) for name, value in public.items()},
                part_count=kind.part_count(question),
                passage=question.passage,
                passage_number=passage_number,
                passage_is_far=passage_number not in (0, number) and not follows_on,
                passage_label=str(labels[passage_number - first]) if passage_number else "",
                passage_images=_images(question.passage_images, image_url),
                main=label.main,
                part=label.part,
                section=question.section,
                worth=question.points,
                value=tuple(answer.value),
                flagged=answer.flagged,
            )
        )
    return shown


def show_sections(questions: Sequence[ShownQuestion], sections: Sequence[Section] = ()) -> list[ShownSection]:
    """The questions under their headings. A section's points are those of the questions given."""
    by_id, shown = {section.id: section for section in sections}, []
    for name, run in groupby(questions, lambda question: question.section):
        own, section = list(run), by_id.get(name) or Section(name)
        points = _points(sum(question.worth for question in own))
        groups = [list(group) for _passage, group in groupby(own, lambda question: question.passage_number)]
        shown.append(ShownSection(name, section.title, section.instructions, points, groups))
    return shown


def served_texts(question: Question) -> list[str]:
    """Those that a student reads besides the stem and the passage."""
    served = type_of(question).public(question, AS_WRITTEN).values()
    return [entry.text for entries in served if isinstance(entries, tuple) for entry in entries]


def answer_in_words(question: Question, value: Sequence[str]) -> dict[str, Any]:
    return {"question": question.stem, "answer": type_of(question).in_words(question, tuple(value))}


def fingerprints(value: Sequence[str], *, by_part: bool) -> list[str]:
    """One for the whole answer, or one for each part."""
    parts = [[text] for text in value] if by_part else [list(value)]
    return [hashlib.sha256(json.dumps(part).encode()).hexdigest()[:16] for part in parts]


def with_refused(question: ShownQuestion, posted: Sequence[str], error: str) -> ShownQuestion:
    """Keeps in the fields what couldn't be saved, so that the student can mend it."""
    return replace(question, error=error, posted=tuple(posted))


@lru_cache(maxsize=256)
def _points(points: Decimal) -> str:
    return show_score(Fraction(points))


def _images(images: Sequence[Image], image_url: ImageUrl) -> tuple[ShownImage, ...]:
    if not images:
        return ()
    return tuple(
        ShownImage(svg_address(one) if one.figure else image_url(one.digest), alt_of(one) or _("Picture"))
        for one in images
    )


def _entries(served: tuple[Served, ...] | int, image_url: ImageUrl) -> tuple[ShownEntry, ...] | int:
    if isinstance(served, int):
        return served
    return tuple(ShownEntry(one.id, one.letter, one.text, _images(one.images, image_url)) for one in served)


def _with_gaps(html: SafeString, blanks: int) -> SafeString:
    """A screen reader skips underscores, or spells them out, so each gap gets a name."""
    gaps = sum(1 for match in _TAG_OR_GAP.finditer(html) if match["gap"])
    numbers = count(1)

    def named(match: re.Match[str]) -> str:
        if not match["gap"]:
            return match[0]
        number = next(numbers) if gaps == blanks > 1 else ""
        label = _("Blank {number}").format(number=number) if number else _("Blank")
        return format_html(
            '<span class="gap" role="img" aria-label="{}">{}</span>', label, number and f"({number})"
        )

    return mark_safe(_TAG_OR_GAP.sub(named, html))
