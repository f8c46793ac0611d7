"""The packet that one browser tab has open, and what the controls on its stories and problems do."""

import json
from dataclasses import dataclass, field
from typing import cast

from markupsafe import Markup

from edumath_ui.editing import SUBMITS, Editor
from edumath_ui.markup import figure_html
from edumath_ui.panel import Press
from edumath_ui.workshop import Tools, Workshop
from worksheets.errors import EdumathError
from worksheets.packets import review
from worksheets.packets.saved import SavedPacket, open_packet, store_packet
from worksheets.packets.writing import PacketWriter
from worksheets.problem import Problem
from worksheets.request import Difficulty

_MOST_UNDONE = 20


@dataclass(frozen=True)
class _Step:
    before: SavedPacket
    after: SavedPacket


@dataclass
class Reviewing:
    packet_id: int
    # The key of the story that `editor` is for.
    editing: str = ""
    editor: Editor | None = None
    steps: list[_Step] = field(default_factory=list)
    is_downloaded: bool = False
    _drawn: dict[str, Markup] = field(default_factory=dict)

    def figure(self, problem: Problem) -> Markup:
        """Drawn once, or every press would wait a second for a class's graphs."""
        key = json.dumps(problem.figure)
        if key not in self._drawn:
            self._drawn[key] = figure_html(problem.figure)
        return self._drawn[key]

    def press(self, press: Press, workshop: Workshop) -> str:
        """Returns what to tell her."""
        packet = open_packet(workshop.library, self.packet_id)
        if packet.waiting:
            raise EdumathError("Some students have no stories yet. Let the packet finish first.")
        if press.action == "undo":
            store_packet(workshop.library, self._undone(packet))
            return "Undone."
        changed, outcome = self._changed(packet, press, workshop)
        if changed == packet:
            return ""
        store_packet(workshop.library, changed)
        stored = open_packet(workshop.library, self.packet_id)
        self.steps = [*self.steps, _Step(packet, stored)][-_MOST_UNDONE:]
        if self.is_downloaded and changed.sheets != packet.sheets:
            return f"{outcome} Download the packet and its key again."
        return outcome

    def _undone(self, packet: SavedPacket) -> SavedPacket:
        step = self.steps.pop() if self.steps else None
        # Going back would lose what another tab did, or bring back the name of a child who has been deleted.
        if not step or (step.after.state, step.after.sheets) != (packet.state, packet.sheets):
            self.steps = []
            raise EdumathError("That can no longer be undone, because the packet or its class has changed.")
        return step.before

    def _changed(self, packet: SavedPacket, press: Press, workshop: Workshop) -> tuple[SavedPacket, str]:
        match press.action:
            case "approve-all":
                return review.approve(packet, (each.problem.identity for each in review.stories(packet))), ""
            case "earlier" | "later" | "drop" | "new-problem":
                return _with_problem_changed(packet, press, workshop)
            case "cancel":
                self.editing, self.editor = "", None
                return packet, ""
        story = review.find_story(packet, press.key)
        match press.action:
            case "approve":
                return review.approve(packet, [story.problem.identity], yes=not story.is_approved), ""
            case "redo":
                with workshop.turn() as tools:
                    writer = _writer(packet, tools)
                    return review.redo_story(packet, story.key, writer), "Another story, with the same math."
            case "edit" if story.details:
                self.editing, self.editor = story.key, Editor(story.problem, story.details)
            case "edit" | "rewrite":
                self.editing, self.editor = story.key, Editor(story.shown)
            case action if action in SUBMITS and self.editor and self.editing == story.key:
                return self._edited(packet, press, self.editor)
        return packet, ""

    def _edited(self, packet: SavedPacket, press: Press, editor: Editor) -> tuple[SavedPacket, str]:
        """An edit that is refused leaves her words in the editor."""
        if editor.submit(press, None) is None:
            return packet, ""
        try:
            if editor.details:
                changed = review.change_story(packet, press.key, press.fields)
                is_shared = changed.state.plans != packet.state.plans
                outcome = "Saved. Every story of this problem has the new number." if is_shared else "Saved."
            else:
                question, solution = press.fields["question"], press.fields["solution"]
                changed = review.rewrite_story(packet, press.key, question, solution)
                outcome = "Saved. It is now under “Read these first”."
        except EdumathError as error:
            editor.errors, editor.may_insist = [str(error)], False
            return packet, ""
        self.editing, self.editor = "", None
        return changed, outcome


def _with_problem_changed(packet: SavedPacket, press: Press, workshop: Workshop) -> tuple[SavedPacket, str]:
    """A problem's heading has a key such as "mixed-2"."""
    name, _, place = press.key.partition("-")
    level, number = cast("Difficulty", name), int(place)
    if press.action == "new-problem":
        with workshop.turn() as tools:
            given = tools.library.given_before(packet.class_id)
            changed = review.redo_problem(packet, level, number, _writer(packet, tools), given)
        return changed, f"Problem {number + 1} is new."
    if press.action == "drop":
        return review.move_problem(packet, level, number, None), f"Problem {number + 1} was taken out."
    to = number + (1 if press.action == "later" else -1)
    return review.move_problem(packet, level, number, to), f"Problem {number + 1} is now problem {to + 1}."


def _writer(packet: SavedPacket, tools: Tools) -> PacketWriter:
    return PacketWriter(packet.state.order, model=tools.model, scorer=tools.scorer, library=tools.library)
