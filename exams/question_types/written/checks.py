from collections.abc import Iterator

from exams.checks.finding import Finding
from exams.question_types.written import Scheme
from exams.questions import Question


def check(question: Question[Scheme]) -> Iterator[Finding]:
    return iter(())
