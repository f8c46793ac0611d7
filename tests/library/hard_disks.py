"""The real commands on a full disk and in a read-only folder.

In a mount namespace the disk is a small tmpfs. Elsewhere the kernel's limit on file size and the folder's
permissions stand in for it.
"""

import io
import os
import resource
import subprocess
import sys
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from edumath_ui.cli import main
from tests.library.samples import files_in, load_dump, problems
from worksheets.classes import Child, SchoolClass
from worksheets.errors import EdumathError
from worksheets.library import Library, library_path
from worksheets.library.automatic import automatic_backups
from worksheets.library.inspection import check_whole
from worksheets.library.safekeeping import kept_safe, look_after

NOBODY = 65534


class MountedDisk:
    def __init__(self, folder):
        self.folder = folder
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", folder], check=True)

    @contextmanager
    def full(self, spare=0):
        filler = self.folder / "filler"
        with suppress(OSError):
            filler.write_bytes(bytes(5_000_000))
        os.truncate(filler, filler.stat().st_size - spare)
        yield
        filler.unlink()

    @contextmanager
    def read_only(self):
        subprocess.run(["mount", "-o", "remount,bind,ro", self.folder], check=True)
        yield
        subprocess.run(["mount", "-o", "remount,bind,rw", self.folder], check=True)

    def close(self):
        subprocess.run(["umount", self.folder], check=True)


class PlainDisk:
    def __init__(self, folder):
        self.folder = folder

    @contextmanager
    def full(self, spare=0):
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (spare, before[1]))
        yield
        resource.setrlimit(resource.RLIMIT_FSIZE, before)

    @contextmanager
    def read_only(self):
        paths, user = [self.folder, *self.folder.rglob("*")], os.geteuid()
        for path in paths:
            path.chmod(0o555)
        # Permissions do not bind root.
        os.seteuid(user or NOBODY)
        yield
        os.seteuid(user)
        for path in paths:
            path.chmod(0o755)

    def close(self):
        pass


def edumath(*arguments):
    with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as err:
        status = main([str(argument) for argument in arguments])
    return status, out.getvalue() + err.getvalue()


def refused(why, *arguments):
    status, said = edumath(*arguments)
    assert (status, why in said, said.count("\n")) == (1, True, 1), said


def full_disk(disk, new):
    library, mine, sheet = Library(), disk.folder / "mine.edumath", disk.folder / "sheet.pdf"
    library.add_favorites(problems("old", 5))
    assert edumath("backup", mine)[0] == edumath("worksheet", new, "-o", sheet)[0] == 0
    before = files_in(disk.folder)
    # With some room, a save gets part of the way before it fails.
    for spare in (0, 8_192, 24_576):
        with disk.full(spare):
            refused("the disk is full", "favorites", "add", new)
            refused("the disk is full", "restore", mine)
            look_after(library)
            assert edumath("favorites", "list", "--json")[1].count("\n") == 5
        assert files_in(disk.folder) == before
    with disk.full():
        refused("Free some space", "backup", mine)
        refused("Free some space", "worksheet", new, "-o", sheet)
        assert library.current_worksheet().problems == ()
        library.keep_place("standard", "4.CE.2j")
    assert files_in(disk.folder) == before
    assert library.add_favorites(problems("later", 1)) == 1
    assert edumath("favorites", "add", new)[0] == 0
    assert library.count_favorites() == 36
    assert len(automatic_backups(library.path)) == 1
    check_whole(library.path)


def can_only_read(trouble, why, new):
    """With a library that is also due for an upgrade."""
    for path in library_path().parent.glob("library*"):
        path.unlink()
    load_dump("library-0.1.0.sql", library_path())
    before = library_path().read_bytes()
    with trouble(), kept_safe() as library:
        refused(why, "favorites", "add", new)
        assert edumath("favorites", "list", "--json")[1].count("\n") == 2
        assert (
            edumath("generate", "--standard=3.CE.1e", "--interest=dogs", "--model=none", "--no-filter")[0]
            == 0
        )
        assert len(library.add_to_worksheet(*problems("today", 1)).problems) == 4
        with pytest.raises(EdumathError, match=why):
            library.save_class(SchoolClass(name="4B", children=(Child(name="Ana"),)))
    assert library_path().read_bytes() == before
    assert edumath("favorites", "add", new)[0] == 0
    assert Library().count_favorites() == 32


def backup_from_a_read_only_folder(disk, elsewhere):
    with disk.read_only():
        assert edumath("backup", elsewhere / "rescued.edumath")[0] == 0
        refused("read-only", "restore", elsewhere / "rescued.edumath")
    os.environ["EDUMATH_HOME"] = str(elsewhere / "home")
    assert "32 favorites" in edumath("restore", elsewhere / "rescued.edumath")[1]
    assert Library().add_favorites(problems("moved", 1)) == 1


def run(kind):
    with TemporaryDirectory() as name:
        elsewhere = Path(name)
        elsewhere.chmod(0o777)
        new = elsewhere / "new.jsonl"
        new.write_text("\n".join(each.model_dump_json() for each in problems("new", 30)), encoding="utf-8")
        (elsewhere / "disk").mkdir()
        disk = kind(elsewhere / "disk")
        os.environ["EDUMATH_HOME"] = str(disk.folder / "home")
        try:
            full_disk(disk, new)
            can_only_read(disk.full, "the disk is full", new)
            can_only_read(disk.read_only, "read-only", new)
            backup_from_a_read_only_folder(disk, elsewhere)
        finally:
            disk.close()
    print("Nothing was lost.")


if __name__ == "__main__":
    run({"mounted": MountedDisk, "plain": PlainDisk}[sys.argv[1]])
