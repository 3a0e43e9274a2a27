import pytest
from django.db import connection, connections

from examgen.sqlite import statistics
from schools.models import SchoolClass

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL analyses itself.")


def test_a_table_is_analysed_again_once_it_has_doubled(transactional_db, in_school, monkeypatch):
    monkeypatch.setattr(statistics, "_analysed_at", {})
    other = connections.create_connection("default")

    def rows_known_after_adding(count):
        SchoolClass.objects.bulk_create(SchoolClass(name="4B") for _ in range(count))
        statistics.analyse_grown_tables()
        found = other.cursor().execute("SELECT stat FROM sqlite_stat1 WHERE tbl = 'schools_schoolclass'")
        return int(found.fetchone()[0].split()[0]), other.cursor().execute("PRAGMA schema_version").fetchone()

    first, second, third = map(rows_known_after_adding, (100, 50, 100))
    other.close()
    assert (first[0], second[0], third[0]) == (100, 100, 250)
    assert first[1] == second[1] != third[1]  # which makes open connections read the statistics
