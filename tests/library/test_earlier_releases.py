"""What a release saved must open whole, and work, in every later one."""

import json
from pathlib import Path

import pytest

from tests.library.samples import load_dump, run_sql
from worksheets.classes.erasing import erase_child
from worksheets.export.files import save_packet, save_worksheet
from worksheets.library import Library, library_path
from worksheets.library.backup import restore_file
from worksheets.library.database import known_revisions
from worksheets.library.inspection import check_whole
from worksheets.library.ratings import Ratings
from worksheets.library.tables import Table
from worksheets.packets.saved import open_packet, write_packet
from worksheets.stories.stored import load_profile

HERE = Path(__file__).parent
REVISIONS = sorted(path.stem.removeprefix("backup-") for path in HERE.glob("backup-*.edumath"))


def test_there_is_a_fixture_of_the_latest_revision():
    assert REVISIONS[-1] == known_revisions()[-1]
    assert (HERE / f"library-{REVISIONS[-1]}.sql").exists()


@pytest.mark.parametrize("form", ["library", "backup"])
@pytest.mark.parametrize("revision", REVISIONS)
def test_it_opens_whole_and_works(revision, form, tmp_path):
    saved = tmp_path / "as saved.sqlite3"
    load_dump(f"library-{revision}.sql", saved)
    if form == "library":
        load_dump(f"library-{revision}.sql", library_path())
    else:
        restore_file(HERE / f"backup-{revision}.edumath", library_path())
    library = Library()
    check_whole(library.path)
    for (table,) in run_sql(saved, "SELECT name FROM sqlite_master WHERE type = 'table'"):
        if table in Table.metadata.tables:
            counting = f"SELECT count(*) FROM {table}"
            assert run_sql(library.path, counting) == run_sql(saved, counting) != [(0,)]

    assert library.restore_favorite()
    texts = run_sql(saved, "SELECT problem_json FROM favorite ORDER BY id DESC")
    for (text,), problem in zip(texts, library.favorites(), strict=True):
        assert problem.model_dump(mode="json", include=set(json.loads(text))) == json.loads(text)
    assert sum(bool(problem.figure) for problem in library.favorites()) == 3
    assert (library.count_favorites("zoe 3/4"), library.count_favorites(interest="pokemon")) == (1, 2)

    monday, quiz = library.worksheets()
    assert library.current_worksheet() == monday
    assert (quiz.title, quiz.paper, quiz.options.multiple_choice) == ("Friday quiz", "a4", True)
    assert len(quiz.form_b) == 1
    save_worksheet(monday.with_problems(tuple(library.favorites())), tmp_path / "s.pdf", tmp_path / "k.pdf")

    club, room = library.classes()
    assert [child.name for child in room.children] == ["Inés Marlow", "Tobi Fenwick", "Wren Ashby"]
    assert (room.taught, room.children[1].print_size) == (("3.CE.1e", "4.CE.2j"), 18)
    assert club.children[0].difficulty == "hard"
    assert [each.rating.comment for each in Ratings(library.database, "me").rated()] == ["Clear."]
    assert load_profile("soccer", library).source == "teacher"
    assert library.setting("app.show_scores") is True

    unfinished, finished = (open_packet(library, each) for each in library.packet_ids(room.id))
    assert (len(unfinished.waiting), len(finished.waiting)) == (2, 0)
    list(write_packet(library, unfinished.id))
    resumed = open_packet(library, unfinished.id)
    assert all(resumed.sheets[child] == sheet for child, sheet in unfinished.sheets.items())
    for packet in (resumed, finished):
        save_packet(packet.for_printing(), tmp_path / "packet.pdf", tmp_path / "key.pdf")
    erase_child(library, room.id, room.children[0].id)
    assert b"Marlow" not in library.path.read_bytes()
