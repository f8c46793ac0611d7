import io
import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from worksheets.classes import Child, SchoolClass
from worksheets.classes.erasing import erase_child, erase_class
from worksheets.classes.sharing import share
from worksheets.errors import EdumathError
from worksheets.generation import generate
from worksheets.library import Library
from worksheets.library.backup import backup_of, opened_backup, restore
from worksheets.library.folder import kept_aside
from worksheets.library.tables import HistoryRow, PacketRow, PacketSheetRow, RatingRow
from worksheets.packets.records import PacketOrder
from worksheets.packets.saved import open_packet, start_packet, write_packet
from worksheets.problem import Problem
from worksheets.request import Request
from worksheets.stories.hero import with_hero, with_stand_in
from worksheets.stories.retelling import details, retell
from worksheets.stories.story import Story

XIOMARA = Child(name="Xiomára Quillfeather", interests=("zorbing",))
OTHERS = tuple(Child(name=name) for name in ("Tad Underhill", "Will Ostrander", "Mario Diaz", "Maya Li"))


def typed(question, interest=""):
    return Problem(question=question, solution="2 + 3 = 5", interest=interest)


def planned(interest, count=1):
    request = Request(standards=("3.CE.1e",), interest=interest, count=count, seed=1)
    return [each for each in generate(request) if isinstance(each, Problem)]


def bytes_in(folder):
    return b"\n".join(path.read_bytes() for path in folder.rglob("*") if path.is_file()).lower()


@pytest.fixture
def library():
    return Library()


@pytest.fixture
def room(library):
    return library.save_class(SchoolClass(name="4B", children=(XIOMARA, *OTHERS)))


@pytest.fixture
def a_year_of_use(library, room, home):
    """Leaves her name in every place that can hold it."""
    child, now = room.children[0], datetime.now(UTC)
    edited = typed("Xiomara Quillfeather has 2 cats.\nXiomára's aunt has 3. How many?")
    removed = typed("How many balls does xiomara have?", interest="xiomara's zorbing")
    library.add_favorites([edited, removed, typed("Tad Underhill has 5 owls.")])
    library.remove_favorite(removed.identity)
    library.update_worksheet(title="For Xiomára Quillfeather", problems=[edited], form_b=[removed])
    library.set_setting("app.last", {"Xiomára Quillfeather": ["Quillfeather, Xiomára"]})
    library.save_interest("xiomara quillfeather", "{}")
    with library.database.transaction(write=True) as session:
        session.add(PacketRow(id=1, class_id=room.id, state_json="{}", changed_at=now))
        session.flush()
        session.add(PacketSheetRow(packet_id=1, child_id=child.id, sheet_json=json.dumps([child.name] * 900)))
        session.add(HistoryRow(class_id=room.id, child_id=child.id, fingerprint="zorbing", given_at=now))
        rated = {"problem_json": edited.model_dump_json(), "rating_json": "{}", "rated_at": now}
        session.add(RatingRow(rater="me", batch="1", identity=edited.identity, **rated))
    with opened_backup(io.BytesIO(backup_of(library)), "mine", library.path) as incoming:
        restore(incoming, library.path)
        shutil.copytree(incoming.path.parent, home / ".restoring-cut-short")
    shutil.copy(library.path, home / "library-backup-0002.sqlite3")
    # As another program may leave it: in free pages, and in write-ahead mode.
    with closing(sqlite3.connect(library.path, isolation_level=None)) as other:
        other.execute("PRAGMA secure_delete = 0")
        other.execute("INSERT INTO setting VALUES ('scrap', ?)", [child.name * 9000])
        other.execute("DELETE FROM setting WHERE key = 'scrap'")
        other.execute("PRAGMA journal_mode = WAL")
    assert b"quillfeather" in bytes_in(home)


@pytest.mark.usefixtures("a_year_of_use")
@pytest.mark.parametrize("whole_class", [False, True])
def test_a_deleted_child_is_in_no_byte_of_the_data_folder(library, room, home, whole_class):
    if whole_class:
        erase_class(library, room.id)
    else:
        erase_child(library, room.id, room.children[0].id)
    left = bytes_in(home)
    assert [word for word in (b"xiom", b"quillf") if word in left] == []
    assert (b"underhill" in left) != whole_class
    for kept in (library, Library(*kept_aside(library.path))):
        assert kept.classes() == ([] if whole_class else [replace(room, children=room.children[1:])])
        (problem,) = kept.favorites("aunt riley")
        assert problem.question == "Riley has 2 cats.\nRiley's aunt has 3. How many?"
        assert problem.identity in kept.favorite_identities()
        assert kept.current_worksheet().problems == (problem,)


def test_a_packet_loses_her_sheet_and_no_other_changes(library, room, home):
    packet_id = start_packet(
        library, room.id, PacketOrder(topics=(("3.CE.1e",),), count=1, hero=True, seed=1)
    )
    list(write_packet(library, packet_id))
    hers, *others = open_packet(library, packet_id).for_printing().handouts
    library.add_favorites(hers.problems)
    erase_child(library, room.id, room.children[0].id)
    assert list(open_packet(library, packet_id).for_printing().handouts) == others
    assert b"xiom" not in bytes_in(home)


def test_a_child_who_was_renamed_goes_from_a_copy_too(library, room, home):
    with opened_backup(io.BytesIO(backup_of(library)), "mine", library.path) as incoming:
        restore(incoming, library.path)
    library.save_child(room.id, replace(room.children[0], name="Mara Q"))
    erase_child(library, room.id, room.children[0].id)
    assert not any(word in bytes_in(home) for word in (b"quillf", b"zorbing"))


def test_deleting_one_child_leaves_a_namesake_and_other_words_alone(library, room):
    other = library.save_class(SchoolClass(name="Club", children=(Child(name="Tad Ames"),)))
    problems = [typed("Tad has 5 owls. Will he get more?"), *planned("Mario", 3)]
    library.add_favorites(problems)
    erase_class(library, room.id)
    assert library.favorites() == problems[::-1]
    assert library.classes() == [other]


@pytest.mark.usefixtures("room")
def test_shared_favorites_name_no_child(library):
    ours = [*planned("Mario", 3), typed("Ben has 5 miles to go. What will he do?")]
    renamed = [
        typed("Tad and XIOMARA share 5 pens with Riley."),
        typed("Will Ostrander has 5 pens."),
        *planned("tad's lizard"),
    ]
    doubtful = [typed("Will has 5 pens."), typed("The Underhill family has 5 pens.")]
    shared = share([*ours, *renamed, *doubtful], library)
    problems = [Problem.model_validate_json(line) for line in shared.data.splitlines()]
    assert problems[:4] == ours
    assert [each.question for each in problems[4:6]] == [
        "Casey and Quinn share 5 pens with Riley.",
        "Riley has 5 pens.",
    ]
    assert not any(word in shared.data.lower() for word in (b"tad", b"xiom", b"underhill", b"ostrander"))
    assert shared.count == 7
    assert [note.split()[0] for note in shared.notes] == ["Students'", "Left", "Left"]
    with pytest.raises(EdumathError, match="no favorites to share"):
        share(doubtful, library)


@pytest.fixture(scope="module")
def about_a_child():
    problem = next(each for each in planned("soccer", 6) if "who" in [one.key for one in details(each)])
    return with_stand_in(problem, Story.of(problem).cast.who.name)


@pytest.mark.parametrize("hero", ["Xiomára", "Will"])
def test_a_hero_gives_way_to_the_stand_in_and_the_key_stays_computed(library, room, about_a_child, hero):
    starring = with_hero(about_a_child, hero)
    assert hero in starring.question
    library.add_favorite(starring)
    assert Problem.model_validate_json(share([starring], library).data) == about_a_child
    erase_class(library, room.id)
    assert library.favorites() == [about_a_child]
    assert Problem.model_validate_json(share([starring], library).data) == about_a_child


@pytest.mark.usefixtures("room")
def test_a_name_typed_into_a_planned_problem_is_not_shared(library, about_a_child):
    shared = share([retell(about_a_child, {"who": name}) for name in ("Tad", "Will")], library)
    assert (shared.count, b"Tad" in shared.data, b"Will" in shared.data) == (1, False, False)
