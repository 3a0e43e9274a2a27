"""Signs of a misreading in a finished question, whatever its cause. Each is a doubt.

`audit` holds drafts against the paper's own numbers. These checks know no layout: they ask whether what
came out looks like one whole question, and like its neighbours.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from django.utils.translation import gettext as _

from exams.formats.origins import plain_text
from exams.formats.problems import excerpt
from exams.formats.typed.drafts import Draft
from exams.formats.typed.lines import UNDERLINE_START, prose_only
from exams.questions import Option, Question, found_in

REACH = 5  # how many questions on either side are a question's neighbours
TROUBLED = 0.4  # the share of neighbours in doubt, or of lines left out, past which the rest are doubted
TROUBLED_FILE = 0.6  # the same, of all the file's questions
LOOKED_AT = 5000  # characters of a text

NUMBER = re.compile(
    r"(?im)(?:^\W{0,3}(?:Q(?:uestion)? ?|第)?|[\s。？?)）])(\d{1,4})(?:[.．、)](?!\d)|题) ?\S"
)
LINE_NUMBER = re.compile(r"\n(\d{1,3})[.．、](?!\d) ?\S")
NAMED_NUMBER = re.compile(r"(?im)(?:\bquestion ?\d{1,4}|第\d{1,4}题)[:：]")
LIST_AFTER_ASKING = re.compile(r"[?？]\**(?:\n\s{0,9}(?:[-•○]|\d[.)])\s[^\n?？_]{1,40}){3,6}\Z")
HEADING = re.compile(
    r"(?m)^\W{0,4}(?:[一二三四五六七八九十]{1,2}[、.．].{0,8}题|第.{1,2}(?:卷|部分)|(?:参考)?答案\W{0,4}$"
    r"|(?i:(?:section|part) (?:[A-H]|[IVX]{1,4}|\d)\b|answer(?:s| key)\W{0,4}$))"
)
OPTION_LETTER = re.compile(r"(?m)(?:^\W{0,3}([A-Ea-e])[.．、)）:： ]|\s[(（]?([B-Eb-e])[.．、)）])")
ASKS = re.compile(r"(?m)(?:[?？]|（\s{0,20}）|___)[。.*]{0,3}$")
POINTS = re.compile(r"(?i)[(（\[](\d{1,3}) ?(?:分|marks?|points?|pts?)[)）\]]")
NAMES_A_FIGURE = re.compile(
    r"(?i)如[下右左上]?图|(?<![一-鿿])图中|[下右左]图(?![书形])|[下右]表(?![现示面达明述])"
    r"|\b(?:diagram|figure|picture|graph|image|map|chart|table)s? (?:below|above|shown)"
    r"|\b(?:following|above|below) (?:diagram|figure|picture|graph|image|map|chart|table)\b"
)
NAMES_A_PASSAGE = re.compile(
    r"(?i)\b(?:the passage(?! of)|this (?:passage|poem|extract))\b|\bparagraph \d"
    r"|[本选]文(?![化件字学])|(?<![一-鿿])文中|上述材料|材料[一二]"
)
NAMES_A_MARK = re.compile(r"(?i)\bthe underlined\b|[划画]横?线的?(?:部分|词|句|字)|加点的?[字词成]")


@dataclass
class Entry:
    """A draft, and what became of it."""

    draft: Draft
    question: Question | None = None  # None if it was left out
    is_troubled: bool = True  # by how it was read, rather than by a lack of keys
    doubts: list[str] = field(default_factory=list)  # from the checks here


def find_oddities(entries: Sequence[Entry], share_left_out: float) -> None:
    """Adds to each entry's doubts. `share_left_out` is of the lines from the first question to the last."""
    guessed = [entry for entry in entries if not entry.draft.verbatim]
    sections = [list(run) for _name, run in groupby(guessed, lambda entry: entry.draft.section.id)]
    for entry, above, below in _with_neighbours(sections):
        if entry.question and not entry.is_troubled:
            is_choice = any(found_in(entry.question.body, Option))
            entry.doubts += [
                *_holds_more(entry.draft, entry.question),
                *(_odd_options(entry.draft) if is_choice else ()),
                *_unlike(entry.draft, [one.draft for one in above], [one.draft for one in below]),
            ]
            entry.is_troubled = bool(entry.doubts)
            entry.doubts += _lacks(entry.draft, entry.question, above)
    # Faults come by the file: where many show, those that don't show are likely too.
    is_troubled_file = share_left_out >= TROUBLED or _many_are_troubled(guessed, TROUBLED_FILE)
    for entry, above, below in _with_neighbours(sections):
        if entry.is_troubled or entry.doubts:
            continue
        if any(one.question is None for one in [*above[-1:], *below[:1]]):
            entry.doubts.append(_("A question beside it was left out, and may have been part of it."))
        elif is_troubled_file or _many_are_troubled([*above, *below], TROUBLED):
            entry.doubts.append(_("Much around it is doubtful or left out, so it may have been misread too."))


def _with_neighbours(sections: list[list[Entry]]) -> Iterator[tuple[Entry, list[Entry], list[Entry]]]:
    for run in sections:
        for at, entry in enumerate(run):
            yield entry, run[max(0, at - REACH) : at], run[at + 1 : at + 1 + REACH]


def _many_are_troubled(entries: list[Entry], share: float) -> bool:
    """One fault often marks two questions, so it takes three."""
    return sum(entry.is_troubled for entry in entries) >= max(3, share * len(entries))


def _words(lines: Sequence[str]) -> str:
    return prose_only(plain_text("\n".join(lines))[:LOOKED_AT]).strip()


def _holds_more(draft: Draft, question: Question) -> Iterator[str]:
    """Whether a piece of it still has the marks of another question, of a heading or of options."""
    stem, cause = _words([question.stem]), _("“{text}” may belong to another question or to a heading.")
    pieces = [_words(option.lines) for option in draft.options] + list(map(_words, draft.keys))
    for text in [stem, *pieces, _words([question.explanation])]:
        numbers = {int(match[1]): match for match in NUMBER.finditer(text)}
        is_a_list = draft.number in numbers or not draft.number or draft.part
        match = None if is_a_list else numbers.get(draft.number + 1)
        # A list starts at 1, so a later number on its own is another question's.
        if not match and 1 not in numbers:
            match = LINE_NUMBER.search(text)
        if match := match or HEADING.search(text, 1) or NAMED_NUMBER.search(text, 1):
            yield cause.format(text=excerpt(text[match.start() :]))
            return
    letters = "".join(map("".join, OPTION_LETTER.findall(stem)))
    has_list = re.search("ABC|BCD", letters) or (not draft.keys and LIST_AFTER_ASKING.search(stem))
    if has_list and not (draft.options or draft.bank or draft.part):
        yield _("Its options may still be in its stem.")
    if draft.options and len(ASKS.findall(stem)) > 1 and not re.search("[—–-]|\\w[:：]", stem):
        yield _("It may be several questions, of which only one has options.")
    if (stated := POINTS.findall(stem)) and sum(map(int, stated)) != question.points:
        yield _("The points in its text aren't those that it was given.")


def _odd_options(draft: Draft) -> Iterator[str]:
    texts = [_words(option.lines) for option in draft.options]
    if len(texts) < 2 or draft.bank or draft.in_columns:
        return
    whole = ["\n".join(option.lines).strip() for option in draft.options]
    if len(set(whole)) < len(whole):
        yield _("Two of its options are the same, so something may have been lost from them.")
    *others, longest = sorted(texts, key=_width)
    broken = [text for text in texts if "\n" in text]
    # A line that was wrapped is a long one, so what follows a short line is something else.
    if len(broken) == 1 and _width(broken[0].partition("\n")[0]) < 50:
        longest = broken[0]
    elif _width(longest) < 60 + 3 * _width(others[-1]):
        longest = ""
    if longest:
        yield _("The option “{text}” is unlike the others, and may hold something else.").format(
            text=excerpt(longest)
        )


def _width(text: str) -> int:
    return sum(1 if character < "⺀" else 2 for character in text)


def _unlike(draft: Draft, above: list[Draft], below: list[Draft]) -> Iterator[str]:
    around = [*above, *below]
    if len(around) < REACH or draft.part or draft.bank or "type" in draft.details:
        return
    if not draft.options and above and below and all(one.options for one in around):
        yield _("It has no options, but the questions around it have.")
    elif not draft.options and not draft.keys and all(one.keys for one in around):
        yield _("The questions around it have answers, so its own may be in its text.")
    elif _line_count(draft) >= 4 + 3 * max(map(_line_count, around)):
        yield _("It is far longer than the questions around it, and may hold something else.")


def _line_count(draft: Draft) -> int:
    return sum(bool(re.search(r"[^\W_]", line)) for line in _words(draft.stem).split("\n") if line[:1] != "|")


def _lacks(draft: Draft, question: Question, above: list[Entry]) -> Iterator[str]:
    """Whether it speaks of something that it doesn't show."""
    stem = _words([question.stem])
    own = [question.stem, question.passage, *(line for option in draft.options for line in option.lines)]
    earlier = [one.question for one in above if one.question and draft.part and one.draft.part]
    shown = "\n".join([*own, *(one.stem for one in earlier)])
    has_figure = any(one.images or one.passage_images for one in [question, *earlier])
    for pattern, is_there in (
        (NAMES_A_FIGURE, has_figure or re.search(r"(?m)!\[|^\s{0,9}\||```|\t.{0,200}\t", shown)),
        (NAMES_A_PASSAGE, has_figure or question.passage or _width(shown) > 400 or "\n" in stem),
        (NAMES_A_MARK, re.search(f"[*_{UNDERLINE_START}]", shown)),
    ):
        if not is_there and (match := pattern.search(stem)):
            yield _("It says “{text}”, but that wasn't found with it.").format(text=match[0])
