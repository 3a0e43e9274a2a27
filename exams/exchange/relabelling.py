"""Taking into a draft what reading its file with a model's labels has changed.

The model's reading never replaces a teacher's work, never lifts a doubt, and is itself in doubt.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import count

from django.utils.translation import gettext as _

from exams.exchange.crops import with_crops
from exams.exchange.drafts import changing, heading_of, keep_pictures, live
from exams.exchange.entries import Entry, Pictures, entries_of
from exams.formats import Label, Reading
from exams.models import DraftEntry, ImportDraft
from exams.questions import Question, Section

Group = tuple[list[DraftEntry], list[Entry]]  # the old and the new entries that cover the same lines


def unsure_lines(draft: ImportDraft) -> list[int]:
    found = live(draft).filter(is_unsure=True).values_list("lines", flat=True)
    return sorted({line["number"] for lines in found for line in lines if line["unsure"]})


def prepared(reading: Reading) -> tuple[list[Entry], Pictures]:
    """The slow half of `take_in`, which needs no transaction."""
    pictures: Pictures = {}
    return with_crops(entries_of(reading, pictures), reading, pictures, lambda: None), pictures


def take_in(draft: ImportDraft, reading: Reading, entries: list[Entry], pictures: Pictures) -> int:
    """Gives the number of entries that it made."""
    made, doubt = 0, _("A model labelled these lines. Compare the result with the original.")
    with changing(draft) as swap:
        draft.refresh_from_db()
        sections, names = _sections(heading_of(draft).sections, reading.exam.sections)
        entries = [
            replace(one, question=replace(one.question, section=names.get(one.question.section, "")))
            if one.question
            else one
            for one in entries
        ]
        keys = {line.number for one in entries for line in one.lines if line.label == Label.KEYS}
        for rows, new in _groups(list(live(draft)), entries):
            old = [Entry.of(row) for row in rows]
            if not rows or any(one.is_edited or one.proposed for one in old):
                continue
            if not new and not _numbers(old[0]) <= keys:  # now a heading: its lines stay in sight
                continue
            known = {_essence(one): one for one in old}
            if [*known] == [*map(_essence, new)]:
                continue
            doubts = [cause for one in old if one.question for cause in one.doubts]
            changed = [
                known.get(_essence(one))
                or replace(one, doubts=tuple(dict.fromkeys([doubt, *one.doubts, *doubts])), is_edited=True)
                for one in new
            ]
            made += sum(_essence(one) not in known for one in new)
            used = {digest for one in changed for digest in _digests(one)}
            keep_pictures(draft, [pictures[digest] for digest in used if digest in pictures])
            swap(rows, changed)
        draft.heading["sections"] = [vars(section) for section in sections]
        draft.save(update_fields=["heading"])
    return made


def _digests(entry: Entry) -> list[str]:
    return [*entry.crops, *(image.digest for image in (entry.question.all_images if entry.question else ()))]


def _numbers(entry: Entry) -> set[int]:
    return {line.number for line in entry.lines if line.label != Label.KEYS}


def _essence(entry: Entry) -> tuple[Question | None, frozenset[int]]:
    return replace(entry.question, id="") if entry.question else None, frozenset(_numbers(entry))


def _groups(rows: list[DraftEntry], entries: list[Entry]) -> Collection[Group]:
    parents: dict[int, int] = {}

    def root(number: int) -> int:
        while parents.setdefault(number, number) != number:
            parents[number] = parents[parents[number]]
            number = parents[number]
        return number

    old = [{line["number"] for line in row.lines if line["label"] != Label.KEYS} for row in rows]
    new = [_numbers(entry) for entry in entries]
    for numbers in filter(None, old + new):
        first = root(min(numbers))
        for number in numbers:
            parents[root(number)] = first
    groups = defaultdict[int, Group](lambda: ([], []))
    for row, numbers in zip(rows, old, strict=True):
        if numbers:
            groups[root(min(numbers))][0].append(row)
    for entry, numbers in zip(entries, new, strict=True):
        if numbers:
            groups[root(min(numbers))][1].append(entry)
    return groups.values()


def _sections(old: Sequence[Section], new: Sequence[Section]) -> tuple[list[Section], dict[str, str]]:
    """Both readings' sections, and the id that each new one has among them."""
    sections, unmatched, names = list(old), list(old), {}
    free: Iterator[str] = (f"s{at}" for at in count(1) if all(one.id != f"s{at}" for one in sections))
    for section in new:
        if same := next((one for one in unmatched if one.title == section.title), None):
            unmatched.remove(same)
        else:
            sections.append(same := replace(section, id=next(free)))
        names[section.id] = same.id
    return sections, names
