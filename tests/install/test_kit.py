import json
import os
import shutil
import subprocess
import sys
import sysconfig
from dataclasses import replace
from pathlib import Path

import pytest

from launcher import manifest, packing, shortcut, start
from launcher.environment import Environment, SetUpError
from launcher.manifest import KIT_MANIFEST, Manifest, describe
from launcher.unpacking import data_folder, unpack
from worksheets.paths import home_folder

ROOT = Path(__file__).parents[2]
HERE = describe([sys.executable])
FILES = {"start.sh": "#!/bin/sh", "worksheets/old.py": "first", "models/tiny.gguf": "weights " * 10}
posix = pytest.mark.skipif(os.name == "nt", reason="start.sh is for macOS and Linux")


@pytest.fixture(autouse=True)
def desktop(tmp_path, monkeypatch):
    folder = tmp_path / "Desktop"
    folder.mkdir()
    monkeypatch.setattr(shortcut, "_folders", lambda: {"on the desktop": folder})
    return folder


@pytest.fixture
def make_kit(tmp_path):
    def make(files=FILES, name="kit", made_for=HERE):
        sources = {path: tmp_path / f"source-{number}" for number, path in enumerate(files)}
        for path, source in sources.items():
            source.write_text(files[path])
        packing.pack(sources, tmp_path / name, made_for=made_for, model="tiny")
        return tmp_path / name

    return make


def texts(folder):
    return {p.relative_to(folder).as_posix(): p.read_text() for p in folder.rglob("*") if p.is_file()}


def test_the_app_installs_and_prints_with_no_network(
    tmp_path, monkeypatch, small_model_path, wheel_of, offline_laptop
):
    """To be quick, this kit's one wheel lends the suite's libraries. offline_proof.py has them all."""
    monkeypatch.setenv("EDUMATH_MODELS", str(small_model_path.parent))
    environment = Environment(ROOT)
    environment.python = Path(sys.executable)
    name, models = packing.gather_models(environment, small_model_path.stem)
    pip = wheel_of("pip", {"lent.pth": sysconfig.get_path("purelib")})
    sources = packing.app_files(ROOT) | models | {f"wheels/{pip.name}": pip}
    packing.pack(sources, tmp_path / "kit", made_for=HERE, model=name)
    offline_laptop()


def test_the_launcher_finds_the_same_data_folder_as_the_app(monkeypatch, tmp_path):
    assert data_folder() == home_folder()
    monkeypatch.delenv("EDUMATH_HOME")
    assert data_folder() == home_folder()
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert data_folder() == home_folder()


def test_starting_from_the_stick_again_mends_the_copy(make_kit, home, capsys):
    kit = make_kit()
    before = texts(kit)
    app = unpack(kit)
    assert "stick can be taken out" in capsys.readouterr().err
    unpack(kit)
    assert capsys.readouterr().err == ""
    (app / "worksheets/old.py").unlink()
    (home / "models/tiny.gguf").write_text("WEIGHTS " * 10)
    unpack(kit)
    assert (app / "worksheets/old.py").read_text() == "first"
    assert (home / "models/tiny.gguf").read_text() == FILES["models/tiny.gguf"]
    assert texts(kit) == before


def test_a_newer_kit_updates_the_program_and_an_older_one_does_not(make_kit, home):
    older, newer = make_kit(name="older"), make_kit({"start.sh": "", "worksheets/new.py": "second"}, "newer")
    app = unpack(older)
    (app / ".venv").mkdir()
    (home / "library.sqlite3").write_text("a year's work")
    for kit in (newer, older):
        unpack(kit)
        assert texts(app / "worksheets") == {"new.py": "second"}
    assert (app / ".venv").exists()
    assert (home / "library.sqlite3").read_text() == "a year's work"


@pytest.mark.parametrize("path", ["worksheets/new.py", "models/other.gguf"])
@pytest.mark.parametrize(("text", "words"), [(None, "missing"), ("sec", "damaged"), ("SECOND", "damaged")])
def test_a_faulty_file_is_named_and_the_laptop_keeps_what_it_had(make_kit, home, path, text, words):
    unpack(make_kit(name="older"))
    before = texts(home)
    kit = make_kit({"start.sh": "", path: "second"})
    (kit / path).unlink() if text is None else (kit / path).write_text(text)
    with pytest.raises(SetUpError, match=f"{Path(path).name} is {words}"):
        unpack(kit)
    assert texts(home) == before


@pytest.mark.parametrize("path", ["../library.sqlite3", "/outside", "C:/outside", "models\\..\\..\\x", ""])
def test_a_manifest_names_only_files_inside_the_kit(path):
    with pytest.raises(ValueError):
        manifest.KitFile(path, 1, "")


@pytest.mark.parametrize("text", ["", '{"made": "2', "[]", '{"files": 3}'])
def test_an_unfinished_kit_says_so(make_kit, text):
    kit = make_kit()
    (kit / KIT_MANIFEST).write_text(text)
    with pytest.raises(SetUpError, match="never finished"):
        unpack(kit)


@pytest.mark.parametrize("change", [{"made_for": ""}, {"made": None}, {"unpacked_bytes": float("inf")}])
def test_a_manifest_with_a_spoiled_value_is_refused(make_kit, change):
    path = make_kit() / KIT_MANIFEST
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(SetUpError, match="damaged"):
        unpack(path.parent)


@posix
@pytest.mark.parametrize("lost", [KIT_MANIFEST, "launcher/offline.py"])
def test_a_kit_that_lacks_its_own_parts_installs_nothing(tmp_path, lost):
    kit = tmp_path / "kit"
    sources = {
        path: file for path, file in packing.app_files(ROOT).items() if path.startswith(("launcher", "start"))
    }
    packing.pack(sources, kit, made_for=HERE, model="tiny")
    (kit / lost).unlink()
    result = subprocess.run(["sh", kit / "start.sh"], capture_output=True, text=True)
    assert result.returncode == 1
    assert "missing" in result.stderr and "Traceback" not in result.stderr
    assert not (kit / ".venv").exists()


@pytest.mark.parametrize(
    ("made_for", "advice"),
    [("Plan9 on mips with Python 3.11", "Ask for a kit"), (HERE.replace(" 3.", " 4."), "Install Python 4.")],
)
def test_a_kit_for_another_computer_names_both(make_kit, home, made_for, advice):
    with pytest.raises(SetUpError) as refusal:
        unpack(make_kit(made_for=made_for))
    assert all(words in str(refusal.value) for words in (made_for, HERE, advice))
    assert not home.exists()


def test_the_kits_python_is_found_beside_a_newer_one(monkeypatch):
    pythons = {
        sys.executable: "Linux on x86_64 with Python 3.14",
        "python3.12": "Linux on x86_64 with Python 3.12",
    }
    monkeypatch.setattr(manifest, "describe", lambda command: pythons.get(command[0], ""))
    assert Manifest("2026-09-01", pythons["python3.12"], "", 0, []).python() == ["python3.12"]


def test_room_for_the_installed_libraries_is_asked_for_before_copying(make_kit, home):
    kit = make_kit()
    replace(Manifest.read(kit / KIT_MANIFEST), unpacked_bytes=10**15).write(kit / KIT_MANIFEST)
    with pytest.raises(SetUpError, match=r"needs 1000000\.2 GB of space"):
        unpack(kit)
    assert list(texts(home)) == ["app.lock"]


def test_a_file_too_large_for_fat32_travels_in_parts(make_kit, home, monkeypatch):
    monkeypatch.setattr(manifest, "PART_BYTES", 30)
    kit = make_kit()
    assert [len(text) for _, text in sorted(texts(kit / "models").items())] == [30, 30, 20]
    unpack(kit)
    assert texts(home / "models") == {"tiny.gguf": FILES["models/tiny.gguf"]}


def test_nobodys_files_are_overwritten(make_kit, home, tmp_path):
    for folder in (tmp_path / "stick/docs", home / "app"):
        folder.mkdir(parents=True)
        (folder / "mine.txt").write_text("mine")
    with pytest.raises(SetUpError, match="other files"):
        make_kit(name="stick")
    with pytest.raises(SetUpError, match="in the way"):
        unpack(make_kit())
    assert texts(tmp_path / "stick/docs") == texts(home / "app") == {"mine.txt": "mine"}


def test_a_kit_made_again_keeps_nothing_of_the_last(make_kit):
    make_kit()
    assert set(texts(make_kit({"start.sh": ""}))) == {"start.sh", "READ-ME.txt", KIT_MANIFEST}


def test_a_kit_makes_no_kit(make_kit, tmp_path, capsys):
    assert start.main(make_kit(), ["kit", str(tmp_path / "other")]) == 1
    assert "as it was downloaded" in capsys.readouterr().err


@posix
@pytest.mark.parametrize("system", ["darwin", "linux"])
def test_a_shortcut_opens_the_app_on_its_own_data_folder(tmp_path, system):
    (folder := tmp_path / "Ms O'Neil's $5 \"100%\"").mkdir()
    (folder / "start.sh").write_text('echo "$EDUMATH_HOME"')
    _, text = shortcut.shortcut_for(system, folder / "start.sh", [f"EDUMATH_HOME={folder}"])
    if system == "linux":  # Once its two escapes are undone, the line is quoted as for a shell.
        text = text.partition("Exec=")[2].replace("\\\\", "\\").replace("%%", "%")
    assert subprocess.check_output([shutil.which("sh"), "-c", text], text=True) == f"{folder}\n"
