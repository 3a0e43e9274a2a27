"""Write a school's archive, a batch of rows at a time."""

import json
import shutil
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from itertools import accumulate, count, islice
from typing import IO, Any
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.files.storage import default_storage
from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from schools.archive.layout import FORMAT, HEADING, archived_models, files_of, row_to_json
from schools.models import Membership, School
from schools.people import login_is_shared
from schools.tenancy import SchoolOwned, school_scope
from textio.errors import BadInput

BATCH = 200


def export_school(
    school: School,
    output: IO[bytes],
    *,
    with_passwords: bool = False,
    without: Collection[UUID] = (),
    on_progress: Callable[[int], None] = lambda percent: None,
) -> dict[str, int]:
    """Returns the rows in each table. Password hashes are for the operator, and never a shared login's."""
    with school_scope(school), _one_moment(), ZipFile(output, "w", ZIP_DEFLATED) as archive:
        tables = {label: model.objects.exclude(pk__in=without) for label, model in archived_models().items()}
        counts = {label: rows.count() for label, rows in tables.items()}
        batches = (size for label, rows in tables.items() for size in _write_table(archive, label, rows))
        for written in accumulate(batches):
            on_progress(100 * written // sum(counts.values()))
        logins = {
            str(member.user_id): {
                "username": member.user.username,
                "is_active": member.user.is_active,
                "password": member.user.password if with_passwords and not login_is_shared(member) else None,
            }
            for member in Membership.objects.select_related("user")
        }
        heading = {"format": FORMAT, "school": row_to_json(school), "logins": logins, "rows": counts}
        archive.writestr(HEADING, json.dumps(heading))
    return counts


def _write_table(archive: ZipFile, label: str, table: QuerySet[SchoolOwned]) -> Iterator[int]:
    """Yields the size of each batch that it has written."""
    links = [field.name for field in table.model._meta.many_to_many]
    size = getattr(table.model, "ARCHIVE_BATCH", BATCH)  # fewer, where each row is large
    rows = table.order_by("pk").prefetch_related(*links).iterator(size)
    for number in count():
        if not (batch := list(islice(rows, size))):
            break
        archive.writestr(f"tables/{label}/{number}.json", json.dumps(list(map(row_to_json, batch))))
        for name in (name for row in batch for name in files_of(row)):
            _write_file(archive, name)
        yield len(batch)


def _write_file(archive: ZipFile, name: str) -> None:
    try:
        with default_storage.open(name) as file, archive.open(f"files/{name}", "w") as entry:
            shutil.copyfileobj(file, entry)
    except FileNotFoundError:
        raise BadInput(_("The upload {name} is missing from the data folder.").format(name=name)) from None


@contextmanager
def _one_moment() -> Iterator[None]:
    """Every table as it was at one instant, without making students' saves wait."""
    database: Any = connection
    database.ensure_connection()
    is_outermost = not database.in_atomic_block
    usual_mode = getattr(database, "transaction_mode", None)
    database.transaction_mode = "DEFERRED"  # SQLite's usual one takes the write lock
    with transaction.atomic():
        database.transaction_mode = usual_mode
        if database.vendor == "postgresql" and is_outermost:
            database.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        yield
