"""Whether an exam may go to students."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from exams.authoring.edits import has_varied_passage, items_of
from exams.checks import malformations
from exams.copies import require_drawable, sharing_values
from exams.models import CheckStage, Exam, ExamItem, QuestionVersion
from exams.outline import Number, material, numbers, outline_faults
from exams.question_types import points_fault
from exams.questions import Question, Verdict
from exams.shown_copies import content_of
from textio.errors import BadInput

NAMED_AT_MOST = 10


@dataclass(frozen=True)
class Obstacle:
    message: str
    item: ExamItem | None = None
    number: Number | None = None

    def __str__(self) -> str:
        if self.number is None:
            return self.message
        return _("Question {number}: {message}").format(number=self.number, message=self.message)


def publishing_obstacles(exam: Exam) -> list[Obstacle]:
    return _obstacles(exam, items_of(exam))


def require_publishable(exam: Exam) -> list[ExamItem]:
    """The items that were judged: pin these, since a second query might see a colleague's edit."""
    items = items_of(exam)
    if obstacles := _obstacles(exam, items):
        sentences = [str(obstacle) for obstacle in obstacles[:NAMED_AT_MOST]]
        if unnamed := len(obstacles[NAMED_AT_MOST:]):
            sentences.append(_("({count} more.)").format(count=unnamed))
        raise BadInput(" ".join([_("This exam can't be published yet."), *sentences]))
    return items


def _obstacles(exam: Exam, items: Sequence[ExamItem]) -> list[Obstacle]:
    if not items:
        return [Obstacle(_("It has no questions."))]
    questions = [item.as_question() for item in items]
    undrawable = dict(_undrawable_groups(questions, numbers(questions, exam.sections)))
    return [Obstacle(fault) for fault in outline_faults(questions, exam.sections)] + [
        Obstacle(message, item, number)
        for number, item, question in zip(numbers(questions, exam.sections), items, questions, strict=True)
        if (
            message := _what_stops(item.version_here) or points_fault(question) or undrawable.get(question.id)
        )
    ]


def _undrawable_groups(
    questions: Sequence[Question], numbered: Sequence[Number]
) -> Iterator[tuple[str, str]]:
    """Parts that are each sound may have no values that suit them all. By the first part's id."""
    for group in sharing_values(questions):
        first, before = questions[group[0]], questions[group[0] - 1]
        is_one_passage = group[0] and (material(before), before.section) == (material(first), first.section)
        is_continued = first.part and numbered[group[0]].main == numbered[group[0] - 1].main
        if is_one_passage and is_continued and (has_varied_passage(first) or has_varied_passage(before)):
            yield first.id, _("Its variables and conditions must be those of the part before it.")
        try:
            if len(group) > 1:
                require_drawable(*(content_of(questions[place]) for place in group))
        except BadInput as error:
            yield questions[group[0]].id, str(error)


def _what_stops(version: QuestionVersion) -> str:
    if version.is_malformed:
        return " ".join(malformations(version.as_question())) or _("It must be mended.")
    if not version.needs_approval:
        return ""
    if version.verdict == Verdict.REJECTED:
        return _("The checks rejected it. Mend it, or overrule them.")
    if version.doubts:
        return _("It was in doubt when it was imported. Read it, and approve it.")
    if version.check_stage == CheckStage.PENDING:
        return _("Its check isn't finished. Wait, or approve it yourself.")
    return _("It needs a teacher's approval.")
