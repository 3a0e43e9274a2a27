"""A Word file as the lines that its reader sees, for the reader of typed questions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

from django.utils.translation import gettext as _

from exams.formats import markdown
from exams.formats.html_text import pipe_table
from exams.formats.problems import Problems, excerpt
from exams.formats.shape import ExamFile
from exams.formats.sheets.columns import question_header
from exams.formats.sheets.reader import read_rows
from exams.formats.typed import read_lines
from exams.formats.typed.lines import OPTION, Line, Role
from exams.formats.vocabulary import split_label
from exams.formats.word.numbering import Numbering
from exams.formats.word.package import (
    FRAME_STYLE,
    OPTION_ROW_STYLE,
    SETTINGS_STYLE,
    STYLE_NAMES,
    Element,
    Package,
    W,
    local_name,
    value_of,
)
from exams.formats.word.paragraphs import ParagraphReader
from exams.questions import ExamContent
from textio.archives import open_archive
from textio.tables import Row

ROLES = {name: role for role, name in STYLE_NAMES.items()} | {OPTION_ROW_STYLE: Role.OPTION}
NEXT_OPTION = re.compile(r"\t(?=[A-Z]\.\t)")
LABEL_ALONE = re.compile(r"(?:Q|[(（])?(?:\d{1,5}|[A-Ha-hＡ-Ｈ])[.．、)）]?")
SETTINGS = {
    "subject": r"(?:Subject: |科目：)([^·]+)",
    "grade": r"(?:Grade: |年级：)(1[0-2]|[1-9])\b",
    "target": r"(?:Target: |目标总分：)([0-9]{1,6}(?:\.[0-9]{1,10})?)",
}


@dataclass
class Table:
    rows: list[list[list[Line]]]  # the lines of each cell
    number: int

    @property
    def texts(self) -> list[list[str]]:
        return [["\n".join(line.text for line in cell).strip() for cell in row] for row in self.rows]


def read(file: ExamFile, problems: Problems) -> ExamContent:
    body = _Body(Package(file.archive or open_archive(file.data, file.name)), problems)
    blocks = [block for element in body.package.blocks() for block in body.blocks_of([element])]
    lines, tabled = body.lines_of(blocks)
    if body.paragraphs.dropped_emphasis:
        problems.changed(file.name, _("Bold and italics inside sentences weren't kept."))
    is_plain = not tabled.questions and all(line.role in (Role.UNKNOWN, Role.HEADING) for line in lines)
    if is_plain and markdown.has_markers(text := "\n".join(line.text for line in lines)):
        return markdown.read_text(text, problems)
    exam = read_lines(lines, problems, body.place, titled=not body.exam.title, file=file)
    return replace(
        body.exam,
        title=body.exam.title or exam.title,
        questions=exam.questions + tabled.questions,
        sections=exam.sections + tabled.sections,
        instructions=exam.instructions or tabled.instructions,
        target_points=body.exam.target_points or exam.target_points,
    )


def lines(file: ExamFile, problems: Problems) -> list[Line]:
    body = _Body(Package(file.archive or open_archive(file.data, file.name)), problems)
    return body.lines_of(list(body.blocks_of(body.package.blocks())), in_cell=True)[0]


class _Body:
    def __init__(self, package: Package, problems: Problems) -> None:
        self.package, self.problems = package, problems
        self.numbering, self.paragraphs = Numbering(package), ParagraphReader(package)
        self.openings: list[str] = []  # of every paragraph, since Word shows no line numbers
        self.exam = ExamContent(())

    def place(self, number: int) -> str:
        opening = self.openings[number - 1] if 0 < number <= len(self.openings) else ""
        return _("Paragraph {number} (“{text}”)").format(number=number, text=opening)

    def blocks_of(self, elements: Element) -> Iterator[Line | Table]:
        for element in elements:
            name = local_name(element)
            if name == "p":
                yield from self.paragraph_lines(element)
            elif name == "tbl":
                number = len(self.openings) + 1
                rows = [
                    row for row in element.iter(W + "tr") if next(row.iterancestors(W + "tbl")) is element
                ]
                yield Table(
                    [
                        [
                            self.cell_lines(cell)
                            for cell in row.iter(W + "tc")
                            if next(cell.iterancestors(W + "tr")) is row
                        ]
                        for row in rows
                    ],
                    number,
                )
            elif name == "altChunk":
                self.problems.left_out(
                    self.place(len(self.openings)),
                    _("An embedded document wasn't read. Open the file in Word and save it again."),
                )
            elif name in ("sdt", "sdtContent", "customXml"):
                yield from self.blocks_of(element)

    def cell_lines(self, cell: Element) -> list[Line]:
        return [
            line for line in self.lines_of(list(self.blocks_of(cell)), in_cell=True)[0] if line.text.strip()
        ]

    def paragraph_lines(self, element: Element) -> Iterator[Line | Table]:
        style = self.package.style_name(element)
        role = ROLES.get(
            style, Role.HEADING if re.fullmatch(r"(?i)heading \d|title", style) else Role.UNKNOWN
        )
        paragraph = self.paragraphs.read(element, verbatim=style in ROLES)
        is_deleted = value_of(element, "pPr/rPr/del") is not None and not paragraph.text
        label = "" if is_deleted else self.numbering.label(element)
        text = (
            f"{label}\t{paragraph.text}"
            if label and paragraph.text.strip()
            else paragraph.text or label * (label != "-")
        )
        is_first = not any(self.openings[:50]) and len(self.openings) < 50
        self.openings.append(excerpt(re.sub(r"\(data:.*|[\ue004\ue005]", "", text[:200]))[:30])
        number = len(self.openings)
        for cause in paragraph.losses:
            self.problems.incomplete(self.place(number), cause)
        for cause in paragraph.changes:
            self.problems.changed(self.place(number), cause)
        if style.lower() == "title" and is_first:
            self.exam = replace(self.exam, title=" ".join(text.split()))
        elif style == SETTINGS_STYLE:
            subject, grade, target = (re.search(pattern, text) for pattern in SETTINGS.values())
            self.exam = replace(
                self.exam,
                subject=subject[1].strip() if subject else "",
                grade=int(grade[1]) if grade else None,
                target_points=Decimal(target[1]) if target else None,
            )
        elif style != FRAME_STYLE:
            whole = NEXT_OPTION.split(text) if style == OPTION_ROW_STYLE else [text]
            for part in whole if style in ROLES else text.split("\n"):
                level = int(style[-1]) if role == Role.HEADING and style[-1].isdigit() else 0
                yield Line(part, number, role, paragraph.marked, losses=tuple(paragraph.losses), level=level)
        for box in paragraph.boxes:
            cause = _("Some of it stood in a text box, which may belong elsewhere or be part of a drawing.")
            for block in self.blocks_of(box):
                yield replace(block, doubt=cause) if isinstance(block, Line) else block

    def lines_of(self, blocks: list[Line | Table], in_cell: bool = False) -> tuple[list[Line], ExamContent]:
        """A table is a bank with a question to a row, a layout for options, or data that a stem shows."""
        lines: list[Line] = []
        tabled = ExamContent(())
        for at, block in enumerate(blocks):
            if isinstance(block, Line):
                lines.append(block)
                continue
            texts = block.texts
            cells = [line for row in block.rows for cell in row for line in cell]
            after = next(
                (b.text for b in blocks[at + 1 : at + 4] if isinstance(b, Line) and b.text.strip()), ""
            )
            is_data = any(line.role == Role.MORE for line in cells) or bool(
                re.match(r"\s*[(（]?[AＡ][.．、)）]", after)
            )
            rows = [
                Row(next((cell[0].number for cell in row if cell), block.number), text)
                for row, text in zip(block.rows, texts, strict=True)
                if any(text)
            ]
            header = None if is_data or in_cell else question_header(rows)
            if header and not all(LABEL_ALONE.fullmatch(header.value(row, "stem")) for row in header.body):
                tabled = read_rows(tabled, header, self.problems, self.place)
            elif not is_data and _is_layout(texts):
                lines += _flattened(block)
            elif cells:
                lines.append(Line(pipe_table(texts), block.number, Role.TABLE))
        return lines, tabled


def _is_layout(rows: list[list[str]]) -> bool:
    cells = [cell for row in rows for cell in row if cell]
    if cells and cells[0].startswith("题号") and not any("?" in cell or "？" in cell for cell in cells):
        return False
    letters = [
        match[0].strip(" (（")[:1].upper()
        for cell in cells
        for line in cell.split("\n")
        if (match := OPTION.match(line))
    ]
    in_first_column = [row[0] for row in rows if len(row) > 1]
    numbered = any(
        LABEL_ALONE.fullmatch(row[0]) and re.search(r"[?？]|___", row[1]) for row in rows if len(row) > 1
    )
    return (
        max(map(len, rows), default=0) == 1
        or ("A" in letters and "B" in letters)
        or "AB" in "".join(in_first_column)
        or any(row[:3:2] == ["A", "B"] for row in rows)
        or (len(rows) == 2 and rows[0][:2] == ["A", "B"])
        or numbered
        or any(re.match(r"\d+[.．、](?>\s*\D).*(?:[?？]|___)", cell[:500]) for cell in cells)
    )


def _flattened(table: Table) -> Iterator[Line]:
    """Row by row. A cell that holds only a number, a letter or a label joins the cell beside it."""
    rows = table.rows
    if len(rows) == 2 and table.texts[0][:2] == ["A", "B"]:
        rows = [list(column) for column in zip(*rows, strict=False)]
    for row in rows:
        label, labelled_cells = "", 0
        filled = [cell for cell in row if cell]
        for at, cell in enumerate(filled):
            text = cell[0].text.strip()
            alone = len(cell) == 1 and not label and at + 1 < len(filled)
            if alone and LABEL_ALONE.fullmatch(text) and (not at or not text[0].isdigit()):
                label = text + ". " if text[-1].isalnum() else text + " "
            elif alone and (split_label(text + ":") or text.rstrip(":：") in ("Question", "题目", "题干")):
                label = text.rstrip(":：") + ": "
            else:
                yield replace(cell[0], text=label + text if label or not labelled_cells else "  " + text)
                yield from cell[1:]
                label, labelled_cells = "", labelled_cells + bool(label)
