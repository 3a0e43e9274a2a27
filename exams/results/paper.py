"""Printed versions of an assignment. They come from its pinned questions, so a reprint is always the same."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone

from exams.assignments.marks import pinned_items
from exams.assignments.publication import publish_exam
from exams.models import Assignment, AssignmentItem, Exam, Release
from exams.models.assignment import PaperOrder
from exams.outline import Number, arrange, numbers
from exams.question_types import Variant, mark_scheme, type_of
from exams.question_types.protocol import MarkScheme
from exams.question_types.results import key_in_words, results_of
from exams.questions import Question
from exams.sitting.new_attempts import lay_out
from schools.models import Membership, SchoolClass

VERSIONS = ("A", "B")
SHUFFLES_TRIED = 8
LINES_A_POINT, FEWEST_LINES, MOST_LINES = 2, 3, 40


@dataclass(frozen=True)
class PaperQuestion:
    item: AssignmentItem
    variant: Variant  # as printed

    @property
    def question(self) -> Question:
        return self.item.as_question()

    @property
    def keys(self) -> list[str]:
        """As they count now, in this version's letters."""
        return [key_in_words(key, self.variant) for key in self.item.keys()]  # noqa: SIM118

    @property
    def scheme(self) -> MarkScheme | None:
        return mark_scheme(self.item.keys()[0])

    @property
    def ruled_lines(self) -> range:
        """The room for a written answer."""
        return range(min(max(round(LINES_A_POINT * self.item.points), FEWEST_LINES), MOST_LINES))

    @property
    def keyed(self) -> Question:
        """For the key sheet."""
        return results_of(self.question).as_seen(self.item.keys()[0], self.variant)

    @property
    def key_notes(self) -> list[str]:
        return results_of(self.question).key_notes(self.keyed)


def paper_version(assignment: Assignment, version: str) -> list[PaperQuestion]:
    """A keeps the exam's order, and B the one that it was given at its first use.

    Both have the same questions from each pool: those that B's stored order names.
    """
    items = {item.label: item for item in pinned_items(assignment)}
    first = [in_first_version(item) for item in items.values()]
    if version == VERSIONS[0] and not any(section.draw for section in assignment.sections):
        return first
    order = PaperOrder.objects.filter(assignment=assignment).first()
    if order is None or not order.layout:
        drawn = arrange([one.question for one in first], assignment.sections, f"A-{assignment.exam_id}")
        second = _shuffled(assignment, [first[place] for place in drawn], was_printed=order is None)
        layout = [[one.item.label, list(one.variant.order)] for one in second]
        order, _new = PaperOrder.objects.update_or_create({"layout": layout}, assignment=assignment)
    orders = dict(order.layout)
    if version == VERSIONS[0]:
        return [one for one in first if one.item.label in orders]
    return [PaperQuestion(items[label], Variant(tuple(ids))) for label, ids in orders.items()]


def paper_numbers(layout: Sequence[PaperQuestion]) -> list[Number]:
    return numbers([one.question for one in layout])


def in_first_version(item: AssignmentItem) -> PaperQuestion:
    return PaperQuestion(item, _first_variant(item.as_question()))


def _first_variant(question: Question) -> Variant:
    """The same for every class that has the exam. Printed papers depend on this seed, so never change it."""
    return type_of(question).variant(question, f"A-{question.id}", shuffle=False)


def _shuffled(
    assignment: Assignment, first: list[PaperQuestion], *, was_printed: bool
) -> list[PaperQuestion]:
    """The shuffle, of a few, in which copying from the first version earns least.

    `was_printed` is for an assignment from before orders were stored, whose papers may exist already.
    """
    items, keys = [one.item for one in first], [key_in_words(one.question, one.variant) for one in first]

    def shuffle(number: int) -> list[PaperQuestion]:
        seed = f"{assignment.pk}-{number}"
        layout = lay_out(items, seed=seed, shuffle_questions=True, shuffle_options=True)
        if was_printed:
            layout = [
                (item, results_of(item.as_question()).unstored_variant(item.as_question(), seed))
                for item, _new in layout
            ]
        return [PaperQuestion(item, variant) for item, variant in layout]

    return min(
        map(shuffle, range(SHUFFLES_TRIED)),
        key=lambda other: sum(
            map(str.__eq__, keys, (key_in_words(one.question, one.variant) for one in other))
        ),
    )


@transaction.atomic
def publish_on_paper(exam: Exam, school_class: SchoolClass, *, by: Membership) -> Assignment:
    """Closed to browsers from the start, with the keys held back until the teacher releases them."""
    held = Release.BY_HAND
    assignment = publish_exam(exam, school_class, by=by, release_keys=held, release_explanations=held)
    assignment.closed_at, assignment.on_paper = timezone.now(), True
    assignment.save(update_fields=["closed_at", "on_paper"])
    return assignment
