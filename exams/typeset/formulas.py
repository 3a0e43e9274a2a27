"""LaTeX as a tree of plain values, which `content.typ` sets. A node is its kind and then its parts."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import cycle
from typing import Any

from textio.equations import Element, UnknownMaths
from textio.equations.chemistry import without_mhchem

Node = list[Any]

LONGEST = 5_000  # characters of LaTeX
DEEPEST = 24  # Typst stops at 80 nested calls
_CHARACTER = re.compile(r"&#x([0-9A-Fa-f]{2,5});")
_ALIGNED = re.compile(r"\\(begin|end)\{(?:align(?:ed)?|gather(?:ed)?\*?|split|eqnarray\*?)\}")
_ENVIRONMENT = re.compile(r"\\begin\{(?!(?:align\*|array|[dr]?cases|(?:[pbBvV]|small)?matrix)\})")
_SYNONYMS = {
    r"\\(?:begin|end)\{equation\*?\}": "",
    r"\^\s*(?:\\circ(?![a-z])|\{\s*\\circ\s*\})": "°",
    r"\\(?:overarc|wideparen|overgroup|overparen)(?![a-z])": r"\\overset{\\frown}",
    r"\\(mathrm|mathbf)\s*\{(\w)\}": r"\\\1{{\2}}",  # latex2mathml leaves a lone letter in italics
    r"\\(?:xlongequal)\s*(\{(?:[^{}]|\{[^{}]*\})*+\})": r"\\overset\1{=}",
}
_SIGNS = {"*": "∗", "·": "⋅", "-": "−", "'": "′"}
_ACCENTS = {
    "→": "\u20d7", "←": "\u20d6", "↔": "\u20e1", "^": "\u0302", "~": "\u0303", "˙": "\u0307", "¨": "\u0308",
    "ˇ": "\u030c", "˘": "\u0306", "´": "\u0301", "`": "\u0300",
}  # fmt: skip
_ABOVE = {"―": "overline", "¯": "overline", "⏞": "overbrace", "⌢": "arc", "⏜": "arc"}
_BELOW = {"―": "underline", "⏟": "underbrace"}
_SCRIPTS = {"msup": "t", "msub": "b", "msubsup": "bt", "mover": "t", "munder": "b", "munderover": "bt"}
_ENCLOSURES = {"box": "boxed", "updiagonalstrike": "cancel", "downdiagonalstrike": "cancel"}
_FONTS = {
    "normal": "upright", "bold": "bold", "bold-italic": "bold-italic", "double-struck": "bb", "script": "cal",
    "fraktur": "frak", "sans-serif": "sans", "monospace": "mono",
}  # fmt: skip
_BRACKETS = {"()", "[]", "{}", "||", "‖‖", "∣∣"}
_STROKE = "⧸"  # of \not


@lru_cache(maxsize=4096)
def formula(latex: str) -> Node:
    """Raises UnknownMaths for anything that would not be set whole."""
    from latex2mathml.converter import convert_to_element

    braces = re.sub(r"\\.", "", latex)
    if len(latex) > LONGEST or braces.count("{") != braces.count("}"):
        raise UnknownMaths
    latex = _ALIGNED.sub(r"\\\1{align*}", without_mhchem(latex))
    for pattern, known in _SYNONYMS.items():
        latex = re.sub(pattern, known, latex)
    if _ENVIRONMENT.search(latex):
        raise UnknownMaths
    try:
        mathml = convert_to_element(latex)
    except Exception as error:  # its errors share no base class
        raise UnknownMaths from error
    return _node(mathml, 0)


def _text(element: Element) -> str:
    return _CHARACTER.sub(lambda code: chr(int(code[1], 16)), "".join(element.itertext()))


def _node(element: Element, depth: int) -> Node:
    if depth > DEEPEST:
        raise UnknownMaths
    tag, children = element.tag, list(element)
    if tag in ("mi", "mo", "mn", "mtext"):
        font = _FONTS.get(element.get("mathvariant", ""))
        return ["font", font, _token(element)] if font else _token(element)
    if tag in ("math", "mrow", "mstyle", "mpadded", "mtd"):
        return _row(children, depth + 1)
    if tag == "mtable":
        return _table(element, depth + 1)
    parts = [_node(child, depth + 1) for child in children]
    if tag in _SCRIPTS and len(parts) == 1 + len(_SCRIPTS[tag]):
        return _scripted(tag, parts, _text(children[1]))
    match tag, len(parts):
        case "mfrac", 2:
            return ["stack" if element.get("linethickness") == "0" else "frac", *parts]
        case "msqrt", _:
            return ["root", ["row", *parts], None]
        case "mroot", 2:
            return ["root", *parts]
        case "mphantom", _:  # hidden content would still be in the file
            return ["space", min(len(_text(element)), 40) / 2]
        case "mspace", 0 if element.get("linebreak"):
            return ["break"]
        case "mspace", 0:
            width = re.fullmatch(r"(-?\d{0,2}\.?\d+)(em|cm|mm|pt)", element.get("width", ""))
            units = {"em": 1, "cm": 2.6, "mm": 0.26, "pt": 0.09}
            return ["space", min(float(width[1]) * units[width[2]], 20) if width else 0]
        case "menclose", _ if element.get("notation") in _ENCLOSURES:
            return ["wrap", _ENCLOSURES[element.get("notation")], ["row", *parts]]
    raise UnknownMaths


def _token(element: Element) -> Node:
    text = _text(element)
    if element.tag == "mtext":
        text = re.sub(r"\\([%$#&_{} ])", r"\1", text)
        if re.search(r"\\|\$.*\$", text):
            raise UnknownMaths
        return ["text", text]
    if text == "&" or (text.startswith("\\") and len(text) > 1):
        raise UnknownMaths
    if element.tag == "mn" or len(text) != 1 or "\u2e80" <= text <= "\uffef":
        return ["op" if len(text) > 1 and text[0].isalpha() else "text", text]
    if text in "△□⊙∠°%/":  # these take no space beside them
        return ["plain", text]
    return ["sign", _SIGNS.get(text, text)]


def _scripted(tag: str, parts: Sequence[Node], mark: str) -> Node:
    base, *scripts = parts
    if tag == "mover" and mark in _ACCENTS:
        return ["accent", base, _ACCENTS[mark]]
    if wrapper := {"mover": _ABOVE, "munder": _BELOW}.get(tag, {}).get(mark):
        return ["wrap", wrapper, base]
    if tag == "msup" and mark in ("′", "″", "‴"):
        return ["primes", base, "′″‴".index(mark) + 1]
    places = dict(zip(_SCRIPTS[tag], scripts, strict=True))
    if tag.startswith("msu"):
        return ["attach", base, places]
    return ["limits", base, places, base[0] == "sign" and base[1] in "→←↔⇌⇄=⟶"]


def _row(children: Sequence[Element], depth: int) -> Node:
    nodes = list(_with_brackets(children, depth))
    if children and children[0].get("form") == "prefix" and children[0].get("fence"):
        return ["fenced", *nodes]
    bars = [at for at, node in enumerate(nodes) if node == ["sign", "|"]]
    for at, side in zip(bars if len(bars) % 2 == 0 else (), cycle(("opening", "closing"))):
        nodes[at] = ["bar", side]
    if nodes == [["sign", ","]]:  # 1{,}000
        return ["plain", ","]
    if any(node == ["break"] for node in nodes):
        lines: list[Node] = [["row"]]
        for node in nodes:
            lines.append(["row"]) if node == ["break"] else lines[-1].append(node)
        return ["table", [[line] for line in lines], ["left"], [], []]
    return nodes[0] if len(nodes) == 1 else ["row", *nodes]


def _with_brackets(children: Sequence[Element], depth: int) -> Iterator[Node]:
    """The brackets of a matrix or a binomial stand beside it in MathML, and must grow with it."""
    at = 0
    while at < len(children):
        first, *rest = children[at : at + 3]
        is_tall = len(rest) == 2 and (rest[0].tag == "mtable" or rest[0].get("linethickness") == "0")
        if is_tall and not first.get("fence") and _text(first) + _text(rest[1]) in _BRACKETS:
            yield ["fenced", *(_node(one, depth) for one in (first, *rest))]
            at += 3
        elif rest and first.tag == "mpadded" and _text(first) == _STROKE:
            yield ["negated", _node(rest[0], depth)]
            at += 2
        else:
            yield _node(first, depth)
            at += 1


def _table(table: Element, depth: int) -> Node:
    rows = [[_node(cell, depth + 1) for cell in row] for row in table]
    if not (width := max(map(len, rows), default=0)):
        raise UnknownMaths
    aligns = [cell.get("columnalign", "center") for cell in max(table, key=len)]

    def rules(name: str, count: int) -> list[int]:
        return [at for at, kind in enumerate(table.get(name, "").split()[: count - 1], 1) if kind == "solid"]

    cells = [row + [["row"]] * (width - len(row)) for row in rows]
    return ["table", cells, aligns, rules("rowlines", len(rows)), rules("columnlines", width)]
