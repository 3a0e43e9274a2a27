"""The paper around the questions: its title, its sections, and the passages that questions share."""

import re
from collections.abc import Callable
from dataclasses import replace

from django.utils.translation import gettext as _

from exams import questions as exam_values
from exams.formats.essays import ASKS_FOR_PROSE
from exams.formats.origins import Label, plain_text
from exams.formats.pictures import PICTURE
from exams.formats.problems import Problems, excerpt
from exams.formats.typed.cloze import gap_numbers, is_cloze
from exams.formats.typed.drafts import EMPTY_BRACKETS, Bank, Draft, Section
from exams.formats.typed.headings import (
    FURNITURE,
    INSTRUCTIONS,
    OWN_DRAW,
    PAGE_NUMBER,
    count_in,
    split_heading,
    total_in,
)
from exams.formats.typed.lines import LineKind, Role, Token
from exams.formats.typed.page_headers import PAGE_HEADER
from exams.formats.vocabulary import CHINESE, kind_named, narrow
from exams.questions import GAP_PATTERN

POINTS_EACH = re.compile(
    r"(?:每道?小?题|each (?:question |item )?(?:is worth|carries))\s*(\d+(?:\.\d+)?)\s*(?:分|point|mark)"
    r"|(?<!\d)(\d+(?:\.\d+)?) ?(?:points?|marks?|pts?\.?) (?:each|per question)",
    re.I,
)
POINTS_A_GAP = re.compile(
    r"每空\s*(\d{1,3}(?:\.\d{1,2})?)\s*分|(\d{1,3}) (?:points?|marks?) per (?:blank|gap)"
)
TELLS_HOW = re.compile(  # how to answer, which is no part of a passage
    r"(?i)\W{0,3}(?:choose|select|circle|fill|complete|answer|write|for each|directions?"
    r"|instructions?|从|根据|请|每小?题|本)"
)
PASSAGE_CUE = re.compile(
    r"^(?:read|use|study|look at)\b.{0,80}\b(?:passage|text|story|poem|extract|article|paragraph"
    r"|information|table|following)"
    r"|^(?:reading )?passage(?: \w{1,3})?\s*(?::|$)|^passage for|^questions? \d+.{0,20}\b(?:refers?"
    r"|(?:are|is) based)"
    r"|^(?:请|认真|仔细)?(?:阅读|读[下图表])|^【?(?:阅读)?材料[一二三\d]?[】:]|(?:回答|完成).{0,12}[题][。.:]?$",
    re.IGNORECASE,
)
QUESTION_RANGE = re.compile(
    r"(?:questions?|answer|items?|problems?|回答|完成|第)\D{0,4}(\d{1,5})"
    r"(?:[\s,]*+(?:[-–—~至、&,和]|to|and|through)?[\s#]*+(\d{1,5})){0,20}",
    re.I,
)
LAST_IN_POOL = re.compile(r"(?:\d+–)?\d+[a-z]+(?=题）$|$)")
PERSONAL_DETAILS = re.compile(
    r"(?:(?:student )?name|class|date|姓\s*名|班\s*级|学\s*校|学\s*号|考\s*号)\s*[:_]", re.I
)
TITLE_WORDS = re.compile(
    r"\b(?:quiz|test|exam|worksheet|assessment|review|homework)\b|试卷|试题|测验|测试|练习|考试|题库", re.I
)
USUAL_REACH = 6
PASSAGE_LENGTH = 240  # a Chinese character counts as three


class Paper:
    def __init__(self, problems: Problems, place: Callable[[int], str], titled: bool) -> None:
        self.problems, self.place = problems, place
        self.title = ""
        self.wants_title = titled
        self.section = Section()
        self.loose: list[Token] = []  # text since the last question
        self.passage = ""
        self.last_with_passage = 0  # a question's number; 0 for all until the next heading or passage
        self.last_in_pool = self.last_seen = (
            ""  # likewise as printed, where a pool's questions share a number
        )
        self.instructions: list[str] = []
        self.target_points = ""
        self.sections: dict[str, exam_values.Section] = {}
        self.totals: dict[str, str] = {}  # the points that each section's heading states
        self.at_start = True  # of the paper or of a section: no question has come yet
        self.labels: dict[int, Label] = {}  # what each line was read as, by its index
        self.own_lines: set[int] = set()  # those that are the paper's, and no question's
        self.skipped: set[int] = set()
        self.passage_lines: list[int] = []
        self.passage_reach: int | None = None  # questions so far, under a passage that doesn't say how many
        self.counts: dict[str, int] = {}  # of the questions that each section's heading states
        self.section_lines: dict[str, list[int]] = {}  # its heading and instructions
        self.last: Draft | None = None  # the latest question of the section
        self.doubts_above: list[str] = []  # for the next question
        self.bank: Bank | None = None

    def note(self, token: Token, label: Label, draft: Draft | None = None) -> None:
        """Accounts for a line. One that is never noted is shown as left out."""
        self.labels.setdefault(token.line.index, label)
        if draft:
            draft.lines.append(token.line.index)
        else:
            self.own_lines.add(token.line.index)

    def start_section(self, title: str, instructions: str = "", draw: int = 0) -> str:
        self.at_start, name = True, f"s{len(self.sections) + 1}"
        self.last, self.doubts_above, self.bank = None, [], None
        self.sections[name] = exam_values.Section(name, title, instructions, draw)
        return name

    def add_own_heading(self, token: Token) -> None:
        """In our own copies, a heading without a title ends the section above it."""
        self.close_loose()
        self.note(token, Label.HEADING)
        self.wants_title, self.passage, draw = False, "", OWN_DRAW.search(token.rest)
        self.section = Section(
            id=token.name and self.start_section(token.name, draw=int(draw[1]) if draw else 0)
        )

    def add_instructions(self, token: Token) -> None:
        self.note(token, Label.INSTRUCTIONS)
        text = token.text
        if section := self.sections.get(self.section.id):
            self.section_lines.setdefault(section.id, []).append(token.line.index)
            if not token.is_verbatim and self.at_start:
                self.section = replace(self.section, kind=self.section.kind or _kind_told(text))
                self.counts[section.id] = self.counts.get(section.id) or count_in(text)
                self.totals[section.id] = self.totals.get(section.id) or total_in(text) * (len(text) < 80)
            self.sections[section.id] = replace(
                section, instructions=f"{section.instructions}\n{text}".strip()
            )
        else:
            self.instructions.append(text)

    def add_heading(self, token: Token) -> None:
        self.note(token, Label.HEADING)
        names_a_topic = re.match("Unit|Chapter|第.*[章元]", token.name)
        kind = "" if names_a_topic else kind_named(token.rest[:40])
        has_points = token.name and not names_a_topic and total_in(token.text)
        if self.wants_title and not (self.loose or kind or token.doubtful or has_points):
            self.title, self.wants_title = token.text, False
            return
        self.close_loose()
        self.wants_title = False
        self.passage = ""
        is_deeper = 0 < self.section.level < token.line.level and (
            self.section.kind
            or self.section.points
            or self.section.points_a_gap
            or self.totals.get(self.section.id)
        )
        if not kind and (token.name.startswith("(") or (is_deeper and not token.name)):
            self.last, self.bank = None, None
            self.at_start = self.at_start or not token.name
        else:
            is_instructions = not self.sections and INSTRUCTIONS.match(narrow(token.text))
            name = "" if is_instructions else self.start_section(*split_heading(token.text))
            self.section = Section(
                token.name, kind, heading=token.rest[:40] if kind else "", id=name, level=token.line.level
            )
            self.totals[name], self.counts[name] = total_in(token.text), count_in(token.text) * bool(name)
            self.instructions += [token.text] if is_instructions else []
        self.note_points(token.text)

    def passage_for(self, number: int, printed: str, has_stem: bool = True) -> str:
        """Settles the text above a numbered question, and gives the passage that the question belongs to."""
        self.take_title()
        if self.last_in_pool and self.last_seen == self.last_in_pool != printed:
            self.passage = ""
        self.last_seen = printed
        cues = (at for at, token in enumerate(self.loose) if is_passage_cue(token))
        start = next(cues, None)
        has_gaps = is_cloze(joined(self.loose))
        if (shown := self.first_shown(has_gaps, has_stem)) is not None and (start is None or shown < start):
            if start is None and not has_gaps:
                cause = _("This text was taken as the passage of the questions below it.")
                self.problems.changed(self.place(self.loose[shown].line.number), cause)
            start = shown
        if start is not None and (
            len(self.loose) > start + 1
            or start == shown
            or _length(self.loose[start].text) > 120
            or self.loose[start].line.label
        ):
            self.loose, passage = self.loose[:start], self.loose[start:]
            self.start_passage(passage)
            if has_gaps and not has_stem and (gaps := gap_numbers(self.passage)):
                self.last_with_passage = max(number, *gaps)
            self.passage_reach = 0 if self.last and not self.last_with_passage else None
        self.close_loose()
        if self.last_with_passage and number > self.last_with_passage:
            self.passage = ""
        if self.passage and self.passage_reach is not None and not printed:
            self.passage_reach += 1
            if self.passage_reach > USUAL_REACH:
                self.doubts_above.append(_("The passage above may not belong to this question."))
        self.at_start = False
        return self.passage

    def first_shown(self, has_gaps: bool, has_stem: bool) -> int | None:
        """Where a passage begins in the loose text, if it has prose, numbered gaps, a table or a picture."""
        within = bool(self.section.id or self.last)
        for at, token in enumerate(self.loose):
            is_figure = token.text.startswith(("|", "![")) and not is_furniture(token)
            is_gapped = gap_numbers(token.text) and (has_gaps or not has_stem)
            if token.is_verbatim and token.line.role != Role.TABLE:
                return None
            if _is_prose(token) or is_gapped or (is_figure and self.section.id and self.at_start):
                if not within:
                    return at - bool(at and looks_like_title(self.loose[at - 1]))
                while at and not (
                    TELLS_HOW.match(self.loose[at - 1].text) or is_furniture(self.loose[at - 1])
                ):
                    at -= 1
                return at
        return None

    def start_passage(self, tokens: list[Token]) -> None:
        ranges = (
            QUESTION_RANGE.search(narrow(token.text[:200] + " " + token.text[-40:]))
            for token in (tokens[0], tokens[-1])
        )
        found = next(filter(None, ranges), None)
        self.last_with_passage = int(found[2] or found[1]) if found else 0
        in_pool = LAST_IN_POOL.search(tokens[0].text[-40:]) if tokens[0].is_verbatim else None
        self.last_in_pool = in_pool[0] if in_pool else ""
        only_a_label = tokens[0].line.role == Role.PASSAGE or re.fullmatch(r"(?i)passage:?", tokens[0].text)
        self.passage = joined(tokens[1:] if only_a_label else tokens)
        self.passage_lines = [token.line.index for token in tokens]
        for token in tokens:
            self.labels.setdefault(token.line.index, Label.PASSAGE)

    def take_stem(self) -> list[Token]:
        """The loose text as the stem of a question without a number, less any title or heading above it."""
        if len(self.loose) > 1 and (self.loose[1].spaced or TITLE_WORDS.search(self.loose[0].text)):
            self.take_title()
        while len(self.loose) > 1 and (
            PERSONAL_DETAILS.match(narrow(self.loose[0].text))
            or (self.loose[1].spaced and looks_like_title(self.loose[0]))
        ):
            self.skip(self.loose.pop(0))
        stem, self.loose, self.wants_title = self.loose, [], False
        self.at_start = False
        return stem

    def take_title(self) -> None:
        if self.wants_title and self.loose and looks_like_title(self.loose[0]):
            self.note(self.loose[0], Label.HEADING)
            self.title = re.sub(
                r"(?i)^(?:(?:quiz )?title|标题)[:：]\s*", "", self.loose.pop(0).text.strip("*")
            )
        self.wants_title = False

    def close_loose(self) -> None:
        self.take_title()
        for token in self.loose:
            self.skip(token)
        self.loose = []

    def skip(self, token: Token) -> None:
        place = self.place(token.line.number)
        self.skipped.add(token.line.index)
        self.note_points(token.text)
        is_question = token.text.endswith(("?", "？")) or (
            token.kind in (LineKind.OPTION, LineKind.LABEL)
            and not token.doubtful
            and token.name not in ("points", "topic")
            and token.rest.strip("_ ")
        )
        if not (is_furniture(token) or self.is_instruction(token)):
            self.doubt_neighbours(token)
        if is_question or "![" in token.text:
            cause = _("“{text}” seems to be part of a question, but of none that was found.")
            self.problems.left_out(place, cause.format(text=re.sub(r"\(data:[^)]*\)", "", token.text)[:60]))
        elif self.is_instruction(token):
            self.add_instructions(token)
            if not self.section.id:
                self.target_points = self.target_points or total_in(token.text)
        else:
            self.problems.stray(place, token.text)

    def doubt_neighbours(self, token: Token) -> None:
        """A line left out between two questions may be part of either."""
        is_heading = token.kind == LineKind.TEXT and looks_like_title(token) and _length(token.text) < 50
        if self.last and not (is_heading and (token.spaced or token.line.marked)) and not self.doubts_above:
            cause = _("“{text}” stands beside it, and was left out.").format(
                text=excerpt(plain_text(token.text))
            )
            self.last.doubts.append(cause)
            self.doubts_above.append(cause)

    def is_instruction(self, token: Token) -> bool:
        """Text between a heading and its first question, or at the top once that has been announced."""
        text = narrow(token.text)
        if not self.at_start or token.kind != LineKind.TEXT or is_furniture(token) or text[:1] == "|":
            return False
        leads_in = text.endswith(":") and len(text) > 15 and any(token is last for last in self.loose[-1:])
        return bool(self.section.id or self.instructions or INSTRUCTIONS.match(text) or leads_in)

    def note_points(self, text: str) -> None:
        if each := POINTS_EACH.search(narrow(text[:300])):
            self.section = replace(self.section, points=each[1] or each[2])
        elif each := POINTS_A_GAP.search(narrow(text[:300])):
            self.section = replace(self.section, points_a_gap=each[1] or each[2])


def is_furniture(token: Token) -> bool:
    text = narrow(token.text[:400]).replace("*", "")
    is_blank = not text.strip("_ ")
    return is_blank or bool(
        token.style == PAGE_HEADER
        or PERSONAL_DETAILS.match(text)
        or FURNITURE.fullmatch(text.replace("\n", " "))
        or PAGE_NUMBER.fullmatch(text)
    )


def is_passage_cue(token: Token) -> bool:
    if token.line.label:
        return token.line.label == Label.PASSAGE
    if token.is_verbatim:
        return token.line.role == Role.PASSAGE
    return bool(
        PASSAGE_CUE.search(narrow(token.text[:150]).strip("*"))
        or PASSAGE_CUE.search("…" + narrow(token.text[-30:]))
    )


def joined(tokens: list[Token]) -> str:
    return "".join(
        ("\n\n" if token.spaced or token.is_verbatim else "\n") + token.text for token in tokens
    ).strip()


def _kind_told(instruction: str) -> str:
    if len(instruction) > 150 or kind_named(instruction) not in ("", "true_false", "short"):
        return ""
    asks = ASKS_FOR_PROSE.search(instruction) or re.match(r"(?i)\W*answer the following", instruction)
    return kind_named(instruction) or ("short" if asks else "")


def _length(text: str) -> int:
    return len(PICTURE.sub("", text)) + 2 * len(CHINESE.findall(text))


def _is_prose(token: Token) -> bool:
    is_instruction = re.search(
        r"(?i)^(?:instructions?|directions?|注意|说明)|本试?卷|答题卡|answer sheet|each question", token.text
    )
    return (
        _length(token.text) > PASSAGE_LENGTH
        and not is_instruction
        and not PERSONAL_DETAILS.match(narrow(token.text))
    )


def looks_like_title(token: Token) -> bool:
    text = token.text
    is_sentence = (
        text.endswith(tuple("?？.。．:：,，$")) or GAP_PATTERN.search(text) or EMPTY_BRACKETS.search(text)
    )
    return len(text) <= 120 and not (
        is_sentence
        or "![" in text
        or token.is_verbatim
        or is_passage_cue(token)
        or PERSONAL_DETAILS.match(narrow(text))
    )
