"""Bytes to text, whichever program saved them."""

import re

import chardet
from django.utils.translation import gettext as _

from textio.errors import BadInput

# With every encoding on offer, short files are often misread.
ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be", "gb18030",
    "cp1252",
)  # fmt: skip
_WORD = re.compile(rb"(?:[\x80-\xff].?|[A-Za-z])+")


def decode_text(data: bytes, name: str) -> str:
    """The text of a file, with `\\n` line ends and no byte order mark. Binary files are refused."""
    # Each word that isn't ASCII, once: given it whole, chardet takes an English quiz with 答案 for cp1252.
    words = (word for line in data.splitlines() if not line.isascii() for word in _WORD.findall(line))
    sample = data if b"\0" in data else b"".join(dict.fromkeys(w + b"  " for w in words if not w.isascii()))
    found = chardet.detect(
        sample, include_encodings=ENCODINGS, max_bytes=len(sample) or 1, no_match_encoding="utf-8"
    )
    try:
        text = data.decode(found["encoding"]) if found["encoding"] else None
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(error.encoding, "replace").count("\n") + 1
        raise BadInput(
            _("{name}, line {line}: the text is damaged or mixes encodings. Save it again as UTF-8.").format(
                name=name, line=line
            )
        ) from error
    if text is None or "\x00" in text:
        raise BadInput(_("{name} is a binary file, not text.").format(name=name))
    return re.sub(r"\r\r\n|\r\n?", "\n", text.lstrip("\ufeff").rstrip("\x1a"))  # DOS ends a file with Ctrl-Z.
