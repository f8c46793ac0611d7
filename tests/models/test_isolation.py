"""The real small model in its own process: killed, starved of memory, and with its file damaged."""

import os
import random
import shutil
import signal
import subprocess
import sys
import time

import psutil
import pytest

from edumath_ui.cli import main
from worksheets import models
from worksheets.library import Library
from worksheets.models import Hardware, entries, integrity, store
from worksheets.models.faults import Damaged, ModelStopped
from worksheets.models.worker import Worker, run_apart
from worksheets.paths import models_folder
from worksheets.stories.interests import find_profile
from worksheets.stories.stored import load_profile

QUESTION = [{"role": "user", "content": "Tell a long story."}]
GENERATE = ["generate", "--standard", "4.CE.2h", "--interest", "glass blowing", "-n", "1", "--no-filter"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits and signals")


def workers(parent=None):
    children = psutil.Process(parent).children()
    return {each for each in children if "worker.serve()" in " ".join(each.cmdline())}


def install_as(name, source, recorded=True):
    path = models_folder() / f"{name}.gguf"
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, path)
    if recorded:
        integrity.record(path)
    return path


def overwrite(path, at, data):
    with path.open("r+b") as file:
        file.seek(at)
        file.write(data)


def scramble(path):
    overwrite(path, path.stat().st_size // 2, random.Random(1).randbytes(200_000))


DAMAGE = {
    "cut off": lambda path: os.truncate(path, path.stat().st_size - 5_000),
    "empty": lambda path: os.truncate(path, 0),
    "bad header": lambda path: overwrite(path, 4, b"\xff" * 60),
    "garbage in the weights": scramble,
    "a hole in the weights": lambda path: overwrite(path, path.stat().st_size // 3, bytes(30_000_000)),
}


@on_linux
@pytest.mark.parametrize("death", ["SIGKILL", "SIGSEGV"])
def test_a_crash_in_mid_reply_is_an_error_and_the_next_use_starts_afresh(small_model_path, death):
    others, model = workers(), models.open_model(small_model_path)
    expected = "".join(model.stream(QUESTION, max_tokens=4))
    pieces = model.stream(QUESTION, max_tokens=200)
    while not next(pieces):
        pass
    [child] = workers() - others
    child.rlimit(psutil.RLIMIT_CORE, (0, 0))
    child.send_signal(getattr(signal, death))
    with pytest.raises(ModelStopped, match="SmolLM2 135M stopped"):
        list(pieces)
    assert "".join(model.stream(QUESTION, max_tokens=4)) == expected
    model.close()
    assert workers() == others


@on_linux
def test_with_too_little_memory_the_command_names_a_smaller_model(
    small_model_path, tmp_path, monkeypatch, capsys
):
    install_as(models.DEFAULT_MODEL, small_model_path)
    install_as("qwen3-4b", small_model_path)
    # Python and llama.cpp start within this limit, and the weights do not fit beside them.
    limited = tmp_path / "python"
    limited.write_text(
        f'#!/bin/sh\nulimit -c 0\nulimit -d 170000\nOPENBLAS_NUM_THREADS=1 exec "{sys.executable}" "$@"\n'
    )
    limited.chmod(0o700)
    monkeypatch.setattr(sys, "executable", str(limited))
    run_apart("worksheets.models.gguf_outline:read_outline", small_model_path)

    assert main([*GENERATE, "--model", "qwen3-4b"]) == 1
    said = " ".join(capsys.readouterr().err.split())
    assert "Qwen3 4B could not start, perhaps because this computer ran short of memory" in said
    assert said.endswith("use the smaller SmolLM2 1.7B with: --model smollm2-1.7b")
    assert main(GENERATE) == 1
    assert capsys.readouterr().err.split()[-2:] == ["--model", "none"]


PARENT = """
import signal, time
from worksheets.models.worker import Worker
signal.signal(signal.SIGINT, lambda *_: None)
worker = Worker("threading:Event")
worker.answer()
print("ready", flush=True)
input()
worker.ask("is_set", ())
print(worker.answer(), flush=True)
worker.ask("wait", ())
print("busy", flush=True)
time.sleep(600)
"""


@on_linux
def test_the_child_outlives_ctrl_c_but_not_its_parent():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", PARENT], process_group=0, **pipes) as parent:
        try:
            assert parent.stdout.readline() == "ready\n"
            [child] = workers(parent.pid)
            os.killpg(parent.pid, signal.SIGINT)
            print(file=parent.stdin, flush=True)
            assert [parent.stdout.readline() for _ in range(2)] == ["False\n", "busy\n"]
            assert subprocess.check_output(["cat", f"/proc/{child.pid}/oom_score_adj"]) == b"1000\n"
        finally:
            parent.kill()
    for _ in range(600):
        try:
            if child.status() == psutil.STATUS_ZOMBIE:
                return
        except psutil.NoSuchProcess:
            return
        time.sleep(0.1)
    child.kill()
    pytest.fail("The child went on alone.")


def test_native_output_disturbs_neither_the_answers_nor_our_streams(capfd):
    run_apart("os:write", 1, b"noise\n" * 50_000)
    assert capfd.readouterr() == ("", "")


def test_a_mistake_in_the_child_comes_back_as_it_is_and_the_child_goes_on():
    worker = Worker("builtins:dict", apples=3)
    assert "pop" in worker.answer()
    worker.ask("pop", ("pears",))
    with pytest.raises(KeyError):
        worker.answer()
    worker.ask("pop", ("apples",))
    assert worker.answer() == 3
    worker.close()


def test_the_child_starts_without_the_rest_of_the_package():
    script = "import sys, worksheets.models.worker, worksheets.models.llama_engine; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"pydantic", "httpx", "sqlalchemy", "torch", "worksheets.stories"} & set(loaded)


@pytest.mark.parametrize("recorded", [True, False], ids=["with a record", "from the first release"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_named_as_such_and_makes_no_profile(small_model_path, damage, recorded):
    path, library = install_as(models.DEFAULT_MODEL, small_model_path, recorded), Library()
    DAMAGE[damage](path)
    with pytest.raises(Damaged, match=r"SmolLM2 1\.7B.*damaged"):
        find_profile("glass blowing", model=models.open_model(), library=library)
    assert load_profile("glass blowing", library) is None
    assert not integrity.is_intact(path)
    path.unlink()


def test_a_sound_file_from_the_first_release_gets_a_record_that_catches_one_bad_byte(small_model_path):
    path = install_as(models.DEFAULT_MODEL, small_model_path, recorded=False)
    assert not models.is_damaged(models.DEFAULT_MODEL)
    overwrite(path, 100_000_000, bytes([path.read_bytes()[100_000_000] ^ 1]))
    assert models.is_damaged(models.DEFAULT_MODEL)


def test_download_replaces_a_damaged_file_and_keeps_it_until_then(hub, small_model_path, capsys):
    path, source = install_as("qwen3-4b", small_model_path), models.find_entry("qwen3-4b").sources[0]
    assert main(["models", "download", "qwen3-4b"]) == 0
    assert hub.requests == []
    scramble(path)
    assert main([*GENERATE, "--model", "qwen3-4b"]) == 1
    assert "Run: edumath models download qwen3-4b" in " ".join(capsys.readouterr().err.split())
    assert main(["models", "download", "qwen3-4b"]) == 1
    assert path.exists()
    hub.publish(source.repo, source.gguf, small_model_path.read_bytes())
    assert main(["models", "download", "qwen3-4b"]) == 0
    assert path.read_bytes() == small_model_path.read_bytes()
    assert integrity.is_intact(path)


def test_with_no_network_a_good_copy_can_be_imported_over_a_damaged_one(small_model_path):
    path = install_as(small_model_path.stem, small_model_path)
    scramble(path)
    assert store.installed_path(models.import_model(small_model_path)) == path
    assert not models.is_damaged(small_model_path.stem)


@pytest.mark.parametrize(
    ("stopped", "installed", "memory_gb", "offered"),
    [
        ("qwen3-30b", [], 32, "qwen3-4b"),
        ("qwen3-30b", [], 6, "smollm2-1.7b"),
        ("qwen3-30b", ["smollm2-1.7b"], 32, "smollm2-1.7b"),
        ("qwen3-30b", ["smollm2-1.7b", "qwen3-4b"], 32, "qwen3-4b"),
        ("smollm2-1.7b", ["smollm2-135m", "qwen3-4b"], 32, None),
        ("smollm2-1.7b", ["imported/tiny"], 32, "tiny"),
        ("a-file-of-her-own", [], 32, None),
    ],
)
def test_the_smaller_model_on_offer(stopped, installed, memory_gb, offered, monkeypatch):
    monkeypatch.setattr(entries, "detect_hardware", lambda: Hardware(memory_gb, 4))
    store.imported_folder().mkdir(parents=True)
    for name in installed:
        (models_folder() / f"{name}.gguf").write_bytes(b"GGUF")
    assert models.smaller_than(stopped) == offered
