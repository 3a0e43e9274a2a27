"""Rows to questions."""

import re
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal

from django.utils.translation import gettext as _

from exams.formats.key_text import NUMBER, blank_from_text, blanks_from_text, keyed_options
from exams.formats.pictures import take_pictures
from exams.formats.problems import CannotCarry, Problems, excerpt
from exams.formats.sheets.columns import OPTION_COLUMNS, WRONG_COLUMNS
from exams.formats.typed.lines import Kind, Line, tokens_of
from exams.formats.typed.options import options_of
from exams.formats.vocabulary import (
    kind_named,
    narrow,
    true_false_options,
    truth_of,
    with_details,
)
from exams.questions import GAP_PATTERN, Blank, Option, Question, QuestionType, letter
from textio.tables import Header, Row


def read_rows(
    header: Header, problems: Problems, place_of: Callable[[int], str], sheet_name: str = ""
) -> list[Question]:
    used = set(header.columns.values())
    for position, heading in enumerate(header.row.cells):
        if position not in used and any(row.cell(position) for row in header.body):
            problems.skipped(
                place_of(header.row.line),
                _("The column “{heading}” isn't one that is read.").format(heading=excerpt(heading)),
            )
    questions, kind = [], kind_named(sheet_name)
    keys_are_positions = _keys_are_positions(header)
    for row in header.body:
        place = place_of(row.line)
        filled = [cell for cell in row.cells if cell]
        if len(filled) == 1 and not (header.value(row, "stem") and re.search(r"[?？]|___", filled[0])):
            kind = kind_named(filled[0]) or kind  # a heading between the rows
            problems.stray(place, filled[0])
            continue
        if not any(header.value(row, field) for field in ("stem", "key", "options", "B")):
            problems.stray(place, " ".join(filled))  # a total, or hints under the headings
            continue
        try:
            if len(row.cells) > len(header.row.cells):
                problems.incomplete(
                    place,
                    _("The row has more cells than the header. Check that they are in the right columns."),
                )
            questions.append(_question(header, row, kind, keys_are_positions, place, problems))
        except CannotCarry as error:
            problems.left_out(place, f"“{excerpt(header.value(row, 'stem') or filled[0])}” {error}")
    return questions


def _question(
    header: Header, row: Row, usual_kind: str, keys_are_positions: bool, place: str, problems: Problems
) -> Question:
    cells = {field: row.cell(position) for field, position in header.columns.items()}
    if not cells["stem"]:
        raise CannotCarry(_("It has no stem."))
    stem, images = take_pictures(cells["stem"], place, problems)
    kind, key = kind_named(cells.get("type", "")) or usual_kind, cells.get("key", "")
    letters, texts = _options(cells)
    if kind == "unsupported":
        raise CannotCarry(_("This type of question isn't supported."))
    if any(cells.get(column) for column in WRONG_COLUMNS) and not texts:
        question = _with_distractors(
            stem, key, [cells[column] for column in WRONG_COLUMNS if cells.get(column)]
        )
    elif kind in ("blank", "short") or (
        not texts
        and kind not in ("single", "multiple", "true_false")
        and (truth_of(key) is None or GAP_PATTERN.search(stem))
    ):
        question = Question(QuestionType.BLANK, stem, blanks=_blanks(stem, key, texts, cells, kind))
        if not question.blanks:
            problems.incomplete(place, _("It has no key."))
    elif not texts and (kind == "true_false" or truth_of(key) is not None):
        truth = truth_of(
            {
                "A": "T",
                "B": "F",
                "1": "T",
                "0": "F",
                "Y": "T",
                "N": "F",
                "X": "F",
                "是": "T",
                "否": "F",
                "YES": "T",
                "NO": "F",
            }.get(key.upper(), key)
        )
        question = Question(QuestionType.SINGLE, stem, true_false_options(stem, truth))
        if truth is None:
            problems.incomplete(place, _("It has no key."))
    else:
        right = _right_options(
            (keys_are_positions and _as_letters(key)) or key, letters, texts, cells, place, problems
        )
        pictured = [take_pictures(text, place, problems) for text in texts]
        options = tuple(
            Option(text, at in right, pictures, letters[at] in cells.get("fixed", ""))
            for at, (text, pictures) in enumerate(pictured)
        )
        several = kind == "multiple" or (len(right) > 1 and kind != "single")
        question = Question(QuestionType.MULTIPLE if several else QuestionType.SINGLE, stem, options)
    question = replace(question, id=cells.get("id", ""), passage=cells.get("passage", ""), images=images)
    return with_details(question, cells, place, problems)


def _options(cells: dict[str, str]) -> tuple[list[str], list[str]]:
    """The letters and texts of the options, from a column each or from one cell."""
    letters = [name for name in OPTION_COLUMNS if cells.get(name)]
    texts = [cells[name] for name in letters]
    if not texts and (joined := cells.get("options", "")):
        tokens = tokens_of(
            [Line(text, 0) for text in re.split(r"\n|\s*[|｜;；]\s*(?=[(（]?[B-HＢ-Ｈ][.．、)）])", joined)]
        )
        if all(token.kind == Kind.OPTION and not token.doubtful for token in tokens[:-1]):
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


def _as_letters(key: str) -> str:
    """`1, 3` as `AC`; empty if the key isn't positions."""
    numbers = re.split(r"[\s,;、|]+", re.sub(r"(?i)^(?:option|answer|choice|选项)\s*", "", narrow(key)))
    return (
        "".join(letter(int(n) - 1) for n in numbers) if all(re.fullmatch("[1-9]", n) for n in numbers) else ""
    )


def _keys_are_positions(header: Header) -> bool:
    """`2` means the second option if every key is a number, and some number is no option's text."""
    choices = [row for row in header.body if header.value(row, "B") and header.value(row, "key")]
    keyed = [(header.value(row, "key"), row) for row in choices]
    return all(_as_letters(key) for key, _row in keyed) and any(
        key not in [header.value(row, name) for name in OPTION_COLUMNS] for key, row in keyed
    )


def _right_options(
    key: str, letters: list[str], texts: list[str], cells: dict[str, str], place: str, problems: Problems
) -> set[int]:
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


def _with_distractors(stem: str, key: str, wrong: list[str]) -> Question:
    if not key:
        raise CannotCarry(_("It has no key."))
    return Question(QuestionType.SINGLE, stem, (Option(key, True), *map(Option, wrong)))


def _blanks(
    stem: str, key: str, option_texts: list[str], cells: dict[str, str], kind: str
) -> tuple[Blank, ...]:
    if not key and option_texts:  # Some templates put each blank's answer in an option's column.
        several = len(GAP_PATTERN.findall(stem)) > 1
        return tuple(map(blank_from_text, option_texts)) if several else (Blank(tuple(option_texts)),)
    if not key and (kind == "blank" or GAP_PATTERN.search(stem)):
        return ()
    if not key or (len(key.encode()) > 100 and kind != "blank" and not GAP_PATTERN.search(stem)):
        raise CannotCarry(_("It has no options, no gap and no short key. Essay questions aren't supported."))
    blanks = blanks_from_text(key, stem)
    if unit := cells.get("unit"):
        blanks = tuple(replace(blank, unit=blank.unit or unit) for blank in blanks)
    if tolerance := narrow(cells.get("tolerance", "")).lstrip("± ").replace(",", "."):
        if not re.fullmatch(NUMBER, tolerance):
            raise CannotCarry(_("The tolerance “{text}” isn't a number.").format(text=excerpt(tolerance)))
        blanks = tuple(replace(blank, tolerance=Decimal(tolerance)) for blank in blanks)
    return blanks
