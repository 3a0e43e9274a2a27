"""Superscripts and subscripts in plain text, so that 10² is never read as 102."""

import re

PLAIN = "0123456789+-−=()"
SUPERSCRIPTS = str.maketrans(PLAIN + "n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ")
SUBSCRIPTS = str.maketrans(PLAIN, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")
# Ordinal endings, footnote marks and signs that are raised already.
READS_THE_SAME = re.compile(r"st|nd|rd|th|\[.*\]|\W*|[①-⑳]")


def raised(text: str) -> str:
    return _shifted(text, SUPERSCRIPTS, "^")


def lowered(text: str) -> str:
    return _shifted(text, SUBSCRIPTS, "_")


def _shifted(text: str, table: dict[int, int], mark: str) -> str:
    if all(ord(character) in table for character in text.strip()):
        return text.translate(table)
    if READS_THE_SAME.fullmatch(text.strip()):
        return text
    return f"{mark}{text}" if len(text) == 1 else f"{mark}({text})"
