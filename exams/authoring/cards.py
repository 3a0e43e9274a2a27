"""What the exam's page lists: the headings of sections, shared passages and lead-ins, and questions."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from django.core.paginator import Page

from exams.authoring.arrangement import Arrangement, Block, PointsRange
from exams.authoring.overview import rewrites_of
from exams.models import CheckStage, ExamItem
from exams.outline import Number
from exams.questions import Question, Section
from exams.shown_copies import shown_copies
from telemetry.models import Workflow

Step = dict[str, Any] | None  # the fields of the form that moves something up or down, if it can go there


def digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Card:
    """Its `stamp` changes when it would look different."""

    id: str
    up: Step
    down: Step

    @property
    def stamp(self) -> str:
        return digest(self)


@dataclass(frozen=True)
class Heading(Card):
    template = "authoring/section_head.html"
    section: Section | None
    count: int
    points: PointsRange


@dataclass(frozen=True)
class Lead(Card):
    """A passage, shown once above its questions; or the head of a question that has parts."""

    template = "authoring/lead_card.html"
    item: ExamItem
    numbers: str
    points: PointsRange | None  # of a question with parts
    shows_passage: bool
    copy: Question = field(repr=False)

    @property
    def stamp(self) -> str:
        return digest((self, self.item.version_id, self.copy.passage))


@dataclass(frozen=True)
class QuestionCard(Card):
    template = "authoring/card.html"
    item: ExamItem
    number: Number
    is_part: bool
    is_busy: bool
    rewrite: Workflow | None
    copy: Question

    @property
    def stamp(self) -> str:
        version = self.item.version_here
        place = (self.number, self.up, self.down, self.item.points, self.item.section)
        known = (version.pk, version.check_json, version.check_stage, version.approved_at)
        awaited = self.is_busy and version.check_stage == CheckStage.PENDING
        return digest(
            (
                place,
                known,
                awaited,
                self.copy.passage,
                self.copy.stem,
                self.rewrite and (self.rewrite.pk, self.rewrite.status),
            )
        )


def cards_of(arrangement: Arrangement, page: Page, *, is_busy: bool, with_empty: bool) -> list[Card]:
    """For a page of the exam's items. An empty section shows on the page of the item before it."""
    shown = {item: item for item in page}
    numbers, rewrites = arrangement.numbers(), rewrites_of(arrangement.exam, page)
    copies = dict(zip(shown, shown_copies([item.as_question() for item in shown]), strict=True))
    cards: list[Card] = []
    before, is_here = 0, not page.has_previous()
    for block in arrangement.blocks:
        items = block.items
        if (arrangement.sections and not shown.keys().isdisjoint(items)) or (
            not items and with_empty and is_here
        ):
            cards.append(_heading(arrangement, block))
        is_here = items[-1] in shown if items else is_here
        passage: object = None
        for at, parts in enumerate(block.numbered):
            if not (here := [shown[item] for item in parts if item in shown]):
                continue
            up, down = (_step(arrangement, block, at, before, step) for step in (-1, 1))
            material, has_parts = arrangement.material(parts[0]), len(parts) > 1
            is_new, passage = bool(material) and material != passage, material
            name = f"lead-{parts[0].pk}"
            if has_parts:
                total = sum((item.points for item in parts), Decimal(0))
                number = numbers[parts[0]].main
                cards.append(
                    Lead(name, up, down, here[0], number, PointsRange(total, total), is_new, copies[here[0]])
                )
            elif is_new:
                on_it = [numbers[each].main for each in _on_passage(arrangement, block.numbered[at:])]
                cards.append(Lead(name, None, None, here[0], ", ".join(on_it), None, True, copies[here[0]]))
            for item in here:
                steps = [_part_step(parts, item, step) for step in (-1, 1)] if has_parts else [up, down]
                facts = (item, numbers[item], has_parts, is_busy, rewrites.get(item.pk), copies[item])
                cards.append(QuestionCard(f"question-{item.pk}", steps[0], steps[1], *facts))
        before += len(block.numbered)
    return cards


def heading_id(section_id: str) -> str:
    return f"section-{digest(section_id)}"  # a file may have given it any characters


def _heading(arrangement: Arrangement, block: Block) -> Heading:
    steps: dict[int, Step] = {}
    if block.section:
        ids = [section.id for section in arrangement.sections]
        at = ids.index(block.id)
        near = [step for step in (-1, 1) if 0 <= at + step < len(ids)]
        steps = {step: {"section": block.id, "past": ids[at + step], "step": step} for step in near}
    name = heading_id(block.id or str(block.items[0].pk))
    return Heading(
        name, steps.get(-1), steps.get(1), block.section, len(block.numbered), arrangement.points(block)
    )


def _on_passage(arrangement: Arrangement, numbered: Sequence[list[ExamItem]]) -> Iterator[ExamItem]:
    for first, *_rest in numbered:
        if arrangement.material(first) != arrangement.material(numbered[0][0]):
            return
        yield first


def _step(arrangement: Arrangement, block: Block, at: int, before: int, step: int) -> Step:
    if 0 <= at + step < len(block.numbered):
        return {"number": before + at + step + 1, "past": block.numbered[at + step][0].pk}
    beyond = arrangement.blocks.index(block) + step
    if 0 <= beyond < len(arrangement.blocks):
        return {"step": step, "section": arrangement.blocks[beyond].id}
    return None


def _part_step(parts: list[ExamItem], item: ExamItem, step: int) -> Step:
    at = parts.index(item) + step
    return {"step": step, "past": parts[at].pk} if 0 <= at < len(parts) else None
