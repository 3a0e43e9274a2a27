"""Keys listed after the questions: `1. B  2. AC`, `1-5 BACDA`, a grid, or each with its explanation."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from django.utils.translation import gettext as _

from exams.formats.origins import Label
from exams.formats.problems import excerpt
from exams.formats.typed.continuation import is_page_mark
from exams.formats.typed.drafts import Draft, Section
from exams.formats.typed.headings import split_heading
from exams.formats.typed.key_lines import ENTRY, RANGE, is_letters, letter_groups, split_entries
from exams.formats.typed.lines import LineKind, Role, Token
from exams.formats.typed.lookahead import Lookahead
from exams.formats.typed.paper import Paper
from exams.formats.typed.stems import LEADING_TAG, take_tags
from exams.formats.vocabulary import kind_named, narrow, split_label, without_bold
from exams.questions import GAP_PATTERN

GRID_LABEL = re.compile(
    r"(?i)题号|序号|题目|答案|选项|正确答案|questions?|q|no\.?|number|#|answers?|key|ans\.?"
)


@dataclass
class Entry:
    number: int
    line: int
    section: Section
    key: list[str]
    details: dict[str, list[str]] = field(default_factory=dict)
    lines: list[int] = field(default_factory=list)


class KeyList:
    def __init__(self, ahead: Lookahead, drafts: list[Draft], paper: Paper) -> None:
        self.ahead, self.drafts, self.paper = ahead, drafts, paper
        self.entries: list[Entry] = []
        self.section = Section()
        self.target: list[str] | None = None
        self.style: str | None = None
        self.grid: list[int] = []  # a row of numbers waiting for its row of keys

    def read(self, start: int) -> int:
        """Gives each draft its key, and returns the position at which questions resume."""
        at = start
        while (token := self.ahead.tokens[at]).kind != LineKind.END and (
            at == start or not self.questions_resume(at)
        ):
            known = len(self.entries)
            if is_page_mark(self.ahead, at):
                self.paper.skip(token)
            elif self.starts_a_sample(token):
                self.add_sample(token)
            elif token.kind == LineKind.HEADING and not (
                token.doubtful and token.name.isascii() and self.target
            ):
                kind = kind_named(token.rest[:40])
                self.section, self.target = (
                    Section(token.name, kind, heading=split_heading(token.text)[0]),
                    None,
                )
                if inline := re.search(
                    r"(?:^|(?<=[\s:：题]))\d{1,5}\s*[-~—–～.．、](?!\d+\s*分)", token.rest
                ):
                    self.read_text(at, token, token.rest[inline.start() :])
            elif token.line.role == Role.TABLE or token.text.startswith("|"):
                for row in token.text.split("\n"):
                    if row.strip("|-: "):
                        self.read_text(
                            at, token, "\t".join(cell.strip() for cell in row.strip("|").split("|"))
                        )
            elif (
                token.kind == LineKind.LABEL
                and self.entries
                and not self.grid
                and not RANGE.match(token.rest)
            ):
                entry = self.entries[-1]
                self.target = entry.key if token.is_key() else entry.details.setdefault(token.name, [])
                self.target.append(token.rest)
            elif token.kind != LineKind.KEY_HEADING:
                self.read_text(at, token, token.rest if token.is_key() else token.text)
            if token.line.index not in self.paper.skipped:
                self.paper.note(token, Label.KEYS)
                for entry in self.entries[known:] or self.entries[-1:] * (self.target is not None):
                    entry.lines.append(token.line.index)
            at += 1
        if self.entries:
            self.give_keys()
        return at

    @cached_property
    def unnumbered(self) -> dict[str, Draft]:
        """Each unnumbered question that is alone in its section, by that section's ordinal or title."""
        sizes = Counter(draft.section.id for draft in self.drafts)
        return {
            draft.section.ordinal or self.paper.sections[draft.section.id].title: draft
            for draft in self.drafts
            if draft.section.id and sizes[draft.section.id] == 1 and not draft.number
        }

    def starts_a_sample(self, token: Token) -> bool:
        is_text = token.kind not in (LineKind.HEADING, LineKind.KEY_HEADING)
        return is_text and (self.section.ordinal or self.section.heading) in self.unnumbered

    def add_sample(self, token: Token) -> None:
        draft = self.unnumbered[self.section.ordinal or self.section.heading]
        draft.keys = draft.keys or [[]]
        draft.lines.append(token.line.index)
        if token.kind == LineKind.LABEL and token.name in ("rubric", "explanation"):
            draft.details.setdefault(token.name, [])
        target = draft.details.get("rubric", draft.details.get("explanation", draft.keys[0]))
        target.append(token.rest if token.kind == LineKind.LABEL else token.text)

    def questions_resume(self, at: int) -> bool:
        if (line := self.ahead.tokens[at].line).in_keys or line.label:
            return line.label == Label.STEM and not line.in_keys
        if self.ahead.tokens[at].kind == LineKind.HEADING:
            at = self.ahead.mark_at(at)
        token = self.ahead.tokens[at]
        if token.kind != LineKind.NUMBER or self.repeats_question(token) or is_letters(token.rest):
            return False
        has_gap = bool(GAP_PATTERN.search(token.rest)) and token.style != "()"
        return has_gap or (not re.match(r"[A-H]+\b", token.rest) and self.ahead.options_follow(at))

    @cached_property
    def stems(self) -> set[tuple[int, str]]:
        return {(draft.number, _opening(draft.stem[0])) for draft in self.drafts}

    def repeats_question(self, token: Token) -> bool:
        return (
            token.kind == LineKind.NUMBER
            and len(token.rest) > 3
            and (token.number, _opening(token.rest)) in self.stems
        )

    def add(self, number: int, key: str, token: Token) -> None:
        key = take_tags(key)[0] if LEADING_TAG.match(key) else key
        key = re.sub(r"^【[^【】]{1,10}题】", "", key)
        labelled = split_label(key)
        entry = Entry(
            number,
            token.line.number,
            self.section,
            [labelled[1] if labelled and labelled[0] == "key" else key],
        )
        self.entries.append(entry)
        self.target = entry.key

    def read_text(self, at: int, token: Token, text: str) -> None:
        is_subheading = token.text.startswith("**") and token.text.rstrip(":：").endswith("**")
        text = without_bold(text)
        text = (
            text[2:] if text.startswith(("- ", "* ")) and ENTRY.match(text, 2) and self.style != "." else text
        )
        cells = [cell.strip() for cell in (text.split("\t") if "\t" in text else text.split())]
        labelled = bool(cells and GRID_LABEL.fullmatch(cells[0].rstrip(":：")))
        cells = cells[labelled:]
        while cells and not cells[-1]:
            cells.pop()
        if self.grid:
            numbers, self.grid = self.grid, []
            if not cells:
                return None  # a grid for the student to fill in
            if len(cells) != len(numbers):
                return self.refuse(token.line.number, text)
            for number, key in zip(numbers, cells, strict=True):
                self.add(number, key, token)
        elif (labelled or len(cells) > 2) and cells and _count_up(cells):
            self.grid = [int(cell) for cell in cells]
        elif self.repeats_question(token):
            self.add(token.number, "", token)
            self.target = []  # the copy's stem and options go nowhere
        elif RANGE.match(narrow(text[:200])):
            self.read_ranges(token, narrow(text))
        elif self.is_entry(token, text) and (entries := split_entries(text, self.ahead.after(at).number)):
            for number, key in entries:
                self.add(number, key, token)
        elif not self.entries and len(keys := letter_groups(narrow(text), len(self.drafts))) == len(
            self.drafts
        ):
            for position, (draft, key) in enumerate(zip(self.drafts, keys, strict=True), 1):
                self.add(draft.number or position, key, token)
        elif self.target is not None and self.entries and not (is_subheading and self.entry_follows(at)):
            entry = self.entries[-1]
            is_part = token.style == "()" or (token.style == ")" and entry.key[0].startswith("a)"))
            goes_on = (len(entry.key) > 1 and not is_letters(entry.key[-1])) or entry.key[-1].endswith(
                (":", "：")
            )
            following = self.ahead.mark(at)
            is_part = (
                is_part
                or goes_on
                or (following.style == "()" and following.number > 1 and self.style != "()")
            )
            if self.target is entry.key and "".join(entry.key) and not is_part:
                self.target = entry.details.setdefault("explanation", [])
            self.target.append(text)
        elif text and not labelled and text != self.paper.title:
            self.paper.skipped.add(token.line.index)
            self.paper.problems.stray(self.paper.place(token.line.number), text)
        return None

    def entry_follows(self, at: int) -> bool:
        following = self.ahead.after(at)
        return following.text.startswith("|") or (
            bool(ENTRY.match(following.text)) and following.style != "()"
        )

    def is_entry(self, token: Token, text: str) -> bool:
        if not (match := ENTRY.match(text)):
            return False
        style = "()" if match["open"] else "." if match["sign"] else " "
        if self.target is None or self.style is None:
            self.style = style
            return True
        number, last = int(match["number"]), self.entries[-1]
        if last.details and number != last.number + 1:
            return is_letters(text[match.end() :]) or (
                style == self.style and number > last.number and token.kind == LineKind.NUMBER
            )
        return style == self.style or (style != "()" and number == last.number + 1)

    def read_ranges(self, token: Token, text: str) -> None:
        for match in RANGE.finditer(text):
            first, count = int(match[1]), int(match[2]) - int(match[1]) + 1
            if len(keys := letter_groups(match[3], count)) != count:
                self.refuse(token.line.number, match[0])
                continue
            for offset, key in enumerate(keys):
                self.add(first + offset, key, token)
        for number, key in split_entries(RANGE.sub("", text).strip(), 0):
            self.add(number, key, token)
        self.target = None

    def refuse(self, line: int, text: str) -> None:
        cause = _("It isn't clear which questions “{text}” gives the keys of.")
        self.paper.problems.incomplete(self.paper.place(line), cause.format(text=excerpt(text)))

    def give_keys(self) -> None:
        """By number. Where the numbers start again, each run of keys must match one run of questions."""
        wholes = list({id(draft.parent or draft): draft.parent or draft for draft in self.drafts}.values())
        by_part = any(narrow(entry.key[0]).startswith("(1)") for entry in self.entries)
        if by_part or [entry.number for entry in self.entries] == [draft.number for draft in wholes]:
            self.drafts = wholes
        self.drafts = [draft for draft in self.drafts if draft.number or not draft.keys] or self.drafts
        question_runs = _runs([draft.number or position for position, draft in enumerate(self.drafts, 1)])
        numbers = [entry.number for entry in self.entries]
        key_runs = (
            [dict(zip(numbers, range(len(numbers)), strict=True))]
            if len(set(numbers)) == len(numbers) and len(question_runs) == 1
            else _runs(numbers)
        )
        unsure: set[str] = set()  # the sections whose keys may be out of step with their questions
        keyed: list[Draft] = []
        for order, key_run in enumerate(key_runs):
            section = self.entries[min(key_run.values(), default=0)].section if key_run else Section()
            named = [
                run for run in question_runs if _same_section(self.drafts[min(run.values())].section, section)
            ]
            matched = [question_runs[order]] if len(key_runs) == len(question_runs) else named
            for number, position in key_run.items():
                entry = self.entries[position]
                if len(matched) == 1 and number in matched[0]:
                    draft = self.drafts[matched[0][number]]
                    draft.keys.append(entry.key)
                    keyed.append(draft)
                    draft.lines += entry.lines
                    draft.details = entry.details | draft.details
                else:
                    self.refuse(entry.line, f"{number}. {' '.join(entry.key)}")
                    self.paper.own_lines.difference_update(entry.lines)
                    if (
                        keyed
                        and number == keyed[-1].number + 1
                        and len(matched) == 1
                        and number > max(matched[0])
                    ):
                        unsure.add(keyed[-1].section.id)
        unsure |= {
            draft.section.id
            for draft, after in zip(self.drafts, [*self.drafts[1:], None], strict=True)
            if draft.options
            and not draft.keys
            and not (after and after.keys and after.section == draft.section)
        }
        for draft in keyed:
            if draft.section.id in unsure:
                draft.doubts.append(
                    _("The keys aren't as many as the questions, so they may be out of step.")
                )


def _runs(numbers: list[int]) -> list[dict[int, int]]:
    """The position of each number, in runs that end where the numbers start again."""
    runs: list[dict[int, int]] = []
    for position, number in enumerate(numbers):
        if not position or number <= numbers[position - 1]:
            runs.append({})
        runs[-1][number] = position
    return runs


def _same_section(asked: Section, keyed: Section) -> bool:
    return asked.ordinal == keyed.ordinal if keyed.ordinal else bool(keyed.kind) and asked.kind == keyed.kind


def _count_up(cells: list[str]) -> bool:
    return all(cell.isdecimal() and len(cell) < 6 for cell in cells) and all(
        int(cell) == int(cells[0]) + at for at, cell in enumerate(cells)
    )


def _opening(stem: str) -> str:
    return re.sub(r"[\W_]", "", stem[:60])[:4]
