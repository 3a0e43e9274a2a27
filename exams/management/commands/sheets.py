from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _

from exams.answer_sheets.codes import SIZES
from exams.answer_sheets.files import paper_of_exam, positions, split_ids, whole_exam
from exams.answer_sheets.pdf import MAX_PRINTED_PAGES, Sheet, print_sheets
from exams.formats.practice import PAGE_LANGUAGES
from exams.formats.vocabulary import language_of
from exams.typeset.versions import VERSIONS
from schools.commands import JsonCommand, private_file, read_file
from textio.errors import BadInput


class Command(JsonCommand):
    help = "Write a PDF with an answer sheet for each id, and print where its bubbles are."
    uses_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("exam", help="the exam, in any format that convert reads")
        parser.add_argument("--ids", default="", help="the students' names or numbers, split by commas")
        parser.add_argument("-o", "--output", metavar="OUT.pdf", required=True)
        parser.add_argument("--size", type=str.lower, choices=SIZES, default="a4")
        parser.add_argument("--paper", type=str.upper, choices=VERSIONS, default="A", help="its version")
        parser.add_argument("--spares", type=int, default=0, help="sheets with bubbles for a student number")
        parser.add_argument("--digits", type=int, default=8, help="of that number (default: %(default)s)")
        parser.add_argument("--two-sided", action="store_true", help="start each sheet on an odd page")

    def handle(self, *args: Any, exam: str, output: str, size: str, spares: int, **options: Any) -> None:
        ids = split_ids(options["ids"])
        if not 0 <= spares <= MAX_PRINTED_PAGES:
            raise BadInput(_("--spares must be from 0 to {limit}.").format(limit=MAX_PRINTED_PAGES))
        if not ids and not spares:
            raise BadInput(_("Name the students with --ids, or ask for --spares."))
        if Path(output).resolve() == Path(exam).resolve():
            raise BadInput(_("{name} is the exam itself. Name another file with -o.").format(name=output))
        content = whole_exam(read_file(exam), Path(exam).name)
        paper = paper_of_exam(content, options["paper"])
        sheets = [Sheet(paper, one, name=one) for one in ids]
        sheets += [Sheet.spare(paper, options["digits"]) for _spare in range(spares)]
        with translation.override(PAGE_LANGUAGES[language_of(content)]):
            pdf = print_sheets(sheets, size, two_sided=options["two_sided"])
        with private_file(output) as file:
            file.write(pdf)
        self.print_json({"sheets": positions(sheets, size, options["two_sided"])})
