from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.utils.translation import gettext as _

from evals import runs
from evals.cases import Suite
from evals.catalogue import SHIPPED, suite_named
from evals.comparison import Comparison, require_comparable
from evals.kinds.key_checking import KeySuite, suite_of_exam
from evals.models import CaseResult, SuiteRun
from evals.reports import ComparisonSerializer, RunSerializer
from evals.runner import met_only_outages, play_suite
from evals.suite_files import read_suite, suite_from
from evals.summary import Summary, is_right_without_tool
from exams.formats import read_exam
from schools.commands import JsonCommand, command_school, read_file
from schools.tenancy import school_scope
from telemetry.models import Status
from telemetry.workflows import run_workflow
from textio.errors import BadInput

CHOSEN_AT_THE_START = ("limit", "cases", "model", "exam", "second_options")


class Command(JsonCommand):
    help = "Measure how well a model does one of its jobs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("suite", nargs="?", help=f"{', '.join(SHIPPED)}, a suite of the school's own, or a file")
        add("--limit", type=int, metavar="N", help="only the first N cases")
        add("--cases", metavar="A,B", help="only the cases with these ids")
        add("--model", help="measure this model instead of the configured one")
        add("--threshold", type=float, metavar="RATE", help="exit 1 if the pass rate is lower (0 to 1)")
        add("--school", metavar="SLUG", help="keep the run in this school, whose admins can then open it")
        add("--resume", nargs="?", const="last", metavar="RUN", help="finish this run, or the suite's last")
        add("--compare", nargs="+", metavar="RUN", help="compare with this run; given two, only compare them")
        add("--exam", metavar="FILE", help="key_checking: questions whose keys are right")
        add(
            "--second-options",
            type=int,
            metavar="N",
            help="key_checking: plant a second right option N times",
        )
        add(
            "--readings",
            type=Path,
            metavar="FILE",
            help="key_checking: keep the model's replies, and reuse them",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        _check_usage(options)
        with school_scope(command_school(options["school"])):
            earlier = [_stored_run(name) for name in options["compare"] or ()]
            if len(earlier) == 2:
                self.print_json(ComparisonSerializer(Comparison(*earlier)).data)
                return
            run = self._resumed(options, earlier) if options["resume"] else self._started(options, earlier)
            if not run.is_finished:
                self.tell(
                    _("Run {id}: {suite} on {model}.").format(id=run.pk, suite=run.suite, model=run.model)
                )
                work = partial(play_suite, readings=options["readings"], on_case=self._tell_case)
                run_workflow(str(run.workflow_id), work)
            summary = Summary(SuiteRun.objects.get(pk=run.pk))
            compared = (
                {"comparison": ComparisonSerializer(Comparison(earlier[0], summary.run)).data}
                if earlier
                else {}
            )
            self.print_json({**RunSerializer(summary).data, **compared})
            self._finish(summary, options["threshold"])

    def _started(self, options: dict[str, Any], earlier: list[SuiteRun]) -> SuiteRun:
        suite = self._suite(options)
        for run in earlier:
            require_comparable(run, suite.name, suite.kind)
        only = [name.strip() for name in (options["cases"] or "").split(",") if name.strip()]
        model = (options["model"] or "").strip()
        return runs.start_run(suite, model=model, limit=options["limit"], only=only, by_operator=True)

    def _resumed(self, options: dict[str, Any], earlier: list[SuiteRun]) -> SuiteRun:
        if options["resume"] != "last":
            run = _stored_run(options["resume"])
        else:
            of_suite = {"suite": self._suite(options).name} if options["suite"] else {}
            if (last := SuiteRun.objects.filter(**of_suite).first()) is None:
                raise BadInput(_("There is no run to resume."))
            run = last
        for other in earlier:
            require_comparable(other, run.suite, run.kind)
        return runs.resume_run(run, by_operator=True) if runs.cases_left(run) or not run.is_finished else run

    def _suite(self, options: dict[str, Any]) -> Suite:
        name = options["suite"]
        is_file = name not in SHIPPED and (Path(name).is_file() or Path(name).name != name)
        suite = read_suite(read_file(name), Path(name).name, self.tell) if is_file else suite_named(name)
        for_keys = [
            option for option in ("exam", "second_options", "readings") if options[option] is not None
        ]
        if for_keys and not isinstance(suite, KeySuite):
            raise BadInput(_("{option} is only for key_checking.").format(option=_flag(for_keys[0])))
        if options["exam"] is not None:
            reading = read_exam(read_file(options["exam"]), options["exam"])
            for problem in reading.problems:
                self.tell(str(problem))
            suite = suite_from({"name": suite.name, **suite_of_exam(reading.exam)}, options["exam"])
        if options["second_options"] is not None:
            suite = suite.model_copy(update={"second_options": max(0, options["second_options"])})
        return suite

    def _tell_case(self, result: CaseResult) -> None:
        faults = [check["detail"] for check in result.checks if check["result"] != "passed"] or [result.error]
        if is_right_without_tool(result):
            faults = [_("The answer is right, but was reached without the calculator.")]
        self.tell(" ".join([f"{result.case_id}: {result.status}", *filter(None, faults)]))

    def _finish(self, summary: Summary, threshold: float | None) -> None:
        for name in summary.suspects:
            self.tell(
                _("“{check}” failed on every case. Suspect the check before the model.").format(check=name)
            )
        run, counts, rate = summary.run, summary.counts, summary.pass_rate
        error = (run.workflow.error if run.workflow else "") or _("The run was stopped before it ended.")
        if run.status == Status.FAILED and not met_only_outages(summary.run):
            raise CommandError(error)
        if threshold is not None and rate is None:
            raise CommandError(_("No case was scored, so the threshold isn't met."))
        if threshold is not None and rate is not None and rate < threshold:
            message = _("The pass rate of {rate:.0%} is below the threshold of {threshold:.0%}.")
            raise CommandError(message.format(rate=rate, threshold=threshold))
        if counts["errors"] or counts["not_run"]:
            self.exit_partial([error, _("To finish it: examgen eval --resume {id}").format(id=run.pk)])


def _check_usage(options: dict[str, Any]) -> None:
    compared = options["compare"] or []
    if len(compared) > 2 or not (options["suite"] or options["resume"] or len(compared) == 2):
        raise BadInput(_("Name a suite to run, a run to resume, or two runs to compare."))
    if options["limit"] is not None and options["limit"] < 1:
        raise BadInput(_("{variable} must be a whole number above 0.").format(variable="--limit"))
    if options["threshold"] is not None and not 0 <= options["threshold"] <= 1:
        raise BadInput(_("--threshold is a rate from 0 to 1, such as 0.8."))
    if options["resume"] and (given := [name for name in CHOSEN_AT_THE_START if options[name] is not None]):
        message = _("A resumed run keeps its cases and its model. Leave out {option}.")
        raise BadInput(message.format(option=_flag(given[0])))
    if options["readings"]:
        try:
            options["readings"].open("a").close()
        except OSError as error:
            raise BadInput(f"{options['readings']}: {error.strerror}.") from error


def _flag(option: str) -> str:
    return "--" + option.replace("_", "-")


def _stored_run(name: str) -> SuiteRun:
    try:
        return SuiteRun.objects.get(pk=name)
    except (SuiteRun.DoesNotExist, ValidationError):
        raise BadInput(_("This school has no run “{id}”.").format(id=name)) from None
