from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from agents.generation.actions import start_generation
from agents.generation.parallel_papers import described, start_parallel_paper
from agents.generation.progress import Watcher
from agents.generation.reference import Reference, is_link, read_reference
from agents.generation.request import OPTIONS, PRESETS, read_request
from agents.generation.type_writers import type_writers
from agents.models import Generation
from agents.tasks import generate_exam
from exams.authoring.edits import exam_content
from exams.copies import draw_copies
from exams.formats import read_exam
from exams.formats.exam_json import exam_to_json
from exams.outline import runs
from exams.questions import ExamContent
from exams.shown_copies import shown_copies
from schools.commands import JsonCommand, command_school, read_file
from schools.tenancy import school_scope
from telemetry.models import Status
from textio.errors import BadInput
from textio.pages.files import Progress


class Command(JsonCommand):
    help = "Write an exam, check every question, and print it as JSON."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--subject", help="math, science, english, ... or your own")
        parser.add_argument("--grade", metavar="N", help="1 to 12")
        parser.add_argument("--count", metavar="N", help="1 to 100")
        parser.add_argument(
            "--plan",
            metavar="TYPE:COUNTxPOINTS,…",
            help=f"sections, in place of --count and --types; or one of {', '.join(PRESETS)}",
        )
        parser.add_argument("--like", metavar="FILE", help="write a paper parallel to this exam")
        parser.add_argument("--types", help=f"any of {','.join(type_writers())} (default: the first three)")
        parser.add_argument(
            "--difficulty", help="easy, medium (default), hard, mostly_easy, mixed (a plan's) or mostly_hard"
        )
        parser.add_argument("--language", help="en or zh (default: that of the reference or topics)")
        parser.add_argument("--topics", metavar="A,B")
        parser.add_argument("--notes", metavar="TEXT", help="anything else that the writer should know")
        parser.add_argument("--focus", metavar="TEXT", help="what the exam should stress")
        parser.add_argument("--title")
        parser.add_argument("--reference", metavar="FILE|URL", help="what to write the questions from")
        parser.add_argument(
            "--school", metavar="SLUG", help="keep the exam in this school, and use its library"
        )
        parser.add_argument("--reuse", action="store_true", help="take checked questions from the bank first")
        parser.add_argument("--no-library", dest="use_library", action="store_false")
        parser.add_argument(
            "--templates", action="store_true", help="print templates with their variables, not drawn copies"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        start = (
            self.read_like(options)
            if options["like"] is not None
            else _read_request(options, self.tell_pages)
        )
        with school_scope(command_school(options["school"])):
            generation = start(enqueue=False)
            with Watcher(generation, self.tell):
                generate_exam.run(str(generation.workflow_id))
            self.finish(Generation.objects.get(pk=generation.pk), as_templates=options["templates"])

    def read_like(self, options: dict[str, Any]) -> Callable[..., Generation]:
        reading = read_exam(read_file(options["like"]), Path(options["like"]).name, progress=self.tell_pages)
        for problem in reading.problems:
            self.tell(str(problem))
        given = {name: options[name] for name in (*OPTIONS, "reference") if isinstance(options[name], str)}
        return partial(start_parallel_paper, described(reading.exam, given), title=given.get("title", ""))

    def finish(self, generation: Generation, *, as_templates: bool) -> None:
        if generation.failed_on_its_link:
            raise BadInput(generation.error)
        error = generation.error or _("The run was stopped before it ended.")
        if not generation.progress.done:
            raise CommandError(f"{error} (workflow {generation.workflow_id})")
        exam = _with_pools_met(exam_content(generation.exam))
        if not as_templates:
            originals = shown_copies([part for slot in generation.slots.all() for part in slot.originals])
            copies = draw_copies(exam.questions, str(generation.workflow_id), unlike=originals)
            exam = replace(exam, questions=tuple(copies))
        self.print_json(exam_to_json(exam) | {"workflow_id": str(generation.workflow_id)})
        if generation.status != Status.COMPLETED:
            self.exit_partial([error])


def _read_request(options: dict[str, Any], progress: Progress) -> Callable[..., Generation]:
    needed = ("subject", "grade") if options["plan"] is not None else ("subject", "grade", "count")
    if missing := [f"--{name}" for name in needed if options[name] is None]:
        message = _("Give {options}. --plan replaces --count, and --like replaces all three.")
        raise BadInput(message.format(options=", ".join(missing)))
    request = read_request(**{name: options[name] for name in OPTIONS})
    return partial(start_generation, request, reference=_reference(options["reference"], progress))


def _with_pools_met(exam: ExamContent) -> ExamContent:
    """A pool that some questions are missing from draws no more than it has, so the file can be read."""
    sizes = {run.section: len(run.numbered) for run in runs(exam.questions, exam.sections)}
    sections = (replace(each, draw=min(each.draw, sizes.get(each, 0))) for each in exam.sections)
    return replace(exam, sections=tuple(sections))


def _reference(named: str | None, progress: Progress) -> Reference | None:
    if named is None:
        return None
    if is_link(named):
        return read_reference(url=named)
    return read_reference(data=read_file(named), name=Path(named).name, progress=progress)
