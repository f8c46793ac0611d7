"""The token-level work that a back end does. `ChatModel` builds everything else on it."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from worksheets.models.interface import Message

Tokens = tuple[int, ...]

CONTEXT_TOKENS = 4096


class Engine(Protocol):
    """Holds one sequence at a time, and is not thread-safe."""

    context_size: int
    special_texts: list[str]

    def render(self, messages: Sequence[Message]) -> str:
        """The conversation in the model's own chat template, up to where its reply starts."""

    def tokenize(self, prompt: str) -> Tokens: ...

    def piece(self, token: int) -> bytes | None:
        """The token's text, or None if it ends the reply."""

    def read_ahead(self, prompt: Tokens) -> bool:
        """Read a second or two's worth of a long prompt. False once little is left."""

    def next_logits(self, prompt: Tokens, reply: Tokens = ()) -> np.ndarray:
        """The logits of the token that follows the prompt and the reply so far."""

    def branch_logits(self, branches: Sequence[Tokens]) -> list[np.ndarray]:
        """For each way of going on from the last call, the logits after each of its tokens."""

    def close(self) -> None: ...


def shared_length(first: Sequence[int], second: Sequence[int]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(first), len(second)))
