"""A draft's files, kept until it is imported or forgotten."""

from contextlib import suppress
from datetime import timedelta
from typing import Any
from uuid import uuid4

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.utils import timezone
from django.utils.translation import gettext as _

from exams.exchange.files import File, Upload
from exams.models import ImportDraft
from schools.models import School
from textio.errors import BadInput
from textio.uploads import discard_upload

KEPT_FOR = timedelta(days=7)


def too_old() -> BadInput:
    return BadInput(_("This preview was imported already, or is too old. Choose the file again."))


def hold_upload(school: School, upload: Upload) -> dict[str, Any]:
    """Gives what `ImportDraft.upload` stores."""

    def hold(data: bytes, name: str) -> list[str]:
        default_storage.save(_path(school.pk, token := str(uuid4())), ContentFile(data))
        return [token, name]

    _forget_old_files(school)
    return {"pages": [hold(*file) for file in upload.pages], "keys": upload.keys and hold(*upload.keys)}


def held_upload(draft: ImportDraft) -> Upload:
    def held(token: str, name: str) -> File:
        try:
            with default_storage.open(_path(draft.school_id, token)) as file:
                return file.read(), name
        except FileNotFoundError:
            raise too_old() from None

    if not draft.upload:
        raise too_old()
    keys = draft.upload["keys"]
    return Upload(tuple(held(*file) for file in draft.upload["pages"]), held(*keys) if keys else None)


def forget_upload(draft: ImportDraft) -> None:
    for token, _name in filter(None, [*draft.upload.get("pages", ()), draft.upload.get("keys")]):
        discard_upload(_path(draft.school_id, token))


def _path(school_id: object, token: str) -> str:
    return f"{school_id}/imports/{token}"


def _forget_old_files(school: School) -> None:
    """Those whose draft went with its teacher, or was never stored."""
    in_use = repr(list(ImportDraft.objects.values_list("upload", flat=True)))
    with suppress(FileNotFoundError):
        for token in default_storage.listdir(_path(school.pk, ""))[1]:
            path = _path(school.pk, token)
            if token not in in_use and default_storage.get_modified_time(path) < timezone.now() - KEPT_FOR:
                discard_upload(path)
