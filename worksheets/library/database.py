"""Opening the SQLite file, bringing it up to date, and transactions on it."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, NullPool
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, create_engine

from worksheets.errors import EdumathError

MIGRATIONS = Path(__file__).parent / "migrations"
BUSY_SECONDS = 30
# Alembic keeps the running migration in module globals.
_MIGRATING = threading.Lock()


class DamagedError(EdumathError):
    pass


class NewerVersionError(EdumathError):
    pass


class Database:
    """Every transaction has its own connection, so threads and other programs only meet at SQLite's lock.

    The journal is SQLite's default and not WAL, which is unsafe on a school's network home folder.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise EdumathError(
                f"Cannot make the data folder {path.parent}: {error.strerror}. "
                "Set EDUMATH_HOME to a folder that you can save in."
            ) from error
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)),
            poolclass=NullPool,
            # Left to itself the driver would begin late, and would leave schema changes out.
            connect_args={"isolation_level": None, "timeout": BUSY_SECONDS},
        )
        self._migrate()

    @contextmanager
    def transaction(self, *, write: bool = False, foreign_keys: bool = True) -> Iterator[Session]:
        """All or nothing. A writer takes the lock before it reads, so it never acts on stale rows."""
        with self._explained(), Session(self._engine) as session, session.begin():
            run = session.connection().exec_driver_sql
            run(f"PRAGMA foreign_keys = {foreign_keys:d}")
            # Deleted text is overwritten, and not just marked as free.
            run("PRAGMA secure_delete = 1")
            run("BEGIN IMMEDIATE" if write else "BEGIN")
            yield session

    def copy_to(self, copy: sqlite3.Connection) -> None:
        with self._explained(), closing(sqlite3.connect(self.path, timeout=BUSY_SECONDS)) as source:
            source.backup(copy)

    def compact(self) -> None:
        """Rewrite the file from its rows, so that no scrap of a deleted one is left in it."""
        with self._explained(), self._engine.connect() as connection:
            connection.exec_driver_sql("VACUUM")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, sqlite3.Error) as error:
            raise self._explain(getattr(error, "orig", error)) from error

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        scripts = ScriptDirectory.from_config(config)
        with self.transaction() as session:
            if self._revision(session, scripts) == scripts.get_current_head():
                return
        # Altering a table drops and rebuilds it, which would cascade to every row that points at it.
        with _MIGRATING, self.transaction(write=True, foreign_keys=False) as session:
            # Asked again under the lock: another program may have just done the work.
            revision = self._revision(session, scripts)
            if revision not in (None, scripts.get_current_head()):
                backup = self.path.with_stem(f"{self.path.stem}-backup-{revision}")
                with closing(sqlite3.connect(backup)) as copy:
                    self.copy_to(copy)
            config.attributes["connection"] = session.connection()
            command.upgrade(config, "head")

    def _revision(self, session: Session, scripts: ScriptDirectory) -> str | None:
        revision = MigrationContext.configure(session.connection()).get_current_revision()
        if revision and revision not in {script.revision for script in scripts.walk_revisions()}:
            raise NewerVersionError(
                f"Your library ({self.path}) was saved by a newer version of EDUMATH. "
                "Update EDUMATH to open it. Nothing in it has been changed."
            )
        return revision

    def _explain(self, error: BaseException) -> EdumathError:
        code = getattr(error, "sqlite_errorcode", 0)
        if code == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY:
            return EdumathError("That class, child or packet has been deleted.")
        match code & 0xFF:
            case sqlite3.SQLITE_BUSY:
                advice = "is being used by another program. Close that program and try again"
            case sqlite3.SQLITE_FULL:
                advice = "could not be saved because the disk is full. Free some space and try again"
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN:
                advice = "cannot be saved there. Set EDUMATH_HOME to a folder that you can save in"
            case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                return DamagedError(
                    f"Your library ({self.path}) is damaged. Put a backup back with `edumath restore`, "
                    "or rename the library to start an empty one."
                )
            case _:
                advice = f"could not be used: {error}"
        return EdumathError(f"Your library ({self.path}) {advice}.")
