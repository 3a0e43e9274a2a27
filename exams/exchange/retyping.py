"""Reading an entry's lines again, after a teacher has retyped, split or joined them."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product

from django.utils.translation import gettext as _

from exams.exchange.entries import NAMED_PICTURE, Entry, Line, Pictures, entries_of, lacks_key
from exams.formats import Label, Reading, read_typed
from exams.formats.pictures import data_address, picture_markdown
from exams.formats.problems import CannotCarry
from exams.formats.type_parts import PART, Layout
from exams.formats.typed.lines import UNDERLINE_END, UNDERLINE_START
from exams.formats.vocabulary import CHINESE
from exams.question_types import MarkScheme, mark_scheme, part_of, type_of
from exams.questions import Image, Question, letter
from textio.errors import BadInput

MAX_TYPED = 100_000
PART_LABEL = re.compile(r"[(（]\w{1,4}[)）]")
DETAILS = {"en": ("Type: ", "Answer: ", "Points: "), "zh": ("题型：", "答案：", "分值：")}


class Retyper:
    def __init__(self, picture_named: Callable[[str], Image | None]) -> None:
        self.picture_named = picture_named
        self.pictures: Pictures = {}  # all that the texts held

    def text_of(self, entry: Entry) -> str:
        lines, details = self.typed(entry)
        return "\n".join(lines + details)

    def typed(self, entry: Entry) -> tuple[list[str], list[str]]:
        """Its lines, and then lines for what the paper said of it elsewhere, such as its key.

        Together they should read back as the same question. Where its own lines don't, as when several parts
        share one line of keys, the question is written out afresh.
        """
        text = entry.text or "\n".join(line.text for line in entry.own_lines)
        own = text.replace(UNDERLINE_START, "<u>").replace(UNDERLINE_END, "</u>").splitlines()
        if not (question := entry.question):
            return own, []
        language = "zh" if CHINESE.search(question.stem) else "en"
        kind, key, points = DETAILS[language]
        part = part_of(question, PART)
        try:
            layout = part.in_word(question, language)
        except CannotCarry:
            return own, []
        keyed = [] if lacks_key(question) or not layout.key else [key + layout.key]
        typed = [kind + (layout.type_name or part.heading(question, language))]
        afresh = _written_out(question, layout)
        for lines, details in product(filter(None, [own, afresh]), [[], keyed, typed, typed + keyed]):
            with suppress(BadInput):
                first, *others = self._read("\n".join(lines + details)).exam.questions
                again = _carried(first, question, is_first=True)
                if not others and _asked(again) == _asked(question):
                    is_same = again.points == question.points
                    return lines, details + ([] if is_same else [f"{points}{question.points.normalize():f}"])
        return own or afresh, []

    def retyped(self, entry: Entry, text: str) -> list[Entry]:
        """BadInput if no question can be read in it."""
        return _in_place_of([entry], self._entries(text))

    def split(self, entry: Entry, before: int) -> list[Entry]:
        """A key from the end of the paper stays with the first half, which has the question's number."""
        lines, details = self.typed(entry)
        if not 0 < before < len(lines):
            raise BadInput(_("Choose the line at which the second one starts."))
        if entry.question is None:
            halves = [Entry(None, text="\n".join(half)) for half in (lines[:before], lines[before:])]
            return _in_place_of([entry], halves)
        first = self._or_left_out("\n".join(lines[:before] + details))
        second = self._or_left_out("\n".join(lines[before:]))
        return _still_doubted([entry], _in_place_of([entry], first + second))

    def joined(self, first: Entry, second: Entry) -> list[Entry]:
        (above, details), (below, later_details) = self.typed(first), self.typed(second)
        start = len(above)
        own = [line.text for line in first.own_lines]
        if second.lines and own == above:  # lines left out in the middle of a question go back there
            start = sum(line.number < second.lines[0].number for line in first.own_lines) or start
        text = "\n".join(above[:start] + below + above[start:] + (details or later_details))
        for label in (None, Label.MORE):  # the second's first line may be an option, or only look numbered
            with suppress(BadInput):
                found = self._entries(text, {1: Label.STEM} | ({start + 1: label} if label else {}))
                if len(found) == 1:
                    return _still_doubted([first, second], _in_place_of([first, second], found))
        raise BadInput(_("These don't read as one question. Retype them, or mend the question."))

    def _or_left_out(self, text: str) -> list[Entry]:
        try:
            return self._entries(text)
        except BadInput as error:
            return [Entry(None, doubts=tuple(str(error).splitlines()[1:]), text=text)]

    def _entries(self, text: str, labels: dict[int, Label] | None = None) -> list[Entry]:
        """Each with the typed lines that it took as its `text`."""
        found = entries_of(self._read(text, labels), self.pictures)
        return [replace(one, text="\n".join(line.text for line in one.lines), lines=()) for one in found]

    def _read(self, text: str, labels: dict[int, Label] | None = None) -> Reading:
        def embedded(match: re.Match[str]) -> str:
            image = self.picture_named(match[1])
            return f"({data_address(image)})" if image else match[0]

        if len(NAMED_PICTURE.findall(text)) > 100:
            raise BadInput(_("This question has too many pictures."))
        text = text.strip().replace("\r\n", "\n")
        text = re.sub(r"<u>([^<\n]*+)</u>", rf"{UNDERLINE_START}\1{UNDERLINE_END}", text)
        text = NAMED_PICTURE.sub(embedded, text)
        if labels is None:
            with suppress(BadInput):
                reading = read_typed(text)
                if reading.lines[0].label != Label.OTHER:
                    return reading
        return read_typed(text, labels or {1: Label.STEM})


def _asked(question: Question) -> tuple:
    return question.type, question.stem.split(), question.body


def _written_out(question: Question, layout: Layout) -> list[str]:
    def named(images: Sequence[Image]) -> list[str]:
        return [picture_markdown(image.alt, f"picture:{image.digest[:12]}") for image in images]

    lines = [f"1. {question.stem}", *named(question.images)]
    lines += [f"({number}) {text}" for number, text in enumerate(layout.numbered, 1)]
    lines += [
        " ".join([f"{letter(at)}.", one.text, *named(one.images)]) for at, one in enumerate(layout.lettered)
    ]
    return "\n".join(lines).splitlines()


def _still_doubted(old: Sequence[Entry], new: list[Entry]) -> list[Entry]:
    """Splitting and joining don't show that the words were read rightly."""
    doubts = [doubt for entry in old if entry.question for doubt in entry.doubts]
    return [
        replace(one, doubts=tuple(dict.fromkeys([*doubts, *one.doubts]))) if one.question else one
        for one in new
    ]


def _in_place_of(old: Sequence[Entry], new: list[Entry]) -> list[Entry]:
    """The new entries with the old ones' original, and with what their text couldn't say."""
    original = sorted(
        {line.number: line for one in old for line in one.lines}.values(), key=lambda x: x.number
    )
    shares: list[list[Line]] = [[] for _one in new]
    texts = [set(_plain(one.text).splitlines()) for one in new]
    at = 0
    for line in original:
        if not line.is_own:
            for share, one in zip(shares, new, strict=True):
                share += [line] if one.question else []
            continue
        at = next((later for later in range(at, len(new)) if _plain(line.text) in texts[later]), at)
        shares[at].append(line)
    crops = tuple(dict.fromkeys(crop for one in old for crop in one.crops))
    earlier, is_first, found = next((one.question for one in old if one.question), None), True, []
    for one, share in zip(new, shares, strict=True):
        if question := one.question:
            question, is_first = _carried(question, earlier, is_first), False
        found.append(replace(one, question=question, lines=tuple(share), crops=crops, is_edited=True))
    return found


def _plain(text: str) -> str:
    return "\n".join(
        map(str.strip, re.sub(f"</?u>|[{UNDERLINE_START}{UNDERLINE_END}]", "", text).splitlines())
    )


def _carried(question: Question, old: Question | None, is_first: bool) -> Question:
    question = replace(question, id="", section="")
    if old is None:
        return question
    if not question.passage and not question.passage_images:
        question = replace(question, passage=old.passage, passage_images=old.passage_images)
    if old.part and not question.part:
        label = PART_LABEL.match(question.stem)
        stem = question.stem[label.end() :].lstrip() if label else question.stem
        question = replace(question, stem=stem, part=old.part if is_first else label[0] if label else "")
    if not is_first:
        return question
    if not question.stem and not question.images:  # a cloze test's line has only options
        question = replace(question, stem=old.stem)
    if (scheme := mark_scheme(old)) and mark_scheme(question) == MarkScheme():
        body = type_of(question).with_mark_scheme(question.body, scheme)
        question = replace(question, body=body, points=old.points if scheme.lines else question.points)
    kept = {
        name: getattr(question, name) or getattr(old, name) for name in ("explanation", "topic", "difficulty")
    }
    return replace(question, id=old.id, **kept)
