"""A packet in the library. Each child's sheet is saved as it is finished, so work goes on after a crash."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from threading import Event
from typing import Any

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from worksheets.classes import Child, SchoolClass
from worksheets.errors import EdumathError
from worksheets.generation import targets_for
from worksheets.library import Library
from worksheets.models.interface import LanguageModel
from worksheets.packets.records import ChildSheet, PacketOrder
from worksheets.packets.writing import Headway, PacketWriter, Planned, Plans, Written
from worksheets.plans.situation import situations
from worksheets.request import Notice
from worksheets.scoring import Scorer
from worksheets.sheet import Packet
from worksheets.stories.retelling import fingerprint

_PLANS: TypeAdapter[Plans] = TypeAdapter(Plans)


class PacketState(BaseModel):
    """It outlives a deleted child, so it holds no name, interest or story."""

    model_config = ConfigDict(frozen=True)

    order: PacketOrder
    child_ids: tuple[int, ...]
    # If so, a child who joins the class later is offered a sheet too.
    for_whole_class: bool = True
    # Packets whose math this one avoids, though they may not have been printed yet.
    follows: tuple[int, ...] = ()
    # It is as hard as the last of those, problem by problem.
    is_second_form: bool = False
    # Kept as plain data: a packet must still open and print when a later release plans differently.
    plans: dict[str, Any] = {}
    # The identities of the stories that the teacher has approved.
    approved: frozenset[str] = frozenset()

    def read_plans(self) -> Plans:
        try:
            plans = _PLANS.validate_python(self.plans)
        except ValidationError:
            plans = None
        if plans is None or any(
            shared.plan.situation not in situations() for level in plans.values() for shared in level
        ):
            raise EdumathError("An earlier version made this packet. It prints, but cannot take new stories.")
        return plans

    def with_plans(self, plans: Plans) -> "PacketState":
        return self.model_copy(update={"plans": _PLANS.dump_python(plans, mode="json")})


@dataclass(frozen=True)
class SavedPacket:
    """A packet as it stood when it was opened. Saving an older one again undoes what came after."""

    id: int
    class_id: int
    changed_at: datetime
    state: PacketState
    # By child, in roster order.
    sheets: Mapping[int, ChildSheet]
    waiting: tuple[Child, ...]

    def for_printing(self) -> Packet:
        if self.waiting:
            raise EdumathError("Some children have no stories yet. Let the packet finish first.")
        return self.state.order.packet(tuple(self.sheets.values()))


@dataclass(frozen=True)
class ListedPacket:
    id: int
    changed_at: datetime
    order: PacketOrder
    children: int
    is_finished: bool


def list_packets(library: Library, school_class: SchoolClass) -> list[ListedPacket]:
    """The newest first."""
    assert school_class.id is not None
    listed = []
    for row, sheets in library.packet_headings(school_class.id):
        assert row.id is not None
        state = PacketState.model_validate_json(row.state_json)
        children = sum(child.id in state.child_ids for child in school_class.children)
        listed.append(ListedPacket(row.id, row.changed_at, state.order, children, sheets >= children))
    return listed


def start_packet(
    library: Library,
    class_id: int,
    order: PacketOrder,
    children: Sequence[int] | None = None,
    *,
    follows: Sequence[int] = (),
    is_second_form: bool = False,
) -> int:
    """For the children with these ids, or else the whole class. `write_packet` does the work."""
    for topic in order.topics:
        targets_for(topic)
    in_class = [child.id for child in library.school_class(class_id).children if child.id is not None]
    chosen = tuple(child_id for child_id in in_class if children is None or child_id in children)
    if not chosen:
        raise EdumathError("A packet needs at least one child. Add the class on the Class tab first.")
    state = PacketState(
        order=order,
        child_ids=chosen,
        for_whole_class=children is None,
        follows=tuple(follows),
        is_second_form=is_second_form,
    )
    return library.add_packet(class_id, state.model_dump_json())


def open_packet(library: Library, packet_id: int) -> SavedPacket:
    stored = library.packet(packet_id)
    state = PacketState.model_validate_json(stored.state_json)
    sheets = {child_id: ChildSheet.model_validate_json(text) for child_id, text in stored.sheets.items()}
    roster = library.school_class(stored.class_id).children
    waiting = tuple(child for child in roster if child.id in state.child_ids and child.id not in sheets)
    return SavedPacket(packet_id, stored.class_id, stored.changed_at, state, sheets, waiting)


def store_packet(library: Library, packet: SavedPacket) -> None:
    sheets = {child_id: sheet.model_dump_json() for child_id, sheet in packet.sheets.items()}
    library.update_packet(packet.id, state_json=packet.state.model_dump_json(), sheets=sheets)


def write_packet(
    library: Library,
    packet_id: int,
    *,
    model: LanguageModel | None = None,
    scorer: Scorer | None = None,
    stop: Event | None = None,
) -> Iterator[Headway | Notice]:
    """Write the sheets that are still missing."""
    packet = open_packet(library, packet_id)
    writer = PacketWriter(packet.state.order, model=model, scorer=scorer, library=library, stop=stop)
    earlier = [_plans_of(library, each) for each in packet.state.follows]
    for event in writer.write(
        packet.waiting,
        plans=packet.state.read_plans(),
        finished=list(packet.sheets.values()),
        given_before=library.given_before(packet.class_id).union(*map(fingerprints, earlier)),
        like=earlier[-1] if packet.state.is_second_form else None,
    ):
        match event:
            case Planned(plans):
                library.update_packet(packet_id, state_json=packet.state.with_plans(plans).model_dump_json())
            case Written(child, sheet):
                assert child.id is not None
                library.update_packet(packet_id, sheets={child.id: sheet.model_dump_json()})
            case _:
                yield event


def fingerprints(plans: Plans) -> set[str]:
    return {shared.plan.fingerprint() for level in plans.values() for shared in level}


def _plans_of(library: Library, packet_id: int) -> Plans:
    """None of a packet that has been deleted, or that an earlier version made."""
    with suppress(EdumathError):
        return PacketState.model_validate_json(library.packet(packet_id).state_json).read_plans()
    return {}


def record_handed_out(library: Library, packet: SavedPacket) -> None:
    """So that later sheets for these children have other problems."""
    library.record_given(
        packet.class_id,
        {child_id: map(fingerprint, sheet.problems) for child_id, sheet in packet.sheets.items()},
    )
