"""mhchem's `\\ce{…}` and `\\pu{…}` as plain LaTeX, for the notation of school chemistry."""

import re

_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*+\})*+\}"
_COMMAND = re.compile(rf"\\(ce|pu)\s*({_GROUP})")
_SIGNS = {
    "<=>": r"\rightleftharpoons", "<-->": r"\rightleftarrows", "<->": r"\leftrightarrow",
    "->": r"\rightarrow", "<-": r"\leftarrow", "=": "=", "#": r"\equiv", "*": r"\cdot",
    "^": r"\uparrow", "v": r"\downarrow",
}  # fmt: skip
_PART = re.compile(
    rf"""
      (?P<arrow><=>|<-->|<->|->|<-|=(?=\[[^]]*\](?:\[|\s)))
      (?:\[(?P<above>[^]]*)\])? (?:\[(?P<below>[^]]*)\])?
    | \$(?P<maths>[^$]*)\$
    | (?P<kept>\\[a-zA-Z]+(?:{_GROUP})*|\\.)
    | (?P<sign>(?<!\S)[v^](?!\S) | [*#])
    | (?P<dot>(?<=[A-Za-z)])\.|(?<=[A-Za-z)]\d)\.)
    | (?P<script>[_^])(?P<value>{_GROUP}|(?<=\^)\d*[+-]|-?\d+|[A-Za-z]+)
    | (?<=[A-Za-z)\]])(?P<count>\d+)
    | (?<=[A-Za-z\d)\]])(?P<charge>[+-])(?=[\s)\]]|\([a-z]|$)
    | (?P<top>\d+)/(?P<bottom>\d+)
    | (?P<letters>[A-Za-z]+)
    | (?P<words>[\u4e00-\u9fff]+)
    | (?<=[A-Za-z\d)\]])(?P<bond>[-=])(?=[A-Z(])
    """,
    re.VERBOSE,
)


def without_mhchem(latex: str) -> str:
    return _COMMAND.sub(lambda found: (_formula if found[1] == "ce" else _quantity)(found[2][1:-1]), latex)


def _formula(text: str) -> str:
    return _PART.sub(_spelled, text)


def _spelled(part: re.Match[str]) -> str:
    if part["arrow"]:
        latex = _SIGNS[part["arrow"]]
        for command, words in (("overset", part["above"]), ("underset", part["below"])):
            latex = rf"\{command}{{{_formula(words)}}}{{{latex}}}" if words else latex
        return latex + " "
    if part["script"]:
        is_isotope = part["script"] == "^" and not part.string[part.start() - 1 : part.start()].strip()
        return "{}" * is_isotope + f"{part['script']}{{{part['value'].removeprefix('{').removesuffix('}')}}}"
    if part["top"]:
        return rf"\frac{{{part['top']}}}{{{part['bottom']}}}"
    if part["sign"] or part["dot"]:
        return _SIGNS[part["sign"] or "*"] + " "
    patterns = {"count": "_{%s}", "charge": "^{%s}", "letters": r"\mathrm{%s}", "words": r"\text{%s}"}
    name = str(part.lastgroup)
    return (patterns | {"bond": "{%s}"}).get(name, "%s") % part[name]


def _quantity(text: str) -> str:
    text = re.sub(r"(?<=\d)[eE]([+-]?\d+)", r"×10^{\1}", text.strip())
    text = re.sub(r"(?<=[A-Za-z])\^?(-?\d+)", r"^{\1}", text)
    text = re.sub(r"(?<=[A-Za-z}])[.*]", "⋅", text)
    return re.sub(r"(?<![\\A-Za-z])[A-Za-z]+", r"\\mathrm{\g<0>}", text).replace(" ", r"\,")
