"""Ordering in Markdown, spreadsheets and Word. See `exams.formats.type_parts`.

Markdown and spreadsheets list the items in the right order. Word scrambles them, and its key gives their
letters. Partial credit is part of the type's name: `Ordering (partial credit)`.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext as _

from exams.formats.key_text import keyed_options, quoted, split_key, unquoted
from exams.formats.markdown.syntax import is_structure
from exams.formats.problems import CannotCarry, excerpt
from exams.formats.type_parts import Found, Layout, is_read_by_name
from exams.formats.vocabulary import narrow
from exams.question_types.entries import served
from exams.question_types.letters import letters_in
from exams.question_types.ordering import ORDERING, Items
from exams.question_types.protocol import first_seed
from exams.questions import GAP, Option, Question, letter

NAMED = re.compile(r"ordering|排序|^ord$")
HEADINGS = {"en": ("Ordering", "Ordering (partial credit)"), "zh": ("排序题", "排序题（部分得分）")}
HINTS = {"en": "Write the letters in the right order.", "zh": "按正确顺序写出字母"}
PARTIAL_CREDIT = re.compile(r"(?<!no )(?<!without )partial|(?<![不无])部分[得给]?分", re.IGNORECASE)
ASKS_FOR_ORDER = re.compile(
    r"(?i)\b(?:in|into) (?:\w+ ){0,3}order\b|^(?:re)?(?:order|arrange|rank|sequence)\b|排序|排列|顺序"
)
ARROW = "->|[→⇒]"
SEPARATORS = (r"\n", "[|｜]", ARROW, "[;；]", "[<>＜＞]", "[,，、]")
LEADING_LETTERS = re.compile(rf"\(?[A-Z](?:(?:{ARROW}|[-–—<>\s,;、()])*+[A-Z](?![a-z]))+")


def heading(question: Question[Items], language: str) -> str:
    return HEADINGS[language][question.body.partial_credit]


def in_markdown(question: Question[Items], language: str) -> list[tuple[str, str]]:
    return [
        (f"{number}. ", quoted(text) if is_structure(f"1. {text}") or unquoted(text) != text else text)
        for number, text in enumerate(map(str.strip, question.body.items), 1)
    ]


def in_sheet(question: Question[Items], language: str) -> Layout:
    items = question.body.items
    key = ", ".join(map(letter, range(len(items))))
    return Layout(heading(question, language).lower(), key, tuple(map(Option, items)))


def in_word(question: Question[Items], language: str) -> Layout:
    variant = ORDERING.variant(question, first_seed(question), shuffle=False)
    return Layout(
        heading(question, language).lower(),
        ORDERING.as_text(question, variant, ORDERING.key(question, variant)).replace(" ", " → "),
        tuple(Option(item.text) for item in served(question.body.by_id, variant)),
        hint=HINTS[language],
        answer_line=" → ".join([GAP] * len(question.body.items)),
    )


def read(found: Found) -> Question[Items]:
    if found.key is None:
        items = [unquoted(text) for text in found.entries.values()]
    elif not found.key:
        items = list(found.entries.values())
        if items:
            found.note(_("No key is given, so the order written was taken as the right one."))
    elif not found.entries:
        items = next((parts for sign in SEPARATORS if len(parts := split_key(found.key, sign)) > 1), [])
    else:
        items = [found.entries[name] for name in _letters_in_order(found.key, found.entries)]
    body = Items(tuple(items), partial_credit=bool(PARTIAL_CREDIT.search(found.type_name)))
    return Question(ORDERING.name, found.stem, body)


def read_implied(found: Found, several_keys: bool) -> Question[Items] | None:
    """Arrows or a heading make a key an order. Without them, one that looks like an order is reported."""
    key, letters = found.key or "", list(found.entries)
    if not key:
        return _without_key(found)
    as_choice: set[int] = set()
    with suppress(CannotCarry):
        as_choice, words = keyed_options(key, letters, list(found.entries.values()))
        if len(as_choice) == 1 and not words:
            return None
    leading = LEADING_LETTERS.match(narrow(key))
    named = re.findall("[A-Z]", leading[0]) if leading else []
    order = next((one for one in (named, *_readings(key, found.entries)) if sorted(one) == letters), [])
    if not order and not (leading and set(named) <= set(letters)):
        return None
    is_sorted = (order or named) == sorted(order or named)
    has_heading = bool(NAMED.search(found.type_name.lower())) and is_read_by_name(found.type_name)
    has_heading = has_heading or bool(order and not is_sorted and ASKS_FOR_ORDER.search(found.stem))
    between = leading[0] if leading and order in (named, []) else key
    has_arrows = len(split_key(narrow(between), f"{ARROW}|[<>]")) == len(order or named)
    if has_arrows or (has_heading and not several_keys and (order or not is_sorted)):
        return read(replace(found, key=" ".join(order)) if order else found)
    if order and not (is_sorted and len(as_choice) == len(letters)):
        cause = _(
            "The key “{key}” names every option and looks like an order. For an ordering, put → between "
            "the letters. For a multiple choice, write them in alphabetical order."
        ).format(key=excerpt(key))
        if not several_keys:
            raise CannotCarry(cause)
        found.note(cause)
    return None


def _without_key(found: Found) -> Question[Items] | None:
    """Not a choice among orders, whose options hold the same things."""
    texts = list(found.entries.values())
    is_choice = re.search(r"(?i)\bwhich\b|的是|一项|[?？(（]|___", found.stem)
    same_things = len({frozenset(re.findall(r"\w", text)) for text in texts}) < len(texts)
    if is_choice or same_things or len(texts) < 3 or not ASKS_FOR_ORDER.search(found.stem):
        return None
    found.note(_("It has no key, so its items stand as they were printed. Put them in order."))
    return Question(ORDERING.name, found.stem, Items(tuple(texts)))


def _letters_in_order(key: str, entries: dict[str, str]) -> list[str]:
    for letters in _readings(key, entries):
        if sorted(letters) == sorted(entries):
            return letters
    raise CannotCarry(_("The key “{key}” must name each item once.").format(key=excerpt(key)))


def _readings(key: str, entries: dict[str, str]) -> Iterator[list[str]]:
    """A key gives letters, or else the items' own texts, or else their positions."""
    bare = letters_in(re.sub(f"{ARROW}|[-–—<>]", "", narrow(key)))
    yield list(bare)
    by_text = {text: name for name, text in entries.items()}
    for separator in (*SEPARATORS, r"\s+"):
        yield [by_text.get(text, "") for text in split_key(key, separator)]
    if bare.isdecimal():
        yield [
            letter(int(number) - 1)
            for number in re.findall(r"\d" if len(entries) < 10 else r"\d\d?", narrow(key))
        ]


EXAMPLES: dict[str, tuple[Question, ...]] = {
    "en": (
        Question(ORDERING.name, "Order these, shortest first.", Items(("minute", "hour", "day", "week"))),
    ),
    "zh": (Question(ORDERING.name, "按时间先后排列。", Items(("秦", "汉", "唐", "宋"))),),
}
