"""Encodes the training rows once. A run that is killed goes on where it stopped."""

import hashlib
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
from tqdm import tqdm

from worksheets.scoring.reading import Reading

_BATCH = 4


def encode_with_cache(
    readings: Sequence[Reading],
    encode: Callable[[Sequence[Reading]], np.ndarray],
    poolings: Sequence[str],
    cache: Path,
) -> np.ndarray:
    """An array of readings × poolings × width. Rows are filed by their text and the poolings' names."""
    keys = [hashlib.sha256("\0".join((*poolings, *each.parts)).encode()).hexdigest() for each in readings]
    with closing(sqlite3.connect(cache)) as database:
        database.execute("CREATE TABLE IF NOT EXISTS encodings (key TEXT PRIMARY KEY, vectors BLOB)")
        stored = dict(database.execute("SELECT key, vectors FROM encodings"))
        missing = {key: each for key, each in zip(keys, readings, strict=True) if key not in stored}
        queue = list(missing)
        for start in tqdm(range(0, len(queue), _BATCH), desc="Encoding", unit="batch", disable=not queue):
            batch = queue[start : start + _BATCH]
            vectors = encode([missing[key] for key in batch]).astype(np.float16)
            rows = [(key, row.tobytes()) for key, row in zip(batch, vectors, strict=True)]
            with database:
                database.executemany("INSERT INTO encodings VALUES (?, ?)", rows)
            stored.update(rows)
    flat = np.stack([np.frombuffer(stored[key], np.float16) for key in keys])
    return flat.reshape(len(keys), len(poolings), -1).astype(np.float32)
