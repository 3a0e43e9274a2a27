"""A model's work on a draft, in the background: labelling lines, and proposing keys."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from agents.generation.key_checks import questions_at_once
from agents.imports.labels import label_lines, windows
from agents.parallel import in_parallel
from agents.providers.errors import ModelError
from exams.exchange import drafts, relabelling
from exams.exchange.background import draft_for, progress_of, running, start_work
from exams.exchange.changes import is_typed
from exams.exchange.entries import Entry
from exams.exchange.pending import held_upload
from exams.formats import relabel
from exams.models import DraftEntry, ImportDraft
from telemetry.calls import without_payloads
from telemetry.models import Status
from telemetry.workflows import Outcome, Run
from textio.errors import BadInput

LABEL, PROPOSE = "import_labels", "import_keys"
MAX_LINES, MAX_KEYS = 600, 200  # in one workflow


def start_labelling(draft: ImportDraft) -> None:
    """A second click, while the first is still being served, starts nothing."""
    with drafts.locked(draft) as now:
        if not running(now):
            if not now.format or not is_typed(now) or not relabelling.unsure_lines(now):
                raise BadInput(_("No line is in doubt."))
            start_work(now, LABEL, "agents.tasks.label_import", uses_model=True)


def start_proposing(draft: ImportDraft) -> None:
    with drafts.locked(draft) as now:
        if not running(now):
            if not (count := _keyless(now)[:MAX_KEYS].count()):
                raise BadInput(_("Every question has a key, or a proposed one."))
            start_work(now, PROPOSE, "agents.tasks.propose_import_keys", total=count, uses_model=True)


def run_labelling(run: Run) -> Outcome | None:
    draft, note = draft_for(run), progress_of(run)
    reading = held_upload(draft).read(lambda done, total: note(0, 0))
    calls = list(windows(reading.lines, relabelling.unsure_lines(draft)[:MAX_LINES]))
    labels: dict[int, str] = {}
    with without_payloads():  # other staff can open a workflow, but not the draft
        for done, (shown, asked) in enumerate(calls):
            note(done, len(calls))
            given = run.step(f"lines {asked[0]}-{asked[-1]}", partial(label_lines, shown, asked))
            labels |= {int(number): label for number, label in given.items()}
    if labels:
        again = relabel(reading, labels)
        if run.step(
            "read",
            partial(relabelling.prepared, again),
            lambda found: relabelling.take_in(draft, again, *found),
        ):
            return None
    return Outcome(Status.PARTIAL, _("The model's labels changed no question."))


def run_proposing(run: Run) -> Outcome | None:
    draft = draft_for(run)
    language = drafts.heading_of(draft).language
    ids = run.step(
        "list", lambda: [str(pk) for pk in _keyless(draft).values_list("pk", flat=True)[:MAX_KEYS]]
    )

    def propose(row_id: str) -> bool:
        return run.step(f"key {row_id}", partial(_propose, draft, row_id, language), partial(_store, draft))

    try:
        with without_payloads():
            found = in_parallel([partial(propose, row_id) for row_id in ids], questions_at_once())
    except ModelError as error:
        draft.refresh_from_db()
        return Outcome(Status.PARTIAL if draft.done else Status.FAILED, str(error))
    if all(found):
        return None
    message = _("The solver proposed no key for {count} of {total} questions. Mend those yourself.")
    return Outcome(Status.PARTIAL, message.format(count=found.count(False), total=len(found)))


def _keyless(draft: ImportDraft) -> QuerySet[DraftEntry]:
    return drafts.live(draft).filter(lacks_key=True, proposal="")


def _propose(draft: ImportDraft, row_id: str, language: str) -> tuple[DraftEntry, Entry] | None:
    from agents.imports.keys import propose_key  # loads Strands

    row = _keyless(draft).filter(pk=row_id).first()
    entry = Entry.of(row) if row else Entry(None)
    if row and entry.question and (found := propose_key(entry.question, language)):
        return row, replace(entry, proposed=found.question, proposal=found.evidence)
    return None


def _store(draft: ImportDraft, made: tuple[DraftEntry, Entry] | None) -> bool:
    """A question that the teacher has changed meanwhile stays as it is."""
    ImportDraft.objects.filter(pk=draft.pk).update(done=F("done") + 1)
    if made:
        with suppress(drafts.Stale), drafts.changing(draft) as swap:
            return bool(swap([made[0]], [made[1]]))
    return False
