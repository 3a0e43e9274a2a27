from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from examgen.operations.backups import back_up
from examgen.operations.nightly import back_up_into, note_backup
from schools.commands import JsonCommand, private_file


class Command(JsonCommand):
    help = "Write the database, the uploads and the secret key to one file. Safe while the site is in use."
    uses_database = False  # as it is: a backup comes before an upgrade

    def add_arguments(self, parser: CommandParser) -> None:
        where = parser.add_mutually_exclusive_group(required=True)
        where.add_argument("-o", "--output", metavar="OUT")
        where.add_argument("--into", type=Path, metavar="FOLDER", help="under its date, once it is tried")
        parser.add_argument("--keep", type=int, default=14, metavar="N", help="the newest in that folder")

    def handle(self, *args: Any, output: str, into: Path | None, keep: int, **options: Any) -> None:
        if into:
            summary = back_up_into(into, keep)
        else:
            with private_file(output) as file:
                summary = back_up(file)
        note_backup()
        self.print_json(summary)
