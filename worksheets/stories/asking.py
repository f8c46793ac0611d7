"""Narrow questions to the model, which the teacher can stop at any point."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from threading import Event
from typing import TypeVar

from worksheets.models.connection import stoppable
from worksheets.models.interface import LanguageModel, Message

T = TypeVar("T")


@dataclass(frozen=True)
class Lesson:
    """The part of a prompt that is the same for every interest, and so is read only once."""

    task: str
    examples: str

    def messages(self, start: str = "") -> list[Message]:
        return [
            {"role": "user", "content": self.task},
            {"role": "assistant", "content": self.examples + start},
        ]


@dataclass(frozen=True)
class Asker:
    """Every answer is the likeliest one, so an interest always gets the same profile."""

    model: LanguageModel
    stop: Event | None = None

    def teach(self, lesson: Lesson) -> None:
        list(self._until_stopped(self.model.memorize(lesson.messages())))

    def pieces(self, lesson: Lesson, start: str, max_tokens: int) -> Iterator[str]:
        """The rest of the line that `start` ends on."""
        self.teach(lesson)
        return self._until_stopped(
            self.model.stream(lesson.messages(start), max_tokens=max_tokens, stop=["\n"])
        )

    def line(self, lesson: Lesson, start: str, max_tokens: int) -> str:
        return "".join(self.pieces(lesson, start, max_tokens)).strip()

    def odds(self, lesson: Lesson, start: str, options: Sequence[str]) -> list[float]:
        # Reading the prompt is the slow part, and only a stream can be stopped in the middle of it.
        self.line(lesson, start, max_tokens=0)
        with stoppable(self.stop):
            return self.model.choose(lesson.messages(start), options)

    def _until_stopped(self, steps: Iterable[T]) -> Iterator[T]:
        self._check()
        for step in steps:
            self._check()
            yield step

    def _check(self) -> None:
        if self.stop and self.stop.is_set():
            raise InterruptedError
