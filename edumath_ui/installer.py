"""Downloads and loads the model and the filter behind the page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from threading import Event, Lock, Thread
from typing import Literal

from edumath_ui.workshop import Workshop, in_her_words
from worksheets import models
from worksheets.scoring import DEFAULT as DEFAULT_FILTER
from worksheets.scoring import filter_installed, install_filter

PAUSED_SETTING = "app.downloads_paused"


@dataclass(frozen=True)
class Step:
    heading: str
    action: Callable[[models.OnProgress, Event], object]


@dataclass(frozen=True)
class Status:
    stage: Literal["idle", "downloading", "loading", "paused", "failed"] = "idle"
    heading: str = ""
    detail: str = ""
    fraction: float = 0

    @property
    def busy(self) -> bool:
        return self.stage in ("downloading", "loading")


class Installer:
    """One job at a time. `status` is replaced whole, so any thread may read it."""

    def __init__(self, workshop: Workshop) -> None:
        self.status = Status()
        self._workshop = workshop
        # Loading keeps Python busy for seconds, which would hold up the first page.
        self.page_is_up = Event()
        self._cancel = Event()
        self._starting = Lock()
        self._chosen: str | None = None

    def begin(self) -> None:
        """At start-up. A download that she paused stays paused."""
        self._start(paused=self._workshop.library.setting(PAUSED_SETTING, False))

    def resume(self) -> None:
        self._workshop.library.set_setting(PAUSED_SETTING, False)
        self._start()

    def pause(self) -> None:
        self._workshop.library.set_setting(PAUSED_SETTING, True)
        self._cancel.set()

    def switch_to(self, name: str) -> None:
        if not self.status.busy:
            self._chosen = name
            self.resume()

    def dismiss(self) -> None:
        if not self.status.busy:
            self._chosen, self.status = None, Status()

    def shut_down(self) -> None:
        self._cancel.set()

    def _start(self, paused: bool = False) -> None:
        with self._starting:
            if self.status.busy:
                return
            self._cancel = Event()
            self.status = Status("loading", "Getting ready")
        Thread(target=self._run, args=(paused,), daemon=True).start()

    def _steps(self) -> list[Step]:
        steps = []
        if self._chosen:
            heading = f"Setting up {models.model_title(self._chosen)}"
            steps.append(Step(heading, partial(self._switch, self._chosen)))
        elif not models.is_installed(models.active_model()):
            steps.append(Step("Downloading the story model", partial(models.install, models.DEFAULT_MODEL)))
        if not filter_installed():
            steps.append(
                Step("Downloading the quality filter", lambda *job: install_filter(DEFAULT_FILTER, *job))
            )
        return steps

    def _switch(self, name: str, on_progress: models.OnProgress, cancel: Event) -> None:
        models.switch_model(name, on_progress, cancel)
        self._chosen = None

    def _run(self, paused: bool) -> None:
        faults: list[str] = []
        try:
            self._workshop.open_tools()
            steps = self._steps()
            left = steps if paused else self._download(steps, faults)
            self.status = Status("loading", "Getting ready")
            self.page_is_up.wait()
            faults += self._workshop.load_tools()
        except Exception as error:
            left = []
            faults.append(str(in_her_words(error)))
        if faults:
            self.status = Status("failed", "Set-up did not finish", " ".join(dict.fromkeys(faults)))
        else:
            self.status = Status("paused", "Download paused") if left else Status()

    def _download(self, steps: Sequence[Step], faults: list[str]) -> Sequence[Step]:
        """Returns the steps that a pause left undone. One that fails does not hold up the next."""
        for place, step in enumerate(steps):
            counted = f" ({place + 1} of {len(steps)})" if len(steps) > 1 else ""
            self.status = Status("downloading", step.heading + counted)
            try:
                step.action(self._report, self._cancel)
            except models.Cancelled:
                return steps[place:]
            except Exception as error:
                faults.append(str(in_her_words(error)))
            self._workshop.open_tools()
        return []

    def _report(self, detail: str, fraction: float) -> None:
        self.status = replace(self.status, detail=detail, fraction=fraction)
