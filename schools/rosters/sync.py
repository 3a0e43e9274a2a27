"""Make the classes that a roster names match it: who joins, who moves and who leaves. No work is deleted."""

from collections import defaultdict
from dataclasses import dataclass, field
from hashlib import sha256

from django.utils.translation import gettext as _

from schools.classes import remove_students
from schools.models import Membership, Role, SchoolClass
from schools.people import set_active
from schools.rosters.importer import import_roster
from schools.rosters.matcher import Plan, plan_import
from schools.rosters.roster import Roster
from textio.errors import BadInput


@dataclass
class Move:
    student: Membership
    leaves: list[SchoolClass]
    joins: list[SchoolClass] = field(default_factory=list)


@dataclass
class Leaver:
    student: Membership
    leaves: list[SchoolClass]
    stays_in: list[SchoolClass]  # classes that the roster doesn't name; with any, they stay active


@dataclass
class Changes:
    plan: Plan
    returning: list[Membership] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    leavers: list[Leaver] = field(default_factory=list)
    students: int = 0  # active in the school, before

    @property
    def added(self) -> int:
        return self.plan.new_people + len(self.returning)

    @property
    def moved(self) -> int:
        return len({move.student for move in self.moves}.difference(self.returning))

    @property
    def is_drastic(self) -> bool:
        """More than a fifth of a school leaving usually means a file that was cut short."""
        return len(self.leavers) > max(1, self.students / 5)

    @property
    def warning(self) -> str:
        message = _("This would remove %(count)d of the school's %(students)d students.")
        return message % {"count": len(self.leavers), "students": self.students}

    @property
    def digest(self) -> str:
        going: list[Move | Leaver] = [*self.moves, *self.leavers]
        changed = [(one.student.pk, [each.pk for each in one.leaves]) for one in going]
        return sha256(
            repr([self.plan.digest, changed, [one.pk for one in self.returning]]).encode()
        ).hexdigest()


def plan_changes(roster: Roster, by: Membership, into: SchoolClass | None = None, *, sync: bool) -> Changes:
    """Changes nothing. Without `sync`, a roster only adds."""
    if sync and not by.is_admin:
        raise BadInput(_("Only an admin can sync a roster."))
    plan = plan_import(roster, by, into, sync=sync)
    return _compared(plan) if sync else Changes(plan)


def apply_roster(
    roster: Roster, by: Membership, into: SchoolClass | None = None, *, sync: bool, confirmed: bool = False
) -> Changes:
    """Adds first, so a sync that is interrupted leaves nobody without a class, and can be repeated."""
    changes = plan_changes(roster, by, into, sync=sync)
    if changes.is_drastic and not confirmed:
        raise BadInput(f"{changes.warning} " + _("Check that the list is whole, and confirm it."))
    import_roster(roster, by, into, sync=sync)
    for student in changes.returning:
        set_active(student, True)
    for move in changes.moves:
        _take_out(move.student, move.leaves, by)
    for leaver in changes.leavers:
        if leaver.stays_in:
            _take_out(leaver.student, leaver.leaves, by)
        else:  # they stay on the class's list, so that its teachers can still open their work
            set_active(leaver.student, False)
    return changes


def _compared(plan: Plan) -> Changes:
    students = Membership.objects.filter(role=Role.STUDENT).prefetch_related("classes")
    listed: dict[Membership, list[SchoolClass]] = defaultdict(list)
    for entry in plan.entries:
        listed[entry.member] += entry.classes
    changes, named = Changes(plan), set(plan.classes)
    for student in students:
        changes.students += student.is_active
        before, after = student.current_classes, listed.get(student)
        leaves = [one for one in before if one in named and one not in (after or ())]
        if after is None:
            if leaves and student.is_active:
                changes.leavers.append(Leaver(student, leaves, [one for one in before if one not in named]))
            continue
        if not student.is_active:
            changes.returning.append(student)
        if (joins := [one for one in after if one not in before]) or leaves:
            changes.moves.append(Move(student, leaves, joins))
    return changes


def _take_out(student: Membership, classes: list[SchoolClass], by: Membership) -> None:
    for school_class in classes:
        remove_students(school_class, [student], by)
