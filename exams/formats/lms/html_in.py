"""A platform's HTML as a question's text: its pictures, equations, passage and answer boxes."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from html import escape
from urllib.parse import unquote

from django.utils.translation import gettext as _

from exams.formats.html_text import EMBEDS, UNSEEN, html_to_text, tags_of_style, with_dollar_maths
from exams.formats.lms.mathml import UnknownMaths, mathml_to_latex
from exams.formats.lms.safe_xml import MAX_DEPTH, Element
from exams.formats.pictures import EMBEDDED, data_address, decoded_picture, picture_markdown
from exams.formats.problems import CannotCarry, Problems, excerpt
from exams.limits import MAX_PASSAGE, MAX_TEXT
from exams.questions import GAP, Body, Image, Question
from textio.errors import BadInput
from textio.spans import split_spans

FindPicture = Callable[[str], Image | None]
BOX = "\ue010"  # where a student answers; each format puts it in place of its own sign
PICTURE = re.compile("(?: (?=\ue011\\d+\ue012(?!\\w)))?\ue011(\\d+)\ue012")
INDENT, LINE_END = "\ue013", "\ue014"  # white space that HTML's rules must not collapse
STAND_INS = re.compile("[\ue011-\ue014]")
MAX_CHILDREN = 5_000
MARKING_NOTE = re.compile(r"blank-([0-9]{1,2})-(exact|by-value)")
MATHS_GAP = "\\underline{\\qquad}"
PLAIN = re.compile(r"(?:<p>)?((?:[^\s<&*`\\\ue000-\uf8ff]++ ?)*+)(?:</p>)?")
# In HTML these are only characters, but in our Markdown they would be emphasis and code.
LOOKS_MARKED = re.compile(
    r"(?<![A-Za-z0-9)\]*])(\*{1,3})(?![\s*])[^*]{1,500}(?<!\s)\1(?![A-Za-z0-9(*])|`[^`]++`"
)


@dataclass(frozen=True)
class Content:
    text: str
    images: tuple[Image, ...] = ()
    passage: str = ""
    units: dict[int, str] = field(default_factory=dict)  # by the position of the blank
    exact: dict[int, bool] = field(default_factory=dict)  # likewise, where our own export noted it
    passage_images: tuple[Image, ...] = ()

    def as_question(self, kind: str, body: Body) -> Question[Body]:
        return Question(
            kind,
            self.text,
            body,
            passage=self.passage,
            images=self.images,
            passage_images=self.passage_images,
        )


class HtmlReader:
    """Reads the texts of one question, and names at its place what they lose."""

    def __init__(self, place: str, problems: Problems, find_picture: FindPicture) -> None:
        self.place, self.problems, self.find_picture = place, problems, find_picture
        self.pictures: list[Image] = []
        self.units: dict[int, str] = {}
        self.exact: dict[int, bool] = {}
        self.passage = ""
        self.boxes = 0

    def content(self, html: str | Element) -> Content:
        """A stem or an option, whose pictures are shown under it."""
        self.units, self.exact, self.passage, self.boxes = {}, {}, "", 0
        text = self._text(html)
        end = len(self.passage.rstrip("\n \ue011\ue0120123456789"))
        closing = PICTURE.search(self.passage, end)
        end = closing.start() if closing else len(self.passage)
        shared = tuple(self.pictures[int(number)] for number in PICTURE.findall(self.passage, end))
        passage, too_large = self._with_pictures(
            self.passage[:end] + PICTURE.sub("", self.passage[end:]), MAX_PASSAGE
        )
        images = too_large + [self.pictures[int(number)] for number in PICTURE.findall(text)]
        first = PICTURE.search(text)
        if too_large or (first and PICTURE.sub("", text[first.end() :]).strip()):
            self.problems.changed(self.place, _("Its pictures are now under its text."))
        if first:
            text = re.sub(r"\n{3,}", "\n\n", PICTURE.sub("", text)).strip()
        return Content(text, tuple(images), passage, self.units, self.exact, shared)

    def entry(self, html: str | Element) -> str:
        """An item to arrange or pick, which is only text."""
        content = self.content(html)
        return without_pictures(content.text, content.images, self.place, self.problems)

    def prose(self, html: str | Element) -> str:
        """An explanation, whose pictures stay in its text."""
        text, too_large = self._with_pictures(self._text(html), MAX_TEXT)
        if too_large:
            self.problems.incomplete(self.place, _("A picture is too large for an explanation."))
        return text

    def _with_pictures(self, text: str, limit: int) -> tuple[str, list[Image]]:
        too_large, room = [], limit - len(text)

        def embed(match: re.Match[str]) -> str:
            nonlocal room
            image = self.pictures[int(match[1])]
            if (size := len(image.data) * 4 // 3 + len(image.alt) + 50) > room:
                too_large.append(image)
                return ""
            room -= size
            return " " * match[0].startswith(" ") + picture_markdown(image.alt, data_address(image))

        return PICTURE.sub(embed, text).strip(), too_large

    def _text(self, html: str | Element) -> str:
        if isinstance(html, str):
            if plain := PLAIN.fullmatch(html):
                return plain[1].strip()
            html = _parse_html(html)
        return self._markdown(self._inside(html, 0, False))

    def _markdown(self, html: str) -> str:
        text, _embeds = html_to_text(html)
        text = text.replace(INDENT, " ").replace(LINE_END, "\n").replace(BOX, GAP).replace(MATHS_GAP, GAP)
        return with_dollar_maths(text)

    def _inside(self, parent: Element, depth: int, in_code: bool) -> str:
        if depth > MAX_DEPTH:
            raise CannotCarry(_("Its tags are nested more than {limit} deep.").format(limit=MAX_DEPTH))
        if len(parent) > MAX_CHILDREN:
            raise CannotCarry(_("Its text has too many tags."))
        parts = [self._characters(parent.text, in_code)]
        for child in parent:
            parts.append(self._element(child, depth + 1, in_code))
            tail = child.tail or ""
            if child.tag == "br" and (indent := re.match("\n?(\xa0++)(?=\\S)", tail)):
                parts.append(INDENT * len(indent[1]))
                tail = tail[indent.end() :]
            parts.append(self._characters(tail, in_code))
        return "".join(parts)

    def _characters(self, text: str | None, in_code: bool) -> str:
        text = STAND_INS.sub("", text or "")
        self.boxes += text.count(BOX)
        if not in_code and re.search(r"[*`$\\]", text):
            text = "".join(
                _with_its_spacing(span.source)
                if span.kind == "maths"
                else LOOKS_MARKED.sub(lambda match: re.sub("[*`]", r"\\\g<0>", match[0]), span.source)
                for span in split_spans(text)
            )
        return escape(text, quote=False)

    def _element(self, element: Element, depth: int, in_code: bool) -> str:
        tag, classes = str(element.tag).rpartition(":")[2], element.get("class", "").split()
        for note in filter(None, map(MARKING_NOTE.fullmatch, classes)):
            self.exact[int(note[1]) - 1] = note[2] == "exact"
        if tag == "img" or (tag == "object" and element.get("type", "").startswith("image/")):
            return self._image(element)
        if tag == "math":
            return self._maths(element)
        if tag == "script" and element.get("type", "").startswith("math/tex"):
            return _delimited(element.text or "", "display" in element.get("type"))
        if tag in UNSEEN:
            return ""
        if tag in EMBEDS or tag == "include":
            self.problems.incomplete(self.place, _("Its embedded {kind} is lost.").format(kind=tag))
            return ""
        inner = self._inside(element, depth, in_code or tag in ("code", "pre"))
        for look in tags_of_style(element.get("style", "")):
            inner = self._structure(look, element, inner) if look != tag else inner
        if "passage" in classes and not self.passage and BOX not in inner:
            self.passage = self._markdown(inner)
            return ""
        if "blank-unit" in classes:
            self.units[max(self.boxes - 1, 0)] = "".join(element.itertext()).strip()
            return inner if "stated" in classes else ""
        return "" if "answer-boxes" in classes else self._structure(tag, element, inner)

    def _structure(self, tag: str, element: Element, inner: str) -> str:
        """The tags as `html_to_text` takes them, after spelling out those that it would flatten."""
        if re.fullmatch("h[1-6]", tag):
            return f"<p>{'#' * max(int(tag[1]) - 2, 1)} {inner}</p>"
        if tag == "blockquote":
            lines = html_to_text(inner)[0].split("\n")
            return "<p>" + "<br>".join(escape(f"> {line}") for line in lines) + "</p>"
        if tag == "li":
            inner = re.sub(r"\A\s*<p>(.*?)</p>", r"\1", inner, count=1, flags=re.DOTALL)
            marker = list_marker(element)
            return f"<br>{marker} {inner}" if marker else f"<li>{inner}</li>"
        if tag in ("s", "del", "strike") or (tag in ("td", "th") and _is_merged(element)):
            self.problems.incomplete(self.place, _("Its struck-out text or merged cells are now plain."))
        if tag == "a" and (address := element.get("href", "")):
            if not address.startswith(("http://", "https://", "#")):
                cause = _("Its link to {address} is lost.").format(address=excerpt(address))
                self.problems.incomplete(self.place, cause)
            return f'<a href="{escape(STAND_INS.sub("", address))}">{inner}</a>'
        return f"<br>{inner}" if tag == "br" else f"<{tag}>{inner}</{tag}>" if tag.isalnum() else inner

    def _maths(self, element: Element) -> str:
        try:
            return _delimited(mathml_to_latex(element), element.get("display") == "block")
        except (UnknownMaths, RecursionError):
            self.problems.incomplete(self.place, _("An equation couldn't be converted. Type it again."))
            return escape(STAND_INS.sub("", " ".join(element.itertext())))

    def _image(self, element: Element) -> str:
        address, alt = (element.get("src") or element.get("data", "")).strip(), element.get("alt", "")
        if "equation_image" in element.get("class", "") or "/equation_images/" in address:
            in_address = unquote(unquote(address.partition("/equation_images/")[2].partition("?")[0]))
            if latex := element.get("data-equation-content") or in_address or element.get("title"):
                return _delimited(latex, "block" in element.get("style", ""))
        try:
            start = EMBEDDED.match(address)
            image = decoded_picture(unquote(address[start.end() :])) if start else self.find_picture(address)
        except BadInput as error:
            self.problems.incomplete(self.place, str(error))
        else:
            if image:
                self.pictures.append(replace(image, alt=alt))
                return f"\ue011{len(self.pictures) - 1}\ue012"
            cause = _("The picture {address} isn't inside the file. Add it by hand.")
            self.problems.incomplete(self.place, cause.format(address=excerpt(address)))
        return escape(STAND_INS.sub("", f"[{excerpt(alt or address.rpartition('/')[2])}]"))


def without_pictures(text: str, images: tuple[Image, ...], place: str, problems: Problems) -> str:
    if images and not text:
        raise CannotCarry(_("One of its items is only a picture, and here an item is text."))
    if images:
        problems.incomplete(place, _("The pictures in its items are lost."))
    return text


def plain_html(text: str) -> str:
    return escape(text.strip(), quote=False).replace("\n", "<br>")


def list_marker(item: Element) -> str:
    """`3.` or `b.` for an item of a list that doesn't simply count from 1."""
    parent = item.getparent()
    start, kind = parent.get("start", "1"), parent.get("type", "1")
    if parent.tag != "ol" or not re.fullmatch("[0-9]{1,9}", start) or (start, kind) == ("1", "1"):
        return ""
    number = int(start) + parent.index(item)
    if kind in ("a", "A") and 1 <= number <= 26:
        return f"{chr(ord(kind) + number - 1)}."
    if kind in ("i", "I") and 1 <= number < 40:
        roman = (
            "x" * (number // 10) + ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")[number % 10]
        )
        return f"{roman if kind == 'i' else roman.upper()}."
    return f"{number}."


def _is_merged(cell: Element) -> bool:
    return cell.get("colspan", "1") != "1" or cell.get("rowspan", "1") != "1"


def _with_its_spacing(latex: str) -> str:
    return latex.replace("  ", INDENT * 2).replace("\n", LINE_END)


def _delimited(latex: str, display: bool) -> str:
    latex = escape(_with_its_spacing(STAND_INS.sub("", latex).strip()), quote=False)
    return latex and (f"$${latex}$$" if display else f"\\({latex}\\)")


def _parse_html(html: str) -> Element:
    from lxml import etree

    parser = etree.HTMLParser(remove_comments=True, remove_pis=True, no_network=True, huge_tree=True)
    return etree.fromstring(f"<html><body>{html}", parser)
