import json
import subprocess
import sys
from contextlib import closing
from threading import Event

import gguf
import numpy as np
import pytest

from worksheets import models
from worksheets.errors import EdumathError
from worksheets.models import Hardware, entries, store
from worksheets.models.faults import ModelStopped
from worksheets.models.gguf_export import export_gguf
from worksheets.models.isolated import IsolatedEngine, talks_sense
from worksheets.paths import models_folder

QWEN = models.find_entry("qwen3-4b").sources[0]


@pytest.fixture(autouse=True)
def workstation(monkeypatch):
    monkeypatch.setattr(entries, "detect_hardware", lambda: Hardware(64, 8, "A large card", 24))


@pytest.fixture
def default_in_use():
    models_folder().mkdir(parents=True)
    (models_folder() / f"{models.DEFAULT_MODEL}.gguf").write_bytes(b"GGUF")


@pytest.mark.parametrize(
    ("hardware", "count"),
    [(Hardware(4.1, 2), 1), (Hardware(8.3, 4), 2), (Hardware(17, 8), 2), (Hardware(17, 8, "card", 12.9), 4)],
)
def test_what_fits(hardware, count):
    names = ["smollm2-1.7b", "qwen3-4b", "edumath-12b", "qwen3-30b"]
    assert [entry.name for entry in models.catalogue() if entry.fits(hardware)] == names[:count]


def test_the_default_is_one_that_we_have_run():
    assert models.find_entry(models.active_model()).tested
    assert not models.is_installed()


def test_a_switch_outlives_a_restart_and_imports_no_torch(hub, small_model_path):
    hub.publish(QWEN.repo, QWEN.gguf, small_model_path.read_bytes())
    assert models.switch_model("Qwen3 4B") == "qwen3-4b"
    script = "import sys, worksheets.models as m; print(m.open_model().name, 'torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["qwen3-4b", "False"]
    store.installed_path("qwen3-4b").unlink()
    assert models.active_model() == models.DEFAULT_MODEL


def test_a_refused_gguf_is_made_from_sharded_safetensors(hub, small_model_folder, monkeypatch):
    published, weights = models.find_entry(models.DEFAULT_MODEL).sources
    quick = weights.model_copy(update={"convert_to": "Q8_0"})
    entry = models.find_entry(models.DEFAULT_MODEL).model_copy(update={"sources": (published, quick)})
    monkeypatch.setitem(entries.all_entries(), entry.name, entry)
    hub.refusals[published.repo] = (403, {})
    for file in small_model_folder.iterdir():
        hub.publish(weights.repo, file.name.replace("model.", "model-1."), file.read_bytes())
    index = {"weight_map": {"any": "model-1.safetensors"}}
    hub.publish(weights.repo, "model.safetensors.index.json", json.dumps(index).encode())
    cancel = Event()
    with pytest.raises(models.Cancelled):
        models.install(entry.name, lambda message, _: "Shrinking" in message and cancel.set(), cancel)
    assert not models.is_installed()

    hub.files.clear()
    models.switch_model(entry.name)
    left = [file.name for file in models_folder().rglob("[!.]*") if file.is_file()]
    assert left == ["smollm2-1.7b.gguf"]


def test_a_gated_model_goes_back_before_any_weights_are_fetched(hub, default_in_use):
    hub.refusals["google/gemma-3-12b-it"] = (401, {"X-Error-Code": "GatedRepo"})
    with pytest.raises(EdumathError, match=r"EDUMATH 12B.*accept its terms.*still using SmolLM2 1\.7B"):
        models.switch_model("edumath-12b")
    assert len(hub.requests) == 1
    assert models.active_model() == models.DEFAULT_MODEL


def test_a_model_that_does_not_load_goes_back(hub, default_in_use):
    hub.publish(QWEN.repo, QWEN.gguf, b"GGUF and nothing more")
    with pytest.raises(EdumathError, match=r"cannot read.*still using SmolLM2 1\.7B"):
        models.switch_model("qwen3-4b")
    assert models.active_model() == models.DEFAULT_MODEL


def test_a_model_too_large_is_not_downloaded(hub, monkeypatch):
    monkeypatch.setattr(entries, "detect_hardware", lambda: Hardware(8, 4))
    with pytest.raises(EdumathError, match="needs 24 GB of memory, and this computer has 8 GB"):
        models.switch_model("qwen3-30b")
    assert hub.requests == []


def test_a_model_that_fails_on_the_graphics_card_runs_without_it(
    default_in_use, small_model_path, monkeypatch
):
    tried = []

    def faulty_driver(path, title, *, use_gpu, **options):
        tried.append(use_gpu)
        if use_gpu:
            raise ModelStopped("The model crashed.")
        return IsolatedEngine(small_model_path, title, use_gpu=False, is_installed=False)

    monkeypatch.delenv("EDUMATH_GPU", raising=False)
    monkeypatch.setattr(store, "IsolatedEngine", faulty_driver)
    models.switch_model(models.DEFAULT_MODEL)
    with closing(models.open_model()) as model:
        assert talks_sense(model)
    assert tried == [True, False, False]


def test_a_model_that_talks_gibberish_is_not_imported(small_model_path, tmp_path):
    scrambled = tmp_path / "scrambled.gguf"
    scrambled.write_bytes(small_model_path.read_bytes())
    [norm] = [t for t in gguf.GGUFReader(scrambled, "r+").tensors if t.name == "output_norm.weight"]
    norm.data[:] = np.negative(norm.data)
    with pytest.raises(EdumathError, match="very easy question"):
        models.import_model(scrambled)
    assert models.installed_models() == []


def test_an_imported_file_is_a_copy(small_model_path, tmp_path):
    stick = tmp_path / "Peña's Model (1).GGUF"
    stick.write_bytes(small_model_path.read_bytes())
    name = models.import_model(f'"{stick}"')
    with pytest.raises(EdumathError, match="already a model"):
        models.import_model(stick)
    stick.unlink()
    assert models.installed_models() == [name] == ["peña-s-model-1"]
    assert store.installed_path(name).read_bytes() == small_model_path.read_bytes()
    assert models.active_model() == models.DEFAULT_MODEL


def test_a_folder_is_imported(small_model_folder):
    name = models.import_model(small_model_folder)
    copied = {file.name for file in store.installed_path(name).iterdir()}
    assert copied == {"config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"}


@pytest.mark.parametrize(
    ("wanted", "message"),
    [
        ("file:///models/mine.gguf", "not supported"),
        ("qwen3-4b", "not downloaded yet"),
        ("gpt-9", "no model or file called “gpt-9”.*smollm2-1.7b"),
        ("", "no model or file"),
        ("x" * 5000, "Could not read|no model or file"),
        ("notes.gguf", "not a GGUF model"),
        (".", "not a model's folder"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_no_model_is_refused(wanted, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.gguf").write_text("<html>Blocked</html>")
    with pytest.raises(EdumathError, match=message):
        models.open_model(wanted)


def test_a_damaged_choice_means_the_default(home):
    home.mkdir()
    (home / "model.json").write_bytes(b"\xff{")
    assert models.active_model() == models.DEFAULT_MODEL


@pytest.mark.parametrize(
    "config", [{"model_type": "mamba"}, {"model_type": "llama", "rope_scaling": {"rope_type": "yarn"}}]
)
def test_the_export_refuses_what_it_would_get_wrong(config, tmp_path):
    (tmp_path / "config.json").write_text(json.dumps(config))
    with pytest.raises(EdumathError, match="cannot be converted"):
        export_gguf(tmp_path, tmp_path / "out.gguf")
