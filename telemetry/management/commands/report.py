from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandParser
from django.utils.translation import gettext as _

from schools.commands import JsonCommand, command_school
from schools.tenancy import every_school
from telemetry.models import Workflow
from telemetry.report import reports
from textio.errors import BadInput


class Command(JsonCommand):
    help = "Print a workflow's report, or a list of every workflow's, newest first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("workflow_id", nargs="?")
        parser.add_argument("--school", metavar="SLUG", help="only this school's workflows")

    @every_school()
    def handle(self, *args: Any, workflow_id: str | None, school: str | None, **options: Any) -> None:
        workflows = (
            Workflow.objects.filter(school=command_school(school)) if school else Workflow.objects.all()
        )
        if workflow_id is None:
            return self.print_json(list(reports(workflows)))
        try:
            return self.print_json(next(reports(workflows.filter(pk=workflow_id))))
        except (StopIteration, ValidationError):
            raise BadInput(_("There is no workflow “%(id)s”.") % {"id": workflow_id}) from None
