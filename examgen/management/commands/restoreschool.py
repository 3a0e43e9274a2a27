from typing import Any

from django.core.management import CommandParser
from django.db import transaction

from schools.archive.reader import LIMITS, restore_school
from schools.commands import JsonCommand, read_file
from schools.models import Membership, Role
from schools.passwords import set_new_passwords
from schools.tenancy import school_scope
from telemetry.models import UNFINISHED, Workflow
from telemetry.workflows import cancel_workflow


class Command(JsonCommand):
    help = "Restore a school from its archive. Admins whose password it lacks get a new one."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE")
        parser.add_argument("--slug", default="", help="another short name, if the school's is taken")

    @transaction.atomic
    def handle(self, *args: Any, file: str, slug: str, **options: Any) -> None:
        restored = restore_school(read_file(file, LIMITS.size), file, slug)
        with school_scope(restored.school):
            for workflow in Workflow.objects.filter(status__in=UNFINISHED):  # the old installation's work
                cancel_workflow(workflow)
            admins = Membership.objects.filter(role=Role.ADMIN, is_active=True).select_related("user")
            cards = set_new_passwords([admin for admin in admins if not admin.user.has_usable_password()])
        passwords = {card.person.user.username: card.password for card in cards}
        self.print_json(
            {
                "school": restored.school.slug,
                "rows": restored.rows,
                "renamed": restored.renamed,
                "passwords": passwords,
            }
        )
