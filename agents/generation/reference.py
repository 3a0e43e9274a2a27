"""The text, file or link that an exam is to be written from."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _

from agents.generation.request import BadField
from sources.documents import Document
from sources.extract import document_from_text, extract_document
from sources.fetch import check_url
from sources.models import Source
from textio.errors import BadInput
from textio.pages.files import Progress

# Any scheme, so that ftp:// and file:// are refused as links rather than taken for a very short handout.
_LINK = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*://\S*")


@dataclass(frozen=True)
class Reference:
    """A document that has been read, a link that the worker will fetch, or a source stored earlier."""

    document: Document | None = None
    url: str = ""
    data: bytes | None = field(default=None, repr=False)
    source: Source | None = None


def is_link(text: str) -> bool:
    return bool(_LINK.fullmatch(text.strip()))


def read_reference(
    text: str = "", url: str = "", data: bytes | None = None, name: str = "", progress: Progress | None = None
) -> Reference | None:
    """Whatever can be refused quickly and without the network is refused here, before any work is queued.

    A long PDF or scan is left for the worker to read, unless there is `progress` to show.
    """
    text, url = text.strip(), url.strip()
    with _about_the_reference():
        if bool(text) + bool(url) + (data is not None) > 1:
            raise BadInput(_("Give one reference: text, a link or a file."))
        if data is not None:
            name = name or _("The reference")
            return Reference(extract_document(data, name, defer=not progress, progress=progress), data=data)
        if url or is_link(text):
            check_url(url or text)
            return Reference(url=url or text)
        return Reference(document_from_text(text, name or _("Pasted text"))) if text else None


def read_reference_text(value: Any) -> Reference | None:
    """One field that holds either text or a link."""
    if value is None or value == "":
        return None
    with _about_the_reference():
        if not isinstance(value, str):
            raise BadInput(_("The reference must be text or a link."))
        if not value.strip():
            raise BadInput(_("The reference is empty: it has no text."))
    return read_reference(text=value, name=_("The reference"))


@contextmanager
def _about_the_reference() -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadField("reference", str(error)) from error
