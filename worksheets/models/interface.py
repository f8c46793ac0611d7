"""What the writers need from a language model, whatever runs it."""

from collections.abc import Iterator, Sequence
from typing import Literal, Protocol, TypedDict


class Message(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


class LanguageModel(Protocol):
    """Prompts go through the model's own chat template.

    A last message from the assistant is the start of the reply, which the model continues.
    """

    name: str

    def stream(
        self,
        messages: Sequence[Message],
        *,
        max_tokens: int,
        temperature: float = 0.0,
        seed: int = 0,
        stop: Sequence[str] = (),
    ) -> Iterator[str]:
        """Yield the reply piece by piece. Closing the iterator ends the work."""

    def choose(self, messages: Sequence[Message], options: Sequence[str]) -> list[float]:
        """The probability that the reply goes on with each option, scaled to sum to 1."""

    def close(self) -> None:
        """Give the memory back."""
