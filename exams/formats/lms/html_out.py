"""A question's text as the XHTML that platforms show."""

import re
from collections.abc import Callable, Sequence
from dataclasses import fields, is_dataclass, replace
from html import escape, unescape
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from exams.formats.html_text import with_dollar_maths
from exams.formats.lms.html_in import MATHS_GAP, HtmlReader, list_marker
from exams.formats.pictures import EMBEDDED, decoded_picture
from exams.formats.problems import CannotCarry, Problems, excerpt
from exams.question_types import type_of
from exams.questions import GAP, GAP_PATTERN, Image, Question
from textio.errors import BadInput
from textio.rich_text import render_block, render_inline
from textio.spans import Span, split_spans

Value = TypeVar("Value")
XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
PLAIN = re.compile(r"(?!\d+\. |[-+>#])(?:[^\s*`\\$\[|]++ ?)*+")
EMPTY_LINE = "\ue015"
HELD_MATHS = re.compile(r'<span class="maths">\\[(\[](\d+)\\[)\]]</span>')
IMAGE = re.compile(r'<img src="([^"]*)" alt="([^"]*)"/>')


def fit_for_xml(value: Value, place: str, problems: Problems) -> Value:
    """A text or a whole question, with a space for each control character that XML can't hold."""

    def fitted(part: Any) -> Any:
        if isinstance(part, str) and NOT_IN_XML.search(part):
            problems.changed(place, _("XML can't hold its control characters, so they are now spaces."))
            return NOT_IN_XML.sub(" ", part)
        if isinstance(part, tuple):
            return tuple(map(fitted, part))
        if is_dataclass(part) and not isinstance(part, type):
            return replace(part, **{each.name: fitted(getattr(part, each.name)) for each in fields(part)})
        return part

    return fitted(value)


def as_served(question: Question) -> dict[str, Any]:
    """In an order that says nothing of the key, for platforms that don't shuffle. It never changes."""
    kind = type_of(question)
    return kind.public(question, kind.variant(question, question.stem, shuffle=True))


def picture_name(image: Image) -> str:
    return f"{image.digest[:20]}.{image.media_type.rpartition('/')[2]}"


def delimited_maths(latex: str, display: bool) -> str:
    return escape(f"$${latex}$$" if display else f"\\({latex}\\)", quote=False)


class HtmlWriter:
    """Writes the texts of one question, and collects the pictures that they refer to."""

    def __init__(
        self, place: str, problems: Problems, folder: str, maths: Callable[[str, bool], str] = delimited_maths
    ) -> None:
        self.place, self.problems, self.folder, self.maths = place, problems, folder, maths
        self.pictures: dict[str, bytes] = {}

    def stem(self, question: Question, with_boxes: Callable[[str], str] = str) -> str:
        """With its passage and pictures. `with_boxes` changes the stem's own HTML, outside its maths."""
        html, spans = self._rendered(question.stem, inline=False)
        html = with_boxes(html)
        shared = self.prose(question.passage) + self._under(question.passage_images)
        passage = shared and f'<div class="passage">{shared}</div>'
        return passage + self._finished(html, spans) + self._under(question.images)

    def _under(self, images: Sequence[Image]) -> str:
        return "".join(f"<p>{self._picture(image)}</p>" for image in images)

    def option(self, text: str, images: Sequence[Image] = ()) -> str:
        if not text.strip() and not images:
            raise CannotCarry(_("One of its options is empty."))
        html = self._finished(*self._rendered(text, inline=True))
        return " ".join(filter(None, [html, *map(self._picture, images)]))

    def prose(self, text: str) -> str:
        return self._finished(*self._rendered(text, inline=False)) if text.strip() else ""

    def take_pictures(self) -> dict[str, bytes]:
        """The files that the texts written since the last call need."""
        pictures, self.pictures = self.pictures, {}
        return pictures

    def _rendered(self, text: str, *, inline: bool) -> tuple[str, list[Span]]:
        """The HTML with a number in the place of each equation, and those equations."""
        text = text.strip()
        if PLAIN.fullmatch(text):
            return escape(text, quote=False) if inline else f"<p>{escape(text, quote=False)}</p>", []
        render = render_inline if inline else render_block
        maths: list[Span] = []
        parts = []
        for span in split_spans(text):
            parts.append(f"\\({len(maths)}\\)" if span.kind == "maths" else span.source)
            maths += [span] * (span.kind == "maths")
        # An option has no paragraphs, so its empty lines are held open while it is rendered.
        held = "".join(parts).replace("\n\n", f"\n{EMPTY_LINE}\n" if inline else "\n\n")
        html = _as_xhtml(render(held).replace(EMPTY_LINE, ""))
        shown = _with_maths(html, maths, delimited_maths)
        read_back = HtmlReader("", Problems(), lambda _address: None).prose(shown)
        if read_back != with_dollar_maths(text) and _look(render(read_back)) != _look(render(text)):
            self.problems.changed(self.place, _("Its layout may differ a little. Look it over."))
        return html, maths

    def _finished(self, html: str, spans: list[Span]) -> str:
        return _with_maths(IMAGE.sub(self._picture_in_text, html), spans, self.maths)

    def _picture_in_text(self, match: re.Match[str]) -> str:
        try:
            if start := EMBEDDED.match(match[1]):
                return self._picture(
                    replace(decoded_picture(match[1][start.end() :]), alt=unescape(match[2]))
                )
            cause = _("The picture {address} isn't inside the file. Add it by hand.")
            self.problems.incomplete(self.place, cause.format(address=excerpt(match[1])))
        except BadInput as error:
            self.problems.incomplete(self.place, str(error))
        return match[2]

    def _picture(self, image: Image) -> str:
        self.pictures[picture_name(image)] = image.data
        width = f' width="{image.shown_width}"' if image.shown_width else ""
        return f'<img src="{self.folder}/{picture_name(image)}" alt="{escape(image.alt)}"{width}/>'


def _with_maths(html: str, spans: list[Span], write: Callable[[str, bool], str]) -> str:
    def equation(match: re.Match[str]) -> str:
        if int(match[1]) >= len(spans):
            return match[0]
        span = spans[int(match[1])]
        if span.source.startswith("\\begin{tabular}"):  # Not maths: no platform typesets it.
            return escape(span.source, quote=False)
        latex = re.sub(r"(?<!\\)%", r"\\%", span.text)  # Bare, it would hide the rest of the line.
        return write(re.sub(r"(?<!\\)_{2,}", lambda _gap: MATHS_GAP, latex), span.display)

    return HELD_MATHS.sub(equation, html)


def _look(html: str) -> str:
    return re.sub(r"\s|&nbsp;", "", GAP_PATTERN.sub(GAP, html))


def _as_xhtml(html: str) -> str:
    """Within what QTI 2.1 allows, which is the narrowest of the three."""
    from lxml import etree

    body = etree.fromstring(f"<html><body><div>{html}</div>", etree.HTMLParser(huge_tree=True))[0][0]
    for numbered in body.xpath(".//ol[@start]"):
        for item, marker in [(item, list_marker(item)) for item in numbered]:
            item.tag, item.text = "div" if len(item) else "span", f"{marker} {item.text or ''}"
            if item.tag == "span":
                item.append(item.makeelement("br"))
        numbered.tag = "div"
    for element in body.iter():
        for name in ("start", "align", "rel"):
            element.attrib.pop(name, None)
        if element.tag not in ("br", "img"):
            element.text = element.text or ""  # HTML doesn't read <td/> as closed.
        if element.tag != "code":
            element.text = element.text and _spaced(element.text)
        element.tail = element.tail and _spaced(element.tail)
    return str(etree.tostring(body, encoding="unicode"))[len("<div>") : -len("</div>")]


def _spaced(text: str) -> str:
    """A run of spaces is often a place to write in: （    ）."""
    return re.sub(" {2,}", lambda run: "\xa0" * len(run[0]), text)
