"""Office equations and MathML as LaTeX. Taken as plain text, one half would read as 12."""

from typing import Any

from sources.readers.xml_parts import attribute, child, local_name

OFFICE_LAYOUTS = {
    "f": (r"\frac{%s}{%s}", "num", "den"),
    "sSup": ("{%s}^{%s}", "e", "sup"),
    "sSub": ("{%s}_{%s}", "e", "sub"),
    "sSubSup": ("{%s}_{%s}^{%s}", "e", "sub", "sup"),
    "sPre": ("{}_{%s}^{%s}%s", "sub", "sup", "e"),
    "rad": (r"\sqrt[%s]{%s}", "deg", "e"),
    "limLow": ("{%s}_{%s}", "e", "lim"),
    "limUpp": (r"\overset{%s}{%s}", "lim", "e"),
    "func": ("%s{%s}", "fName", "e"),
    "bar": (r"\overline{%s}", "e"),
}
MATHML_LAYOUTS = {
    "mfrac": r"\frac{{{0}}}{{{1}}}",
    "msup": "{{{0}}}^{{{1}}}",
    "mover": "{{{0}}}^{{{1}}}",
    "msub": "{{{0}}}_{{{1}}}",
    "munder": "{{{0}}}_{{{1}}}",
    "msubsup": "{{{0}}}_{{{1}}}^{{{2}}}",
    "munderover": "{{{0}}}_{{{1}}}^{{{2}}}",
    "mroot": r"\sqrt[{1}]{{{0}}}",
}


def equation_latex(element: Any) -> str:
    """An equation of Word or PowerPoint."""
    if element is None:
        return ""
    name = local_name(element)

    def part(part_name: str) -> str:
        return equation_latex(child(element, part_name))

    def option(option_name: str, default: str) -> str:
        value = attribute(child(child(element, f"{name}Pr"), option_name), "val")
        return default if value is None else _escaped(value)

    if name in OFFICE_LAYOUTS:
        layout, *parts = OFFICE_LAYOUTS[name]
        return (layout % tuple(map(part, parts))).replace(r"\sqrt[]", r"\sqrt")
    match name:
        case "t":
            return _escaped(element.text or "")
        case "d":
            inner = option("sepChr", "|").join(map(equation_latex, element.iterfind("{*}e")))
            return option("begChr", "(") + inner + option("endChr", ")")
        case "nary":
            return f"{option('chr', '∫')}_{{{part('sub')}}}^{{{part('sup')}}} {part('e')}"
        case "acc":
            return part("e") + option("chr", "\u0302")
        case "eqArr" | "m":
            return "; ".join(filter(None, map(equation_latex, element)))
        case "mr":
            return ", ".join(map(equation_latex, element))
    return "".join(map(equation_latex, element))


def mathml_latex(element: Any) -> str:
    """A `<math>` element of a web page, by the LaTeX that it was made from if it carries that."""
    if original := element.get("alttext") or element.findtext(".//annotation[@encoding='application/x-tex']"):
        return original.strip()
    parts = [mathml_latex(part) for part in element if not part.tag.startswith("annotation")]
    if element.tag in MATHML_LAYOUTS:
        return MATHML_LAYOUTS[element.tag].format(*parts, "", "", "")
    inner = _escaped((element.text or "").strip()) + {"mtable": "; ", "mtr": ", "}.get(element.tag, "").join(
        parts
    )
    return {"msqrt": rf"\sqrt{{{inner}}}", "mfenced": f"({inner})"}.get(element.tag, inner)


def _escaped(text: str) -> str:
    return text.replace("{", r"\{").replace("}", r"\}")
