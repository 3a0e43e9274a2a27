"""How the marker reads a typed answer, as LaTeX for the student to see. Nothing here knows a key.

The parser's tree is printed as it stands: nothing is worked out, reduced or put in another notation.
"""

import re
from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext as _

from exams.marking.objects import UNKNOWN, Condition, Group, Grouping, read_object, spelled
from exams.marking.quantities import read_quantity
from exams.maths import Declined, Node, show
from exams.maths.parser import FUNCTIONS, MAX_LENGTH

_NOTATION = re.compile(r"[/⁄^√∛π*×÷·=<>≤≥≠±∞|]|[(\[{].*[,;]|\d ?[a-z]\b|[a-z\d)] ?[-+] ?[a-z\d(]")
_KNOWN_WORDS = re.compile("|".join((*FUNCTIONS, "and", "or", "mod", "或者?", "并?且", "[和与]")))
# Words, ions, functions and 3e8 are read in other ways, and the tree would show 3e8 multiplied out.
_OTHER_TEXT = re.compile(r"[A-Za-z]{4}|[\u3400-\u9fff°]|sin|cos|tan|log|l[ng]|\d[eE][-+]?\d|[A-Z].*[-+]\)?$")
_SIGNS = {"≤": r"\le ", "≥": r"\ge ", "≠": r"\ne ", "π": r"\pi ", "□": r"\square ", "%": r"\%"}
_BETWEEN = {"mod": r"\bmod ", "//": "//"}
_SUM, _SIGNED, _PRODUCT, _POWER, _ATOM = range(5)
_BINDING = {"+": _SUM, "-": _SUM, "neg": _SIGNED, "^": _POWER, "!": _POWER, "%": _POWER}
_BINDING |= dict.fromkeys(("*", "/", *_BETWEEN), _PRODUCT)


@dataclass(frozen=True)
class Preview:
    latex: str = ""
    problem: str = ""  # why it can't be read


def preview(typed: str) -> Preview:
    """Empty for words, plain numbers and measures, which look as they were typed."""
    text = spelled(typed) if len(typed) <= MAX_LENGTH else ""
    if not _NOTATION.search(text) or _OTHER_TEXT.search(_KNOWN_WORDS.sub(" ", text)):
        return Preview()
    if (measure := read_quantity(text)) and measure.unit:
        return Preview()
    try:
        return Preview(_Printer(text).answer(text))
    except Declined as error:
        return Preview(problem=str(error))


class _Printer:
    def __init__(self, text: str) -> None:
        self.decimals = {Fraction(one): one for one in re.findall(r"[0-9]*\.[0-9]+", text)}  # 0.50 stays
        self.has_times = bool(re.search("[*×·]", text))

    def answer(self, text: str) -> str:
        read = read_object(text)
        if isinstance(read, Condition):
            joint = r"\cup " if read.is_interval else _word(_("or"))
            return joint.join(map(self.case, read.cases))
        if not isinstance(read, Group):
            return self.node(read)
        if read.items == (text,):
            raise Declined(_("This is not an equation or a comparison."))
        items = (":" if read.kind == Grouping.RATIO else r",\ ").join(
            self.answer(item) for item in read.items if item
        )
        if read.kind == Grouping.POINT:
            return _bracketed(items)
        return rf"\left\{{{items}\right\}}" if text[0] + text[-1] == "{}" else items

    def case(self, links: tuple[Node, ...]) -> str:
        if all(UNKNOWN in link.args for link in links) and all(link.op in "<≤" for link in links):
            return self.interval(links)
        written, last = "", None
        for link in links:
            left, right = link.args
            if left is not last:
                written += (_word(_("and")) if written else "") + self.node(left)
            written, last = written + _SIGNS.get(link.op, link.op) + self.node(right), right
        return written

    def interval(self, links: tuple[Node, ...]) -> str:
        low, high = r"(-\infty", r"+\infty\right)"
        for link in links:
            if link.args[1] == UNKNOWN:
                low = ("(" if link.op == "<" else "[") + self.node(link.args[0])
            else:
                high = self.node(link.args[1]) + r"\right" + (")" if link.op == "<" else "]")
        return rf"\left{low},\ {high}"

    def node(self, node: Node, at_least: int = _SUM) -> str:
        written = self._bare(node)
        return written if _BINDING.get(node.op, _ATOM) >= at_least else _bracketed(written)

    def _bare(self, node: Node) -> str:
        match node.op, node.args:
            case "number", ():
                return self.decimals.get(node.number) or show(node.number)
            case "name" | "π", ():
                return _SIGNS.get(node.name or node.op, node.name)
            case "+" | "-", (left, right):
                return self.node(left) + node.op + self.node(right, _PRODUCT)
            case "neg", (inner,):
                return "-" + self.node(inner, _PRODUCT)
            case "*", (left, right):
                second = self.node(right, _POWER)
                needs_sign = self.has_times or re.match(r"[\d.]", second)
                return self.node(left, _SIGNED) + (r"\times " if needs_sign else "") + second
            case "mod" | "//", (left, right):
                return self.node(left, _SIGNED) + _BETWEEN[node.op] + self.node(right, _POWER)
            case "/", (above, below):
                return rf"\dfrac{{{self.node(above)}}}{{{self.node(below)}}}"
            case "^", (base, power):
                return f"{self.node(base, _ATOM)}^{{{self.node(power)}}}"
            case "!" | "%", (inner,):
                return self.node(inner, _ATOM) + _SIGNS.get(node.op, node.op)
            case "root", (inner, index):
                degree = "" if index.number == 2 else f"[{{{self.node(index)}}}]"
                return rf"\sqrt{degree}{{{self.node(inner)}}}"
            case "abs", (inner,):
                return rf"\left|{self.node(inner)}\right|"
        return rf"\operatorname{{{node.op}}}" + _bracketed(",".join(map(self.node, node.args)))


def _bracketed(latex: str) -> str:
    return rf"\left({latex}\right)"


def _word(word: str) -> str:
    return rf"\text{{ {word} }}"
