"""One question of exam Markdown, from the lines that belong to it."""

import re
import textwrap
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from django.utils.translation import gettext as _

from exams.formats.key_text import blank_from_text, blanks_from_text, keyed_options
from exams.formats.markdown import syntax
from exams.formats.pictures import take_closing_pictures, take_pictures
from exams.formats.problems import CannotCarry, Problems, at_line
from exams.formats.type_parts import Found, read_named
from exams.formats.vocabulary import narrow, split_label, with_details
from exams.question_types.blank import BLANK, Blanks
from exams.question_types.choice import MULTIPLE, SINGLE, Choice
from exams.questions import Blank, Option, Question, count_gaps, letter

OWN_LETTER = re.compile(r"[(（]?([A-ZＡ-Ｚ])[.．、)）]\s*(?=\S)")


@dataclass(frozen=True)
class Piece:
    text: str
    line: int
    is_code: bool = False
    is_entry: bool = False  # a line of the list that a question of a named type is

    @cached_property
    def marker(self) -> re.Match[str] | None:
        if self.is_code:
            return None
        if self.is_entry:
            return syntax.ENTRY.match(self.text)
        option = syntax.OPTION.match(self.text)
        if (
            option
            and not option["bullet"]
            and re.match(r"\s*(?:\d+[.．、]|[+\-×÷=＋－＝]|$)", self.text[option.end() :])
        ):
            return None  # "( ) + 3 = 5" is a stem
        return option or syntax.KEY.match(self.text)

    @cached_property
    def number(self) -> int | None:
        match = None if self.is_code else syntax.NUMBER.match(self.text)
        return int(match["number"] or match["enclosed"]) if match else None

    @property
    def indent(self) -> int:
        return len(self.text) - len(self.text.lstrip())

    @property
    def plain(self) -> str:
        return self.text if self.is_code else syntax.unescaped(self.text)


@dataclass
class Block:
    head: list[Piece]
    answers: list[list[Piece]]  # each option or R:= line, with the lines that continue it
    tail: list[Piece] = field(default_factory=list)  # labelled details
    leftover: list[Piece] = field(default_factory=list)

    @property
    def filled(self) -> list[Piece]:
        return [
            piece for piece in self.head if piece.text.strip() and not syntax.COMMENT.fullmatch(piece.text)
        ]

    @property
    def has_stem(self) -> bool:
        return bool(self.filled)

    @property
    def line(self) -> int:
        return (self.filled or (self.answers or [self.head])[0])[0].line

    @cached_property
    def number(self) -> int | None:
        return self.filled[0].number if self.filled else None

    def is_continued_by(self, piece: Piece) -> bool:
        indent = self.answers[-1][0].indent + 2
        return (
            bool(piece.text.strip()) and piece.text.startswith(" " * indent) and not split_label(piece.text)
        )

    def take_tail(self, pieces: list[Piece]) -> None:
        labels = (at for at, piece in enumerate(pieces) if not piece.is_code and split_label(piece.text))
        start = next(labels, len(pieces))
        if any(piece.number for piece in pieces[:start]):
            start = len(pieces)  # another question, typed without markers
        self.leftover, self.tail = pieces[:start], pieces[start:]


def question_of(block: Block, heading_kind: str, usual_points: str, problems: Problems) -> Question:
    place = at_line(block.line)
    comments, passage, stem = _head(block.head)
    passage, passage_images = take_closing_pictures(passage, place, problems)
    stem, images = take_pictures(stem, place, problems)
    details = {"points": usual_points} | _details(block.tail, long_key=not block.answers)
    markers = [lines[0].marker for lines in block.answers if lines[0].marker]
    texts = [_item_text(lines) for lines in block.answers]
    choices = [marker for marker in markers if marker.re is syntax.OPTION]
    if choices and len(choices) < len(markers):
        raise CannotCarry(_("It has both options and R:= lines."))
    question: Question
    if not block.answers:
        found = Found(heading_kind, stem, {}, details.get("key"), partial(problems.changed, place))
        question, has_key = read_named(found), True
    elif block.answers[0][0].is_entry:
        _require_counting_up(markers)
        entries = {letter(at): text for at, text in enumerate(texts)}
        question = read_named(Found(heading_kind, stem, entries, None, partial(problems.changed, place)))
        has_key = True
    elif choices:
        options = _options(choices, texts, details.get("key", ""), place, problems)
        question = Question(_choice_type(choices, options, heading_kind), stem, Choice(options))
        has_key = any(option.correct for option in options)
    else:
        blanks = _blanks(texts, stem, passage)
        question = Question(BLANK.name, stem, Blanks(blanks))
        has_key = any(blank.answers for blank in blanks)
    if not has_key:
        problems.incomplete(place, _("It has no key."))
    question = replace(question, id=comments.get("id", ""), part=comments.get("part", ""), images=images)
    question = replace(question, passage=passage, passage_images=passage_images)
    return with_details(question, details, place, problems)


def _require_counting_up(markers: list[re.Match[str]]) -> None:
    """Otherwise either the numbers or the lines could give the order."""
    numbers = [int(marker["number"]) for marker in markers if marker["number"]]
    if numbers != sorted(numbers):
        raise CannotCarry(
            _("Its list isn't numbered in order. Put the lines in order, and number them again.")
        )


def _head(pieces: list[Piece]) -> tuple[dict[str, str], str, str]:
    comments = [
        match[1].strip()
        for piece in pieces
        if not piece.is_code and (match := syntax.COMMENT.fullmatch(piece.text))
    ]
    named = {name: value.strip() for name, _colon, value in (one.partition(":") for one in comments[::-1])}
    pieces = [piece for piece in pieces if piece.is_code or not syntax.COMMENT.fullmatch(piece.text)]
    pieces = pieces[next((at for at, piece in enumerate(pieces) if piece.text.strip()), len(pieces)) :]
    quoted = next((at for at, piece in enumerate(pieces) if not piece.text.startswith(">")), len(pieces))
    if not any(piece.text.strip() for piece in pieces[quoted:]) and not named.get("id"):
        quoted = 0
    passage = "\n".join(syntax.unescaped(piece.text[1:].removeprefix(" ")) for piece in pieces[:quoted])
    stem = "\n".join(piece.plain for piece in pieces[quoted:]).strip()
    first, _break, rest = stem.partition("\n")
    if first.startswith("\\") and syntax.opens_specially(first) and not syntax.is_structure(first):
        stem = stem[1:]
    elif (number := syntax.NUMBER.match(first)) and not syntax.is_structure(first):
        first = first[number.end() :]
        if number["bold"] and number[0].count("**") == 1:
            first = first.replace("**", "", 1)
        stem = f"{first}\n{textwrap.dedent(rest)}".strip()
    return named, passage.strip(), stem


def _details(pieces: list[Piece], long_key: bool) -> dict[str, str]:
    details: dict[str, list[str]] = {}
    target: list[str] = []
    for piece in pieces:
        if not piece.is_code and (labelled := split_label(piece.text)):
            target = details.setdefault(labelled[0], [])
            target.append(labelled[1])
            if labelled[0] not in ("explanation", "rubric", long_key and "key"):
                target = details.setdefault("explanation", [])
        elif piece.is_code or not syntax.COMMENT.fullmatch(piece.text):
            target.append(piece.plain)
    return {name: "\n".join(lines).strip() for name, lines in details.items()}


def _item_text(lines: list[Piece]) -> str:
    first, *rest = lines
    opening = first.text[first.marker.end() if first.marker else 0 :]
    return "\n".join([opening, *(syntax.unescaped(piece.text[first.indent + 2 :]) for piece in rest)]).strip()


def _options(
    markers: list[re.Match[str]], texts: list[str], key: str, place: str, problems: Problems
) -> tuple[Option, ...]:
    labels = [OWN_LETTER.match(text) for text in texts]
    letters = [letter(at) for at in range(len(texts))]
    if [label and narrow(label[1]) for label in labels] == letters:
        texts = [OWN_LETTER.sub("", text, count=1) for text in texts]
    elif re.match(r"\\+[(（]?[AＡ][.．、)）]", texts[0]):
        texts = [texts[0][1:], *texts[1:]]
    right = {at for at, marker in enumerate(markers) if marker["tick"]}
    if key:
        try:
            stated = keyed_options(key, letters, texts)[0]
        except CannotCarry:
            stated = set()
        if right and stated != right:
            problems.incomplete(place, _("It is given two different keys. The ticked one was taken."))
        right = right or stated
    options = []
    for at, text in enumerate(texts):
        words, images = take_pictures(text.removesuffix(syntax.FIXED), place, problems)
        options.append(Option(words, at in right, images, fixed=text.endswith(syntax.FIXED)))
    return tuple(options)


def _choice_type(markers: list[re.Match[str]], options: tuple[Option, ...], heading_kind: str) -> str:
    """Brackets and heading usually agree. Where they don't, the number of keys decides."""
    square = markers[0]["open"] not in "(（"
    several_keys = sum(option.correct for option in options) > 1
    if heading_kind in ("one_key", "true_false"):
        several = square and several_keys
    else:
        several = square or heading_kind == "several_keys" or (heading_kind == "choice" and several_keys)
    return MULTIPLE.name if several else SINGLE.name


def _blanks(texts: list[str], stem: str, passage: str) -> tuple[Blank, ...]:
    """A line for each gap. With a single gap, further lines are further accepted answers."""
    if len(texts) == 1:
        return blanks_from_text(texts[0], stem, passage) if texts[0] else (Blank(()),)
    blanks = [blank_from_text(text) if text else Blank(()) for text in texts]
    if gaps := count_gaps(stem):
        several = gaps > 1
    else:
        several = count_gaps(passage) == len(blanks) or bool(re.search(r"[(（]\s*[)）]", stem))
    if not several:
        return (replace(blanks[0], answers=tuple(answer for blank in blanks for answer in blank.answers)),)
    return tuple(blanks)
