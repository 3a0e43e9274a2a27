"""New values each time that a template is practised."""

import secrets
from collections.abc import Iterator

from exams.assignments.regraded_copies import printed_picks
from exams.copies import draw_variants
from exams.models import Answer, AssignmentItem, QuestionVersion
from exams.question_types import Variant
from exams.questions import Question
from exams.variables import Picks
from tutor.models import PracticeItem
from tutor.profile.embargo import likenesses, problem_of
from tutor.profile.learner import Learner

DRAWS = 12
REMEMBERED = 20  # of a student's latest copies of one template


def fresh_variant(learner: Learner, version: QuestionVersion) -> Variant | None:
    """Never with the numbers that someone has in an unfinished exam. None if no others were found."""
    question, student = version.as_question(), learner.student
    secret = {_numbers(question, picks) for picks in _in_unfinished_exams(learner, question)}
    practised = PracticeItem.objects.filter(practice_set__student=student, version=version)
    sat = Answer.objects.filter(attempt__student=student, item__version=version)
    had = [
        _numbers(question, variant.picks)
        for rows in (practised, sat)
        for variant in rows.order_by("-created_at").values_list("variant", flat=True)[:REMEMBERED]
        if variant
    ]
    repeats = []
    for _draw in range(DRAWS):
        [variant] = draw_variants([question], secrets.token_hex(), shuffle=True)
        if (numbers := _numbers(question, variant.picks)) in secret:
            continue
        if numbers not in had:
            return variant
        repeats.append((had.index(numbers), variant))
    return max(repeats, key=lambda each: each[0])[1] if repeats else None


def _in_unfinished_exams(learner: Learner, question: Question) -> Iterator[Picks]:
    """Only a skill's problem needs this. Any other template is kept back whole while an exam has it."""
    if (problem := problem_of(question)) is None:
        return
    unfinished = AssignmentItem.objects.filter(assignment__in=learner.embargo.unfinished)
    items = list(unfinished.filter(version__content__skill=question.skill))
    alike = likenesses({item.version_id for item in items})
    items = [item for item in items if alike[item.version_id].problem == problem]
    yield from (one.picks for one in Answer.objects.filter(item__in=items).values_list("variant", flat=True))
    for item in items:
        yield from printed_picks(item)


def _numbers(question: Question, picks: Picks) -> frozenset[str]:
    """Another name or object in the story makes no other problem."""
    words = {one.name for one in question.variables if one.of and all(isinstance(x, str) for x in one.of)}
    return frozenset(pick for pick in picks if pick.partition("=")[0] not in words) or frozenset(picks)
