"""Printed versions of an assignment. They come from its pinned questions, so a reprint is always the same."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from django.db import transaction
from django.utils import timezone

from exams.assignments.marks import pinned_items
from exams.assignments.publication import publish_exam
from exams.copies import first_variant
from exams.models import Assignment, AssignmentItem, Exam, Release
from exams.models.assignment import OwnPaper, PaperOrder
from exams.models.variant_field import read_variant, stored_variant
from exams.outline import Number, arrange, numbers
from exams.question_types import Variant, mark_scheme
from exams.question_types.protocol import MarkScheme
from exams.question_types.results import key_in_words, results_of
from exams.questions import Question
from exams.sitting.new_attempts import lay_out
from exams.typeset.versions import SHUFFLES_TRIED, VERSIONS, Printed, first_variants, likeness
from schools.models import Membership, SchoolClass

OWN = "S"  # the version that is drawn for each student


@dataclass(frozen=True)
class PaperQuestion:
    item: AssignmentItem
    variant: Variant  # as printed

    @property
    def question(self) -> Question:
        return self.item.copy_for(self.variant)

    @property
    def keys(self) -> list[str]:
        """As they count now, in this version's letters."""
        return [key_in_words(key, self.variant) for key in self.item.keys_for(self.variant)]

    @property
    def scheme(self) -> MarkScheme | None:
        return mark_scheme(self.item.keys_for(self.variant)[0])

    @property
    def keyed(self) -> Question:
        """For showing with its key."""
        return results_of(self.question).as_seen(self.item.keys_for(self.variant)[0], self.variant)

    @property
    def key_notes(self) -> list[str]:
        return results_of(self.question).key_notes(self.keyed)


def versions_of(assignment: Assignment) -> tuple[str, ...]:
    """OWN is offered where copies can differ: with templates or pools."""
    questions = [item.as_question() for item in pinned_items(assignment)]
    return (*VERSIONS, OWN) if _is_drawn(assignment, questions) else VERSIONS


def _is_drawn(assignment: Assignment, questions: Sequence[Question]) -> bool:
    return any(section.draw for section in assignment.sections) or any(one.variables for one in questions)


def paper_version(
    assignment: Assignment, version: str, student: Membership | None = None
) -> list[PaperQuestion]:
    """A keeps the exam's order, and B the one that it was given at its first use.

    Both have the same questions from each pool: those that B's stored order names.
    Templates have other values in each, which are stored with that order. OWN needs the student.
    """
    if version == OWN:
        assert student
        return own_papers(assignment, [student])[0]
    items = {item.label: item for item in pinned_items(assignment)}
    questions = [item.as_question() for item in items.values()]
    if version == VERSIONS[0] and not _is_drawn(assignment, questions):
        return first_version(assignment, list(items.values()))
    order = PaperOrder.objects.filter(assignment=assignment).first()
    if order is None or not order.layout:
        first = first_version(assignment, list(items.values()))
        drawn = arrange(questions, assignment.sections, f"A-{assignment.exam_id}")
        second = _shuffled(assignment, [first[place] for place in drawn], was_printed=order is None)
        in_first = {one.item: [stored_variant(one.variant)] for one in first if one.variant.picks}
        layout = [
            [one.item.label, stored_variant(one.variant), *in_first.get(one.item, ())] for one in second
        ]
        order, _new = PaperOrder.objects.update_or_create({"layout": layout}, assignment=assignment)
    stored = {label: list(map(read_variant, variants)) for label, *variants in order.layout}
    if version == VERSIONS[0]:
        return [
            PaperQuestion(item, stored[label][1] if stored[label][1:] else first_variant(item.as_question()))
            for label, item in items.items()
            if label in stored
        ]
    return [PaperQuestion(items[label], variants[0]) for label, variants in stored.items()]


def paper_numbers(layout: Sequence[PaperQuestion]) -> list[Number]:
    return numbers([one.question for one in layout])


def first_version(assignment: Assignment, items: Sequence[AssignmentItem]) -> list[PaperQuestion]:
    """Of all the assignment's items. Its copies also stand for the templates in the results."""
    variants = first_variants([item.as_question() for item in items], assignment.exam_id)
    return list(map(PaperQuestion, items, variants))


def own_papers(assignment: Assignment, students: Sequence[Membership]) -> list[list[PaperQuestion]]:
    """Each student's own draw of the pools and values, in the exam's order. It is stored at its first use."""
    items = {item.label: item for item in pinned_items(assignment)}
    rows = OwnPaper.objects.filter(assignment=assignment, student__in=students)
    had = set(rows.values_list("student", flat=True))

    def drawn() -> list[list[object]]:
        pinned, seed = list(items.values()), secrets.token_hex()
        layout = lay_out(
            pinned, assignment.sections, seed=seed, shuffle_questions=False, shuffle_options=True
        )
        return [[item.label, stored_variant(variant)] for item, variant in layout]

    new = [
        OwnPaper(assignment=assignment, student=one, layout=drawn()) for one in students if one.pk not in had
    ]
    OwnPaper.objects.bulk_create(
        new, ignore_conflicts=True
    )  # of two first uses at once, both get the earlier
    layouts = dict(rows.values_list("student", "layout"))
    return [
        [PaperQuestion(items[label], read_variant(variant)) for label, variant in layouts[student.pk]]
        for student in students
    ]


def _shuffled(
    assignment: Assignment, first: list[PaperQuestion], *, was_printed: bool
) -> list[PaperQuestion]:
    """The shuffle, of a few, in which copying from the first version earns least.

    `was_printed` is for an assignment from before orders were stored, whose papers may exist already.
    """
    items, copies = [one.item for one in first], [one.question for one in first]

    def shuffle(number: int) -> list[PaperQuestion]:
        seed = f"{assignment.pk}-{number}"
        layout = lay_out(items, seed=seed, shuffle_questions=True, shuffle_options=True, unlike=copies)
        if was_printed:
            layout = [
                (item, results_of(item.as_question()).unstored_variant(item.as_question(), seed))
                for item, _new in layout
            ]
        return [PaperQuestion(item, variant) for item, variant in layout]

    def printed(layout: list[PaperQuestion]) -> list[Printed]:
        return [Printed(one.question, one.variant) for one in layout]

    shuffles = map(shuffle, range(SHUFFLES_TRIED))
    return min(shuffles, key=lambda other: likeness(printed(first), printed(other)))


@transaction.atomic
def publish_on_paper(exam: Exam, school_class: SchoolClass, *, by: Membership) -> Assignment:
    """Closed to browsers from the start, with the keys held back until the teacher releases them."""
    held = Release.BY_HAND
    assignment = publish_exam(exam, school_class, by=by, release_keys=held, release_explanations=held)
    assignment.closed_at, assignment.on_paper = timezone.now(), True
    assignment.save(update_fields=["closed_at", "on_paper"])
    return assignment
