from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from agents.providers.errors import FatalModelError
from exams.formats import read_exam
from schools.commands import JsonCommand, read_file
from textio.errors import BadInput


class Command(JsonCommand):
    help = "Measure how well a model does one of its jobs."
    uses_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("suite", choices=["key_checking"])
        parser.add_argument("--exam", required=True, metavar="FILE", help="questions whose keys are right")
        parser.add_argument("--limit", type=int, metavar="N", help="only the first N questions")
        parser.add_argument(
            "--second-options", type=int, default=10, metavar="N", help="plant a second right option N times"
        )
        parser.add_argument(
            "--readings", type=Path, metavar="FILE", help="keep the model's replies here, and reuse them"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        from evals.key_checking import measure_key_checking

        if options["limit"] is not None and options["limit"] < 1:
            raise BadInput(_("{variable} must be a whole number above 0.").format(variable="--limit"))
        reading = read_exam(read_file(options["exam"]), options["exam"])
        for problem in reading.problems:
            self.tell(str(problem))
        if options["readings"]:
            try:
                options["readings"].open("a").close()
            except OSError as error:
                raise BadInput(f"{options['readings']}: {error.strerror}.") from error
        try:
            result = measure_key_checking(
                reading.exam,
                options["limit"],
                second_options=options["second_options"],
                readings=options["readings"],
                on_case=lambda case: self.tell(f"{case['id']}: {case['status']}"),
            )
        except FatalModelError as error:
            raise CommandError(error) from error
        self.print_json(result)
        if result["errors"]:
            self.exit_partial([_("Model calls failed, so some questions weren't measured.")])
