"""The form that says what packet to make."""

import secrets
from collections.abc import Mapping

from worksheets.classes import SchoolClass
from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.packets.records import MAX_PACKET_PROBLEMS, PacketOrder
from worksheets.packets.saved import start_packet
from worksheets.packets.series import spiral_topics, start_week
from worksheets.sheet import DEFAULT_TITLE, SheetOptions

# The name, the usual number of problems and the usual title of each kind of packet.
KINDS = {
    "practice": ("Practice", 6, DEFAULT_TITLE),
    "exit-ticket": ("Exit ticket", 2, "Exit Ticket"),
    "spiral": ("Spiral review", 8, "Math Review"),
}


def with_kind(fields: Mapping[str, str], kind: str) -> dict[str, str]:
    return {**fields, "kind": kind, "count": str(KINDS[kind][1])}


def start_packets(
    library: Library, school_class: SchoolClass, standard: str, fields: Mapping[str, str]
) -> list[int]:
    """One packet, or one for each day of a week. A box that is not ticked has no field."""
    assert school_class.id is not None
    kind, seed = fields["kind"], secrets.randbits(31)
    is_spiral = kind == "spiral"
    order = PacketOrder.model_validate(
        {
            "topics": spiral_topics(school_class.taught, seed) if is_spiral else ((standard,),),
            "count": _count(fields["count"]),
            "easy_count": _count(fields["easy_count"]) if fields.get("easy_count") else None,
            "seed": seed,
            "title": " ".join(fields["title"].split()) or KINDS[kind][2],
            "options": SheetOptions(
                kind="exit-ticket" if kind == "exit-ticket" else "practice",
                multiple_choice="multiple_choice" in fields,
                estimate_line="estimate_line" in fields,
                show_standard="show_standard" in fields,
            ),
        }
        | {name: name in fields for name in ("hero", "spare_number")}
        | {name: fields[name] for name in ("difficulty", "regrouping", "paper") if name in fields}
    )
    if is_spiral and "week" in fields:
        return start_week(library, school_class.id, order)
    return [start_packet(library, school_class.id, order)]


def _count(typed: str) -> int:
    if not typed.strip().isdecimal() or len(typed) > 9:
        raise EdumathError(f"Say how many problems, as a whole number from 1 to {MAX_PACKET_PROBLEMS}.")
    return int(typed)
