"""The page of a Word paper: its size, styles, heading, score table, option columns and page numbers."""

import re
from collections.abc import Sequence
from typing import Any
from unicodedata import east_asian_width

from docx import Document
from docx.document import Document as WordDocument
from docx.enum.section import WD_ORIENTATION
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Mm, Pt, RGBColor

from exams.formats.page_layout import PHRASES, PageLayout, Size
from exams.formats.typed.lines import Role
from exams.formats.word.content import Content, paragraph, text_run
from exams.formats.word.package import FRAME_STYLE, OPTION_ROW_STYLE, SETTINGS_STYLE, STYLE_NAMES
from exams.question_types import Served
from textio.spans import split_spans

FONT_SIZE = 11  # points
EM = FONT_SIZE * 25.4 / 72  # millimetres, as all lengths here
HANG, LETTER_HANG, RULING = 9, 7, 8.5
TWIPS = 1440 / 25.4
NAME_LINE = "_" * 14
# The left indent and how far the label hangs out of it; then the space above, in points.
INDENTS = {
    STYLE_NAMES[Role.STEM]: (HANG, HANG, 10),
    STYLE_NAMES[Role.OPTION]: (HANG + LETTER_HANG, LETTER_HANG, 3),
    OPTION_ROW_STYLE: (HANG, 0, 3),
    STYLE_NAMES[Role.DETAIL]: (HANG, 0, 3),
    STYLE_NAMES[Role.PASSAGE]: (0, 0, 12),
    STYLE_NAMES[Role.MORE]: (HANG, 0, 4),
    STYLE_NAMES[Role.SECTION]: (0, 0, 14),
    STYLE_NAMES[Role.INSTRUCTIONS]: (0, 0, 6),
    SETTINGS_STYLE: (0, 0, 4),
    FRAME_STYLE: (0, 0, 0),
}
INDENT = f'<w:ind w:left="{round(HANG * TWIPS)}"/>'
CENTRED = '<w:jc w:val="center"/>'
SEAL = """<w:r><w:pict xmlns:v="urn:schemas-microsoft-com:vml"><v:rect stroked="f" filled="f" \
style="position:absolute;margin-left:{left}mm;margin-top:{top}mm;width:{width}mm;height:{height}mm;\
mso-position-horizontal-relative:page;mso-position-vertical-relative:page"><v:textbox inset="0,0,0,0" \
style="layout-flow:vertical{turn}"><w:txbxContent>{lines}</w:txbxContent></v:textbox></v:rect></w:pict></w:r>"""


def append(document: WordDocument, xml: str) -> None:
    section = document.element.body[-1]  # python-docx's own add_paragraph searches the whole body each time.
    for element in _parsed(xml):
        section.addprevious(element)


def _parsed(xml: str) -> list:
    return list(parse_xml(f"<w:body {nsdecls('w', 'm', 'r', 'wp', 'a', 'pic')}>{xml}</w:body>"))


def new_document(title: str, language: str, size: Size) -> WordDocument:
    document = Document()
    properties = document.core_properties
    properties.title = "".join(filter(str.isprintable, title))[:255]
    properties.author = properties.comments = ""
    _add_styles(document, language)
    section = document.sections[0]
    section.page_width, section.page_height = Mm(size.width), Mm(size.height)
    section.right_margin = section.top_margin = section.bottom_margin = Mm(size.margin)
    section.left_margin, section.footer_distance = Mm(size.margin + size.seal), Mm(size.margin / 2)
    columns = section._sectPr.find(qn("w:cols"))
    columns.set(qn("w:num"), str(size.columns))
    columns.set(qn("w:space"), str(round(size.gutter * TWIPS)))
    parts: list[tuple[Any, str]] = [(section.footer, _page_numbers(language))]
    if size.seal:
        section.orientation = WD_ORIENTATION.LANDSCAPE
        document.settings.odd_and_even_pages_header_footer = True
        document.settings.element.find(qn("w:zoom")).addnext(_parsed("<w:mirrorMargins/>")[0])
        parts += [
            (section.even_page_footer, _page_numbers(language)),
            (section.header, _seal(language, size, is_front=True)),
            (section.even_page_header, _seal(language, size, is_front=False)),
        ]
    for part, xml in parts:
        part.paragraphs[0]._p.getparent().replace(part.paragraphs[0]._p, _parsed(xml)[0])
    return document


def _add_styles(document: WordDocument, language: str) -> None:
    normal = document.styles["Normal"]
    normal.font.name, normal.font.size = "Times New Roman", Pt(FONT_SIZE)
    normal.element.rPr.rFonts.set(qn("w:eastAsia"), "SimSun")
    normal.element.rPr.append(parse_xml(f'<w:lang {nsdecls("w")} w:val="en-GB" w:eastAsia="zh-CN"/>'))
    normal.paragraph_format.space_after, normal.paragraph_format.line_spacing = Pt(0), 1.15
    document.styles["Title"].delete()
    for name, (indent, hanging, above) in {"Title": (0, 0, 0), **INDENTS}.items():
        style = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH, builtin=name == "Title")
        style.base_style = style.next_paragraph_style = normal
        layout = style.paragraph_format
        layout.left_indent, layout.first_line_indent = Mm(indent), Mm(-hanging)
        layout.space_before = Pt(above)
    for role in (Role.STEM, Role.PASSAGE, Role.SECTION):
        document.styles[STYLE_NAMES[role]].paragraph_format.keep_with_next = True
    for name, points in (
        ("Title", 17),
        (STYLE_NAMES[Role.SECTION], 12),
        (STYLE_NAMES[Role.PASSAGE], FONT_SIZE),
    ):
        document.styles[name].font.bold, document.styles[name].font.size = True, Pt(points)
    for name in ("Title", SETTINGS_STYLE):
        document.styles[name].paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER
    document.styles[STYLE_NAMES[Role.SECTION]].paragraph_format.tab_stops.add_tab_stop(Mm(1))
    document.styles[STYLE_NAMES[Role.DETAIL]].font.color.rgb = RGBColor(0x14, 0x53, 0x2D)
    document.settings.element.find(qn("w:defaultTabStop")).set(qn("w:val"), str(round(EM * TWIPS)))


def _page_numbers(language: str) -> str:
    small, fields = '<w:sz w:val="18"/>', {"{page}": "PAGE", "{pages}": "NUMPAGES"}
    runs = (
        f'<w:fldSimple w:instr="{fields[part]}">{text_run("1", small)}</w:fldSimple>'
        if part in fields
        else text_run(part, small)
        for part in re.split(r"(\{\w+\})", PHRASES[language]["page"])
    )
    return paragraph(FRAME_STYLE, "".join(runs), CENTRED)


def _name_lines(language: str, gap: str) -> str:
    words = PHRASES[language]
    return gap.join(words[name] + words["colon"] + NAME_LINE for name in ("name", "class", "number"))


def _seal(language: str, size: Size, *, is_front: bool) -> str:
    """A text box that is turned on its side, as in the papers that schools make by hand."""
    words, height = PHRASES[language]["seal"], size.height - 2 * size.margin
    parts = list(words) if language == "zh" else [words]
    dots = "…" * int((height / EM - len(words) - 2) / (len(parts) + 1))
    lines = paragraph(FRAME_STYLE, text_run(dots.join(["", *parts, ""])), CENTRED)
    width, edge = 8, size.margin + size.seal - 4
    if is_front:
        spaced = f'<w:spacing w:after="240"/>{CENTRED}'
        lines, width = paragraph(FRAME_STYLE, text_run(_name_lines(language, " " * 24)), spaced) + lines, 20
    box = SEAL.format(
        left=edge - width if is_front else size.width - edge,
        top=size.margin,
        width=width,
        height=height,
        turn=";mso-layout-flow-alt:bottom-to-top" * is_front,
        lines=lines,
    )
    return paragraph(FRAME_STYLE, box)


def heading(layout: PageLayout, size: Size, *, with_facts: bool = True) -> str:
    """What stands under the title: the time and total, the lines for a name, and the score table."""
    spaced = f'<w:spacing w:before="200" w:after="160"/>{CENTRED}'
    xml = paragraph(FRAME_STYLE, text_run("    ".join(layout.facts)), spaced) * with_facts
    if not size.seal:
        xml += paragraph(FRAME_STYLE, text_run(_name_lines(layout.language, "    ")), spaced)
    count = len(layout.score_table[0])
    widths = [
        round(width * TWIPS)
        for width in (20, *[min(22, (size.column_width - 20) / (count - 1))] * (count - 1))
    ]
    small = '<w:sz w:val="16"/>' * (count > 8)
    rows = "".join(
        f'<w:tr><w:trPr><w:trHeight w:val="{340 if row[-1] else 520}"/></w:trPr>'
        + "".join(
            f'<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/><w:vAlign w:val="center"/></w:tcPr>'
            f"{paragraph(FRAME_STYLE, text_run(text, small), CENTRED)}</w:tc>"
            for text, width in zip(row, widths, strict=True)
        )
        + "</w:tr>"
        for row in layout.score_table
    )
    grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)
    settings = f'<w:tblStyle w:val="TableGrid"/><w:tblW w:w="0" w:type="auto"/>{CENTRED}'
    return f"{xml}<w:tbl><w:tblPr>{settings}</w:tblPr><w:tblGrid>{grid}</w:tblGrid>{rows}</w:tbl>"


def options(served: Sequence[Served], content: Content, size: Size, *, keep_with_next: bool) -> str:
    """In four columns, two or one, as they fit. Tabs make the columns, so they stay easy to edit."""
    room, widest = size.column_width - HANG, max(map(_width, served), default=0) + LETTER_HANG + EM
    count = next((count for count in (4, 2) if widest <= room / count), 1)
    count = 3 if count == 4 and len(served) in (5, 6) else count
    places = (HANG + room * at / count + more for at in range(count) for more in (0, LETTER_HANG))
    stops = "".join(f'<w:tab w:val="left" w:pos="{round(place * TWIPS)}"/>' for place in list(places)[1:])
    style, tabs = (
        (STYLE_NAMES[Role.OPTION], "") if count == 1 else (OPTION_ROW_STYLE, f"<w:tabs>{stops}</w:tabs>")
    )
    cells = [
        text_run(f"{one.letter}.\t") + content.inline(one.text.strip()) + content.pictures(one.images)
        for one in served
    ]
    return "".join(
        paragraph(
            style,
            text_run("\t").join(cells[at : at + count]),
            tabs,
            keep_with_next=keep_with_next or at + count < len(cells),
        )
        for at in range(0, len(cells), count)
    )


def _width(option: Served) -> float:
    """An estimate, on the wide side."""
    text = option.text.strip()
    if option.images or not text or len(text) > 200 or re.search(r"[\n\t]|\$\$|\\\[|\\begin", text):
        return float("inf")
    shown = (
        re.sub(r"\\[a-zA-Z]+|[=+<>-]", "M", re.sub(r"[{}^_ ]", "", span.text))
        if span.kind == "maths"
        else span.text
        for span in split_spans(text)
    )
    return EM * sum(
        1 if east_asian_width(one) in "WFA" or one in "MW" else 0.75 if one.isupper() else 0.5
        for one in "".join(shown)
    )


def ruled_lines(count: int, size: Size, answer_line: str = "") -> str:
    """An answer that has a line of its own is written under the working."""
    above, end = round((RULING - 1.3 * EM) * TWIPS), round(size.column_width * TWIPS)
    spacing = f'<w:spacing w:before="{above}"/>{INDENT}'
    stop = f'<w:tabs><w:tab w:val="right" w:leader="underscore" w:pos="{end}"/></w:tabs>'
    lines = [(text_run("\t", '<w:color w:val="777777"/>'), stop + spacing)] * (count - bool(answer_line))
    if answer_line:
        lines.append((text_run(answer_line), spacing + '<w:jc w:val="right"/>' * bool(count)))
    return "".join(
        paragraph(FRAME_STYLE, *line, keep_with_next=at < len(lines) and not 3 <= at < len(lines) - 2)
        for at, line in enumerate(lines, 1)
    )
