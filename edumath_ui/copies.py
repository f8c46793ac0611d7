"""Which copies of the app are open on this data folder.

Each has a private temporary folder, and in it holds a lock that is named for its address. The system lets
go of a lock however its process ends, so a killed copy never stands in the way. The locks are not in the
data folder, which may be read-only, or on a drive that another computer is using too.
"""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from urllib.parse import quote, unquote

from filelock import FileLock, Timeout

from worksheets.paths import home_folder

_SECONDS_TO_WAIT = 5


def running_copies() -> list[str]:
    """Their addresses, this copy's included."""
    return sorted(unquote(lock.stem) for lock in _locks() if lock.name.startswith("http") and _is_held(lock))


@contextmanager
def private_folder(address: str) -> Iterator[Path]:
    """For this copy's exports. Closing the console kills the app, so the next start clears up."""
    for lock in _locks():
        if not _is_held(lock):
            shutil.rmtree(lock.parent, ignore_errors=True)
    with (
        TemporaryDirectory(prefix=_prefix(), ignore_cleanup_errors=True) as folder,
        FileLock(Path(folder, f"{quote(address, safe='')}.lock"), thread_local=False),
    ):
        yield Path(folder).resolve()


@contextmanager
def one_start_at_a_time() -> Iterator[None]:
    """Two copies that start in the same instant must not both find that there is no other."""
    with ExitStack() as held:
        # Another account may have a file of this name, and must not be able to keep the app shut with it.
        with suppress(OSError):
            held.enter_context(FileLock(Path(gettempdir(), f"{_prefix()}starting"), _SECONDS_TO_WAIT))
        yield


def _prefix() -> str:
    """As the first release named its folders, so that those are cleared up too."""
    library = (home_folder() / "library.sqlite3").resolve()
    return f"edumath-{hashlib.sha256(bytes(library)).hexdigest()[:8]}-"


def _locks() -> list[Path]:
    """Only this account's: another's could send her browser anywhere."""
    locks: list[Path] = []
    for folder in Path(gettempdir()).glob(f"{_prefix()}*"):
        with suppress(OSError):
            if not hasattr(os, "getuid") or folder.lstat().st_uid == os.getuid():
                locks += folder.glob("*.lock")
    return locks


def _is_held(lock: Path) -> bool:
    try:
        with FileLock(lock, blocking=False):
            return False
    except OSError as error:
        return isinstance(error, Timeout)
