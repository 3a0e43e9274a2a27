from pathlib import Path
from typing import Any

from django.core.management import CommandParser

from schools.archive.exporting import export_school
from schools.commands import JsonCommand, command_school
from textio.errors import BadInput


class Command(JsonCommand):
    help = "Write a whole school, with its password hashes, to one archive."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", metavar="SLUG")
        parser.add_argument("-o", "--output", required=True, metavar="OUT")

    def handle(self, *args: Any, slug: str, output: str, **options: Any) -> None:
        school, unfinished = command_school(slug), Path(f"{output}.part")
        try:
            unfinished.touch(mode=0o600)
            with unfinished.open("wb") as file:
                rows = export_school(school, file, with_passwords=True)
            unfinished.replace(output)
        except OSError as error:
            raise BadInput(f"{output}: {error.strerror}.") from error
        finally:
            unfinished.unlink(missing_ok=True)
        self.print_json({"school": slug, "rows": rows})
