"""Turns, Stop and idle work, with a model that does one step at a time as the test allows."""

import time
from collections import namedtuple
from threading import Event, Semaphore, Thread

import psutil
import pytest

from edumath_ui.batch import write_batch
from edumath_ui.packet_jobs import PacketJobs
from edumath_ui.preparer import Preparer, Readiness
from edumath_ui.shared_model import IN_LINE, LOADING
from edumath_ui.workshop import Workshop
from worksheets.classes import Child, SchoolClass
from worksheets.packets.records import PacketOrder
from worksheets.packets.saved import open_packet, start_packet
from worksheets.problem import Problem
from worksheets.request import Progress, Request
from worksheets.stories.stored import load_profile

Battery = namedtuple("Battery", "percent power_plugged")


class SteppedModel:
    """Every prompt takes it many steps to read. While it is held, each step waits to be allowed."""

    name, at_once = "stepped", 1

    def __init__(self):
        self.is_held, self.allowed, self.waiting, self.steps = False, Semaphore(0), Event(), 0

    def step(self):
        if self.is_held:
            self.waiting.set()
            self.allowed.acquire()
        self.steps += 1

    def let_go(self):
        self.is_held = False
        self.allowed.release()

    def stream(self, messages, **settings):
        for _ in range(20):
            self.step()
            yield ""

    def write_many(self, messages, seeds, **settings):
        while True:
            self.step()
            yield None

    def memorize(self, opening):
        self.step()
        yield

    def choose(self, messages, options):
        self.step()
        return [1 / len(options)] * len(options)

    def close(self):
        pass


class Tab(Thread):
    def __init__(self, workshop, interest, writer="planned"):
        super().__init__(daemon=True)
        self.stop, self.updates, self.work_is_over = Event(), [], Event()
        self.request = Request(standards=("4.CE.2h",), interest=interest, count=1, writer=writer)
        self.workshop = workshop
        self.start()

    def work(self, tools, stop):
        try:
            yield from write_batch([self.request], [], tools, stop)
        finally:
            self.work_is_over.set()

    def run(self):
        for update in self.workshop.run(self.work, self.stop):
            self.updates.append(update)

    def says(self, words):
        until(lambda: Progress(words) in self.updates)

    def interests(self):
        self.join(60)
        return [each.interest for each in self.updates if isinstance(each, Problem)]


def until(is_so):
    for _ in range(3000):
        if is_so():
            return
        time.sleep(0.02)
    pytest.fail("It never happened.")


@pytest.fixture
def model():
    model = SteppedModel()
    yield model
    model.let_go()


@pytest.fixture
def workshop(library, model):
    workshop = Workshop(library)
    workshop.use_model(model)
    assert workshop.load_tools() == []
    return workshop


@pytest.fixture
def preparer(workshop, monkeypatch):
    monkeypatch.setattr(psutil, "sensors_battery", lambda: None)
    return Preparer(workshop)


def enrol(library, *interests):
    children = tuple(
        Child(name=f"Pupil {'ABCDE'[at]}", interests=(each,)) for at, each in enumerate(interests)
    )
    return library.save_class(SchoolClass(name="4B", children=children))


def held_packet(workshop, model, library):
    order = PacketOrder(topics=(("4.CE.2h",),), count=1, seed=1)
    packet_id = start_packet(library, enrol(library, "zorbing", "falconry").id, order)
    jobs, model.is_held = PacketJobs(workshop), True
    jobs.start([packet_id])
    assert model.waiting.wait(60)
    return jobs, packet_id


@pytest.mark.parametrize("writer", ["planned", "open"])
def test_after_stop_the_model_takes_one_more_step_and_the_next_job_starts(workshop, model, writer):
    model.is_held = True
    first = Tab(workshop, "zorbing", writer)
    assert model.waiting.wait(60)
    second = Tab(workshop, "falconry")
    second.says(IN_LINE)
    first.stop.set()
    # The screen does not wait for the step.
    assert first.interests() == []
    assert not first.is_alive()
    before = model.steps
    model.allowed.release()
    assert first.work_is_over.wait(60)
    assert model.steps == before + 1
    model.let_go()
    assert second.interests() == ["falconry"]


def test_while_the_model_loads_themes_are_written_and_stop_works(library, model):
    workshop, model.is_held = Workshop(library), True
    workshop.use_model(model)
    stopped, patient = Tab(workshop, "zorbing"), Tab(workshop, "falconry")
    stopped.says(LOADING)
    stopped.stop.set()
    assert stopped.work_is_over.wait(60)
    assert Tab(workshop, "soccer").interests() == ["soccer"]
    assert model.steps == 0
    model.let_go()
    assert patient.interests() == ["falconry"]


def test_a_packet_holds_up_no_theme_and_stops_within_a_step(workshop, model, library):
    jobs, packet_id = held_packet(workshop, model, library)
    assert Tab(workshop, "soccer").interests() == ["soccer"]
    before = model.steps
    jobs.job(packet_id).stop.set()
    model.let_go()
    until(lambda: not jobs.active())
    assert (model.steps, jobs.job(packet_id).error) == (before + 1, "")
    jobs.start([packet_id])
    until(lambda: not jobs.active())
    assert not open_packet(library, packet_id).waiting


def test_a_tab_comes_in_between_two_interests_of_a_packet(workshop, model, library):
    jobs, _ = held_packet(workshop, model, library)
    tab = Tab(workshop, "geocaching")
    tab.says(IN_LINE)
    while model.waiting.wait(60) and not load_profile("geocaching", library):
        model.waiting.clear()
        model.allowed.release()
    assert load_profile("zorbing", library)
    assert not load_profile("falconry", library)
    model.let_go()
    until(lambda: not jobs.active())
    assert tab.interests() == ["geocaching"]


def test_preparing_gives_way_within_a_step_and_goes_on_later(workshop, preparer, model, library):
    saved = enrol(library, "soccer", "zorbing", "Zorbing", "falconry")
    model.is_held = True
    idle_work = Thread(target=preparer.prepare, daemon=True)
    idle_work.start()
    assert model.waiting.wait(60)
    assert preparer.readiness == Readiness(1, 3)
    before = model.steps
    with workshop.turn():
        model.let_go()
        idle_work.join(60)
        preparer.prepare()
        assert model.steps == before + 1

    preparer.start()
    until(lambda: preparer.readiness == Readiness(3, 3))
    library.save_child(saved.id, Child(name="Eve", interests=("geocaching",)))
    preparer.wake()
    until(lambda: preparer.readiness == Readiness(4, 4))
    preparer.shut_down()
    model.is_held = True
    assert Tab(workshop, "geocaching").interests() == ["geocaching"]


def test_nothing_is_prepared_on_a_low_battery(preparer, model, library, monkeypatch):
    enrol(library, "soccer", "zorbing")
    before = model.steps
    monkeypatch.setattr(psutil, "sensors_battery", lambda: Battery(15, False))
    preparer.prepare()
    assert (preparer.readiness, model.steps) == (Readiness(1, 2, is_saving_battery=True), before)
    assert not preparer.is_at_work
    monkeypatch.setattr(psutil, "sensors_battery", lambda: Battery(15, True))
    preparer.prepare()
    assert preparer.readiness == Readiness(2, 2)


def test_with_no_class_the_model_reads_its_fixed_prompts_once(preparer, model):
    before = model.steps
    preparer.prepare()
    after = model.steps
    preparer.prepare()
    assert before < after == model.steps
