from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.apps import apps
from django.core.management import CommandError
from django.core.management.commands.check import Command as SystemCheck
from django.utils.translation import gettext as _

from agents.providers.errors import FatalModelError
from exams.authoring.versions import with_doubts
from exams.exchange.command_line import add_keys_argument, read_named, report
from exams.exchange.transfer import doubts_in
from exams.formats import Reading
from exams.formats.exam_json import exam_to_json
from schools.commands import JsonCommand, read_file
from textio.errors import BadInput


class Command(JsonCommand, SystemCheck):
    help = (
        "Check the keys of an exam file, and print the exam with a verdict on every question. "
        "Without a file, run Django's system check."
    )
    uses_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)  # type: ignore[arg-type]
        for action in parser._actions:
            if action.dest == "args":
                action.metavar, action.help = "FILE", "an exam in any format that `convert` reads"
        add_keys_argument(parser)
        parser.add_argument("--reference", metavar="FILE", help="the source that the questions rest on")
        parser.add_argument("--no-model", action="store_true", help="only the checks by code")

    def handle(self, *names: Any, **options: Any) -> None:
        labels = {config.label for config in apps.get_app_configs()}
        about_an_exam = options["reference"] is not None or options["no_model"] or options["keys"]
        if not about_an_exam and all(name in labels and not Path(name).is_file() for name in names):
            SystemCheck.handle(self, *names, **options)
        elif names:
            reading = read_named(names, options["keys"], self.tell)
            self.check_reading(reading, options["reference"], use_model=not options["no_model"])
        else:
            raise BadInput(_("Name one exam file to check."))

    def check_reading(self, reading: Reading, reference: str | None, use_model: bool) -> None:
        # Here, because Django's own check runs before every migration and test.
        from agents.generation.key_checks import check_content
        from sources.extract import extract_document

        document = None
        if reference is not None:
            document = extract_document(read_file(reference), Path(reference).name, progress=self.tell_pages)
        for warning in document.warnings if document else ():
            self.tell(warning)
        try:
            questions = check_content(reading.exam, document, use_model, self.tell)
        except FatalModelError as error:
            raise CommandError(error) from error
        questions = tuple(
            one.with_check(with_doubts(one.check, doubts)) if one.check else one
            for one, doubts in zip(questions, doubts_in(reading), strict=True)
        )
        self.print_json(exam_to_json(replace(reading.exam, questions=questions)))
        report(self, reading.problems)
