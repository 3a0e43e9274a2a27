"""Options that share a line, with each other or with their stem."""

import re
from dataclasses import dataclass, field

from exams.formats.typed.lines import OPTION_LABEL, STAR, Token, prose_only
from exams.formats.vocabulary import narrow

LABEL = re.compile(
    r"(?<!\b[A-Z]\.)(?![A-Z]\.[A-Z]\.(?:\s|$))"  # not "200 B.C."
    rf"(?P<star>(?<!\S){STAR})?(?:(?<![A-Za-z\\'’])|(?=[(（]|[B-H][.．])){OPTION_LABEL}"
)
BARE_LABEL = re.compile(
    r"(?<=\s)(?P<star>\*)?(?P<letter>[A-HＡ-Ｈ])(?P<enclosed>)(?P<sign>)(?:[\s，]+|(?=[\u4e00-\u9fff]))"
)
WIDE_SPACE = ("\t", "  ", "\u3000")
LONGEST_LINE = 5_000


@dataclass
class DraftOption:
    letter: str
    lines: list[str]
    starred: bool = False
    marked: tuple[str, ...] = ()
    bulleted: bool = False  # its star may be only a bullet


@dataclass(frozen=True)
class Label:
    letter: str
    start: int
    end: int
    style: str
    lower: bool
    starred: bool
    before: str = field(repr=False)

    @property
    def after_wide_space(self) -> bool:
        return self.before.endswith(WIDE_SPACE) or (
            self.before.startswith(("\t", "\u3000")) and self.before[-1] == " "
        )


def options_of(token: Token, following: Token, *, one_a_line: bool = False) -> list[DraftOption]:
    """The options on a line that starts with one. `one_a_line` says that the earlier ones stood alone."""
    text = token.rest
    lower = token.line.text[: len(token.line.text.rstrip()) - len(text)].islower()
    first = Label(token.name, 0, 0, token.style, lower, bool(token.before), "")
    labels = [] if token.is_verbatim else _labels(text, bare=token.doubtful)
    return _cut(text, _run(first, labels, text, following, one_a_line), token)


def split_stem(token: Token, text: str, following: Token) -> tuple[str, list[DraftOption]]:
    """A stem, and the options that begin on its line."""
    if token.is_verbatim or (following.is_option("A") and not following.doubtful):
        return text, []
    labels = _labels(text, bare=False)
    for first in reversed([label for label in labels if label.letter == "A"][:20]):
        run = _run(first, labels, text, following, one_a_line=False)
        count = len(run) + following.is_option(chr(ord(run[-1].letter) + 1))
        stem = text[: first.start].rstrip()
        clearly_begun = not stem or first.after_wide_space or stem[-1] in "?？)）:：。_."
        is_sub_part = first.lower and count < 3 and not following.is_key()
        if (
            count >= (2 if clearly_begun else 3)
            and not is_sub_part
            and (clearly_begun or first.style != "、" or first.before[-1:] == " ")
        ):
            return stem, _cut(text, run, token)
    return text, []


def _labels(text: str, bare: bool) -> list[Label]:
    if len(text) > LONGEST_LINE and "](" not in text:
        return []
    labels = []
    for match in (BARE_LABEL if bare else LABEL).finditer(prose_only(text)):
        name = narrow(match["enclosed"] or match["letter"])
        style = "()" if match["enclosed"] else narrow(match["sign"]) or " "
        before = text[max(0, match.start() - 2) : match.start()]
        labels.append(Label(name.upper(), *match.span(), style, name.islower(), bool(match["star"]), before))
    return labels[:200]


def _run(first: Label, labels: list[Label], text: str, following: Token, one_a_line: bool) -> list[Label]:
    run = [first]
    while True:
        last = run[-1]
        later = [
            label
            for label in labels
            if label.start >= last.end
            and label.lower == first.lower
            and text[last.end : label.start].strip()
            and text[label.end : label.end + 200].strip()
            and not following.is_option(label.letter)  # "A. Vitamin B." above a line that starts with B
        ]
        successors = [label for label in later if ord(label.letter) == ord(last.letter) + 1]
        alike = [] if one_a_line else [label for label in successors if _same_style(label, first)]
        # In two columns, A shares its line with C and B with D.
        in_columns = [
            label
            for label in later
            if 1 < ord(label.letter) - ord(last.letter) <= 3 and label.after_wide_space
        ]
        preferred = (
            [label for label in successors if label.after_wide_space]
            or [label for label in alike if label.before[-1:].isspace()]
            or alike
            or [label for label in in_columns if _same_style(label, first)]
        )
        if not preferred:
            return run
        run.append(preferred[0])


def _same_style(label: Label, first: Label) -> bool:
    return label.style == first.style or {label.style, first.style} <= {".", "。"}


def _cut(text: str, run: list[Label], token: Token) -> list[DraftOption]:
    ends = [label.start for label in run[1:]] + [len(text)]
    parts = [text[label.end : end].strip() for label, end in zip(run, ends, strict=True)]
    if len(parts) > 1 and all(part.endswith((";", "；", ",", "，")) for part in parts[:-1]):
        parts = [part.rstrip(";；,，") for part in parts]
    return [
        DraftOption(label.letter, [part], label.starred, token.line.marked, token.before == "* ")
        for label, part in zip(run, parts, strict=True)
    ]
