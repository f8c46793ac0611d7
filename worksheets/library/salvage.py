"""Copying the rows that can still be read out of a damaged library."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from worksheets.library.connection import address_of
from worksheets.library.database import Database
from worksheets.library.inspection import check_row, shared_columns
from worksheets.library.tables import Table

# Failed reads in a row before the rest of a table is given up. The steps between them grow.
_MOST_FAILURES = 3000
_LAST_ROW_ID = 2**62


def salvage(damaged: Path, target: Database) -> None:
    """A row is copied whole or not at all, and only if the row that it belongs to was."""
    # Immutable, so that SQLite neither changes the file nor trusts a journal beside it.
    with (
        closing(sqlite3.connect(address_of(damaged, "immutable=1"), uri=True)) as source,
        target.connection() as copy,
    ):
        # This lets SQLite read a file that is shorter than its header says.
        source.execute("PRAGMA writable_schema = 1")
        copy.execute("PRAGMA foreign_keys = 1")
        copy.execute("BEGIN")
        for table in Table.metadata.sorted_tables:
            try:
                columns = shared_columns(source, table.name)
            except (sqlite3.Error, ValueError):
                continue
            saving = (
                f"INSERT INTO {table.name} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
            )
            for row in _readable_rows(source, table.name, columns) if columns else ():
                with suppress(sqlite3.IntegrityError):
                    copy.execute(saving, row)
        copy.execute("COMMIT")


def _readable_rows(source: sqlite3.Connection, table: str, columns: list[str]) -> Iterator[list[Any]]:
    """One at a time by number, since a scan would end at the first bad page."""
    query = f"SELECT rowid, {', '.join(columns)} FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    start = failures = 0
    while failures < _MOST_FAILURES and start < _LAST_ROW_ID:
        try:
            found = source.execute(query, [start]).fetchone()
            if found is None:
                return
            row_id, *row = found
            check_row(columns, row)
        except (sqlite3.Error, ValueError):
            start, failures = start + 1 + failures // 100, failures + 1
            continue
        # A scrambled page can give the same row again, or an earlier one.
        failures = 0 if row_id >= start else failures + 1
        start = max(start, row_id) + 1
        yield row
