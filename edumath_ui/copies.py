"""Which copies of the app are open on this data folder.

Each holds a lock on an empty file that is named for its address. The system lets go of a lock when its
process ends, however that happens, so a killed copy never stands in the way.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote, unquote

from filelock import FileLock, Timeout

from worksheets.paths import home_folder

_SECONDS_TO_WAIT = 10


def running_copies() -> list[str]:
    """Their addresses, this copy's included."""
    addresses = []
    with suppress(OSError):
        for path in sorted(_folder().glob("http*.lock")):
            if is_held(path):
                addresses.append(unquote(path.stem))
    return addresses


def is_held(lock: Path) -> bool:
    try:
        with FileLock(lock, blocking=False):
            return False
    except Timeout:
        return True


@contextmanager
def listed_as_running(address: str) -> Iterator[None]:
    with _holding(quote(address, safe="")):
        yield


@contextmanager
def one_start_at_a_time() -> Iterator[None]:
    """Two copies that start in the same instant must not both find that there is no other."""
    with _holding("starting"):
        yield


@contextmanager
def _holding(name: str) -> Iterator[None]:
    with ExitStack() as held:
        # A folder that cannot be written to is for the library to explain, and two copies cannot harm it.
        with suppress(OSError):
            home_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            held.enter_context(FileLock(_folder() / f"{name}.lock", _SECONDS_TO_WAIT, thread_local=False))
        yield


def _folder() -> Path:
    return home_folder() / "running"
