"""Text in Office's symbol fonts, which store π as “p” and a tick as “ü”."""

import re

UNKNOWN_SIGN = "\ufffd"
_AS_IN_ASCII = " 0123456789!#%&()+,./:;<=>?[]_{|}"
SYMBOL_FONT = dict(
    zip(
        _AS_IN_ASCII
        + "abcdefghijklmnopqrstuwxyzDFGLPQSWXY"
        + "-^\xa2\xa3\xa5\xae\xb0\xb1\xb3\xb4\xb7\xb8\xb9\xbb\xce\xd0\xd6\xd7",
        _AS_IN_ASCII + "αβχδεφγηιϕκλμνοπθρστυωξψζΔΦΓΛΠΘΣΩΞΨ" + "−⊥′≤∞→°±≥×•÷≠≈∈∠√⋅",
        strict=True,
    )
)
WINGDINGS = dict(zip(" o\xa8\xe0\xfb\xfc\xfe", " ☐☐→✗✓☑", strict=True))
_FONTS = {"Symbol": SYMBOL_FONT, "Wingdings": WINGDINGS}
# Word keeps a symbol either as the key that was pressed, or as that code in the private range from F000.
_STORED = re.compile("[ -~\uf020-\uf0ff]")


def shown_in_font(text: str, font: str) -> str:
    """What a run in this font shows. A symbol that we don't know becomes UNKNOWN_SIGN."""
    if font not in _FONTS:
        return text
    return _STORED.sub(lambda match: _FONTS[font].get(chr(ord(match[0]) & 0xFF), UNKNOWN_SIGN), text)


def inserted_symbol(code: str, font: str) -> str:
    """The character of Word's `sym` element, whose code is hexadecimal."""
    if font not in _FONTS or not re.fullmatch("(?:[Ff0]0)?[0-9A-Fa-f]{2}", code):
        return UNKNOWN_SIGN
    return _FONTS[font].get(chr(int(code[-2:], 16)), UNKNOWN_SIGN)
