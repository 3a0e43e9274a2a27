from typing import Any

from django.core.management import CommandParser

from schools.archive.writer import export_school
from schools.audit import record_in
from schools.commands import JsonCommand, command_school, private_file
from schools.models import Action


class Command(JsonCommand):
    help = "Write a whole school, with its password hashes, to one archive."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("-o", "--output", required=True, metavar="OUT")

    def handle(self, *args: Any, slug: str, output: str, **options: Any) -> None:
        school = command_school(slug)
        with private_file(output) as file:
            rows = export_school(school, file, with_passwords=True)
        record_in(school, Action.EXPORTED_SCHOOL)
        self.print_json({"school": slug, "rows": rows})
