import json
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from launcher import online, packing
from launcher.computer import Computer
from launcher.environment import Environment, SetUpError

ROOT = Path(__file__).parents[2]
PLAIN = Computer("Linux", "x86_64")
GAMING = Computer("Windows", "AMD64", cuda=12.8, capability=8.6, vulkan=True)


class Rehearsal(Environment):
    """Notes each command instead of running it. Those that mention a word in `failing` fail."""

    def __init__(self, root, failing=()):
        super().__init__(root)
        self.commands, self.failing = [], failing
        self.log.touch()

    def forget_if_unusable(self):
        pass

    def has(self, module, requirement):
        return False

    def run(self, *command):
        self.commands.append(" ".join(map(str, command[1:])))
        return not any(words in self.commands[-1] for words in self.failing)

    def indexes(self):
        return [word.rpartition("/")[2] for line in self.commands for word in line.split() if "://" in word]


@pytest.fixture
def root(tmp_path, monkeypatch):
    folder = tmp_path / "My Documents"
    (folder / ".venv").mkdir(parents=True)
    for name in ("pyproject.toml", "start.sh"):
        shutil.copy(ROOT / name, folder)
    shutil.copytree(ROOT / "launcher", folder / "launcher")
    monkeypatch.setattr(online, "detect_computer", lambda: PLAIN)
    return folder


def set_up(root, failing=()):
    environment = Rehearsal(root, failing)
    online.set_up(environment)
    return environment


@pytest.mark.parametrize(
    ("computer", "torch_then_llama"),
    [
        (PLAIN, ["cpu", "cpu"]),
        (GAMING, ["cu126", "cu124"]),
        (Computer("Linux", "x86_64", cuda=13.1, capability=12.0), ["cu130", "cu130"]),
        (Computer("Linux", "x86_64", cuda=13.0, capability=6.1), ["cu126", "cu124"]),
        (Computer("Windows", "AMD64", cuda=11.4, capability=5.0, vulkan=True), ["vulkan"]),
        (Computer("Windows", "AMD64"), ["cpu"]),
        (Computer("Darwin", "arm64"), ["metal"]),
    ],
)
def test_each_computer_gets_its_own_wheels(root, monkeypatch, computer, torch_then_llama):
    monkeypatch.setattr(online, "detect_computer", lambda: computer)
    assert set_up(root).indexes() == torch_then_llama


def test_a_build_that_sees_no_graphics_card_gives_way_to_the_next(root, monkeypatch, capsys):
    monkeypatch.setattr(online, "detect_computer", lambda: GAMING)
    assert set_up(root, failing=["gpu_offload"]).indexes() == ["cu126", "cu124", "vulkan", "cpu"]
    assert "run on the processor" in capsys.readouterr().err


def test_without_the_makers_it_builds_once_and_says_so(root, capsys):
    assert "install llama-cpp-python" in set_up(root, failing=["--index-url"]).commands[-1]
    printed = capsys.readouterr()
    assert "built here, once" in printed.err
    assert printed.out == ""
    assert set_up(root).commands == []


def test_an_interrupted_set_up_carries_on(root):
    with pytest.raises(SetUpError, match="internet connection"):
        set_up(root, failing=["gradio"])
    assert "gradio" in set_up(root).commands[0]


def test_a_new_requirement_reinstalls_neither_torch_nor_llama(root):
    set_up(root)
    project = root / "pyproject.toml"
    project.write_text(project.read_text().replace("dependencies = [", 'dependencies = ["newcomer",'))
    [command] = set_up(root).commands
    assert "newcomer" in command


def test_the_app_opens_even_if_llama_cannot_be_built(root, capsys):
    set_up(root, failing=["llama"])
    assert "built-in themes" in capsys.readouterr().err
    assert set_up(root).indexes() == ["cpu"]


@pytest.mark.skipif(os.name == "nt", reason="start.sh is for macOS and Linux")
def test_a_second_start_installs_nothing_and_passes_everything_on(root, tmp_path):
    set_up(root)
    # With no pip in it, any attempt to install would fail.
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", root / ".venv"], check=True)
    (root / "edumath_ui.py").write_text(
        "import json, os, sys; print(json.dumps([os.getcwd(), *sys.argv[1:]])); sys.exit(7)"
    )
    arguments = ["generate", "--interest", "cats & $dogs *", ""]
    result = subprocess.run([root / "start.sh", *arguments], cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (7, "")
    assert json.loads(result.stdout) == [str(tmp_path.resolve()), *arguments]


def gather_for_a_kit(root, monkeypatch, computer, failing=()):
    monkeypatch.setenv("CMAKE_ARGS", "")
    environment = Rehearsal(root, failing)
    with suppress(SetUpError):
        packing.gather_wheels(environment, computer, root / "scratch")
    return environment


@pytest.mark.parametrize(("computer", "builds"), [(PLAIN, ["cpu", "cpu"]), (GAMING, ["cu126", "cu124"])])
def test_a_kit_takes_the_makers_wheels(root, monkeypatch, computer, builds):
    assert gather_for_a_kit(root, monkeypatch, computer).indexes() == builds


def test_a_kit_never_takes_a_build_tuned_to_this_processor(root, monkeypatch):
    commands = gather_for_a_kit(root, monkeypatch, PLAIN, failing=["--only-binary"]).commands
    [compiling] = [command for command in commands if " wheel " in command]
    assert "--no-cache-dir" in compiling
    assert os.environ["CMAKE_ARGS"] == "-DGGML_NATIVE=OFF"
