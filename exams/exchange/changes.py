"""What a teacher does to a draft. Each change names the rows that were on the page, and so acts once."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from exams.exchange.drafts import Stale, changing, keep_pictures, live
from exams.exchange.entries import Entry
from exams.exchange.retyping import Retyper
from exams.formats import FORMATS
from exams.models import DraftEntry, ImportDraft
from exams.outline import material
from exams.questions import Image, Question
from textio.errors import BadInput


def is_typed(draft: ImportDraft) -> bool:
    """Whether its lines are questions as teachers type them, and not rows or markup."""
    return hasattr(FORMATS[draft.format].module, "lines")


def can_reread(row: DraftEntry) -> bool:
    """Of a typed paper's entry: reading its lines again would lose nothing that the teacher has done."""
    return not (row.content or {}).get("is_mended")


def retyper_for(draft: ImportDraft) -> Retyper:
    def picture_named(start: str) -> Image | None:
        found = draft.pictures.filter(digest__startswith=start).first()
        return Image(found.digest, found.media_type, data=bytes(found.data)) if found else None

    return Retyper(picture_named)


def settle(draft: ImportDraft, row: DraftEntry) -> DraftEntry:
    if not (entry := Entry.of(row)).can_settle:
        raise Stale
    with changing(draft) as swap:
        return swap([row], [replace(entry, doubts=(), is_edited=True)])[0]


def leave_out(draft: ImportDraft, row: DraftEntry) -> DraftEntry:
    entry = Entry.of(row)
    text = retyper_for(draft).text_of(entry) if is_typed(draft) else ""
    stem = entry.question.stem if entry.question and not entry.own_lines else ""
    left = Entry(None, tuple(entry.own_lines), (_("You left it out."),), entry.crops, text or stem, True)
    with changing(draft) as swap:
        return swap([row], [left])[0]


def approve_keys(draft: ImportDraft, rows: Sequence[DraftEntry]) -> None:
    with changing(draft) as swap:
        for row in rows:
            if not (entry := Entry.of(row)).proposed:
                raise Stale
            swap([row], [replace(entry, question=entry.proposed, proposed=None, proposal="", is_edited=True)])


def refuse_key(draft: ImportDraft, row: DraftEntry) -> DraftEntry:
    with changing(draft) as swap:
        return swap([row], [replace(Entry.of(row), proposed=None, proposal="", is_edited=True)])[0]


def mend(
    draft: ImportDraft, row: DraftEntry, question: Question, *, passage_alone: bool = False
) -> DraftEntry:
    """The teacher has read it beside its original, so its doubts are settled."""
    entry = Entry.of(row)
    if old := entry.question:
        question = replace(question, id=old.id, part=old.part if material(question) else "", skill=old.skill)
    mended = Entry(question, entry.lines, crops=entry.crops, text=entry.text, is_edited=True, is_mended=True)
    passage: dict[str, Any] = {"passage": question.passage, "passage_images": question.passage_images}
    with changing(draft) as swap:
        if old and not passage_alone and any(getattr(old, name) != new for name, new in passage.items()):
            for other in sharing_passage(draft, row):
                each = Entry.of(other)
                if each.question:
                    changed = replace(each.question, **passage)
                    swap(
                        [other], [replace(each, question=changed, proposed=None, proposal="", is_edited=True)]
                    )
        return swap([row], [mended])[0]


def sharing_passage(draft: ImportDraft, row: DraftEntry) -> list[DraftEntry]:
    return list(live(draft).filter(material=row.material).exclude(pk=row.pk)) if row.material else []


def retype(draft: ImportDraft, row: DraftEntry, text: str) -> DraftEntry:
    retyper = retyper_for(draft)
    return _replace(draft, [row], retyper.retyped(Entry.of(row), text), retyper)


def split(draft: ImportDraft, row: DraftEntry, before: int) -> DraftEntry:
    retyper = _rereader(draft, [row])
    return _replace(draft, [row], retyper.split(Entry.of(row), before), retyper)


def join(draft: ImportDraft, first: DraftEntry, second: DraftEntry) -> DraftEntry:
    """Left-out lines between them, such as a page's footer, stay left out."""
    retyper = _rereader(draft, [first, second])
    between = live(draft).filter(position__gt=first.position, position__lt=second.position)
    if first.position >= second.position or between.filter(is_left_out=False).exists():
        raise Stale
    return _replace(draft, [first, second], retyper.joined(Entry.of(first), Entry.of(second)), retyper)


def section_at(draft: ImportDraft, row: DraftEntry) -> str:
    """Left-out lines are in the section of the question above them, or else of the one below."""
    questions = live(draft).filter(is_left_out=False)
    near = (
        row
        if not row.is_left_out
        else questions.filter(position__lt=row.position).last() or questions.first()
    )
    return near.section if near else ""


def _rereader(draft: ImportDraft, rows: Sequence[DraftEntry]) -> Retyper:
    if not is_typed(draft) or not all(map(can_reread, rows)):
        raise BadInput(_("A question that was mended can't be split or joined. Undo that first."))
    return retyper_for(draft)


def _replace(draft: ImportDraft, old: list[DraftEntry], new: list[Entry], retyper: Retyper) -> DraftEntry:
    section = section_at(draft, next((row for row in old if not row.is_left_out), old[0]))
    new = [
        replace(one, question=replace(one.question, section=section)) if one.question else one for one in new
    ]
    with changing(draft) as swap:
        keep_pictures(draft, list(retyper.pictures.values()))
        return swap(old, new)[0]
