"""Puts drawn values into a template's texts, with the signs and brackets that a teacher would write."""

import re
from dataclasses import replace
from functools import lru_cache

from django.utils.translation import gettext as _

from exams import limits
from exams.maths.parser import Declined, TooLarge
from exams.questions import Image, Question, changed_in
from exams.variables.draws import Picks, Values, naming, values_of
from exams.variables.expressions import expression
from exams.variables.values import Printed, printed
from textio.spans import split_spans

SLOT = re.compile(r"\[\[([^\[\]]{1,1000})\]\]")
_TEXTS = ("stem", "passage", "explanation", "body", "mistakes", "images", "passage_images")

_UNCLOSED = re.compile(r"""\[\[[^\[\]\n"']{0,40}[^\W\d].{0,20}""")

# What a number multiplies. Letters and brackets that may be units are left out: 1m must not become m,
# nor 1(s) become (s). Nor is the x of 1x4 an unknown.
_ENDS = r"(?![A-Za-zΩ/]| ?\d|\.[a-z])"
_FACTORS = (
    rf"[xyz]{{1,3}}(?=/)|(?:[xyz]{{1,3}}|ab|[abknqruvwθαβ]){_ENDS}|[cdpt][\^²³]|[√π]"
    r"|\((?![^)]*(?:(?<![\\A-Za-z])[A-Za-z]{3}|[\u4e00-\u9fff]))(?=[xyz\d]|[^)]*(?<![\^{])[-+−])"
)
_MULTIPLIES = {
    False: re.compile(_FACTORS),
    True: re.compile(
        rf" ?(?:{_FACTORS}|[cdeifjpt]{_ENDS}|\((?![^)]*[\u4e00-\u9fff])(?![A-Za-z/]+\)|\\text|\\mathrm)"
        r"|\\(?:left\(|sqrt|pi|sin|cos|tan|ln|log|theta|alpha|beta|vec|mathbf|overrightarrow))"
    ),
}
_SIGN = re.compile(r"(?P<operand>\S*?)(?P<gap> *)(?P<sign>[-+−–＋－])(?P<space> *)$")
# What a sign may follow without subtracting from it: an opening, an operator, or a word.
_OPENS = re.compile(r"(?:^|[=<>≤≥(\[{,，：:（×÷*·\u4e00-\u9fff]|\\(?:times|div|cdot|[lg]eq?|neq?))$")
_WORD = re.compile(r"(?![xyz]+$)(?:[A-Z]?[a-z]{3,}|If|if|is|of|to|by|as|or)")
_TIMES = re.compile(r"(?:[×÷·/±]|[\w)](?:\*\*?| \* )|\\times|\\div|\\cdot|\\pm) ?$")
_DIVIDES = re.compile(r"(?:[÷/]|\\div) ?$")
_TIMES_NEXT = re.compile(r" ?(?:[×÷·/]|\* ?[\w(]|\\times|\\div|\\cdot)")
_FACTOR_BEFORE = re.compile(r"(?:\d|(?<![\\A-Za-z])[a-z]|[-+][^()]*\))$")
_POWER = re.compile(r" ?\^(?!\{?\\circ)|[²³⁴-⁹ⁿ]| ?\*\* ?\d")
_LETTERS = re.compile(r"(?<![\\A-Za-z])(?:[a-z]|[xyz]{2}|ab|(?<=\d)[a-z]{2})(?![A-Za-z])")
_SINGLE = re.compile(r"[\d.]+|\w")


def filled(question: Question, picks: Picks) -> Question:
    """The plain question that a template is with these picks."""
    if not question.variables:
        return question
    if not picks and not all(variable.formula for variable in question.variables):
        raise ValueError("A template has no wording or key until its values are drawn.")
    return with_values(question, values_of(question, picks))


def with_values(question: Question, values: Values) -> Question:
    def picture(image: Image) -> Image:
        alt = fill(image.alt, values)
        return Image.of_figure(image.figure.filled(values), alt) if image.figure else replace(image, alt=alt)

    texts = changed_in(
        tuple(getattr(question, name) for name in _TEXTS), str, lambda text: fill(text, values)
    )
    changed = dict(zip(_TEXTS, changed_in(texts, Image, picture), strict=True))
    return replace(question, variables=(), conditions=(), distinct=(), **changed)


def fill(text: str, values: Values) -> str:
    if "[[" not in text:
        return text
    done = []
    before = ""  # the end of what is done, which the next value may change
    follows_word = False  # which may be a sign that the teacher works out
    for literal, source, kind, after in _pieces(text):
        before += literal
        if source:
            with naming(f"[[{source[:100]}]]"):
                value = expression(source)(values)
                is_word = isinstance(value, str) and not re.match(r"-?\d", value)
                shown = printed(value)
            done.append(before[:-40])
            before = before[-40:]
            is_factor = bool(_FACTOR_BEFORE.search(before) and (literal or not follows_word))
            before = before + shown.plain if is_word else _joined(before, shown, after, kind, is_factor)
            follows_word = is_word
    if len(result := "".join(done) + before) > limits.MAX_PASSAGE:
        raise TooLarge(
            _("With its values, a text is longer than {limit} characters.").format(limit=limits.MAX_PASSAGE)
        )
    return result


def zero_terms(text: str, values: Values) -> int:
    """How many terms such as 0x the text would have, or such as + 1m, whose letter may be a unit."""

    def is_idle(literal: str, source: str, kind: str, after: str) -> bool:
        if _MULTIPLIES[kind == "maths"].match(after):
            return expression(source)(values) == 0
        is_summed = re.search(r"[-+−] ?$", literal) or re.match(r"\S+ ?[-+−=]", after)
        is_term = is_summed and re.match(r"[A-Za-z](?![A-Za-z/]| ?\d)", after)
        return bool(is_term) and expression(source)(values) in (-1, 0, 1)

    return sum(is_idle(*piece) for piece in (_pieces(text)[:-1] if "[[" in text else ()))


@lru_cache(maxsize=4096)
def _pieces(text: str) -> tuple[tuple[str, str, str, str], ...]:
    """Each slot with the text before it, the kind of span that it stands in, and what follows it."""
    masked = SLOT.sub(lambda slot: "0" * len(slot[0]), text)
    kinds = [span.kind for span in split_spans(masked) for _letter in span.source]
    for unread in _UNCLOSED.finditer(masked):
        if kinds[unread.start()] != "code":
            raise Declined(
                _("“{part}” can't be read as maths here.").format(part=text[slice(*unread.span())])
            )
    pieces, end = [], 0
    for slot in SLOT.finditer(text):
        kind, after = kinds[slot.start()], masked[slot.end() : slot.end() + 40]
        pieces.append((text[end : slot.start()], slot[1], kind, after))
        # Without its 1, $1 x$ would begin with a space, and so be no maths.
        is_spaced = text[: slot.start()].endswith("$") and after[:1] == " " and _MULTIPLIES[True].match(after)
        end = slot.end() + bool(kind == "maths" and is_spaced)
    return (*pieces, (text[end:], "", "", ""))


def _joined(before: str, value: Printed, after: str, kind: str, is_factor: bool) -> str:
    """`is_factor`: it stands straight after something that it multiplies, unless they are digits."""
    in_maths = kind == "maths"
    text = value.latex if in_maths else value.plain
    multiplies = kind != "code" and bool(_MULTIPLIES[in_maths].match(after))
    is_negative, is_fraction = text.startswith("-"), "/" in value.plain
    is_single, sign = _SINGLE.fullmatch(value.plain), _SIGN.search(before)
    if sign and sign["space"] and not before[: sign.start("sign")].rpartition("\n")[2].strip():
        sign = None  # a list's bullet

    if in_maths and re.search(r"(?:\^|(?<![_\\])_|\\sqrt)$", before):
        return before + (f"{{{text}}}" if len(text) > 1 else text)
    if before.endswith(("^", "√")):
        return before + (text if text.isdigit() or len(text) == 1 else f"({text})")
    is_subtracted = sign and sign["sign"] not in "+＋"
    is_product = is_factor or _TIMES.search(before)
    is_grouped = (
        _POWER.match(after) and not is_single,
        value.is_sum and (is_product or is_subtracted or multiplies),
        value.is_sum and (_TIMES_NEXT.match(after) or after[:1] == "0"),  # which is how a slot is masked
        is_product and (is_negative or (is_fraction and not in_maths)),
        is_factor and re.match(r"[\d.]+[√π×]", value.plain),
        _DIVIDES.search(before) and re.match(r"[\d.]+[√π×]", value.plain),
        is_fraction and not in_maths and after[:1] == "/",
        is_negative and sign and not _is_algebra(sign["operand"], multiplies or value.is_sum, kind),
    )
    if any(is_grouped):
        return before + (rf"\left({text}\right)" if in_maths and is_fraction else f"({text})")
    if is_negative and sign:
        operand = sign["operand"].removeprefix("$")
        is_first = _OPENS.search(operand) or (sign["gap"] and not sign["space"] and _WORD.fullmatch(operand))
        merged = "-" if not is_subtracted else "" if is_first else "+"
        before, text = before[: sign.start("sign")] + merged + sign["space"] * bool(merged), text[1:]
    if multiplies and text in ("1", "-1") and not re.search(r"(?:[\d._/÷]|\d |[÷/] |\\div ?|\^-)$", before):
        return before + (text[:-1] or " " * bool(re.search(r"\\[A-Za-z]+$", before)))
    if multiplies and not in_maths and (is_fraction or ("√" in text and after[0].isalpha())):
        return before + re.sub(r"^(-?)(.*)", r"\1(\2)", text)
    return before + text


def _is_algebra(operand: str, is_term: bool, kind: str) -> bool:
    """Where two signs become one. Arithmetic keeps both, as in 5 - (-3)."""
    last = re.split(r"[=<>(\[{,，：:$]", operand)[-1]
    return kind != "code" and bool(is_term or _LETTERS.search(last))
