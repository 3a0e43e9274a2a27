"""Uploaded files, kept only until they are read.

Their names may be students', so those are listed in a file too, and never in the workflow.
"""

import json
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from uuid import UUID, uuid4

from django.core.files.base import ContentFile, File
from django.core.files.storage import default_storage
from django.utils import timezone

from schools.models import School
from textio.limits import MEGABYTE
from textio.uploads import discard_upload
from textio.validation import UNSTORABLE

MAX_FILES = 1_000
MAX_FILE_BYTES = 120 * MEGABYTE
KEPT_FOR = timedelta(days=1)


class Upload(NamedTuple):
    name: str
    token: str  # empty for a file that was too large, or never arrived


def hold_file(school: School, file: File) -> Upload:
    token = str(uuid4()) if file.size <= MAX_FILE_BYTES else ""
    if token:
        default_storage.save(_path(school, token), file)
    return Upload(file.name or "", token)


@contextmanager
def held_file(school: School, token: str) -> Iterator[Path | None]:
    """A copy on this machine's disk, so that a copier's PDF is never in memory. None if it is gone."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "upload")
        with suppress(FileNotFoundError):
            if token:
                with default_storage.open(_path(school, token)) as file, path.open("wb") as copy:
                    shutil.copyfileobj(file, copy)
        yield path if path.exists() else None


def hold_list(school: School, uploads: Sequence[Upload]) -> str:
    listed = [(UNSTORABLE.sub("", name)[:255], token) for name, token in uploads]
    return hold_file(school, ContentFile(json.dumps(listed).encode())).token


def held_list(school: School, token: str) -> list[Upload]:
    with held_file(school, token) as path:
        return [Upload(*listed) for listed in json.loads(path.read_bytes())] if path else []


def forget_list(school: School, token: str) -> None:
    """With its files."""
    for each in filter(None, [*(upload.token for upload in held_list(school, token)), token]):
        discard_upload(_path(school, each))


def forget_old_scans() -> None:
    """The sweep, for uploads that were broken off."""
    for school in School.objects.all():
        _forget_old_files(school)


def _path(school: School, token: str) -> str:
    return f"{school.pk}/scans/{token and UUID(token)}"


def _forget_old_files(school: School) -> None:
    folder = _path(school, "")
    with suppress(FileNotFoundError):
        for name in default_storage.listdir(folder)[1]:
            if default_storage.get_modified_time(folder + name) < timezone.now() - KEPT_FOR:
                discard_upload(folder + name)
