"""Fixed prompts are read once, on the real 135M model."""

import os
import shutil
from threading import Event
from types import SimpleNamespace

import numpy as np
import pytest

from worksheets.models import llama_library, openings
from worksheets.models.chat import ChatModel
from worksheets.models.llama_engine import LlamaEngine
from worksheets.models.openings import Openings
from worksheets.paths import home_folder
from worksheets.stories.asking import Asker, Lesson
from worksheets.stories.interests import find_profile, warm_up
from worksheets.stories.worlds import families

COLORS = [" white", " brown", " sky blue"]


def lesson(animal):
    return Lesson("Go on.", "".join(f"The {animal} in pen {pen} is brown.\n" for pen in range(12)))


def kept_files():
    return sorted((home_folder() / "cache" / "prompts").glob("*"))


@pytest.fixture
def new_asker(small_model_path):
    """Each has a model of its own, as after a restart."""
    models = []

    def make(path=small_model_path):
        models.append(ChatModel("small", lambda: LlamaEngine(path, use_gpu=False)))
        return Asker(models[-1])

    yield make
    for model in models:
        model.close()


@pytest.fixture
def tokens_read(monkeypatch):
    read, decode = [], llama_library.llama.llama_decode
    monkeypatch.setattr(
        llama_library.llama,
        "llama_decode",
        lambda ctx, batch: read.append(batch.n_tokens) or decode(ctx, batch),
    )
    return read


@pytest.fixture
def disk_with(monkeypatch):
    def set_free(size):
        def usage(_):
            return SimpleNamespace(free=size - sum(file.stat().st_size for file in kept_files()))

        monkeypatch.setattr(shutil, "disk_usage", usage)

    return set_free


def test_after_a_restart_only_the_new_end_is_read_and_no_answer_changes(new_asker, tokens_read):
    first = new_asker().odds(lesson("goat"), "The lamb is", COLORS)
    assert sum(tokens_read) > 130
    asker = new_asker()
    asker.odds(lesson("pony"), "The foal is", COLORS)
    tokens_read.clear()
    assert asker.odds(lesson("goat"), "The lamb is", COLORS) == first
    assert sum(tokens_read) < 30


def test_what_follows_an_opening_is_never_on_disk(new_asker):
    asker = new_asker()
    asker.teach(lesson("goat"))
    [file] = kept_files()
    state = file.read_bytes()
    asker.line(lesson("goat"), "A child's own words. " * 20, max_tokens=2)
    asker.teach(lesson("goat"))
    assert [each.read_bytes() for each in kept_files()] == [state]


@pytest.mark.parametrize("spoil", [lambda state: state[:1000], lambda state: state[:-99] + b"x" * 99])
def test_a_damaged_state_is_read_afresh_and_replaced(new_asker, spoil):
    first = new_asker().odds(lesson("goat"), "The lamb is", COLORS)
    [file] = kept_files()
    state = file.read_bytes()
    file.write_bytes(spoil(state))
    asker = new_asker()
    assert asker.odds(lesson("goat"), "The lamb is", COLORS) == first
    asker.teach(lesson("goat"))
    assert file.read_bytes() == state


def test_another_model_file_does_not_use_the_state(new_asker, small_model_path, tokens_read, tmp_path):
    new_asker().teach(lesson("goat"))
    tokens_read.clear()
    new_asker(shutil.copyfile(small_model_path, tmp_path / "other.gguf")).teach(lesson("goat"))
    assert sum(tokens_read) > 120


def test_with_no_room_on_disk_memory_still_serves(new_asker, tokens_read, disk_with):
    disk_with(0)
    asker = new_asker()
    warm_up(asker.model)
    assert not tokens_read
    for animal in ("goat", "pony", "goat"):
        tokens_read.clear()
        asker.odds(lesson(animal), "The lamb is", COLORS)
    assert sum(tokens_read) < 30 and not kept_files()


def test_the_least_recently_used_makes_way_within_a_tenth_of_the_disk(disk_with):
    disk_with(2500)
    for token in (1, 2):
        Openings("model").add((token,), np.full(100, token, np.uint8))
    for file in kept_files():
        os.utime(file, (0, 0))
    assert Openings("model").get((1,)).tolist() == [1] * 100
    Openings("model").add((3,), np.zeros(100, np.uint8))
    assert [(token,) in Openings("model") for token in (1, 2, 3)] == [True, False, True]
    assert openings.spare_bytes() == 50


def test_warming_up_covers_every_prompt_of_an_interest_and_can_be_stopped(disk_with):
    class Recorder:
        name = "recorder"

        def __init__(self):
            self.openings = set()

        def memorize(self, opening):
            self.openings.add(str(opening))
            return iter(())

        def stream(self, messages, **_):
            yield " Fern, Moss"

        def choose(self, messages, options):
            return [0.7 if option.strip() == families()["cartoon"].label else 0.001 for option in options]

    disk_with(10**12)
    warmed, used, stop = Recorder(), Recorder(), Event()
    warm_up(warmed)
    assert find_profile("Moss Patrol", model=used, library=None).family == "cartoon"
    assert len(used.openings) >= 4 and used.openings < warmed.openings
    stop.set()
    with pytest.raises(InterruptedError):
        warm_up(Recorder(), stop)
