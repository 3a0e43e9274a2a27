import errno
import sqlite3

import psycopg
import pytest
from django.db import OperationalError, connection

from examgen.cache import OptionalRedis


def wrapped(cause):
    error = OperationalError("at db.internal")
    error.__cause__ = cause
    return error


def from_sqlite(*statements):
    database = sqlite3.connect(":memory:")
    with pytest.raises(sqlite3.OperationalError) as raised:
        database.executescript(";".join(statements))
    database.close()
    return wrapped(raised.value)


@pytest.mark.parametrize(
    ("error", "status", "words"),
    [
        (from_sqlite("PRAGMA max_page_count = 1", "CREATE TABLE one (two)"), 503, "disk is full"),
        (wrapped(psycopg.errors.DiskFull()), 503, "disk is full"),
        (OSError(errno.ENOSPC, "No space left"), 503, "disk is full"),
        (wrapped(psycopg.errors.AdminShutdown()), 503, "use its database"),
        (from_sqlite("SELECT * FROM nowhere"), 500, "Something went wrong"),
        (OSError(errno.ENOENT, "No such file"), 500, "Something went wrong"),
    ],
)
def test_a_page_tells_an_outage_from_a_bug(client_of, student, error, status, words):
    def failing(*arguments):
        raise error

    client = client_of(student)
    client.raise_request_exception = False
    with connection.execute_wrapper(failing):
        response = client.get("/exams/")
    assert response.status_code == status
    assert words in response.text
    assert "db.internal" not in response.text


def test_a_redis_that_is_away_is_an_empty_cache(tmp_path):
    cache = OptionalRedis(f"unix://{tmp_path}/none", {})
    cache.set("key", 1)
    cache.delete("key")
    assert (cache.get("key", "missing"), cache.get_many(["key"])) == ("missing", {})
    assert cache.get_or_set("key", lambda: "worked out") == "worked out"
    assert cache.add("key", 1)
