"""Points that a paper states for several questions together."""

from dataclasses import replace
from decimal import ROUND_DOWN, Decimal

from django.utils.translation import gettext as _

from exams.formats.origins import traced
from exams.formats.problems import Problems, at_section
from exams.formats.vocabulary import plain_number
from exams.outline import runs
from exams.questions import ExamContent


def shares(total: Decimal, count: int) -> list[Decimal]:
    """As equal as halves allow, or hundredths for a small total. The last takes what is over."""
    step = Decimal("0.5") if total >= count else Decimal("0.01")
    each = (total / count / step).to_integral_value(ROUND_DOWN) * step
    return [Decimal(plain_number(one)) for one in (*[each] * (count - 1), total - each * (count - 1))]


def with_totals(
    exam: ExamContent, totals: dict[str, str], unstated: set[int], problems: Problems
) -> ExamContent:
    """A section's total goes to its questions that state no points, if it divides. If not, that is said."""
    questions = list(exam.questions)
    for run in runs(questions, exam.sections):
        if not run.section or not (stated := totals.get(run.section.id)):
            continue
        free = [parts for parts in run.numbered if unstated.issuperset(parts)]
        taken = sum(
            questions[at].points for parts in run.numbered if not unstated.issuperset(parts) for at in parts
        )
        if free and (left := Decimal(stated) - taken) > 0 and (not 2 * left % len(free)):
            for parts in free:
                for at, points in zip(parts, shares(left / len(free), len(parts)), strict=True):
                    questions[at] = replace(questions[at], points=points)
            if len(free) > 1 or len(free[0]) > 1:
                cause = _("Its points were shared equally among the questions that state none.")
                problems.changed(at_section(run.section), cause)
        if (total := sum((questions[at].points for at in run.places), Decimal(0))) != Decimal(stated):
            cause = _("Its section's heading says {stated} points, but its questions add up to {sum}.")
            cause = cause.format(stated=stated, sum=plain_number(total))
            problems.doubtful(at_section(run.section), cause)
            for at in run.places:
                questions[at] = traced(questions[at], doubts=[cause])
    total = sum((question.points for question in questions), Decimal(0))
    if exam.target_points and total != exam.target_points and not any(one.draw for one in exam.sections):
        cause = _("It says {stated} points in all, but its questions add up to {sum}.")
        stated = plain_number(exam.target_points)
        problems.doubtful(_("The exam"), cause.format(stated=stated, sum=plain_number(total)))
    return replace(exam, questions=tuple(questions))
