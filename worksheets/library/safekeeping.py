"""Looking after the library while the app is open, or after a command has changed it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from threading import Event, Thread

from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.library.automatic import back_up_if_due
from worksheets.library.borrowed import BorrowedDatabase
from worksheets.library.connection import DamagedError
from worksheets.library.recovery import SetAsideError, recover_if_damaged, unanswered

SECONDS_BETWEEN_LOOKS = 600.0
# Checking more than this takes long enough to be felt, so it waits until the page and the model are up.
_QUICKLY_CHECKED_BYTES = 20_000_000
_SECONDS_TO_START = 60.0


@contextmanager
def kept_safe() -> Iterator[Library]:
    """The app's library. It opens even if it was damaged: `recovery.waiting_offer` then says so."""
    try:
        library = Library()
    except SetAsideError:
        library = Library()
    stop = Event()
    if not isinstance(library.database, BorrowedDatabase):
        Thread(target=_watch, args=(library, stop), daemon=True).start()
    try:
        yield library
    finally:
        stop.set()
        # The first day's work would otherwise wait for the second day.
        look_after(library)


def look_after(library: Library, *, check: bool = False) -> None:
    """Take today's backup if it is due. Failing to is no reason to fail at anything else."""
    if isinstance(library.database, BorrowedDatabase):
        return
    try:
        if check:
            recover_if_damaged(library.path)
        try:
            # The backup on offer must stay until she has answered.
            back_up_if_due(library.database, datetime.now(), rotate=not unanswered(library.path))
        except DamagedError:
            recover_if_damaged(library.path)
    except SetAsideError as error:
        logging.getLogger(__name__).warning("%s", error)
    except EdumathError as error:
        logging.getLogger(__name__).warning("No automatic backup was made. %s", error)


def _watch(library: Library, stop: Event) -> None:
    is_first = True
    pause = _SECONDS_TO_START if library.path.stat().st_size > _QUICKLY_CHECKED_BYTES else 0
    while not stop.wait(pause):
        look_after(library, check=is_first)
        is_first, pause = False, SECONDS_BETWEEN_LOOKS
