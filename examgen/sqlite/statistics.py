"""The statistics that SQLite's query planner chooses indexes by. PostgreSQL gathers its own.

Without them SQLite takes the index on a table's school to be as narrow as any other, and reads all of it.
"""

from django.db import connection, transaction

ROWS_SAMPLED = 20_000  # of each index, which bounds how long a table holds the write lock

_analysed_at: dict[tuple[str, str], int] = {}  # the last row's number, by database and table


def analyse_grown_tables() -> None:
    """The sweep. At first it analyses every table that has rows, and then each that has doubled or halved."""
    if connection.vendor != "sqlite":
        return
    with connection.cursor() as cursor:
        cursor.execute(f"PRAGMA analysis_limit={ROWS_SAMPLED}")
        has_changed = False
        tables = connection.introspection.table_names(cursor)
        for table in (one for one in tables if not one.startswith("sqlite_")):
            name, key = connection.ops.quote_name(table), (str(connection.settings_dict["NAME"]), table)
            rows = cursor.execute(f"SELECT max(rowid) FROM {name}").fetchone()[0] or 0
            if not rows / 2 <= _analysed_at.get(key, 0) <= rows * 2:
                with transaction.atomic():
                    cursor.execute(f"ANALYZE {name}")
                _analysed_at[key], has_changed = rows, True
        if has_changed:
            with transaction.atomic():  # open connections read new statistics only when the schema changes
                cursor.execute("CREATE VIEW new_statistics AS SELECT 1")
                cursor.execute("DROP VIEW new_statistics")
