"""The real small model behind a real browser: wanted by five tabs, killed, and damaged."""

import copy
import shutil
from types import SimpleNamespace

import psutil
import pytest
from playwright.sync_api import expect

from edumath_ui.shared_model import IN_LINE
from tests.models.conftest import hub  # noqa: F401
from tests.models.test_isolation import install_as, scramble, workers
from worksheets import models, scoring
from worksheets.classes import Child, SchoolClass
from worksheets.models import integrity, store
from worksheets.packets.saved import list_packets
from worksheets.scoring.catalogue import find_filter
from worksheets.stories.stored import load_profile

NEW = ["glass blowing", "zorbing", "bell ringing", "geocaching", "falconry"]


@pytest.fixture
def model_process(small_model_path):
    """Installs the small model as the default. Gives its process, once the app has loaded it."""
    path, others = install_as(models.DEFAULT_MODEL, small_model_path), workers()

    def process(teacher):
        expect(teacher.text("Download paused")).to_be_visible()
        [child] = workers() - others
        return child

    yield process
    for child in workers() - others:
        child.kill()
    shutil.rmtree(path.parent)


def another_tab(teacher):
    """Of the same browser, which allows its tabs six connections to the app between them."""
    tab = copy.copy(teacher)
    tab.page = teacher.context.new_page()
    tab.page.goto(teacher.url)
    expect(tab.page.locator(".limit:visible")).to_be_visible()
    return tab


def ask_only_for(teacher, interest, count):
    teacher.page.locator("#interests .remove-all").click()
    teacher.start_writing(interest, count=count)


def interests_shown(teacher):
    return [line.rpartition(" · ")[2] for line in teacher.cards.locator(".about").all_text_contents()]


def test_five_tabs_take_turns_and_a_theme_waits_for_nobody(model_process, arrive):
    first = arrive()
    child = model_process(first)
    tabs = [first, *(another_tab(first) for _ in NEW[1:])]
    child.suspend()
    for tab, interest in zip(tabs, NEW, strict=True):
        tab.start_writing(interest, count=2)
        expect(tab.text("Getting to know" if tab is first else IN_LINE)).to_be_visible()

    tabs[-1].button("Stop").click()
    expect(tabs[-1].text("Stopped after 0 of 2")).to_be_visible()
    ask_only_for(tabs[-1], "soccer", count=2)
    expect(tabs[-1].cards).to_have_count(2)
    assert not any(tab.cards.count() for tab in tabs[:-1])

    child.resume()
    for tab, interest in zip(tabs, [*NEW[:-1], "soccer"], strict=True):
        expect(tab.button("Add all to worksheet")).to_be_visible()
        assert interests_shown(tab) == [interest] * 2
    assert len({question for tab in tabs for question in tab.questions()}) == 10


def test_after_a_crash_her_cards_stay_and_one_press_goes_on(model_process, arrive, small_model_path):
    install_as("qwen3-4b", small_model_path)
    store.remember(store.Choice(model="qwen3-4b"))
    teacher = arrive()

    def crash_while_writing():
        child = model_process(teacher)
        child.suspend()
        ask_only_for(teacher, NEW[0], count=1)
        expect(teacher.text("Getting to know")).to_be_visible()
        child.kill()
        expect(teacher.text("The story model stopped")).to_be_visible()
        expect(teacher.text("No new problems were written")).to_be_visible()

    teacher.write("soccer", count=2)
    before = teacher.questions()
    crash_while_writing()
    assert teacher.questions() == before
    teacher.button("Use SmolLM2 1.7B").click()
    expect(teacher.text("The story model stopped")).to_have_count(0)
    model_process(teacher)
    assert models.active_model() == models.DEFAULT_MODEL

    crash_while_writing()
    teacher.button("Go on without it").click()
    expect(teacher.text("Working without the story model")).to_be_visible()
    teacher.write(count=1)
    expect(teacher.text("these are general stories")).to_be_visible()
    teacher.button("Use the model again").click()
    expect(teacher.text("Working without the story model")).to_have_count(0)
    assert model_process(teacher).status() != psutil.STATUS_ZOMBIE


def test_a_packet_goes_on_after_a_crash_and_a_new_student_is_prepared(
    model_process, arrive, library, monkeypatch
):
    # Until the laptop is plugged in, the packet has the model to itself.
    battery = SimpleNamespace(percent=10, power_plugged=False)
    monkeypatch.setattr(psutil, "sensors_battery", lambda: battery)
    teacher = arrive()
    child = model_process(teacher)
    child.suspend()
    children = (Child(name="Ana", interests=("soccer",)), Child(name="Bo", interests=(NEW[0],)))
    saved = library.save_class(SchoolClass(name="4B", children=children))
    teacher.open_tab("Class packet")
    teacher.page.get_by_label("Problems each").fill("1")
    teacher.button("Make the packet").click()
    expect(teacher.text("0 of 2 students done")).to_be_visible()
    child.kill()
    expect(teacher.text("The story model stopped")).to_be_visible()
    teacher.page.get_by_role("button", name="Go on", exact=True).click()
    expect(teacher.button("Approve all")).to_be_visible()
    assert [each.is_finished for each in list_packets(library, saved)] == [True]

    expect(teacher.text("The story model stopped")).to_have_count(0)
    library.save_child(saved.id, Child(name="Cy", interests=(NEW[1],)))
    teacher.open_tab("Class")
    teacher.open_tab("Class packet")
    expect(teacher.text("2 of 3 interests ready. The rest wait until you plug in")).to_be_visible()
    battery.power_plugged = True
    teacher.open_tab("Class")
    teacher.open_tab("Class packet")
    expect(teacher.text("All of your students' interests are ready")).to_be_visible()
    assert load_profile(NEW[1], library).model == models.DEFAULT_MODEL


def test_damaged_files_are_fetched_again(hub, arrive, small_model_path, models_folder, monkeypatch):  # noqa: F811
    with monkeypatch.context() as shared:
        shared.setenv("EDUMATH_MODELS", str(models_folder))
        shared.delenv("HF_ENDPOINT")
        scoring.install_filter()
        sound_filter = find_filter(scoring.DEFAULT).folder
    entry, source = find_filter(scoring.DEFAULT), models.find_entry(models.DEFAULT_MODEL).sources[0]
    path = install_as(models.DEFAULT_MODEL, small_model_path)
    scramble(path)
    entry.folder.mkdir()
    for name in ("config.json", "model.safetensors", "tokenizer.json"):
        content = (sound_filter / name).read_bytes()
        (entry.folder / name).write_bytes(content[:3_000_000])
        hub.publish(entry.repo, name, content)

    teacher = arrive()
    expect(teacher.text("The story model is damaged")).to_be_visible()
    expect(teacher.text("The quality filter is damaged")).to_be_visible()
    teacher.write("soccer", count=2)
    teacher.button("Download it again (1.1 GB)").click()
    expect(teacher.text("Set-up did not finish")).to_be_visible()
    hub.publish(source.repo, source.gguf, small_model_path.read_bytes())
    teacher.button("Try again").click()
    expect(teacher.text("The quality filter is damaged")).to_be_visible()
    expect(teacher.text("The story model is damaged")).to_have_count(0)
    teacher.button("Download it again").click()
    teacher.open_tab("Advanced")
    expect(teacher.text("In use")).to_have_count(2)
    expect(teacher.page.locator("#model-setup .panel")).to_be_empty()
    assert integrity.is_intact(path)
    assert integrity.is_intact(entry.folder)
    shutil.rmtree(path.parent)
