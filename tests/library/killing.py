"""Kills a program that is saving, again and again, and checks each time what it had confirmed.

Each victim is forked from this process, which has already paid for the imports.
"""

import io
import json
import os
import select
import signal
import sys
import time
import traceback
from collections import Counter
from datetime import datetime, timedelta
from itertools import count, cycle, islice
from pathlib import Path
from random import Random

from tests.library.samples import load_dump, problems
from worksheets.classes import SchoolClass
from worksheets.classes.roster import read_roster
from worksheets.export.packet import packet_pdf
from worksheets.library import Library, library_path
from worksheets.library.automatic import automatic_backups, back_up_if_due
from worksheets.library.backup import backup_of, opened_backup, restore
from worksheets.library.folder import DAMAGED, kept_aside
from worksheets.library.inspection import check_whole
from worksheets.packets.records import PacketOrder
from worksheets.packets.saved import open_packet, start_packet, write_packet

CHILDREN = 26


def roster(folder, size=CHILDREN):
    path = folder / "roster.csv"
    rows = [f"Kim{chr(97 + n)} Lee,{('soccer', 'dogs')[n % 2]}\n" for n in range(size)]
    path.write_text("Name,Interests\n" + "".join(rows), encoding="utf-8")
    return read_roster(path).children


class Job:
    """`work` yields after each save what it has confirmed, and `check` gets all that was confirmed."""

    def __init__(self, folder):
        self.folder, self.round, self.confirmed = folder, 0, []

    def prepare(self):
        self.round += 1

    def tags(self):
        return (f"r{self.round}s{step}x" for step in count())

    def finish(self):
        pass


class Favorites(Job):
    def work(self):
        for tag in self.tags():
            Library().add_favorites(problems(tag, 3))
            yield tag

    def check(self):
        saved = Counter(problem.question.split()[0] for problem in Library().favorites())
        assert set(self.confirmed) <= set(saved)
        assert set(saved.values()) <= {3}


class Sheets(Job):
    def work(self):
        Library().new_worksheet()
        for tag in self.tags():
            Library().add_to_worksheet(*problems(tag, 1))
            yield tag

    def check(self):
        saved = {
            problem.question.split()[0] for sheet in Library().worksheets() for problem in sheet.problems
        }
        assert set(self.confirmed) <= saved


class Rosters(Job):
    def work(self):
        for tag in self.tags():
            Library().save_class(SchoolClass(name=tag, children=roster(self.folder)))
            yield tag

    def check(self):
        saved = {each.name: len(each.children) for each in Library().classes()}
        assert set(self.confirmed) <= set(saved)
        assert set(saved.values()) <= {CHILDREN}


class Restores(Job):
    """Backup n has n favorites and a setting that says so."""

    def __init__(self, folder):
        super().__init__(folder)
        source, self.backups = Library(folder / "source.sqlite3"), []
        for size in range(8):
            source.add_favorites(problems("kept", size))
            source.set_setting("size", size)
            self.backups.append(backup_of(source))

    def work(self):
        for size in islice(cycle(range(8)), Library().setting("size", 0) + 1, None):
            with opened_backup(io.BytesIO(self.backups[size]), "mine", library_path()) as incoming:
                restore(incoming, library_path())
            yield size

    def check(self):
        size, last = Library().setting("size", 0), [0, *self.confirmed][-1]
        assert Library().count_favorites() == size
        assert size in (last, (last + 1) % 8)
        self.confirmed.append(size)
        for path in kept_aside(library_path()):
            check_whole(path)
            path.unlink()


class Upgrades(Job):
    def prepare(self):
        library_path().unlink(missing_ok=True)
        load_dump("library-0.1.0.sql", library_path())

    def work(self):
        yield Library().count_favorites()

    def check(self):
        assert (Library().count_favorites(), len(Library().worksheets())) == (2, 2)
        check_whole(library_path().with_stem("library-backup-0001"))


class Backups(Job):
    def work(self):
        for step, tag in enumerate(self.tags()):
            Library().add_favorites(problems(tag, 1))
            day = datetime(2001, 1, 1) + timedelta(days=100 * self.round + step)
            back_up_if_due(Library().database, day, rotate=True)
            yield day.isoformat()

    def check(self):
        backups = automatic_backups(library_path())
        assert not self.confirmed or backups[0].taken_at.isoformat() >= self.confirmed[-1]
        for backup in backups:
            check_whole(backup.path)


class Packets(Job):
    """Each victim goes on with the packet that the last one left."""

    def __init__(self, folder):
        super().__init__(folder)
        self.room = Library().save_class(SchoolClass(name="4B", children=roster(folder, 12))).id
        self.start()
        self.finish()
        self.start()

    def start(self):
        order = PacketOrder(topics=(("3.CE.1e",),), count=1, seed=self.round)
        self.packet, self.confirmed, self.sheets = start_packet(Library(), self.room, order), [], {}

    def prepare(self):
        super().prepare()
        if not open_packet(Library(), self.packet).waiting:
            self.finish()
            self.start()

    def work(self):
        for headway in write_packet(Library(), self.packet):
            if "each student" in headway.message and headway.done > len(self.sheets):
                yield headway.done

    def check(self):
        sheets = open_packet(Library(), self.packet).sheets
        assert len(sheets) >= max(self.confirmed, default=0)
        assert all(sheets[child] == sheet for child, sheet in self.sheets.items())
        self.sheets = sheets

    def finish(self):
        list(write_packet(Library(), self.packet))
        self.check()
        packet = open_packet(Library(), self.packet).for_printing()
        assert [len(handout.problems) for handout in packet.handouts] == [1] * 12
        assert packet_pdf(packet).data.startswith(b"%PDF")


def be_victim(job, pipe):
    try:
        for confirmed in job.work():
            os.write(pipe, json.dumps(confirmed).encode() + b"\n")
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)


def kill_once(job, rng):
    """Says whether it was killed before it had finished, and whether in the middle of a transaction."""
    journal = Path(f"{library_path()}-journal")
    source, sink = os.pipe()
    victim = os.fork()
    if victim == 0:
        be_victim(job, sink)
    os.close(sink)
    with os.fdopen(source, "rb", buffering=0) as pipe:
        lines = [pipe.readline() for _ in range(0 if isinstance(job, Upgrades) else rng.randint(0, 2))]
        # Half at any moment, and half aimed at the short time in which the file is being written.
        if rng.random() < 0.5:
            select.select([pipe], [], [], rng.uniform(0, 0.03))
        else:
            while not journal.exists() and not select.select([pipe], [], [], 0.0002)[0]:
                pass
            time.sleep(rng.uniform(0, 0.003))
        os.kill(victim, signal.SIGKILL)
        status = os.waitstatus_to_exitcode(os.waitpid(victim, 0)[1])
        job.confirmed += [json.loads(line) for line in [*lines, *pipe.readlines()] if line]
    assert status in (0, -signal.SIGKILL)
    return status != 0, journal.exists()


def main(folder):
    rng, tally = Random(7), Counter()
    shares = {Favorites: 40, Sheets: 30, Rosters: 20, Restores: 20, Upgrades: 20, Backups: 20, Packets: 50}
    for kind, share in shares.items():
        home = folder / kind.__name__
        os.environ["EDUMATH_HOME"] = str(home)
        Library()
        job, target = kind(home), tally["kills"] + share
        while tally["kills"] < target:
            job.prepare()
            was_killed, was_writing = kill_once(job, rng)
            tally.update(kills=was_killed, while_writing=was_writing)
            job.check()
            check_whole(library_path())
            assert kept_aside(library_path(), DAMAGED) == []
        job.finish()
    print(json.dumps(tally))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
