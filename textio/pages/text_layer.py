"""A PDF page's own text, where it can be trusted."""

import ctypes
import math
import re
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from pypdfium2 import PdfMatrix, raw

from textio.pages.content import WIDE, Content, Glyph, Ink, Rect, around, glyph_at
from textio.pages.drawings import PALE, WHITE, Drawings, colour_of, drawings_of, shown_matrix
from textio.pages.files import draw
from textio.pages.tags import described_formulas, is_artifact
from textio.symbol_fonts import UNKNOWN_SIGN, shown_in_font

CROP_DPI = 144
MOST_CHARACTERS = 30_000  # of a page; past this it is read as a picture, which takes a bounded time
MOST_DRAWINGS = 5_000
LONGEST_STAMP = 80  # a scan may still carry a stamp or a page number as text
UNMAPPED = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\uf8ff\ufffd-\uffff]")
# Ligatures, mathematical italics, and the radicals that some fonts give in place of Chinese characters
LOOKALIKES = re.compile(r"[\ufb00-\ufb06\u2f00-\u2fd5\u210e\U0001d400-\U0001d7ff]")
MATHTYPE = dict(zip("eVYQLUI", "⊙△▱∵⋯∪∩", strict=True))  # its font of extra signs
MAY_BE_TALL = frozenset("{∑∏∫\ufffd")  # as the brace of a system of equations is
BULLETS = dict(zip("\uf06c\uf06e\uf075\uf076\uf0a7\uf0d8", "••••••", strict=True))


@dataclass(frozen=True)
class _Look:
    """What the characters of one text object share."""

    size: float
    font: str
    level: bool
    hidden: bool
    white: bool
    aside: bool
    marked: bool
    fixed_width: bool
    content_id: int


def read_text_layer(page: Any) -> Content | None:
    """None if the page must be recognised: it is a scan, lies sideways, or its fonts give nonsense."""
    width, height = page.get_size()
    drawn = drawings_of(page)
    glyphs: list[Glyph] = []
    asides: list[Glyph] = []
    in_formulas: dict[tuple[int, str], list[Glyph]] = {}
    sideways, paper = 0, Rect(0, 0, width, height)
    with closing(page.get_textpage()) as characters:
        if characters.count_chars() > MOST_CHARACTERS:
            return None
        found = list(_glyphs(characters.raw, shown_matrix(page)))
        # The tags take a time that grows with the whole file, so they are only read where there is maths.
        has_maths = any("Math" in font for font in {look.font for _glyph, look in found})
        formulas = described_formulas(page) if has_maths else {}
        for glyph, look in found:
            is_unseen = look.white and not any(one.holds(glyph) for one in drawn.fills + drawn.pictures)
            if look.hidden or is_unseen or not paper.holds(glyph):
                continue
            sideways += not look.level
            if formula := formulas.get(look.content_id):
                in_formulas.setdefault(formula, []).append(glyph)
            else:
                (asides if look.aside or not look.level else glyphs).append(glyph)
    if not glyphs and not in_formulas and len(asides) - sideways > LONGEST_STAMP:
        glyphs, asides = asides, []  # Some programs tag everything as an artifact.
    if sideways > max(len(glyphs), LONGEST_STAMP) or not _is_sound(glyphs, drawn, paper):
        return None
    if len(drawn.rules) + len(drawn.shapes) + len(drawn.pictures) > MOST_DRAWINGS:
        return None
    content = Content(
        width, height, glyphs, drawn.rules, drawn.shapes, drawn.pictures, asides,
        image=cache(partial(draw, page, CROP_DPI)),
        box_of=lambda rect: (rect.left / width, rect.top / height, rect.right / width, rect.bottom / height),
    )  # fmt: skip
    for (_number, latex), parts in in_formulas.items():
        _add_formula(content, latex, parts)
    return content


def _glyphs(characters: Any, matrix: PdfMatrix) -> Iterator[tuple[Glyph, _Look]]:
    x, y, box = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF()
    looks: dict[int, _Look] = {}
    spaced, high = False, 0
    for at in range(raw.FPDFText_CountChars(characters)):
        code = raw.FPDFText_GetUnicode(characters, at)
        if 0xD800 <= code < 0xDC00:
            high = code
            continue
        if 0xDC00 <= code < 0xE000 and high:
            code = 0x10000 + (high - 0xD800 << 10) + code - 0xDC00
        text = chr(code) if code < 0x110000 else UNKNOWN_SIGN
        if text.isspace() or text in "\u200b\u2060\u2061\ufeff\uf020":
            spaced = spaced or (text.isspace() and not raw.FPDFText_IsGenerated(characters, at))
            continue
        if not (item := raw.FPDFText_GetTextObject(characters, at)):
            continue
        if (look := looks.get(address := ctypes.addressof(item.contents))) is None:
            look = looks[address] = _look(characters, at, item, matrix)
        raw.FPDFText_GetCharOrigin(characters, at, x, y)
        raw.FPDFText_GetLooseCharBox(characters, at, box)
        start, baseline = matrix.on_point(x.value, y.value)
        end = max(matrix.on_point(box.left, box.top)[0], matrix.on_point(box.right, box.bottom)[0])
        is_hyphen = text in "\x02\xad\ufffe" and (text == "\xad" or raw.FPDFText_IsHyphen(characters, at))
        text, size = "-" if is_hyphen else _shown(text, look.font), look.size
        glyph = Glyph(
            start, baseline - 0.8 * size, max(start, end), baseline + 0.2 * size, text, baseline, size
        )
        glyph.spaced, glyph.marked, glyph.fixed_width = spaced, look.marked, look.fixed_width
        if text in MAY_BE_TALL:
            edges = [ctypes.c_double() for _ in range(4)]
            raw.FPDFText_GetCharBox(characters, at, *edges)
            left, right, bottom, top = (edge.value for edge in edges)
            if (ink := Rect(*matrix.on_rect(left, bottom, right, top))).height > 1.35 * size:
                glyph.top, glyph.bottom, glyph.text = ink.top, ink.bottom, UNKNOWN_SIGN
        spaced = False
        yield glyph, look


def _look(characters: Any, at: int, item: Any, shown: PdfMatrix) -> _Look:
    raw.FPDFText_GetMatrix(characters, at, own := raw.FS_MATRIX())
    matrix, name = PdfMatrix.from_raw(own).multiply(shown), ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(characters, at, name, len(name), None)
    font, colour = name.value.decode("latin-1").rpartition("+")[2], colour_of(item)
    stated = raw.FPDFText_GetFontSize(characters, at)
    # A stretched bracket is as large as it is wide.
    size = abs(stated) * min(math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d))
    mode = raw.FPDFTextObj_GetTextRenderMode(item)
    is_bold = (
        bool(re.search("(?i)bold|black|heavy|CMBX", font)) or mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE
    )
    return _Look(
        size=max(size, 1),
        font=font,
        level=matrix.a * stated > 0 and abs(matrix.b) < 0.05 * abs(matrix.a),
        hidden=mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE or size < 2,
        white=min(colour) >= WHITE and mode == raw.FPDF_TEXTRENDERMODE_FILL,
        aside=is_artifact(item) or (PALE <= min(colour) < WHITE and size > 20),  # a watermark
        marked=is_bold or max(colour) - min(colour) > 80,
        fixed_width=bool(re.search("(?i)mono(?!type)|courier|consol|menlo|CMTT", font)),
        content_id=raw.FPDFPageObj_GetMarkedContentID(item),
    )


def _shown(text: str, font: str) -> str:
    if text.isascii() and text.isprintable() and not font.startswith(("MT-Extra", "MTExtra", "Wingdings")):
        return text
    if LOOKALIKES.match(text):
        return unicodedata.normalize("NFKC", text)
    if font.startswith(("MT-Extra", "MTExtra")):
        return (
            MATHTYPE.get(chr(ord(text) & 0xFF), UNKNOWN_SIGN)
            if text < "\x80" or UNMAPPED.match(text)
            else text
        )
    if font.startswith("Wingdings"):
        return BULLETS.get(chr(0xF000 | ord(text) & 0xFF)) or shown_in_font(text, "Wingdings")
    if "\uf020" <= text <= "\uf0ff" and font.startswith("Symbol"):
        return "=" if text == "\uf03d" else shown_in_font(text, "Symbol")
    return UNKNOWN_SIGN if text.isascii() or UNMAPPED.match(text) else text


def _is_sound(glyphs: list[Glyph], drawn: Drawings, paper: Rect) -> bool:
    text = "".join(" " * glyph.spaced + glyph.text for glyph in glyphs)
    if len(glyphs) <= LONGEST_STAMP:
        covered = sum(picture.width * picture.height for picture in drawn.pictures)
        is_outlined = len(drawn.shapes) > 100  # its letters were saved as drawings
        if covered > paper.width * paper.height / 2 or is_outlined or (drawn.pictures and not glyphs):
            return False
    return not is_nonsense(text)


def is_nonsense(text: str) -> bool:
    """A font that doesn't say which letters it draws gives signs, rare characters or unsayable words."""
    chinese = "".join(re.findall(r"[\u3400-\u9fff]", text))
    rare = min(chinese.encode(common, "replace").count(b"?") for common in ("gb2312", "big5"))
    odd = text.count(UNKNOWN_SIGN) + rare + len(re.findall(r"[!\"#&'*@`~¡-¯À-ÖØ-Þ]", text)) * (len(text) > 40)
    letters = "".join(re.findall("[a-z]{4,}", text.lower()))
    is_unsayable = (
        len(letters) > max(80, len(text) / 2) and sum(map(letters.count, "aeiou")) < len(letters) / 4.5
    )
    return odd > (len(text) + len(WIDE.findall(text)) / 4) / 5 or is_unsayable


def _add_formula(content: Content, latex: str, glyphs: list[Glyph]) -> None:
    """One glyph in place of those that print it. What runs on to another line is left empty."""
    size = max(content.size, *(glyph.size for glyph in glyphs))
    stretches = [glyphs[:1]]
    for glyph in glyphs[1:]:
        if abs(stretches[-1][-1].left - glyph.left) > 10 * size:
            stretches.append([])
        stretches[-1].append(glyph)
    for at, stretch in enumerate(stretches):
        rect = around(stretch)
        inside = rect.grown(0.3 * size)
        content.rules = [one for one in content.rules if not _is_part(one, inside)]
        content.shapes = [one for one in content.shapes if not _is_part(one, inside)]
        level = [one.baseline for one in stretch if one.size > 0.9 * size and one.text.isalnum()]
        baseline = level[0] if level and max(level) - min(level) < 0.2 * size else None
        formula = glyph_at(rect, Ink.MATHS, size, "" if at else latex, baseline)
        formula.spaced = stretch[0].spaced
        content.glyphs.append(formula)


def _is_part(drawing: Rect, formula: Rect) -> bool:
    return formula.holds(drawing) and drawing.width <= formula.width and drawing.height <= formula.height
