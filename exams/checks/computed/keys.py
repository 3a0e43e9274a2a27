"""Works the answer out, where code understands the whole stem. Each type compares its key with the result."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _

from exams.checks.answers import Answers
from exams.checks.computed.asks import Ask, Reader
from exams.checks.computed.gaps import read_gaps
from exams.checks.computed.listed import read_listed
from exams.checks.computed.measures import read_measures
from exams.checks.computed.unknowns import read_unknowns
from exams.checks.computed.values import read_values
from exams.checks.computed.wording import MAX_STEM, read_wording
from exams.checks.finding import Finding, FindingKind
from exams.maths.notation import FRACTION_BAR
from exams.questions import Question

READERS: tuple[Reader, ...] = (read_values, read_measures, read_unknowns, read_gaps, read_listed)


def understand(stem: str, answers: Answers, readers: Iterable[Reader] = READERS) -> list[Ask] | None:
    wording = read_wording(stem)
    if wording is None or any(len(answer) > MAX_STEM for answer in answers.right + answers.wrong):
        return None
    readings = (read(wording, answers) for read in readers)
    return next((asks for asks in readings if asks and len(asks) == answers.places), None)


def solution_of(equation: str) -> Ask | None:
    asks = understand(f"Solve {equation}", Answers(()), [read_unknowns]) if "=" in equation else None
    return asks[0] if asks else None


def in_context(question: Question, computed: Iterable[Finding]) -> Iterator[Finding]:
    """A passage or a picture can change what a sum means: another base, a clock, a child's mistake."""
    for finding in computed:
        is_unsure = finding.kind == FindingKind.FAULT and (question.passage.strip() or question.all_images)
        yield Finding(
            FindingKind.DOUBT if is_unsure else finding.kind, finding.text.replace(FRACTION_BAR, "/")
        )


def with_working(message: str, ask: Ask) -> str:
    return (
        _("{message} Computed: {working}").format(message=message, working=ask.working)
        if ask.working
        else message
    )
