"""Work out who in a roster the school already has. Changes nothing, so it is also the preview."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from schools.access import current_classes_of
from schools.classes import own_people
from schools.models import Membership, Role, SchoolClass
from schools.rosters.roster import Roster, RosterPerson, refuse
from textio.errors import BadInput

SEAT_DIGITS = 2


@dataclass
class Entry:
    person: RosterPerson
    member: Membership  # unsaved for somebody new
    classes: list[SchoolClass]
    has_namesake: bool = False
    is_taken_in: bool = False
    is_completed: bool = False  # the roster gives a number or an id that they lacked

    @property
    def is_new(self) -> bool:
        return self.member._state.adding


@dataclass
class Plan:
    classes: list[SchoolClass]  # unsaved where new
    entries: list[Entry] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def new_people(self) -> int:
        return len({entry.member.pk for entry in self.entries if entry.is_new})

    @property
    def new_classes(self) -> list[SchoolClass]:
        return [school_class for school_class in self.classes if school_class._state.adding]

    @property
    def takes_anyone_in(self) -> bool:
        return any(entry.is_taken_in for entry in self.entries)

    @property
    def digest(self) -> str:
        """The same for two plans of one roster that take its rows for the same people and classes."""
        rows = [*self.classes, *(entry.member for entry in self.entries)]
        known = ["new" if row._state.adding else str(row.pk) for row in rows]
        return hashlib.sha256(" ".join(known).encode()).hexdigest()


def plan_import(
    roster: Roster, importer: Membership, into: SchoolClass | None = None, *, sync: bool = False
) -> Plan:
    """With `into`, a list's people all join that class; otherwise the roster must name their classes.

    With `sync`, the roster replaces what is known of those classes: children may have changed class or seat.
    """
    if roster.keys_are_ids:
        into = None
    classes = {} if into else _match_classes(roster, importer)
    plan = Plan([into] if into else list(classes.values()), notes=list(roster.notes))
    if into and len(roster.classes) > 1:
        raise BadInput(_("This list names several classes. Import it from the Classes page instead."))
    school, faults = _People(roster, importer), []
    rows = [
        (person, [into] if into else [classes[key] for key in person.classes]) for person in roster.people
    ]
    plan.notes += school.expect_moves(rows, plan.classes if sync else [])
    for person, joins in rows:
        if not joins and not person.roster_id:
            faults.append(
                f"{person.place}: " + _("no class is named. Add a Class column, or import into a class.")
            )
            continue
        entry = school.match(person, joins)
        if fault := school.clash(entry):
            faults.append(f"{person.place}: {fault}")
        elif entry.is_new and person.role != Role.STUDENT and not importer.is_admin:
            plan.notes.append(_("%(name)s is a teacher, whom only an admin can add.") % {"name": person.name})
        else:
            if entry.member.name.casefold() != person.name.casefold():
                note = _("%(name)s is taken for %(known)s, who has the same username or id.")
                plan.notes.append(
                    f"{person.place}: " + note % {"name": person.name, "known": entry.member.name}
                )
            school.place(entry)
            plan.entries.append(entry)
    refuse(faults)
    return plan


def _match_classes(roster: Roster, importer: Membership) -> dict[str, SchoolClass]:
    mine = list(current_classes_of(importer))
    by_id = (
        {one.roster_id: one for one in SchoolClass.objects.filter(archived_in=None).exclude(roster_id="")}
        if roster.keys_are_ids
        else {}
    )
    by_name = {one.name.casefold(): one for one in mine if not (roster.keys_are_ids and one.roster_id)}
    classes = {}
    for key, name in roster.classes.items():
        found = by_id.get(key) or by_name.get(name.casefold())
        if found and found not in mine and not found._state.adding:
            raise BadInput(
                _("You don't teach “%(name)s”. Ask an admin to import this bundle.") % {"name": name}
            )
        classes[key] = found or SchoolClass(name=name)
        if roster.keys_are_ids:
            classes[key].roster_id = key
            by_name.pop(name.casefold(), None)  # a bundle's classes may share a title
        else:
            by_name[name.casefold()] = classes[key]
    return classes


def _may_be(person: RosterPerson, member: Membership) -> bool:
    if person.roster_id and member.roster_id:
        return False
    return not (person.number and member.number) or max(len(person.number), len(member.number)) <= SEAT_DIGITS


class _People:
    """The school's people, together with those that the rows so far would add."""

    def __init__(self, roster: Roster, importer: Membership) -> None:
        self._own = set(own_people(importer).values_list("pk", flat=True))
        listed_ids = {person.roster_id for person in roster.people if person.roster_id}
        members = Membership.objects.select_related("user").in_bulk()
        self._by_id = {member.roster_id: member for member in members.values() if member.roster_id}
        # Whoever the roster lists by id is that row's person, and no other row's.
        self._by_username = {
            member.user.username.lower(): member
            for member in members.values()
            if member.roster_id not in listed_ids
        }
        self._by_name: dict[str, list[Membership]] = defaultdict(list)
        self._by_seat: dict[tuple[SchoolClass, str], Membership] = {}
        self._classes: dict[Membership, set[SchoolClass]] = defaultdict(set)
        classes = SchoolClass.objects.in_bulk()
        for class_id, member_id in SchoolClass.objects.order_by().values_list("pk", "students"):
            if class_id in classes and member_id in members:
                self._classes[members[member_id]].add(classes[class_id])
        self._moved: dict[int, Membership] = {}  # by the id of their row
        self._renumbers = False
        self._placed: set[tuple[Membership, SchoolClass]] = set()
        for member in members.values():
            self._by_name[member.name.casefold()].append(member)
            self._by_seat |= {(school_class, member.number): member for school_class in self._classes[member]}

    def expect_moves(
        self, rows: list[tuple[RosterPerson, list[SchoolClass]]], named: list[SchoolClass]
    ) -> list[str]:
        """Finds those who changed class or seat: the only row and the only child left over with one name.

        They come from the `named` classes, which the rows replace, or are in no class since a term ended.
        Seat numbers may differ, but two longer numbers are two children. Returns notes on what is in doubt.
        """
        found = {id(person): next(self._candidates(person, joins), None) for person, joins in rows}
        claimed, classes = set(found.values()), set(named)
        left_over = defaultdict(list)
        for person, _joins in rows:
            if not found[id(person)]:
                left_over[person.name.casefold()].append(person)
        notes = []
        for name, (person, *namesakes) in left_over.items():
            gone = [
                member
                for member in self._by_name[name]
                if member.role == person.role
                and member not in claimed
                and (self._classes[member] & classes or self._is_unplaced(member))
            ]
            if len(gone) == 1 and not namesakes and _may_be(person, gone[0]):
                self._moved[id(person)] = gone[0]
                if self._is_unplaced(gone[0]):
                    note = _("%(name)s is taken for the student of that name from an earlier term.")
                    notes.append(f"{person.place}: " + note % {"name": person.name})
            elif gone:
                note = _("%(name)s is taken for a new student, though the name is known.")
                notes.append(f"{person.place}: " + note % {"name": person.name})
        self._by_seat = {seat: member for seat, member in self._by_seat.items() if seat[0] not in classes}
        self._renumbers = bool(named)
        return notes

    def _is_unplaced(self, member: Membership) -> bool:
        theirs = self._classes[member]
        return member.is_active and bool(theirs) and all(one.archived_in_id for one in theirs)

    def match(self, person: RosterPerson, joins: list[SchoolClass]) -> Entry:
        if member := next(self._candidates(person, joins), None):
            return Entry(person, member, joins)
        member = Membership(
            name=person.name, number=person.number, role=person.role, roster_id=person.roster_id
        )
        namesakes = self._by_name[person.name.casefold()]
        return Entry(person, member, joins, has_namesake=not person.number and bool(namesakes))

    def _candidates(self, person: RosterPerson, joins: list[SchoolClass]) -> Iterator[Membership]:
        """Surest first. A name alone, or a number alone, means one person only within a class."""
        if person.roster_id in self._by_id:
            yield self._by_id[person.roster_id]
        if member := self._by_username.get(person.username.lower()):
            yield member
        if member := self._moved.get(id(person)):
            yield member
        namesakes = [
            member
            for member in self._by_name[person.name.casefold()]
            if member.role == person.role and not (person.roster_id and member.roster_id)
        ]
        yield from (member for member in namesakes if person.number and member.number == person.number)
        for member in namesakes:
            shared = self._classes[member].intersection(joins)
            unclaimed = not any((member, school_class) in self._placed for school_class in shared)
            if shared and unclaimed and not (person.number and member.number):
                yield member

    def clash(self, entry: Entry) -> str:
        if entry.member.is_staff != (entry.person.role != Role.STUDENT):
            return _("%(name)s already has another role in this school.") % {"name": entry.member.name}
        number = entry.person.number
        for school_class in entry.classes if number and not entry.person.roster_id else ():
            holder = self._by_seat.get((school_class, number), entry.member)
            if holder != entry.member:
                return _("the number %(number)s is already %(name)s's.") % {
                    "number": number,
                    "name": holder.name,
                }
        return ""

    def place(self, entry: Entry) -> None:
        member = entry.member
        if entry.is_new or member.pk in self._own:
            before = member.number, member.roster_id
            numbers = (entry.person.number, member.number)
            renumbers = self._renumbers or id(entry.person) in self._moved
            member.number = (numbers[0] or numbers[1]) if renumbers else (numbers[1] or numbers[0])
            member.roster_id = member.roster_id or entry.person.roster_id
            entry.is_completed = before != (member.number, member.roster_id)
        else:
            entry.is_taken_in = not member.is_staff
        if member not in (namesakes := self._by_name[member.name.casefold()]):
            namesakes.append(member)
        if entry.person.username and not entry.person.roster_id:
            self._by_username[entry.person.username.lower()] = member
        for school_class in entry.classes:
            self._classes[member].add(school_class)
            self._placed.add((member, school_class))
            self._by_seat[school_class, member.number] = member
