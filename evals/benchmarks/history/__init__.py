"""Times every student's and teacher's page in a school with a year of use, and in one a tenth its size.

Each school is in a scratch SQLite database. The larger has 1,500 students and 300,000 answers, and every
class of both is alike. `ratio` is the worst page's median time in the larger over that in the smaller.
`save_delay_seconds` is the longest that a student's save took while a background job ran in the larger.
"""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from evals.scripted import ScriptedOpenAI
from evals.scripted.exam_writer import ExamWriter
from evals.stack import Stack, StackError
from textio.errors import BadInput


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--classes", type=int, default=50, help="in the larger school (default: 50)")
    add("--class-size", type=int, default=30, help="students (default: 30)")
    add("--exams", type=int, default=10, help="of 20 questions, that each class has sat (default: 10)")
    add("--repeats", type=int, default=9, help="loads of each page (default: 9)")
    add("--only", choices=["pages", "jobs"], help="measure just one of the two")
    add("--keep", type=Path, metavar="FOLDER", help="keep the seeded databases here for the next run")


def run(
    classes: int = 50,
    class_size: int = 30,
    exams: int = 10,
    repeats: int = 9,
    only: str | None = None,
    keep: Path | None = None,
) -> dict[str, Any]:
    if not (2 <= classes <= 500 and all(1 <= number <= 100 for number in (class_size, exams, repeats))):
        raise BadInput(
            "--classes must be from 2 to 500, and --class-size, --exams and --repeats from 1 to 100."
        )
    try:
        with ScriptedOpenAI(ExamWriter()) as model, Stack(model.environment, embedded=True) as stack:
            stack.web.stop()  # it has made the tables, and its sweeps would run during the timing
            folder = str((keep or stack.folder).resolve())
            small, large = (
                stack.call(f"{__name__}.databases:seeded", folder, count, class_size, exams)
                for count in (max(classes // 10, 1), classes)
            )
            results: dict[str, Any] = {}
            if only != "jobs":
                results |= stack.call(f"{__name__}.pages:compare", small, large, repeats)
            if only != "pages":
                results |= stack.call(f"{__name__}.jobs:measure", large)
    except StackError as error:
        raise CommandError(error) from error
    return results
