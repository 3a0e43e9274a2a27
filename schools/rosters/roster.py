"""A roster as plain values, whatever file it came from."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import Any, Self

from django.utils.translation import gettext as _

from schools.classes import MAX_CLASS_NAME
from schools.models import Role
from schools.people import MAX_NAME, MAX_NUMBER
from textio.errors import BadInput

MAX_PEOPLE = 5000
MAX_ROSTER_ID = 255
CHINESE = re.compile(r"[\u3400-\u9fff]")


@dataclass
class RosterPerson:
    place: str
    name: str
    number: str = ""
    username: str = ""
    role: str = Role.STUDENT
    roster_id: str = ""
    classes: list[str] = field(default_factory=list)  # keys of Roster.classes


@dataclass
class Roster:
    people: list[RosterPerson] = field(default_factory=list)
    classes: dict[str, str] = field(default_factory=dict)  # names by key
    keys_are_ids: bool = False  # the keys come from a student information system, and outlast a renaming
    notes: list[str] = field(default_factory=list)  # what was left out, and why

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        return cls(**{**data, "people": [RosterPerson(**person) for person in data["people"]]})


def line_of(file: str, line: int) -> str:
    return _("%(file)s, line %(line)d") % {"file": file, "line": line}


def full_name(given: str, family: str) -> str:
    return f"{family}{given}" if CHINESE.search(given + family) else f"{given} {family}".strip()


def tidy_name(name: str) -> str:
    """Chinese lists pad two-character names with a space, and a Mac may save accents apart from letters."""
    name = unicodedata.normalize("NFC", name)
    return re.sub(rf"(?<={CHINESE.pattern}) (?={CHINESE.pattern})", "", " ".join(name.split()))


def require_sound(roster: Roster, file: str) -> Roster:
    """Name every bad row at once, so that one round of corrections is enough."""
    if not roster.people:
        raise BadInput(_("%(file)s holds no names.") % {"file": file})
    if max(len(roster.people), len(roster.classes)) > MAX_PEOPLE:
        raise too_many(file)
    faults = [f"{person.place}: {fault}" for person in roster.people if (fault := _fault(person, roster))]
    refuse(faults + _shared_usernames(roster))
    return roster


def too_many(file: str) -> BadInput:
    return BadInput(_("%(file)s holds more than %(limit)d people.") % {"file": file, "limit": MAX_PEOPLE})


def refuse(faults: list[str]) -> None:
    if faults:
        raise BadInput("\n".join(faults[:20] + ["…"] * (len(faults) > 20)))


def _shared_usernames(roster: Roster) -> list[str]:
    """A username names one person, so two children who were given the same one would become one."""
    holders: dict[str, RosterPerson] = {}
    faults = []
    for person in (one for one in roster.people if one.username and not one.roster_id):
        holder = holders.setdefault(person.username.lower(), person)
        is_classmate = holder.classes == person.classes  # a seat number differs from class to class
        if holder.name.casefold() != person.name.casefold() or (
            is_classmate and holder.number != person.number
        ):
            fault = _("the username %(username)s is already %(name)s's.")
            faults.append(f"{person.place}: " + fault % {"username": person.username, "name": holder.name})
    return faults


def _fault(person: RosterPerson, roster: Roster) -> str:
    if not any(character.isalpha() for character in person.name):
        return _("the name is missing.")
    if re.fullmatch(r"\d(\.\d+)?E\+\d+", person.number, re.IGNORECASE):
        return _("a spreadsheet has rounded the student number %(number)s. Format the column as text.") % {
            "number": person.number
        }
    limits = [(person.name, MAX_NAME), (person.number, MAX_NUMBER), (person.username, MAX_NAME)]
    limits += [(text, MAX_ROSTER_ID) for text in (person.roster_id, *person.classes)]
    limits += [(roster.classes[key], MAX_CLASS_NAME) for key in person.classes]
    for text, limit in limits:
        if len(text) > limit:
            return _("“%(text)s…” is longer than %(limit)d characters.") % {"text": text[:20], "limit": limit}
    return ""
