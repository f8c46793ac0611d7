"""Filling .venv from the wheels that a kit left on this computer. Nothing here can use the network."""

import os
import shutil
from pathlib import Path

from launcher.environment import Environment, SetUpError, say
from launcher.manifest import INSTALLED_MANIFEST, Manifest

# How Python itself installs pip: from its wheel, which can be imported as it is.
_PIP_FROM_WHEEL = (
    "import runpy, sys; sys.path.insert(0, sys.argv.pop(1)); "
    "runpy.run_module('pip', run_name='__main__', alter_sys=True)"
)


def set_up(environment: Environment) -> None:
    manifest = Manifest.read(environment.root / INSTALLED_MANIFEST)
    files = manifest.files_in("wheels")
    wheels, hashes = [environment.root / file.path for file in files], [file.sha256 for file in files]
    environment.forget_if_unusable()
    environment.once("the libraries", hashes, lambda: _fill(environment, manifest, wheels))
    editable = ("--no-build-isolation", "--editable", environment.root)
    environment.once("EDUMATH", manifest.made, lambda: _install(environment, wheels, *editable))
    try:
        environment.once("the model", manifest.made, lambda: _try_model(environment, manifest.model))
    except SetUpError as error:
        say(f"\n{error}")


def _fill(environment: Environment, manifest: Manifest, wheels: list[Path]) -> None:
    python = manifest.python()
    say("(this takes a few minutes, once) ", end="")
    # Start from nothing: a new kit may have the same versions in other builds, or be for another Python.
    environment.record.unlink(missing_ok=True)
    for name in ("bin", "lib", "Scripts", "Lib"):
        shutil.rmtree(environment.folder / name, ignore_errors=True)
    # Debian's Python cannot add pip without a package that this computer has no way to get.
    if not environment.run(*python, "-m", "venv", "--without-pip", environment.folder):
        raise environment.failure("Python could not make its environment. Install Python again.")
    # Compiling all of PyTorch would take longer than the rest, and little of it is ever imported.
    _install(environment, wheels, "--no-compile", "--ignore-installed", *wheels)


def _install(environment: Environment, wheels: list[Path], *arguments: str | Path) -> None:
    pip = next(wheel for wheel in wheels if wheel.name.startswith("pip-"))
    # A school's own settings for pip may name a server. With this and --isolated, none is read.
    os.environ["PIP_CONFIG_FILE"] = os.devnull
    options = ("--isolated", "--disable-pip-version-check", "install", "--no-index", "--no-deps")
    if not environment.run(environment.python, "-c", _PIP_FROM_WHEEL, pip, *options, *arguments):
        raise environment.failure(
            "Installing did not finish. Start again from the stick, which mends this computer's copy. If the "
            "lines above say “not a supported wheel”, the kit was made on a newer system than this one."
        )


def _try_model(environment: Environment, name: str) -> None:
    if not environment.run(environment.python, "-P", "-m", "launcher.models", "try-out", name):
        raise environment.failure(
            "The model did not pass its test, so EDUMATH has only its built-in themes for now. Start from "
            "the stick again. If that does not mend it, `doctor` names the cause (see docs/doctor.md)."
        )
