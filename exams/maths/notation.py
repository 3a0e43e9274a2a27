"""One plain spelling for maths, whether it was written in LaTeX, in Unicode or through an input method.

NFKC alone won't do: it turns 10² into 102 and 2¼ into 21⁄4, and leaves − and ’ alone.
"""

import re
import unicodedata

FRACTION_BAR = "⁄"  # a typeset fraction of whole numbers, which binds tighter than any operator
MAX_NESTING = 12

# A dollar sign opens maths only if it is closed and the pair doesn't look like two prices.
MATHS_SPAN = re.compile(
    r"\$\$([^$]+)\$\$|\\\(((?:(?!\\\().)+?)\\\)|\\\[((?:(?!\\\[).)+?)\\\]|(?<!\\)\$((?:\\.|[^$\\])+)\$(?!\d)",
    re.DOTALL,
)
_SUPERSCRIPTS = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿˣ]+")
_VULGAR_FRACTION = re.compile("[¼-¾⅐-⅞]")
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_LOOKALIKES = str.maketrans(
    dict.fromkeys("−–—‐‑‒﹣", "-")
    | dict.fromkeys("’‘ʼ´′", "'")
    | dict.fromkeys("“”„「」", '"')
    | dict.fromkeys("✕✖⨯", "×")
    | dict.fromkeys("∙⋅•", "·")
    | dict.fromkeys(_INVISIBLE, "")
    | {"。": ".", "｡": ".", "、": ",", "∕": "/", "∶": ":", "∗": "*", "º": "°", "˚": "°"}
    | {"⩽": "≤", "⩾": "≥", "≦": "≤", "≧": "≥", "【": "[", "】": "]"}
)
_COMMANDS = {
    "times": "×", "div": "÷", "cdot": "·", "ast": "*", "pm": "±", "pi": "π", "circ": "°", "degree": "°",
    "le": "≤", "leq": "≤", "leqslant": "≤", "ge": "≥", "geq": "≥", "geqslant": "≥", "ne": "≠", "neq": "≠",
    "lt": "<", "gt": ">", "approx": "≈", "infty": "∞", "square": "□", "Box": "□", "bigcirc": "○",
    "quad": " ", "qquad": " ", "left": "", "right": "", "displaystyle": "", "lvert": "|", "rvert": "|",
    "vert": "|", "ldots": "...", "cdots": "...", "dots": "...", "dfrac": r"\frac", "tfrac": r"\frac",
    "alpha": "α", "beta": "β", "gamma": "γ", "theta": "θ", "lambda": "λ", "mu": "μ", "rho": "ρ",
    "omega": "ω", "Omega": "Ω", "Delta": "Δ", "angle": "∠",
}  # fmt: skip
_GROUP = r"\{([^{}]*)\}"
_ARGUMENT = r"\s*(?:\{([^{}]*)\}|(\w))"
_WRAPPER = re.compile(r"\\(?:text(?:rm|bf|it)?|math(?:rm|bf|it)|operatorname|boxed|mbox|ce|pu)\s*" + _GROUP)
_FRACTION = re.compile(r"\\frac" + _ARGUMENT + _ARGUMENT)
_ROOT = re.compile(r"\\sqrt\s*+(?:\[(\d+)\])?" + _ARGUMENT)
_SCRIPT = re.compile(r"\s?([\^_])\s?" + _GROUP)


def plain(text: str) -> str:
    """The text with ordinary widths and signs, `^` for powers, and no LaTeX that has a plain spelling."""
    text = _SUPERSCRIPTS.sub(lambda run: "^" + _bracketed(unicodedata.normalize("NFKC", run[0])), text)
    text = _VULGAR_FRACTION.sub(lambda fraction: " " + fraction[0], text)
    text = unicodedata.normalize("NFKC", text.translate(_LOOKALIKES)).translate(_LOOKALIKES)
    text = MATHS_SPAN.sub(_without_delimiters, text)
    if "\\" in text or "{" in text or "_" in text:
        text = _without_latex(text)
    return " ".join(text.split())


def _without_delimiters(span: re.Match[str]) -> str:
    return next(group for group in span.groups() if group is not None).replace("~", " ")


def _bracketed(term: str) -> str:
    term = term.strip()
    return term if re.fullmatch(r"[-−]?\d+(?:\.\d+)?|[^\W\d]|°|\d?[-−+]", term) else f"({term})"


def _without_latex(text: str) -> str:
    if "\\begin{" in text:  # the rows of a system must not run together
        text = ", ".join(row.strip(" \n,;") for row in text.split("\\\\"))
    text = re.sub(r"\\[\\,;: ]", " ", text).replace(r"\!", "").replace("{,}", ",")
    text = re.sub(r"\\([%$_&#])", r"\1", text)
    text = re.sub(r"\\([A-Za-z]+)", lambda command: _COMMANDS.get(command[1], command[0]), text)
    for _level in range(MAX_NESTING):  # innermost groups first
        before = text
        text = _WRAPPER.sub(r"\1", text)
        text = _SCRIPT.sub(_script, text)
        text = _ROOT.sub(_root, text)
        text = _FRACTION.sub(_fraction, text)
        if text == before:
            break
    text = re.sub(r"(?<=[A-Za-z)])_(?=\d)", "", text)  # H_2O, as H₂O, is typed H2O
    return text.replace("^°", "°").replace(r"\{", "{").replace(r"\}", "}")


def _script(script: re.Match[str]) -> str:
    # The space keeps x^{2}3 from becoming x^23.
    gap = " " if script.string[script.end() : script.end() + 1].isdigit() else ""
    return script[1] + _bracketed(script[2]) + gap


def _root(root: re.Match[str]) -> str:
    radicand = root[2] or root[3] or ""
    if root[1] in (None, "2", "3"):
        return f"{'∛' if root[1] == '3' else '√'}({radicand})"
    return f"root({radicand}; {root[1]})"


def _fraction(fraction: re.Match[str]) -> str:
    above, below = (fraction[1] or fraction[2] or "").strip(), (fraction[3] or fraction[4] or "").strip()
    before = fraction.string[max(0, fraction.start() - 1) : fraction.start()]
    if re.fullmatch(r"\d+", above) and re.fullmatch(r"\d+", below):
        return f"{' ' if before.isdigit() else ''}{above}{FRACTION_BAR}{below}"
    if not before and fraction.end() == len(fraction.string):
        return f"{_bracketed(above)}/{_bracketed(below)}"
    return f"({_bracketed(above)}/{_bracketed(below)})"
