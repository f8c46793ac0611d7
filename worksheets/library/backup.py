"""The whole library as one file, and back."""

import io
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from sqlalchemy import ColumnElement, true
from sqlalchemy import Table as SqlTable
from sqlmodel import Session

from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.library.database import DamagedError, Database, NewerVersionError
from worksheets.library.tables import SettingRow, Table

SUFFIX = ".edumath"
MAX_UNPACKED_BYTES = 2_000_000_000
# Settings that belong to one computer, such as a server's key.
SECRET_PREFIX = "secret."
_MEMBER = "library.sqlite3"
_SQLITE = b"SQLite format 3\0"
_STAGING = ".restoring-"
_ROWS_AT_ONCE = 200
# RuntimeError is how zipfile refuses a password or an unknown kind of compression.
_SIGNS_OF_DAMAGE = (
    EdumathError,
    sqlite3.Error,
    BadZipFile,
    zlib.error,
    EOFError,
    KeyError,
    RuntimeError,
    ValueError,
)


@dataclass(frozen=True)
class Contents:
    classes: int
    children: int
    favorites: int
    worksheets: int

    def __str__(self) -> str:
        counts = {"student": self.children, "favorite": self.favorites, "worksheet": self.worksheets}
        children, favorites, sheets = (f"{n:,} {noun}{'s' * (n != 1)}" for noun, n in counts.items())
        return f"{self.classes:,} class{'es' * (self.classes != 1)} ({children}), {favorites} and {sheets}"


def contents_of(library: Library) -> Contents:
    classes = library.classes()
    sheets = [sheet for sheet in library.worksheets() if sheet.problems]
    children = sum(len(each.children) for each in classes)
    return Contents(len(classes), children, len(library.favorites()), len(sheets))


def backup_of(library: Library) -> bytes:
    """A zip file, whose checksum shows damage that SQLite would not notice."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        library.database.copy_to(copy)
        copy.execute("DELETE FROM setting WHERE instr(key, ?) = 1", [SECRET_PREFIX])
        copy.execute("PRAGMA temp_store = MEMORY")
        copy.execute("VACUUM")
        file = io.BytesIO()
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            archive.writestr(_MEMBER, copy.serialize())
    return file.getvalue()


@contextmanager
def opened_backup(file: BinaryIO, name: str, library_path: Path) -> Iterator[Library]:
    """A checked and migrated copy, which lasts as long as the block. A plain library file will do too."""
    try:
        library_path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=_STAGING, dir=library_path.parent) as folder:
            yield _staged(file, name, Path(folder, _MEMBER))
    except OSError as error:
        raise EdumathError(f"{name} could not be restored: {error.strerror}.") from error


def restore(incoming: Library, library_path: Path) -> Path:
    """Replace all but the secret settings, in one transaction. Returns where the old library was put."""
    aside = _unused_name(library_path)
    try:
        database = Database(library_path)
        with database.transaction(write=True) as target, incoming.database.transaction() as source:
            _check_whole(target)
            with closing(sqlite3.connect(aside)) as copy:
                database.copy_to(copy)
            _replace_rows(source, target)
    except DamagedError:
        library_path.replace(aside)
        incoming.path.replace(library_path)
    return aside


def kept_aside(library_path: Path) -> list[Path]:
    """The libraries that restoring has replaced, oldest first."""
    found = library_path.parent.glob(f"{library_path.stem}-before-restore-*{library_path.suffix}")
    return sorted(path for path in found if "-backup-" not in path.name)


def remove_unfinished_restores(library_path: Path) -> None:
    for folder in library_path.parent.glob(f"{_STAGING}*"):
        shutil.rmtree(folder, ignore_errors=True)


def _staged(file: BinaryIO, name: str, path: Path) -> Library:
    unchanged = "Your library has not been changed."
    try:
        _unpack(file, path)
        with closing(sqlite3.connect(path)) as connection:
            # Without this, any SQLite file would be migrated into an empty library.
            (_revision,) = connection.execute("SELECT version_num FROM alembic_version").fetchall()
        library = Library(path)
        with library.database.transaction() as session:
            _check_whole(session)
            for table in Table.metadata.sorted_tables:
                session.execute(table.select().limit(1)).all()
        contents_of(library)
    except NewerVersionError as error:
        raise EdumathError(
            f"{name} was made by a newer version of EDUMATH. Update EDUMATH to restore it. {unchanged}"
        ) from error
    except _SIGNS_OF_DAMAGE as error:
        raise EdumathError(f"{name} is not an EDUMATH backup, or is damaged. {unchanged}") from error
    return library


def _unpack(file: BinaryIO, path: Path) -> None:
    is_plain = file.read(len(_SQLITE)) == _SQLITE
    file.seek(0)
    with path.open("wb") as target:
        if is_plain:
            shutil.copyfileobj(file, target)
            return
        with ZipFile(file) as archive:
            entry = archive.getinfo(_MEMBER)
            if entry.file_size > MAX_UNPACKED_BYTES or entry.header_offset < 0:
                raise BadZipFile("impossible size")
            with archive.open(entry) as packed:
                shutil.copyfileobj(packed, target)


def _check_whole(session: Session) -> None:
    run = session.connection().exec_driver_sql
    if run("PRAGMA integrity_check(1)").scalar() != "ok" or run("PRAGMA foreign_key_check").first():
        raise DamagedError("The library is damaged.")


def _replace_rows(source: Session, target: Session) -> None:
    tables = Table.metadata.sorted_tables
    for table in reversed(tables):
        target.execute(table.delete().where(_not_secret(table)))
    for table in tables:
        for rows in (
            source.execute(table.select().where(_not_secret(table))).mappings().partitions(_ROWS_AT_ONCE)
        ):
            target.execute(table.insert(), [dict(row) for row in rows])


def _not_secret(table: SqlTable) -> ColumnElement[bool]:
    return ~table.c.key.startswith(SECRET_PREFIX) if table.name == SettingRow.__tablename__ else true()


def _unused_name(library_path: Path) -> Path:
    stem = f"{library_path.stem}-before-restore-{datetime.now():%Y-%m-%d}"
    names = (library_path.with_stem(f"{stem}-{number:02}") for number in count(1))
    return next(name for name in names if not name.exists())
