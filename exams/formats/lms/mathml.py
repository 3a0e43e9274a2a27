"""MathML to LaTeX and back."""

import re
from html import escape

from exams.formats.lms.safe_xml import Element, parse_xml
from textio.equations import UnknownMaths
from textio.equations.mathml import LAYOUTS, ROWS, TEX, UNSEEN, annotated_latex, shown_latex

NAMESPACE = "http://www.w3.org/1998/Math/MathML"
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


def mathml_to_latex(math: Element) -> str:
    """From what is shown. An annotation only supplies the spelling, if it says the same."""
    spelled = annotated_latex(math)
    try:
        if spelled and _outline(_converted(spelled)) == _outline(math):
            return spelled
    except UnknownMaths:
        pass
    try:
        return shown_latex(math)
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
