"""Printed lines to the lines that their author typed: margins are set aside, and wraps are joined."""

import re
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha1
from statistics import median

from rapidfuzz.fuzz import ratio

from textio.pages.content import ITEM_START, WIDE, Ink
from textio.pages.layout import PageLine, Part
from textio.pages.rows import Span

EDGE = 0.13  # of the page's height, where headers and footers stand
BARE_NUMBER = re.compile(r"[-–—·\s]*\d{1,4}(?:\s*(?:/|of)\s*\d{1,4})?[-–—·\s]*")
PAGE_NUMBER = re.compile(
    r"第\s*\d+\s*页\W*(?:共\s*\d+\s*页\W*)?$|第\s*\d+\s*页\W*共|共\s*\d+\s*页\W*第"
    r"|(?:^|[\t|·–-]\s*)Page \d+\W*$|[Pp]age \d+ ?(?:of|/) ?\d+|^\W*(?i:turn over|p\.t\.o)\W*$"
)
ENDS_SENTENCE = re.compile(
    r"[.!?。．！？:：;；][\"'”’)）]{0,2}$|[(（]\s*[)）]$|(?:points?|marks?|分)[)）\]]$"
)
RUNS_ON = re.compile(r"(?:[第、和至~～图]|\b(?:questions?|and|to))$")  # into a number that starts no question
INNER_WORD = re.compile(r"(?<= )[a-z]++(?:-[a-z]++)?(?!-$)")  # so not half of one
NARROWEST_COLUMN = 12  # in sizes of the type: a shorter line was ended by its author


def margin_texts(lines: list[PageLine]) -> list[tuple[float, str]]:
    """What may be a page's header and footer, to compare with its neighbours'."""
    return [(line.measures.y, _without_numbers(line)) for line in _at_edges(lines)]


def with_margins_aside(lines: list[PageLine], neighbours: list[tuple[float, str]]) -> list[PageLine]:
    body = [line for line in lines if line.part != Part.ASIDE]
    aside = {id(line) for line in _at_edges(lines) if _is_running(line, neighbours)}
    if len(aside) == len(body):  # With no body between them, only a page number is known to be one.
        aside = {id(line) for line in body if _is_running(line, [])}
    if len(body) > 1 and BARE_NUMBER.fullmatch(body[-1].text) and body[-1].measures.y > 1 - 2 * EDGE:
        aside.add(id(body[-1]))
    return [replace(line, part=Part.ASIDE) if id(line) in aside else line for line in lines]


def _at_edges(lines: list[PageLine]) -> list[PageLine]:
    """Up to three levels at the top and the bottom that stand apart from the body."""
    body = [line for line in lines if line.part != Part.ASIDE]
    found = []
    for side in (
        sorted(body, key=lambda line: line.measures.y),
        sorted(body, key=lambda line: -line.measures.y),
    ):
        levels: list[float] = []
        for line in side:
            if not levels or abs(line.measures.y - levels[-1]) > 0.006:
                levels.append(line.measures.y)
            if len(levels) > 3 or EDGE < line.measures.y < 1 - EDGE:
                break
            found.append(line)
    return found


def _without_numbers(line: PageLine) -> str:
    """A picture counts as its digest, so only the very same one matches."""
    pictures = (sha1(s.picture + s.text.encode()).hexdigest() for s in line.spans if s.ink == Ink.FIGURE)
    return re.sub(r"\d+", "0", "".join(line.text.split())) + "".join(pictures)


def _is_running(line: PageLine, neighbours: list[tuple[float, str]]) -> bool:
    text, y = line.text.strip(), line.measures.y
    if BARE_NUMBER.fullmatch(text):
        return not 0.07 < y < 0.9
    if PAGE_NUMBER.search(text) and len(text) < 150 and not ITEM_START.match(text):
        return True
    is_outermost, own = not 0.06 < y < 0.93, _without_numbers(line)
    # Questions made from one pattern repeat too, and so do their keys and lines to write on.
    if not text or (ITEM_START.match(text) and not is_outermost) or any(s.ink == Ink.GAP for s in line.spans):
        return False
    if not is_outermost and (ENDS_SENTENCE.search(text) or not re.search("[^§\t _]", own)):
        return False
    is_item = bool(ITEM_START.match(text)) and not re.match(r"[A-Z][a-z]+:", text)
    return not is_item and any(abs(y - at) < 0.012 and ratio(own, other) > 85 for at, other in neighbours)


def with_spacing(lines: list[PageLine]) -> list[PageLine]:
    """Says which lines have more room above them than the page's lines usually do."""
    gaps = sorted(line.measures.gap_above for line in lines if line.measures.gap_above > 0)
    usual = median(gaps[: (len(gaps) + 1) // 2]) if gaps else 0
    return [replace(line, spaced=line.measures.gap_above > usual + 0.45) for line in lines]


def joined(lines: list[PageLine]) -> Iterator[PageLine]:
    """A line that runs on to another column or page keeps the box of its start."""
    whole = last = None
    asides: list[PageLine] = []
    words = {word for line in lines for word in INNER_WORD.findall(line.text.lower())}
    for line in lines:
        if (line.part == Part.ASIDE or line.floats) and whole:
            asides.append(line)
        elif line.part == Part.ASIDE:
            yield line
        elif whole and last and _wraps(whole, last, line):
            whole, last = _join(whole, line, words), line
        else:
            yield from [whole, *asides] if whole else []
            whole, last, asides = line, line, []
    yield from [whole, *asides] if whole else []


def _wraps(whole: PageLine, last: PageLine, line: PageLine) -> bool:
    above, below, text, start = last.measures, line.measures, last.text, line.text
    if last.part != Part.TEXT or line.part != Part.TEXT:
        return False
    if ITEM_START.match(start) and not (RUNS_ON.search(text) and start[0].isdigit()):
        return False
    if all(span.marked for span in line.spans) and not any(span.marked for span in last.spans):
        return False  # a heading
    inks = {span.ink for span in (*last.spans, *line.spans)}
    if (
        Ink.FIGURE in inks
        or text == "§"
        or (start == "§" and line.spans[0].ink == Ink.GAP and below.width > 15)
    ):
        return False
    if above.width < NARROWEST_COLUMN or not 0.8 < above.size / below.size < 1.25 or "\t" in text[6:]:
        return False
    if above.room > below.first_word + 1.5:
        return False
    if not ENDS_SENTENCE.search(text):
        is_heading = last.spans[-1].marked and not line.spans[0].marked and above.margin_room > 3
        is_new = above.margin_room > below.first_word + 4 and re.match(r"[A-Z][a-z]* [a-z]", start)
        return not (is_heading or is_new or (line.spaced and above.margin_room > below.first_word + 2))
    # After a full stop, only the page can tell: the line is full, and the next starts no paragraph.
    hangs = last is whole and ITEM_START.match(text)
    is_indented = below.indent > above.indent + 0.8 and not hangs
    is_full = above.margin_room < below.first_word + 1.5
    return is_full and not (is_indented or line.spaced or re.match(r"\d{1,3}\.", start))


def _join(whole: PageLine, line: PageLine, words: set[str]) -> PageLine:
    *spans, end = whole.spans
    start = line.text
    if end.ink == Ink.TEXT and re.search(r"[A-Za-z]-$", end.text):
        spans.append(replace(end, text=end.text[:-1]) if _is_broken(end.text, start, words) else end)
    elif end.ink == line.spans[0].ink == Ink.GAP:
        pass  # one blank, drawn on two lines
    else:
        spans += [end] if WIDE.match(whole.text[-1]) or WIDE.match(start) else [end, _space(end, line)]
    (left, top, right, bottom), box = whole.box, line.box
    is_under = line.page == whole.page and line.measures.y > whole.measures.y
    box = (
        (min(left, box[0]), min(top, box[1]), max(right, box[2]), max(bottom, box[3]))
        if is_under
        else whole.box
    )
    return replace(whole, spans=(*spans, *line.spans), box=box, unsure=whole.unsure or line.unsure)


def _space(end: Span, line: PageLine) -> Span:
    first = line.spans[0]
    return Span(" ", marked=end.marked and first.marked, underlined=end.underlined and first.underlined)


def _is_broken(text: str, rest: str, words: set[str]) -> bool:
    """Whether the hyphen only breaks a word. The rest of the text shows how its words are spelt."""
    head, tail = re.split("[^a-z]", text[-40:-1].lower())[-1], re.split("[^a-z]", rest[:40])[0]
    if head + tail in words or not tail:
        return bool(tail)
    is_compound = f"{head}-{tail}" in words or (head in words and tail in words)
    return not (is_compound or len(head) < 2 or head in ("self", "non", "well", "half"))
