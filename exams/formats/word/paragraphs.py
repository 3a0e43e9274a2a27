"""One Word paragraph as text: its runs, equations and pictures, and whatever can't be brought in."""

import base64
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext as _

from exams.formats.html_text import script_text, with_dollar_maths
from exams.formats.pictures import picture_markdown
from exams.formats.typed.lines import UNDERLINE_END, UNDERLINE_START, is_plain_text
from exams.formats.word.package import Element, M, Package, R, W, is_on, local_name, value_of
from exams.questions import GAP
from textio.equations import UnknownMaths
from textio.equations.office import equation_to_latex
from textio.errors import BadInput
from textio.images import read_image
from textio.limits import MEGABYTE
from textio.symbol_fonts import SYMBOL_FONT as SYMBOL_FONT
from textio.symbol_fonts import UNKNOWN_SIGN, inserted_symbol, shown_in_font
from textio.symbol_fonts import WINGDINGS as WINGDINGS

MAX_PICTURE_TEXT = 100 * MEGABYTE  # in all, counting a picture each time that it is shown
SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
MENTIONS_EMPHASIS = re.compile(r"\bbold|\bitalic|加粗|粗体|黑体|斜体", re.IGNORECASE)


class Look(NamedTuple):
    bold: bool = False
    italic: bool = False
    underlined: bool = False
    dotted: bool = False  # Chinese emphasis marks
    coloured: bool = False
    script: str = ""


@dataclass
class Paragraph:
    text: str = ""
    marked: tuple[str, ...] = ()
    losses: list[str] = field(default_factory=list)
    changes: list[str] = field(default_factory=list)
    boxes: list[Element] = field(default_factory=list)  # text boxes anchored in it


class ParagraphReader:
    def __init__(self, package: Package) -> None:
        self.package = package
        self.address_of = cache(self._address_of)
        self.picture_text = 0
        self.dropped_emphasis = False

    def read(self, element: Element, *, verbatim: bool) -> Paragraph:
        """In our own copies (`verbatim`) bold and italics stand for Markdown; elsewhere they decorate."""
        paragraph = Paragraph()
        pieces = [piece for piece in self._pieces(element, paragraph, Look()) if piece[0]]
        runs = [
            ("".join(text for text, _look in group), look)
            for look, group in groupby(pieces, lambda piece: piece[1])
        ]
        plain = "".join(text for text, _look in runs)
        keeps_emphasis = verbatim or (bool(MENTIONS_EMPHASIS.search(plain[:500])) and len(runs) > 1)
        self.dropped_emphasis |= not keeps_emphasis and any(
            look.bold or look.italic for _text, look in runs[1:-1]
        )
        # Underlining that takes in a whole line or its label marks a heading or a key, not words to look at.
        is_label = bool(runs) and (
            len(runs) == 1 or not is_plain_text(runs[0][0]) or len(runs[0][0].strip()) < 2
        )
        shown = [
            _shown(text, look, keeps_emphasis, opens_line=is_label and not at)
            for at, (text, look) in enumerate(runs)
        ]
        paragraph.text = with_dollar_maths("".join(shown))
        standing_out = [
            look.bold or look.coloured or (look.underlined and not at)
            for at, (_text, look) in enumerate(runs)
        ]
        stretches = groupby(zip(shown, standing_out, strict=True), lambda pair: pair[1])
        paragraph.marked = tuple(
            with_dollar_maths("".join(text for text, _out in group)).strip()
            for out, group in stretches
            if out
        )
        return paragraph

    def _pieces(self, parent: Element, paragraph: Paragraph, look: Look) -> Iterator[tuple[str, Look]]:
        for child in parent:
            name = local_name(child)
            if child.tag == W + "r":
                yield from self._run(child, paragraph)
            elif name == "t":
                yield _characters(child, paragraph), look
            elif name in SIGNS:
                yield SIGNS[name], look
            elif name == "oMath":
                yield _equation(child, paragraph, display=child.getparent().tag == M + "oMathPara"), Look()
            elif name in ("drawing", "pict", "object"):
                yield self._drawing(child, paragraph), Look()
            elif name == "sym":
                sign = inserted_symbol(child.get(W + "char", ""), child.get(W + "font", ""))
                yield _noting_unknown_signs(sign, paragraph), look
            elif name == "AlternateContent":  # The same thing twice, for newer and older programs.
                yield from self._pieces(child[:1], paragraph, look)
            elif name == "ruby":
                base, reading = (
                    "".join(t.text or "" for t in child.iterfind(f"{W}{part}//{W}t"))
                    for part in ("rubyBase", "rt")
                )
                yield f"{base}（{reading}）", look
            elif name in ("footnoteReference", "endnoteReference"):
                paragraph.losses.append(_("A footnote wasn't read."))
            elif re.match(
                r"(?i)\s*eq\s", (child.text or "") if name == "instrText" else child.get(W + "instr", "")
            ):
                yield _lost_equation(paragraph), Look()
            elif not name.endswith("Pr") and name not in ("del", "moveFrom"):
                yield from self._pieces(child, paragraph, look)

    def _run(self, run: Element, paragraph: Paragraph) -> Iterator[tuple[str, Look]]:
        if is_on(value_of(run, "rPr/vanish")):
            if _has_text(run):
                paragraph.changes.append(_("Hidden text wasn't read."))
        elif _is_struck_out(run) and _has_text(run):
            # Read as plain text, a key corrected from B to C would be BC.
            paragraph.losses.append(_("Struck-out text wasn't read."))
        else:
            yield from self._pieces(run, paragraph, self._look(run))

    def _look(self, run: Element) -> Look:
        if (own := run.find(W + "rPr")) is None:
            return Look()
        styles = [style.find(W + "rPr") for style in self.package.lineage(value_of(own, "rStyle"))]
        values = {
            local_name(item): item.get(W + "val", "")
            for source in [*styles[::-1], own]
            if source is not None
            for item in source
        }
        colour = values.get("color", "")
        is_grey = len(colour) != 6 or colour[:2] == colour[2:4] == colour[4:]
        script = values.get("vertAlign", "").replace("baseline", "")
        if (
            not script
            and re.fullmatch(r"-?[0-9]{1,4}", shift := values.get("position", ""))
            and run.find(W + "t") is not None
        ):
            script = "superscript" if int(shift) > 5 else ""  # raised by hand, in half points
        shading = own.find(W + "shd")
        fill = "" if shading is None else shading.get(W + "fill", "")
        is_grey = is_grey and (len(fill) != 6 or fill[:2] == fill[2:4] == fill[4:])
        bold, italic, underlined, dotted = (is_on(values.get(name)) for name in ("b", "i", "u", "em"))
        is_link = run.getparent().tag == W + "hyperlink"
        underlined, is_grey = underlined and not is_link, is_grey or is_link
        return Look(bold, italic, underlined, dotted, not is_grey or is_on(values.get("highlight")), script)

    def _drawing(self, element: Element, paragraph: Paragraph) -> str:
        inside = [(local_name(node), node) for node in element.iter()]
        if any(
            name == "OLEObject" and re.search("(?i)equation|mathtype|KSEE", node.get("ProgID", ""))
            for name, node in inside
        ):
            return _lost_equation(paragraph)
        if any(node.get("{urn:schemas-microsoft-com:office:office}hr") == "t" for _name, node in inside):
            return ""  # a horizontal rule
        boxes = [node for name, node in inside if name == "txbxContent"]
        paragraph.boxes += [
            box
            for box in boxes
            if next(box.iterancestors(W + "drawing", W + "pict", W + "object")) is element
        ]
        links = [
            node.get(R + "embed") or node.get(R + "id") or ""
            for name, node in inside
            if name in ("blip", "imagedata")
        ]
        links = list(filter(None, links)) if local_name(element) == "pict" else links
        alt = next((node.get("descr", "") for name, node in inside if name == "docPr"), "")
        if not (links or boxes) or len(paragraph.boxes) > 4:  # Many text boxes are a diagram's labels.
            paragraph.losses.append(
                _("A shape or chart drawn in Word can't be imported. Add it as a picture.")
            )
        pictures = []
        for link in [] if boxes else links:
            if address := self.address_of(link):
                pictures.append(picture_markdown(alt[:1000], address))
            else:
                paragraph.losses.append(
                    _("A picture isn't a PNG, JPEG, GIF or WebP of at most 5 MB inside the file.")
                )
        self.picture_text += sum(map(len, pictures))
        if self.picture_text > MAX_PICTURE_TEXT:
            raise BadInput(
                _("{name} shows too many pictures. Split it.").format(name=self.package.archive.name)
            )
        return "".join(pictures)

    def _address_of(self, link: str) -> str:
        try:
            data, media_type = read_image(self.package.archive.read(self.package.links.get(link, "")), link)
        except BadInput:
            return ""
        return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def _shown(text: str, look: Look, keeps_emphasis: bool, opens_line: bool) -> str:
    core = text.strip()
    if look.underlined and not core.strip("_"):
        return text if core else GAP  # A gap is usually typed as underlined spaces.
    if look.script:
        return script_text(text, raised=look.script == "superscript")
    if not core or "\n" in core:
        return text
    if look.underlined and not opens_line:
        return UNDERLINE_START + text + UNDERLINE_END
    mark = (
        "**"
        if look.dotted or (look.bold and keeps_emphasis)
        else "*"
        if look.italic and keeps_emphasis
        else ""
    )
    return text.replace(core, mark + core + mark, 1)


def _equation(element: Element, paragraph: Paragraph, display: bool) -> str:
    try:
        latex = equation_to_latex(element)
    except (UnknownMaths, RecursionError):
        return _lost_equation(paragraph)
    return latex and (f"$${latex}$$" if display else f"\\({latex}\\)")


def _lost_equation(paragraph: Paragraph) -> str:
    paragraph.losses.append(
        _("An equation couldn't be converted, and [equation] stands in its place. Type it again as LaTeX.")
    )
    return "[equation]"


def _has_text(run: Element) -> bool:
    return any((text.text or "").strip() for text in run.iter(W + "t"))


def _is_struck_out(run: Element) -> bool:
    return is_on(value_of(run, "rPr/strike")) or is_on(value_of(run, "rPr/dstrike"))


def _characters(text: Element, paragraph: Paragraph) -> str:
    fonts = text.getparent().find(f"{W}rPr/{W}rFonts")
    if fonts is None:
        return text.text or ""
    return _noting_unknown_signs(shown_in_font(text.text or "", fonts.get(W + "ascii", "")), paragraph)


def _noting_unknown_signs(text: str, paragraph: Paragraph) -> str:
    if UNKNOWN_SIGN in text:
        paragraph.losses.append(
            _("A character from a symbol font couldn't be read, and � stands in its place.")
        )
    return text
