"""Migrating from nothing takes many seconds, so a migrated database of each kind is kept in pytest's cache.

The tests' own database, each Installation and each Stack begin as a copy. Runs at one time share it.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import uuid
from hashlib import sha256
from pathlib import Path

import django
import psycopg
import pytest
from django.apps import apps
from django.db import connection
from filelock import FileLock

from evals.stack import Stack
from evals.stack.services import postgres_bin

ROOT = Path(__file__).parents[1]
SQLITE = "examgen.sqlite3"


def new_database(server, name=None, template="template1"):
    """Its address, on the same PostgreSQL server."""
    name = name or f"examgen_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as database:
        database.execute(f'DROP DATABASE IF EXISTS "{name}"')
        database.execute(f'CREATE DATABASE "{name}" TEMPLATE {template}')
    return f"{server.rpartition('/')[0]}/{name}"


def _run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stderr


def _migrate(folder, url=""):
    settings = {"EXAMGEN_DATA_DIR": folder, "DATABASE_URL": url, "DJANGO_SETTINGS_MODULE": "examgen.settings"}
    _run(sys.executable, "-m", "examgen", "migrate", "--skip-checks", env=os.environ | settings, cwd=ROOT)


def _load(dump, url):
    _run(postgres_bin() / "pg_restore", "--single-transaction", "--no-owner", f"--dbname={url}", dump)


class Migrated:
    def __init__(self, folder):
        self.folder = folder
        files = [*ROOT.glob("*/migrations/0*.py"), ROOT / "requirements.txt"]
        self.sources = {str(file.relative_to(ROOT)): sha256(file.read_bytes()).hexdigest() for file in files}
        self.sources |= {"django": django.__version__, "postgres": str(postgres_bin())}

    def copy_to(self, file):
        """As a SQLite file."""

        def upgrade(kept):
            with tempfile.TemporaryDirectory() as folder:
                if kept.exists():
                    shutil.copy(kept, Path(folder, SQLITE))
                _migrate(folder)
                assert not Path(folder, f"{SQLITE}-wal").exists()
                shutil.copy(Path(folder, SQLITE), kept)

        Path(file).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        shutil.copy(self._kept("sqlite", upgrade), file)

    def load_into(self, url):
        """An empty PostgreSQL database."""

        def upgrade(kept):
            spare = new_database(url, "examgen_migrated")
            if kept.exists():
                _load(kept, spare)
            with tempfile.TemporaryDirectory() as folder:
                _migrate(folder, spare)
            _run(postgres_bin() / "pg_dump", "--format=custom", f"--file={kept}", spare)

        _load(self._kept("postgresql", upgrade), url)

    def _kept(self, name, upgrade):
        """New migrations are applied to the kept database. A changed one starts it afresh."""
        kept, record = self.folder / name, self.folder / f"{name}.json"
        with FileLock(f"{kept}.lock"):
            applied = json.loads(record.read_text()) if record.exists() else {}
            if applied != self.sources:
                record.unlink(missing_ok=True)
                if not applied or not applied.items() <= self.sources.items():
                    kept.unlink(missing_ok=True)
                upgrade(kept)
                record.write_text(json.dumps(self.sources))
        return kept


@pytest.fixture(scope="session")
def migrated(request, tmp_path_factory):
    cache = getattr(request.config, "cache", None)
    return Migrated(cache.mkdir("migrated") if cache else tmp_path_factory.mktemp("migrated"))


@pytest.fixture(scope="session", autouse=True)
def _stacks_begin_migrated(migrated):
    def fill(stack):
        if url := stack.environment.get("DATABASE_URL"):
            migrated.load_into(url)
        else:
            migrated.copy_to(Path(stack.environment["EXAMGEN_DATA_DIR"], SQLITE))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Stack, "fill_database", fill)
        yield


@pytest.fixture(scope="session")
def django_db_keepdb():
    return True


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings, migrated):
    """Django finds its test database there already."""
    if connection.vendor == "sqlite":
        migrated.copy_to(connection.settings_dict["TEST"]["NAME"])
    else:
        name = f"test_{connection.settings_dict['NAME']}"
        migrated.load_into(new_database(os.environ["TEST_DATABASE_URL"], name))


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    with django_db_blocker.unblock():
        # So that the first test finds what those after a flush do.
        apps.get_model("contenttypes.ContentType").objects.all().delete()
    if connection.vendor != "postgresql":
        yield
        return

    def delete_rows(operations, style, tables, **options):
        """TRUNCATE makes a new file for every table and index, after each test that commits."""
        return [f"DELETE FROM {operations.quote_name(table)}" for table in tables]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(type(connection.ops), "sql_flush", delete_rows)
        yield
