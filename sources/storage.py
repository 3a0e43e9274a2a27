"""Keeping a document for its school, and getting it back."""

import hashlib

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
        pages=[[page.number, page.text] for page in document.pages],
        page_count=document.pages[-1].number if document.paged else None,
        warnings=list(document.warnings),
        digest=digest_of(document),
        in_library=in_library,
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


def load_document(source: Source) -> Document:
    pages = tuple(Page(number, text) for number, text in source.pages)
    return Document(source.name, pages, tuple(source.warnings), paged=source.page_count is not None)


def digest_of(document: Document) -> str:
    return hashlib.sha256(document.text.encode()).hexdigest()
