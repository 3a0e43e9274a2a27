"""The database as one file, taken at one instant by the database's own means."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from typing import Any

from django.db import DatabaseError, connection
from django.utils.translation import gettext as _


def dump_database(target: Path) -> None:
    if connection.vendor == "postgresql":
        _run("pg_dump", "--format=custom", "--compress=0", f"--file={target}")
        return
    with connection.wrap_database_errors, closing(sqlite3.connect(target)) as copy:
        _sqlite().backup(copy)


def load_database(dump: Path) -> None:
    """Replaces every table, so the caller must know that they are empty."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:  # `migrate` may have made tables that the dump doesn't know
            for table in connection.introspection.django_table_names(only_existing=True):
                cursor.execute(f"DROP TABLE IF EXISTS {connection.ops.quote_name(table)} CASCADE")
            cursor.execute("DROP TABLE IF EXISTS django_migrations")
        _run("pg_restore", "--single-transaction", "--no-owner", "--no-acl", "--no-comments", str(dump))
        return
    with connection.wrap_database_errors, closing(sqlite3.connect(dump)) as copy:
        copy.backup(_sqlite())


def _sqlite() -> Any:
    connection.ensure_connection()
    return connection.connection


def _run(name: str, *arguments: str) -> None:
    program = shutil.which(name, path=os.environ.get("POSTGRES_BIN")) or shutil.which(name)
    if not program:
        message = _("{program} isn't on PATH or in POSTGRES_BIN. Install PostgreSQL's client programs.")
        raise DatabaseError(message.format(program=name))
    config = connection.settings_dict
    # By environment, since anyone on the machine can read a command line.
    login = {"PGHOST": "HOST", "PGPORT": "PORT", "PGUSER": "USER", "PGPASSWORD": "PASSWORD"}
    environment = {variable: str(config[key]) for variable, key in login.items() if config.get(key)}
    for option in ("sslmode", "sslrootcert", "sslcert", "sslkey", "host"):
        if value := config["OPTIONS"].get(option):
            environment[f"PG{option.upper()}"] = value
    command = [program, "--no-password", f"--dbname={config['NAME']}", *arguments]
    result = subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)
    if result.returncode:
        raise DatabaseError(result.stderr.strip())
