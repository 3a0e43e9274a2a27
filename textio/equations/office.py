"""An equation of Word or PowerPoint (OMML) as LaTeX."""

import re

from textio.equations import Element, UnknownMaths
from textio.equations.symbols import ACCENTS, COMMANDS, FONTS, FUNCTIONS

ANY = "{*}"  # strict and ordinary files differ only in namespaces
PASSED_THROUGH = {
    "oMath",
    "e",
    "num",
    "den",
    "sub",
    "sup",
    "deg",
    "lim",
    "fName",
    "box",
    "func",
    "ins",
    "smartTag",
}
UNSEEN = {"del", "phant", "bookmarkStart", "bookmarkEnd", "proofErr", "commentRangeStart", "commentRangeEnd"}
ONE_ATOM = re.compile(
    r"[^\\]|[\d.]+|\\[a-zA-Z]+ ?|\\.|\\(?:math[a-z]+|text|boldsymbol|vec|bar"
    r"|hat)\{[^{}]*\}|\\left.*\\right(?:\\?.|\\[a-z]+)"
)


def equation_to_latex(equation: Element) -> str:
    return _children(equation).strip()


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _value(parent: Element, path: str) -> str | None:
    """The `val` of a property: empty if it has none, None if the property is absent."""
    found = parent.find(ANY + path.replace("/", "/" + ANY))
    return None if found is None else next((value for key, value in found.items() if key.endswith("val")), "")


def _children(parent: Element | None) -> str:
    return _joined([] if parent is None else [_element(child) for child in parent])


def _joined(parts: list[str]) -> str:
    """With a space wherever a command would otherwise run into a letter."""
    parts = [part for part in parts if part]
    return "".join(
        " " + part if part[0].isalpha() and re.search(r"\\[a-zA-Z]+$", before[-30:]) else part
        for before, part in zip(["", *parts], parts, strict=False)
    )


def _element(element: Element) -> str:
    name = _name(element)

    def part(child: str) -> str:
        return _children(element.find(ANY + child))

    def setting(child: str, default: str) -> str:
        value = _value(element, f"{name}Pr/{child}")
        return default if value is None else value

    def scripts(*children: str) -> str:
        return "".join(
            f"{'_' if child == 'sub' else '^'}{{{latex}}}" for child in children if (latex := part(child))
        )

    if name in PASSED_THROUGH:
        return _children(element)
    if name.endswith("Pr") or name in UNSEEN:
        return ""
    match name:
        case "r":
            return _run(element)
        case "f" if setting("type", "bar") == "lin":
            return "/".join(
                side if ONE_ATOM.fullmatch(side) else f"({side})" for side in (part("num"), part("den"))
            )
        case "f" if setting("type", "bar") == "noBar":
            return f"{{{part('num')} \\atop {part('den')}}}"
        case "f":
            return f"\\frac{{{part('num')}}}{{{part('den')}}}"
        case "sSup" | "sSub" | "sSubSup":
            return _atom(part("e")) + scripts("sub", "sup")
        case "sPre":
            return "{}" + scripts("sub", "sup") + part("e")
        case "rad":
            return f"\\sqrt[{part('deg')}]{{{part('e')}}}" if part("deg") else f"\\sqrt{{{part('e')}}}"
        case "nary":
            return _joined([_signs(setting("chr", "∫")), scripts("sub", "sup"), part("e")])
        case "d":
            inside = [_children(child) for child in element.findall(ANY + "e")]
            separated = [piece for item in inside for piece in (_signs(setting("sepChr", "|")), item)][1:]
            opening, closing = (
                _signs(setting(side, usual)) or "." for side, usual in (("begChr", "("), ("endChr", ")"))
            )
            return _joined(["\\left" + opening, *separated, "\\right" + closing])
        case "acc":
            return _accented(setting("chr", "\u0302"), part("e"))
        case "bar":
            return f"\\{'over' if setting('pos', 'bot') == 'top' else 'under'}line{{{part('e')}}}"
        case "borderBox":
            return f"\\boxed{{{part('e')}}}"
        case "groupChr" if setting("chr", "⏟") in "⏟⏞":
            return f"\\{'under' if setting('chr', '⏟') == '⏟' else 'over'}brace{{{part('e')}}}"
        case "groupChr":
            side = "over" if setting("pos", "bot") == "top" else "under"
            return f"\\{side}set{{{_signs(setting('chr', ''))}}}{{{part('e')}}}"
        case "limLow" if (base := part("e"))[1:] in FUNCTIONS or base in FUNCTIONS:
            return f"\\{base if base in FUNCTIONS else base[1:]}_{{{part('lim')}}}"
        case "limLow" | "limUpp":
            return f"\\{'under' if name == 'limLow' else 'over'}set{{{part('lim')}}}{{{part('e')}}}"
        case "eqArr":
            return _array([[_children(row).replace("\\&", "")] for row in element.findall(ANY + "e")], "l")
        case "m":
            rows = [
                [_children(cell) for cell in row.findall(ANY + "e")] for row in element.findall(ANY + "mr")
            ]
            return _array(rows, setting("mcs/mc/mcPr/mcJc", "center")[:1])
    raise UnknownMaths(name)


def _atom(latex: str) -> str:
    return latex if ONE_ATOM.fullmatch(latex) else f"{{{latex}}}"


def _accented(sign: str, latex: str) -> str:
    names = [
        name
        for name, accent in ACCENTS.items()
        if accent == {"\u0304": "\u0305", "→": "\u20d7", "¯": "\u0305"}.get(sign, sign)
    ]
    if not names:
        return f"\\overset{{{_signs(sign)}}}{{{latex}}}"
    return f"\\{names[0] if ONE_ATOM.fullmatch(latex) else names[-1]}{{{latex}}}"


def _array(rows: list[list[str]], alignment: str) -> str:
    columns = (alignment if alignment in ("l", "r") else "c") * max(map(len, rows), default=1)
    return f"\\begin{{array}}{{{columns}}}" + " \\\\ ".join(" & ".join(row) for row in rows) + "\\end{array}"


def _run(run: Element) -> str:
    text = "".join(child.text or "" for child in run if _name(child) == "t")
    is_one_sign = len(text) == 1 and not text.isalnum() and text != " "  # LibreOffice saves "(" as text.
    if _value(run, "rPr/nor") not in (None, "0", "false", "off") and not is_one_sign:
        return "\\text{" + re.sub(r"[{}$%#&_]", r"\\\g<0>", text.replace("\\", "∖")) + "}"
    font = (_value(run, "rPr/scr") or "").replace("roman", ""), _value(run, "rPr/sty") or "i"
    in_function_name = any(_name(parent) == "fName" for parent in run.iterancestors())
    if text.strip() in FUNCTIONS and (font[1] == "p" or in_function_name):
        return "\\" + text.strip()
    names = (
        name for name, (script, style) in FONTS.items() if script == font[0] and (script or style == font[1])
    )
    name = next(names, "mathit")
    return f"\\{name}{{{_signs(text)}}}" if name != "mathit" and re.search("[A-Za-z]", text) else _signs(text)


def _signs(text: str) -> str:
    return _joined([COMMANDS.get(sign, sign) for sign in re.findall("\u2003\u2003|_{3,}|.", text)])
