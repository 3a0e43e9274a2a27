"""Bytes to text, whichever program saved them."""

import codecs
import re

from django.utils.translation import gettext as _

from textio.errors import BadInput

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
SAMPLE_SIZE = 64 * 1024


def decode_text(data: bytes, name: str) -> str:
    """The text of a file, with `\\n` line ends and no byte order mark. Binary files are refused."""
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding).rstrip("\x1a") if encoding else None  # DOS ends a file with Ctrl-Z.
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(error.encoding, "replace").count("\n") + 1
        raise BadInput(
            _("{name}, line {line}: the text is damaged or mixes encodings. Save it again as UTF-8.").format(
                name=name, line=line
            )
        ) from error
    if text is None or _is_binary(text):
        raise BadInput(_("{name} is a binary file, not text.").format(name=name))
    return re.sub(r"\r\r\n|\r\n?", "\n", text.lstrip("\ufeff"))


def _encoding_of(data: bytes) -> str | None:
    for mark, encoding in BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    if b"\x00" in data:
        return _unmarked_utf16(data)
    if _is_utf8(data):
        return "utf-8"
    # Detectors misread short files, so the two likely legacy encodings are tried before one is asked.
    chinese = _decoded(data, "gb18030")
    if chinese is not None and _is_everyday_chinese(chinese):
        return "gb18030"
    if _is_western(data):
        return "cp1252"
    if chinese is not None and len(data) < 200:
        return "gb18030"

    from charset_normalizer import from_bytes

    guess = from_bytes(data).best()
    return guess.encoding if guess else None


def _decoded(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def _unmarked_utf16(data: bytes) -> str | None:
    """Spaces, digits and line ends put their zero byte on the same side throughout."""
    encoding = "utf-16-be" if data[0::2].count(0) > data[1::2].count(0) else "utf-16-le"
    text = _decoded(data, encoding)
    if text is None:
        return None
    sample = text[:SAMPLE_SIZE]
    unprintable = sum(not (character.isprintable() or character.isspace()) for character in sample)
    return encoding if unprintable * 50 <= len(sample) else None


def _is_utf8(data: bytes) -> bool:
    """True also for UTF-8 with a few broken bytes, which must be reported, not read as something else."""
    if _decoded(data, "utf-8") is not None:
        return True
    text = data.decode("utf-8", "replace")
    broken = text.count("\ufffd")
    sound = len(text) - len(text.encode("ascii", "ignore")) - broken
    return sound > 5 * broken


def _is_everyday_chinese(text: str) -> bool:
    """Western accents and Big5 often pass as GB18030, but as rare characters outside GB2312."""
    characters = re.findall(r"[^\x00-\x7f]", text)[:SAMPLE_SIZE]
    rare = sum(
        not character.encode("gb2312", "ignore") and len(character.encode("gb18030")) == 2
        for character in characters
    )
    return rare * 4 <= len(characters)


def _is_western(data: bytes) -> bool:
    """Accents and curly quotes stand among plain letters; other scripts come in runs."""
    return not re.search(rb"[\x80-\xff]{4}", data) and _decoded(data, "cp1252") is not None


def _is_binary(text: str) -> bool:
    sample = text[:SAMPLE_SIZE]
    return "\x00" in text or len(CONTROL.findall(sample)) > max(2, len(sample) // 100)
