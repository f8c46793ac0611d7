"""A packet's interests are fitted several at a time on a model server."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from tests.models.mock_server import begun
from worksheets.classes import Child
from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.models import open_model
from worksheets.packets.records import PacketOrder
from worksheets.packets.writing import Headway, PacketWriter, Written
from worksheets.stories.worlds import families

SECONDS = 30
INTERESTS = ("zorb racing", "Zorb-racing", "glimmerfish", "Minecraft", "Quorl", "snarfing", "Blip Town")
CHILDREN = [
    Child(name=f"Pupil{letter}", interests=(each,)) for letter, each in zip("abcdefg", INTERESTS, strict=True)
]
ORDER = PacketOrder(topics=(("3.CE.1e",),), count=2, seed=1)


def sure_of_a_family(request):
    """Any family, but always the same one for the same spelling."""
    labels = sorted(family.label for family in families().values() if family.members)
    subject = begun(request).rpartition("\n")[2]
    return {f" {Random(subject).choice(labels)}\n": 1}


def test_it_is_the_packet_that_one_at_a_time_gives(server, tmp_path):
    def written(at_once):
        model = open_model(server.url)
        model.at_once = at_once
        events = PacketWriter(ORDER, model=model, library=Library(tmp_path / f"{at_once}.db")).write(CHILDREN)
        return [each for each in events if not isinstance(each, Headway)]

    server.odds = sure_of_a_family
    one_at_a_time, asked = written(1), sorted(map(json.dumps, server.requests))
    together, server.requests = threading.Barrier(4, timeout=SECONDS), []
    first_four = iter(range(4))

    def answer(request):
        if next(first_four, None) is not None:
            together.wait()
        return "Hello there."

    server.answer = answer
    assert written(4) == one_at_a_time
    assert sorted(map(json.dumps, server.requests)) == asked and not together.broken
    sources = {each.sheet.problems[0].plan["source"] for each in one_at_a_time if isinstance(each, Written)}
    assert "model" in sources


def test_stop_breaks_off_every_request(server):
    model, stop = open_model(server.url), threading.Event()
    model.choose([{"role": "user", "content": "Ready?"}], ["Yes", "No"])
    server.faults, server.requests = ["silent"] * 9, []
    with ThreadPoolExecutor() as pool:
        events = pool.submit(list, PacketWriter(ORDER, model=model, stop=stop).write(CHILDREN))
        assert all(server.hanging.acquire(timeout=SECONDS) for _ in range(4))
        stop.set()
        assert not any(isinstance(each, Written) for each in events.result(SECONDS))
    assert all(server.hung_up.acquire(timeout=SECONDS) for _ in range(4))
    assert len(server.requests) == 4


def test_a_server_that_fails_ends_the_packet_with_its_message(server):
    server.faults = [500] * 99
    with pytest.raises(EdumathError, match="status 500"):
        list(PacketWriter(ORDER, model=open_model(server.url)).write(CHILDREN))
