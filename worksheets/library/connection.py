"""Plain connections to a library file, and SQLite's errors in a teacher's words."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from sqlalchemy.exc import DBAPIError

from worksheets.errors import EdumathError
from worksheets.library.folder import cannot_save, is_read_only

BUSY_SECONDS = 30
# Settings that belong to one computer, and are in no copy of the library.
SECRET_PREFIX = "secret."
_SMALLEST_PAGE = 512


class DamagedError(EdumathError):
    pass


class NewerVersionError(EdumathError):
    pass


def connect(address: Path | str) -> sqlite3.Connection:
    """`address` is a path, or else a URI."""
    # Left to itself the driver would begin a transaction late, and would leave schema changes out of it.
    connection = sqlite3.connect(
        address, uri=isinstance(address, str), isolation_level=None, timeout=BUSY_SECONDS
    )
    try:
        # Deleted text is overwritten, and not just marked as free.
        connection.execute("PRAGMA secure_delete = 1")
        # Deleting the journal is what commits. With the default, FULL, a power cut can bring it back.
        connection.execute("PRAGMA synchronous = EXTRA")
        # Without this, macOS leaves the data in the drive's own cache.
        connection.execute("PRAGMA fullfsync = 1")
    except Exception:
        connection.close()
        raise
    return connection


def address_of(path: Path, options: str) -> str:
    """A URI with an empty host, which is the only kind that SQLite takes for a network drive too."""
    quoted = quote(os.fsencode(path.absolute().as_posix()), safe="/:")
    return f"file:///{quoted.removeprefix('/')}?{options}"


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """Changes nothing, except that SQLite takes back a save that a crash cut short."""
    if is_blank(path):
        raise damaged(path)
    # Closing a connection that may write would fold another program's write-ahead log into the file.
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"
    try:
        with explained(path), closing(connect(address_of(path, f"mode={mode}"))) as connection:
            yield connection
    except (EdumathError, ValueError) as error:
        if could_be_damage(error):
            raise damaged(path) from error
        raise


def could_be_damage(error: EdumathError | ValueError) -> bool:
    """A missing table, and a text that cannot be decoded or parsed, come with no code of their own."""
    cause = getattr(error.__cause__, "orig", error.__cause__)
    plain = sqlite3.SQLITE_ERROR
    return isinstance(error, DamagedError | ValueError) or (
        isinstance(cause, sqlite3.OperationalError) and getattr(cause, "sqlite_errorcode", plain) == plain
    )


def is_blank(path: Path) -> bool:
    """SQLite would take such a file for a new database."""
    return not path.exists() or path.stat().st_size < _SMALLEST_PAGE


def damaged(path: Path) -> DamagedError:
    return DamagedError(f"Your library ({path}) is damaged.")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        raise _explain(getattr(error, "orig", error), path) from error


def _explain(error: BaseException, path: Path) -> EdumathError:
    code = getattr(error, "sqlite_errorcode", 0)
    if code == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY:
        return EdumathError("That class, child or packet has been deleted.")
    if code == sqlite3.SQLITE_CONSTRAINT_TRIGGER:
        # Only a copy in memory has triggers, and they say why it cannot save.
        return EdumathError(str(error))
    if code == sqlite3.SQLITE_READONLY_DBMOVED:
        return EdumathError("Your library was replaced while this was being saved. Please try again.")
    # A full allowance on a school's drive shows as a failed write.
    if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC):
        return cannot_save(path, is_full=True)
    match code & 0xFF:
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
            return damaged(path)
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN if is_read_only(path):
            return cannot_save(path, is_full=False)
        case sqlite3.SQLITE_BUSY:
            trouble = "is being used by another program. Close that program and try again"
        case _:
            trouble = f"could not be used: {error}"
    return EdumathError(f"Your library ({path}) {trouble}.")
