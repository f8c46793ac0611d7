"""Whether a library file is whole, and what it holds. Nothing here changes one."""

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from worksheets.library.connection import DamagedError, damaged, reading
from worksheets.library.database import known_revisions, revision_of
from worksheets.library.tables import Table

_COUNTS = """SELECT
    (SELECT count(*) FROM school_class),
    (SELECT count(*) FROM child),
    (SELECT count(*) FROM favorite WHERE removed_at IS NULL),
    (SELECT count(*) FROM worksheet WHERE problems_json != '[]'),
    (SELECT count(*) FROM rating)"""


@dataclass(frozen=True)
class Contents:
    classes: int
    children: int
    favorites: int
    worksheets: int
    ratings: int

    @classmethod
    def of(cls, connection: sqlite3.Connection) -> "Contents":
        return cls(*connection.execute(_COUNTS).fetchone())

    def __bool__(self) -> bool:
        return any((self.classes, self.favorites, self.worksheets, self.ratings))

    def __str__(self) -> str:
        counts = {"student": self.children, "favorite": self.favorites, "worksheet": self.worksheets}
        children, favorites, sheets = (f"{n:,} {noun}{'s' * (n != 1)}" for noun, n in counts.items())
        return f"{self.classes:,} class{'es' * (self.classes != 1)} ({children}), {favorites} and {sheets}"


def contents_at(path: Path) -> Contents:
    with reading(path) as connection:
        revision_of(connection, path)
        return Contents.of(connection)


def check_whole(path: Path) -> None:
    """Reads every page. Raises DamagedError or NewerVersionError, and another error if it cannot tell."""
    with reading(path) as connection:
        revision, run = revision_of(connection, path), connection.execute
        if not revision or run("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise damaged(path)
        if run("PRAGMA foreign_key_check").fetchone():
            raise damaged(path)
        for name, table in Table.metadata.tables.items():
            columns = shared_columns(connection, name)
            if revision == known_revisions()[-1] and len(columns) != len(table.columns):
                raise damaged(path)
            for row in run(f"SELECT {', '.join(columns)} FROM {name}") if columns else ():
                check_row(columns, row)


def check_row(columns: Sequence[str], row: Sequence[object]) -> None:
    """Raises ValueError. SQLite has no checksums, so its own check misses a lost part of a long text."""
    for column, cell in zip(columns, row, strict=True):
        if column.endswith("_json"):
            json.loads(str(cell))
        elif column.endswith("_at") and cell is not None:
            datetime.fromisoformat(str(cell))


def is_damaged(path: Path) -> bool:
    try:
        check_whole(path)
    except DamagedError:
        return True
    return False


def shared_columns(connection: sqlite3.Connection, table: str) -> list[str]:
    """Those of today's columns that this library has too."""
    present = {name for (name,) in connection.execute("SELECT name FROM pragma_table_info(?)", [table])}
    return [column.name for column in Table.metadata.tables[table].columns if column.name in present]
