"""Where sentences and lines really end, in English and Chinese."""

import re
from collections.abc import Iterator
from itertools import pairwise

from textio.spans import split_spans

WIDE = r"\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
WIDE_CHARACTER = re.compile(f"[{WIDE}]")
CLOSERS = "\"'”’)）」』】》\\]*"
SENTENCE_END = re.compile(
    rf"[。！？]++[{CLOSERS}]*+|(?<![.!?…])[.!?…]++[{CLOSERS}]*+(?=\s|$|[\u4e00-\u9fff])"
)
ENDS_SENTENCE = re.compile(rf"[.!?。！？:：][{CLOSERS}]{{0,3}}$")
NOT_AN_END = re.compile(
    r"(?:\b(?:Mr|Mrs|Ms|Dr|Prof|St|Mt|Jr|Sr|Figs?|Eq|vs|cf|approx|e\.g|i\.e|U\.S|U\.K)"
    r"|(?<![\w°])(?<!\d )[A-HJ-Z]|(?:\A|\n)[ #]*[\d.]{1,8})\.\Z"
)
BEFORE_A_NUMBER = re.compile(r"\b(?:No|pp?|[Cc]h|[Vv]ol|ca?)\.\Z")
ITEM_START = re.compile(
    r"[•●▪◦■◆\uf0b7①-⑳|#]|[-*–] |\d{1,3}(?:[.)．](?!\d)|、)|[A-Ha-h][.)．、]\s|[(（]\w{1,2}[)）]"
    r"|[一二三四五六七八九十]+、|第[\d一二三四五六七八九十]+[章节课]"
)
# Lines shorter than this were ended by their author, whatever the rest of the page looks like.
NARROWEST_COLUMN = 36


def weight(text: str) -> int:
    """Length by how much is said: a Chinese character says about as much as three letters."""
    return len(text) + 2 * len(WIDE_CHARACTER.findall(text))


def split_sentences(text: str) -> list[str]:
    """Each sentence, heading, list item or table row, exactly as it stands in the text."""
    return [text[start:end] for start, end in sentence_spans(text)]


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    masked = "".join(
        span.source if span.kind == "prose" else "X" * len(span.source) for span in split_spans(text)
    )
    ends = {match.end() for match in SENTENCE_END.finditer(masked) if _ends_sentence(match)}
    lines = masked.split("\n")
    position = 0
    for line, wraps in zip(lines, _wraps(lines), strict=True):
        position += len(line) + 1
        if not wraps:
            ends.add(position - 1)
    for start, end in pairwise([0, *sorted(ends)]):
        sentence = text[start:end]
        if stripped := sentence.strip():
            start += len(sentence) - len(sentence.lstrip())
            yield start, start + len(stripped)


def _ends_sentence(match: re.Match[str]) -> bool:
    if match[0][0] in "。！？":
        return True
    before = match.string[max(0, match.start() - 14) : match.end()]
    after = match.string[match.end() : match.end() + 20].lstrip(" ")
    if after[:1].isdigit() and BEFORE_A_NUMBER.search(before):
        return False
    return not after[:1].islower() and not NOT_AN_END.search(before)


def _wraps(lines: list[str]) -> list[bool]:
    """For each line, whether its sentence runs on into the next."""
    widths = [len(line) + len(WIDE_CHARACTER.findall(line)) for line in lines]
    usual = sorted(widths)[len(widths) * 9 // 10]
    full = max(NARROWEST_COLUMN, 0.75 * usual)
    return [
        _runs_on(line.strip(), following.strip(), width >= full)
        for line, following, width in zip(lines, [*lines[1:], ""], widths, strict=True)
    ]


def _runs_on(line: str, following: str, is_full: bool) -> bool:
    if not line or not following or ITEM_START.match(following) or " | " in line or line[0] == "#":
        return False
    if ENDS_SENTENCE.search(line[-4:]):
        return following[0].islower()
    return is_full or line[-1] in ",，、" or (following[0].islower() and line.count(" ") >= 3)
