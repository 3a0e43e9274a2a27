"""Pictures that are safe to show in a page."""

import io

from django.utils.translation import gettext as _

from textio.errors import BadInput
from textio.limits import MEGABYTE, require_size

MAX_IMAGE_BYTES = 5 * MEGABYTE
MAX_PIXELS = 25_000_000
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
    from PIL import Image

    require_size(len(data), MAX_IMAGE_BYTES, name)
    try:
        with Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP"]) as image:
            if image.width * image.height > MAX_PIXELS:
                raise Image.DecompressionBombError
            image.load()
            return data, MEDIA_TYPES[str(image.format)]
    except Image.DecompressionBombError as error:
        raise BadInput(
            _("{name} has more than {limit} million pixels. Make the picture smaller.").format(
                name=name, limit=MAX_PIXELS // 1_000_000
            )
        ) from error
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise BadInput(
            _("{name} isn't a readable PNG, JPEG, GIF or WebP picture.").format(name=name)
        ) from error
