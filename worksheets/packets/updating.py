"""Bringing a packet into line with a class that has changed since. Nothing changes until she asks."""

from dataclasses import dataclass, replace

from worksheets.classes import Child
from worksheets.library import Library
from worksheets.packets.records import ChildSheet
from worksheets.packets.saved import SavedPacket, store_packet
from worksheets.stories.lookup import tidy


@dataclass(frozen=True)
class Change:
    child: Child
    # Follows the child's name, as in "has joined".
    what: str
    needs_stories: bool


def changes_since(library: Library, packet: SavedPacket) -> list[Change]:
    changes = []
    for child in library.school_class(packet.class_id).children:
        if child.id is not None and child.id in packet.sheets:
            change = _change(child, packet.sheets[child.id], packet.state.order.blank_sheet(child))
            changes += [change] if change else []
        elif packet.state.for_whole_class and child.id not in packet.state.child_ids:
            changes.append(Change(child, "has joined", True))
    return changes


def catch_up(library: Library, packet: SavedPacket) -> None:
    """Those who need new stories are left waiting for `write_packet`. Everyone else's stay as they are."""
    packet.state.read_plans()
    sheets, waiting = dict(packet.sheets), []
    for change in changes_since(library, packet):
        child_id = change.child.id
        assert child_id is not None
        if change.needs_stories:
            waiting.append(child_id)
        else:
            blank = packet.state.order.blank_sheet(change.child)
            sheets[child_id] = blank.model_copy(update={"problems": sheets[child_id].problems})
    child_ids = tuple(dict.fromkeys([*packet.state.child_ids, *waiting]))
    state = packet.state.model_copy(update={"child_ids": child_ids})
    store_packet(library, replace(packet, state=state, sheets=sheets))
    library.remove_packet_sheets(packet.id, waiting)


def _change(child: Child, sheet: ChildSheet, now: ChildSheet) -> Change | None:
    interests = {tidy(each).casefold() for each in child.interests} or {""}
    differences = (
        (sheet.level != now.level, "is on other math", True),
        (sheet.reading != now.reading, "has another reading level", True),
        (sheet.pronoun != now.pronoun, "has another pronoun", True),
        (
            any(each.interest.casefold() not in interests for each in sheet.problems),
            "has new interests",
            True,
        ),
        (sheet.name != now.name, "has been renamed", False),
        (sheet.print_size != now.print_size, "has another print size", False),
        (sheet.word_bank != now.word_bank, f"has {'a' if now.word_bank else 'no'} word bank now", False),
    )
    return next((Change(child, what, needs) for differs, what, needs in differences if differs), None)
