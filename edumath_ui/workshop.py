"""The library, model and filter that every browser tab shares."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from queue import Empty, SimpleQueue
from threading import Event, Lock, Thread

from worksheets.errors import EdumathError
from worksheets.generation import generate
from worksheets.library import Library
from worksheets.models import LanguageModel, active_model, is_installed, open_model
from worksheets.problem import Problem
from worksheets.request import Notice, Progress, Request
from worksheets.scoring import Scorer, filter_installed, open_filter
from worksheets.standards import all_standards

Update = Problem | Progress | Notice

_SECONDS_BETWEEN_LOOKS = 0.2
_SAMPLE = Problem(question="What is 2 + 3?", solution="2 + 3 = 5")


@dataclass(frozen=True)
class Tools:
    """`model` and `scorer` are None until they have been downloaded."""

    library: Library
    model: LanguageModel | None = None
    scorer: Scorer | None = None


Work = Callable[[Tools, Event], Iterator[Update]]


class Workshop:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.tools = Tools(library)
        self._turn = Lock()

    def open_tools(self) -> None:
        """Take up the active model and the filter, if they are on this computer. Their weights load later."""
        model, name = self.tools.model, active_model()
        if is_installed(name) and (model is None or model.name != name):
            self.tools = replace(self.tools, model=open_model(name))
            if model:
                with self._turn:
                    model.close()
        if self.tools.scorer is None and filter_installed():
            self.tools = replace(self.tools, scorer=open_filter())

    def load_tools(self) -> list[str]:
        """Read the weights now, so that the first problem need not wait. Returns what went wrong."""
        model, scorer, faults = self.tools.model, self.tools.scorer, []
        # The first problem of a run also pays for loading the word lists.
        list(generate(Request(standards=(all_standards()[0].code,), interest="", count=1)))
        try:
            if model:
                model.choose([{"role": "user", "content": "Are you ready?"}], ["Yes", "No"])
        except EdumathError as error:
            model = None
            faults.append(f"{error} Until then, only the built-in interests get stories of their own.")
        try:
            if scorer:
                scorer.score([_SAMPLE])
        except EdumathError as error:
            scorer = None
            faults.append(f"{error} Until then, problems are checked but not scored.")
        self.tools = Tools(self.library, model, scorer)
        return faults

    @contextmanager
    def turn(self) -> Iterator[Tools]:
        """Sole use of the model. Two jobs that alternate would each throw away the other's prompt."""
        with self._turn:
            yield self.tools

    def run(self, work: Work, stop: Event) -> Iterator[Update]:
        """Do `work` on a thread of its own, one job at a time, and pass its updates on.

        Stop then takes effect on screen at once, and a closed tab cannot keep the model's turn.
        """
        updates: SimpleQueue[Update | EdumathError | None] = SimpleQueue()
        Thread(target=self._work, args=(work, stop, updates), daemon=True).start()
        try:
            while not stop.is_set():
                try:
                    update = updates.get(timeout=_SECONDS_BETWEEN_LOOKS)
                except Empty:
                    continue
                if update is None:
                    return
                if isinstance(update, EdumathError):
                    raise update
                yield update
        except GeneratorExit:
            stop.set()
            raise

    def _work(self, work: Work, stop: Event, updates: "SimpleQueue[Update | EdumathError | None]") -> None:
        if self._turn.locked():
            updates.put(Progress("Waiting for other problems to be finished…"))
        try:
            with self.turn() as tools:
                for update in () if stop.is_set() else work(tools, stop):
                    updates.put(update)
        except Exception as error:
            updates.put(in_her_words(error))
        updates.put(None)


def in_her_words(error: Exception) -> EdumathError:
    """A fault of ours on a background thread must still reach the screen, or it would wait for ever."""
    if isinstance(error, EdumathError):
        return error
    logging.getLogger(__name__).error("Unexpected failure", exc_info=error)
    return EdumathError("Something went wrong inside EDUMATH. Your saved work is safe. Please try again.")
