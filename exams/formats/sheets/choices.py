"""A row's options, and which of them its key names."""

import re
from collections.abc import Iterable
from enum import Enum, auto

from django.utils.translation import gettext as _

from exams.formats.key_text import keyed_options
from exams.formats.problems import CannotCarry, Problems
from exams.formats.sheets.columns import OPTION_COLUMNS
from exams.formats.typed.lines import Line, LineKind, tokens_of
from exams.formats.typed.options import options_of
from exams.formats.vocabulary import narrow
from exams.limits import MAX_OPTIONS
from exams.questions import letter

Cells = dict[str, str]  # one row, by field
_LETTERS = re.compile(r"[A-Z](?:\W*[A-Z])*|[a-z]")


class KeyStyle(Enum):
    """How a sheet names its keys. One row can't tell: `2` and `a` may each be an option's text."""

    ROW_BY_ROW = auto()
    POSITIONS = auto()
    PERHAPS_FROM_ZERO = auto()
    TEXTS = auto()


def key_style(rows: Iterable[Cells]) -> KeyStyle:
    keys, no_option = [], []
    for cells in rows:
        if (key := cells.get("key")) and (texts := options_in(cells)[1]):
            keys.append(key)
            if key not in texts:
                if _LETTERS.fullmatch(key):
                    return KeyStyle.ROW_BY_ROW
                no_option.append(key)
    if no_option and all(map(_digits, keys)):
        if any("0" in _digits(key) for key in no_option):
            return KeyStyle.PERHAPS_FROM_ZERO
        if all(map(_as_letters, keys)):
            return KeyStyle.POSITIONS
    in_words = any(not _LETTERS.fullmatch(key) for key in set(keys) - set(no_option))
    return KeyStyle.TEXTS if in_words else KeyStyle.ROW_BY_ROW


def options_in(cells: Cells) -> tuple[list[str], list[str]]:
    """The letters and texts of the options, from a column each or from one cell."""
    letters = [name for name in OPTION_COLUMNS if cells.get(name)]
    texts = [cells[name] for name in letters]
    if not texts and (joined := cells.get("options", "")):
        if listed := _literal_list(joined):
            return [letter(at) for at in range(len(listed))], listed
        tokens = tokens_of(
            [
                Line(text, 0)
                for text in re.split(r"\n|(?:(?<!\s)\s++)?[|｜;；]\s*+(?=[(（]?[B-HＢ-Ｈ][.．、)）])", joined)
            ]
        )
        if all(token.kind == LineKind.OPTION and not token.doubtful for token in tokens[:-1]):
            found = [
                option for at, token in enumerate(tokens[:-1]) for option in options_of(token, tokens[at + 1])
            ]
            return [option.letter for option in found], [option.lines[0] for option in found]
        separator = next(
            (sign for sign in ("\n", "|", "｜", ";", "；", "，", ",", "、") if sign in joined), "\n"
        )
        texts = [text.strip() for text in joined.split(separator) if text.strip()]
        return [letter(at) for at in range(len(texts))], texts
    own_letters = [
        re.match(rf"{name}[.．、)）]\s*(?=\S)", text) for name, text in zip(letters, texts, strict=True)
    ]
    if all(own_letters) and not cells.get("id"):
        texts = [text[match.end() :] for text, match in zip(texts, own_letters, strict=True) if match]
    return letters, texts


def _literal_list(text: str) -> list[str]:
    """`["red", "blue"]`, as programs export options."""
    item = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+"|None|null|-?[\d.]++"""
    if not re.fullmatch(rf"\[\s*+(?:(?:{item})\s*+,?\s*+){{2,{MAX_OPTIONS}}}\]", text):
        return []
    items = [one for one in re.findall(item, text) if one not in ("None", "null")]
    return [re.sub(r"""\\(['"\\])""", r"\1", one[1:-1]) if one[0] in "'\"" else one for one in items]


def right_options(
    cells: Cells, letters: list[str], texts: list[str], style: KeyStyle, place: str, problems: Problems
) -> set[int]:
    """Any words after the key go to the front of the row's explanation."""
    key = cells.get("key", "")
    if style == KeyStyle.POSITIONS:
        key = _as_letters(key)
    elif style == KeyStyle.TEXTS and _LETTERS.fullmatch(key) and texts.count(key) == 1:
        return {texts.index(key)}
    elif style == KeyStyle.PERHAPS_FROM_ZERO and key:
        cause = _("The keys are numbers and one is 0, so they may count from 0 or from 1. Give letters.")
        problems.incomplete(place, cause)
        return set()
    counted = _as_letters(key)
    by_number = (
        {letters.index(name) for name in counted} if counted and set(counted) <= set(letters) else set()
    )
    try:
        if not key:
            raise CannotCarry(_("It has no key."))
        right, words = keyed_options(key, letters, texts)
    except CannotCarry as error:
        if not by_number:
            problems.incomplete(place, str(error))
        return by_number
    if by_number and by_number != right:
        cause = _(
            "The key “{key}” could be an option's text or its position. "
            "It was taken as the text; give a letter to be sure."
        )
        problems.incomplete(place, cause.format(key=key))
    if words:
        cells["explanation"] = f"{words}\n{cells.get('explanation', '')}"
    return right


def _digits(key: str) -> list[str]:
    """Those of `1, 3` or `Option 2`; none if the key is anything else."""
    numbers = re.split(r"[\s,;、|]+", re.sub(r"(?i)^(?:option|answer|choice|选项)\s*", "", narrow(key)))
    return numbers if all(re.fullmatch("[0-9]", number) for number in numbers) else []


def _as_letters(key: str) -> str:
    """`1, 3` as `AC`; empty if the key isn't positions."""
    digits = _digits(key)
    return "" if "0" in digits else "".join(letter(int(digit) - 1) for digit in digits)
