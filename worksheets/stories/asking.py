"""Narrow questions to the model, which the teacher can stop at any point."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from threading import Event

from worksheets.models.interface import LanguageModel, Message


@dataclass(frozen=True)
class Asker:
    """Every answer is the likeliest one, so an interest always gets the same profile."""

    model: LanguageModel
    stop: Event | None = None

    def pieces(self, task: str, start: str, max_tokens: int) -> Iterator[str]:
        """The rest of the line that `start` ends on."""
        for piece in self.model.stream(_messages(task, start), max_tokens=max_tokens, stop=["\n"]):
            if self.stop and self.stop.is_set():
                raise InterruptedError
            yield piece

    def line(self, task: str, start: str, max_tokens: int) -> str:
        return "".join(self.pieces(task, start, max_tokens)).strip()

    def odds(self, task: str, start: str, options: Sequence[str]) -> list[float]:
        # Reading the prompt is the slow part, and only a stream can be stopped in the middle of it.
        self.line(task, start, max_tokens=0)
        return self.model.choose(_messages(task, start), options)


def _messages(task: str, start: str) -> list[Message]:
    return [{"role": "user", "content": task}, {"role": "assistant", "content": start}]
