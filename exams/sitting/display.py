"""Questions as a student sees them. These values hold no key, so no template or reply can leak one."""

import hashlib
import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from itertools import count

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from exams.marking import show_score
from exams.maths import plain
from exams.models import Answer
from exams.question_types.choice import option_ids
from exams.questions import GAP_PATTERN, Image, Question, letter
from textio.rich_text import render_block, split_spans

ImageUrl = Callable[[str], str]  # from an image's digest to an address that this person may open
_TAG_OR_GAP = re.compile(rf"""<(?:"[^"]*+"|[^"<>])*+>|(?P<gap>{GAP_PATTERN.pattern})""")


@dataclass(frozen=True)
class ShownImage:
    url: str
    alt: str


@dataclass(frozen=True)
class ShownOption:
    id: str
    letter: str
    text: str
    images: tuple[ShownImage, ...]
    chosen: bool

    @property
    def spoken(self) -> str:
        """Chromium leaves MathML out of a control's name, so an option with maths is named in plain text."""
        if not any(span.kind == "maths" for span in split_spans(self.text)):
            return ""
        text = plain(self.text).replace("\N{FRACTION SLASH}", "/")
        return " ".join([self.letter, text, *(image.alt for image in self.images)])


@dataclass(frozen=True)
class ShownQuestion:
    id: str
    number: int
    type: str
    stem: str
    points: str
    images: tuple[ShownImage, ...]
    options: tuple[ShownOption, ...]
    typed: tuple[str, ...]  # one text for each blank
    passage: str
    passage_number: int  # of the question that the passage stands above; 0 without a passage
    passage_is_far: bool  # another question has come between
    value: tuple[str, ...] = ()
    flagged: bool = False
    error: str = ""

    @property
    def is_answered(self) -> bool:
        return any(text.strip() for text in self.value)

    @property
    def fingerprint(self) -> str:
        """Of the fields as the plain form would post them back untouched."""
        value = self.typed or [option.id for option in self.options if option.chosen]
        return "".join(fingerprints(value, by_blank=bool(self.typed)))

    @property
    def stem_html(self) -> SafeString:
        return _with_gaps(render_block(self.stem), len(self.typed))


def show_questions(
    questions: Sequence[Question], image_url: ImageUrl, answers: Sequence[Answer] | None = None
) -> list[ShownQuestion]:
    """`answers`, one for each question, fill them in and give the order of the options."""
    shown: list[ShownQuestion] = []
    passages = {"": 0}
    for number, question in enumerate(questions, 1):
        answer = answers[number - 1] if answers else Answer()
        passage_number = passages.setdefault(question.passage.strip(), number)
        follows_on = bool(shown) and shown[-1].passage_number == passage_number
        shown.append(
            ShownQuestion(
                id=question.id,
                number=number,
                type=str(question.type),
                stem=question.stem,
                points=_points(question.points),
                images=_images(question.images, image_url),
                options=_options(question, answer, image_url),
                typed=tuple([*answer.value, *[""] * len(question.blanks)][: len(question.blanks)]),
                passage=question.passage,
                passage_number=passage_number,
                passage_is_far=passage_number not in (0, number) and not follows_on,
                value=tuple(answer.value),
                flagged=answer.flagged,
            )
        )
    return shown


def fingerprints(value: Sequence[str], *, by_blank: bool) -> list[str]:
    """One for the whole answer, or one for each blank."""
    one_line = [re.sub("[\r\n]", "", text) for text in value]  # as a text box holds it
    parts = [[text] for text in one_line] if by_blank else [one_line]
    return [hashlib.sha256(json.dumps(part).encode()).hexdigest()[:16] for part in parts]


def with_refused(question: ShownQuestion, typed: Sequence[str], error: str) -> ShownQuestion:
    """Keeps in the boxes what couldn't be saved, so that the student can mend it."""
    fits = len(typed) == len(question.typed)
    return replace(question, error=error, typed=tuple(typed) if fits else question.typed)


@lru_cache(maxsize=256)
def _points(points: Decimal) -> str:
    return show_score(Fraction(points))


def _images(images: Sequence[Image], image_url: ImageUrl) -> tuple[ShownImage, ...]:
    return tuple(ShownImage(image_url(image.digest), image.alt or _("Picture")) for image in images)


def _options(question: Question, answer: Answer, image_url: ImageUrl) -> tuple[ShownOption, ...]:
    options = dict(zip(option_ids(question), question.options, strict=True))
    return tuple(
        ShownOption(
            name,
            letter(place),
            options[name].text,
            _images(options[name].images, image_url),
            name in answer.value,
        )
        for place, name in enumerate(answer.option_order or options)
    )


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
