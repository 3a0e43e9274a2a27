"""Telling a person at the command line how a generation is getting on."""

import threading
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from typing import Self

from django.db import DatabaseError
from django.utils.translation import gettext as _

from agents.generation.words import shortened
from agents.models import Generation, SlotState
from agents.parallel import carried
from exams.questions import Question, Verdict
from exams.shown_copies import shown_copy

INTERVAL = 0.5


def _wording(question: Question) -> str:
    copy = shown_copy(question)
    return f"{copy.passage} {copy.stem}" if question.skill else copy.stem


class Watcher:
    """Reads the database, as the progress page does, while the work goes on in the calling thread."""

    def __init__(self, generation: Generation, tell: Callable[[str], None]) -> None:
        self._generation, self._tell = generation, tell
        self._told: set[object] = set()
        self._ended = threading.Event()
        self._thread = threading.Thread(target=copy_context().run, args=[carried(self._watch)], daemon=True)

    def __enter__(self) -> Self:
        message = _("Writing {count} questions (workflow {id}).")
        self._tell(message.format(count=self._generation.request.count, id=self._generation.workflow_id))
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._ended.set()
        self._thread.join()
        self._report()

    def _watch(self) -> None:
        while not self._ended.wait(INTERVAL):
            with suppress(DatabaseError):  # the work itself will report it
                self._report()

    def _report(self) -> None:
        for warning in Generation.objects.values_list("warnings", flat=True).get(pk=self._generation.pk):
            self._tell_once(warning, warning)
        for slot in self._generation.slots.filter(state=SlotState.DONE).select_related("version"):
            if slot.version:
                line = _("Question {number} ({verdict}): {stem}").format(
                    number=slot.number,
                    verdict=Verdict(slot.version.verdict).label,
                    stem=shortened(_wording(slot.version.as_question()), 70),
                )
                self._tell_once(slot.pk, line)

    def _tell_once(self, about: object, line: str) -> None:
        if about not in self._told:
            self._told.add(about)
            self._tell(line)
