"""An exam's items as sections of numbered questions of parts.

Whatever changes the order changes these lists, inside `rearranging`. Positions, sections and labels are then
stored from them, so a section's items are always neighbours, and so are a question's parts.
"""

import json
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate, pairwise
from uuid import UUID

from django.db.models.fields.json import KeyTextTransform
from django.utils.translation import gettext as _

from exams import outline
from exams.authoring.changes import ChangedMeanwhile, changing
from exams.authoring.part_labels import part_labels
from exams.formats.exam_json import stored_image
from exams.marking import show_score
from exams.models import Exam, ExamItem, QuestionVersion
from exams.questions import Question, Section

BATCH = 200
Parts = list[ExamItem]  # of one numbered question; most have one


@dataclass(eq=False)
class Block:
    """A section, even an empty one, or neighbours that have no section."""

    section: Section | None
    numbered: list[Parts] = field(default_factory=list)

    @property
    def id(self) -> str:
        return self.section.id if self.section else ""

    @property
    def items(self) -> list[ExamItem]:
        return [item for parts in self.numbered for item in parts]


class Arrangement:
    def __init__(self, exam: Exam, items: dict[ExamItem, Question]) -> None:
        """Of each question, only its place, points and passage matter."""
        self.exam, self._questions = exam, items
        self._stored = {item: _place(item) for item in items}
        self.blocks: list[Block] = []
        listed, by_id = list(items), dict[str, Block]()
        for run in outline.runs(list(items.values()), exam.sections):
            block = Block(run.section)
            if run.section is None or by_id.setdefault(block.id, block) is block:
                self.blocks.append(block)
            by_id.get(block.id, block).numbered += [[listed[at] for at in parts] for parts in run.numbered]
        at = len(self.blocks)
        for section in reversed(exam.sections):  # an empty one stands before the next in the list
            if section.id in by_id:
                at = self.blocks.index(by_id[section.id])
            else:
                self.blocks.insert(at, Block(section))

    @classmethod
    def of(cls, exam: Exam) -> "Arrangement":
        return arrangements([exam])[exam.pk]

    @property
    def sections(self) -> tuple[Section, ...]:
        return tuple(block.section for block in self.blocks if block.section)

    @property
    def numbered(self) -> list[Parts]:
        return [parts for block in self.blocks for parts in block.numbered]

    @property
    def items(self) -> list[ExamItem]:
        return [item for block in self.blocks for item in block.items]

    def numbers(self) -> dict[ExamItem, outline.Number]:
        return dict(zip(self.items, outline.numbers(self._as_questions(), self.sections), strict=True))

    def points(self, *blocks: Block) -> "PointsRange":
        """Of these blocks, or of the whole exam."""
        questions = self._as_questions(*blocks)
        return PointsRange(*outline.points_range(questions, *outline.runs(questions, self.sections)))

    def faults(self) -> list[str]:
        return list(outline.outline_faults(self._as_questions(), self.sections))

    def material(self, item: ExamItem) -> Hashable:
        return outline.material(self._questions[item])

    def sharing(self, item: ExamItem) -> list[ExamItem]:
        """The others that have its passage. Parts share their lead-in even while it is empty."""
        shared = self.material(item)
        found = [each for each in self.items if self.material(each) == shared] if shared else []
        return [each for each in found or self.find(item)[1] if each != item]

    def note_version(self, item: ExamItem, version: QuestionVersion) -> None:
        """Notes that the item has another version now, and so perhaps another passage."""
        self._questions[item] = version.as_question()

    def find(self, item: ExamItem) -> tuple[Block, Parts]:
        for block in self.blocks:
            for parts in block.numbered:
                if item in parts:
                    return block, parts
        raise ChangedMeanwhile(_("This question has been removed from the exam."))

    def block(self, section_id: str) -> Block:
        """With an empty id, the questions before the first section."""
        if not section_id and (not self.blocks or self.blocks[0].section):
            self.blocks.insert(0, Block(None))
        for block in self.blocks:
            if block.id == section_id:
                return block
        raise ChangedMeanwhile(_("This section has been removed."))

    def add(self, item: ExamItem, question: Question, section_id: str = "") -> None:
        """At its position, as near as that section allows. Without one, it joins the next question's."""
        self._questions[item] = question
        self._stored.setdefault(item, _place(item))

        def later(block: Block) -> Iterator[int]:
            return (at for at, parts in enumerate(block.numbered) if parts[0].position > item.position)

        wanted = [block for block in self.blocks if section_id and block.id == section_id]
        wanted = wanted or [block for block in self.blocks if next(later(block), None) is not None]
        block = (wanted or self.blocks[-1:] or [self.block("")])[0]
        block.numbered.insert(next(later(block), len(block.numbered)), [item])

    def take(self, item: ExamItem) -> ExamItem:
        """Takes out one item. The parts that stay are labelled anew."""
        block, parts = self.find(item)
        taken = parts.pop(parts.index(item))
        relabel(parts)
        if not parts:
            block.numbered.remove(parts)
        return taken

    def separate(self, item: ExamItem) -> None:
        """Makes a part a question of its own, after the rest."""
        block, parts = self.find(item)
        at = block.numbered.index(parts) + (len(parts) > 1)
        block.numbered.insert(at, [self.take(item)])
        relabel(block.numbered[at])

    def save(self) -> None:
        for block in self.blocks:
            for item in block.items:
                item.section = block.id
        self._keep_questions_apart()
        items = self.items
        if items != sorted(items, key=lambda item: (item.position, item.created_at)):
            # The gaps stay: a question that is still being written, or is put back, has its place in one.
            places = accumulate(sorted(item.position for item in items), lambda last, at: max(last + 1, at))
            for item, position in zip(items, places, strict=True):
                item.position = position
        changed = [item for item in items if _place(item) != self._stored[item]]
        ExamItem.objects.bulk_update(changed, ["position", "section", "part"], BATCH)
        if self.sections != self.exam.sections:
            self.exam.sections = self.sections
            self.exam.save(update_fields=["section_list"])

    def _keep_questions_apart(self) -> None:
        """Neighbours with one lead-in are told apart only by a label that comes again."""
        for before, after in pairwise(self.numbered):
            labels, first = [item.part for item in before], after[0]
            if not (labels[0] and first.part) or first.part in labels or first.section != before[0].section:
                continue
            if self.material(first) == self.material(before[0]):
                relabel(before)
                relabel(after, like=labels)

    def _as_questions(self, *blocks: Block) -> list[Question]:
        return [
            replace(self._questions[item], section=block.id, part=item.part, points=item.points)
            for block in blocks or self.blocks
            for item in block.items
        ]


@dataclass(frozen=True)
class PointsRange:
    least: Decimal
    most: Decimal

    def __str__(self) -> str:
        return "–".join(dict.fromkeys(show_score(Fraction(each)) for each in (self.least, self.most)))


def arrangements(exams: Sequence[Exam]) -> dict[UUID, Arrangement]:
    """By exam, in one query, which reads no more of a question than its passage."""
    found: dict[UUID, dict[ExamItem, Question]] = {exam.pk: {} for exam in exams}
    rows = ExamItem.objects.filter(exam__in=exams).annotate(
        passage=KeyTextTransform("passage", "version__content"),
        pictures=KeyTextTransform("passage_images", "version__content"),
    )
    for item in rows:
        found[item.exam_id][item] = Question(
            "",
            "",
            None,
            passage=str(item.passage or ""),
            passage_images=tuple(map(stored_image, json.loads(item.pictures or "[]"))),
            section=item.section,
            part=item.part,
        )
    return {exam.pk: Arrangement(exam, found[exam.pk]) for exam in exams}


@contextmanager
def rearranging(exam: Exam) -> Iterator[Arrangement]:
    with changing(exam):
        exam.refresh_from_db(fields=["section_list"])
        arrangement = Arrangement.of(exam)
        yield arrangement
        arrangement.save()


def relabel(parts: Parts, like: Sequence[str] = ()) -> None:
    labels = part_labels(len(parts), like or [item.part for item in parts])
    for item, label in zip(parts, labels, strict=True):
        item.part = label


def _place(item: ExamItem) -> tuple[int, str, str]:
    return item.position, item.section, item.part
