"""Making a kit, on a computer that has the internet."""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
import zipfile
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from launcher import online
from launcher.computer import Computer, detect_computer
from launcher.environment import Environment, SetUpError, say, step
from launcher.manifest import (
    KIT_MANIFEST,
    KitFile,
    Manifest,
    describe,
    in_gigabytes,
    parts_of,
    require_space,
    sha256_of,
)

_APP = (
    *("Start-EDUMATH.bat", "start.sh", "launcher", "pyproject.toml", "README.md", "LICENSE", "app.py"),
    *("assets", "docs", "edumath_ui", "pipeline", "worksheets"),
)
_COPY_BYTES = 1 << 24
_READ_ME = """\
EDUMATH, to install with no internet

This kit is for {made_for}. It was made on {made:.10}.
Python is not in the kit: install that version first, if the laptop lacks it.

1. On Windows, double-click Start-EDUMATH.bat.
   On a Mac or Linux, open a terminal in this folder and type:  sh start.sh
2. Wait a few minutes. EDUMATH copies itself to the laptop and opens in the browser.
3. Take the stick out. From now on, open EDUMATH from the desktop.

Starting from the stick again mends the copy on the laptop, and a newer kit updates it.
Favorites and classes are kept. There is more in docs/offline.md.
"""


def options_from(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="start.sh kit",
        description="Make a folder for a USB stick, from which EDUMATH installs with no network.",
        allow_abbrev=False,
    )
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="a new folder, or an earlier kit")
    parser.add_argument("--model", metavar="NAME", help="from `models list`; by default, the default model")
    parser.add_argument("--gpu", action="store_true", help="for laptops with this computer's graphics card")
    return parser.parse_args(arguments)


def make_kit(environment: Environment, folder: Path, *, model: str | None, gpu: bool) -> None:
    folder = folder.expanduser().absolute()
    _claim(folder)
    computer = detect_computer()
    if not gpu:
        computer = Computer(computer.system, computer.processor)
    online.set_up_python(environment)
    with tempfile.TemporaryDirectory(dir=environment.folder) as scratch:
        with step("Gathering the libraries"):
            wheels = gather_wheels(environment, computer, Path(scratch))
        # Fetching the models takes the app itself. With these wheels at hand, it compiles nothing again.
        links = [wheels.as_uri(), os.environ.get("PIP_FIND_LINKS", "")]
        os.environ["PIP_FIND_LINKS"] = " ".join(links).strip()
        online.set_up(environment)
        name, models = gather_models(environment, model)
        sources = app_files(environment.root) | models | {f"wheels/{w.name}": w for w in wheels.glob("*.whl")}
        manifest = pack(sources, folder, made_for=describe([environment.python]), model=name)
    say(
        f"The kit is ready: {folder} ({in_gigabytes(sum(file.size for file in manifest.files))}).\n"
        f"It is for {manifest.made_for}. Copy the whole folder to a USB stick; READ-ME.txt has the rest."
    )


def app_files(root: Path) -> dict[str, Path]:
    found = [path for name in _APP for path in [root / name, *(root / name).rglob("[!.]*")] if path.is_file()]
    return {path.relative_to(root).as_posix(): path for path in found if path.suffix != ".pyc"}


def pack(sources: dict[str, Path], folder: Path, *, made_for: str, model: str) -> Manifest:
    """Copy each source to its path in the kit."""
    _claim(folder)
    made = datetime.now(UTC).isoformat()
    try:
        # Until the last line, the folder is a kit that says that it is unfinished.
        (folder / KIT_MANIFEST).write_bytes(b"")
        for name in (*_APP, "models", "wheels"):
            shutil.rmtree(folder / name, ignore_errors=True)
        size = sum(source.stat().st_size for source in sources.values())
        require_space((folder, size))
        with step(f"Copying {in_gigabytes(size)} to the kit"):
            files = [_add(source, folder, path) for path, source in sorted(sources.items())]
        (folder / "READ-ME.txt").write_text(_READ_ME.format(made=made, made_for=made_for), encoding="utf-8")
        unpacked = sum(_unpacked_size(source) for source in sources.values() if source.suffix == ".whl")
        manifest = Manifest(made, made_for, model, unpacked, files)
        manifest.write(folder / KIT_MANIFEST)
    except OSError as error:
        raise SetUpError(f"Could not write the kit to {folder} ({error}).") from error
    return manifest


def _claim(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        if any(folder.glob("[!.]*")) and not (folder / KIT_MANIFEST).exists():
            raise SetUpError(f"{folder} has other files in it. Name a new one, such as {folder / 'EDUMATH'}")
    except OSError as error:
        raise SetUpError(f"Cannot make a kit in {folder}: {error.strerror}.") from error


def gather_wheels(environment: Environment, computer: Computer, scratch: Path) -> Path:
    needs = online.Requirements.of(environment.root)
    builds, wheels = scratch / "builds", scratch / "wheels"
    has_torch = online.torch_from_makers(environment, computer, needs.torch, "download", f"--dest={builds}")
    _gather_llama(environment, computer, needs.llama, builds)
    tools = ["pip", *needs.build_tools]  # The laptop's Python may have no pip.
    wanted = [*needs.libraries, *tools, *([] if has_torch else [needs.torch])]
    if not environment.pip("wheel", f"--wheel-dir={wheels}", *builds.glob("*.whl"), *wanted):
        raise environment.failure("The libraries did not arrive. Check the internet connection.")
    return wheels


def _gather_llama(environment: Environment, computer: Computer, requirement: str, folder: Path) -> None:
    builds = computer.llama_builds()
    for build in builds:
        if online.llama_from_makers(environment, build, requirement, folder):
            if build == "cpu" and len(builds) > 1:
                say("\nNo build for the graphics card could be had, so the kit will use the processor.")
            return
    kept = environment.folder / "kit-builds" / "-".join(builds)
    ready = ("download", "--no-deps", "--only-binary=:all:", f"--find-links={kept}", f"--dest={folder}")
    if environment.pip(*ready, requirement):
        return
    say(online.COMPILING)
    # An ordinary build, like the one in pip's cache, uses every instruction that this processor has.
    flags = ["-DGGML_NATIVE=OFF", online.graphics_flags(computer), os.environ.get("CMAKE_ARGS")]
    os.environ["CMAKE_ARGS"] = " ".join(filter(None, flags))
    is_built = environment.pip("wheel", "--no-deps", "--no-cache-dir", f"--wheel-dir={kept}", requirement)
    if not (is_built and environment.pip(*ready, requirement)):
        raise environment.failure("llama.cpp could not be built. Try again on another network.")


def gather_models(environment: Environment, model: str | None) -> tuple[str, dict[str, Path]]:
    command = [str(environment.python), "-P", "-m", "launcher.models", "fetch", *filter(None, [model])]
    result = subprocess.run(command, stdout=subprocess.PIPE, env=environment.variables())
    if result.returncode:
        raise SetUpError("The kit was not made, for want of its models.")
    name, files = json.loads(result.stdout)
    return name, {f"models/{path}": Path(source) for path, source in files.items()}


def _add(source: Path, folder: Path, path: str) -> KitFile:
    file = KitFile(path, source.stat().st_size, sha256_of(source))
    (folder / path).parent.mkdir(parents=True, exist_ok=True)
    with source.open("rb") as content:
        for part, size in parts_of(folder / path, file.size):
            with part.open("wb") as copy:
                for start in range(0, size, _COPY_BYTES):
                    copy.write(content.read(min(_COPY_BYTES, size - start)))
    if path.endswith(".sh"):
        with suppress(OSError):  # A FAT stick has no execute bit.
            (folder / path).chmod(0o755)
    return file


def _unpacked_size(wheel: Path) -> int:
    with zipfile.ZipFile(wheel) as archive:
        return sum(member.file_size for member in archive.infolist())
