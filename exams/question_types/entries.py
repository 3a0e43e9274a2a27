"""Texts that a student arranges or picks from, where the order written would give the key away.

An entry's id and its place in a variant come from its text alone, so neither depends on the key.
"""

import hashlib
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import count
from typing import Annotated

from django.utils.translation import gettext as _
from pydantic import Field

from exams import limits
from exams.marking import normal_form
from exams.question_types.letters import bare, is_no_answer, letters_in, lone_letters, names_an_option
from exams.question_types.protocol import Response, Served, Variant
from exams.questions import letter
from textio.errors import BadInput
from textio.validation import AS_TEXT

Entry = Annotated[str, Field(max_length=limits.MAX_ENTRY), AS_TEXT]
Entries = Annotated[tuple[Entry, ...], Field(max_length=limits.MAX_OPTIONS)]

_BAR = re.compile("([|｜])")
_ARROW = re.compile("->|[→⇒>＞<＜]")
_ONE_LETTER = re.compile(r"[(\[]?([A-Z])[)\]]?[.、。]?")
# Capitals and places that don't name an entry: "column A", "221 BC", "A to Z", "the first one".
_NOT_AN_ENTRY = re.compile(
    r"(?i:\b(?:column|list|group|triangle)s? )[A-Z]+(?: (?:and|to|with) [A-Z])?\b|[A-Z] ?[栏列组]"
    r"|(?:[△∠]|\\triangle|\\angle|三角形) ?[A-Z]+|(?<![A-Za-z])(?:BCE?|AD|CE|I)(?![A-Za-z])"
    r"|[AZ] ?(?:to|[-–→到至]) ?[AZ](?![A-Za-z])|\b(?:first|last|next) ones?\b"
)


def entry_id(text: str) -> str:
    return hashlib.sha256(looks(text).encode(errors="replace")).hexdigest()[:12]


def looks(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def by_id(texts: Iterable[str]) -> dict[str, str]:
    return {entry_id(text): text for text in texts}


def repeated(texts: Iterable[str]) -> list[str]:
    return [text for text, times in Counter(map(looks, texts)).items() if text and times > 1]


def scrambled(ids: Sequence[str], seed: str, leading: int | None = None) -> tuple[str, ...]:
    """Never the order given (as far as its `leading` ids). Two may keep it, as always swapping would tell."""

    def order(turn: int) -> tuple[str, ...]:
        return tuple(
            sorted(ids, key=lambda name: hashlib.sha256(f"{seed}\n{turn}\n{name}".encode()).digest())
        )

    given = tuple(ids[: leading or None])
    return next(each for each in map(order, count()) if each[: len(given)] != given or len(set(ids)) < 3)


def served(entries: dict[str, str], variant: Variant) -> tuple[Served, ...]:
    order = variant.order or scrambled(tuple(entries), "")
    return tuple(Served(name, letter(at), entries[name]) for at, name in enumerate(order))


def names_an_entry(text: str, count: int, own_texts: Collection[str]) -> bool:
    """By one of `count` letters, which every variant gives out anew. `own_texts` may use some as labels."""
    text = _NOT_AN_ENTRY.sub("…", bare(text))
    own = set("".join(lone_letters(bare(" ; ".join(own_texts)))))
    labels = {found for found in lone_letters(text) if set(found) <= own}
    every = list(map(letter, range(count)))
    return names_an_option(text, count, labels) or any(
        sorted(run) == every for run in re.findall("[A-Z]{5,}", text)
    )


def write_entries(entries: dict[str, str], variant: Variant, response: Response) -> str:
    """The letters that the variant printed, or without one the texts."""
    if not any(response):
        return ""
    if variant.order:
        return " ".join(letter(variant.order.index(name)) if name else "-" for name in response)
    texts = " | ".join(entries.get(name, "") for name in response)
    return f"{texts} |" if is_no_answer(texts) else texts  # a lone entry such as "-"


def read_entries(entries: dict[str, str], variant: Variant, text: str) -> Response:
    """Texts split by `|`, or the letters that the variant printed. A place left out gives ""."""
    if is_no_answer(text):
        return ()
    printed = {letter(at): name for at, name in enumerate(variant.order)}
    pieces = _BAR.split(text)
    by_letter = _lettered(printed, pieces[::2]) if printed else None
    if by_letter and len(pieces) == 1:
        return by_letter
    try:
        by_text = tuple(_named(entries, pieces, printed))
    except BadInput:
        if by_letter:
            return by_letter
        raise
    if by_letter and by_letter != by_text:
        message = _(
            "“{text}” could be the printed letters or the texts themselves. "
            "Write the printed letters without |, such as CAB, with - for one left empty."
        )
        raise BadInput(message.format(text=text.strip()[:40]))
    return by_text


def _lettered(printed: dict[str, str], places: list[str]) -> Response | None:
    """None unless each place is a printed letter or is left out. Signs alone, such as `<`, are neither."""
    marks: Sequence[str]
    if len(places) == 1:
        marks = letters_in(_ARROW.sub("", places[0]))
    else:
        marks = [
            found[1] if (found := _ONE_LETTER.fullmatch(place)) else place
            for place in (unicodedata.normalize("NFKC", place).strip().upper() for place in places)
        ]
    if marks and all(mark in printed or is_no_answer(mark) for mark in marks):
        return tuple(printed.get(mark, "") for mark in marks)
    return None


def _named(entries: dict[str, str], pieces: list[str], printed: dict[str, str]) -> Iterator[str]:
    """An entry may hold bars of its own, as in $|x|$, so the longest run of pieces that names one wins."""
    longest = max((len(_BAR.split(text)) for text in entries.values()), default=1)
    if len(pieces) > 2 * (longest + 1) * limits.MAX_OPTIONS:
        raise BadInput(_("There are more answers than this question takes."))
    at = 0
    while at < len(pieces):
        for end in range(min(at + longest, len(pieces)), at, -2):
            if name := _entry_meant(entries, "".join(pieces[at:end])):
                break
        if not name and not is_no_answer(pieces[at]):
            message = (
                _("“{text}” is not a choice from A to {last}.")
                if printed
                else _("“{text}” isn't one of this question's texts. Put | between every two.")
            )
            raise BadInput(message.format(text=pieces[at].strip()[:40], last=letter(len(entries) - 1)))
        yield name
        at = end + 1


def _entry_meant(entries: dict[str, str], text: str) -> str:
    if entry_id(text) in entries:
        return entry_id(text)
    for case_sensitive in (True, False) if text.strip() and len(text) <= limits.MAX_ENTRY else ():
        typed = normal_form(text, case_sensitive=case_sensitive)
        alike = [
            name for name, one in entries.items() if normal_form(one, case_sensitive=case_sensitive) == typed
        ]
        if len(alike) == 1:
            return alike[0]
    return ""
