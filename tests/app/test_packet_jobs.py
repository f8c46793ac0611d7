import subprocess
import sys
import time
from threading import Event

import pytest
from playwright.sync_api import expect

from edumath_ui.packet_jobs import PacketJobs
from edumath_ui.workshop import Tools, Workshop
from tests.app.driver import ROOT
from worksheets.classes import Child, SchoolClass
from worksheets.packets.records import PacketOrder
from worksheets.packets.saved import open_packet, start_packet

# Its filter gives a score of 0.5, and hangs on the third child's story.
HANGS = """
import sys, time
from edumath_ui.packet_jobs import PacketJobs
from edumath_ui.workshop import Tools, Workshop
from worksheets.library import Library

class Hanging:
    def score(self, problems):
        if problems[0].interest == "horses":
            print("hanging", flush=True)
            time.sleep(600)
        return [0.5] * len(problems)

workshop = Workshop(Library())
workshop.tools = Tools(workshop.library, scorer=Hanging())
PacketJobs(workshop).start([int(sys.argv[1])])
time.sleep(600)
"""


@pytest.fixture
def packet_id(library):
    likes = {"Ana": "baking", "Bo": "soccer", "Cy": "horses", "Di": "Minecraft"}
    children = tuple(Child(name=name, interests=(like,)) for name, like in likes.items())
    school_class = library.save_class(SchoolClass(name="4B", children=children))
    return start_packet(library, school_class.id, PacketOrder(topics=(("4.CE.2h",),), count=1, seed=1))


class Gate:
    """A filter that holds up the first story."""

    def __init__(self):
        self.reached, self.opened = Event(), Event()

    def score(self, problems):
        self.reached.set()
        self.opened.wait()
        return [0.5] * len(problems)


def finish(jobs):
    while jobs.active():
        time.sleep(0.02)


def test_a_packet_goes_on_by_itself_after_the_process_is_killed(arrive, library, packet_id):
    command = [sys.executable, "-c", HANGS, str(packet_id)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "hanging\n"
        finally:
            process.kill()
    assert [child.name for child in open_packet(library, packet_id).waiting] == ["Cy", "Di"]

    teacher = arrive()
    teacher.open_tab("Class packet")
    expect(teacher.button("Approve all").or_(teacher.page.locator(".open-packet"))).to_be_visible()
    expect(teacher.text("Being written").or_(teacher.text("Not finished"))).to_have_count(0)
    sheets = open_packet(library, packet_id).sheets.values()
    # This app has no filter, so a story that was written again would have lost its score.
    assert [sheet.problems[0].score for sheet in sheets] == [0.5, 0.5, None, None]
    assert len({sheet.problems[0].answer.split()[0] for sheet in sheets}) == 1


def test_a_packet_that_was_stopped_waits_to_be_asked(library, packet_id):
    workshop, gate = Workshop(library), Gate()
    workshop.tools = Tools(library, scorer=gate)
    jobs = PacketJobs(workshop)
    jobs.start([packet_id])
    gate.reached.wait()
    jobs.job(packet_id).stop.set()
    gate.opened.set()
    finish(jobs)
    after_restart = PacketJobs(workshop)
    after_restart.resume(lambda: True)
    finish(after_restart)
    assert len(open_packet(library, packet_id).sheets) == 1
    after_restart.start([packet_id])
    finish(after_restart)
    assert not open_packet(library, packet_id).waiting


def test_it_waits_for_the_set_up_and_reports_a_packet_deleted_meanwhile(library, packet_id):
    jobs, ready = PacketJobs(Workshop(library)), Event()
    jobs.start([packet_id], ready.is_set)
    time.sleep(0.3)
    assert jobs.job(packet_id).headway.total == 0
    library.delete_packet(packet_id)
    ready.set()
    finish(jobs)
    assert jobs.job(packet_id).error == "That packet has been deleted."
