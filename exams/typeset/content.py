"""Our Markdown and pictures as trees of plain values, which `content.typ` sets.

The Markdown is read by the site's own renderer, so a paper shows what the page shows.
"""

import re
from collections.abc import Iterator, Sequence
from io import BytesIO

from exams.figures.figure import alt_of, canvas_of
from exams.figures.svg import svg_of
from exams.formats.page_layout import FIGURE_MILLIMETRES, picture_width, with_room
from exams.formats.pictures import EMBEDDED, decoded_picture
from exams.questions import GAP, Image
from exams.typeset.formulas import Node, formula
from textio.equations import Element, UnknownMaths
from textio.rich_text import render_block, render_inline

MOST_PIXELS = 2000  # on a picture's longer side: 300 to the inch across a page
DEEPEST = 8  # lists and quotations inside each other
_UNPRINTED = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\ufe00-\ufe0f\ufeff\ufffe\uffff]")
_GAP_IN_MATHS = r"\underline{\qquad}"
_STYLES = {
    "strong": "bold",
    "em": "emph",
    "u": "underline",
    "sub": "sub",
    "sup": "super",
    "blockquote": "quote",
}


def printable(text: str) -> str:
    return _UNPRINTED.sub("", text)


class Content:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.unset: list[str] = []  # LaTeX that is printed as its source
        self._pictures: dict[str, Node] = {}

    def blocks(self, text: str, images: Sequence[Image] = ()) -> list[Node]:
        nodes = [node for node in self._parsed(render_block(printable(text))) if node]
        return [*nodes, *[["pictures", *map(self.picture, images)]] * bool(images)]

    def inline(self, text: str) -> Node:
        return ["row", *self._parsed(render_inline(printable(text)))]

    def picture(self, image: Image) -> Node:
        if image.digest not in self._pictures:
            data, extension, width, shape = _figure(image) if image.figure else _photo(image)
            self.files[name := f"picture{len(self.files)}.{extension}"] = data
            self._pictures[image.digest] = ["picture", name, width, shape]
        return [*self._pictures[image.digest], printable(alt_of(image))]

    def _parsed(self, html: str) -> list:
        from lxml.html import fragment_fromstring

        if not re.search("[<&]", html):
            return [with_room(html)]
        return list(self._children(fragment_fromstring(f"<div>{html}</div>"), 0))

    def _children(self, element: Element, depth: int) -> Iterator[Node | str]:
        holds_blocks = element.tag in ("div", "blockquote", "li")
        for one in element.xpath("node()"):
            if not isinstance(one, str):
                yield self._node(one, depth + 1)
            elif text := one.replace("\n", "" if holds_blocks or one.startswith("\n") else " "):
                yield with_room(text)

    def _node(self, element: Element, depth: int) -> Node | str:
        tag = element.tag
        if depth > DEEPEST:
            return " ".join(element.text_content().split())
        if tag in ("ul", "ol"):
            items = [["row", *self._children(item, depth)] for item in element]
            return ["list", int(element.get("start", "1")[:9]) if tag == "ol" else None, *items]
        if tag == "table":
            rows = [[["row", *self._children(cell, depth)] for cell in row] for row in element.iter("tr")]
            return ["table", [cell.get("align", "center") for cell in next(element.iter("tr"))], *rows]
        if tag in ("pre", "code"):
            return ["code", element.text_content().rstrip("\n"), tag == "pre"]
        if tag == "img":
            return self._linked_picture(element.get("src", ""), element.get("alt", ""))
        if element.get("class") == "maths":
            return self._maths(element.text)
        children = list(self._children(element, depth))
        if tag == "a" and element.get("href") != element.text_content():
            children.append(f" ({element.get('href')})")
        if re.fullmatch(r"h\d", tag):
            return ["par", ["style", "bold", *children]]
        if tag in _STYLES:
            return ["style", _STYLES[tag], *children]
        return [{"p": "par", "br": "break"}.get(tag, "row"), *children]

    def _linked_picture(self, address: str, alt: str) -> Node | str:
        if start := EMBEDDED.match(address):
            return [*self.picture(decoded_picture(address[start.end() :]))[:-1], alt]
        return f"[{alt or address}]"

    def _maths(self, delimited: str) -> Node | str:
        """The source goes into the PDF as the formula's alternative text, where readers of it find it."""
        latex, display = delimited[2:-2], delimited[1] == "["
        source = "{0}{1}{0}".format("$$" if display else "$", latex.replace(_GAP_IN_MATHS, GAP))
        try:
            return [
                "maths",
                formula(latex.replace(_GAP_IN_MATHS, r"\underline{\qquad\qquad}")),
                display,
                source,
            ]
        except UnknownMaths:
            self.unset.append(source)
            return source


def _figure(image: Image) -> tuple[bytes, str, float, float]:
    canvas = canvas_of(image)
    _corner, width, height = canvas.frame()
    svg = re.sub(
        r'font-family="[^"]*"', 'font-family="Libertinus Serif,Examgen Song"', svg_of(canvas), count=1
    )
    return printable(svg).encode(), "svg", width * FIGURE_MILLIMETRES, height / width


def _photo(image: Image) -> tuple[bytes, str, float, float]:
    """Saved again, upright and on white, so that no odd file can stop the paper."""
    from PIL import Image as Pillow
    from PIL import ImageOps

    with Pillow.open(BytesIO(image.data)) as opened:
        kind, picture = "jpeg" if opened.format == "JPEG" else "png", ImageOps.exif_transpose(opened)
    width = picture_width(image, picture.size)
    picture = picture.convert("RGBA")
    picture.thumbnail((MOST_PIXELS, MOST_PIXELS))
    flat = Pillow.alpha_composite(Pillow.new("RGBA", picture.size, "white"), picture).convert("RGB")
    flat.save(output := BytesIO(), kind, quality=90)
    return output.getvalue(), kind, width, picture.height / picture.width
