"""Keeping a document for its school, and getting it back."""

import hashlib
from typing import Any

from django.core.files.base import ContentFile

from schools.models import Membership, School
from schools.tenancy import school_scope
from sources.documents import Document, Page
from sources.models import Source
from textio.uploads import discard_upload


def store_source(
    school: School,
    document: Document,
    *,
    data: bytes | None = None,
    url: str = "",
    uploaded_by: Membership | None = None,
    in_library: bool = False,
) -> Source:
    """Store the text and, if `data` is given, the file that it came from."""
    source = Source(
        school=school,
        name=document.name,
        url=url,
        uploaded_by=uploaded_by,
        in_library=in_library,
        **text_fields(document, data),
    )
    if data is not None:
        source.file.save(document.name, ContentFile(data), save=False)
    try:
        with school_scope(school):
            source.save()
    except Exception:
        if source.file.name:
            discard_upload(source.file.name)
        raise
    return source


def text_fields(document: Document, data: bytes | None) -> dict[str, Any]:
    return {
        "pages": [[page.number, page.text] for page in document.pages],
        "page_count": document.pages_to_read or (document.pages[-1].number if document.paged else None),
        "pages_read": 0 if document.pages_to_read else None,
        "warnings": list(document.warnings),
        "digest": digest_of(document, data),
    }


def load_document(source: Source) -> Document:
    pages = tuple(Page(number, text) for number, text, *_while_reading in source.pages)
    return Document(source.name, pages, tuple(source.warnings), paged=source.page_count is not None)


def digest_of(document: Document, data: bytes | None = None) -> str:
    """Until its pages are read, a file is known by its bytes."""
    return hashlib.sha256(data if data and document.pages_to_read else document.text.encode()).hexdigest()
