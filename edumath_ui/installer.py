"""Downloads and loads the model and the filter behind the page."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from threading import Event, Lock, Thread
from typing import Literal

from edumath_ui.preparer import Preparer
from edumath_ui.trouble import Trouble
from edumath_ui.workshop import Workshop, in_her_words
from worksheets import models
from worksheets.errors import EdumathError
from worksheets.models.faults import Damaged
from worksheets.models.saved_server import chosen_server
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
        self.preparer = Preparer(workshop)
        # Loading keeps the processor busy for seconds, which would hold up the first page.
        self.page_is_up = Event()
        self._workshop = workshop
        self._cancel = Event()
        self._starting = Lock()
        self._is_outdated = False
        # What she pressed a button for, until it succeeds or she gives it up.
        self._asked: Step | None = None

    @property
    def troubles(self) -> dict[str, Trouble]:
        """None while one is being dealt with."""
        found = {"model": self._workshop.model_trouble, "filter": self._workshop.filter_trouble}
        return {part: trouble for part, trouble in found.items() if trouble and not self._asked}

    def begin(self) -> None:
        """At start-up. A download that she paused stays paused."""
        self.preparer.start()
        self._start()

    def start_again(self) -> None:
        """After a change of model server, whatever is under way."""
        with self._starting:
            self._asked, self._is_outdated = None, self.status.busy
            self._cancel.set()
        self._start()

    def resume(self) -> None:
        if self._is_paused():
            self._workshop.library.set_setting(PAUSED_SETTING, False)
        self._start()

    def pause(self) -> None:
        self._cancel.set()
        self._workshop.library.set_setting(PAUSED_SETTING, True)

    def switch_to(self, name: str) -> None:
        if name in (*models.installed_models(), *(entry.name for entry in models.catalogue())):
            self._ask(Step(f"Setting up {models.model_title(name)}", partial(self._switch, name)))

    def take_offer(self, part: str, action: str) -> None:
        """A button of one of the `troubles`. Another tab may have pressed it already."""
        trouble = self.troubles.get(part)
        offer = next((each for each in trouble.offers if each.action == action), None) if trouble else None
        match offer.action if offer else None:
            case "without-model":
                self._workshop.go_without_model()
            case "restart-model":
                self._workshop.model_trouble = None
                self.start_again()
            case "switch-model" if offer:
                self.switch_to(offer.model)
            case "mend-model" if offer:
                self._ask(Step("Downloading the story model again", partial(self._mend_model, offer.model)))
            case "mend-filter":
                self._ask(Step("Downloading the quality filter again", self._mend_filter))

    def dismiss(self) -> None:
        if not self.status.busy:
            self._asked, self.status = None, Status()

    def shut_down(self) -> None:
        self._cancel.set()
        self.preparer.shut_down()
        self._workshop.close()

    def _is_paused(self) -> bool:
        return bool(self._workshop.library.setting(PAUSED_SETTING, False))

    def _ask(self, step: Step) -> None:
        with self._starting:
            if self.status.stage == "downloading":
                return
            self._asked, self._is_outdated = step, self.status.busy
        self._start()

    def _start(self) -> None:
        with self._starting:
            if self.status.busy:
                return
            self._cancel = Event()
            self.status = Status("loading", "Getting ready")
        Thread(target=self._run, daemon=True).start()

    def _run(self) -> None:
        while True:
            outcome = self._set_up()
            self.preparer.wake()
            with self._starting:
                if not self._is_outdated:
                    self.status = outcome
                    return
                self._is_outdated, self._cancel = False, Event()

    def _set_up(self) -> Status:
        faults: list[str] = []
        heading, is_finished = "Set-up did not finish", True
        try:
            self._workshop.open_tools()
            if asked := self._asked:
                is_finished = self._download([asked], faults)
                if is_finished and not faults:
                    self._asked = None
            if is_finished and (missing := self._missing()):
                is_finished = not self._is_paused() and self._download(missing, faults)
            self.status = Status("loading", "Getting ready")
            self.page_is_up.wait()
            if silence := self._workshop.reach_server():
                heading = "The school's model server is not available"
                faults.insert(0, silence)
            faults += self._workshop.load_tools()
        except Exception as error:
            faults.append(str(in_her_words(error)))
        if faults:
            return Status("failed", heading, " ".join(dict.fromkeys(faults)))
        return Status() if is_finished else Status("paused", "Download paused")

    def _missing(self) -> list[Step]:
        steps = []
        if not (self._asked or chosen_server() or models.is_installed(models.active_model())):
            steps.append(Step("Downloading the story model", partial(models.install, models.DEFAULT_MODEL)))
        if not filter_installed():
            steps.append(Step("Downloading the quality filter", partial(install_filter, DEFAULT_FILTER)))
        return steps

    def _download(self, steps: Sequence[Step], faults: list[str]) -> bool:
        """False if it was paused. A step that fails does not hold up the next."""
        for place, step in enumerate(steps):
            counted = f" ({place + 1} of {len(steps)})" if len(steps) > 1 else ""
            self.status = Status("downloading", step.heading + counted)
            try:
                step.action(self._report, self._cancel)
            except models.Cancelled:
                return False
            except Exception as error:
                faults.append(str(in_her_words(error)))
            self._workshop.open_tools()
        return True

    def _report(self, detail: str, fraction: float) -> None:
        self.status = replace(self.status, detail=detail, fraction=fraction)

    def _switch(self, name: str, on_progress: models.OnProgress, cancel: Event) -> None:
        try:
            models.switch_model(name, on_progress, cancel)
        except EdumathError as error:
            if not isinstance(error.__cause__, Damaged) or not models.find_entry(name):
                raise
            self._asked = Step(f"Downloading {models.model_title(name)} again", partial(self._renew, name))
            raise EdumathError(f"{error} “Try again” downloads a new copy.") from error
        self._workshop.model_trouble = None

    def _renew(self, name: str, on_progress: models.OnProgress, cancel: Event) -> None:
        models.install_again(name, on_progress, cancel)
        self._switch(name, on_progress, cancel)

    def _mend_model(self, name: str, on_progress: models.OnProgress, cancel: Event) -> None:
        models.install_again(name, on_progress, cancel)
        self._workshop.model_trouble = None

    def _mend_filter(self, on_progress: models.OnProgress, cancel: Event) -> None:
        install_filter(DEFAULT_FILTER, on_progress, cancel, again=True)
        self._workshop.filter_trouble = None
