import os
import sqlite3
import stat
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import datetime, timedelta
from random import Random

import pytest

from edumath_ui.cli import main
from tests.library.samples import PAGE, files_in, lose_page_with, problems, run_sql
from worksheets.classes import Child, SchoolClass
from worksheets.classes.erasing import erase_child
from worksheets.errors import EdumathError
from worksheets.library import Library, connection, safekeeping
from worksheets.library.automatic import automatic_backups, back_up_if_due
from worksheets.library.backup import backup_of, restore_file
from worksheets.library.folder import DAMAGED, kept_aside
from worksheets.library.inspection import check_whole, contents_at
from worksheets.library.recovery import SetAsideError, close_offer, waiting_offer
from worksheets.library.safekeeping import kept_safe, look_after

MONDAY = datetime(2020, 1, 6, 15, 5)
SAVED = problems("saved", 20)


@pytest.fixture
def library():
    """It has a backup from Monday, and one favorite that is newer."""
    library = Library()
    library.save_class(SchoolClass(name="4B", children=(Child(name="Ana Quillfeather"), Child(name="Bo Li"))))
    library.add_favorites(SAVED)
    library.set_setting("secret.key", "swordfish")
    back_up_if_due(library.database, MONDAY, rotate=True)
    library.add_favorites(problems("newer", 1))
    return library


def days_backed_up(library):
    return [(backup.taken_at - MONDAY).days for backup in automatic_backups(library.path)]


def test_a_few_days_and_a_few_weeks_are_kept(library):
    for hours in range(0, 24 * 61, 12):
        back_up_if_due(library.database, MONDAY + timedelta(hours=hours, minutes=1), rotate=True)
    # The last five days, and the first of each of the last five weeks.
    assert days_backed_up(library) == [60, 59, 58, 57, 56, 55, 48, 41, 34, 27]


def test_an_unchanged_or_empty_library_takes_no_place(library):
    os.utime(library.path, (0, MONDAY.timestamp() - 1))
    look_after(library)
    for problem in library.favorites():
        library.remove_favorite(problem.identity)
    library.delete_class(1)
    look_after(library)
    assert days_backed_up(library) == [0]


def test_an_app_that_stays_open_goes_on_backing_up(library, monkeypatch):
    class QuickClock:
        days = iter(range(1, 10**6))

        @classmethod
        def now(cls):
            return MONDAY + timedelta(days=next(cls.days))

    monkeypatch.setattr(safekeeping, "datetime", QuickClock)
    monkeypatch.setattr(safekeeping, "SECONDS_BETWEEN_LOOKS", 0.01)
    with kept_safe():
        for _ in range(6000):
            if len(days_backed_up(library)) > 3:
                break
            time.sleep(0.01)
    assert len(days_backed_up(library)) > 3


def test_a_secret_is_in_the_library_alone(library, home):
    restore_file(automatic_backups(library.path)[0].path, library.path)
    assert [path for path, data in files_in(home).items() if b"swordfish" in data] == [library.path]


@pytest.mark.skipif(sys.platform == "win32", reason="her profile folder is private already")
def test_other_accounts_can_read_nothing(library, home):
    restore_file(automatic_backups(library.path)[0].path, library.path)
    paths = [home, home / "backups", *home.rglob("*.sqlite3")]
    assert [stat.S_IMODE(path.stat().st_mode) for path in paths] == [0o700] * 2 + [0o600] * 3


def rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def with_another_files_log(path):
    other = path.parent.parent / "other.sqlite3"
    with closing(sqlite3.connect(other, isolation_level=None)) as writer:
        writer.executescript("PRAGMA journal_mode = WAL; CREATE TABLE other (x)")
        path.with_name(f"{path.name}-wal").write_bytes(other.with_name(f"{other.name}-wal").read_bytes())


# How it is spoiled, and the fewest and most favorites that can still be read.
DAMAGE = {
    "garbage header": (rewrite(lambda data: b"scribble" * 4 + data[32:]), 0, 0),
    "all garbage": (rewrite(lambda data: Random(1).randbytes(len(data))), 0, 0),
    "zero bytes": (rewrite(lambda data: b""), 0, 0),
    "cut short": (rewrite(lambda data: data[: -10 * PAGE]), 10, 20),
    "a lost page of rows": (lambda path: lose_page_with(path, b'"question":"saved 7:'), 15, 20),
    "the lost end of a text": (lambda path: lose_page_with(path, b'. 13 owls. 13 owls. "}}'), 15, 20),
    "one flipped bit": (rewrite(lambda data: data.replace(b'"saved 7:', b'"s\xe1ved 7:')), 20, 20),
    "a lost table": (lambda path: run_sql(path, "DROP TABLE favorite"), 0, 0),
    "another file's log": (with_another_files_log, 21, 21),
}


@pytest.mark.parametrize("fault", DAMAGE)
def test_a_damaged_library_is_kept_aside_and_the_backup_offered(library, capsys, fault):
    spoil, fewest, most = DAMAGE[fault]
    spoil(library.path)
    found = library.path.read_bytes()
    assert main(["favorites", "list", "--json"]) == 1
    out, message = capsys.readouterr()
    (aside,), (backup,) = kept_aside(library.path, DAMAGED), automatic_backups(library.path)
    assert (out, aside.read_bytes()) == ("", found)
    assert f"kept as {aside}" in message
    assert "Monday, January 6, 2020 at 3:05 pm, holds 1 class (2 students), 20 favorites" in message
    assert message.endswith(f'edumath restore "{backup.path}"\n')

    assert fewest <= len(Library().favorites()) <= most
    assert set(map(repr, Library().favorites())) <= set(map(repr, [*SAVED, *problems("newer", 1)]))
    assert main(["favorites", "list", "--json"]) == 0
    assert capsys.readouterr().err == message

    assert main(["restore", str(backup.path)]) == 0
    assert Library().favorites() == SAVED[::-1]
    assert (waiting_offer(library.path), aside.read_bytes()) == (None, found)


def test_random_damage_ends_in_a_sound_library_or_a_clear_refusal(library):
    whole, rng = library.path.read_bytes(), Random(3)
    for _ in range(25):
        start, size = (
            rng.randrange(len(whole) // rng.choice([1, 4, 30])),
            rng.choice([40, 512, PAGE, 3 * PAGE]),
        )
        library.path.write_bytes(whole[:start] + rng.randbytes(size) + whole[start + size :])
        with suppress(SetAsideError):
            look_after(Library(), check=True)
        check_whole(library.path)
        Library().classes()
        Library().favorites()


def test_damage_is_not_backed_up(library):
    lose_page_with(library.path, b'"question":"saved 7:')
    look_after(library)
    assert days_backed_up(library) == [0]
    assert waiting_offer(library.path).present.children == 2
    assert library.add_favorites(problems("after", 1)) == 1


def test_damage_is_not_downloaded_as_a_backup(library):
    lose_page_with(library.path, b'. 13 owls. 13 owls. "}}')
    with pytest.raises(SetAsideError):
        backup_of(library)


def test_the_last_good_backup_stays_on_offer_until_she_answers(library):
    back_up_if_due(library.database, MONDAY + timedelta(days=1), rotate=True)
    automatic_backups(library.path)[0].path.write_bytes(b"scribble" * 999)
    library.path.unlink()
    with kept_safe() as opened:
        offer = waiting_offer(opened.path)
    assert (offer.aside, offer.backup.taken_at, offer.backed_up.favorites) == (None, MONDAY, 20)
    close_offer(library.path)
    assert waiting_offer(library.path) is None


def test_many_programs_that_meet_the_damage_keep_it_aside_once(library):
    def save(number):
        with suppress(EdumathError):
            Library()
        return Library().add_favorites(problems(number, 1))

    library.path.write_bytes(b"scribble" * 999)
    with ThreadPoolExecutor(6) as pool:
        assert sum(pool.map(save, range(6))) == library.count_favorites() == 6
    assert len(kept_aside(library.path, DAMAGED)) == 1


def test_a_locked_library_is_not_a_damaged_one(library, monkeypatch):
    monkeypatch.setattr(connection, "BUSY_SECONDS", 0)
    with closing(sqlite3.connect(library.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        look_after(library, check=True)
        with pytest.raises(EdumathError, match="another program"):
            Library()
    assert (kept_aside(library.path, DAMAGED), library.count_favorites()) == ([], 21)


@pytest.mark.parametrize("ending", ["-wal", "-journal"])
def test_a_log_of_garbage_does_no_harm(library, ending):
    library.path.with_name(library.path.name + ending).write_bytes(Random(1).randbytes(3 * PAGE))
    assert Library().add_favorites(problems("after", 1)) == 1
    assert (kept_aside(library.path, DAMAGED), Library().count_favorites()) == ([], 22)


@pytest.mark.parametrize("journal", ["DELETE", "WAL", "WAL, left by a crash"])
def test_a_library_from_a_newer_version_is_refused_untouched(library, home, capsys, journal):
    with closing(sqlite3.connect(library.path, isolation_level=None)) as newer:
        newer.execute(f"PRAGMA journal_mode = {journal.partition(',')[0]}")
        newer.execute("UPDATE alembic_version SET version_num = '9999'")
        left = files_in(home) if "crash" in journal else {}
    for path, data in left.items():
        path.write_bytes(data)

    def files():
        # SQLite's index to its log holds no data, and every reader rebuilds it.
        return {path: data for path, data in files_in(home).items() if not path.name.endswith("-shm")}

    before, backup = files(), automatic_backups(library.path)[0].path
    for command in (["favorites", "list"], ["backup", str(home / "mine.edumath")], ["restore", str(backup)]):
        assert main(command) == 1
        assert "newer version" in capsys.readouterr().err
    with pytest.raises(EdumathError, match="newer version"), kept_safe():
        pass
    assert files() == before


def test_a_deleted_child_goes_from_the_backups_and_stays_only_in_a_damaged_file(library, home):
    lose_page_with(library.path, b'"question":"saved 7:')
    look_after(library)
    look_after(library)
    left = erase_child(library, 1, 1)
    assert left == kept_aside(library.path, DAMAGED) != []
    assert [path for path, data in files_in(home).items() if b"Quillfeather" in data] == left
    assert [contents_at(backup.path).children for backup in automatic_backups(library.path)] == [1, 1]
