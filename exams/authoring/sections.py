"""An exam's sections, and which questions are in each."""

import secrets
from collections.abc import Collection

from django.utils.translation import gettext as _

from exams import limits
from exams.authoring.arrangement import Block, rearranging
from exams.authoring.changes import order_changed
from exams.models import Exam, ExamItem
from exams.questions import Section
from textio.errors import BadInput


def add_section(exam: Exam, title: str, instructions: str = "") -> Section:
    """An empty one, at the end. Its id is new, so a page that shows a removed section can't act on it."""
    section = Section(f"s{secrets.token_hex(4)}", title, instructions)
    with rearranging(exam) as arrangement:
        if len(arrangement.sections) >= limits.MAX_SECTIONS:
            raise BadInput(_("An exam holds at most {limit} sections.").format(limit=limits.MAX_SECTIONS))
        arrangement.blocks.append(Block(section))
    return section


def edit_section(exam: Exam, section: Section) -> None:
    with rearranging(exam) as arrangement:
        block = arrangement.block(section.id)
        if block.section and block.section.draw != section.draw > len(block.numbered):
            message = _("The section “{name}” draws {draw} questions, but has only {count}.")
            raise BadInput(message.format(name=section, draw=section.draw, count=len(block.numbered)))
        block.section = section


def move_section(exam: Exam, section_id: str, past: str, step: int) -> None:
    """With its questions. `past` is the section that was shown above it (`step` -1) or below it (1)."""
    with rearranging(exam) as arrangement:
        blocks, headed = arrangement.blocks, [block for block in arrangement.blocks if block.section]
        moved, other = arrangement.block(section_id), arrangement.block(past)
        if headed.index(other) - headed.index(moved) != step:
            raise order_changed()
        here, there = blocks.index(moved), blocks.index(other)
        blocks[here], blocks[there] = other, moved


def remove_section(exam: Exam, section_id: str) -> None:
    """Its questions stay where they are, in no section."""
    with rearranging(exam) as arrangement:
        arrangement.block(section_id).section = None


def move_to_section(exam: Exam, items: Collection[ExamItem], section_id: str) -> None:
    """To its end, in their order, each with its other parts. Those that are in it already stay put."""
    with rearranging(exam) as arrangement:
        target, chosen = arrangement.block(section_id), set(items)
        for block in arrangement.blocks:
            if block.id != section_id:
                target.numbered += [parts for parts in block.numbered if not chosen.isdisjoint(parts)]
                block.numbered = [parts for parts in block.numbered if chosen.isdisjoint(parts)]


def cross_heading(item: ExamItem, section_id: str, step: int) -> None:
    """From the start of its section to the end of the one above (`step` -1), or the other way (1)."""
    with rearranging(item.exam) as arrangement:
        block, parts = arrangement.find(item)
        at = arrangement.blocks.index(block) + step
        target = arrangement.blocks[at] if 0 <= at < len(arrangement.blocks) else None
        if not target or target.id != section_id or parts is not block.numbered[0 if step < 0 else -1]:
            raise order_changed()
        block.numbered.remove(parts)
        target.numbered.insert(len(target.numbered) if step < 0 else 0, parts)
