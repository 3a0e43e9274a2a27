"""One text of a GIFT question: its escapes, and the markup that a leading `[html]` or the like names."""

import html
import re

from django.utils.translation import gettext as _

from exams.formats.html_text import KNOWN_TAG, html_to_text, with_dollar_maths
from exams.formats.problems import Problems
from textio.spans import Span, split_spans

DEFAULT_MARKUP = "moodle"  # HTML in which line breaks count
MARKUP_TAG = re.compile(r"\s*\[(html|markdown|plain|moodle)\]")
MARKDOWN = re.compile(r"(?<![\w*])\*\*?[^\s*][^*\n]*+\*|`|!\[|\]\(http|^ *\|.*\|$", re.MULTILINE)
MARKDOWN_MATHS = re.compile(r"\\\\\(((?:(?!\\\\\().)+?)(?<!\\)((?:\\\\)*)\\\\\)", re.DOTALL)
ENTITY = r"&(?:#\d{1,7}|#x[0-9a-fA-F]{1,6}|\w{2,30});"


def escape(text: str) -> str:
    return re.sub(r"[\\~=#{}:]", r"\\\g<0>", text.replace("\r", "")).replace("\n", "\\n")


def unescape(text: str) -> str:
    return re.sub(r"\\([\\~=#{}:n])", lambda match: "\n" if match[1] == "n" else match[1], text)


def mask(text: str) -> str:
    """The text with its escapes masked, so that a search finds only control characters."""
    return re.sub(r"\\[\\~=#{}:]", "__", text)


def to_gift(text: str, inherited: str) -> tuple[str, str]:
    """The escaped text, tagged if its markup isn't the one it would inherit, and that markup."""
    spans = split_spans(text.strip())
    if MARKDOWN.search("".join("x" if span.kind == "maths" else span.source for span in spans)):
        markup, body = "markdown", "".join(map(_in_markdown, spans))
    else:
        markup = DEFAULT_MARKUP
        body = "".join(f"\\({s.source[1:-1]}\\)" if _is_dollar_maths(s) else s.source for s in spans)
        # "->" would turn a choice question into a matching one for some readers.
        body = re.sub(rf"(?={ENTITY})&|<(?=[A-Za-z/!?])|(?<=-)>", lambda match: html.escape(match[0]), body)
    tagged = markup != inherited or body.startswith(("[", "%"))
    return (f"[{markup}]" if tagged else "") + escape(body), markup


def from_gift(source: str, inherited: str, place: str, problems: Problems) -> tuple[str, str]:
    """The text as our Markdown, and the markup that it was in."""
    tag = MARKUP_TAG.match(source)
    markup, source = (tag[1], source[tag.end() :]) if tag else (inherited, source)
    if markup not in ("markdown", "html"):
        source = " ".join(line.strip() for line in source.split("\n"))  # wrapped to fit the editor
    text = unescape(source).strip()
    if markup == "markdown":
        text = MARKDOWN_MATHS.sub(
            lambda match: "\\(" + re.sub(r"\\([\\_*])", r"\1", match[1] + match[2]) + "\\)", text
        )
    elif markup == "html" or (markup == DEFAULT_MARKUP and _has_html(text)):
        text, embeds = html_to_text(
            _with_safe_maths(text if markup == "html" else text.replace("\n", "<br>"))
        )
        if embeds:
            problems.incomplete(
                place, _("Embedded content can't be imported: {tags}.").format(tags=", ".join(sorted(embeds)))
            )
    elif markup == DEFAULT_MARKUP:
        text = re.sub(ENTITY, lambda match: html.unescape(match[0]), text)
    return with_dollar_maths(text), markup


def _has_html(text: str) -> bool:
    """A lone `<p>` with no end is a question about HTML, not HTML."""
    return any(re.match(r"(?i)</|<br|<img\s|<hr", tag) for tag in KNOWN_TAG.findall(text))


def _with_safe_maths(text: str) -> str:
    return "".join(
        span.source.replace("<", "&lt;")
        if span.kind == "maths" and not KNOWN_TAG.search(span.source)
        else span.source
        for span in split_spans(text)
    )


def _is_dollar_maths(span: Span) -> bool:
    """Moodle typesets `\\(x\\)` and `$$x$$`, but not `$x$`."""
    return span.kind == "maths" and not span.display and span.source.startswith("$")


def _in_markdown(span: Span) -> str:
    """Moodle runs Markdown before it typesets, so the maths must survive that."""
    if span.kind != "maths" or span.display:
        return span.source
    latex = span.source[1:-1] if _is_dollar_maths(span) else span.source[2:-2]
    return "\\\\(" + re.sub(r"[\\_*]", r"\\\g<0>", latex) + "\\\\)"
