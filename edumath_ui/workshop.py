"""The library, model and filter that every browser tab shares."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from queue import Empty, SimpleQueue
from threading import Event, RLock, Thread

from edumath_ui.shared_model import LentModel, SharedModel
from edumath_ui.trouble import DAMAGED_FILTER, WITHOUT_MODEL, Trouble, model_trouble
from worksheets.errors import EdumathError
from worksheets.generation import generate
from worksheets.library import Library
from worksheets.models import LanguageModel, active_model, is_installed, open_model
from worksheets.models.faults import Damaged, ModelStopped
from worksheets.models.saved_server import chosen_server
from worksheets.models.server import ServerModel
from worksheets.problem import Problem
from worksheets.request import Notice, Progress, Request
from worksheets.scoring import Scorer, filter_installed, open_filter
from worksheets.standards import all_standards

Update = Problem | Progress | Notice

_SECONDS_BETWEEN_LOOKS = 0.2
# One press is often followed by another.
_SECONDS_BEFORE_IDLE = 3
_SAMPLE = Problem(question="What is 2 + 3?", solution="2 + 3 = 5")
_ONLY_THEMES = "only the built-in interests get stories of their own."


@dataclass(frozen=True)
class Tools:
    """`model` and `scorer` are None until they have been downloaded, and while they cannot be used."""

    library: Library
    model: LanguageModel | None = None
    scorer: Scorer | None = None


Work = Callable[[Tools, Event], Iterator[Update]]


class Workshop:
    """`tools` is for looking at. Work with the model goes through `turn` or `run`."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.tools = Tools(library)
        self.model_trouble: Trouble | None = None
        self.filter_trouble: Trouble | None = None
        # None for a server, which takes several jobs at once.
        self._shared: SharedModel | None = None
        self._lock = RLock()
        self._jobs, self._idle_from, self._give_way = 0, 0.0, Event()

    def open_tools(self) -> None:
        """Take up the model and the filter, if they are on this computer. Their weights load later."""
        if server := chosen_server():
            self.use_model(server.open())
        elif not self.model_trouble:
            self._use_this_computer()
        if self.tools.scorer is None and not self.filter_trouble and filter_installed():
            self._use_scorer(open_filter())

    def reach_server(self) -> str | None:
        """If the chosen server does not answer, this computer takes over. Returns what to tell her then."""
        try:
            if server := chosen_server():
                self.use_model(server.reach())
        except EdumathError as error:
            self._use_this_computer()
            return f"{error} For now, " + (
                "this computer's model is used." if self.tools.model else _ONLY_THEMES
            )
        return None

    def load_tools(self) -> list[str]:
        """Read the weights now, so that the first problem need not wait. Returns what went wrong."""
        loading = self._shared.load() if self._shared else None
        # The first problem of a run also pays for loading the word lists.
        list(generate(Request(standards=(all_standards()[0].code,), interest="", count=1)))
        faults = self._load_filter()
        try:
            # These two are in `model_trouble` by now.
            with suppress(ModelStopped, Damaged):
                if loading:
                    loading.result()
        except EdumathError as error:
            self.use_model(None)
            faults.append(f"{error} Until then, {_ONLY_THEMES}")
        return faults

    def use_model(self, model: LanguageModel | None, trouble: Trouble | None = None) -> None:
        with self._lock:
            old, self._shared = self._shared, None
            if model and not isinstance(model, ServerModel):
                self._shared = SharedModel(model, partial(self._note_failure, model))
            self.tools, self.model_trouble = replace(self.tools, model=model), trouble
            self._give_way.set()
        if old:
            old.retire()

    def go_without_model(self) -> None:
        self.use_model(None, WITHOUT_MODEL)

    def close(self) -> None:
        """`tools` stays, or a packet that is under way would go on with plainer stories."""
        self._give_way.set()
        if shared := self._shared:
            shared.retire()

    @contextmanager
    def turn(self, stop: Event | None = None, say: Callable[[str], None] = lambda _: None) -> Iterator[Tools]:
        """The tools for something that she asked for. See `SharedModel.wait_for_turn` for the arguments."""
        with self._lock:
            tools, shared, trouble = self.tools, self._shared, self.model_trouble
            self._jobs += 1
            self._give_way.set()
        try:
            if shared is None:
                yield tools
            else:
                with closing(LentModel(shared, stop or Event(), say)) as model:
                    yield replace(tools, model=model)
        finally:
            with self._lock:
                self._jobs -= 1
                # She tried again by asking again, and it worked.
                if shared and shared.is_loaded and self.model_trouble is trouble:
                    self.model_trouble = None
                self._idle_from = time.monotonic() + _SECONDS_BEFORE_IDLE

    def spare_time(self) -> tuple[SharedModel, Event] | None:
        """This computer's model, if it is loaded, and an event that is set when she wants something."""
        with self._lock:
            if self._shared is None or not self._shared.is_loaded:
                return None
            self._give_way = Event()
            if self._jobs or time.monotonic() < self._idle_from:
                self._give_way.set()
            return self._shared, self._give_way

    def run(self, work: Work, stop: Event) -> Iterator[Update]:
        """Do `work` on a thread of its own, and pass its updates on.

        Stop then takes effect on screen at once, and a closed tab cannot keep the model's turn.
        """
        updates: SimpleQueue[Update | EdumathError | None] = SimpleQueue()
        Thread(target=self._work, args=(work, stop, updates.put), daemon=True).start()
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

    def _work(self, work: Work, stop: Event, send: Callable[[Update | EdumathError | None], None]) -> None:
        doing = Progress("Writing…")

        def say(reason_to_wait: str) -> None:
            send(Progress(reason_to_wait) if reason_to_wait else doing)

        try:
            with suppress(InterruptedError), self.turn(stop, say) as tools:
                for update in work(tools, stop):
                    doing = update if isinstance(update, Progress) else doing
                    send(update)
        except Exception as error:
            send(in_her_words(error))
        send(None)

    def _use_this_computer(self) -> None:
        name = active_model()
        if not is_installed(name):
            self.use_model(None)
        elif self._shared is None or self._shared.model.name != name:
            self.use_model(open_model(name))

    def _use_scorer(self, scorer: Scorer | None) -> None:
        with self._lock:
            self.tools = replace(self.tools, scorer=scorer)

    def _load_filter(self) -> list[str]:
        try:
            if scorer := self.tools.scorer:
                scorer.score([_SAMPLE])
        except EdumathError as error:
            self._use_scorer(None)
            if not isinstance(error, Damaged):
                return [f"{error} Until then, problems are checked but not scored."]
            self.filter_trouble = DAMAGED_FILTER
        return []

    def _note_failure(self, model: LanguageModel, error: ModelStopped | Damaged) -> None:
        """A model that stopped starts again when it is next needed. A damaged one is put away."""
        trouble = model_trouble(model.name, error)
        if isinstance(error, Damaged):
            self.use_model(None, trouble)
        else:
            self.model_trouble = trouble


def in_her_words(error: Exception) -> EdumathError:
    """A fault of ours on a background thread must still reach the screen, or it would wait for ever."""
    if isinstance(error, EdumathError):
        return error
    logging.getLogger(__name__).error("Unexpected failure", exc_info=error)
    return EdumathError("Something went wrong inside EDUMATH. Your saved work is safe. Please try again.")
