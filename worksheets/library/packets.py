"""Stored packets, as JSON that worksheets.packets reads, and the problems that a class has been given."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlmodel import Session, col, delete, func, or_, select

from worksheets.errors import EdumathError
from worksheets.library.database import Database
from worksheets.library.tables import ChildRow, HistoryRow, PacketRow, PacketSheetRow

# The times tables would run out if nothing could ever come again.
NO_REPEATS_FOR = timedelta(weeks=8)


@dataclass(frozen=True)
class StoredPacket:
    id: int
    class_id: int
    state_json: str
    changed_at: datetime
    # By child, in roster order.
    sheets: dict[int, str]


class Packets:
    database: Database

    def add_packet(self, class_id: int, state_json: str) -> int:
        with self.database.transaction(write=True) as session:
            row = PacketRow(class_id=class_id, state_json=state_json, changed_at=datetime.now(UTC))
            session.add(row)
            session.flush()
            assert row.id is not None
            return row.id

    def packet_ids(self, class_id: int | None = None) -> list[int]:
        """The newest first."""
        query = select(PacketRow.id).order_by(col(PacketRow.id).desc())
        with self.database.transaction() as session:
            found = session.exec(query if class_id is None else query.where(PacketRow.class_id == class_id))
            return [packet_id for packet_id in found if packet_id is not None]

    def packet_headings(self, class_id: int) -> list[tuple[PacketRow, int]]:
        """The newest first, each with its number of sheets. A year of the sheets is slow to read."""
        sheets = select(func.count()).where(PacketSheetRow.packet_id == PacketRow.id).scalar_subquery()
        query = select(PacketRow, sheets).where(PacketRow.class_id == class_id)
        with self.database.transaction() as session:
            found = list(session.exec(query.order_by(col(PacketRow.id).desc())))
            session.expunge_all()
            return found

    def packet(self, packet_id: int) -> StoredPacket:
        query = (
            select(PacketSheetRow.child_id, PacketSheetRow.sheet_json)
            .join(ChildRow)
            .where(PacketSheetRow.packet_id == packet_id)
            .order_by(col(ChildRow.position))
        )
        with self.database.transaction() as session:
            row = _packet_row(session, packet_id)
            sheets = dict(session.exec(query).all())
            return StoredPacket(packet_id, row.class_id, row.state_json, row.changed_at, sheets)

    def update_packet(
        self, packet_id: int, *, state_json: str | None = None, sheets: Mapping[int, str] | None = None
    ) -> None:
        """The sheet of a child who has been deleted meanwhile is dropped."""
        with self.database.transaction(write=True) as session:
            row = _packet_row(session, packet_id)
            row.state_json, row.changed_at = state_json or row.state_json, datetime.now(UTC)
            for child_id, sheet_json in (sheets or {}).items():
                if session.get(ChildRow, child_id):
                    session.merge(
                        PacketSheetRow(packet_id=packet_id, child_id=child_id, sheet_json=sheet_json)
                    )

    def remove_packet_sheets(self, packet_id: int, child_ids: Iterable[int]) -> None:
        theirs = col(PacketSheetRow.child_id).in_(list(child_ids))
        with self.database.transaction(write=True) as session:
            session.exec(delete(PacketSheetRow).where(col(PacketSheetRow.packet_id) == packet_id, theirs))

    def delete_packet(self, packet_id: int) -> None:
        with self.database.transaction(write=True) as session:
            session.exec(delete(PacketRow).where(col(PacketRow.id) == packet_id))

    def given_before(self, class_id: int, child_id: int | None = None) -> set[str]:
        """The fingerprints of what one child, or else anyone in the class, has lately been given."""
        is_recent = HistoryRow.given_at > datetime.now(UTC) - NO_REPEATS_FOR
        query = select(HistoryRow.fingerprint).where(HistoryRow.class_id == class_id, is_recent)
        if child_id is not None:
            query = query.where(or_(HistoryRow.child_id == child_id, col(HistoryRow.child_id).is_(None)))
        with self.database.transaction() as session:
            return set(session.exec(query))

    def record_given(self, class_id: int, fingerprints: Mapping[int | None, Iterable[str]]) -> None:
        """By child, with None for the whole class. Recording a reprint adds nothing."""
        query = select(HistoryRow.child_id, HistoryRow.fingerprint).where(HistoryRow.class_id == class_id)
        is_old = col(HistoryRow.given_at) <= datetime.now(UTC) - NO_REPEATS_FOR
        given = {(child_id, each) for child_id, found in fingerprints.items() for each in found}
        with self.database.transaction(write=True) as session:
            session.exec(delete(HistoryRow).where(is_old))
            session.add_all(
                HistoryRow(class_id=class_id, child_id=child_id, fingerprint=each, given_at=datetime.now(UTC))
                for child_id, each in given - {(child, each) for child, each in session.exec(query)}
            )


def _packet_row(session: Session, packet_id: int) -> PacketRow:
    row = session.get(PacketRow, packet_id)
    if row is None:
        raise EdumathError("That packet has been deleted.")
    return row
