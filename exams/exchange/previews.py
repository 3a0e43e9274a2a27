"""What a teacher is shown of a draft: each question beside its original, the doubtful ones first."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from django.core.paginator import Page, Paginator
from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from exams.exchange import changes, drafts
from exams.exchange.entries import Entry
from exams.formats import FORMATS, Effect, Problem
from exams.formats.typed.lines import UNDERLINE_END, UNDERLINE_START
from exams.models import DraftEntry, ImportDraft
from exams.outline import numbers
from exams.questions import Question, Section
from exams.shown_copies import shown_copies
from textio.rich_text import render_inline

PER_PAGE = 60
LINES_SHOWN = 200  # of one entry
PROBLEMS_SHOWN = 200
_MARKED = re.compile(
    r"!\[(?:[^\[\]\\\n]|\\.){0,2000}+\]\(picture:(?P<picture>[0-9a-f]{12})\)"
    r"|(?P<maths>(?<!\\)\$[^$\n]{1,2000}+\$)"
    rf"|{UNDERLINE_START}(?P<underlined>[^{UNDERLINE_START}{UNDERLINE_END}]*+){UNDERLINE_END}"
)
_LIGHT = (
    "pk",
    "is_left_out",
    "is_doubtful",
    "doubts",
    "is_unsure",
    "lacks_key",
    "proposal",
    "section",
    "part",
    "material",
)


@dataclass(frozen=True)
class Original:
    place: str
    lines: list[tuple[SafeString, bool]]  # each with whether it is the entry's own
    more: int  # lines that aren't shown
    crops: list[str]


@dataclass(frozen=True)
class Card:
    row: DraftEntry
    entry: Entry
    original: Original
    number: str
    question: Question | None  # with any proposed key
    copy: Question | None
    group: str  # the heading above it, if it starts a group
    section: Section | None  # likewise
    can_reread: bool
    can_split: bool
    joins: list[tuple[str, UUID, UUID]]  # a neighbouring question's number, and the two to join


def original_of(draft: ImportDraft, entry: Entry) -> Original:
    def address(digest: str) -> str:
        return reverse("exchange:picture", args=[draft.pk, digest])

    def pieces(text: str) -> Iterator[str]:
        end = 0
        for match in _MARKED.finditer(text):
            yield escape(text[end : match.start()])
            if match["picture"]:
                yield format_html('<img src="{}" alt="{}">', address(match["picture"]), _("A picture"))
            elif match["maths"]:
                yield render_inline(match["maths"])
            else:
                yield format_html("<u>{}</u>", mark_safe("".join(pieces(match["underlined"]))))
            end = match.end()
        yield escape(text[end:])

    lines = [(mark_safe("".join(pieces(line.text))), line.is_own) for line in entry.lines[:LINES_SHOWN]]
    place = next((line.place for line in entry.own_lines or entry.lines), "")
    place = re.split(r"\s*[(（]“", place)[0]  # without the line's first words, which follow anyway
    return Original(place, lines, len(entry.lines) - len(lines), [*map(address, entry.crops)])


class Preview:
    def __init__(self, draft: ImportDraft, *, in_order: bool = False) -> None:
        self.draft, self.format, self.exam = draft, FORMATS[draft.format], drafts.heading_of(draft)
        self.rows: list[Any] = list(drafts.live(draft).values_list(*_LIGHT, named=True))
        self.questions = [row for row in self.rows if not row.is_left_out]
        self.left_out = len(self.rows) - len(self.questions)
        self.doubtful = sum(row.is_doubtful for row in self.rows)
        self.proposed = sum(bool(row.proposal) for row in self.rows)
        self.keyless = sum(row.lacks_key and not row.proposal for row in self.rows)
        self.is_typed = changes.is_typed(draft)
        self.can_label = self.is_typed and any(row.is_unsure for row in self.rows)
        self.can_sort = bool(self.doubtful or self.left_out)
        self.in_order = in_order or not self.can_sort

    @property
    def problems(self) -> list[Problem]:
        """Losses first."""
        found = [Problem(place, cause, Effect(effect)) for place, cause, effect in self.draft.problems]
        if len(found) > PROBLEMS_SHOWN:
            found.sort(key=lambda problem: not problem.is_loss)
        return found[:PROBLEMS_SHOWN]

    @property
    def more_problems(self) -> int:
        return max(len(self.draft.problems) - PROBLEMS_SHOWN, 0)

    @property
    def last_change(self) -> int | None:
        return drafts.last_change(self.draft)

    @cached_property
    def numbers(self) -> dict[UUID, str]:
        places = [
            Question("", "", None, passage=row.material, section=row.section, part=row.part)
            for row in self.questions
        ]
        found = numbers(places, self.exam.sections)
        return {row.pk: str(number) for row, number in zip(self.questions, found, strict=True)}

    @cached_property
    def listed(self) -> list[Any]:
        return self.rows if self.in_order else sorted(self.rows, key=lambda row: (_rank(row), not row.doubts))

    def page_of(self, row_id: UUID) -> int:
        return next((at for at, row in enumerate(self.listed) if row.pk == row_id), 0) // PER_PAGE + 1

    def page(self, number: str | None) -> Page:
        page = Paginator(self.listed, PER_PAGE).get_page(number)
        page.object_list = list(self._cards([row.pk for row in page.object_list]))
        return page

    def _cards(self, ids: list[UUID]) -> Iterator[Card]:
        above, below = _questions_before(self.rows), _questions_before(self.rows[::-1])
        rows = self.draft.entries.in_bulk(
            [*ids, *(near[pk] for pk in ids for near in (above, below) if pk in near)]
        )
        entries = {pk: Entry.of(rows[pk]) for pk in ids if pk in rows}
        asked = {pk: question for pk, one in entries.items() if (question := one.proposed or one.question)}
        questions = dict(zip(asked, drafts.with_picture_data(self.draft, [*asked.values()]), strict=True))
        copies = dict(zip(asked, shown_copies([*questions.values()]), strict=True))
        sections = {section.id: section for section in self.exam.sections}
        groups = (_("To look at"), _("Left out"), _("Read without doubt"))
        last_group = last_section = ""
        for pk, entry in entries.items():
            row = rows[pk]
            group = "" if self.in_order else groups[_rank(row)]
            section = (
                row.section if entry.question and (self.in_order or not row.is_doubtful) else last_section
            )
            can_reread = self.is_typed and changes.can_reread(row)
            pairs = [(above[pk], above[pk], pk)] if pk in above else []
            pairs += [(below[pk], pk, below[pk])] if pk in below and row.is_left_out else []
            joins = [
                (self.numbers[other], first, second)
                for other, first, second in pairs
                if can_reread and other in rows and changes.can_reread(rows[other])
            ]
            yield Card(
                row,
                entry,
                original_of(self.draft, entry),
                self.numbers.get(pk, ""),
                questions.get(pk),
                copies.get(pk),
                group if group != last_group else "",
                sections.get(section) if section != last_section else None,
                can_reread,
                can_reread and ("\n" in entry.text if entry.text else len(entry.own_lines) > 1),
                joins,
            )
            last_group, last_section = group, section


def _questions_before(rows: list[Any]) -> dict[UUID, UUID]:
    found, last = {}, None
    for row in rows:
        if last:
            found[row.pk] = last
        last = last if row.is_left_out else row.pk
    return found


def _rank(row: Any) -> int:
    return 0 if row.is_doubtful else 1 if row.is_left_out else 2
