"""Whether a text mentions a keyword, by the marker's idea of the same answer."""

import re
from collections.abc import Iterator

from exams.marking import normal_form, read_number, same_answer
from exams.marking.quantities import read_quantity
from exams.marking.text import tidy

MAX_NUMBER_WORDS = 12
MAX_UNIT = 24

_DECIMAL = r"(?:[1-9]\d{0,2}(?:[,'] ?\d{3}(?!\d))+|\d+)(?:\.\d+)?"
# Each takes the whole of a number, so that 42 holds no 4, and neither does 3/4, 0.4 or -4.
_FIGURES = (
    r"(?:(?<![A-Za-z\d)])-)?(?:(?<=\dx)|(?<![\d.A-Za-z^]))(?:{decimal}|\.\d+)"
    r"(?: ?/ ?\d+|(?:[eE]| ?[×x*·] ?10 ?\^ ?)\(?[-+]?\d+\)?| ?(?:million|billion|thousand|万亿|万|亿))?"
    r"(?: ?(?:%|per ?cent))?"
)
_NUMBERS = [
    re.compile(_FIGURES.format(decimal=_DECIMAL.replace(" ?", ""))),
    # These may as well be two numbers side by side, so they are read both ways.
    re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,? \d{3}(?!\d))+(?:\.\d+)?"),
    re.compile(r"(?<![\d./])\d+(?: and | ?又 ?| )\d+/\d+"),
    re.compile(
        r"(?:负|百分之)?[零〇一二两三四五六七八九十](?:[零〇一二两三四五六七八九十百千万亿]|(?:点|分之|又)(?=[零一二三四五六七八九十]))*"
    ),
]


def mentions(text: str, keyword: str) -> bool:
    # A Chinese comma parts two numbers, and the marker would make it a thousands separator.
    text = tidy(re.sub("[，、]", ", ", text).replace("**", ""))
    if (value := read_number(keyword)) is not None:
        return any(value in _values(number) for number, _after in _numbers(text))
    if (quantity := read_quantity(tidy(keyword))) and quantity.unit:
        return any(_is_measure(keyword, number, after) for number, after in _numbers(text)) or _has_words(
            text, keyword
        )
    return _has_words(text, keyword)


def _values(number: str) -> tuple[object, ...]:
    """25% mentions 25 as well as a quarter."""
    number = number.replace(", ", ",")
    return read_number(number), read_number(re.sub(r" ?(?:%|per ?cent)$|^百分之", "", number))


def _is_measure(keyword: str, number: str, after: str) -> bool:
    ends = (
        end for end in range(1, len(after) + 1) if not re.fullmatch("[A-Za-z]{2}", after[end - 1 : end + 1])
    )
    return any(same_answer(keyword, number + after[:end]) for end in ends)


def _has_words(text: str, keyword: str) -> bool:
    """Whole words, in the singular or the plural: "art" isn't in "start"."""
    wanted = normal_form(keyword)
    if re.search("[a-z]$", wanted):  # nor is CO in CO2, which the normal form wouldn't tell from "CO 2"
        text = re.sub(rf"(?i){re.escape(wanted)}\d", " ", text)
    before = r"(?<![a-z_])" if re.match("[a-z]", wanted) else r"(?<!\d)(?<!\d[.,/])" * wanted[:1].isdigit()
    after = r"(?:e?s)?(?![a-z_])" if re.search("[a-z]$", wanted) else r"(?![.,/]?\d)" * wanted[-1:].isdigit()
    return bool(wanted and re.search(before + re.escape(wanted) + after, normal_form(text)))


def _numbers(text: str) -> Iterator[tuple[str, str]]:
    """Each number in the text, with what follows it."""
    for pattern in _NUMBERS:
        for found in pattern.finditer(text):
            yield found[0], text[found.end() : found.end() + MAX_UNIT]
    words = list(re.finditer("[A-Za-z]+", text))
    first = 0
    while first < len(words):
        spans = (text[words[first].start() : word.end()] for word in words[first : first + MAX_NUMBER_WORDS])
        read = [(size, span) for size, span in enumerate(spans, 1) if read_number(span) is not None]
        size, span = read[-1] if read else (1, "")
        if span:
            end = words[first].start() + len(span)
            yield span, text[end : end + MAX_UNIT]
        first += size
