"""Quotes are found in the source by code. A model's claim that it quoted is not trusted."""

import re
import unicodedata

MAX_QUOTE = 2000
_SAME_MARKS = str.maketrans("‘’“”「」『』–—−。、", '\'\'""""""---.,')
_WRAPPING = " \t\n\"'“”‘’「」『』…"


def find_quote(quote: str, source: str) -> str | None:
    """The span as the source has it. Only spacing, letter case and the style of punctuation may differ."""
    quote = quote.strip(_WRAPPING).removeprefix("...").removesuffix("...").strip()
    if not any(character.isalnum() for character in quote) or len(quote) > MAX_QUOTE:
        return None
    # A quote that starts or ends inside a word or number says something else: "5 km" in "15 km".
    start = r"(?<![A-Za-z0-9])(?<![0-9][.,])" if re.match("[A-Za-z0-9]", quote) else ""
    end = r"(?![A-Za-z0-9]|[.,][0-9])" if re.search("[A-Za-z0-9]$", quote) else ""
    pieces = re.findall(r"[a-z0-9]+|\S", _folded(quote))
    pattern = "".join(
        re.escape(piece) + (r"\s+" if _is_word(piece) and _is_word(following) else r"\s*")
        for piece, following in zip(pieces, [*pieces[1:], ""], strict=True)
    ).removesuffix(r"\s*")
    found = re.search(start + pattern + end, _folded(source))
    return source[found.start() : found.end()] if found else None


def _is_word(piece: str) -> bool:
    return piece.isascii() and piece.isalnum()


def _folded(text: str) -> str:
    """Character for character, so that positions carry over."""
    table = {ord(character): _fold(character) for character in set(text)}
    return text.translate(table)


def _fold(character: str) -> str:
    narrow = unicodedata.normalize("NFKC", character) if "\uff01" <= character <= "\uff5e" else character
    lower = narrow.lower()
    return (lower if len(lower) == 1 else narrow).translate(_SAME_MARKS)
