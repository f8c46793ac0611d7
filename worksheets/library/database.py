"""Opening the SQLite file, bringing it up to date, and transactions on it."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import cast

from sqlalchemy import NullPool
from sqlmodel import Session, create_engine

from worksheets.errors import EdumathError
from worksheets.library.connection import (
    SECRET_PREFIX,
    NewerVersionError,
    connect,
    could_be_damage,
    damaged,
    explained,
)
from worksheets.library.folder import draft_beside, make_folder, put_in_place

MIGRATIONS = Path(__file__).parent / "migrations"
# Alembic keeps the running migration in module globals.
_MIGRATING = threading.Lock()


class Database:
    """Every transaction has its own connection, so threads and other programs only meet at SQLite's lock.

    The journal is SQLite's default and not WAL, which is unsafe on a school's network home folder.
    """

    # Called after an error that damage could have caused. It raises one of its own if that was so.
    when_in_doubt: Callable[[], None] | None = None

    def __init__(self, path: Path) -> None:
        self.path = path
        make_folder(path.parent)
        self._engine = create_engine("sqlite://", creator=self.connect, poolclass=NullPool)
        self._migrate()

    def connect(self) -> sqlite3.Connection:
        return connect(self.path)

    @contextmanager
    def transaction(self, *, write: bool = False, foreign_keys: bool = True) -> Iterator[Session]:
        """All or nothing. A writer takes the lock before it reads, so it never acts on stale rows."""
        with self._watched(), Session(self._engine) as session, session.begin():
            run = session.connection().exec_driver_sql
            run(f"PRAGMA foreign_keys = {foreign_keys:d}")
            run("BEGIN IMMEDIATE" if write else "BEGIN")
            yield session

    @contextmanager
    def connection(self) -> Iterator[sqlite3.Connection]:
        with self._watched(), closing(self.connect()) as connection:
            yield connection

    def copy_to(self, copy: sqlite3.Connection) -> None:
        """All but the secret settings."""
        with self.connection() as source:
            # This waits for a writer no longer than usual, where `backup` would try for ever.
            source.execute("BEGIN")
            source.execute("SELECT 1 FROM setting")
            source.backup(copy)
            copy.execute("DELETE FROM setting WHERE instr(key, ?) = 1", [SECRET_PREFIX])

    @contextmanager
    def draft_copy(self) -> Iterator[Path]:
        with draft_beside(self.path) as draft:
            with explained(self.path), closing(connect(draft)) as copy:
                self.copy_to(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            yield draft

    def save_copy(self, target: Path) -> None:
        with self.draft_copy() as draft:
            put_in_place(draft, target)

    def compact(self) -> None:
        """Rewrite the file from its rows, so that no scrap of a deleted one is left in it."""
        with self.connection() as connection:
            connection.execute("VACUUM")

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            with explained(self.path):
                yield
        except (EdumathError, ValueError) as error:
            if self.when_in_doubt and could_be_damage(error):
                self.when_in_doubt()
            raise

    def _migrate(self) -> None:
        head = known_revisions()[-1]
        with self.connection() as connection:
            if revision_of(connection, self.path) == head:
                return
        # Altering a table drops and rebuilds it, which would cascade to every row that points at it.
        with _MIGRATING, self.transaction(write=True, foreign_keys=False) as session:
            # Asked again under the lock: another program may have just done the work.
            locked = cast(sqlite3.Connection, session.connection().connection.driver_connection)
            revision = revision_of(locked, self.path)
            if revision and revision != head:
                self._before_upgrading(revision)
            _upgrade(session)

    def _before_upgrading(self, revision: str) -> None:
        self.save_copy(self.path.with_stem(f"{self.path.stem}-backup-{revision}"))


def known_revisions() -> list[str]:
    """In order. Each migration's file is named after its revision."""
    return sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/[0-9]*.py"))


def revision_of(connection: sqlite3.Connection, path: Path) -> str | None:
    """None for a database with no library in it yet. One from a newer version is refused."""
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if tables.isdisjoint({"alembic_version", "favorite"}):
        return None
    found = "alembic_version" in tables and connection.execute("SELECT * FROM alembic_version").fetchone()
    if not (found and isinstance(found[0], str) and found[0].isascii() and found[0].isprintable()):
        raise damaged(path)
    if found[0] not in known_revisions():
        raise NewerVersionError(
            f"Your library ({path}) was saved by a newer version of EDUMATH. "
            "Update EDUMATH to open it. Nothing in it has been changed."
        )
    return str(found[0])


def _upgrade(session: Session) -> None:
    # Imported here, since it would slow every start and is seldom needed.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": session.connection()})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
