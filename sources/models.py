from pathlib import PurePosixPath
from typing import Any

from django.db import models, transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils.translation import gettext_lazy as _

from schools.models import Membership
from schools.tenancy import SchoolOwned
from sources.documents import MAX_NAME
from sources.vector_field import VectorField
from telemetry.models import Workflow
from textio.uploads import discard_upload


def upload_path(source: "Source", name: str) -> str:
    """Under the school's id, and never named by the uploader."""
    suffix = PurePosixPath(name).suffix.lower()
    safe = suffix.isascii() and suffix[1:].isalnum() and len(suffix) <= 9
    return f"{source.school_id}/sources/{source.id}{suffix if safe else ''}"


class Source(SchoolOwned):
    """A file, link or pasted text: the reference of one request, or a document in the school's library."""

    name = models.CharField(_("name"), max_length=MAX_NAME)
    url = models.TextField(blank=True)
    file = models.FileField(upload_to=upload_path, max_length=200, blank=True)
    uploaded_by = models.ForeignKey(Membership, models.SET_NULL, null=True, blank=True, related_name="+")
    pages = models.JSONField(default=list)  # [number, text] for each page that has text
    page_count = models.PositiveIntegerField(null=True)  # None where the file has no pages of its own
    # None once the text is whole. Until then `pages` holds a `PageReading` for each page that is done.
    pages_read = models.PositiveIntegerField(null=True)
    warnings = models.JSONField(default=list)
    digest = models.CharField(max_length=64)  # of the text, so another copy of it is recognised

    in_library = models.BooleanField(default=False)
    workflow = models.ForeignKey(Workflow, models.SET_NULL, null=True, blank=True, related_name="+")
    chunk_count = models.PositiveIntegerField(default=0)
    embedded_count = models.PositiveIntegerField(default=0)
    embedding_model = models.CharField(max_length=255, blank=True)

    class Meta:
        verbose_name = _("source")
        verbose_name_plural = _("sources")
        ordering = ["-created_at"]
        constraints = [
            models.UniqueConstraint(
                fields=["school", "digest"], condition=models.Q(in_library=True), name="once_in_a_library"
            )
        ]

    def __str__(self) -> str:
        return self.name


class Chunk(SchoolOwned):
    """A passage of a library document, with what search needs to find it."""

    source = models.ForeignKey(Source, models.CASCADE, related_name="chunks")
    page = models.PositiveIntegerField()
    start = models.PositiveIntegerField()  # in the document's text
    text = models.TextField()
    terms = models.TextField()
    embedding = VectorField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["source", "start"], name="one_chunk_at_an_offset")]

    def __str__(self) -> str:
        return self.text[:50]


@receiver(post_delete, sender=Source)
def _delete_file(instance: Source, **kwargs: Any) -> None:
    if name := instance.file.name:
        transaction.on_commit(lambda: discard_upload(name))
