"""A canvas as PNG, for formats that take no SVG."""

import io
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any
from unicodedata import decomposition, normalize

from django.contrib.staticfiles import finders

from exams.figures.canvas import Canvas, Text
from exams.figures.svg import DASH, GAP, is_italic

SHARPNESS = 2  # pixels of the file for each of the canvas
_ZOOM = 2 * SHARPNESS  # Pillow's lines have hard edges, so they are drawn larger and shrunk
_OWN_FONTS = ("Main-Regular", "Math-Italic", "AMS-Regular")
_SYSTEM_FONTS = (
    "NotoSerifCJK-Regular.ttc", "NotoSansCJK-Regular.ttc", "wqy-microhei.ttc", "wqy-zenhei.ttc", "simsun.ttc",
    "msyh.ttc", "Songti.ttc", "Hiragino Sans GB.ttc", "DejaVuSerif.ttf", "times.ttf",
)  # fmt: skip
_CHINESE_FACE = 2  # of a Noto collection


def png_of(canvas: Canvas) -> tuple[bytes, list[str]]:
    """With the labels that no font here can write. The picture has [1], [2]… in their places."""
    from PIL import Image, ImageDraw

    corner, width, height = canvas.frame()
    picture = Image.new("L", (width * _ZOOM, height * _ZOOM), "white")
    pen, unwritten = ImageDraw.Draw(picture), []

    def pixels(points: Sequence[complex]) -> list[tuple[float, float]]:
        return [((point - corner).real * _ZOOM, (point - corner).imag * _ZOOM) for point in points]

    for line in canvas.lines:
        if line.fill:
            pen.polygon(pixels(line.points), fill=line.fill)
        for part in (_dashes(line.points) if line.dashed else [line.points]) if line.width else ():
            pen.line(pixels(part), fill=line.colour, width=round(line.width * _ZOOM), joint="curve")
    for text in canvas.texts:
        if not all(font for _letter, font, _drop in _letters(text)):
            unwritten.append(text.text)
            text = Text(f"[{len(unwritten)}]", text.centre, text.size)
        letters = list(_letters(text))
        [(x, y)] = pixels([text.centre + text.size * 0.34j])
        x -= sum(font.getlength(letter) for letter, font, _drop in letters) / 2
        for letter, font, drop in letters:
            pen.text((x, y + drop * text.size * _ZOOM), letter, fill="black", font=font, anchor="ls")
            x += font.getlength(letter)
    picture.reduce(_ZOOM // SHARPNESS).save(output := io.BytesIO(), "PNG", dpi=(96 * SHARPNESS,) * 2)
    return output.getvalue(), unwritten


def _dashes(points: Sequence[complex]) -> Iterator[list[complex]]:
    gone = 0.0
    for start, end in pairwise(points):
        length = abs(end - start)
        dash = -(gone % (DASH + GAP))
        while dash < length:
            if dash + DASH > 0 and length:
                yield [start + (end - start) * at / length for at in (max(dash, 0), min(dash + DASH, length))]
            dash += DASH + GAP
        gone += length


def _letters(text: Text) -> Iterator[tuple[str, Any, float]]:
    """Each with its font, if there is one, and how far below the line it stands."""
    for letter in text.text:
        drop = {"<sub>": 0.2, "<super>": -0.35}.get(decomposition(letter).partition(" ")[0], 0)
        plain = normalize("NFKC", letter) if drop else letter
        size = round(text.size * _ZOOM * (0.66 if drop else 0.94))
        yield plain, _font_with(plain, size, is_italic(text) and letter.isalpha()), drop


@lru_cache(maxsize=1024)
def _font_with(letter: str, size: int, italic: bool) -> Any:
    for name in (*_OWN_FONTS[italic:], *_SYSTEM_FONTS):
        font = _font(name, size)
        if font and (letter == " " or bytes(font.getmask(letter)) != bytes(font.getmask("\U0010fffd"))):
            return font
    return None


@cache
def _font(name: str, size: int) -> Any:
    from PIL import ImageFont

    path = finders.find(f"vendor/katex/fonts/KaTeX_{name}.woff2") if name in _OWN_FONTS else name
    try:
        return ImageFont.truetype(str(path), size, index=_CHINESE_FACE if "CJK" in name else 0)
    except OSError:
        return None
