"""Migrating takes most of a short run's time, so a migrated SQLite database is kept in pytest's cache."""

import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path

import django
import pytest
from django.db import connection
from filelock import FileLock

ROOT = Path(__file__).parents[1]


def _migrations():
    files = [*ROOT.glob("*/migrations/0*.py"), ROOT / "requirements.txt"]
    found = {str(file.relative_to(ROOT)): sha256(file.read_bytes()).hexdigest() for file in files}
    return found | {"django": django.__version__}


def _copy(source, target):
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


@pytest.fixture(scope="session")
def kept_database(request):
    """The cache and its file, or None on PostgreSQL."""
    cache = getattr(request.config, "cache", None)
    if cache and connection.vendor == "sqlite":
        return cache, cache.mkdir("database") / "migrated.sqlite3"
    return None


@pytest.fixture(scope="session")
def django_db_keepdb(kept_database):
    """New migrations are applied to the kept database. A changed one starts it afresh."""
    if not kept_database:
        return False
    cache, file = kept_database
    with FileLock(f"{file}.lock"):
        applied = cache.get("database/migrations", None)
        if applied and applied.items() <= _migrations().items():
            _copy(file, connection.settings_dict["TEST"]["NAME"])
    return True


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, kept_database):
    if kept_database:
        cache, file = kept_database
        with FileLock(f"{file}.lock"):
            _copy(connection.settings_dict["NAME"], file)
            cache.set("database/migrations", _migrations())
