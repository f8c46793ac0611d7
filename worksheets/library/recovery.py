"""Opening the teacher's own library, whatever state it is in. A damaged one is kept aside as it was found."""

import os
import sqlite3
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from pathlib import Path

from worksheets.errors import EdumathError
from worksheets.library.automatic import AutomaticBackup, automatic_backups
from worksheets.library.borrowed import BorrowedDatabase
from worksheets.library.connection import DamagedError, connect, is_blank, reading
from worksheets.library.database import Database, revision_of
from worksheets.library.folder import (
    DAMAGED,
    CannotSaveError,
    cannot_save,
    draft_beside,
    folder_lock,
    is_read_only,
    make_folder,
    name_to_keep_aside,
    put_in_place,
)
from worksheets.library.inspection import Contents, check_whole, contents_at, is_damaged
from worksheets.library.salvage import salvage

# An empty file, named after the damaged one, that stands until she has restored a backup or declined to.
_UNANSWERED = ".unanswered"


class SetAsideError(DamagedError):
    """The library was damaged, and a sound one has taken its place."""


@dataclass(frozen=True)
class Offer:
    """What became of a damaged library, and the last good backup from before."""

    # None if the library was missing.
    aside: Path | None
    present: Contents
    backup: AutomaticBackup | None
    backed_up: Contents | None

    @property
    def what_happened(self) -> str:
        if self.aside is None:
            return "Your library file was missing, so a new one was started."
        left = f"What could still be read is here: you now have {self.present}."
        return "Your library was damaged. " + (left if self.present else "Nothing in it could be read.")

    @property
    def what_is_offered(self) -> str:
        if self.backup is None:
            return "There is no automatic backup. If you have a backup of your own, you can restore that."
        return f"The last automatic backup, from {self.backup.when}, holds {self.backed_up}."

    def __str__(self) -> str:
        kept = f" The damaged file is kept as {self.aside}." if self.aside else ""
        command = f'edumath restore "{self.backup.path if self.backup else "FILE"}"'
        return (
            f"{self.what_happened}{kept} {self.what_is_offered} "
            f"Choose what to do in the app, or restore it with: {command}"
        )


def open_guarded(path: Path) -> Database:
    """Damage raises SetAsideError once, now or when a transaction meets it. After that the library works."""
    make_folder(path.parent)
    try:
        if is_read_only(path):
            raise cannot_save(path, is_full=False)
        database = _open(path)
    except CannotSaveError as reason:
        return _borrow(path, reason)
    database.when_in_doubt = lambda: recover_if_damaged(path)
    return database


def recover_if_damaged(path: Path) -> None:
    """Checks the whole file. A library that is busy, or from a newer version, is never set aside."""
    if is_damaged(path):
        with folder_lock(path):
            # Asked again under the lock: another program may have just done the work.
            if is_damaged(path) and replace_library(path):
                raise SetAsideError(str(waiting_offer(path)))


def replace_library(path: Path) -> Path | None:
    """Put what can be read of it in its place. Returns where it went, or None if there never was one."""
    with folder_lock(path), draft_beside(path) as draft, ExitStack() as others_wait:
        database = Database(draft)
        if not is_blank(path):
            if not Path(f"{path}-wal").exists():
                # Or a save that is under way would be confirmed, and then be in the old file alone.
                with suppress(sqlite3.DatabaseError):
                    others_wait.enter_context(closing(connect(path))).execute("BEGIN IMMEDIATE")
            salvage(path, database)
        if os.name == "nt":
            # Windows moves no file that is open, which keeps other programs' saves out as well.
            others_wait.close()
        aside = name_to_keep_aside(path, DAMAGED) if path.exists() or automatic_backups(path) else None
        if aside:
            aside.with_suffix(_UNANSWERED).touch()
            for ending in ("", "-wal", "-shm", "-journal"):
                with suppress(FileNotFoundError):
                    Path(f"{path}{ending}").rename(f"{aside}{ending}")
        put_in_place(draft, path)
    return aside


def waiting_offer(path: Path) -> Offer | None:
    marks = unanswered(path)
    if not marks:
        return None
    aside = marks[-1].with_suffix(path.suffix)
    kept, found_at = aside if aside.exists() else None, marks[0].stat().st_mtime
    return Offer(kept, contents_at(path), *_last_good_backup(path, found_at))


def unanswered(path: Path) -> list[Path]:
    return sorted(path.parent.glob(f"{path.stem}-*{_UNANSWERED}"))


def close_offer(path: Path) -> None:
    with folder_lock(path):
        for mark in unanswered(path):
            mark.unlink()


def _open(path: Path) -> Database:
    try:
        with reading(path) as connection:
            revision_of(connection, path)
        # We write no such log, so one that is there may belong to another file.
        if Path(f"{path}-wal").exists():
            check_whole(path)
        return Database(path)
    except DamagedError:
        recover_if_damaged(path)
        return Database(path)


def _borrow(path: Path, reason: CannotSaveError) -> Database:
    try:
        return BorrowedDatabase(path, reason)
    except DamagedError as error:
        backup, contents = _last_good_backup(path, float("inf"))
        offered = f" The last automatic backup, {backup.path}, holds {contents}." if backup else ""
        raise EdumathError(f"{error} It has been left as it is.{offered} {reason}") from error


def _last_good_backup(path: Path, before: float) -> tuple[AutomaticBackup | None, Contents | None]:
    for backup in automatic_backups(path):
        with suppress(EdumathError):
            if backup.taken_at.timestamp() <= before:
                check_whole(backup.path)
                return backup, contents_at(backup.path)
    return None, None
