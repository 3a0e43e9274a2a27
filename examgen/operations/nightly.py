"""Dated backups in a folder, each tried before it takes an older one's place."""

import os
import re
import subprocess
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from django.conf import settings
from django.db import connection
from django.utils import timezone
from django.utils.translation import gettext as _

from examgen.operations.backups import back_up
from schools.commands import private_file
from textio.errors import BadInput, Unavailable

_NAME = re.compile(r"examgen-\d{8}-\d{6}\.zip")
# Not these, or the trial would restore into the real database and bucket.
_OF_THIS_INSTALLATION = ("DATABASE_URL", "REDIS_URL", "EXAMGEN_UPLOADS_S3_URL")


def back_up_into(folder: Path, keep: int) -> dict[str, Any]:
    if keep < 1:
        raise BadInput(_("Keep at least one backup."))
    path = folder / f"examgen-{timezone.now():%Y%m%d-%H%M%S}.zip"
    untried = path.with_suffix(".untried")
    try:
        with private_file(str(untried)) as file:
            summary = back_up(file)
        tried = _try(untried)
        untried.replace(path)
    finally:
        untried.unlink(missing_ok=True)
    for older in sorted(one for one in folder.iterdir() if _NAME.fullmatch(one.name) and one != path)[::-1][
        keep - 1 :
    ]:
        older.unlink()
    return summary | {"file": str(path), "tried": tried}


def note_backup() -> None:
    _mark().touch()


def last_backup() -> datetime | None:
    return datetime.fromtimestamp(_mark().stat().st_mtime, UTC) if _mark().exists() else None


def _mark() -> Path:
    return Path(settings.EXAMGEN_DATA_DIR) / "last_backup"


def _try(path: Path) -> str:
    """Restoring PostgreSQL's needs an empty database, which only the operator can make."""
    failed = _("The new backup can't be restored, so the older ones are kept: {error}")
    if connection.vendor != "sqlite":
        with ZipFile(path) as archive:
            if damaged := archive.testzip():
                raise Unavailable(failed.format(error=damaged))
        return "read"
    with tempfile.TemporaryDirectory(prefix="trial-", dir=path.parent) as empty:
        kept = {
            name: value for name, value in os.environ.items() if not name.startswith(_OF_THIS_INSTALLATION)
        }
        command = [sys.executable, "-m", "examgen", "restore", str(path)]
        result = subprocess.run(
            command, env=kept | {"EXAMGEN_DATA_DIR": empty}, capture_output=True, text=True
        )
    if result.returncode:
        raise Unavailable(failed.format(error=result.stderr.strip()[-500:]))
    return "restored"
