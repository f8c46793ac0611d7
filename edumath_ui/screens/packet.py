"""The Class packet tab: order a packet, watch it being written, review it and print it."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import gradio as gr

from edumath_ui.class_desk import ClassDesk, current_class
from edumath_ui.packet_desk import DOWNLOADS, Outcome, PacketDesk
from edumath_ui.packet_jobs import PacketJobs
from edumath_ui.packet_order import KINDS, with_kind
from edumath_ui.packet_review import Reviewing
from edumath_ui.panel import Press, on, panel, render
from edumath_ui.screens import standard_picker
from edumath_ui.screens.shared import Frame
from worksheets.errors import EdumathError
from worksheets.packets.records import MAX_PACKET_PROBLEMS
from worksheets.packets.review import PacketStory, stories
from worksheets.packets.saved import list_packets, open_packet
from worksheets.packets.updating import changes_since
from worksheets.request import Difficulty
from worksheets.sheet import MAX_TITLE_LENGTH, NORMAL_PRINT
from worksheets.standards import all_standards

_SECONDS_BETWEEN_LOOKS = 0.5
# What is shown during a press that takes a few seconds.
_SLOW = dict.fromkeys(DOWNLOADS, "Making the PDF…") | {
    "redo": "Writing another story…",
    "new-problem": "Writing a new problem for everyone…",
    "retell": "Checking…",
    "insist": "Checking…",
}


@dataclass
class _SharedProblem:
    level: Difficulty
    number: int
    stories: list[PacketStory] = field(default_factory=list)


def build(frame: Frame, tab: gr.Tab, class_desk: gr.State, exports: Path) -> None:
    jobs = PacketJobs(frame.workshop)
    with gr.Row(elem_classes="screen", elem_id="packet-screen"):
        with gr.Column(elem_classes=["box", "side"], elem_id="packet-topic"):
            taught = panel("packet-taught")
            standard = standard_picker.build(frame, tab, prefix="packet-")
        with gr.Column():
            frame.packet_strip.render()
            body = panel("packet-desk")
    status = panel("packet-status")
    state = gr.State(PacketDesk())

    def follow(desk: PacketDesk, outcome: Any) -> Iterator[tuple[Any, ...]]:
        """Draw the tab, and keep it up to date for as long as it shows work going on."""
        desk.presses += 1
        mine, shown = desk.presses, ""
        while desk.presses == mine:
            active = jobs.active()
            is_at_work = desk.opened.packet_id in active if desk.opened else bool(active)
            html = _draw(desk, jobs)
            if html != shown and desk.presses == mine:
                yield html, gr.skip() if shown or desk.opened else _draw_taught(jobs), outcome
                shown, outcome = html, gr.skip()
            if not is_at_work:
                return
            time.sleep(_SECONDS_BETWEEN_LOOKS)

    def arrive(desk: PacketDesk) -> Iterator[tuple[Any, ...]]:
        desk.arrive(jobs)
        yield from follow(desk, "")

    def press(desk: PacketDesk, code: str, event: gr.EventData) -> Iterator[tuple[Any, ...]]:
        pressed = Press.of(event)
        if pressed.action in _SLOW:
            yield gr.skip(), gr.skip(), _status(Outcome(_SLOW[pressed.action], "busy"))
        try:
            outcome = desk.press(pressed, code, jobs, exports)
        except EdumathError as error:
            outcome = Outcome(str(error), "bad")
        if outcome.download:
            yield gr.skip(), gr.skip(), _status(outcome)
        else:
            yield from follow(desk, _status(outcome))

    def go_to_class(desk: ClassDesk, event: gr.EventData) -> Any:
        if event.action not in ("to-class", "to-taught"):
            return gr.skip()
        if event.action == "to-taught":
            desk.show_taught(frame.workshop.library)
        return gr.Tabs(selected="class")

    def resume() -> None:
        # Without the model, the children who are left would get plainer stories than the others.
        jobs.resume(lambda: frame.installer.status.stage != "loading")

    outputs = [body, taught, status]
    on(frame.page.load, resume)
    frame.watch(on(tab.select, arrive, state, outputs))
    on([body.click, taught.click], go_to_class, class_desk, frame.tabs)
    frame.watch(on([body.click, status.click], press, [state, standard], outputs))


def _status(outcome: Outcome) -> str:
    return render("packet_status", outcome=outcome)


def _draw(desk: PacketDesk, jobs: PacketJobs) -> str:
    if desk.opened and desk.opened.packet_id in jobs.workshop.library.packet_ids():
        return _draw_packet(desk.opened, jobs)
    desk.opened = None
    return _draw_order(desk, jobs)


def _draw_taught(jobs: PacketJobs) -> str:
    school_class = current_class(jobs.workshop.library)
    codes = school_class.taught if school_class else ()
    return render("packet_taught", taught=[item for item in all_standards() if item.code in codes])


def _draw_order(desk: PacketDesk, jobs: PacketJobs) -> str:
    library = jobs.workshop.library
    school_class = current_class(library)
    if school_class is None:
        return render("packet_no_class")
    earlier = list_packets(library, school_class)
    habits = {"paper": earlier[0].order.paper if earlier else library.current_worksheet().paper}
    return render(
        "packet_order",
        classes=library.classes(),
        opened=school_class,
        fields=desk.fields
        or with_kind(habits | {"hero": "on" if earlier and earlier[0].order.hero else ""}, "practice"),
        kinds=KINDS,
        earlier=earlier,
        active=jobs.active(),
        deleting=desk.deleting,
        limits={"count": MAX_PACKET_PROBLEMS, "title": MAX_TITLE_LENGTH, "normal_print": NORMAL_PRINT},
    )


def _draw_packet(opened: Reviewing, jobs: PacketJobs) -> str:
    library, job = jobs.workshop.library, jobs.job(opened.packet_id)
    # Asked before the packet is read, or a job that ends in between would seem to have been stopped.
    is_at_work = bool(job and job.is_active)
    packet = open_packet(library, opened.packet_id)
    if is_at_work or packet.waiting:
        return render("packet_progress", packet=packet, job=job, is_at_work=is_at_work)
    found = stories(packet)
    problems: dict[tuple[bool, Difficulty, int], _SharedProblem] = {}
    for story in found:
        place = story.level != packet.state.order.difficulty, story.level, story.number
        problems.setdefault(place, _SharedProblem(story.level, story.number)).stories.append(story)
    return render(
        "packet_review",
        packet=packet,
        opened=opened,
        stories=found,
        problems=[problems[place] for place in sorted(problems)],
        changes=changes_since(library, packet),
        notices=job.notices if job else [],
    )
