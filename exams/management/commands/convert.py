import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from exams.exchange.command_line import add_keys_argument, read_named, report
from exams.formats import FORMATS, write_exam
from exams.formats.page_layout import SIZES
from schools.commands import JsonCommand
from textio.errors import BadInput


class Command(JsonCommand):
    help = "Convert a file of questions to another format. The input's format and encoding are detected."
    uses_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", metavar="FILE", nargs="+", help="one file, or the photos of one paper")
        add_keys_argument(parser)
        parser.add_argument(
            "--to",
            required=True,
            type=str.lower,
            choices=[name for name, entry in FORMATS.items() if entry.writes],
        )
        parser.add_argument("-o", "--output", metavar="OUT", help="write here instead of to standard output")
        parser.add_argument("--student", action="store_true", help="with --to docx: the copy without keys")
        parser.add_argument(
            "--size", type=str.lower, choices=list(SIZES), help="with --to docx: the paper size"
        )

    def handle(
        self, *args: Any, files: list[str], to: str, output: str | None, student: bool, **options: Any
    ) -> None:
        if student and not to.startswith("docx"):
            raise BadInput(_("--student goes with --to docx."))
        if options["size"] and not to.startswith("docx"):
            raise BadInput(_("--size goes with --to docx."))
        reading = read_named(files, options["keys"], self.tell)
        written = write_exam(reading.exam, "docx_student" if student else to, options["size"] or "")
        if output in (None, "-"):
            self.print_file(written.data)
        else:
            try:
                Path(output).write_bytes(written.data)
            except OSError as error:
                raise BadInput(f"{output}: {error.strerror}.") from error
        report(self, reading.problems + written.problems)

    def print_file(self, data: bytes) -> None:
        if data.startswith(b"PK\x03\x04") and sys.stdout.isatty():
            raise BadInput(_("This format isn't text. Name a file with -o."))
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
