"""What one browser tab shows on the Class packet tab, and what the controls for whole packets do."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from edumath_ui.class_desk import CLASS_SETTING
from edumath_ui.packet_jobs import PacketJobs
from edumath_ui.packet_order import start_packets, with_kind
from edumath_ui.packet_review import Reviewing
from edumath_ui.panel import Press
from edumath_ui.printing import offer_document
from edumath_ui.transfers import Download, clear_exports
from worksheets.errors import EdumathError
from worksheets.export import packet_key_pdf, packet_pdf
from worksheets.library import Library
from worksheets.packets.review import stories
from worksheets.packets.saved import SavedPacket, open_packet, record_handed_out
from worksheets.packets.series import start_easier, start_second_form
from worksheets.packets.updating import catch_up
from worksheets.phrases import counted

DOWNLOADS = ("packet", "key", "reprint")


@dataclass(frozen=True)
class Outcome:
    """What to tell her."""

    text: str = ""
    tone: str = "good"
    download: Download | None = None
    warnings: tuple[str, ...] = ()


@dataclass
class PacketDesk:
    # The order form as she last sent it.
    fields: dict[str, str] = field(default_factory=dict)
    opened: Reviewing | None = None
    # The key of the listed packet whose deletion waits for a yes.
    deleting: str = ""
    # Counted so that only the latest press goes on reporting progress.
    presses: int = 0

    def arrive(self, jobs: PacketJobs) -> None:
        """A new browser tab opens on the packet that is being written."""
        if not self.presses and (active := jobs.active()):
            self.opened = Reviewing(min(active))

    def press(self, press: Press, standard: str, jobs: PacketJobs, exports: Path) -> Outcome:
        library, self.deleting = jobs.workshop.library, ""
        match press.action:
            case "class":
                self.fields = press.fields
                library.set_setting(CLASS_SETTING, int(press.fields["class"]))
            case "kind":
                self.fields = with_kind(press.fields, press.fields["kind"])
            case "make":
                school_class = library.school_class(int(press.fields["class"]))
                self._write(start_packets(library, school_class, standard, press.fields), jobs)
                self.fields = press.fields | {"title": ""}
            case action if action.startswith("open:"):
                self.opened = Reviewing(int(action.removeprefix("open:")))
            case "close":
                self.opened = None
            case "ask-delete":
                self.deleting = press.key
            case "delete":
                library.delete_packet(int(press.key))
                clear_exports(exports)
                return Outcome("The packet has been deleted.")
            case "keep" | "dismiss":
                pass
            case _ if self.opened:
                return self._on_packet(press, self.opened, jobs, exports)
        return Outcome()

    def _write(self, packet_ids: list[int], jobs: PacketJobs) -> None:
        jobs.start(packet_ids)
        self.opened = Reviewing(packet_ids[0])

    def _on_packet(self, press: Press, opened: Reviewing, jobs: PacketJobs, exports: Path) -> Outcome:
        library = jobs.workshop.library
        ticked = [int(name) for name in press.fields if name.isdecimal()]
        if press.action in ("reprint", "easier") and not ticked:
            raise EdumathError("Check at least one student first.")
        match press.action:
            case "stop":
                if job := jobs.job(opened.packet_id):
                    job.stop.set()
            case "go-on":
                self._write([opened.packet_id], jobs)
            case "catch-up":
                with jobs.changing:
                    catch_up(library, open_packet(library, opened.packet_id))
                self._write([opened.packet_id], jobs)
                return Outcome("The packet gets a new code, so download the key again too.")
            case "second-form":
                self._write(
                    [start_second_form(library, open_packet(library, opened.packet_id), ticked)], jobs
                )
            case "easier":
                self._write([start_easier(library, open_packet(library, opened.packet_id), ticked)], jobs)
            case action if action in DOWNLOADS:
                opened.is_downloaded = True
                packet = open_packet(library, opened.packet_id)
                return _key(packet, exports) if action == "key" else _pages(packet, ticked, library, exports)
            case _:
                with jobs.changing:
                    return Outcome(opened.press(press, jobs.workshop))
        return Outcome()


def _key(packet: SavedPacket, exports: Path) -> Outcome:
    document = packet_key_pdf(packet.for_printing())
    download = offer_document(document, packet.state.order.title, "packet key.pdf", exports)
    return Outcome(download=download, warnings=document.warnings)


def _pages(packet: SavedPacket, ticked: list[int], library: Library, exports: Path) -> Outcome:
    """For the children who are ticked, or else for all."""
    order, ids = packet.state.order, list(packet.sheets)
    places = [place for place, child_id in enumerate(ids) if not ticked or child_id in ticked]
    document = packet_pdf(packet.for_printing(), places)
    download = offer_document(document, order.title, "reprint.pdf" if ticked else "packet.pdf", exports)
    printed = replace(packet, sheets={ids[place]: packet.sheets[ids[place]] for place in places})
    record_handed_out(library, printed)
    warnings = list(document.warnings)
    if any(story.doubts and not story.is_approved for story in stories(printed)):
        warnings.append("It has stories under “Read these first” that you have not approved.")
    advice = (
        "Print on both sides, and cut the sheets in half."
        if order.options.kind == "exit-ticket"
        else "Print on both sides: each student starts on a fresh sheet."
    )
    return Outcome(f"{counted(document.pages, 'page')}. {advice}", "good", download, tuple(warnings))
