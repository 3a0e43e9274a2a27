"""What a Markdown file's HTML and front matter show on the page."""

import html
import re

from exams.formats.html_text import script_text, with_dollar_maths
from exams.formats.typed.lines import UNDERLINE_END, UNDERLINE_START
from exams.questions import GAP
from textio.spans import split_spans

LAYOUT_TAG = re.compile(
    r"(?i)<summary\b[^<>]*+>(?:[^<]|</?(?:b|strong)>){0,200}+</summary>|<!--(?:(?!-->).){0,2000}+-->"
    r"|</?(?:details|div|center|p|span|font|hr)\b[^<>]{0,500}+>|^(?:\s*+<br ?/?>)++|(?:<br ?/?>\s*+){1,50}+$"
)
PAIR = re.compile(r"(?i)<(u|ins|sub|sup|b|strong)>([^<>]{0,1000}+)</\1>")
CALLOUT = re.compile(r"\s*+(?::::.*|> ?\[!\w+\][-+]?.*|(?:\?{3}\+?|!{3}) [a-z]+(?: \".*\")?\s*)")


def shown_lines(texts: list[str]) -> list[str]:
    """As many lines as were given."""
    front = texts[1:50].index("---") + 2 if texts[:1] == ["---"] and "---" in texts[1:50] else 0
    if not all(re.match(r"[\w-]+:|\s|- |---|$", text) for text in texts[:front]):
        front = 0
    shown, in_code = [""] * front, False
    for text in texts[front:]:
        in_code ^= text.lstrip().startswith("```")
        shown.append(text if in_code else "" if CALLOUT.fullmatch(text) else _shown(text))
    return shown


def _shown(text: str) -> str:
    text = re.sub(r"^\s*+>(?: |$)", "", text).replace("\\_\\_", "__").replace("_\\_", "__")
    if "<" not in text and "&" not in text:
        return text
    spans = (_prose(span.source) if span.kind == "prose" else span.source for span in split_spans(text))
    return with_dollar_maths("".join(spans))


def _prose(text: str) -> str:
    text = re.sub(
        r"&(?:[a-z]{2,8}|#\d{1,6});", lambda match: html.unescape(match[0]), LAYOUT_TAG.sub("", text)
    )
    return PAIR.sub(_pair, text)


def _pair(match: re.Match[str]) -> str:
    tag, text = match[1].lower(), match[2]
    if tag in ("sub", "sup"):
        return script_text(text, raised=tag == "sup")
    if tag in ("u", "ins"):
        return UNDERLINE_START + text + UNDERLINE_END if text.strip() else GAP
    return f"**{text.strip()}**"
