"""Which runs of one to three words a solution has, hashed so that the head holds no text."""

import re
import zlib

import numpy as np

BUCKETS = 2**14
_MOST_WORDS = 1000


def phrases_of(solution: str) -> np.ndarray:
    """A vector of length 1, or 0 if there are no words. Every digit reads as 9, to keep a number's form."""
    words = re.findall(r"\w+|[^\w\s]", re.sub(r"\d", "9", solution.lower()))[:_MOST_WORDS]
    runs = (
        " ".join(words[at : at + length]) for length in (1, 2, 3) for at in range(len(words) - length + 1)
    )
    found = list({zlib.crc32(run.encode()) % BUCKETS for run in runs})
    vector = np.zeros(BUCKETS, np.float32)
    vector[found] = max(len(found), 1) ** -0.5
    return vector
