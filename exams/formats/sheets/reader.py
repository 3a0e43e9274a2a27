"""Rows to questions."""

import re
from collections.abc import Callable
from dataclasses import replace
from decimal import Decimal
from functools import partial

from django.utils.translation import gettext as _

from exams.formats.essays import ESSAY, needs_a_teacher
from exams.formats.key_text import NUMBER, blank_from_text, blanks_from_text
from exams.formats.pictures import take_closing_pictures, take_pictures
from exams.formats.problems import CannotCarry, Problems, excerpt
from exams.formats.sheets.choices import Cells, KeyStyle, key_style, options_in, right_options
from exams.formats.sheets.columns import WRONG_COLUMNS
from exams.formats.sheets.layouts import with_flags_as_key
from exams.formats.type_parts import Found, is_read_by_name, read_named
from exams.formats.vocabulary import (
    kind_named,
    narrow,
    true_false_options,
    truth_of,
    with_details,
)
from exams.question_types.blank import BLANK, Blanks
from exams.question_types.choice import MULTIPLE, SINGLE, Choice
from exams.questions import GAP_PATTERN, Blank, ExamContent, Option, Question, Section
from textio.tables import Header, Row

_TOTAL = re.compile(r"(?i)(?:total|sum|合计|总计|总分)\W*")
_SHARED = ("type", "passage", "section", "topic", "difficulty", "points")  # by the rows of a merged cell
# Where the options are known to be true and false, these name one of them too.
_MEANS_TRUE, _MEANS_FALSE = ("A", "1", "Y", "YES", "是"), ("B", "0", "N", "NO", "X", "否")


def read_rows(
    exam: ExamContent,
    header: Header,
    problems: Problems,
    place_of: Callable[[int], str],
    sheet_name: str = "",
) -> ExamContent:
    """The exam with the table's questions and sections added."""
    sections, instructions = {section.id: section for section in exam.sections}, exam.instructions
    header = with_flags_as_key(header)
    used = set(header.columns.values())
    for position, heading in enumerate(header.row.cells):
        if position not in used and any(row.cell(position) for row in header.body):
            problems.skipped(
                place_of(header.row.line),
                _("The column “{heading}” isn't one that is read.").format(heading=excerpt(heading)),
            )
    questions, usual_type = [], sheet_name
    style = key_style(
        _cells(header, row) for row in header.body if not is_read_by_name(header.value(row, "type"))
    )
    for row in header.body:
        place, start = place_of(row.line), len(problems)
        if not (filled := [cell for cell in row.cells if cell]):
            continue
        source = " | ".join(filled)
        if len(filled) == 1 and not (header.value(row, "stem") and re.search(r"[?？]|___", filled[0])):
            usual_type = filled[0] if _names_a_type(filled[0]) else usual_type  # a heading between the rows
            problems.stray(place, filled[0])
            problems.add_line(source, place)
            continue
        stem = header.value(row, "stem")
        is_sum = _TOTAL.fullmatch(stem) and not re.search(r"[^\W\d]", source.replace(stem, "", 1))
        if is_sum or (
            (not stem or _TOTAL.fullmatch(stem))
            and not any(header.value(row, field) for field in ("key", "options", "B"))
        ):
            problems.stray(place, " ".join(filled))  # a total, or hints under the headings
            problems.add_line(source, place)
            continue
        cells = _cells(header, row)
        instructions = instructions or cells.get("instructions", "")
        section = _note_section(cells, sections, place, problems)
        try:
            if len(row.cells) > len(header.row.cells):
                problems.incomplete(
                    place,
                    _("The row has more cells than the header. Check that they are in the right columns."),
                )
            _doubt_cells(header, row, place, problems)
            question = replace(_question(cells, usual_type, style, place, problems), section=section)
            questions.append(problems.traced(question, start, source, place))
        except CannotCarry as error:
            problems.add_line(source, place)
            problems.left_out(place, f"“{excerpt(stem or filled[0])}” {error}")
    return replace(
        exam,
        questions=(*exam.questions, *questions),
        sections=tuple(sections.values()),
        instructions=instructions,
    )


def _doubt_cells(header: Header, row: Row, place: str, problems: Problems) -> None:
    for at in [at for at in row.dates if at in header.columns.values()][:1]:
        cause = _("“{text}” is a date. If a fraction was typed, format the cell as text and type it again.")
        problems.incomplete(place, cause.format(text=row.cell(at)))
    if any(re.search("~~[^~]+~~", cell) for cell in row.cells if "~~" in cell):
        problems.doubtful(place, _("Some of its text is struck out."))


def _note_section(cells: Cells, sections: dict[str, Section], place: str, problems: Problems) -> str:
    """The id of the row's section. Any of its rows may give its instructions and its draw."""
    if not (name := cells.get("section_id") or cells.get("section", "")):
        return ""
    known, text = sections.get(name, Section(name)), narrow(cells.get("draw", ""))
    draw = re.fullmatch(r"([0-9]{1,5})(?:[.,]0+)?", text)
    if text and not draw:
        cause = _("“{text}” isn't a number of questions to draw, so all are used.")
        problems.incomplete(place, cause.format(text=excerpt(text)))
    sections[name] = Section(
        name,
        known.title or cells.get("section", ""),
        known.instructions or cells.get("section_instructions", ""),
        known.draw or (int(draw[1]) if draw else 0),
    )
    return name


def _names_a_type(text: str) -> bool:
    return bool(kind_named(text)) or is_read_by_name(text)


def _cells(header: Header, row: Row) -> Cells:
    return {
        field: row.cell(position) or (row.merged.get(position, "") if field in _SHARED else "")
        for field, position in header.columns.items()
    }


def _question(cells: Cells, usual_type: str, style: KeyStyle, place: str, problems: Problems) -> Question:
    if not cells["stem"]:
        raise CannotCarry(_("It has no stem."))
    stem, images = take_pictures(cells["stem"], place, problems)
    type_name = cells["type"] if _names_a_type(cells.get("type", "")) else usual_type
    kind, key = kind_named(type_name), cells.get("key", "")
    letters, texts = options_in(cells)
    if is_read_by_name(type_name):
        entries = dict(zip(letters, texts, strict=True))
        question = read_named(Found(type_name, stem, entries, key, partial(problems.changed, place)))
    elif kind in ("", "short") and _is_essay(stem, key, kind, texts, cells):
        question = read_named(Found(ESSAY, stem, {}, key, partial(problems.changed, place)))
        problems.changed(place, _("It has no key to compare answers with, so a teacher will mark it."))
    elif kind == "unsupported":
        raise CannotCarry(_("This type of question isn't supported."))
    elif any(cells.get(column) for column in WRONG_COLUMNS) and not texts:
        question = _with_distractors(
            stem, key, [cells[column] for column in WRONG_COLUMNS if cells.get(column)]
        )
    elif kind in ("gaps", "short") or (
        not texts
        and kind not in ("one_key", "several_keys", "true_false")
        and (truth_of(key) is None or GAP_PATTERN.search(stem))
    ):
        blanks = _blanks(stem, key, texts, cells, kind)
        question = Question(BLANK.name, stem, Blanks(blanks))
        if not blanks:
            problems.incomplete(place, _("It has no key."))
        elif not kind and re.fullmatch("(?=.)A?B?C?D?E?", key) and not GAP_PATTERN.search(stem):
            problems.doubtful(place, _("Its key is a letter, but its options weren't found."))
    elif not texts and (kind == "true_false" or truth_of(key) is not None):
        truth = (
            True if key.upper() in _MEANS_TRUE else False if key.upper() in _MEANS_FALSE else truth_of(key)
        )
        question = Question(SINGLE.name, stem, Choice(true_false_options(stem, truth)))
        if truth is None:
            problems.incomplete(place, _("It has no key."))
    else:
        right = right_options(cells, letters, texts, style, place, problems)
        pictured = [take_pictures(text, place, problems) for text in texts]
        options = tuple(
            Option(text, at in right, pictures, letters[at] in cells.get("fixed", ""))
            for at, (text, pictures) in enumerate(pictured)
        )
        several = kind == "several_keys" or (len(right) > 1 and kind != "one_key")
        question = Question(MULTIPLE.name if several else SINGLE.name, stem, Choice(options))
    passage, passage_images = take_closing_pictures(cells.get("passage", ""), place, problems)
    question = replace(question, id=cells.get("id", ""), part=cells.get("part", ""), images=images)
    question = replace(question, passage=passage, passage_images=passage_images)
    return with_details(question, cells, place, problems)


def _is_essay(stem: str, key: str, kind: str, options: list[str], cells: Cells) -> bool:
    if options or any(map(cells.get, WRONG_COLUMNS)) or truth_of(key) is not None:
        return False
    return needs_a_teacher(stem, key, ESSAY if cells.get("rubric") else kind)


def _with_distractors(stem: str, key: str, wrong: list[str]) -> Question:
    if not key:
        raise CannotCarry(_("It has no key."))
    return Question(SINGLE.name, stem, Choice((Option(key, True), *map(Option, wrong))))


def _blanks(stem: str, key: str, option_texts: list[str], cells: Cells, kind: str) -> tuple[Blank, ...]:
    if not key and option_texts:  # Some templates put each blank's answer in an option's column.
        several = len(GAP_PATTERN.findall(stem)) > 1
        return tuple(map(blank_from_text, option_texts)) if several else (Blank(tuple(option_texts)),)
    if not key and (kind == "gaps" or GAP_PATTERN.search(stem)):
        return ()
    if not key:
        raise CannotCarry(_("It has no options, no gap and no key."))
    blanks = blanks_from_text(key, stem, cells.get("passage", ""))
    if unit := cells.get("unit"):
        blanks = tuple(replace(blank, unit=blank.unit or unit) for blank in blanks)
    if tolerance := narrow(cells.get("tolerance", "")).lstrip("± ").replace(",", "."):
        if not re.fullmatch(NUMBER, tolerance):
            raise CannotCarry(_("The tolerance “{text}” isn't a number.").format(text=excerpt(tolerance)))
        blanks = tuple(replace(blank, tolerance=Decimal(tolerance)) for blank in blanks)
    return blanks
