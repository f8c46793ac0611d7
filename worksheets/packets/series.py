"""Packets that belong with others: a week of spiral review, a second form, and easier practice."""

from collections.abc import Sequence
from random import Random
from typing import Any

from worksheets.errors import EdumathError
from worksheets.lessons.spiral import DAYS
from worksheets.library import Library
from worksheets.packets.records import PacketOrder
from worksheets.packets.saved import SavedPacket, start_packet
from worksheets.sheet import MAX_TITLE_LENGTH


def spiral_topics(taught: Sequence[str], seed: int) -> tuple[tuple[str, ...], ...]:
    if not taught:
        raise EdumathError(
            "Spiral review needs standards. Tick them under “Standards taught” on the Class tab."
        )
    return tuple((code,) for code in Random(seed).sample(sorted(taught), len(taught)))


def start_week(library: Library, class_id: int, order: PacketOrder) -> list[int]:
    """A packet a day, to be written in this order. Each takes up the topics where the last left off."""
    days: list[int] = []
    for number, day in enumerate(DAYS):
        first = number * order.count % len(order.topics)
        topics = order.topics[first:] + order.topics[:first]
        days.append(start_packet(library, class_id, _sequel(order, day, number, topics=topics), follows=days))
    return days


def start_second_form(library: Library, packet: SavedPacket, children: Sequence[int] | None) -> int:
    """Other numbers that are as hard, for a retake. With no `children`, for all who have the first."""
    packet.state.read_plans()
    return start_packet(
        library,
        packet.class_id,
        _sequel(packet.state.order, "Form B", packet.id),
        children or (None if packet.state.for_whole_class else packet.state.child_ids),
        follows=(*packet.state.follows, packet.id),
        is_second_form=True,
    )


def start_easier(library: Library, packet: SavedPacket, children: Sequence[int]) -> int:
    """The same standards again. Its title does not say that it is easier."""
    order = packet.state.order
    easier = _sequel(
        order,
        "More Practice",
        packet.id,
        difficulty="easy",
        one_level=True,
        count=order.count if order.options.kind == "practice" else 4,
        options=order.options.model_copy(update={"kind": "practice"}),
    )
    return start_packet(library, packet.class_id, easier, children, follows=(packet.id,))


def _sequel(order: PacketOrder, ending: str, occasion: int, **changes: Any) -> PacketOrder:
    title = f"{order.title.removesuffix(f' · {ending}')[: MAX_TITLE_LENGTH - len(ending) - 3]} · {ending}"
    seed = Random(f"{order.seed} {ending} {occasion}").getrandbits(31)
    return order.model_copy(update={"title": title, "seed": seed, **changes})
