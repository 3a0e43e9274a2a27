"""Telling maths and code from prose. A dollar sign is money unless it clearly encloses maths."""

import re
from dataclasses import dataclass
from typing import Literal

# No body may run past another opening delimiter, which keeps the scan linear on unclosed ones.
DELIMITED = re.compile(
    r"""
      (?P<code>^```[^`\n]*\n(?:(?!^```).)*+^```[ ]*$ | (?<!`)(?P<ticks>`{1,3})[^`\n]++(?P=ticks)(?!`))
    | \\[\\$`]
    | \\\( (?P<round>(?:[^\\]|\\[^()])++) \\\)
    | \\\[ (?P<square>(?:[^\\]|\\[^\[\]])++) \\\]
    | \$\$ (?P<double>(?:[^\\$]|\\.)++) \$\$
    | (?P<environment>\\begin\{(?P<name>[a-zA-Z]+\*?)\} (?:(?!\\(?:begin|end)\{(?P=name)\}).){0,5000}+
        \\end\{(?P=name)\})
    | \$ (?P<single>(?:[^\\$`]|\\.)++) \$
    """,
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
LATEX = re.compile(r"\\[a-zA-Z%{]|\^|[a-zA-Z}]_[a-zA-Z0-9{]")
WORDS = re.compile(r"[a-zA-Z]{2,20}[,.?]? [a-zA-Z]{2}|\s[a-z]{3,20}\s|[\u4e00-\u9fff，。；]")
PRICE = re.compile(r"\$\d")


@dataclass(frozen=True)
class Span:
    kind: Literal["prose", "maths", "code"]
    text: str
    """For maths, the LaTeX without its delimiters; otherwise the same as `source`."""
    source: str
    """Exactly as typed: the sources of all the spans join up to the whole text."""
    display: bool = False


def split_spans(text: str) -> list[Span]:
    """Maths is `\\(…\\)`, `$…$`, `\\[…\\]`, `$$…$$` or a LaTeX environment; code is in backticks."""
    spans: list[Span] = []
    done = position = 0
    prices_seen = False
    while match := DELIMITED.search(text, position):
        span = _span(match, prices_seen)
        if span is None:
            prices_seen = prices_seen or bool(PRICE.match(match[0]))
            position = match.start() + 1 if match["single"] else match.end()
            continue
        if prose := text[done : match.start()]:
            spans.append(Span("prose", prose, prose))
        spans.append(span)
        done = position = match.end()
    if prose := text[done:]:
        spans.append(Span("prose", prose, prose))
    return spans


def _span(match: re.Match[str], prices_seen: bool) -> Span | None:
    if match["code"]:
        return Span("code", match[0], match[0])
    if latex := match["square"] or match["double"] or match["environment"]:
        return Span("maths", latex.strip(), match[0], display=True)
    if match["round"] or (match["single"] and _encloses_maths(match, prices_seen)):
        return Span("maths", (match["round"] or match["single"]).strip(), match[0])
    return None


def _encloses_maths(match: re.Match[str], prices_seen: bool) -> bool:
    body = match["single"]
    before = match.string[match.start() - 1 : match.start()]
    after = match.string[match.end() : match.end() + 1]
    opens_tight, closes_tight = not body[0].isspace(), not body[-1].isspace()
    if "\n\n" in body or not body.strip():
        return False
    if LATEX.search(body):
        # In "$5 for \(x^2\) and $6" the LaTeX belongs to other maths.
        is_price = body[0].isdigit() and (after.isdigit() or not closes_tight) and WORDS.search(body)
        return not is_price and not re.search(r"(?<!\\)\\[(\[]", body)
    if after.isdigit() or before.isdigit() or "\n" in body:
        return False
    if body[0].isdigit() or body[0] == "_":
        return closes_tight and not WORDS.search(body) and not (prices_seen and after == "_")
    if opens_tight and closes_tight:
        return body[0] not in ")）,，.。/"
    # "$ x + 1 $" is maths; "$ 2 + $ 3" and "$name = $other" are not.
    padded = not opens_tight and not closes_tight
    return padded and not WORDS.search(body) and body.rstrip()[-1] not in "+-×=,"
