from pathlib import Path
from typing import Any

from django.core.management import CommandParser, call_command

from examgen.operations.backups import restore
from schools.commands import JsonCommand
from textio.errors import BadInput


class Command(JsonCommand):
    help = "Restore a backup into an empty installation, and upgrade it to this version."
    uses_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            summary = restore(file)
        except OSError as error:
            raise BadInput(f"{error.filename or file}: {error.strerror or error}.") from error
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
        self.print_json(summary)
