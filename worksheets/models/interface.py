"""What the writers need from a language model, whatever runs it."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from typing import Literal, Protocol, TypedDict


class Message(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


class LanguageModel(Protocol):
    """Prompts go through the model's own chat template.

    A last message from the assistant is the start of the reply, which the model continues.
    """

    name: str
    # How many separate calls are worth making at the same time.
    at_once: int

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

    def write_many(
        self,
        messages: Sequence[Message],
        seeds: Iterable[int],
        *,
        max_tokens: int,
        temperature: float,
        is_over: Callable[[str], bool],
    ) -> Generator[str | None, None, None]:
        """Write a reply for each seed, several at a time, and yield each as it ends.

        One ends early as soon as `is_over` says so of its text. None is yielded often, so that the caller
        can stop. Closing the iterator ends the work.
        """

    def memorize(self, opening: Sequence[Message]) -> Iterator[None]:
        """Say that prompts will go on from this fixed text, so that it is read once and for all.

        It yields while it reads, so that the caller can stop.
        """

    def choose(self, messages: Sequence[Message], options: Sequence[str]) -> list[float]:
        """The probability that the reply goes on with each option, scaled to sum to 1."""

    def close(self) -> None:
        """Give the memory back."""
