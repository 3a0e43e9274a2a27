"""A whole installation in one zip: `backup.json`, the database, the secret key and `uploads/`."""

import json
import re
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone
from django.utils.translation import gettext as _

from examgen.operations.dumps import dump_database, load_database
from schools.models import School, User
from textio.errors import BadInput

FORMAT = "examgen-backup/1"
HEADING, DATABASE, SECRET_KEY, UPLOADS = "backup.json", "database", "secret_key", "uploads/"
MAX_HEADING_BYTES = 2**20
_UPLOAD_NAME = re.compile(r"[\w-][\w.-]*(/[\w-][\w.-]*)*")


def back_up(output: IO[bytes]) -> dict[str, Any]:
    """Safe while the site is in use. It migrates nothing, so that it can come before an upgrade."""
    if not _holds_anything():
        raise BadInput(_("There is nothing to back up. Check EXAMGEN_DATA_DIR and DATABASE_URL."))
    heading: dict[str, Any] = {
        "format": FORMAT,
        "made_at": timezone.now().isoformat(),
        "database": connection.vendor,
        "migrations": sorted(MigrationRecorder(connection).applied_migrations()),
    }
    with ZipFile(output, "w", ZIP_DEFLATED, strict_timestamps=False) as archive, _scratch() as folder:
        # The database first: an upload is stored before the row that names it, so none can be missed.
        dump_database(Path(folder) / DATABASE)
        archive.write(Path(folder) / DATABASE, DATABASE)
        heading["uploads"] = sum(_add_upload(archive, name) for name in _uploads())
        if (key := settings.EXAMGEN_DATA_DIR / SECRET_KEY).exists():
            archive.write(key, SECRET_KEY)
        archive.writestr(HEADING, json.dumps(heading))
    return _summary(heading)


def restore(path: Path) -> dict[str, Any]:
    """Into an empty installation only. The database comes last and at once, so a failure can be retried."""
    try:
        with ZipFile(path) as archive, _scratch() as folder:
            heading = _read_heading(archive, path)
            if _holds_anything():
                raise BadInput(
                    _("This installation has data already. Restore into a new data folder or database.")
                )
            if damaged := archive.testzip():
                raise BadZipFile(damaged)
            dump = Path(archive.extract(DATABASE, folder))
            for name in _upload_names(archive, heading["uploads"]):
                with archive.open(UPLOADS + name) as entry:
                    default_storage.delete(name)
                    default_storage.save(name, File(entry))
            load_database(dump)
            if SECRET_KEY in archive.namelist():
                (key := settings.EXAMGEN_DATA_DIR / SECRET_KEY).touch(mode=0o600)
                key.write_bytes(archive.read(SECRET_KEY))
    except BadInput:
        raise
    except (BadZipFile, EOFError, KeyError, TypeError, ValueError, zlib.error) as error:
        message = _("{name} is damaged, or is not a backup from `examgen backup` ({error}).")
        raise BadInput(message.format(name=path, error=error)) from error
    return _summary(heading)


def _read_heading(archive: ZipFile, path: Path) -> dict[str, Any]:
    with archive.open(HEADING) as entry:
        heading: dict[str, Any] = json.loads(entry.read(MAX_HEADING_BYTES))
    known = MigrationLoader(None).disk_migrations
    if heading["format"] != FORMAT or not all(tuple(one) in known for one in heading["migrations"]):
        raise BadInput(_("{name} is from a newer Examgen. Upgrade first.").format(name=path))
    if heading["database"] != connection.vendor:
        message = _(
            "{name} holds a {theirs} database, and this installation uses {ours}. "
            "To change databases, move each school with `exportschool`."
        )
        raise BadInput(message.format(name=path, theirs=heading["database"], ours=connection.vendor))
    return heading


def _upload_names(archive: ZipFile, expected: int) -> list[str]:
    names = [name.removeprefix(UPLOADS) for name in archive.namelist() if name.startswith(UPLOADS)]
    names = [name for name in names if name and not name.endswith("/")]
    if len(names) != expected or not all(map(_UPLOAD_NAME.fullmatch, names)):
        raise ValueError(UPLOADS)
    return names


def _holds_anything() -> bool:
    tables = connection.introspection.table_names()
    return any(model._meta.db_table in tables and model._default_manager.exists() for model in (School, User))


def _uploads(folder: str = "") -> Iterator[str]:
    try:
        folders, files = default_storage.listdir(folder)
    except FileNotFoundError:
        return
    yield from filter(_UPLOAD_NAME.fullmatch, (folder + name for name in files))  # not a system's .DS_Store
    for name in folders:
        yield from _uploads(f"{folder}{name}/")


def _add_upload(archive: ZipFile, name: str) -> bool:
    try:
        with default_storage.open(name) as file, archive.open(UPLOADS + name, "w") as entry:
            shutil.copyfileobj(file, entry)
    except FileNotFoundError:  # deleted since it was listed
        return False
    return True


def _scratch() -> tempfile.TemporaryDirectory[str]:
    """Beside the data, since the system's temporary folder may be small or shared."""
    return tempfile.TemporaryDirectory(prefix="backup-", dir=settings.EXAMGEN_DATA_DIR)


def _summary(heading: dict[str, Any]) -> dict[str, Any]:
    return {name: heading[name] for name in ("made_at", "database", "uploads")}
