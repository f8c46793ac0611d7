"""Whether a library file is whole, and what it holds. Nothing here changes one."""

import sqlite3
from dataclasses import dataclass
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
        revision = revision_of(connection, path)
        is_whole = (
            revision
            and (revision != known_revisions()[-1] or _has_every_column(connection))
            and connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
            and not connection.execute("PRAGMA foreign_key_check").fetchone()
            and all(_has_whole_texts(connection, table) for table in Table.metadata.tables)
        )
    if not is_whole:
        raise damaged(path)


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


def _has_every_column(connection: sqlite3.Connection) -> bool:
    tables = Table.metadata.tables
    return all(len(shared_columns(connection, name)) == len(table.columns) for name, table in tables.items())


def _has_whole_texts(connection: sqlite3.Connection, table: str) -> bool:
    """SQLite has no checksums, so its own check misses a lost page in the middle of a long text."""
    return not any(
        connection.execute(f"SELECT 1 FROM {table} WHERE NOT json_valid({column})").fetchone()
        for column in shared_columns(connection, table)
        if column.endswith("_json")
    )
