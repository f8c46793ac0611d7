"""The model on this computer, lent to one job at a time.

Two jobs that alternated would each throw away the other's prompt. A job joins the line only when it first
asks the model something, so one that needs no model waits for nobody.
"""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from threading import Condition, Event, Thread
from typing import Any

from worksheets.models import LanguageModel, Message
from worksheets.models.faults import Damaged, ModelStopped

LOADING = "Waiting for the story model to start…"
IN_LINE = "Waiting for the story model, which is busy with other problems…"
_SECONDS_BETWEEN_LOOKS = 0.1
# Most waits are over by then, and a message would only flicker.
_LOOKS_BEFORE_SAYING_SO = 3


class SharedModel:
    def __init__(self, model: LanguageModel, on_failure: Callable[[ModelStopped | Damaged], None]) -> None:
        self.model = model
        self._on_failure = on_failure
        self._line: list[object] = []
        self._changed = Condition()
        self._loading: Future[None] | None = None
        self._is_retired = False

    @property
    def is_loaded(self) -> bool:
        loading = self._loading
        return loading is not None and loading.done() and loading.exception() is None

    def load(self) -> "Future[None]":
        """On a thread of its own, so that a job that is stopped need not see it through."""
        with self._changed:
            if self._loading is None or (self._loading.done() and not self.is_loaded):
                self._loading = Future()
                self._line.insert(0, self._loading)
                Thread(target=self._load, args=(self._loading,), daemon=True).start()
            return self._loading

    def retire(self) -> None:
        """Give the memory back as soon as nobody is in line."""
        self._is_retired = True
        self.leave(None)

    def wait_for_turn(self, job: object, stop: Event, say: Callable[[str], None]) -> None:
        """Raises InterruptedError once `stop` is set. `say` gets why it waits, and "" when that is over."""
        if stop.is_set():
            raise InterruptedError
        with self._changed:
            if job not in self._line:
                self._line.append(job)
            loading, looks, said = self.load(), 0, ""
            while self._line[0] is not job:
                self._changed.wait(_SECONDS_BETWEEN_LOOKS)
                if stop.is_set():
                    raise InterruptedError
                looks, reason = looks + 1, IN_LINE if loading.done() else LOADING
                if looks >= _LOOKS_BEFORE_SAYING_SO and reason != said:
                    say(said := reason)
            if said:
                say("")
        loading.result()
        # The job ahead may have seen it crash.
        if not self.is_loaded:
            self.wait_for_turn(job, stop, say)

    def leave(self, job: object) -> None:
        with self._changed:
            self._line = [each for each in self._line if each is not job]
            if self._is_retired and not self._line:
                self.model.close()
                self._loading = None
            self._changed.notify_all()

    @contextmanager
    def failures_reported(self) -> Iterator[None]:
        try:
            yield
        except (ModelStopped, Damaged) as error:
            self._loading = None
            if not self._is_retired:
                self._on_failure(error)
            raise

    def _load(self, loading: "Future[None]") -> None:
        try:
            with self.failures_reported():
                self.model.choose([{"role": "user", "content": "Are you ready?"}], ["Yes", "No"])
            loading.set_result(None)
        except Exception as error:
            loading.set_exception(error)
        self.leave(loading)


class LentModel:
    """The `LanguageModel` that one job sees. `close` gives up its turn, and the next use waits again."""

    def __init__(self, shared: SharedModel, stop: Event, say: Callable[[str], None]) -> None:
        self.name, self.at_once = shared.model.name, 1
        self._shared, self._stop, self._say = shared, stop, say

    def stream(self, messages: Sequence[Message], **settings: Any) -> Iterator[str]:
        with self._turn() as model:
            yield from model.stream(messages, **settings)

    def write_many(
        self, messages: Sequence[Message], seeds: Iterable[int], **settings: Any
    ) -> Generator[str | None, None, None]:
        with self._turn() as model:
            yield from model.write_many(messages, seeds, **settings)

    def memorize(self, opening: Sequence[Message]) -> Iterator[None]:
        with self._turn() as model:
            yield from model.memorize(opening)

    def choose(self, messages: Sequence[Message], options: Sequence[str]) -> list[float]:
        with self._turn() as model:
            return model.choose(messages, options)

    def close(self) -> None:
        self._shared.leave(self)

    @contextmanager
    def _turn(self) -> Iterator[LanguageModel]:
        self._shared.wait_for_turn(self, self._stop, self._say)
        with self._shared.failures_reported():
            yield self._shared.model
