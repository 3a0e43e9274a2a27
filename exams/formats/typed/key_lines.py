"""Where a list of keys starts, and the keys on one of its lines."""

import re

from exams.formats.origins import Label
from exams.formats.typed.copies import is_copy, wording
from exams.formats.typed.drafts import Draft
from exams.formats.typed.lines import LineKind, Role, Token, prose_only
from exams.formats.typed.lookahead import Lookahead
from exams.formats.vocabulary import narrow, split_label, truth_of

MARKS = "[A-H√×✓✗对错TF]"
RANGE = re.compile(
    rf"(\d{{1,5}})\s*(?:[-~—–至]+)\s*(\d{{1,5}})\s*+题?[:.、]?\s*+((?:{MARKS}[\s,、;.]*+)+)(?![a-z])",
    re.IGNORECASE,
)
ENTRY = re.compile(
    r"(?:(?<![\d.．/(（])|(?<=[A-H][.．]))(?:Q(?:uestion)? ?|第)?(?P<open>[(（【])?(?P<number>\d{1,5})"
    r"(?:题[.．:：、]?|(?P<sign> ?(?:[.．、:：)）】]|[-–=](?!\d)))[.．]?|\s+|(?=[A-HＡ-Ｈ√×对错](?![a-z])))"
)
ONLY_LETTERS = re.compile(rf"(?:{MARKS}[\s,、;.]*)+", re.IGNORECASE)
KEY_TABLE = re.compile(
    r"(?i)\| (?:题号|questions?|q|no\.?) \|(?: (?:答案|answers?"
    r"|key) \|.*\n.*\n\| \d+ | 1 \|.*\n.*\n\| (?:答案|answers?|key) )\| [^\s|]"
)


def starts_key_list(ahead: Lookahead, at: int, drafts: list[Draft]) -> bool:
    token, following = ahead.tokens[at], ahead.after(at)
    if token.line.in_keys or token.line.label:
        return token.line.in_keys or token.line.label == Label.KEYS
    if token.is_verbatim:
        return token.line.role == Role.TABLE and bool(KEY_TABLE.match(token.text))
    if token.kind == LineKind.KEY_HEADING or (token.is_key() and not token.rest):
        return _heads_a_list(token, following, drafts)
    text = token.rest if token.is_key() else token.text
    if RANGE.match(narrow(text[:200])) and not RANGE.sub("", narrow(text)).strip():
        return True
    if token.is_key():
        return _holds_several_keys(token, following, drafts)
    if token.kind == LineKind.NUMBER:
        if _starts_solved_copy(ahead, at, drafts):
            return True
        return token.number <= (drafts[-1].parent or drafts[-1]).number and _is_first_entry(ahead, at, drafts)
    return token.text.startswith("题号") and following.text.startswith("答案")


def _starts_solved_copy(ahead: Lookahead, at: int, drafts: list[Draft]) -> bool:
    """The first question comes again, with the key or solution that it lacked."""
    token, first = ahead.tokens[at], drafts[0]
    if len(drafts) < 2 or token.number != first.number or first.keys or first.details:
        return False
    below = next((one for one in ahead.marks(at) if one.kind != LineKind.OPTION), token)
    is_solved = below.kind == LineKind.LABEL and below.name in ("key", "explanation")
    return is_solved and wording(token.rest) == wording(first.stem[0]) and is_copy(token.rest, first)


def _heads_a_list(token: Token, following: Token, drafts: list[Draft]) -> bool:
    """`答案：` alone on its line may instead be the label of one question's key, which follows."""
    last = drafts[-1]
    if not split_label(token.text) or last.keys:
        return True
    if following.kind == LineKind.NUMBER:
        is_next_question = following.number == last.number + 1 > 1
        return not is_next_question and not (following.style == "()" != last.style)
    is_entry = ENTRY.match(following.text) and not following.text.replace(".", "").isdigit()
    is_list = following.kind == LineKind.HEADING or following.text.startswith(("题号", "|")) or is_entry
    return bool(is_list) and len(drafts) > 1 and not drafts[-2].keys


def _holds_several_keys(token: Token, following: Token, drafts: list[Draft]) -> bool:
    """`Answers: 1. B 2. C`, or a last line with a letter for each of the questions."""
    if len(drafts) < 2 or drafts[-2].keys:
        return False
    if len(entries := split_entries(token.rest, 0)) > 1:
        return is_letters(entries[0][1]) or token.rest[0] not in "(（"
    one_each = following.kind == LineKind.END and len(letter_groups(narrow(token.rest), len(drafts))) == len(
        drafts
    )
    return one_each and not any(
        draft.keys or any(option.starred for option in draft.options) for draft in drafts
    )


def _is_first_entry(ahead: Lookahead, at: int, drafts: list[Draft]) -> bool:
    """`1. B` after the last question, with no heading above it."""
    token, following = ahead.tokens[at], ahead.after(at)
    if not token.rest:
        return following.is_key() and following.line.number == token.line.number
    entries = split_entries(token.text, 0)
    if not entries or not is_letters(entries[0][1]) or token.number > max(drafts[0].number, 1):
        return False
    goes_on = len(entries) > 1 or following.kind in (LineKind.NUMBER, LineKind.LABEL, LineKind.END)
    return goes_on and bool(drafts[0].options or drafts[-1].options) and not ahead.options_follow(at)


def split_entries(text: str, next_line_number: int) -> list[tuple[int, str]]:
    """The numbers and keys on one line. A number counts only as the next in the series, or in a column."""
    masked = prose_only(text)
    if not (current := ENTRY.match(masked)):
        return []
    entries: list[tuple[int, str]] = []
    while True:
        number, start = int(current["number"]), current.end()
        later = [
            match
            for match in ENTRY.finditer(masked, start + 1, start + 300)
            if bool(match["open"]) == bool(current["open"])
            and bool(match["sign"]) == bool(current["sign"])
            and int(match["number"]) != next_line_number
            and masked[start : match.start()].strip()
            and masked[match.end() : match.end() + 20].strip()
        ]
        successors = [match for match in later if int(match["number"]) == number + 1]
        apart = [match for match in successors if not masked[match.start() - 1].isalnum()]
        after_letters = [
            m
            for m in later
            if int(m["number"]) > number
            and is_letters(masked[start : m.start()])
            and is_letters(masked[m.end() :].split()[0][:1])
        ]
        if not (found := after_letters or apart):
            return [*entries, (number, text[start:].strip())]
        entries.append((number, text[start : found[0].start()].strip().rstrip(",，;；、 ")))
        current = found[0]


def is_letters(text: str) -> bool:
    return len(text) < 30 and (
        bool(ONLY_LETTERS.fullmatch(narrow(text).strip("()"))) or truth_of(text) is not None
    )


def letter_groups(text: str, count: int) -> list[str]:
    """`B AC D` as three keys and `BAC DA` as five, whichever gives the count."""
    groups = re.findall(r"[^\s,、;.]+", text) if ONLY_LETTERS.fullmatch(text.strip()) else []
    return groups if len(groups) == count else list("".join(groups))
