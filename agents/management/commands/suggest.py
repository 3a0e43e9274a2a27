import json
from argparse import ArgumentParser
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from django.core.management import CommandError
from django.utils.translation import gettext as _
from pydantic import Field

from agents.parallel import in_parallel
from agents.providers import model_for
from agents.providers.errors import FatalModelError, ModelError
from agents.suggestions.proposals import Proposal, Proposer, answers_at_once
from exams import limits
from exams.formats import read_exam
from exams.formats.exam_json import with_ids
from exams.question_types import mark_scheme, points_fault
from exams.questions import Id, Question
from schools.commands import JsonCommand, read_file
from textio.encodings import decode_text
from textio.errors import BadInput
from textio.validation import AS_TEXT, validated

MAX_ANSWERS = 20_000


@dataclass(frozen=True)
class Given:
    id: Id
    question: Id
    text: Annotated[str, Field(max_length=limits.MAX_WRITTEN), AS_TEXT]


class Command(JsonCommand):
    help = "Suggest marks for written answers, and print them with points, sure and reasons added."
    uses_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("exam", help="the exam, in any format that convert reads")
        parser.add_argument("answers", help='a JSON list of {"id", "question", "text"}')

    def handle(self, *args: Any, exam: str, answers: str, **options: Any) -> None:
        reading = read_exam(read_file(exam), Path(exam).name)
        for problem in reading.problems:
            self.tell(str(problem))
        questions = {question.id: question for question in with_ids(reading.exam.questions)}
        rows = _read_list(answers)
        given = [_checked(row, number, questions) for number, row in enumerate(rows, 1)]
        # A question's answers go together, since the model keeps what it read last.
        distinct = sorted(dict.fromkeys((one.question, one.text) for one in given), key=lambda pair: pair[0])
        failures: list[str] = []

        def propose(number: int, proposer: Proposer, text: str) -> Proposal:
            try:
                # Each further answer would wait through the same retries.
                proposal = Proposal(notes=(failures[0],)) if failures else proposer.propose(text)
            except FatalModelError:
                raise
            except ModelError as error:
                failures.append(str(error))
                proposal = Proposal(notes=(str(error),))
            self.tell(_("Answer {number} of {count}").format(number=number, count=len(distinct)))
            return proposal

        try:
            model = model_for("check")
            proposers = {name: Proposer(question, model) for name, question in questions.items()}
            jobs = [
                partial(propose, at, proposers[name], text) for at, (name, text) in enumerate(distinct, 1)
            ]
            found = dict(zip(distinct, in_parallel(jobs, answers_at_once(model)), strict=True))
        except FatalModelError as error:
            raise CommandError(error) from error
        self.print_json(
            [
                row | found[one.question, one.text].to_json(questions[one.question])
                for row, one in zip(rows, given, strict=True)
            ]
        )
        if failures:
            self.exit_partial(failures[:1])


def _read_list(path: str) -> list[Any]:
    try:
        rows = json.loads(decode_text(read_file(path), path))
    except (json.JSONDecodeError, RecursionError) as error:
        raise BadInput(_("{place}: it can't be read. {problem}").format(place=path, problem=error)) from None
    if not isinstance(rows, list) or len(rows) > MAX_ANSWERS:
        message = _("{name} must be a JSON list of at most {limit} answers.")
        raise BadInput(message.format(name=path, limit=MAX_ANSWERS))
    return rows


def _checked(row: Any, number: int, questions: dict[str, Question]) -> Given:
    place = _("Answer {number}").format(number=number)
    given = validated(Given, row, place)
    if (question := questions.get(given.question)) is None or mark_scheme(question) is None:
        problem = _("The exam has no written question “{id}”.").format(id=given.question)
    elif not (problem := points_fault(question)):
        return given
    raise BadInput(_("{place}: {problem}").format(place=place, problem=problem))
