"""Questions that belong together: the parts of one numbered question, and the questions on one passage."""

from collections.abc import Collection
from itertools import takewhile
from uuid import UUID

from django.utils.translation import gettext as _

from exams.authoring.arrangement import Arrangement, rearranging, relabel
from exams.authoring.changes import changing, order_changed
from exams.authoring.edits import (
    add_question,
    give_passage,
    has_varied_passage,
    with_passage_of,
    with_variables_of,
)
from exams.models import Exam, ExamItem
from exams.questions import Question
from schools.models import Membership
from textio.errors import BadInput


def add_beside(
    item: ExamItem, question: Question, *, as_part: bool, by: Membership | None = None
) -> ExamItem:
    """As the item's last part, or as the last question on its passage, with that passage as it is now."""
    exam = item.exam
    with changing(exam):
        Arrangement.of(exam).find(item)
        shared = exam.items.get(pk=item.pk).as_question()
        if has_varied_passage(shared):  # the variables that were typed count, and the others get them
            shared = with_variables_of(shared, question)
        added = add_question(exam, with_passage_of(question, shared), by=by)
        with rearranging(exam) as arrangement:
            if has_varied_passage(shared):
                on_passage = [each for each in (item, *arrangement.sharing(item)) if each != added]
                give_passage(arrangement, on_passage, shared, by)
            new = arrangement.take(added)
            block, parts = arrangement.find(item)
            if as_part:
                parts.append(new)
                relabel(parts)
            else:
                at, material = block.numbered.index(parts) + 1, arrangement.material(item)
                on_it = takewhile(
                    lambda each: material and arrangement.material(each[0]) == material, block.numbered[at:]
                )
                block.numbered.insert(at + len(list(on_it)), [new])
    added.refresh_from_db()
    return added


def move_part(item: ExamItem, past: UUID | None, step: int) -> None:
    """Within its question. `past` is the part that was shown above it (`step` -1) or below it (1)."""
    with rearranging(item.exam) as arrangement:
        parts = arrangement.find(item)[1]
        at = parts.index(item) + step
        if not 0 <= at < len(parts) or parts[at].pk != past:
            raise order_changed()
        parts.insert(at, parts.pop(at - step))
        relabel(parts)


def group_questions(
    exam: Exam, items: Collection[ExamItem], *, as_parts: bool, by: Membership | None = None
) -> None:
    """Brings them, with their other parts, to the first of them. All get the passage that one has."""
    with changing(exam):
        before, chosen = Arrangement.of(exam), set(items)
        members = [item for parts in before.numbered if not chosen.isdisjoint(parts) for item in parts]
        holders = {before.material(item): item for item in members if before.material(item)}
        if len(members) < 2:
            raise BadInput(_("Tick at least two questions."))
        if len(holders) > 1:
            raise BadInput(_("These questions have different passages. Remove all but one first."))
        if not (holders or as_parts):
            raise BadInput(_("None of these questions has a passage. Give one of them its passage first."))
        with rearranging(exam) as arrangement:
            home, first = arrangement.find(members[0])
            rest = [parts for parts in arrangement.numbered if not chosen.isdisjoint(parts)][1:]
            for parts in rest:
                arrangement.find(parts[0])[0].numbered.remove(parts)
            for holder in holders.values():
                lacking = [item for item in members if not before.material(item)]
                give_passage(arrangement, lacking, holder.as_question(), by)
            if as_parts:
                first += [item for parts in rest for item in parts]
                relabel(first)
            else:
                at = home.numbered.index(first) + 1
                home.numbered[at:at] = rest


def separate_parts(exam: Exam, items: Collection[ExamItem]) -> None:
    """Each becomes a question with a number of its own, and keeps the passage."""
    with rearranging(exam) as arrangement:
        for item in reversed(arrangement.items):
            if item in items:
                arrangement.separate(item)
