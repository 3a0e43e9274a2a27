"""Removing personal details before a text reaches a model, a log or storage."""

import re
import unicodedata
from collections.abc import Callable, Collection
from dataclasses import astuple
from functools import partial

from schools.models import Membership
from tutor.language.placeholders import ADDRESS, BIRTHDAY, EMAIL, ID, NAME, PERSON, PHONE, PLACEHOLDER, SCHOOL
from tutor.safety.addresses import address_spans
from tutor.safety.birthdays import birthday_spans
from tutor.safety.concepts import simplified
from tutor.safety.contacts import email_spans, id_spans
from tutor.safety.identity import Identity, Person
from tutor.safety.names import Span, name_spans
from tutor.safety.other_names import other_name_spans
from tutor.safety.phones import phone_spans
from tutor.safety.school_names import school_spans

SHORTEST_HANDLE = 5  # a shorter student number is more likely a part of the working


def redact(text: str, person: Person, identity: Identity | None = None) -> str:
    """The text as typed, but with a placeholder for each personal detail. The made-up identity stays."""
    text = unicodedata.normalize("NFC", "".join(each for each in text if unicodedata.category(each) != "Cf"))
    folded = _folded(text)
    kept = [PLACEHOLDER.pattern]
    if identity:
        kept += [rf"(?<![a-z\d.+-]){re.escape(detail)}(?![a-z\d@])" for detail in astuple(identity)]
    folded = re.sub("|".join(kept), lambda match: "\0" * len(match[0]), folded, flags=re.IGNORECASE)
    own_numbers = (_folded(person.number), person.username if person.username.isdigit() else "")
    others = other_name_spans(folded, person.roster, person.near)
    played = identity.name.casefold().split() if identity else []
    # Where two kinds overlap, the first gives its name to the whole stretch.
    kinds: list[str | None] = [None] * len(text)
    for placeholder, spans in (
        (EMAIL, email_spans(folded)),
        (ID, id_spans(folded, own_numbers)),
        (BIRTHDAY, birthday_spans(folded)),
        (PHONE, phone_spans(folded)),
        (ADDRESS, address_spans(folded)),
        (NAME, name_spans(folded, person.name, person.username)),
        (SCHOOL, school_spans(folded, person.school)),
        (PERSON, (span for span in others if folded[slice(*span)].casefold() not in played)),
    ):
        for start, end in spans:
            kinds[start:end] = [next(filter(None, kinds[start:end]), placeholder)] * (end - start)
    return _with_placeholders(text, kinds)


def name_filter(student: Membership, keep: str) -> Callable[[str], str]:
    """For a written answer, whose numbers, dates and places are its content: only who is who is removed."""
    classmates = Membership.objects.filter(classes__in=student.classes.all())
    usernames = set(classmates.values_list("user__username", flat=True))
    return partial(without_names, person=Person.among_others(student), usernames=usernames, keep=keep)


def without_names(text: str, person: Person, usernames: Collection[str] = (), keep: str = "") -> str:
    """A name that `keep` has too, such as that of a story's hero, stays."""
    folded, kept = _folded(text := unicodedata.normalize("NFC", text)), _folded(keep)
    handles = [one for one in (person.number, person.username, *usernames) if len(one) >= SHORTEST_HANDLE]
    spans = [
        *email_spans(folded),
        *name_spans(folded, person.name, person.username),
        *other_name_spans(folded, person.roster, person.near),
    ]
    for handle in {*handles, *(one for one in usernames if not one.isdigit())}:
        if handle.casefold() in folded.casefold():
            spans += _spans_of(handle, folded) if handle.isdigit() else name_spans(folded, "", handle)
    kinds: list[str | None] = [None] * len(text)
    for start, end in spans:
        if not _spans_of(folded[start:end], kept):
            kinds[start:end] = [NAME] * (end - start)
    return _with_placeholders(text, kinds)


def _spans_of(word: str, text: str) -> list[Span]:
    return [match.span() for match in re.finditer(rf"(?<![A-Za-z\d]){re.escape(word)}(?![A-Za-z\d])", text)]


def _with_placeholders(text: str, kinds: list[str | None]) -> str:
    redacted = "".join(
        letter if not kind else kind * (at == 0 or kinds[at - 1] != kind)
        for at, (letter, kind) in enumerate(zip(text, kinds, strict=True))
    )
    return re.sub(rf"({re.escape(NAME)}|{re.escape(PERSON)})(?: +\1)+", r"\1", redacted)


def _folded(text: str) -> str:
    """Half-width, simplified and without accents, with each character still in its place."""
    plain = (
        letter if "가" <= letter <= "힣" else unicodedata.normalize("NFKD", letter)[0] for letter in text
    )
    return simplified("".join(plain).replace("’", "'"))
