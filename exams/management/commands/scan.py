from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from exams.answer_sheets.files import split_ids, whole_exam
from exams.answer_sheets.report import scan_files
from schools.commands import JsonCommand, read_file


class Command(JsonCommand):
    help = "Read photos, scans or PDFs of the answer sheets that `examgen sheets` made."
    uses_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("exam", help="the file that the sheets were made from")
        parser.add_argument("files", metavar="FILE", nargs="+", help="in any order, and any way up")
        parser.add_argument("--ids", default="", help="those who sat it, so that a missing sheet is named")

    def handle(self, *args: Any, exam: str, files: list[str], ids: str, **options: Any) -> None:
        found = scan_files(whole_exam(read_file(exam), Path(exam).name), files, split_ids(ids))
        self.print_json(found)
        if found["unread"]:
            self.exit_partial(one["message"] for one in found["unread"])
