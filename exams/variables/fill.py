"""Puts drawn values into a template's texts, with the signs and brackets that a teacher would write."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from django.utils.translation import gettext as _

from exams import limits
from exams.maths.parser import TooLarge
from exams.questions import Image, Question, changed_in
from exams.variables.draws import Picks, Values, naming, values_of
from exams.variables.expressions import expression
from exams.variables.values import Printed, printed
from textio.spans import split_spans

SLOT = re.compile(r"\[\[([^\[\]]{1,1000})\]\]")
_TEXTS = ("stem", "passage", "explanation", "body", "mistakes", "images", "passage_images")

# Letters that a number multiplies. Those that may be units are left out: 1m must not become m.
_UNKNOWNS = r"(?:[xyz]{1,3}|ab|[abknuvwθαβ])(?![A-Za-z/])"
_MULTIPLIES = {
    False: re.compile(rf"{_UNKNOWNS}|[(√π]"),
    True: re.compile(
        rf" ?(?:{_UNKNOWNS}|[cdeifjpqrt](?![A-Za-z/])|[(√π]"
        r"|\\(?:left\(|sqrt|pi|sin|cos|tan|ln|log|theta|alpha|beta|vec|mathbf|overrightarrow))"
    ),
}
_SIGN = re.compile(r"(?P<operand>[^\s=<>(\[{,，：:$]*)(?P<gap> ?)(?P<sign>[-+−])(?P<space> ?)$")
_TIMES = re.compile(r"(?:[×÷*·/]|\\times|\\div|\\cdot) ?$")
_POWER = re.compile(r" ?\^(?!\{?\\circ)|[²³]")
_LETTERS = re.compile(r"(?<![\\A-Za-z])[a-z]{1,2}(?![A-Za-z])")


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
    for literal, source, in_maths, after in _pieces(text):
        before += literal
        if source:
            with naming(f"[[{source[:100]}]]"):
                value = expression(source)(values)
                is_word = isinstance(value, str) and not re.match(r"-?\d", value)
                shown = printed(value)
            done.append(before[:-40])
            before = before[-40:]
            before = before + shown.plain if is_word else _joined(before, shown, after, in_maths)
    if len(result := "".join(done) + before) > limits.MAX_PASSAGE:
        raise TooLarge(
            _("With its values, a text is longer than {limit} characters.").format(limit=limits.MAX_PASSAGE)
        )
    return result


def zero_terms(text: str, values: Values) -> int:
    """How many terms such as 0x the text would have."""
    return sum(
        bool(source and _MULTIPLIES[in_maths].match(after) and expression(source)(values) == 0)
        for _literal, source, in_maths, after in (_pieces(text) if "[[" in text else ())
    )


@lru_cache(maxsize=4096)
def _pieces(text: str) -> tuple[tuple[str, str, bool, str], ...]:
    """Each slot with the text before it, whether it stands in maths, and what follows it."""

    def each() -> Iterator[tuple[str, str, bool, str]]:
        masked = SLOT.sub(lambda slot: "0" * len(slot[0]), text)
        kinds, end = [span.kind for span in split_spans(masked) for _letter in span.source], 0
        for slot in SLOT.finditer(text):
            in_maths = kinds[slot.start()] == "maths"
            yield text[end : slot.start()], slot[1], in_maths, masked[slot.end() : slot.end() + 20]
            end = slot.end()
        yield text[end:], "", False, ""

    return tuple(each())


def _joined(before: str, value: Printed, after: str, in_maths: bool) -> str:
    text = value.latex if in_maths else value.plain
    multiplies = bool(_MULTIPLIES[in_maths].match(after))
    is_negative, sign = text.startswith("-"), _SIGN.search(before)
    is_fraction = "/" in value.plain
    if sign and not sign["operand"] and sign["space"] and before[: sign.start()][-1:] in ("", "\n"):
        sign = None  # a list's bullet

    def bracketed(inner: str) -> str:
        if not in_maths:
            return f"({inner})"
        return rf"\left({inner}\right)" if is_fraction else f"({inner})"

    if before.endswith("^") and len(text) > 1:
        return before + (f"{{{text}}}" if in_maths else text if text.isdigit() else f"({text})")
    if _POWER.match(after) and not re.fullmatch(r"[\d.]+|\w", value.plain):
        return before + bracketed(text)
    is_subtracted = sign and sign["sign"] != "+"
    if value.is_sum and (multiplies or is_subtracted or _TIMES.search(before) or before[-1:].isdigit()):
        return before + bracketed(text)
    if _TIMES.search(before) and (is_negative or (is_fraction and not in_maths)):
        return before + bracketed(text)
    if is_negative and sign:
        is_algebra = multiplies or value.is_sum or _LETTERS.search(sign["operand"])
        if not is_algebra:
            return before + bracketed(text)
        merged = "-" if not is_subtracted else "+" if sign["operand"] else ""
        before, text = before[: sign.start("sign")] + merged + sign["space"], text[1:]
    if multiplies and text in ("1", "-1") and not re.search(r"(?:[\d.]|\d )$", before):
        return before + text[:-1]
    if multiplies and is_fraction and not in_maths:
        return before + re.sub(r"^(-?)(.*)", r"\1(\2)", text)
    return before + text
