from worksheets.answers import amounts
from worksheets.packets.records import PacketOrder
from worksheets.packets.saved import open_packet, start_packet, write_packet


def written(library, packet_id):
    list(write_packet(library, packet_id))
    return open_packet(library, packet_id)


def make(library, school_class, code="4.CE.2h", **settings):
    order = PacketOrder(**{"topics": ((code,),), "count": 3, "seed": 1} | settings)
    return written(library, start_packet(library, school_class.id, order))


def answers_by_level(packet):
    found = {}
    for sheet in packet.sheets.values():
        found.setdefault(sheet.level, set()).add(tuple(amounts(each.answer) for each in sheet.problems))
    return found
