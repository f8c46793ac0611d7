"""No GPU is run here: the graphics branches get their facts from the tests."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from worksheets.doctor import finding, running, surroundings
from worksheets.doctor.graphics import Graphics
from worksheets.doctor.llama_build import LlamaBuild
from worksheets.library import Library, library_path
from worksheets.models import Hardware, store
from worksheets.models.isolated import IsolatedEngine
from worksheets.problem import Problem
from worksheets.scoring import install_filter


@pytest.fixture
def doctor(edumath):
    def run():
        outcome = edumath("doctor", "--json")
        findings = {record["check"]: record for record in map(json.loads, outcome.out.splitlines())}
        assert outcome.status == any(record["status"] == "fault" for record in findings.values())
        return findings

    return run


@pytest.fixture
def own_model(home, small_model_path):
    (home / "models").mkdir(parents=True)
    path = shutil.copy(small_model_path, home / "models")
    store.remember(store.Choice(model=small_model_path.stem))
    return home / "models" / path


def test_a_working_computer_has_no_fault(doctor, monkeypatch, small_model_path, vans):
    monkeypatch.setenv("EDUMATH_MODELS", str(small_model_path.parent))
    install_filter()
    store.remember(store.Choice(model=small_model_path.stem))
    Library().add_favorites([Problem(**vans)])
    findings = doctor()
    assert [findings[check]["status"] for check in ("library", "llama.cpp", "model", "filter")] == ["ok"] * 4
    assert "1 favorite " in findings["library"]["message"]
    assert findings["speed"]["facts"]["tokens_per_second"] > 0
    graphics = findings["graphics"]["facts"]
    assert graphics["in_use"] == bool(graphics["devices"])


def test_ggmls_own_list_of_devices_is_read():
    assert [name for kind, name in LlamaBuild().devices() if kind == 0 and name], "it lists the processor"


def test_a_new_computer_is_told_what_to_get_and_is_left_as_it_was(edumath, home):
    outcome = edumath("doctor")
    assert outcome.status == 1
    assert "models download smollm2-1.7b" in outcome.out and "models download modernbert-base" in outcome.out
    assert "2 faults" in outcome.err
    assert not home.exists()


def test_a_laptop_set_up_from_a_kit_is_sent_to_its_stick(doctor, monkeypatch):
    monkeypatch.setattr(finding, "installed_by", lambda: "kit")
    findings = doctor()
    assert "USB stick" in findings["model"]["fix"] and "USB stick" in findings["filter"]["fix"]


@pytest.mark.parametrize(
    ("on_import", "words"),
    [
        ("raise RuntimeError('libgomp.so.1 is missing')", "libgomp.so.1"),
        ("import signal; signal.raise_signal(signal.SIGILL)", "newer processor"),
    ],
)
def test_a_llama_that_does_not_start(doctor, own_model, tmp_path, monkeypatch, on_import, words):
    (tmp_path / "llama_cpp.py").write_text(on_import)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    findings = doctor()
    assert words in findings["llama.cpp"]["message"] and findings["llama.cpp"]["fix"]
    assert "cannot be tried" in findings["model"]["message"]
    assert findings["graphics"]["facts"]["in_use"] is False


def test_a_cut_off_model_and_a_damaged_filter(doctor, own_model, home):
    with own_model.open("r+b") as file:
        file.truncate(50_000_000)
    (folder := home / "models/modernbert-base").mkdir()
    for name in ("config.json", "model.safetensors", "tokenizer.json"):
        (folder / name).write_text("{")
    findings = doctor()
    assert f"delete {own_model}" in findings["model"]["fix"]
    assert f"delete {folder}" in findings["filter"]["fix"]


def damage(path):
    path.write_bytes(path.read_bytes()[:4096] + b"\xff" * 8192)


def make_newer(path):
    with closing(sqlite3.connect(path)) as library, library:
        library.execute("UPDATE alembic_version SET version_num = '9999'")


def interrupt(path):
    path.with_name(f"{path.name}-journal").write_bytes(b"half a save")


@pytest.mark.parametrize(
    ("mishap", "words"), [(damage, "damaged"), (make_newer, "newer"), (interrupt, "cut short")]
)
def test_a_library_in_trouble_is_reported_and_not_touched(doctor, home, mishap, words):
    Library().set_setting("grade", 4)
    mishap(library_path())
    before = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    assert words in doctor()["library"]["message"]
    assert {path: path.read_bytes() for path in home.rglob("*") if path.is_file()} == before


def test_a_data_folder_that_cannot_be_saved_in(doctor, home):
    home.write_text("a file is in its place")
    assert "EDUMATH_HOME" in doctor()["data folder"]["fix"]


def test_a_full_disk(doctor, monkeypatch, tmp_path):
    full = shutil.disk_usage(tmp_path)._replace(free=1000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: full)
    assert doctor()["disk"]["status"] == "fault"


@pytest.mark.parametrize(
    ("address", "status"),
    [
        ("http://teacher:hunter2@127.0.0.1:3128", "ok"),
        ("teacher:hunter2@127.0.0.1:3128/?key=hunter2", "ok"),
        ("http://teacher:hunter2/#@@127.0.0.1:3128", "note"),
        ("gopher://teacher:hunter2@127.0.0.1:3128", "note"),
    ],
)
def test_a_proxys_password_is_never_shown(monkeypatch, address, status):
    monkeypatch.setenv("https_proxy", address)
    [proxy] = surroundings.check_proxy()
    assert proxy.status == status
    assert "hunter2" not in repr(proxy) and "teacher" not in repr(proxy)
    assert ("127.0.0.1:3128" if status == "ok" else "HTTPS_PROXY") in repr(proxy)


@pytest.mark.parametrize(
    ("facts", "words", "fix"),
    [
        ({"gpu_layers": 25}, "In use: 25 layers", None),
        ({"card": None, "back_ends": [], "devices": []}, "No NVIDIA or Apple", None),
        ({"back_ends": [], "devices": []}, "processor alone", "start"),
        ({"devices": []}, "cannot see RTX 4050", "newest driver"),
        ({"turned_off": True}, "EDUMATH_GPU is set to off", "Remove"),
        ({"failed_test": True}, "failed its test", "model.json"),
        ({"on_torch": True}, "runs on PyTorch", ".gguf"),
        ({}, "did not fit", "smaller model"),
        ({"gpu_layers": None}, "no working model", None),
    ],
)
def test_the_first_thing_in_the_cards_way_is_named(facts, words, fix):
    ready = {"card": "RTX 4050", "back_ends": ["CUDA"], "devices": ["RTX 4050"], "gpu_layers": 0}
    found = Graphics(**{"turned_off": False, "failed_test": False} | ready | facts).finding()
    assert words in found.message
    assert fix in found.fix if fix else found.fix is None
    assert found.facts["in_use"] == words.startswith("In use")


@pytest.mark.parametrize(
    ("variable", "use_gpu", "in_use"), [("", True, True), ("OFF", True, False), ("", False, False)]
)
def test_the_model_is_loaded_as_the_app_would_load_it(
    monkeypatch, small_model_path, variable, use_gpu, in_use
):
    class OnACard(IsolatedEngine):
        gpu_layers = property(lambda self: 31 * self._use_gpu)

    monkeypatch.setattr(running, "IsolatedEngine", OnACard)
    monkeypatch.setattr(running, "detect_hardware", lambda: Hardware(16, 8, "RTX 4050", 6))
    monkeypatch.setenv("EDUMATH_GPU", variable)
    monkeypatch.setenv("EDUMATH_MODELS", str(small_model_path.parent))
    store.remember(store.Choice(model=small_model_path.stem, use_gpu=use_gpu))
    *_, graphics = running.check_local_model()
    assert (graphics.facts["in_use"], graphics.facts["gpu_layers"]) == (in_use, 31 * in_use)
