"""Import a roster: all of it or none. It only ever adds; nobody is removed or renamed."""

from collections import defaultdict

from django.db import transaction

from schools.classes import add_students
from schools.models import Membership, SchoolClass, User
from schools.people import create_login, free_username, lock_school
from schools.rosters.matching import Plan, plan_import
from schools.rosters.roster import Roster, RosterPerson
from textio.errors import BadInput


@transaction.atomic
def import_roster(roster: Roster, importer: Membership, into: SchoolClass | None = None) -> tuple[Plan, int]:
    """Returns what was done, and how many people were new."""
    lock_school(importer.school)
    plan = plan_import(roster, importer, into)
    added, new_classes = plan.new_people, plan.new_classes
    joining, new = defaultdict(list), {entry.member for entry in plan.entries if entry.is_new}
    for entry in plan.entries:
        if entry.is_new:
            entry.member.user = _login_for(entry.person)
        entry.member.save()
        for school_class in entry.classes:
            joining[school_class].append(entry.member)
    for school_class in plan.classes:
        school_class.save()
        students = [member for member in joining[school_class] if not member.is_staff]
        add_students(school_class, students, importer, new)
        school_class.teachers.add(*(member for member in joining[school_class] if member.is_staff))
        if school_class in new_classes and not importer.is_admin:
            school_class.teachers.add(importer)
    return plan, added


def _login_for(person: RosterPerson) -> User:
    """The roster's username where it is free. A taken one may be another school's: never attach it."""
    try:
        return create_login(person.username)
    except BadInput:
        return create_login(free_username(person.name))
