"""A turn as the page shows it."""

from dataclasses import dataclass

from django.db.models import Prefetch, QuerySet

from agents.assistant.undo import versions_put_in
from agents.models import Change, ChangeKind, Turn
from exams.models import QuestionVersion
from textio.stored_messages import in_readers_language


@dataclass(frozen=True)
class ShownChange:
    change: Change
    is_under_way: bool = False
    # The background work's, while there is any to speak of.
    status: str = ""
    status_label: str = ""
    error: str = ""
    written: int = 0
    wanted: int = 0
    new_version: QuestionVersion | None = None

    @property
    def summary(self) -> str:
        """In the reader's language, but for the title or the stem in it."""
        parts = self.change.summary.split(" · ")
        ours = {ChangeKind.FROM_BANK: slice(0), ChangeKind.CHECK: slice(0), ChangeKind.REMOVE: slice(1)}
        worded = ours.get(ChangeKind(self.change.kind), slice(self.change.kind == ChangeKind.NEW_EXAM, None))
        parts[worded] = map(in_readers_language, parts[worded])
        return " · ".join(parts)


@dataclass(frozen=True)
class ShownTurn:
    turn: Turn
    changes: list[ShownChange]

    @property
    def is_under_way(self) -> bool:
        return self.turn.is_answering or any(shown.is_under_way for shown in self.changes)

    @property
    def state(self) -> str:
        """Differs whenever the page would, so that a poll leaves an unchanged turn alone."""
        changes = (f"{shown.status}{shown.written}" for shown in self.changes)
        return "-".join([self.turn.workflow.status if self.turn.workflow else "", *changes])


def shown_turns(turns: QuerySet[Turn]) -> list[ShownTurn]:
    changes = Change.objects.select_related("exam", "generation__workflow", "check_workflow", "before")
    listed = turns.select_related("workflow").prefetch_related(Prefetch("changes", changes))
    return [ShownTurn(turn, [_shown(change) for change in turn.changes.all()]) for turn in listed]


def _shown(change: Change) -> ShownChange:
    workflow = change.workflow
    if workflow is None or change.undone_at:
        return ShownChange(change)
    progress = change.generation.progress if change.generation else None
    rewritten = versions_put_in(change) if change.kind == ChangeKind.REWRITE else []
    return ShownChange(
        change,
        is_under_way=not workflow.is_finished,
        status=workflow.status,
        status_label=workflow.get_status_display(),
        error=workflow.error,
        written=progress.done if progress else 0,
        wanted=progress.total if progress else 0,
        new_version=next(iter(rewritten), None),
    )
