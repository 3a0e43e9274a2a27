"""A file for the browser to save."""

import io

from django.http import FileResponse
from django.utils.text import slugify


def file_download(
    data: bytes, title: str, extension: str, *, untitled: str, media_type: str | None = None
) -> FileResponse:
    """Named after `title` in a way that any file system takes, or `untitled` if nothing of it is left."""
    name = f"{slugify(title, allow_unicode=True)[:80] or untitled}.{extension}"
    return FileResponse(io.BytesIO(data), as_attachment=True, filename=name, content_type=media_type)
