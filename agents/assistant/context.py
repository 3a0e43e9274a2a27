"""What the assistant's tools work on during one turn, and the limits that they work within."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from agents.generation.request import MAX_COUNT
from agents.models import Change, ChangeKind, Conversation, Turn
from exams.authoring.edits import items_of
from exams.models import Exam, ExamItem
from exams.outline import numbers
from exams.sharing.access import READ_ONLY, may_edit, may_read, open_to
from sources.search import Hit
from telemetry.workflows import Run
from textio.errors import BadInput

MAX_CHANGES = 12


class TurnContext:
    def __init__(self, run: Run, turn: Turn) -> None:
        self.run, self.turn = run, turn
        self.teacher = turn.conversation.teacher
        self.changes: list[Change] = []
        self.has_read_outside_text = False
        self._questions_ordered = 0
        self._exam_id: UUID | None = None
        self._numbered: dict[UUID, str] = {}
        if turn.conversation.exam and may_read(self.teacher, turn.conversation.exam):
            self._number(turn.conversation.exam)

    @property
    def has_exam(self) -> bool:
        return self._exam_id is not None

    @property
    def exam(self) -> Exam:
        if exam := open_to(self.teacher).filter(pk=self._exam_id).first() if self._exam_id else None:
            return exam
        raise BadInput(_("No exam is open. Open one by its title, or start one."))

    def open(self, exam: Exam) -> None:
        with self.run.held():
            Conversation.objects.filter(pk=self.turn.conversation_id).update(exam=exam)
        if exam.pk != self._exam_id:
            self._number(exam)

    def item(self, number: int | str) -> ExamItem:
        """Numbers stay as the teacher saw them, so that "remove 2 and 3" doesn't remove 2 and 4."""
        exam = self.exam
        wanted = _plain(str(number))
        found = [pk for pk, shown in self._numbered.items() if _plain(shown) == wanted]
        if len(found) != 1 and not all(map(str.isdecimal, self._numbered.values())):
            message = _("No single question has the number {number}. The numbers are: {numbers}.")
            raise BadInput(message.format(number=number, numbers=", ".join(self._numbered.values())))
        if not found:
            message = _("There is no question {number}: the exam has {count}.")
            raise BadInput(message.format(number=number, count=len(self._numbered)))
        if item := exam.items.filter(pk=found[0]).select_related("version").first():
            return item
        raise BadInput(_("This question has been removed from the exam."))

    def numbered_items(self) -> list[tuple[int | str, ExamItem]]:
        items = {item.pk: item for item in self.exam.items.select_related("version")}
        return [
            (int(shown) if shown.isdecimal() else shown, items[pk])
            for pk, shown in self._numbered.items()
            if pk in items
        ]

    @contextmanager
    def changing(self, kind: ChangeKind, *, questions: int = 0) -> Iterator[Change]:
        """A change and the record that undoes it are stored together or not at all."""
        if len(self.changes) >= MAX_CHANGES or self._questions_ordered + questions > MAX_COUNT:
            message = _("One message may lead to at most {changes} changes and {questions} new questions.")
            raise BadInput(message.format(changes=MAX_CHANGES, questions=MAX_COUNT))
        if kind != ChangeKind.NEW_EXAM and self.has_exam and not may_edit(self.teacher, self.exam):
            raise BadInput(str(READ_ONLY))
        change = Change(turn=self.turn, kind=kind)
        with self.run.held():
            yield change
            change.save()
        self.changes.append(change)
        self._questions_ordered += questions

    def note_passages(self, hits: Sequence[Hit]) -> None:
        found: list[dict[str, Any]] = [{"document": h.document, "page": h.page, "text": h.text} for h in hits]
        self.turn.passages += [passage for passage in found if passage not in self.turn.passages]
        self.has_read_outside_text |= bool(hits)

    def _number(self, exam: Exam) -> None:
        items = items_of(exam)
        shown = numbers([item.as_question() for item in items], exam.sections)
        self._exam_id = exam.pk
        self._numbered = {item.pk: str(number) for item, number in zip(items, shown, strict=True)}


def _plain(number: str) -> str:
    return "".join(unicodedata.normalize("NFKC", number).replace("–", "-").split())
