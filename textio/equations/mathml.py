"""MathML as LaTeX."""

import re

from textio.equations import Element, UnknownMaths
from textio.equations.symbols import COMMANDS, FUNCTIONS

TEX = "application/x-tex"
TOKENS = ("mi", "mn", "mo", "mtext", "ms")
ROWS = {"math", "mrow", "mstyle", "mpadded", "mtd", "semantics"}
UNSEEN = {"annotation", "annotation-xml", "mphantom", "none"}
LAYOUTS = {
    "mfrac": (2, r"\frac{{{0}}}{{{1}}}"),
    "mroot": (2, r"\sqrt[{1}]{{{0}}}"),
    "msup": (2, "{base}^{{{1}}}"),
    "msub": (2, "{base}_{{{1}}}"),
    "msubsup": (3, "{base}_{{{1}}}^{{{2}}}"),
    "mover": (2, r"\overset{{{1}}}{{{0}}}"),
    "munder": (2, r"\underset{{{1}}}{{{0}}}"),
    "munderover": (3, r"\mathop{{{0}}}\limits_{{{1}}}^{{{2}}}"),
}
ACCENTS = {"→": "vec", "\u20d7": "vec", "^": "hat", "~": "tilde", "˙": "dot"} | dict.fromkeys(
    "¯‾―_", "overline"
)
ENCLOSURES = {"box": "boxed", "top": "overline", "bottom": "underline", "updiagonalstrike": "cancel"}
FONTS = {"bold": "mathbf", "double-struck": "mathbb", "script": "mathcal"}


def annotated_latex(math: Element) -> str:
    """The LaTeX that it says it was made from, if any."""
    return (math.findtext(f".//annotation[@encoding='{TEX}']") or "").strip()


def shown_latex(math: Element) -> str:
    return _latex(math).strip()


def _latex(element: Element) -> str:
    tag = str(element.tag).rpartition(":")[2]
    if tag in UNSEEN:
        return ""
    if tag in TOKENS:
        return _token(tag, "".join(element.itertext()), element.get("mathvariant", ""))
    parts = [_latex(child) for child in element]
    if tag == "mover" and len(parts) == 2 and (accent := ACCENTS.get((element[1].text or "").strip())):
        return f"\\{accent}{{{parts[0]}}}"
    if tag == "mfrac" and len(parts) == 2 and re.fullmatch("0[a-z]*", element.get("linethickness", "")):
        return f"{{{parts[0]} \\atop {parts[1]}}}"
    if tag in LAYOUTS and len(parts) == LAYOUTS[tag][0]:
        is_atom = re.fullmatch(r"\w|\d+|\\[a-zA-Z]+ ?", parts[0])
        return LAYOUTS[tag][1].format(*parts, base=parts[0] if is_atom else f"{{{parts[0]}}}")
    if tag in ROWS:
        return "".join(parts)
    match tag:
        case "msqrt":
            return f"\\sqrt{{{''.join(parts)}}}"
        case "mspace":
            return "\\,"
        case "mfenced":
            inner = element.get("separators", ",").strip()[:1].join(parts)
            return _signs(element.get("open", "(")) + inner + _signs(element.get("close", ")"))
        case "mtable":
            return "\\begin{matrix}" + " \\\\ ".join(parts) + "\\end{matrix}"
        case "mtr":
            return " & ".join(parts)
        case "menclose" if element.get("notation") in ENCLOSURES:
            return f"\\{ENCLOSURES[element.get('notation')]}{{{''.join(parts)}}}"
    raise UnknownMaths


def _token(tag: str, text: str, variant: str) -> str:
    if tag in ("mtext", "ms"):
        return "\\text{" + re.sub(r"[{}$%#&_]", r"\\\g<0>", text.replace("\\", " ")) + "}"
    text = text.strip()
    if text in FUNCTIONS:
        return f"\\{text} "
    font = FONTS.get(variant) or ("mathrm" if tag == "mi" and len(text) > 1 else "")
    return f"\\{font}{{{_signs(text)}}}" if font else _signs(text)


def _signs(text: str) -> str:
    commands = (COMMANDS.get(sign, sign) for sign in re.sub("[\u2061-\u2064]", "", text))
    return "".join(f"{name} " if name[1:].isalpha() else name for name in commands)
