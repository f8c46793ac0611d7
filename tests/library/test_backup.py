import io
import sqlite3
import zipfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from worksheets.classes import Child, SchoolClass
from worksheets.errors import EdumathError
from worksheets.library import Library, backup, library_path
from worksheets.library.backup import backup_of, opened_backup, restore
from worksheets.library.tables import HistoryRow, PacketRow, PacketSheetRow, RatingRow, Table
from worksheets.problem import Problem

PROBLEM = Problem(question="How many?", solution="2 + 2 = 4")


@pytest.fixture
def library():
    library, now = Library(), datetime.now(UTC)
    room = library.save_class(SchoolClass(name="4B", children=(Child(name="Zoë Muñoz"),)))
    library.add_favorite(PROBLEM)
    library.add_to_worksheet(PROBLEM)
    library.set_setting("grade", 4)
    library.save_interest("owls", "{}")
    with library.database.transaction(write=True) as session:
        session.add(PacketRow(id=1, class_id=room.id, state_json="{}", changed_at=now))
        session.flush()
        session.add(PacketSheetRow(packet_id=1, child_id=room.children[0].id, sheet_json="{}"))
        session.add(HistoryRow(class_id=room.id, fingerprint="f", given_at=now))
        session.add(
            RatingRow(rater="", batch="", identity="", problem_json="{}", rating_json="{}", rated_at=now)
        )
    return library


def rows(path):
    with closing(sqlite3.connect(path)) as connection:
        return {
            name: connection.execute(f"SELECT * FROM {name}").fetchall() for name in Table.metadata.tables
        }


def restored(data, path):
    with opened_backup(io.BytesIO(data), "mine.edumath", path) as incoming:
        return restore(incoming, path)


def altered(library, statement):
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        library.database.copy_to(copy)
        copy.execute(statement)
        return copy.serialize()


def test_every_table_goes_to_another_computer_and_the_old_library_is_kept(library, tmp_path):
    other = Library(tmp_path / "laptop" / "library.sqlite3")
    other.save_class(SchoolClass(name="Last year", children=(Child(name="Al"), Child(name="Bo"))))
    before = rows(other.path)
    aside = restored(backup_of(library), other.path)
    assert all(rows(library.path).values())
    assert rows(other.path) == rows(library.path)
    assert rows(aside) == before
    assert restored(aside.read_bytes(), other.path) != aside
    assert rows(other.path) == before


def test_secrets_stay_on_their_computer(library):
    library.set_setting("secret.server_key", "swordfish")
    data = backup_of(library)
    assert b"swordfish" not in zipfile.ZipFile(io.BytesIO(data)).read("library.sqlite3")
    restored(data, library.path)
    assert library.setting("secret.server_key") == "swordfish"


def test_a_library_from_the_first_release_is_migrated(library):
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript(Path(__file__).with_name("library-0.1.0.sql").read_text(encoding="utf-8"))
        restored(old.serialize(), library.path)
    assert (library.classes(), library.count_favorites(), library.current_worksheet().title) == (
        [],
        2,
        "Monday",
    )


def flipped(data):
    return data[:900] + bytes([data[900] ^ 1]) + data[901:]


SPOILED = {
    "newer": lambda library: altered(library, "UPDATE alembic_version SET version_num = '9999'"),
    "empty": lambda library: b"",
    "text": lambda library: b"Name,Interests",
    "cut short": lambda library: backup_of(library)[:-200],
    "one bit": lambda library: flipped(backup_of(library)),
    "half a library": lambda library: library.path.read_bytes()[:20_000],
    "another database": lambda library: altered(library, "DROP TABLE alembic_version"),
    "a lost table": lambda library: altered(library, "DROP TABLE rating"),
    "an orphan": lambda library: altered(library, "DELETE FROM school_class"),
    "bad JSON": lambda library: altered(library, "UPDATE favorite SET problem_json = '{'"),
}


@pytest.mark.parametrize("fault", SPOILED)
def test_a_bad_backup_is_refused_with_nothing_lost(library, home, fault):
    before = library.path.read_bytes()
    with pytest.raises(EdumathError, match="newer version" if fault == "newer" else "is damaged"):
        restored(SPOILED[fault](library), library.path)
    assert {path.name for path in home.iterdir()} <= {"library.sqlite3", "library.lock"}
    assert library.path.read_bytes() == before


def test_a_backup_that_unpacks_to_too_much_is_refused(library, monkeypatch):
    monkeypatch.setattr(backup, "MAX_UNPACKED_BYTES", 10_000)
    with pytest.raises(EdumathError, match="not an EDUMATH backup"):
        restored(backup_of(library), library.path)


def test_a_damaged_library_can_be_replaced(library):
    data = backup_of(library)
    library.path.write_bytes(b"scribble" * 999)
    assert restored(data, library_path()).read_bytes() == b"scribble" * 999
    assert Library().favorites() == [PROBLEM]
