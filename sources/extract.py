"""From an uploaded file to its text. The content decides the format; the name only helps."""

import re

from django.utils.translation import gettext as _

from sources.documents import (
    MAX_FILE_BYTES,
    MAX_NAME,
    UNPRINTABLE,
    Document,
    collect_pages,
)
from sources.readers.office import read_slides, read_word
from sources.readers.pdf import read_pdf
from sources.readers.web_pages import read_web_page
from textio.archives import damaged, is_archive, open_archive
from textio.encodings import decode_text
from textio.errors import BadInput
from textio.limits import require_size
from textio.pages.files import PICTURE_EXTENSIONS, Progress, is_pdf, is_picture

ACCEPTED_EXTENSIONS = ".pdf,.docx,.pptx,.html,.htm,.md,.markdown,.txt," + PICTURE_EXTENSIONS
HTML_START = re.compile(
    r"\s*+(?:<\?xml[^>]*+>\s*+|<!--.{0,2000}?-->\s*+){0,5}+<(?:!doctype html|html|head|body)\b",
    re.IGNORECASE | re.DOTALL,
)
EMBEDDED_PICTURE = re.compile(r"\(data:image/[\w+]+;base64,[A-Za-z0-9+/=]++\)")


def extract_document(
    data: bytes, name: str, *, from_web: bool = False, defer: bool = False, progress: Progress | None = None
) -> Document:
    """Read a PDF, photo, Word, PowerPoint, HTML, Markdown or text file, or say why it can't be used.

    A page `from_web` loses its menus and advertisements; an uploaded one is kept whole.
    With `defer`, a long PDF or scan is only counted, for `long_files.finish_reading` to read.
    """
    name = _tidy_name(name)
    require_size(len(data), MAX_FILE_BYTES, name)
    if is_archive(data):
        return _with_text(_read_office_file(data, name))
    if is_pdf(data) or is_picture(data):
        return read_pdf(data, name, from_web=from_web, defer=defer, progress=progress)
    if data.startswith(b"{\\rtf"):
        raise _unsupported(name)
    text = decode_text(data, name)
    if not from_web and text.strip() and name.lower().endswith((".pdf", ".docx", ".pptx")):
        raise damaged(name)  # Usually a sign-in or error page, saved under the name of the download.
    if HTML_START.match(text) or name.lower().endswith((".html", ".htm", ".xhtml")):
        text = read_web_page(text, name, main_text_only=from_web)
    return document_from_text(EMBEDDED_PICTURE.sub("()", text), name)


def document_from_text(text: str, name: str) -> Document:
    """Pasted text, kept as typed."""
    name = _tidy_name(name)
    return _with_text(Document(name, collect_pages([text], name)))


def _read_office_file(data: bytes, name: str) -> Document:
    archive = open_archive(data, name)
    if archive.kind == "docx":
        return read_word(archive)
    if archive.kind == "pptx":
        return read_slides(archive)
    raise _unsupported(name)


def _with_text(document: Document) -> Document:
    if not any(character.isalnum() for page in document.pages for character in page.text):
        raise BadInput(_("{name} is empty: it has no text.").format(name=document.name))
    return document


def _tidy_name(name: str) -> str:
    name = " ".join(UNPRINTABLE.sub("", str(name)).split())
    return name if len(name) <= MAX_NAME else f"{name[: MAX_NAME - 21]}…{name[-20:]}"


def _unsupported(name: str) -> BadInput:
    return BadInput(
        _("{name} isn't a PDF, photo, Word (.docx), PowerPoint (.pptx), HTML, Markdown or text file.").format(
            name=name
        )
    )
