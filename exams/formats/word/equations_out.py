"""LaTeX as a Word equation (OMML), for the notation of school maths and science."""

import re
from xml.sax.saxutils import escape, quoteattr

from textio.equations.symbols import ACCENTS, FONTS, FUNCTIONS, SYMBOLS

TOKEN = re.compile(
    r"\\(?:text|textrm|mbox)\s*\{(?:[^{}\\]|\\[{}$%#&_])*+\}|\\(?:begin|end)\{[a-z*]+\}|\\[a-zA-Z]+|\\.|_{3,}|\S",
    re.DOTALL,
)
UNSEEN = {"\\displaystyle", "\\textstyle", "\\limits", "\\nolimits", "\\big", "\\Big"}
BRACKETS = {
    "array": "",
    "matrix": "",
    "aligned": "",
    "cases": "{",
    "pmatrix": "()",
    "bmatrix": "[]",
    "vmatrix": "||",
}
FORMULA_PART = re.compile(
    r"(?<=[A-Za-z)\]])\d+|\^\{?(\d*[+-])\}?|(?<=[A-Za-z\d)\]])[+-](?= |$)|<=>|->|[A-Za-z]+"
)
MAX_DEPTH = 40
RUN = re.compile(
    r'<m:r>(?P<font><m:rPr>(?:<[^<>]*/>)*</m:rPr>)?<m:t xml:space="preserve">(?P<text>[^<]*)</m:t></m:r>'
)
# LibreOffice parses an equation's text again, and gives up on "[0, 1)" or "2+" unless the sign is literal.
LITERAL = "<m:rPr><m:lit/></m:rPr>"
ALWAYS_LITERAL = re.compile(r'[\s()\[\]|%#&_"\\]')


class UnknownLatex(Exception):
    pass


def latex_to_equation(latex: str) -> str:
    """The XML of an `m:oMath` element."""
    parser = _Parser(re.sub(r"\\ce\{((?:[^{}]|\{[^{}]*\})*+)\}", _chemistry, latex))
    if not (body := parser.sequence(())):
        raise UnknownLatex
    return _tag("oMath", body)


def _chemistry(match: re.Match[str]) -> str:
    """The everyday part of mhchem: counts, charges and arrows."""

    def spelled(part: re.Match[str]) -> str:
        if part[0] in ("->", "<=>"):
            return "\\rightarrow " if part[0] == "->" else "\\rightleftharpoons "
        if part[0].isalnum():
            return f"_{{{part[0]}}}" if part[0].isdigit() else f"\\mathrm{{{part[0]}}}"
        return f"^{{{part[1] or part[0]}}}"

    if re.search(r"[\\$*]|>\[|<-|\s[v^](?:\s|$)", match[1]):
        raise UnknownLatex
    return FORMULA_PART.sub(spelled, match[1])


def _tag(name: str, *children: str) -> str:
    return f"<m:{name}>{''.join(children)}</m:{name}>"


def _settings(name: str, **values: str) -> str:
    return _tag(name + "Pr", *(f"<m:{key} m:val={quoteattr(value)}/>" for key, value in values.items()))


def _dangling(xml: str) -> str:
    """A sign with nothing on one side of it."""
    run = RUN.fullmatch(xml)
    is_sign = run and not run["font"] and not re.search(r"[^\W_]$|[{}]", run["text"])
    return xml.replace("<m:r>", "<m:r>" + LITERAL) if is_sign else xml


def _run(text: str, settings: str = "") -> str:
    settings = settings or LITERAL * bool(ALWAYS_LITERAL.search(text))
    return f'<m:r>{settings}<m:t xml:space="preserve">{escape(text)}</m:t></m:r>'


def _delimited(opening: str, closing: str, body: str) -> str:
    return _tag("d", _settings("d", begChr=opening, endChr=closing), _tag("e", body))


class _Parser:
    def __init__(self, latex: str) -> None:
        self.tokens = [token for token in reversed(TOKEN.findall(latex)) if token not in UNSEEN]
        self.font = ""
        self.depth = 0

    def peek(self) -> str:
        return self.tokens[-1] if self.tokens else ""

    def take(self) -> str:
        if not self.tokens:
            raise UnknownLatex
        return self.tokens.pop()

    def sequence(self, ends: tuple[str, ...]) -> str:
        """Up to, but not including, one of the ending tokens. Neighbouring runs of one font become one."""
        parts: list[str] = []
        is_first = True
        while self.peek() not in (ends or ("",)):
            part, is_last = self.scripted(), self.peek() in (ends or ("",))
            run = RUN.fullmatch(part)
            if run and not run["font"] and (is_last or (is_first and run["text"] not in "+−±")):
                part = _dangling(part)
            before, run, is_first = RUN.fullmatch(parts[-1]) if parts else None, RUN.fullmatch(part), False
            if (
                run
                and before
                and run["font"] == before["font"]
                and run["font"] in (self.font, None)
                and before["text"] not in FUNCTIONS
            ):
                parts[-1] = parts[-1].removesuffix("</m:t></m:r>") + part[run.start("text") :]
            else:
                parts.append(part)
        return "".join(parts)

    def scripted(self) -> str:
        base = "" if self.peek() in ("^", "_") else self.atom(whole_numbers=True)
        scripts: dict[str, str] = {}
        while self.peek() in ("^", "_") and self.peek() not in scripts:
            sign = self.take()
            scripts[sign] = _tag("sup" if sign == "^" else "sub", _dangling(self.atom()))
        if not scripts:
            return base
        name = "s" + "Sub" * ("_" in scripts) + "Sup" * ("^" in scripts)
        # Word draws a dotted box for an empty base.
        return _tag(
            name, _tag("e", _dangling(base) or _run("\u200b")), scripts.get("_", ""), scripts.get("^", "")
        )

    def atom(self, whole_numbers: bool = False) -> str:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise UnknownLatex
        token = self.take()
        while whole_numbers and token[0].isdigit() and self.peek().isdigit():
            token += self.take()
        if token == "{":
            xml = self.enclosed("}")
        elif token in ("}", "&", "^", "_", "\\", "$"):
            raise UnknownLatex
        else:
            xml = (
                self.command(token[1:])
                if token.startswith("\\")
                else _run({"~": "\xa0", "-": "−"}.get(token, token), self.font)
            )
        self.depth -= 1
        return xml

    def enclosed(self, end: str) -> str:
        body = self.sequence((end,))
        self.take()
        return body

    def command(self, name: str) -> str:
        if name in SYMBOLS:
            return _run(SYMBOLS[name], self.font)
        if name in FUNCTIONS:
            return _run(name, _settings("r", sty="p"))
        if name in ACCENTS:
            return _tag("acc", _settings("acc", chr=ACCENTS[name]), _tag("e", self.atom()))
        if name in FONTS:
            script, style = FONTS[name]
            outer, self.font = self.font, _settings("r", **({"scr": script} if script else {}), sty=style)
            if name in ("mathrm", "operatorname"):  # LibreOffice sets only literal text upright.
                self.font = self.font.replace("<m:rPr>", "<m:rPr><m:lit/>")
            body, self.font = self.atom(), outer
            return body
        if name.startswith("begin{"):
            return self.environment(name[6:-1])
        if name.endswith("}") and name.startswith(("text", "mbox")):
            return _run(re.sub(r"\\(.)", r"\1", name[name.index("{") + 1 : -1]), "<m:rPr><m:nor/></m:rPr>")
        return self.construction(name)

    def construction(self, name: str) -> str:
        match name:
            case "frac" | "dfrac" | "tfrac":
                return _tag("f", _tag("num", self.atom()), _tag("den", self.atom()))
            case "binom":
                stack = _tag(
                    "f", _settings("f", type="noBar"), _tag("num", self.atom()), _tag("den", self.atom())
                )
                return _delimited("(", ")", stack)
            case "sqrt":
                degree = self.take() and self.enclosed("]") if self.peek() == "[" else ""
                return _tag(
                    "rad",
                    "" if degree else _settings("rad", degHide="1"),
                    _tag("deg", degree),
                    _tag("e", self.atom()),
                )
            case "overline" | "underline":
                return _tag(
                    "bar",
                    _settings("bar", pos="top" if name == "overline" else "bot"),
                    _tag("e", self.atom()),
                )
            case "overset" | "stackrel" | "underset":
                limit = _tag("lim", self.atom())
                return _tag("limLow" if name == "underset" else "limUpp", _tag("e", self.atom()), limit)
            case "boxed":
                return _tag("borderBox", _tag("e", self.atom()))
            case "left":
                opening, body = self.delimiter(), self.enclosed("\\right")
                return _delimited(opening, self.delimiter(), body)
        raise UnknownLatex

    def delimiter(self) -> str:
        token = self.take()
        if token.startswith("\\") and token[1:] not in SYMBOLS:
            raise UnknownLatex
        return SYMBOLS[token[1:]] if token.startswith("\\") else token.replace(".", "")

    def environment(self, name: str) -> str:
        if name not in BRACKETS:
            raise UnknownLatex
        columns = self.take() and self.enclosed("}") if name == "array" else ""
        rows: list[list[str]] = [[]]
        while True:
            rows[-1].append(self.sequence(("&", "\\\\", f"\\end{{{name}}}")))
            if (token := self.take()) == "\\\\":
                rows.append([])
            elif token != "&":
                break
        width = max(map(len, rows))
        alignment = "left" if name in ("cases", "aligned") or re.search(">l", columns) else "center"
        settings = _tag("mPr", _tag("mcs", _tag("mc", _settings("mc", count=str(width), mcJc=alignment))))
        cells = (
            [_tag("e", cell or _run("\u200b")) for cell in row + [""] * (width - len(row))]
            for row in rows
            if any(row)
        )
        matrix = _tag("m", settings, *(_tag("mr", *row) for row in cells))
        return _delimited(BRACKETS[name][0], BRACKETS[name][1:], matrix) if BRACKETS[name] else matrix
