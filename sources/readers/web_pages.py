"""HTML, as the text that a reader sees."""

import re
import warnings
from typing import Any

from sources.readers.scripts import lowered, raised
from textio.archives import damaged
from textio.equations import UnknownMaths
from textio.equations.mathml import annotated_latex, shown_latex
from textio.limits import MEGABYTE, require_size

MAX_HTML_BYTES = 20 * MEGABYTE
UNSEEN = (
    "//head | //script | //style | //noscript | //template | //nav | //svg | //select | //rt | //rp"
    " | //*[@hidden] | //*[@class='katex-html']"
    " | //*[contains(translate(@style, ' ', ''), 'display:none')][not(math)]"
)
BLOCKS = re.compile(r"p|div|h\d|[uod]l|table|blockquote|section|article|header|footer|main|aside|figure|hr")
LINES = {"br", "li", "dt", "dd", "caption", "figcaption"}
# When the article finder keeps less than this share, it has probably missed the content.
SMALLEST_MAIN_SHARE = 0.4


def read_web_page(html: str, name: str, *, main_text_only: bool) -> str:
    from lxml import etree
    from lxml.html import HTMLParser, document_fromstring

    data = html.encode()
    require_size(len(data), MAX_HTML_BYTES, name)
    parser = HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    try:
        page = document_fromstring(data, parser)
    except etree.ParserError:  # No elements at all.
        return ""
    if parser.error_log.filter_from_fatals():  # The parser gave up part-way, as at very deep nesting.
        raise damaged(name)
    for element in page.xpath(UNSEEN):
        if element.tag not in ("html", "body"):  # Some pages stay hidden until their script has run.
            element.drop_tree()
    for element in page.xpath("//math"):
        try:
            latex = element.get("alttext", "").strip() or annotated_latex(element) or shown_latex(element)
            _replace(element, f"\\({latex}\\)")
        except UnknownMaths:
            _replace(element, " ".join(element.itertext()))
    for element in page.xpath("//sup | //sub"):
        _replace(element, (raised if element.tag == "sup" else lowered)(element.text_content()))
    whole = re.sub(r"\n\s*\n", "\n\n", re.sub(r" ?\n ?", "\n", _text(page))).strip()
    if not main_text_only:
        return whole
    outside_links = len(whole) - sum(len(link.text_content().strip()) for link in page.iter("a"))
    main = _main_text(page)
    return main if main and len(main) >= SMALLEST_MAIN_SHARE * outside_links else whole


def _main_text(page: Any) -> str:
    with warnings.catch_warnings(action="ignore"):  # Importing it warns about SOCKS, which we never use.
        import trafilatura

    return trafilatura.extract(page, include_comments=False, favor_recall=True, fast=True) or ""


def _replace(element: Any, text: str) -> None:
    element.clear(keep_tail=True)
    element.tag, element.text = "span", text


def _text(element: Any) -> str:
    if element.tag == "pre":
        # No-break spaces carry the indentation of code through the tidying of line ends.
        code = re.sub(r"(?m)^ +", lambda match: "\xa0" * len(match[0]), element.text_content())
        return f"\n\n{code}\n\n"
    if element.tag == "tr" and element.find(".//table") is None:
        return "\n" + " | ".join(" ".join(_text(cell).split()) for cell in element)
    inner = _collapsed(element.text)
    for part in element:
        inner += _text(part) + _collapsed(part.tail)
    if BLOCKS.fullmatch(element.tag):
        return f"\n\n{inner}\n\n"
    return f"\n{inner}" if element.tag in LINES else inner


def _collapsed(text: str | None) -> str:
    return re.sub(r"[ \t\r\n]+", " ", text or "")
