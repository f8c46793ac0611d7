"""What a model has read of our fixed prompts, kept in memory and on disk, so that it reads each only once.

Reading is nearly all of the time that a small model spends on an interest. Only an opening that we wrote is
kept, never what a teacher typed after it. The folder may be deleted at any time.
"""

import hashlib
import os
import shutil
import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np

from worksheets.models.engine import Tokens
from worksheets.paths import home_folder, make_home_folder

# A token of the default model takes 0.2 MB, and all of the planned writer's openings have about 13,000.
_MOST_DISK_BYTES = 3_200_000_000
_SHARE_OF_FREE_DISK = 0.1
# Enough for the openings of one interest, which spares a computer with no disk to spare.
_MOST_MEMORY_BYTES = 250_000_000


def spare_bytes() -> int:
    """How much more the disk may hold before the least recently used openings make way."""
    try:
        if not os.access(make_home_folder(), os.W_OK):
            return 0
        used = sum(size for _, size, _ in _files())
        free = shutil.disk_usage(home_folder()).free
    except OSError:
        return 0
    return min(_MOST_DISK_BYTES, int((free + used) * _SHARE_OF_FREE_DISK)) - used


class Openings:
    """A fault of the disk only costs time here, so none is raised."""

    def __init__(self, reader: str) -> None:
        """`reader` names all that a state depends on: the model's file, the library and the device."""
        self._reader = reader
        self._recent: dict[Tokens, np.ndarray] = {}

    def __contains__(self, tokens: Tokens) -> bool:
        return tokens in self._recent or self._file(tokens) is not None

    def get(self, tokens: Tokens) -> np.ndarray | None:
        state = self._recent.get(tokens)
        if state is None:
            state = self._read(tokens)
        if state is not None:
            self._hold(tokens, state)
        return state

    def add(self, tokens: Tokens, state: np.ndarray) -> None:
        self._hold(tokens, state)
        with suppress(OSError):
            self._write(tokens, state)

    def _hold(self, tokens: Tokens, state: np.ndarray) -> None:
        self._recent.pop(tokens, None)
        self._recent[tokens] = state
        while sum(held.nbytes for held in self._recent.values()) > _MOST_MEMORY_BYTES:
            del self._recent[next(iter(self._recent))]

    def _name(self, tokens: Tokens) -> str:
        return hashlib.sha256(f"{self._reader} {tokens}".encode()).hexdigest()[:32]

    def _file(self, tokens: Tokens) -> Path | None:
        return next(_folder().glob(f"{self._name(tokens)}.*"), None)

    def _read(self, tokens: Tokens) -> np.ndarray | None:
        if file := self._file(tokens):
            with suppress(OSError):
                state = np.fromfile(file, np.uint8)
                # llama.cpp would take a cut-off or damaged state at its word.
                if file.suffix == _checksum(state):
                    with suppress(OSError):
                        os.utime(file)
                    return state
                file.unlink()
        return None

    def _write(self, tokens: Tokens, state: np.ndarray) -> None:
        spare = spare_bytes()
        _folder().mkdir(parents=True, exist_ok=True)
        for _, size, file in sorted(_files()):
            if spare >= state.nbytes:
                break
            file.unlink(missing_ok=True)
            spare += size
        if spare >= state.nbytes:
            state.tofile(_folder() / f"{self._name(tokens)}{_checksum(state)}")


def _folder() -> Path:
    return home_folder() / "cache" / "prompts"


def _files() -> list[tuple[float, int, Path]]:
    """Each with when it was last used, and its size."""
    return [(facts.st_mtime, facts.st_size, file) for file in _folder().glob("*") for facts in [file.stat()]]


def _checksum(state: np.ndarray) -> str:
    return f".{zlib.crc32(state.data):08x}"
