"""Printed versions of an assignment. They come from its pinned questions, so a reprint is always the same."""

from dataclasses import dataclass, replace

from django.db import transaction
from django.utils import timezone

from exams.assignments.marks import pinned_items
from exams.assignments.publishing import publish_exam
from exams.models import Assignment, AssignmentItem, Exam, Release
from exams.questions import Question
from exams.results.regrading import key_in_words
from exams.sitting.starting import lay_out
from schools.models import Membership, SchoolClass

VERSIONS = ("A", "B")
SHUFFLES_TRIED = 8


@dataclass(frozen=True)
class PaperQuestion:
    item: AssignmentItem
    option_ids: list[str]  # as printed

    @property
    def question(self) -> Question:
        return self._in_order(self.item.as_question())

    @property
    def keys(self) -> list[Question]:
        """As they count now, in this version's letters."""
        return [self._in_order(key) for key in self.item.keys()]  # noqa: SIM118

    def _in_order(self, question: Question) -> Question:
        options = {option.id: option for option in question.options}
        return replace(question, options=tuple(options[name] for name in self.option_ids))


def paper_version(assignment: Assignment, version: str) -> list[PaperQuestion]:
    """A keeps the exam's order. B is the shuffle, of a few, in which copying from an A pays least."""
    items = pinned_items(assignment)

    def laid_out(seed: str, shuffle: bool) -> list[PaperQuestion]:
        layout = lay_out(items, seed=seed, shuffle_questions=shuffle, shuffle_options=shuffle)
        return [PaperQuestion(item, option_ids) for item, option_ids in layout]

    first = laid_out("", shuffle=False)
    if version == VERSIONS[0]:
        return first
    keys = [key_in_words(one.question) for one in first]
    shuffles = (laid_out(f"{assignment.pk}-{number}", shuffle=True) for number in range(SHUFFLES_TRIED))
    return min(
        shuffles, key=lambda other: sum(map(str.__eq__, keys, (key_in_words(one.question) for one in other)))
    )


@transaction.atomic
def publish_on_paper(exam: Exam, school_class: SchoolClass, *, by: Membership) -> Assignment:
    """Closed to browsers from the start, with the keys held back until the teacher releases them."""
    held_back = {"release_keys": Release.BY_HAND, "release_explanations": Release.BY_HAND}
    assignment = publish_exam(exam, school_class, by=by, points=None, students=(), **held_back)
    assignment.closed_at, assignment.on_paper = timezone.now(), True
    assignment.save(update_fields=["closed_at", "on_paper"])
    return assignment
