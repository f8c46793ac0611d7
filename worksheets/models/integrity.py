"""Notices that a model's file, or a folder of them, is no longer what was installed.

Weights with a hole in them still load, and write nonsense. CRC-32 catches such accidents, and is quick
enough to be checked every time, while the model loads.
"""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_CHUNK_BYTES = 1 << 23


def record(path: Path) -> None:
    """Call it when the files are known to be sound. They work without a record, so it never fails."""
    with suppress(OSError):
        files = [file for file in path.glob("[!.]*") if file.is_file()] if path.is_dir() else [path]
        sums = {file.name: [file.stat().st_size, _checksum(file)] for file in files}
        _record_of(path).write_text(json.dumps(sums), encoding="utf-8")


def is_intact(path: Path, while_waiting: Callable[[], None] = lambda: None) -> bool | None:
    """None if the record cannot tell: there is none, or a file's size has changed.

    That file may have been replaced on purpose, and one that was cut off will not load anyway.
    """
    folder = path if path.is_dir() else path.parent
    try:
        recorded = json.loads(_record_of(path).read_bytes())
        sums = {folder / name: (size, checksum) for name, (size, checksum) in recorded.items()}
        if any(file.stat().st_size != size for file, (size, _) in sums.items()):
            return None
    except (OSError, ValueError, TypeError, AttributeError):
        return None
    try:
        return all(_checksum(file, while_waiting) == checksum for file, (_, checksum) in sums.items())
    except OSError:
        return False


def _record_of(path: Path) -> Path:
    return path.with_name(f".{path.name}.crc32")


def _checksum(file: Path, while_waiting: Callable[[], None] = lambda: None) -> int:
    checksum = 0
    with file.open("rb") as content:
        while chunk := content.read(_CHUNK_BYTES):
            checksum = zlib.crc32(chunk, checksum)
            while_waiting()
    return checksum
