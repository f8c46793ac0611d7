"""The whole library as one file, and back."""

import io
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from sqlalchemy import ColumnElement, true
from sqlalchemy import Table as SqlTable
from sqlmodel import Session

from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.library.connection import SECRET_PREFIX, NewerVersionError
from worksheets.library.database import Database
from worksheets.library.folder import (
    BEFORE_RESTORE,
    CannotSaveError,
    draft_beside,
    folder_lock,
    make_folder,
    name_to_keep_aside,
)
from worksheets.library.inspection import Contents, check_whole, is_damaged
from worksheets.library.recovery import close_offer, replace_library
from worksheets.library.tables import SettingRow, Table

SUFFIX = ".edumath"
MAX_UNPACKED_BYTES = 2_000_000_000
_MEMBER = "library.sqlite3"
_SQLITE = b"SQLite format 3\0"
_ROWS_AT_ONCE = 200
# RuntimeError is how zipfile refuses a password or an unknown kind of compression.
_SIGNS_OF_DAMAGE = (EdumathError, BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError)


def contents_of(library: Library) -> Contents:
    with library.database.connection() as connection:
        return Contents.of(connection)


def backup_of(library: Library) -> bytes:
    """A zip file, whose checksum shows damage that SQLite would not notice."""
    # A backup that could not be restored must not take the place of one that could.
    if library.database.when_in_doubt:
        library.database.when_in_doubt()
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        library.database.copy_to(copy)
        copy.execute("PRAGMA temp_store = MEMORY")
        copy.execute("VACUUM")
        file = io.BytesIO()
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            archive.writestr(_MEMBER, copy.serialize())
    return file.getvalue()


@contextmanager
def opened_backup(file: BinaryIO, name: str, library_path: Path) -> Iterator[Library]:
    """A checked and migrated copy, which lasts as long as the block. A plain library file will do too."""
    make_folder(library_path.parent)
    with draft_beside(library_path) as draft:
        yield _staged(file, name, draft)


def restore(incoming: Library, library_path: Path) -> Path:
    """Replace all but the secret settings, in one transaction. Returns where the old library was put."""
    with folder_lock(library_path):
        aside = replace_library(library_path) if is_damaged(library_path) else None
        database = Database(library_path)
        with database.transaction(write=True) as target, incoming.database.transaction() as source:
            if not (aside and aside.exists()):
                aside = name_to_keep_aside(library_path, BEFORE_RESTORE)
                database.save_copy(aside)
            _replace_rows(source, target)
        close_offer(library_path)
    return aside


def restore_file(path: Path, library_path: Path) -> Path:
    try:
        file = path.open("rb")
    except OSError as error:
        raise EdumathError(f"Cannot read {path}: {error.strerror}.") from error
    with file, opened_backup(file, path.name, library_path) as incoming:
        return restore(incoming, library_path)


def _staged(file: BinaryIO, name: str, path: Path) -> Library:
    unchanged = "Your library has not been changed."
    try:
        _unpack(file, path)
        check_whole(path)
        library = Library(path)
        with library.database.transaction() as session:
            for table in Table.metadata.sorted_tables:
                session.execute(table.select().limit(1)).all()
        for read in (library.classes, library.worksheets, library.favorites):
            read()
    except CannotSaveError:
        raise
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
