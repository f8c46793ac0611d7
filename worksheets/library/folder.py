"""The files beside the library: what they are called, and putting one there whole or not at all."""

import errno
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from filelock import FileLock, Timeout

from worksheets.errors import EdumathError
from worksheets.paths import NO_ROOM

BEFORE_RESTORE, DAMAGED = "before-restore", "damaged"
_DRAFTS = ".restoring-"
_LOCK_SECONDS = 120


class CannotSaveError(EdumathError):
    """The disk is full, or the folder is read-only."""


def cannot_save(library_path: Path, *, is_full: bool) -> CannotSaveError:
    folder = library_path.parent
    if folder.name.startswith(_DRAFTS):
        folder = folder.parent
    why = (
        "the disk is full. Free some space and try again"
        if is_full
        else "that folder is read-only. Ask for permission to save there, or set EDUMATH_HOME to a folder "
        "that you can save in"
    )
    return CannotSaveError(f"Nothing can be saved in {folder}, because {why}. What was saved before is safe.")


def make_folder(folder: Path) -> None:
    """A new one is closed to the computer's other accounts."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise EdumathError(
            f"Cannot make the data folder {folder}: {error.strerror}. "
            "Set EDUMATH_HOME to a folder that you can save in."
        ) from error


def is_read_only(library_path: Path) -> bool:
    """Found by trying, since Windows calls every folder writable."""
    probe = library_path.with_name(f".{uuid4()}")
    try:
        probe.touch()
        probe.unlink()
    except OSError as error:
        return isinstance(error, PermissionError) or error.errno == errno.EROFS
    return library_path.exists() and not os.access(library_path, os.W_OK)


@contextmanager
def folder_lock(library_path: Path) -> Iterator[None]:
    """Held to make, replace or erase from whole files, which SQLite's own lock does not cover."""
    lock = FileLock(library_path.with_suffix(".lock"), timeout=_LOCK_SECONDS, is_singleton=True)
    with _explained(library_path), lock:
        yield


@contextmanager
def draft_beside(library_path: Path) -> Iterator[Path]:
    """An empty file that only its owner can read. It goes when the block ends, unless it has been moved."""
    with _explained(library_path), TemporaryDirectory(prefix=_DRAFTS, dir=library_path.parent) as folder:
        draft = Path(folder, "draft.sqlite3")
        draft.touch(mode=0o600)
        yield draft


def put_in_place(draft: Path, target: Path) -> None:
    """SQLite has flushed the file. Flushing the folder makes its new name outlast a flat battery too."""
    draft.replace(target)
    # Windows cannot open a folder, and some network drives cannot flush one.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def remove_drafts(library_path: Path, *, older_than_seconds: float | None = None) -> None:
    """Those that a killed program left behind."""
    for folder in library_path.parent.glob(f"{_DRAFTS}*"):
        with suppress(FileNotFoundError):
            if older_than_seconds is None or time.time() - folder.stat().st_mtime > older_than_seconds:
                shutil.rmtree(folder, ignore_errors=True)


def kept_aside(library_path: Path, why: str = BEFORE_RESTORE) -> list[Path]:
    """Oldest first."""
    found = library_path.parent.glob(f"{library_path.stem}-{why}-*{library_path.suffix}")
    return sorted(path for path in found if "-backup-" not in path.name)


def name_to_keep_aside(library_path: Path, why: str) -> Path:
    names = (library_path.with_stem(f"{library_path.stem}-{why}-{date.today()}-{n:02}") for n in count(1))
    return next(name for name in names if not name.exists())


@contextmanager
def _explained(library_path: Path) -> Iterator[None]:
    try:
        yield
    except Timeout as error:
        raise EdumathError("Your library is being backed up. Try again in a minute.") from error
    except OSError as error:
        is_full = error.errno in NO_ROOM
        if is_full or is_read_only(library_path):
            raise cannot_save(library_path, is_full=is_full) from error
        raise EdumathError(
            f"{error.filename or library_path} could not be changed: {error.strerror}. "
            "Close any program that has it open, and try again."
        ) from error
