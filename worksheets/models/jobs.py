"""What long jobs share: progress, cancelling, disk space and taking turns."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from filelock import FileLock, Timeout

from worksheets.errors import EdumathError

# Called with a line for the teacher and the share of the current step that is done, from 0 to 1.
OnProgress = Callable[[str, float], None]

_SPARE_BYTES = 100_000_000


class Cancelled(EdumathError):
    """The teacher stopped the job."""


@dataclass(frozen=True)
class Job:
    on_progress: OnProgress | None = None
    cancel: Event | None = None

    def check(self) -> None:
        if self.cancel is not None and self.cancel.is_set():
            raise Cancelled("Stopped. What was downloaded is kept, so next time carries on from there.")

    def report(self, message: str, fraction: float) -> None:
        self.check()
        if self.on_progress is not None:
            self.on_progress(message, min(fraction, 1.0))

    @contextmanager
    def sole_use_of(self, folder: Path) -> Iterator[None]:
        """Create the folder and wait for any other window or command that is writing to it."""
        try:
            folder.mkdir(parents=True, exist_ok=True)
            lock = FileLock(folder / ".lock")
            while not lock.is_locked:
                try:
                    lock.acquire(timeout=0.5)
                except Timeout:
                    self.report("Waiting for another download to finish", 0)
            try:
                yield
            finally:
                lock.release()
        except OSError as error:
            raise EdumathError(f"Could not save to {folder}: {error.strerror or error}.") from error


def size_in_words(size: float) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"


def require_space(folder: Path, size: int) -> None:
    free, needed = shutil.disk_usage(folder).free, size + _SPARE_BYTES
    if free < needed:
        raise EdumathError(
            f"This needs {size_in_words(needed)} of disk space, and only {size_in_words(free)} is free "
            f"in {folder}. Make some room, then try again."
        )
