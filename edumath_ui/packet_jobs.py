"""Packets that are being written. The work belongs to the server, so no browser tab need stay open."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from threading import Event, Lock, Thread

from edumath_ui.copies import running_copies
from edumath_ui.shared_model import LentModel
from edumath_ui.workshop import Workshop, in_her_words
from worksheets.packets.saved import write_packet
from worksheets.packets.writing import Headway

# The ids of the packets that were at work when the app last ended. One that she stopped is not among them.
UNFINISHED_SETTING = "app.packets_at_work"
_SECONDS_BETWEEN_LOOKS = 0.2


@dataclass
class Job:
    # Shared by the packets that were asked for together.
    stop: Event
    headway: Headway = field(default=Headway("Getting ready…", 0, 0))
    notices: list[str] = field(default_factory=list)
    error: str = ""
    is_active: bool = True


class PacketJobs:
    def __init__(self, workshop: Workshop) -> None:
        self.workshop = workshop
        # Held from reading a packet to storing it, since two browser tabs may have it open.
        self.changing = Lock()
        self._jobs: dict[int, Job] = {}
        self._bookkeeping = Lock()

    def job(self, packet_id: int) -> Job | None:
        """The latest since the app started."""
        return self._jobs.get(packet_id)

    def active(self) -> list[int]:
        return [packet_id for packet_id, job in list(self._jobs.items()) if job.is_active]

    def start(self, packet_ids: Sequence[int], is_ready: Callable[[], bool] = lambda: True) -> None:
        """They are written one after another, once `is_ready`."""
        with self._bookkeeping:
            stop = Event()
            new = {packet_id: Job(stop) for packet_id in packet_ids if packet_id not in self.active()}
            if not new:
                return
            self._remember({*self._remembered(), *new})
            self._jobs.update(new)
        Thread(target=self._run, args=(new, is_ready), daemon=True).start()

    def resume(self, is_ready: Callable[[], bool]) -> None:
        """Go on with what a crash or a restart cut short. A second copy of the app may be at it now."""
        if len(running_copies()) > 1:
            return
        self.start([each for each in self._remembered() if each not in self._jobs], is_ready)

    def _remembered(self) -> list[int]:
        return list(self.workshop.library.setting(UNFINISHED_SETTING, []))

    def _remember(self, packet_ids: set[int]) -> None:
        self.workshop.library.set_setting(UNFINISHED_SETTING, sorted(packet_ids))

    def _run(self, jobs: dict[int, Job], is_ready: Callable[[], bool]) -> None:
        for packet_id, job in jobs.items():
            try:
                while not is_ready() and not job.stop.wait(_SECONDS_BETWEEN_LOOKS):
                    pass
                try:
                    self._write(packet_id, job)
                finally:
                    with self._bookkeeping:
                        self._remember(set(self._remembered()) - {packet_id})
            except Exception as error:
                job.error = str(in_her_words(error))
            job.is_active = False

    def _write(self, packet_id: int, job: Job) -> None:
        """A change of model starts it again, which loses no child's sheet."""
        while not self._write_with_these_tools(packet_id, job):
            pass

    def _write_with_these_tools(self, packet_id: int, job: Job) -> bool:
        """True once it is finished or stopped."""
        latest, used = job.headway, self.workshop.tools

        def say(reason_to_wait: str) -> None:
            job.headway = replace(latest, message=reason_to_wait or latest.message)

        with suppress(InterruptedError), self.workshop.turn(job.stop, say) as tools:
            for step in write_packet(
                tools.library, packet_id, model=tools.model, scorer=tools.scorer, stop=job.stop
            ):
                if isinstance(step, Headway):
                    job.headway = latest = step
                elif step.message not in job.notices:
                    job.notices.append(step.message)
                # The Write tab may come in between two interests.
                if isinstance(tools.model, LentModel):
                    tools.model.close()
                if self.workshop.tools != used:
                    return job.stop.is_set()
        return True
