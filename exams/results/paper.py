"""Printed versions of an assignment. They come from its pinned questions, so a reprint is always the same."""

from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone

from exams.assignments.marks import pinned_items
from exams.assignments.publishing import publish_exam
from exams.models import Assignment, AssignmentItem, Exam, Release
from exams.models.paper import PaperOrder
from exams.question_types.choice.shuffling import in_order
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
        return in_order(self.item.as_question(), self.option_ids)

    @property
    def keys(self) -> list[Question]:
        """As they count now, in this version's letters."""
        return [in_order(key, self.option_ids) for key in self.item.keys()]  # noqa: SIM118


def paper_version(assignment: Assignment, version: str) -> list[PaperQuestion]:
    """A keeps the exam's order, and B the one that it was given at its first use."""
    items = {item.label: item for item in pinned_items(assignment)}
    first = [PaperQuestion(item, [one.id for one in item.as_question().options]) for item in items.values()]
    if version == VERSIONS[0]:
        return first
    order = PaperOrder.objects.filter(assignment=assignment).first()
    if order is None or not order.layout:
        second = _shuffled(assignment, first, keep_named_letters=order is not None)
        layout = [[one.item.label, one.option_ids] for one in second]
        order, _new = PaperOrder.objects.update_or_create({"layout": layout}, assignment=assignment)
    return [PaperQuestion(items[label], option_ids) for label, option_ids in order.layout]


def _shuffled(
    assignment: Assignment, first: list[PaperQuestion], *, keep_named_letters: bool
) -> list[PaperQuestion]:
    """The shuffle, of a few, in which copying from the first version pays least."""
    items, keys = [one.item for one in first], [key_in_words(one.question) for one in first]

    def shuffle(number: int) -> list[PaperQuestion]:
        layout = lay_out(
            items,
            seed=f"{assignment.pk}-{number}",
            shuffle_questions=True,
            shuffle_options=True,
            on_screen=keep_named_letters,
        )
        return [PaperQuestion(item, option_ids) for item, option_ids in layout]

    return min(
        map(shuffle, range(SHUFFLES_TRIED)),
        key=lambda other: sum(map(str.__eq__, keys, (key_in_words(one.question) for one in other))),
    )


@transaction.atomic
def publish_on_paper(exam: Exam, school_class: SchoolClass, *, by: Membership) -> Assignment:
    """Closed to browsers from the start, with the keys held back until the teacher releases them."""
    held_back = {"release_keys": Release.BY_HAND, "release_explanations": Release.BY_HAND}
    assignment = publish_exam(exam, school_class, by=by, **held_back)
    assignment.closed_at, assignment.on_paper = timezone.now(), True
    assignment.save(update_fields=["closed_at", "on_paper"])
    return assignment
