"""The token-level work that a back end does. `ChatModel` builds everything else on it."""

from collections.abc import Mapping, Sequence
from typing import Protocol

import numpy as np

from worksheets.models.interface import Message

Tokens = tuple[int, ...]

CONTEXT_TOKENS = 4096
# llama.cpp's quickest CPU code takes 16 tokens a pass, at under half the cost a token of one alone.
TOKENS_A_PASS = 16


class Engine(Protocol):
    """Holds one prompt at a time, and is not thread-safe."""

    context_size: int
    special_texts: list[str]
    gpu_layers: int
    # How many replies `parallel_logits` takes.
    most_replies: int

    def render(self, messages: Sequence[Message]) -> str:
        """The conversation in the model's own chat template, up to where its reply starts."""

    def tokenize(self, prompt: str) -> Tokens: ...

    def piece(self, token: int) -> bytes | None:
        """The token's text, or None if it ends the reply."""

    def read_ahead(self, prompt: Tokens) -> bool:
        """Read under a second's worth of a long prompt. False once little is left."""

    def memorize(self, opening: Tokens) -> bool:
        """Like `read_ahead`, and keep the result for later prompts. False at once if it is kept already."""

    def next_logits(self, prompt: Tokens, reply: Tokens = ()) -> np.ndarray:
        """The logits of the token that follows the prompt and the reply so far."""

    def branch_logits(self, branches: Sequence[Tokens]) -> list[np.ndarray]:
        """For each way of going on from the last call, the logits after each of its tokens."""

    def parallel_logits(self, prompt: Tokens, replies: Mapping[int, Tokens]) -> list[np.ndarray]:
        """The logits after each reply, which is not empty and keeps its number from call to call."""

    def close(self) -> None: ...


def shared_length(first: Sequence[int], second: Sequence[int]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(first), len(second)))
