"""Import a roster. It only ever adds; nobody is removed or renamed.

It is stored in short transactions, so that nobody's exam waits for it. Each stores whole people with their
class, and a second import of the same roster finds those and adds the rest.
"""

from collections.abc import Sequence
from itertools import count
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import Count, Max

from schools.classes import place_students
from schools.models import Membership, SchoolClass, User
from schools.name_order import look_up_pinyin
from schools.people import USERNAME, free_username, lock_school, new_login, note_new_staff
from schools.rosters.matcher import Entry, Plan, plan_import
from schools.rosters.roster import Roster, RosterPerson
from schools.sign_in import plain_username

BATCH = 100  # classes, and people's places in them
MAX_CLASHES = 3

# A class to store, a person without a class, or a person's place in a class.
_Addition = tuple[Entry | None, SchoolClass | None]


def import_roster(
    roster: Roster, importer: Membership, into: SchoolClass | None = None, *, sync: bool = False
) -> tuple[Plan, int]:
    """Returns what was done, and how many people were new. Plans again if the school changes meanwhile."""
    created: list[Membership] = []
    clashes = count(1)
    while True:
        census = _census()
        plan = plan_import(roster, importer, into, sync=sync)
        try:
            if _store(plan, importer, census, created):
                return plan, len(created)
        except IntegrityError:  # another school took a username
            if next(clashes) == MAX_CLASHES:
                raise


def _census() -> list[Any]:
    """Changes when a person or a class is added or deleted."""
    return [model.objects.aggregate(Count("pk"), Max("created_at")) for model in (Membership, SchoolClass)]


def _store(plan: Plan, importer: Membership, census: list[Any], created: list[Membership]) -> bool:
    """False if it stopped because the plan no longer holds."""
    _prepare(plan)
    additions: list[_Addition] = [(None, school_class) for school_class in plan.classes]
    for entry in plan.entries:
        additions += [(entry, school_class) for school_class in entry.classes] or [(entry, None)]
    for first in range(0, len(additions), BATCH):
        with transaction.atomic():
            lock_school(importer.school)
            if _census() != census:
                return False
            new = _store_batch(additions[first : first + BATCH], importer)
            census = _census()
        created += new
    return True


def _prepare(plan: Plan) -> None:
    """The slow work, done without a lock: choosing usernames, and loading the table of pinyin."""
    taken = {username.lower() for username in User.objects.values_list("username", flat=True)}
    for entry in plan.entries:
        if entry.is_new and entry.member.user_id is None:
            entry.member.user = new_login(_username_for(entry.person, taken))
            taken.add(entry.member.user.username.lower())
            look_up_pinyin(entry.member.name + entry.member.number)
    for school_class in plan.new_classes:
        look_up_pinyin(school_class.name)


def _username_for(person: RosterPerson, taken: set[str]) -> str:
    """The roster's username where it is free. A taken one may be another school's: never attach it."""
    wanted = plain_username(person.username)
    is_free = USERNAME.fullmatch(wanted) and wanted.lower() not in taken
    return wanted if is_free else free_username(person.name, taken.__contains__)


def _store_batch(additions: Sequence[_Addition], importer: Membership) -> list[Membership]:
    """Returns the people that it made."""
    _store_classes([one for entry, one in additions if one and not entry], importer)
    entries = [entry for entry, _class in additions if entry]
    new = list(dict.fromkeys(entry.member for entry in entries if entry.is_new))
    for entry in entries:
        if entry.is_completed and not entry.is_new:
            entry.member.save(update_fields=["number", "number_key", "roster_id"])
    User.objects.bulk_create([member.user for member in new])
    Membership.objects.bulk_create(new)
    note_new_staff(new)
    places = [(school_class, entry.member) for entry, school_class in additions if entry and school_class]
    _add_teachers([place for place in places if place[1].is_staff])
    place_students([place for place in places if not place[1].is_staff], importer, new)
    return new


def _store_classes(classes: list[SchoolClass], importer: Membership) -> None:
    new = [one for one in classes if one._state.adding]
    for known in (one for one in classes if one.roster_id and not one._state.adding):
        known.save(update_fields=["roster_id"])
    SchoolClass.objects.bulk_create(new)
    if not importer.is_admin:
        _add_teachers([(one, importer) for one in new])


def _add_teachers(places: list[tuple[SchoolClass, Membership]]) -> None:
    link = SchoolClass.teachers.through
    rows = [link(schoolclass=school_class, membership=teacher) for school_class, teacher in places]
    link.objects.bulk_create(rows, ignore_conflicts=True)
