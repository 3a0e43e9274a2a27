"""Lines to drafts: where each question starts, and which of its parts every further line belongs to."""

import re
from collections.abc import Callable
from dataclasses import replace

from django.utils.translation import gettext as _

from exams.formats.essays import ESSAY
from exams.formats.origins import Label, plain_text
from exams.formats.problems import Problems, excerpt
from exams.formats.typed import unnumbered
from exams.formats.typed.banks import MATCH
from exams.formats.typed.boundaries import (
    explains_an_option,
    is_above_its_question,
    is_next_question,
    is_statement,
    is_stem_with_initial,
    last_number_on,
    starts_a_solution,
)
from exams.formats.typed.cloze import gaps_as_drafts, is_cloze
from exams.formats.typed.continuation import continues, is_a_guess, is_page_mark
from exams.formats.typed.drafts import Bank, Draft
from exams.formats.typed.key_lines import starts_key_list
from exams.formats.typed.key_lists import KeyList
from exams.formats.typed.labels import with_labels
from exams.formats.typed.lines import KIND_HEADING, Line, LineKind, Role, Token, tokens_of
from exams.formats.typed.lookahead import Lookahead
from exams.formats.typed.options import DraftOption, options_of, split_stem
from exams.formats.typed.page_headers import with_page_headers
from exams.formats.typed.paper import Paper, is_passage_cue, joined
from exams.formats.typed.runs import IN_COLUMNS, with_columns_apart, with_numbered_instructions
from exams.formats.typed.stems import take_tags
from exams.formats.typed.text2qti import ANOTHER_KEY, BOXES, FEEDBACK, with_text2qti
from exams.formats.vocabulary import narrow
from exams.questions import GAP_PATTERN

MODEL_ANSWER = re.compile(r"(?i)\W*(?:(?:model|sample|suggested) answer|(?:参考)?范文|示例答案)")

LABELS = {"key": Label.KEY, "explanation": Label.EXPLANATION, "rubric": Label.EXPLANATION}


def label_of(token: Token, draft: Draft) -> Label:
    if token.kind == LineKind.LABEL:
        return LABELS.get(token.name, Label.DETAIL)
    return Label.OPTION if token.kind == LineKind.OPTION and draft.options else Label.MORE


class Scanner:
    def __init__(
        self, lines: list[Line], problems: Problems, place: Callable[[int], str], titled: bool
    ) -> None:
        tokens = with_columns_apart(with_text2qti(tokens_of(lines)))
        self.tokens = with_labels(with_page_headers(with_numbered_instructions(tokens)))
        self.ahead = Lookahead(self.tokens)
        self.has_clear_numbers = any(
            token.kind == LineKind.NUMBER and not token.doubtful for token in self.tokens
        )
        self.paper = Paper(problems, place, titled)
        self.drafts: list[Draft] = []
        self.details_above: dict[str, list[str]] = {}  # "Type: MR" on the line before a question
        self.keyed = 0  # drafts that an earlier list of keys covered
        self.draft: Draft | None = None
        self.part = ""  # of the draft, which a line of plain text would continue
        self.target: list[str] = []  # that part's lines
        self.inner: tuple[str, int] | None = None  # the last item of a list inside that part
        self.parent: tuple[str, Draft] | None = None  # the style of the parts being read, and their question

    def scan(self) -> list[Draft]:
        handlers = {
            LineKind.NUMBER: self.on_number,
            LineKind.OPTION: self.on_option,
            LineKind.LABEL: self.on_label,
            LineKind.HEADING: self.on_heading,
        }
        at = 0
        while (token := self.tokens[at]).kind != LineKind.END:
            if token.line.role == Role.INSTRUCTIONS:
                self.paper.add_instructions(token)
                at += 1
                continue
            if token.kind in (LineKind.HEADING, LineKind.KEY_HEADING) or token.is_key():
                self.settle(token)
            if len(self.drafts) > self.keyed and starts_key_list(self.ahead, at, self.drafts):
                self.close()
                self.paper.close_loose()
                keys = KeyList(self.ahead, self.drafts[self.keyed :], self.paper)
                at = keys.read(at)
                self.keyed = len(self.drafts) if keys.entries else self.keyed
                continue
            if (
                token.kind == LineKind.KEY_HEADING
                and self.draft
                and token.text.rstrip("*").endswith((":", "：", "】"))
            ):
                token.kind, token.name = LineKind.LABEL, "key"
            handlers.get(token.kind, self.on_text)(at, token)
            self.account_for(token)
            at += 1
        self.settle(token)
        self.paper.close_loose()
        return self.drafts

    def settle(self, token: Token) -> None:
        """No numbered question follows the loose text, so it may hold questions of its own."""
        paper = self.paper
        if not token.doubtful and is_cloze(joined(paper.loose)):
            self.begin_unnumbered()
        elif not token.is_key() and not token.doubtful:
            for group in unnumbered.questions_in(paper):
                paper.loose = group
                self.begin_unnumbered()
        if self.draft and self.draft is self.drafts[-1] and len(gaps := gaps_as_drafts(self.draft)) > 1:
            self.drafts[-1:] = gaps
            self.begin(self.drafts.pop())

    def account_for(self, token: Token) -> None:
        """A line that isn't loose, a heading or skipped has gone into the open draft."""
        paper, index = self.paper, token.line.index
        is_loose = paper.loose and paper.loose[-1].line.index == index
        if self.draft and not is_loose and index not in paper.skipped and not self.details_above:
            paper.note(token, label_of(token, self.draft), self.draft)

    def close(self) -> None:
        self.draft = None
        self.continue_with("", [])

    def continue_with(self, part: str, target: list[str]) -> None:
        self.part, self.target, self.inner = part, target, None

    def extend(self, token: Token) -> None:
        is_table = token.line.role == Role.TABLE or (
            self.target and self.target[-1].endswith("|") and not token.text.startswith("|")
        )
        if token.spaced or token.is_verbatim or is_table:
            self.target.append("")
        self.target.append(token.line.text.rstrip())
        if self.draft and token.text in token.line.marked:
            self.draft.marked.add(token.text)

    def begin(self, draft: Draft) -> Draft:
        self.drafts.append(draft)
        self.draft = self.paper.last = draft
        draft.doubts += self.paper.doubts_above
        self.paper.doubts_above = []
        self.continue_with("stem", draft.stem)
        return draft

    def begin_numbered(self, at: int, token: Token) -> None:
        if token.number == 1 and not token.is_verbatim and not self.parent:
            self.drop_instructions()
        if token.doubtful and token.style == "." and token.number == 1 and not self.has_clear_numbers:
            cause = _("“{text}” was read as a question's number and its stem, not as a decimal.")
            self.paper.problems.changed(
                self.paper.place(token.line.number), cause.format(text=excerpt(token.text))
            )
        self.take_bank()
        stem, options = split_stem(token, token.rest, self.ahead.mark(at))
        has_stem = bool(stem.strip("()（） _")) or not (options or self.ahead.after(at).is_option("A"))
        passage = self.paper.passage_for(token.number, token.outline[0], has_stem)
        part, parent = token.outline[1], None
        if self.parent and self.parent[0] == token.style:
            part, parent = f"({token.number})", self.parent[1]
            lead = take_tags("\n".join(parent.stem).strip())[0]
            passage = f"{passage}\n\n{lead}".strip()
        else:
            self.parent = None
        draft = Draft(
            token.line.number,
            [stem],
            self.paper.section,
            passage,
            token.number,
            token.style,
            token.before,
            token.is_verbatim,
            options,
            part=part,
            parent=parent,
            bank=self.paper.bank,
        )
        draft.details, self.details_above = self.details_above, {}
        draft.lines += [*(self.paper.passage_lines if passage else []), *(parent.lines if parent else [])]
        self.paper.labels[token.line.index] = Label.STEM
        self.begin(draft)
        if options:
            self.continue_with("option", options[-1].lines)
        elif token.style != "()" and re.match(r"[(（]1[)）]", stem):
            self.inner = ("()", 1)

    def take_bank(self) -> None:
        """Lettered lines above the numbered ones that are matched with them."""
        draft = self.draft
        if draft and not draft.number and draft.options and not draft.keys and not draft.verbatim:
            lead = "\n".join(draft.stem).strip()
            if MATCH.search(f"{lead} {draft.section.heading}"):
                self.paper.bank = Bank(lead, draft.options, self.drafts.pop().lines)

    def begin_unnumbered(self) -> Draft:
        stem = self.paper.take_stem()
        draft = self.begin(Draft(stem[0].line.number, joined(stem).split("\n"), self.paper.section))
        for token in stem:
            self.paper.note(token, Label.STEM if token is stem[0] else Label.MORE, draft)
        return draft

    def drop_instructions(self) -> None:
        """Numbered lines at the top that ask nothing, and after which the numbers start again."""
        if len(self.drafts) < 20 and not any(
            draft.asks_something or draft.section.kind or draft.section.id or draft.bank
            for draft in self.drafts
        ):
            for draft in self.drafts:
                if self.paper.instructions and not draft.section.id:
                    self.paper.instructions.append(f"{draft.number}. {' '.join(draft.stem)}")
                    self.paper.own_lines.update(draft.lines)
                    self.paper.labels |= dict.fromkeys(draft.lines, Label.INSTRUCTIONS)
                else:
                    self.paper.problems.stray(self.paper.place(draft.line), " ".join(draft.stem))
                    self.paper.skipped.update(draft.lines)
            self.drafts.clear()
            self.keyed = 0

    def on_number(self, at: int, token: Token) -> None:
        draft = self.draft
        if token.is_verbatim or token.style == "unnumbered" or token.line.label == Label.STEM:
            self.begin_numbered(at, token)
        elif self.is_list_under_a_loose_stem(at, token):
            self.begin_unnumbered()
            self.extend(token)
            self.inner = (token.style, 1)
        elif draft is None or self.paper.loose:
            self.begin_numbered(at, token)
        elif (
            draft.is_open
            and token.number == 1
            and token.style != draft.style
            and self.ahead.parts_have_options(at)
        ):
            self.parent = (token.style, self.drafts.pop())
            self.begin_numbered(at, token)
        elif is_next_question(self.ahead, at, draft, self.part, self.inner):
            self.begin_numbered(at, token)
        else:
            is_in_a_list = token.number == 1 or self.inner == (token.style, token.number - 1)
            if token.style == draft.style and not is_in_a_list:
                cause = _("“{text}” was read as part of it, but may be another question.")
                draft.doubts.append(cause.format(text=excerpt(plain_text(token.text))))
            self.inner = (token.style, last_number_on(token))
            self.on_text(at, token)

    def is_list_under_a_loose_stem(self, at: int, token: Token) -> bool:
        if token.number != 1 or not self.paper.loose or self.ahead.mark(at).kind != LineKind.NUMBER:
            return False
        last = self.paper.loose[-1].text
        if unnumbered.heads_hints(self.paper):
            return True
        among_unnumbered = bool(self.drafts) and not self.drafts[-1].number
        return last.endswith(("?", "？")) or (among_unnumbered and last.endswith((":", "：")))

    def on_option(self, at: int, token: Token) -> None:
        draft, following = self.draft, self.ahead.mark(at)
        if self.part == "key" and draft and re.match(r"\(?a\)", "".join(self.target)) and token.name != "A":
            return self.extend(token)  # the keys of lettered parts
        if draft and not self.paper.loose and explains_an_option(token, draft):
            self.continue_with("explanation", draft.details.setdefault("explanation", []))
            return self.extend(token)
        if self.ahead.begins_options(at):
            if self.paper.loose:
                draft = self.begin_unnumbered()
            elif draft is None and MATCH.search(self.paper.section.heading):
                draft = self.begin(Draft(token.line.number, [""], self.paper.section))
            elif draft is None or draft.options or self.part == "explanation":
                return self.on_text(at, token) if self.part == "explanation" else self.paper.skip(token)
        elif (
            draft is None
            or self.part != "option"
            or self.paper.loose
            or is_stem_with_initial(self.ahead, at, draft)
        ):
            return self.on_text(at, token)
        alone = len(draft.options) > 1 and self.tokens[at - 1].is_option(draft.options[-1].letter)
        draft.in_columns |= token.outline[0] == IN_COLUMNS and not self.inner
        if token.style == BOXES:
            draft.details["type"] = ["multiple"]
        draft.options += options_of(token, following, one_a_line=alone)
        return self.continue_with("option", draft.options[-1].lines)

    def on_label(self, at: int, token: Token) -> None:
        draft = self.draft
        if token.style == ANOTHER_KEY and draft and draft.keys:
            draft.keys[-1][0] += f"; {token.rest}"
            return None
        if (
            token.is_key()
            and token.rest
            and not re.sub(r"[_＿….\s]", "", token.rest)
            and not token.is_verbatim
        ):
            # a line for the student to write on
            return self.on_text(at, token) if draft and draft.is_open else None
        if token.is_key() and self.paper.loose and (draft is None or draft.keys or self.loose_text_asks()):
            draft = self.begin_unnumbered()
        elif draft is None and not is_above_its_question(self.ahead, at, self.draft):
            for group in unnumbered.questions_in(self.paper):
                self.paper.loose = group
                draft = self.begin_unnumbered()
        if is_above_its_question(self.ahead, at, self.draft):
            self.details_above[token.name] = [token.rest]
            self.paper.note(token, Label.DETAIL)
            return None
        if draft is None:
            return self.paper.loose.append(token)
        if (
            token.name == "explanation"
            and draft.is_open
            and not token.is_verbatim
            and self.ahead.options_follow(at)
        ):
            return self.extend(token)  # "Assertion: … Reason: …"
        if token.is_key():
            self.paper.close_loose()
            draft.keys.append([token.rest])
            draft.has_model_answer = bool(MODEL_ANSWER.match(token.text))
            return self.continue_with("key", draft.keys[-1])
        target = draft.details.setdefault(token.name, [])
        target.append(token.rest)
        if token.name in ("explanation", "rubric"):
            return self.continue_with(token.name, target)
        return None if draft.is_open else self.continue_with("detail", target)

    def loose_text_asks(self) -> bool:
        last = self.paper.loose[-1].text
        return last.endswith(("?", "？")) or bool(GAP_PATTERN.search(last))

    def on_heading(self, at: int, token: Token) -> None:
        draft = self.draft
        if token.line.role == Role.SECTION:
            self.close()
            return self.paper.add_own_heading(token)
        if draft and draft.is_open and not token.name and not "".join(draft.stem).strip():
            return self.extend(token)
        if (
            token.doubtful
            and (self.part in ("stem", "explanation") or self.paper.loose)
            and is_statement(self.ahead, at, self.part)
        ):
            return self.on_text(at, token)
        follows_at_once = self.ahead.begins_options(at + 1) or self.ahead.after(at).is_key()
        is_named = KIND_HEADING.fullmatch(narrow(token.rest[:100]))
        if (follows_at_once and not (token.line.label or (is_named and MATCH.search(token.rest)))) or (
            token.doubtful and self.ahead.options_follow(at) and token.text.endswith(("?", "？"))
        ):
            token.number = (
                draft.number + 1 if draft else 1
            )  # "一、" or a heading style on the question itself
            return self.begin_numbered(at, token)
        self.close()
        self.parent = None
        self.paper.add_heading(token)
        if (
            is_passage_cue(Token(Line(token.rest, 0), LineKind.TEXT))
            and self.ahead.after(at).kind == LineKind.TEXT
        ):
            self.paper.loose.append(Token(replace(token.line, text=token.rest), LineKind.TEXT))
        return None

    def is_lone_essay(self, at: int) -> bool:
        """The only question under a heading such as `作文` needs no number."""
        is_first = self.paper.at_start and self.paper.section.kind == ESSAY
        return is_first and self.ahead.mark(at).kind not in (LineKind.NUMBER, LineKind.OPTION)

    def on_text(self, at: int, token: Token) -> None:
        if token.style == FEEDBACK and self.draft:
            about = f"{self.draft.options[-1].lines[0]}: " if self.draft.options else ""
            self.draft.notes.append(about + token.rest)
            return self.paper.note(token, Label.EXPLANATION)
        if self.draft and not (token.is_verbatim or token.line.label) and is_page_mark(self.ahead, at):
            return self.paper.skip(token)
        is_under_it = self.part in ("option", "key") and not self.paper.loose
        if self.draft and is_under_it and starts_a_solution(token, self.draft):
            self.continue_with("explanation", self.draft.details.setdefault("explanation", []))
            return self.extend(token)
        if (
            self.draft
            and not self.paper.loose
            and continues(self.ahead, at, self.draft, self.part, self.target)
        ):
            stem, options = token.text, list[DraftOption]()
            if self.part == "stem":
                stem, options = split_stem(token, token.text, self.ahead.mark(at))
            if self.part == "option" and is_a_guess(self.ahead, at):
                cause = _("“{text}” was read as part of its last option.")
                self.draft.doubts.append(cause.format(text=excerpt(plain_text(token.text))))
            if not options:
                return self.extend(token)
            self.target.append(stem)
        else:
            stem, options = split_stem(token, token.text, self.ahead.mark(at))
            if not options or not (stem or self.paper.loose):
                self.paper.loose.append(token)
                if self.is_lone_essay(at):
                    self.begin_unnumbered()
                return None
            self.paper.loose.append(Token(replace(token.line, text=stem), LineKind.TEXT, spaced=token.spaced))
            self.begin_unnumbered()
        self.drafts[-1].options = options
        return self.continue_with("option", options[-1].lines)
