"""Reads one number, however it is written. A sum is not a number: nothing here adds or multiplies for you."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from exams.marking.number_words import CHINESE_SCALES, SCALES, read_chinese, read_english
from exams.marking.text import tidy

MAX_NUMBER_LENGTH = 150

_WHOLE = r"(?:[1-9][0-9]{0,2}(?:(?:,[0-9]{3})+|(?: [0-9]{3})+|(?:'[0-9]{3})+)|[0-9]+)"
_DECIMAL = rf"(?:{_WHOLE}(?:\.[0-9]+)?|\.[0-9]+)"
_SCALES = SCALES | CHINESE_SCALES


class Form(Enum):
    WHOLE = auto()
    DECIMAL = auto()
    FRACTION = auto()
    MIXED = auto()
    PERCENT = auto()
    SCIENTIFIC = auto()
    WORDS = auto()


@dataclass(frozen=True)
class Number:
    value: Fraction
    form: Form


def read_number(text: str) -> Fraction | None:
    """The value of a whole number, decimal, fraction, percentage or number in words."""
    number = read_written_number(tidy(text))
    return None if number is None else number.value


def read_written_number(text: str) -> Number | None:
    """As `read_number`, for text that is tidy already, and with the way it was written."""
    if len(text) > MAX_NUMBER_LENGTH:
        return None
    text = re.sub(r"^\(([^()]+)\)$", r"\1", text.strip())
    sign = -1 if text.startswith("-") else 1
    text = re.sub(r"^[-+] ?", "", text)
    if percent := re.fullmatch(r"(.+?) ?(%|per ?cent|‰)", text, re.IGNORECASE):
        number = _unsigned(percent[1])
        scale = 1000 if percent[2] == "‰" else 100
        return number and Number(sign * number.value / scale, Form.PERCENT)
    number = _unsigned(text)
    return number and Number(sign * number.value, number.form)


def respellings(text: str) -> list[str]:
    """What the text would be if its commas, points and spaces follow another country's custom, or slipped."""
    guesses = [
        text.replace(".", "").replace(",", ".") if "," in text else text,  # 2,5 and 1.234,5
        re.sub(r"(?<=\d), ?(?=\d{3})|(?<=\d),(?=\d\d,)", "", text),  # 1,00,000 and 1234,567
        re.sub(r" ?\. ?|·", ".", text),
        text.replace(".", "") if re.search(r"\d\.\d{3}\.\d{3}", text) else text,
    ]
    return [guess for guess in dict.fromkeys(guesses) if guess != text]


def _decimal(text: str) -> Fraction:
    return Fraction(re.sub("[, ']", "", text))


def _unsigned(text: str) -> Number | None:
    if re.fullmatch(_DECIMAL, text):
        return Number(_decimal(text), Form.DECIMAL if "." in text else Form.WHOLE)
    if fraction := re.fullmatch(rf"(?:([0-9]+)(?: and | ?又 ?| ))?([0-9]+) ?/ ?(-?{_WHOLE})", text):
        if not (below := _decimal(fraction[3])):
            return None
        value = int(fraction[1] or 0) + int(fraction[2]) / below
        return Number(value, Form.MIXED if fraction[1] else Form.FRACTION)
    power = r"(?:[eE]| ?[×xX*·] ?10 ?\^ ?)\(?([-+]?[0-9]{1,3})\)?"
    if scientific := re.fullmatch(f"({_DECIMAL}){power}", text):
        return Number(_decimal(scientific[1]) * Fraction(10) ** int(scientific[2]), Form.SCIENTIFIC)
    if scaled := re.fullmatch(f"({_DECIMAL}) ?({'|'.join(_SCALES)})", text.lower()):
        return Number(_decimal(scaled[1]) * _SCALES[scaled[2]], Form.WORDS)
    spelled = read_english(text) if text.isascii() else read_chinese(text)
    return None if spelled is None else Number(spelled, Form.WORDS)
