"""Our Markdown as Word's XML: runs, real equations, tables and pictures."""

import re
from io import BytesIO
from itertools import count
from xml.sax.saxutils import escape, quoteattr

import PIL.Image
from django.utils.translation import gettext as _
from docx.document import Document

from exams.formats.page_layout import picture_width
from exams.formats.pictures import take_pictures
from exams.formats.problems import Problems, excerpt
from exams.formats.typed.lines import Role
from exams.formats.word.equations_out import UnknownLatex, latex_to_equation
from exams.formats.word.package import STYLE_NAMES
from exams.questions import Image
from textio.spans import Span, split_spans

NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")
EMPHASIS = re.compile(r"(?<![A-Za-z0-9)\]*\\])(\*\*?)([^\s*](?:[^*\n\t]{0,500}[^\s*\\])?)\1(?![A-Za-z0-9(*])")
TABLE = re.compile(r"(?:\A|\n\n)(\|.*\|\n\|(?: ?:?-{3,}:? ?\|)+(?:\n\|.*\|)+)(?=\n\n|\Z)")
UNITS_A_MILLIMETRE = 36_000
LARGEST_PICTURE = 150  # millimetres
PICTURE = """<w:r><w:drawing><wp:inline><wp:extent cx="{width}" cy="{height}"/>\
<wp:docPr id="{id}" name="Picture {id}" descr={alt}/><a:graphic>\
<a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic><pic:nvPicPr>\
<pic:cNvPr id="{id}" name="Picture {id}"/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill>\
<a:blip r:embed="{link}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill><pic:spPr>\
<a:xfrm><a:off x="0" y="0"/><a:ext cx="{width}" cy="{height}"/></a:xfrm>\
<a:prstGeom prst="rect"/></pic:spPr></pic:pic></a:graphicData>\
</a:graphic></wp:inline></w:drawing></w:r>"""


def paragraph(style_name: str, runs: str, settings: str = "", *, keep_with_next: bool = False) -> str:
    settings = "<w:keepNext/>" * keep_with_next + settings
    return f'<w:p><w:pPr><w:pStyle w:val="{style_name.replace(" ", "")}"/>{settings}</w:pPr>{runs}</w:p>'


def text_run(text: str, properties: str = "") -> str:
    signs = {"\n": "<w:br/>", "\t": "<w:tab/>"}
    parts = filter(None, re.split(r"([\n\t])", NOT_IN_XML.sub("", text)))
    body = "".join(signs.get(part) or f'<w:t xml:space="preserve">{escape(part)}</w:t>' for part in parts)
    return body and f"<w:r>{properties and f'<w:rPr>{properties}</w:rPr>'}{body}</w:r>"


class Content:
    def __init__(self, document: Document, problems: Problems) -> None:
        self.document, self.problems = document, problems
        self.place = ""  # of the question being written
        self.picture_ids = count(1)

    def block(
        self, role: Role, label: str, text: str, images: tuple[Image, ...] = (), *, ends: bool = False
    ) -> str:
        """A labelled paragraph, any tables with the text between them, and the pictures.

        A page may break after one that `ends` its question.
        """
        if "](data:" in text:
            text, embedded = take_pictures(text, self.place, self.problems)
            images += embedded
        more = STYLE_NAMES[Role.MORE]
        first, *rest = TABLE.split(text.strip())
        settings = '<w:keepNext w:val="0"/>' * (ends and not (rest or images))
        xml = paragraph(STYLE_NAMES[role], text_run(label) + self.inline(first), settings)
        for table, after in zip(rest[::2], rest[1::2], strict=True):
            xml += self.table(table) + paragraph(more, self.inline(after.strip("\n")))
        centred = '<w:jc w:val="center"/>'
        return xml + paragraph(more, self.pictures(images), centred, keep_with_next=not ends) * bool(images)

    def inline(self, text: str) -> str:
        if NOT_IN_XML.search(text.replace("\r\n", "\n")):
            self.problems.changed(self.place, _("Control characters, which Word can't hold, were removed."))
        spans = split_spans(NOT_IN_XML.sub("", text))
        return "".join(self.maths(span, text) if span.kind == "maths" else self.prose(span) for span in spans)

    def prose(self, span: Span) -> str:
        if span.kind == "code":
            return text_run(span.source, '<w:rFonts w:ascii="Consolas" w:hAnsi="Consolas"/>')
        plain, *rest = EMPHASIS.split(span.source)
        emphasised = zip(rest[::3], rest[1::3], rest[2::3], strict=True)
        return text_run(plain) + "".join(
            text_run(words, "<w:b/>" if mark == "**" else "<w:i/>") + text_run(after)
            for mark, words, after in emphasised
        )

    def maths(self, span: Span, text: str) -> str:
        try:
            equation = latex_to_equation(span.text)
        except UnknownLatex:
            cause = _("“{latex}” can't be made into a Word equation, so it is shown as LaTeX.")
            self.problems.changed(self.place, cause.format(latex=excerpt(span.text)))
            return text_run(span.source)
        on_its_own_line = span.display and f"\n{span.source}\n" in f"{text}\n"
        return f"<m:oMathPara>{equation}</m:oMathPara>" if on_its_own_line else equation

    def table(self, markdown: str) -> str:
        header, _rule, *body = (re.split(r"(?<!\\)\|", line[1:-1]) for line in markdown.split("\n"))
        width = max(map(len, [header, *body]))
        style_id = STYLE_NAMES[Role.MORE].replace(" ", "")
        style = f'<w:pPr><w:pStyle w:val="{style_id}"/><w:keepNext/><w:ind w:left="0"/></w:pPr>'
        cells = (
            [self.inline(cell.strip().replace("\\|", "|")) for cell in row + [""] * (width - len(row))]
            for row in [header, *body]
        )
        rows = "".join(
            "<w:tr>" + "".join(f"<w:tc><w:p>{style}{cell}</w:p></w:tc>" for cell in row) + "</w:tr>"
            for row in cells
        )
        grid = f'<w:gridCol w:w="{min(2200, 8600 // width)}"/>' * width
        settings = (
            '<w:tblStyle w:val="TableGrid"/><w:tblW w:w="0" w:type="auto"/><w:tblInd w:w="680" w:type="dxa"/>'
        )
        return f"<w:tbl><w:tblPr>{settings}</w:tblPr><w:tblGrid>{grid}</w:tblGrid>{rows}</w:tbl>"

    def pictures(self, images: tuple[Image, ...]) -> str:
        return "".join(map(self.picture, images))

    def picture(self, image: Image) -> str:
        try:
            link, added = self.document.part.get_or_add_image(BytesIO(image.data))
        except Exception:  # python-docx knows no WebP, and raises whatever it meets in an odd header.
            converted = BytesIO()
            PIL.Image.open(BytesIO(image.data)).convert("RGBA").save(converted, "PNG")
            link, added = self.document.part.get_or_add_image(converted)
            self.problems.changed(self.place, _("A picture was converted to PNG for Word."))
        pixels = added.px_width, added.px_height
        scale = UNITS_A_MILLIMETRE * min(
            picture_width(image, pixels) / pixels[0], LARGEST_PICTURE / max(pixels)
        )
        width, height = round(added.px_width * scale), round(added.px_height * scale)
        return PICTURE.format(
            width=width,
            height=height,
            id=next(self.picture_ids),
            alt=quoteattr(NOT_IN_XML.sub("", image.alt)),
            link=link,
        )
