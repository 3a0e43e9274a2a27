"""HTML from other systems as our Markdown. Only text and known structure come through, so no script does."""

import re
from html.parser import HTMLParser

from exams.formats.pictures import picture_markdown
from textio.spans import split_spans

BLOCKS = {"p", "div", "ul", "ol", "blockquote", "section", "figure", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
UNSEEN = {"script", "style", "head", "template"}
EMBEDS = {"audio", "video", "iframe", "object", "embed", "svg", "canvas", "math"}
WRAPPERS = {"b", "strong", "u", "ins", "i", "em", "code", "pre", "sub", "sup", "a", "td", "th", "tr", "table"}
KNOWN_TAG = re.compile(
    rf"</?(?:{'|'.join(BLOCKS | UNSEEN | EMBEDS | WRAPPERS)}|br|img|span|font|li)(?:\s[^<>]*+)?/?>",
    re.IGNORECASE,
)
RAISED = dict(zip("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", strict=True))
LOWERED = dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True))
STYLES = {
    "sup": r"vertical-align\s*:\s*super",
    "sub": r"vertical-align\s*:\s*sub",
    "u": r"text-decoration(?:-line)?\s*:[^;]*underline|font-weight\s*:\s*(?:bold|[6-9]00)",
    "i": r"font-style\s*:\s*italic",
    "s": r"text-decoration(?:-line)?\s*:[^;]*line-through",
}
MAX_DEPTH = 100


def html_to_text(html: str) -> tuple[str, set[str]]:
    """The Markdown, and the names of the embedded things (`video`, `svg`…) that it can't hold."""
    end = html.rfind(">") + 1  # No tag opens after this, and Python's parser is slow to find that out.
    html = html[:end] + html[end:].replace("<", "&lt;")
    parser = _Converter()
    parser.feed(html.replace("<![", "&lt;!["))  # Python's parser asserts on a marked section it doesn't know.
    parser.close()
    return parser.finish(), parser.embeds


def tags_of_style(style: str) -> list[str]:
    """The tags that look the same as an element's `style` attribute."""
    return [tag for tag, pattern in STYLES.items() if re.search(pattern, style[:2000], re.IGNORECASE)]


def script_text(text: str, *, raised: bool) -> str:
    """A superscript or subscript: in Unicode's own characters where they exist, else as maths."""
    signs = RAISED if raised else LOWERED
    if not text.strip() or (raised and text in ("st", "nd", "rd", "th", "°", "®", "™")):
        return text
    if all(sign in signs for sign in text.strip()):
        return "".join(signs.get(sign, sign) for sign in text)
    body = re.sub(r"[{}$%#&_]", r"\\\g<0>", text.replace("\\", " "))
    return f"\\({{}}{'^' if raised else '_'}{{{body}}}\\)"


def pipe_table(rows: list[list[str]]) -> str:
    width = max(map(len, rows), default=0)
    cells = [
        [" ".join(cell.split()).replace("|", "\\|") for cell in row] + [""] * (width - len(row))
        for row in rows
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in [*cells[:1], ["---"] * width, *cells[1:]])


def with_dollar_maths(text: str) -> str:
    """`\\(x\\)` as `$x$`, the form teachers type, unless that would change what counts as maths."""
    if "\\(" not in text:
        return text
    spans = split_spans(text)
    inline = [span.kind == "maths" and span.source.startswith("\\(") for span in spans]
    changed = "".join(
        f"${s.source[2:-2]}$" if is_inline else s.source for s, is_inline in zip(spans, inline, strict=True)
    )
    same = [(s.kind, s.text) for s in split_spans(changed)] == [(s.kind, s.text) for s in spans]
    return changed if same else text


class _Converter(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.embeds: set[str] = set()
        self.open: list[tuple[str, str, list[str]]] = [("", "", [])]  # tag, address or style, text so far
        self.tables: list[list[list[str]]] = []
        self.counters: list[int | None] = []  # of the open lists; None for bullets

    def add(self, text: str) -> None:
        self.open[-1][2].append(text)

    def is_inside(self, tag: str) -> bool:
        return any(name == tag for name, _address, _parts in self.open)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        if tag in EMBEDS:
            self.embeds.add(tag)
        if tag in ("ul", "ol"):
            self.counters.append(0 if tag == "ol" else None)
        if tag == "img":
            address = attributes.get("data-equation-content")  # Canvas keeps an equation's LaTeX here.
            source = re.sub(r"[\s()]", "", attributes.get("src", ""))
            self.add(f"\\({address}\\)" if address else picture_markdown(attributes.get("alt", ""), source))
        elif tag == "br":
            self.add("\n")
        elif tag == "li":
            self.add("\n" + self.list_marker())
        elif tag in BLOCKS:
            self.add("\n\n")
        elif tag in ("span", "font") and len(self.open) < MAX_DEPTH:
            self.open.append((tag, attributes.get("style", ""), []))
        elif tag in WRAPPERS | UNSEEN and len(self.open) < MAX_DEPTH:
            self.open.append((tag, attributes.get("href", ""), []))
            if tag == "table":
                self.tables.append([])
            elif tag == "tr" and self.tables:
                self.tables[-1].append([])

    def list_marker(self) -> str:
        if not self.counters or (count := self.counters[-1]) is None:
            return "- "
        self.counters[-1] = count + 1
        return f"{count + 1}. "

    def handle_endtag(self, tag: str) -> None:
        if tag in ("ul", "ol") and self.counters:
            self.counters.pop()
        if tag in BLOCKS:
            self.add("\n\n")
        elif tag and self.is_inside(tag):
            while self.close_innermost() != tag:
                pass

    def handle_data(self, data: str) -> None:
        # Code keeps its spaces behind a stand-in until the rest have been tidied.
        self.add(data.replace(" ", "\ue002") if self.is_inside("pre") else re.sub(r"[ \t\r\n]+", " ", data))

    def close_innermost(self) -> str:
        tag, address, parts = self.open.pop()
        text = "".join(parts)
        if tag in ("td", "th") and self.tables and self.tables[-1]:
            self.tables[-1][-1].append(text)
        elif tag == "table":
            rows = [row for row in self.tables.pop() if row]
            self.add(f"{text}\n\n{pipe_table(rows)}\n\n" if rows else text)
        elif tag in ("span", "font"):
            for look in tags_of_style(address):
                text = self.wrapped(look, "", text)
            self.add(text)
        elif tag not in UNSEEN:
            self.add(self.wrapped(tag, address, text))
        return tag

    def wrapped(self, tag: str, address: str, text: str) -> str:
        core = text.strip()
        if not core:
            return "______" if tag == "u" and text else text
        if tag in ("sub", "sup"):
            return script_text(text, raised=tag == "sup")
        if tag == "pre":
            return "\n\n```\n" + text.strip("\n") + "\n```\n\n"
        if tag == "a" and address.startswith(("http://", "https://")):
            return text.replace(core, f"[{core}]({address})", 1)
        mark = {"b": "**", "strong": "**", "u": "**", "ins": "**", "i": "*", "em": "*", "code": "`"}.get(
            tag, ""
        )
        if mark == "**":
            core, text = core.replace("**", ""), text.replace("**", "")  # bold and underlined at once
        return text if "\n" in core or self.is_inside("pre") else text.replace(core, mark + core + mark, 1)

    def finish(self) -> str:
        while len(self.open) > 1:
            self.close_innermost()
        lines = (re.sub(" +", " ", line).strip(" \xa0") for line in "".join(self.open[0][2]).split("\n"))
        return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip().replace("\ue002", " ").replace("\xa0", " ")
