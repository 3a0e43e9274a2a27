import secrets
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from exams.copies import draw_copies, require_drawable, sharing_values
from exams.formats import read_exam
from exams.formats.exam_json import exam_to_json, with_ids
from exams.outline import arrange
from exams.questions import ExamContent
from schools.commands import JsonCommand, read_file
from textio.errors import BadInput

MAX_COUNT = 1000
MAX_QUESTIONS = 100_000  # in all the exams together


class Command(JsonCommand):
    help = "Print a JSON list of plain exams, with the exam's pools and variables drawn."
    uses_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("exam", help="the exam, in any format that convert reads")
        parser.add_argument("--count", type=int, required=True, help="how many exams to draw")
        parser.add_argument("--seed", help="one seed always gives one list (default: a new one each time)")

    def handle(self, *args: Any, exam: str, count: int, seed: str | None, **options: Any) -> None:
        reading = read_exam(read_file(exam), Path(exam).name)
        content = replace(reading.exam, questions=with_ids(reading.exam.questions))
        if not 1 <= count <= (limit := min(MAX_COUNT, MAX_QUESTIONS // len(content.questions))):
            raise BadInput(_("--count must be from 1 to {limit}.").format(limit=limit))
        for group in sharing_values(content.questions):
            if len(group) > 1:
                require_drawable(*(content.questions[place] for place in group))
        seed = secrets.token_hex() if seed is None else seed
        self.print_json([exam_to_json(_drawn(content, f"{seed!a}\n{number}")) for number in range(count)])
        if any(problem.is_loss for problem in reading.problems):
            self.exit_partial(map(str, reading.problems))


def _drawn(exam: ExamContent, seed: str) -> ExamContent:
    questions = [exam.questions[place] for place in arrange(exam.questions, exam.sections, seed)]
    sections = tuple(replace(section, draw=0) for section in exam.sections)
    return replace(exam, questions=tuple(draw_copies(questions, seed)), sections=sections)
