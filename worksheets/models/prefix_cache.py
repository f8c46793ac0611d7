"""Keeps what the model has read of recent prompts, so that going back to one costs a copy."""

from dataclasses import dataclass

import numpy as np

from worksheets.models.engine import Tokens, shared_length

# Fewer tokens than this are not worth a copy of their own: they are a prompt's changing end.
_WORTH_KEEPING = 96


@dataclass(frozen=True, eq=False)
class Snapshot:
    tokens: Tokens
    state: np.ndarray


class PrefixCache:
    """Bounded in bytes; the least recently used snapshot goes first."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._snapshots: list[Snapshot] = []

    def closest(self, tokens: Tokens, *, longer_than: int) -> Snapshot | None:
        """The snapshot that shares the longest start with `tokens`, if that beats `longer_than`."""
        best = max(self._snapshots, key=lambda kept: shared_length(kept.tokens, tokens), default=None)
        if best is None or shared_length(best.tokens, tokens) <= longer_than:
            return None
        self._snapshots.remove(best)
        self._snapshots.append(best)
        return best

    def wants(self, tokens: Tokens, next_prompt: Tokens) -> bool:
        """Whether going on to `next_prompt` would lose much of `tokens` that no snapshot holds."""
        others = [next_prompt, *(kept.tokens for kept in self._snapshots)]
        return len(tokens) - max(shared_length(other, tokens) for other in others) >= _WORTH_KEEPING

    def make_room(self, tokens: Tokens, size: int) -> bool:
        """Called before the copy is made, so that memory never exceeds the bound."""
        if size > self._max_bytes:
            return False
        self._snapshots = [
            kept
            for kept in self._snapshots
            if len(kept.tokens) - shared_length(kept.tokens, tokens) >= _WORTH_KEEPING
        ]
        while sum(kept.state.nbytes for kept in self._snapshots) + size > self._max_bytes:
            del self._snapshots[0]
        return True

    def add(self, snapshot: Snapshot) -> None:
        self._snapshots.append(snapshot)
