"""Which of a question's named mistakes a class made. Each answer is compared with its own copy's."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from exams.assignments.marks import mark_by_key
from exams.marking import MarkingRule, Status
from exams.models import Answer, AssignmentItem
from exams.question_types import mark_scheme
from exams.question_types.results import results_of
from exams.results.gradebook import Gradebook, as_marked
from schools.models import Membership


@dataclass(frozen=True)
class MistakeMade:
    name: str
    students: list[Membership]


def mistakes_made(book: Gradebook, place: int) -> list[MistakeMade]:
    """The most common first."""
    item, example = book.items[place], book.questions[place]
    if not example.mistakes or mark_scheme(example):
        return []
    students = defaultdict(list)
    for result in book.handed_in:
        if (answer := result.answers[place]) and any(answer.value):
            own = as_marked(item, answer.variant) if answer.variant.picks else example
            made = results_of(own).mistakes_in(own, answer.value, parts_by_key(item, answer))
            for name in dict.fromkeys(example.mistakes[at].name for at in sorted(made)):
                students[name].append(result.student)
    return sorted(map(MistakeMade, students, students.values()), key=lambda one: -len(one.students))


def parts_by_key(item: AssignmentItem, answer: Answer) -> Sequence[Status]:
    """The statuses of its texts, whatever mark this student was given for them."""
    if not answer.part_statuses or (answer.override is None and not item.credit_everyone):
        return answer.part_statuses
    return mark_by_key(item, answer.variant, answer.value, MarkingRule.ALL_OR_NOTHING).parts
