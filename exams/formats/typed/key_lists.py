"""Keys listed after the questions: `1. B  2. AC`, `1-5 BACDA`, a grid, or each with its explanation."""

import re
from collections import Counter
from dataclasses import replace
from functools import cached_property

from exams.formats.origins import Label
from exams.formats.typed.continuation import is_page_mark
from exams.formats.typed.copies import is_copy, wording
from exams.formats.typed.drafts import EMPTY_BRACKETS, Draft, Section
from exams.formats.typed.headings import split_heading
from exams.formats.typed.key_entries import Entry, give_keys, refuse
from exams.formats.typed.key_lines import ENTRY, RANGE, is_letters, letter_groups, split_entries
from exams.formats.typed.lines import LineKind, Role, Token
from exams.formats.typed.lookahead import Lookahead
from exams.formats.typed.paper import Paper
from exams.formats.typed.solutions import is_working
from exams.formats.typed.stems import LEADING_TAG, take_tags, take_written_key
from exams.formats.vocabulary import kind_named, narrow, split_label, without_bold
from exams.questions import GAP_PATTERN

GRID_LABEL = re.compile(
    r"(?i)题号|序号|题目|答案|选项|正确答案|questions?|q|no\.?|number|#|answers?|key|ans\.?"
)


class KeyList:
    def __init__(self, ahead: Lookahead, drafts: list[Draft], paper: Paper) -> None:
        self.ahead, self.drafts, self.paper = ahead, drafts, paper
        self.entries: list[Entry] = []
        self.section = Section()
        self.target: list[str] | None = None
        self.style: str | None = None
        self.grid: list[int] = []  # a row of numbers waiting for its row of keys
        self.is_compact = False  # the last keys stood several to a line
        self.inner = 0  # the last number of a list inside the last entry
        self.start = 0

    def read(self, start: int) -> int:
        """Gives each draft its key, and returns the position at which questions resume."""
        at = self.start = start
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
                if token.is_key() and "".join(entry.key).strip() and token.text.startswith(("答：", "答:")):
                    token = replace(token, rest=token.text)  # the last line of the working
                self.target = entry.key if token.is_key() else entry.details.setdefault(token.name, [])
                self.target.append(token.rest)
            elif token.kind != LineKind.KEY_HEADING:
                self.read_text(at, token, token.rest if token.is_key() else token.text)
            if token.line.index not in self.paper.skipped:
                self.paper.note(token, Label.KEYS)
                for entry in self.entries[known:] or self.entries[-1:] * (self.target is not None):
                    entry.lines.append(token.line.index)
            if len(self.entries) > known:
                self.is_compact, self.inner = len(self.entries) > known + 1, 0
            at += 1
        if self.entries:
            give_keys(self.entries, self.drafts, self.paper)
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
        if token.style == "()" != self.style and self.entries and self.entries[-1].copy_of:
            return False  # a part of the copy
        has_gap = bool(GAP_PATTERN.search(token.rest) or EMPTY_BRACKETS.search(token.rest))
        is_awaited = bool(self.entries) and token.number == self.entries[-1].number + 1 in self.by_number
        is_solution = is_working(token.rest) or (is_awaited and self.numbers_run_on)
        has_gap = has_gap and token.style != "()" and not is_solution
        if is_working(token.rest) and token.number in self.by_number:
            return False  # It may go through the options one by one.
        return has_gap or (not re.match(r"[A-H]+\b", token.rest) and self.ahead.options_follow(at))

    @cached_property
    def stems(self) -> set[tuple[int, str]]:
        return {(draft.number, _opening(draft.stem[0])) for draft in self.drafts}

    @cached_property
    def by_number(self) -> dict[int, list[Draft]]:
        found: dict[int, list[Draft]] = {}
        wholes = {id(draft.parent or draft): draft.parent or draft for draft in self.drafts}
        for position, draft in enumerate(wholes.values(), 1):
            found.setdefault(draft.number or position, []).append(draft)
        return found

    @cached_property
    def numbers_run_on(self) -> bool:
        return sum(draft.number == 1 and not draft.parent for draft in self.drafts) < 2

    def repeats_question(self, token: Token) -> bool:
        if token.kind != LineKind.NUMBER or len(token.rest) <= 3:
            return False
        return (token.number, _opening(token.rest)) in self.stems or bool(self.copied_by(token))

    def copied_by(self, token: Token) -> list[Draft]:
        """The questions of that number and wording. Past a few of one number, the wording settles nothing."""
        drafts = self.by_number.get(token.number, [])
        if token.style == "()" or len(drafts) > 10:
            return []
        return [draft for draft in drafts if is_copy(token.rest, draft)]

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
                return refuse(self.paper, token.line.number, text)
            for number, key in zip(numbers, cells, strict=True):
                self.add(number, key, token)
        elif (labelled or len(cells) > 2) and cells and _count_up(cells):
            self.grid = [int(cell) for cell in cells]
        elif self.repeats_question(token):
            self.add(token.number, "", token)
            self.target, self.style = self.entries[-1].unlabelled, "()" if token.style == "()" else "."
            if len(copied := self.copied_by(token)) == 1:
                self.entries[-1].copy_of = copied[0]
            if written := take_written_key(token.rest)[1]:
                self.entries[-1].key[:] = [written]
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
            if self.target is entry.key and "".join(entry.key) and not self.goes_on(at, entry.key):
                self.target = entry.details.setdefault("explanation", [])
            if self.target is entry.unlabelled:
                entry.copy.append(token)
            if self.target is not entry.unlabelled or token.text not in self.asked:
                self.target.append(text)
        elif text and not labelled and text != self.paper.title:
            self.paper.skipped.add(token.line.index)
            self.paper.problems.stray(self.paper.place(token.line.number), text)
        return None

    @cached_property
    def asked(self) -> set[str]:
        """The lines above the list."""
        count = 50 + 2 * sum(len(draft.lines) for draft in self.drafts)
        return {token.text for token in self.ahead.tokens[max(0, self.start - count) : self.start]}

    def goes_on(self, at: int, key: list[str]) -> bool:
        """Whether a line is more of the key, such as its next part, rather than its explanation."""
        token, following = self.ahead.tokens[at], self.ahead.mark(at)
        return (
            token.style == "()"
            or (token.style == ")" and key[0].startswith("a)"))
            or (len(key) > 1 and not is_letters(key[-1]))
            or key[-1].endswith((":", "：", "如下"))
            or (following.style == "()" != self.style and following.number > 1)
        )

    def entry_follows(self, at: int) -> bool:
        following = self.ahead.after(at)
        return following.text.startswith("|") or (
            bool(ENTRY.match(following.text)) and following.style != "()"
        )

    def is_entry(self, token: Token, text: str) -> bool:
        if not (match := ENTRY.match(text)):
            return False
        style = "()" if match["open"] else "." if match["sign"] else " "
        is_decimal = re.match(r"\d+\.\d", text) and self.target is not None and bool(self.entries)
        if is_decimal and int(match["number"]) not in (1, self.entries[-1].number + 1):
            return False
        is_keyed = any(entry.number == int(match["number"]) for entry in self.entries[:9])
        if style == "()" and self.style == "." and is_keyed and self.numbers_run_on:
            return False  # a part of a solution
        if (
            self.target is None
            or self.style is None
            or (self.is_compact and self.style == " " and style == ".")
        ):
            self.style = style
            return True
        number, last = int(match["number"]), self.entries[-1]
        is_step = number == self.inner + 1 != last.number + 1 and not is_letters(text[match.end() :])
        if (
            is_step
            and not self.is_compact
            and (self.inner or self.numbers_run_on or last.key[-1].endswith((":", "：")))
        ):
            self.inner = number
            return False
        if self.is_compact and number < last.number and token.kind == LineKind.NUMBER and style != "()":
            self.style = style
            return True
        if last.details and number != last.number + 1:
            return is_letters(text[match.end() :]) or (
                style == self.style and number > last.number and token.kind == LineKind.NUMBER
            )
        return style == self.style or (style != "()" and number == last.number + 1)

    def read_ranges(self, token: Token, text: str) -> None:
        for match in RANGE.finditer(text):
            first, count = int(match[1]), int(match[2]) - int(match[1]) + 1
            if len(keys := letter_groups(match[3], count)) != count:
                refuse(self.paper, token.line.number, match[0])
                continue
            for offset, key in enumerate(keys):
                self.add(first + offset, key, token)
        for number, key in split_entries(RANGE.sub("", text).strip(), 0):
            self.add(number, key, token)
        self.target = None


def _count_up(cells: list[str]) -> bool:
    return all(cell.isdecimal() and len(cell) < 6 for cell in cells) and all(
        int(cell) == int(cells[0]) + at for at, cell in enumerate(cells)
    )


def _opening(stem: str) -> str:
    return wording(stem)[:4]
