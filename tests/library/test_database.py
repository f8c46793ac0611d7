import json
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from worksheets.classes import Child, SchoolClass
from worksheets.errors import EdumathError
from worksheets.library import Library, connection, database
from worksheets.library.tables import Table
from worksheets.problem import Problem

PROBLEM = Problem(question="How many?", solution="2 + 2 = 4")


@pytest.fixture
def library():
    library = Library()
    library.add_favorite(PROBLEM)
    return library


@pytest.fixture
def next_release(tmp_path, monkeypatch):
    """Gives the program one more migration, which ends with `last_line`."""

    def release(last_line="pass"):
        folder = shutil.copytree(database.MIGRATIONS, tmp_path / "100% new")
        (folder / "versions" / "9999_next.py").write_text(
            "from alembic import op\nrevision = '9999'\ndown_revision = '0003'\n"
            f"def upgrade():\n    op.execute('CREATE TABLE pupil (name TEXT)')\n    {last_line}\n"
        )
        monkeypatch.setattr(database, "MIGRATIONS", folder)

    return release


def tables(path):
    with closing(sqlite3.connect(path)) as opened:
        return {name for (name,) in opened.execute("SELECT name FROM sqlite_master")}


def test_the_migrations_build_exactly_the_models(tmp_path):
    with database.Database(tmp_path / "new?#%.db").transaction() as session:
        assert compare_metadata(MigrationContext.configure(session.connection()), Table.metadata) == []
    assert [path.name for path in tmp_path.iterdir()] == ["new?#%.db"]


def test_each_migration_is_named_after_its_revision():
    revisions = [script.revision for script in ScriptDirectory(str(database.MIGRATIONS)).walk_revisions()]
    assert database.known_revisions() == revisions[::-1]


def test_an_upgrade_keeps_the_data_and_a_backup(library, next_release, home):
    next_release()
    assert Library().favorites() == [PROBLEM]
    backup = home / "library-backup-0003.sqlite3"
    assert tables(library.path) - tables(backup) == {"pupil"}
    assert Library(backup).favorites() == [PROBLEM]


def test_a_library_from_the_first_release_opens_whole(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "library.sqlite3")) as old:
        old.executescript(Path(__file__).with_name("library-0.1.0.sql").read_text(encoding="utf-8"))
        saved = [json.loads(text) for (text,) in old.execute("SELECT problem_json FROM favorite ORDER BY id")]
    library = Library()
    assert len(library.favorites()) == 2
    assert library.restore_favorite().question == saved[1]["question"]
    for before, problem in zip(saved, reversed(library.favorites()), strict=True):
        assert problem.model_dump(mode="json", include=set(before)) == before
    sheets = [(sheet.title, sheet.paper, len(sheet.problems)) for sheet in library.worksheets()]
    assert sheets == [("Friday quiz", "a4", 1), ("Monday", "a4", 3)]
    assert library.current_worksheet().title == "Monday"
    assert library.setting("app.show_scores") is True
    assert json.loads(library.load_interest("soccer"))["source"] == "teacher"
    assert library.save_class(SchoolClass(name="Room 12")).id
    assert "child" not in tables(home / "library-backup-0001.sqlite3")


def test_rebuilding_a_table_keeps_the_rows_that_point_at_it(library, next_release):
    saved = library.save_class(SchoolClass(name="Room 12", children=(Child(name="Ana Ruiz"),)))
    next_release("with op.batch_alter_table('school_class', recreate='always'): pass")
    assert Library().classes() == [saved]


def test_a_failed_upgrade_changes_nothing(library, next_release):
    before = library.path.read_bytes()
    next_release("op.execute('DROP TABLE missing')")
    with pytest.raises(EdumathError, match="missing"):
        Library()
    assert library.path.read_bytes() == before


def test_a_data_folder_that_cannot_be_made(home):
    home.write_text("a file is in the way")
    with pytest.raises(EdumathError, match="EDUMATH_HOME"):
        Library()


def test_a_library_held_by_another_program(library, monkeypatch):
    monkeypatch.setattr(connection, "BUSY_SECONDS", 0)
    with closing(sqlite3.connect(library.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(EdumathError, match="another program"):
            Library().set_setting("grade", 4)


WRITER = """
from worksheets.library import Library
from worksheets.problem import Problem
library = Library()
print("ready", flush=True)
for number in range(40):
    library.add_to_worksheet(Problem(question=f"other {number}", solution="s"))
"""


def test_threads_and_another_program_lose_nothing(pytestconfig):
    def save(number):
        library = Library()
        library.add_to_worksheet(Problem(question=f"thread {number}", solution="s"))
        return library.add_favorite(PROBLEM)

    command = [sys.executable, "-c", WRITER]
    with subprocess.Popen(command, cwd=pytestconfig.rootpath, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        with ThreadPoolExecutor(8) as pool:
            assert sum(pool.map(save, range(40))) == 1
    assert other.returncode == 0
    assert len(Library().current_worksheet().problems) == 80


def test_many_first_starts_at_once():
    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(lambda _: Library().current_worksheet().id, range(6))) == {1}
