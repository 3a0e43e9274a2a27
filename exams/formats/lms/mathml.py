"""MathML to LaTeX and back."""

import re
from html import escape

from exams.formats.lms.safe_xml import Element, parse_xml
from exams.formats.word.symbols import COMMANDS, FUNCTIONS

NAMESPACE = "http://www.w3.org/1998/Math/MathML"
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
# What the MathML 2 schema, which QTI 2.1 uses, takes from the converter.
KEPT_ATTRIBUTES = {
    "mathvariant",
    "stretchy",
    "fence",
    "accent",
    "linethickness",
    "notation",
    "columnalign",
    "width",
}


class UnknownMaths(Exception):
    pass


def mathml_to_latex(math: Element) -> str:
    """From what is shown. An annotation only supplies the spelling, if it says the same."""
    spelled = (math.findtext(f".//annotation[@encoding='{TEX}']") or "").strip()
    try:
        if spelled and _outline(_converted(spelled)) == _outline(math):
            return spelled
    except UnknownMaths:
        pass
    try:
        return _latex(math).strip()
    except UnknownMaths:
        if spelled:
            return spelled
        raise


def latex_to_mathml(latex: str, *, display: bool) -> str:
    body = "".join(map(_serialised, _converted(latex)))
    mode = ' display="block"' if display else ""
    annotation = f'<annotation encoding="{TEX}">{escape(latex)}</annotation>'
    return f'<math xmlns="{NAMESPACE}"{mode}><semantics><mrow>{body}</mrow>{annotation}</semantics></math>'


def _converted(latex: str) -> Element:
    from latex2mathml.converter import convert

    try:
        math = parse_xml(convert(latex).encode(), "")
    except Exception as error:  # The converter's errors share no base class.
        raise UnknownMaths from error
    for element in math.iter():
        is_command = re.search(r"\\[a-zA-Z]", element.text or "")  # An unknown one is passed through.
        if is_command or len(element) != LAYOUTS.get(element.tag, (len(element),))[0]:
            raise UnknownMaths
    return math


def _outline(math: Element) -> list[tuple[str, str]]:
    return [(e.tag, (e.text or "").strip()) for e in math.iter() if e.tag not in ROWS | UNSEEN]


def _serialised(element: Element) -> str:
    attributes = "".join(f' {k}="{escape(v)}"' for k, v in element.items() if k in KEPT_ATTRIBUTES)
    content = escape(element.text or "") + "".join(map(_serialised, element))
    return f"<{element.tag}{attributes}>{content}</{element.tag}>"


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
