"""An upload, kept between its preview and its import."""

from contextlib import suppress
from datetime import timedelta
from uuid import UUID, uuid4

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.utils import timezone
from django.utils.translation import gettext as _

from schools.models import School
from textio.errors import BadInput
from textio.uploads import discard_upload

KEPT_FOR = timedelta(days=1)


def hold_upload(school: School, data: bytes) -> UUID:
    _forget_old_uploads(school)
    default_storage.save(_path(school, token := uuid4()), ContentFile(data))
    return token


def held_upload(school: School, token: UUID) -> bytes:
    try:
        with default_storage.open(_path(school, token)) as file:
            return file.read()
    except FileNotFoundError:
        raise BadInput(
            _("This preview was imported already, or is too old. Choose the file again.")
        ) from None


def forget_upload(school: School, token: UUID | str) -> None:
    discard_upload(_path(school, token))


def _path(school: School, token: UUID | str) -> str:
    return f"{school.pk}/imports/{token}"


def _forget_old_uploads(school: School) -> None:
    with suppress(FileNotFoundError):
        for token in default_storage.listdir(_path(school, ""))[1]:
            if default_storage.get_modified_time(_path(school, token)) < timezone.now() - KEPT_FOR:
                forget_upload(school, token)
