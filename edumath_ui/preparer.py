"""Gets to know her classes' interests while she is doing nothing, so that a packet need not."""

import logging
from contextlib import closing, suppress
from dataclasses import dataclass
from threading import Event, Thread

import psutil

from edumath_ui.class_desk import current_class
from edumath_ui.copies import running_copies
from edumath_ui.shared_model import LentModel, SharedModel
from edumath_ui.workshop import Workshop
from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.stories.interests import find_profile, warm_up
from worksheets.stories.lookup import tidy

LOW_BATTERY_PERCENT = 40
# A roster may also change from the command line or by a restore, so we look rather than wait to be told.
_SECONDS_BETWEEN_LOOKS = 3


@dataclass(frozen=True)
class Readiness:
    ready: int = 0
    total: int = 0
    is_saving_battery: bool = False


class Preparer:
    """`readiness` is replaced whole, so any thread may read it. A model server is sent nothing unasked."""

    def __init__(self, workshop: Workshop) -> None:
        self.readiness = Readiness()
        self._workshop = workshop
        self._woken, self._is_over, self._is_looking = Event(), False, False
        self._warmed: SharedModel | None = None
        self._warming = Event()
        self._known_for: object = None
        self._ready: set[str] = set()

    @property
    def is_at_work(self) -> bool:
        """Whether `readiness` may soon change."""
        state = self.readiness
        return self._is_looking or (state.ready < state.total and not state.is_saving_battery)

    def start(self) -> None:
        Thread(target=self._run, daemon=True).start()

    def wake(self) -> None:
        """Look at the rosters now."""
        self._is_looking = True
        self._woken.set()
        self._warming.set()

    def shut_down(self) -> None:
        self._is_over = True
        self.wake()

    def prepare(self) -> None:
        """Until all is ready, or she wants something."""
        spare, library = self._workshop.spare_time(), self._workshop.library
        # A second copy of the app would fit the same interests.
        if spare is None or len(running_copies()) > 1:
            self.readiness = Readiness()
            return
        shared, give_way = spare
        interests = _interests(library)
        if self._known_for != (shared, interests):
            self._known_for, self._ready = (shared, interests), set(_ready_among(interests, shared, library))
        with closing(LentModel(shared, give_way, lambda _: None)) as model, suppress(InterruptedError):
            while not self._is_over:
                self.readiness = Readiness(len(self._ready), len(interests), _battery_is_low())
                self._is_looking = self._woken.is_set()
                interest = next((each for each in interests if each not in self._ready), None)
                if give_way.is_set() or self.readiness.is_saving_battery:
                    return
                if interest is None:
                    self._warm_up(shared, model, give_way)
                    return
                find_profile(interest, model=model, library=library, stop=give_way)
                self._ready.add(interest)
                if interests != _interests(library):
                    return

    def _warm_up(self, shared: SharedModel, model: LentModel, give_way: Event) -> None:
        """For interests yet to be typed. It takes minutes the first time, so her own classes come first."""
        if self._warmed is not shared and not self._woken.is_set():
            self._warming = give_way
            try:
                warm_up(model, give_way)
                self._warmed = shared
            finally:
                self._warming = Event()

    def _run(self) -> None:
        failed_with = None
        while not self._is_over:
            self._woken.clear()
            tools = self._workshop.tools
            try:
                if tools is not failed_with:
                    self.prepare()
            except Exception as error:
                # The workshop shows a failure of the model. Any other, such as a full disk, she meets and
                # is told of when she asks for something herself.
                if not isinstance(error, EdumathError):
                    logging.getLogger(__name__).exception("Could not prepare the interests")
                failed_with, self.readiness = tools, Readiness()
            self._is_looking = self._woken.is_set()
            self._woken.wait(_SECONDS_BETWEEN_LOOKS)


def _interests(library: Library) -> list[str]:
    """Each once, those of the open class first."""
    classes = [*filter(None, [current_class(library)]), *library.classes()]
    typed = (tidy(interest) for each in classes for child in each.children for interest in child.interests)
    return list({interest.casefold(): interest for interest in typed if interest}.values())


def _ready_among(interests: list[str], shared: SharedModel, library: Library) -> list[str]:
    """Those that are found with a model that refuses to be asked."""
    refusal, ready = Event(), []
    refusal.set()
    for interest in interests:
        with suppress(InterruptedError):
            find_profile(interest, model=LentModel(shared, refusal, lambda _: None), library=library)
            ready.append(interest)
    return ready


def _battery_is_low() -> bool:
    battery = psutil.sensors_battery()
    return battery is not None and not battery.power_plugged and battery.percent < LOW_BATTERY_PERCENT
