from argparse import ArgumentParser
from typing import Any

from django.utils.translation import gettext as _

from exams.checks import malformations
from exams.formats import read_exam
from exams.formats.exam_json import with_ids
from exams.marking import MarkingRule
from exams.outline import numbers
from exams.response_sheets import read_responses
from exams.statistics import results_json
from schools.commands import JsonCommand, read_file
from textio.errors import BadInput


class Command(JsonCommand):
    help = "Mark a response sheet (CSV or XLSX) and analyse the exam's questions."
    uses_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("exam", help="the exam, in any format that convert reads")
        parser.add_argument(
            "responses", help="a header, then a row per student: an id and a column per question"
        )
        parser.add_argument(
            "--rule",
            choices=MarkingRule.values,
            default=MarkingRule.ALL_OR_NOTHING.value,
            help="how multiple choice is marked (default: %(default)s)",
        )

    def handle(self, *args: Any, exam: str, responses: str, rule: str, **options: Any) -> None:
        reading = read_exam(read_file(exam), exam)
        # With a question left out, every later column would be marked against the wrong key.
        if left_out := [str(problem) for problem in reading.problems if problem.left_out]:
            raise BadInput("\n".join(left_out))
        questions = with_ids(reading.exam.questions)
        if template := next((question for question in questions if question.variables), None):
            message = _(
                "Question “{id}” has variables, so its key depends on the copy. "
                "Draw copies with `examgen variants`, and mark each copy's responses against that copy."
            )
            raise BadInput(message.format(id=template.id))
        sections = reading.exam.sections
        for number, question in zip(numbers(questions, sections), questions, strict=True):
            for problem in malformations(question):
                self.tell(_("Question {n}: {problem}").format(n=number, problem=problem))
        sheet = read_responses(read_file(responses), responses, questions, sections=sections)
        self.print_json(results_json(questions, [response.marked(questions, rule) for response in sheet]))
