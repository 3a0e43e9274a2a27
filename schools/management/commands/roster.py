import sys
from collections import defaultdict
from typing import Any

from django.core.management import CommandParser
from django.utils.translation import gettext as _

from schools.commands import JsonCommand, command_school, read_file
from schools.models import Membership, Role, SchoolClass
from schools.rosters.reader import MAX_ROSTER_BYTES, open_roster
from schools.rosters.sync import Changes, apply_roster, plan_changes
from schools.tenancy import school_scope
from textio.errors import BadInput


class Command(JsonCommand):
    help = "Import classes and their students from a list, a workbook or a OneRoster bundle."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--school", required=True, metavar="SLUG")
        parser.add_argument("--sync", action="store_true", help="also move students and retire leavers")
        parser.add_argument("--dry-run", action="store_true", help="print what would happen")
        parser.add_argument("--yes", action="store_true", help="even if a fifth of the school leaves")

    def handle(self, *args: Any, file: str, sync: bool, dry_run: bool, yes: bool, **options: Any) -> None:
        roster = open_roster(read_file(file, MAX_ROSTER_BYTES), file).roster()
        with school_scope(school := command_school(options["school"])):
            operator = Membership(school=school, role=Role.ADMIN)  # never saved
            changes = plan_changes(roster, operator, sync=sync)
            for note in changes.plan.notes:
                self.tell(note)
            if dry_run and changes.is_drastic:
                self.tell(changes.warning)
            if not dry_run:
                if changes.is_drastic and not yes:
                    self._ask(changes)
                changes = apply_roster(roster, operator, sync=sync, confirmed=changes.is_drastic)
            self.print_json(_summary(changes))

    def _ask(self, changes: Changes) -> None:
        if sys.stdin.isatty():
            self.tell(f"{changes.warning} " + _("Type yes to go on."))
            if sys.stdin.readline().strip().lower() == "yes":
                return
        raise BadInput(f"{changes.warning} " + _("Nothing was changed. If the list is whole, add --yes."))


def _summary(changes: Changes) -> dict[str, Any]:
    students: dict[SchoolClass, list[Membership]] = defaultdict(list)
    for entry in changes.plan.entries:
        for school_class in () if entry.member.is_staff else entry.classes:
            if entry.member not in students[school_class]:
                students[school_class].append(entry.member)
    return {
        "added": changes.added,
        "moved": changes.moved,
        "removed": len(changes.leavers),
        "classes": [
            {"name": one.name, "students": [student.name for student in students[one]]}
            for one in dict.fromkeys(changes.plan.classes)
        ],
    }
