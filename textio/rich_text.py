"""Markdown and maths to safe HTML.

Questions are full of characters that Markdown would eat: `2*3*4`, `______`, `- 3`, `x < 3`. So only the
unmistakable parts of Markdown are on, and everything else stays as typed. The browser typesets the maths.
"""

import re
import threading
from functools import lru_cache
from html import escape

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown import Markdown
from markdown.inlinepatterns import SimpleTagInlineProcessor

from textio.spans import Span, split_spans

__all__ = ["Span", "render_block", "render_inline", "render_typed", "split_spans"]

# Finished HTML waits outside the text, behind a number between two private-use characters.
HELD = re.compile("\ue000(\\d+)\ue001")
NOT_FOR_MARKDOWN = re.compile(
    r"""
      !\[(?P<alt>[^\[\]\n]{0,1000})\]
        \((?P<image>data:image/(?:png|jpeg|gif|webp);base64,[A-Za-z0-9+/=]++ | /(?!/)[\w./%-]++)\)
    | (?<!!)\[(?P<label>[^\[\]\n]{1,300})\]\((?P<link>https?://[^\s()<>"]{1,2000})\)
    | \\(?P<escaped>[$*_`|\#])
    | [&<\\\ue000\ue001]
    """,
    re.VERBOSE,
)
BULLET = re.compile(r"^ *[-+*](?= )", re.MULTILINE)
NOT_A_BLOCK_MARK = re.compile(r"^(?:>(?= *[\d=>\-\ue000])|#(?!#{0,5} \S)|#(?= of )|\+(?= ))", re.MULTILINE)
INDENT = re.compile(r"^ ++(?![-*] |\d+\. |\||$)", re.MULTILINE)
# Asterisks that touch a letter, digit or bracket on their outer side are multiplication.
EMPHASIS = r"(?<![A-Za-z0-9)\]*\ue001])(\*{%d})(?![\s*])(.{1,500}?)(?<![\s*])\1(?![A-Za-z0-9(*\ue000])"
BOLD_ITALIC = re.compile(EMPHASIS % 3)
INLINE_TAGS = {"a", "br", "code", "em", "img", "pre", "span", "strong"}
BLOCK_TAGS = {"blockquote", "h3", "h4", "h5", "h6", "li", "ol", "p", "ul"}
TABLE_TAGS = {"table", "tbody", "td", "th", "thead", "tr"}
CLEANER = nh3.Cleaner(
    tags=INLINE_TAGS | BLOCK_TAGS | TABLE_TAGS,
    attributes={"a": {"href"}, "img": {"src", "alt"}, "ol": {"start"}, "td": {"align"}, "th": {"align"}},
    allowed_classes={"span": {"maths"}},
    url_schemes={"http", "https", "data"},
)
LONGEST_CACHED = 2_000

_converters = threading.local()  # A converter is slow to build and holds state while it works.


def render_block(text: str) -> SafeString:
    """A stem, passage or explanation: paragraphs, lists, tables and code."""
    return mark_safe((_render_cached if len(text) <= LONGEST_CACHED else _render)(text, False))


def render_inline(text: str) -> SafeString:
    """An option or a title: no paragraph around it, and a leading `-`, `>` or `1.` is just text."""
    return mark_safe((_render_cached if len(text) <= LONGEST_CACHED else _render)(text, True))


def render_typed(text: str) -> SafeString:
    """What a student wrote. Its lines and spaces stay, maths is typeset, and nothing else is markup."""

    def html(span: Span) -> str:
        if span.kind == "maths":
            return _maths_html(span)
        return re.sub(r"(?<=[\n ]) ", "&nbsp;", escape(span.source).expandtabs(4)).replace("\n", "<br>")

    return mark_safe("".join(map(html, split_spans(re.sub(r"\r\n?", "\n", text)))))


def _render(text: str, inline: bool) -> str:
    held: list[str] = []

    def hold(html: str) -> str:
        held.append(html)
        return f"\ue000{len(held) - 1}\ue001"

    def protected(span: Span) -> str:
        if span.kind == "prose":
            return NOT_FOR_MARKDOWN.sub(lambda match: hold(_literal_html(match)), span.text)
        return hold(_maths_html(span) if span.kind == "maths" else _code_html(span))

    marked = "".join(map(protected, split_spans(re.sub(r"\r\n?", "\n", text).strip())))
    if not inline:
        marked = NOT_A_BLOCK_MARK.sub(lambda match: hold(escape(match[0])), marked)
        if len(BULLET.findall(marked)) == 1:  # One line that starts with "- " is a negative number.
            marked = BULLET.sub(lambda match: hold(match[0]), marked)
    marked = BOLD_ITALIC.sub(
        lambda match: f"{hold('<strong><em>')}{match[2]}{hold('</em></strong>')}", marked
    )
    marked = INDENT.sub(lambda match: hold("&nbsp;" * len(match[0])), marked.expandtabs(4))
    try:
        html = _converter(inline).reset().convert(marked)
    except RecursionError:  # Lists or quotations nested hundreds deep.
        vars(_converters).clear()  # The converter was left in mid-parse.
        html = _converter(inline=True).convert(marked)
    html = HELD.sub(lambda match: held[int(match[1])], html)
    if inline:
        html = html.replace("</p>\n<p>", "<br>").removeprefix("<p>").removesuffix("</p>")
    # The page has its own first and second headings.
    html = re.sub(r"<(/?)h([1-6])>", lambda match: f"<{match[1]}h{min(int(match[2]) + 2, 6)}>", html)
    return CLEANER.clean(html).replace("<p></p>", "")


_render_cached = lru_cache(maxsize=4096)(_render)  # A whole class asks for the same questions at once.


def _literal_html(match: re.Match[str]) -> str:
    if match["image"]:
        return f'<img src="{escape(match["image"])}" alt="{escape(match["alt"])}">'
    if match["link"]:
        return f'<a href="{escape(match["link"])}">{escape(match["label"])}</a>'
    return escape(match["escaped"] or match[0])


def _maths_html(span: Span) -> str:
    latex = re.sub(r"(?<!\\)_{2,}", r"\\underline{\\qquad}", span.text)  # A gap, not a subscript.
    latex = re.sub(r"(?<!\\)%", r"\\%", latex)  # A percentage, not a comment that hides the rest.
    opening, closing = (r"\[", r"\]") if span.display else (r"\(", r"\)")
    return f'<span class="maths">{opening}{escape(latex)}{closing}</span>'


def _code_html(span: Span) -> str:
    if "\n" in span.text:
        code = span.text.partition("\n")[2].rpartition("```")[0]
        return f"<pre><code>{escape(code)}</code></pre>"
    return f"<code>{escape(span.text.strip('`'))}</code>"


def _converter(inline: bool) -> Markdown:
    name = "inline" if inline else "block"
    if not hasattr(_converters, name):
        setattr(_converters, name, _build_converter(inline))
    return getattr(_converters, name)


def _build_converter(inline: bool) -> Markdown:
    converter = Markdown(
        extensions=["nl2br", "sane_lists", "tables"],
        extension_configs={"tables": {"use_align_attribute": True}},
    )
    converter.preprocessors.deregister("html_block")
    blocks = ["code", "hr", "reference", "setextheader"]
    if inline:
        blocks += ["hashheader", "indent", "olist", "quote", "table", "ulist"]
    for name in blocks:
        converter.parser.blockprocessors.deregister(name)
    line_breaks = converter.inlinePatterns["nl"]
    converter.inlinePatterns = type(converter.inlinePatterns)()
    converter.inlinePatterns.register(SimpleTagInlineProcessor(EMPHASIS % 2, "strong"), "strong", 30)
    converter.inlinePatterns.register(SimpleTagInlineProcessor(EMPHASIS % 1, "em"), "em", 20)
    converter.inlinePatterns.register(line_breaks, "nl", 10)
    converter.treeprocessors["inline"].inlinePatterns = converter.inlinePatterns
    return converter
