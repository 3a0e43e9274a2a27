from typing import Any

from django.core.management import CommandParser

from examgen.operations.backups import back_up
from schools.commands import JsonCommand, private_file


class Command(JsonCommand):
    help = "Write the database, the uploads and the secret key to one file. Safe while the site is in use."
    uses_database = False  # as it is: a backup comes before an upgrade

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("-o", "--output", required=True, metavar="OUT")

    def handle(self, *args: Any, output: str, **options: Any) -> None:
        with private_file(output) as file:
            summary = back_up(file)
        self.print_json(summary)
