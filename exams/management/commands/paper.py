from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from exams.exchange.command_line import add_keys_argument, read_named, report
from exams.formats.exam_json import with_ids
from exams.formats.page_layout import SIZES
from exams.formats.problems import excerpt
from exams.typeset.papers import typeset
from exams.typeset.versions import VERSIONS, Copy, version_of
from schools.commands import JsonCommand
from textio.errors import BadInput

MAX_MINUTES = 1440


class Command(JsonCommand):
    help = "Typeset an exam as a PDF to photocopy, or its key and mark scheme."
    uses_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("exam", metavar="EXAM", help="the exam, in any format that convert reads")
        add_keys_argument(parser)
        parser.add_argument("-o", "--output", metavar="OUT.pdf", required=True)
        parser.add_argument("--size", type=str.lower, choices=list(SIZES), default="a4")
        parser.add_argument("--key", action="store_true", help="the key and mark scheme, not the paper")
        parser.add_argument(
            "--paper", type=str.upper, choices=VERSIONS, help="the version, named in the heading"
        )
        parser.add_argument("--large-print", action="store_true", help="18-point type")
        parser.add_argument("--minutes", type=int, help="the time allowed, for the heading")

    def handle(self, *args: Any, exam: str, output: str, paper: str | None, **options: Any) -> None:
        if options["minutes"] is not None and not 1 <= options["minutes"] <= MAX_MINUTES:
            raise BadInput(_("--minutes must be from 1 to {limit}.").format(limit=MAX_MINUTES))
        if Path(output).resolve() == Path(exam).resolve():
            raise BadInput(_("{name} is the exam itself. Name another file with -o.").format(name=output))
        reading = read_named([exam], options["keys"], self.tell)
        content = replace(reading.exam, questions=with_ids(reading.exam.questions))
        copy = Copy(
            version_of(content, paper or VERSIONS[0]), paper or "", large_print=options["large_print"]
        )
        result = typeset(content, [copy], options["size"], key=options["key"], minutes=options["minutes"])
        try:
            Path(output).write_bytes(result.pdf)
        except OSError as error:
            raise BadInput(f"{output}: {error.strerror}.") from error
        for latex in result.unset:
            self.tell(
                _("“{latex}” can't be typeset, so it is printed as LaTeX.").format(latex=excerpt(latex))
            )
        report(self, reading.problems)
