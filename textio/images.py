"""Pictures that are safe to show in a page."""

import io
import math
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.utils.translation import gettext as _

from textio.errors import BadInput
from textio.limits import MEGABYTE, require_size

MAX_IMAGE_BYTES = 5 * MEGABYTE
MAX_PIXELS = 25_000_000
MAX_PHOTO_BYTES = 20 * MEGABYTE
MAX_JPEG_PIXELS = 70_000_000  # of a photo
PHOTO_SIDE = 2000  # a photo is kept at most this wide and high
# Pillow calls a phone's JPEG with a depth map or preview "MPO".
MEDIA_TYPES = {
    "PNG": "image/png",
    "JPEG": "image/jpeg",
    "MPO": "image/jpeg",
    "GIF": "image/gif",
    "WEBP": "image/webp",
}


def read_image(data: bytes, name: str) -> tuple[bytes, str]:
    """The unchanged bytes and their media type, judged by decoding them and never by the file's name."""
    require_size(len(data), MAX_IMAGE_BYTES, name)
    with _opened(data, name) as image:
        _require_pixels(image, MAX_PIXELS, name)
        image.load()
        return data, MEDIA_TYPES[str(image.format)]


def clean_photo(data: bytes, name: str) -> bytes:
    """An upright JPEG of only the pixels, so without the place, time or device that took it."""
    from PIL import Image, ImageOps

    with _opened(data, name) as image:
        # A JPEG is shrunk while it is decoded, so a larger one takes no more memory.
        _require_pixels(image, MAX_JPEG_PIXELS if image.format in ("JPEG", "MPO") else MAX_PIXELS, name)
        scale = PHOTO_SIDE / max(image.size)
        image.draft("RGB", (math.ceil(image.width * scale), math.ceil(image.height * scale)))
        upright = ImageOps.exif_transpose(image)
        if upright.mode.startswith("I"):  # 16-bit grey, which `convert` would turn white
            upright = upright.point(lambda level: level / 256)
        upright = upright.convert("RGBA" if upright.has_transparency_data else "RGB")
        upright.thumbnail((PHOTO_SIDE, PHOTO_SIDE))
    bare = Image.new("RGB", upright.size, "white")
    bare.paste(upright, mask=upright if upright.mode == "RGBA" else None)
    bare.save(output := io.BytesIO(), "JPEG", quality=75)
    return output.getvalue()


@contextmanager
def _opened(data: bytes, name: str) -> Iterator[Any]:
    from PIL import Image

    try:
        with Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP"]) as image:
            yield image
    except BadInput:
        raise
    except Image.DecompressionBombError as error:
        raise _too_many_pixels(MAX_PIXELS, name) from error
    except (OSError, SyntaxError, ValueError, EOFError, struct.error) as error:
        raise BadInput(
            _("{name} isn't a readable PNG, JPEG, GIF or WebP picture.").format(name=name)
        ) from error


def _require_pixels(image: Any, limit: int, name: str) -> None:
    if image.width * image.height > limit:
        raise _too_many_pixels(limit, name)


def _too_many_pixels(limit: int, name: str) -> BadInput:
    message = _("{name} has more than {limit} million pixels. Make the picture smaller.")
    return BadInput(message.format(name=name, limit=limit // 1_000_000))
