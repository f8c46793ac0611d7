"""The computer, the data folder, the library and the proxy."""

import platform
import re
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from urllib.request import getproxies

import psutil

from worksheets.doctor.finding import Finding, command
from worksheets.errors import EdumathError
from worksheets.library import library_path
from worksheets.library.connection import DamagedError
from worksheets.library.inspection import check_whole, contents_at
from worksheets.models import active_model, detect_hardware, find_entry, is_installed
from worksheets.models.download import new_client
from worksheets.models.jobs import size_in_words
from worksheets.paths import home_folder, models_folder

_LOW_DISK_BYTES = 1_000_000_000
_FULL_DISK_BYTES = 50_000_000


def check_computer() -> Iterator[Finding]:
    hardware = detect_hardware()
    system = f"{platform.system().replace('Darwin', 'macOS')} on {platform.machine()}"
    python = platform.python_version()
    facts = {"memory_gb": round(hardware.memory_gb, 1), "cores": hardware.cores, "gpu": hardware.gpu}
    yield Finding("computer", "ok", f"{hardware.describe()}. {system}, with Python {python}.", facts=facts)


def check_memory() -> Iterator[Finding]:
    free, entry = psutil.virtual_memory().available, find_entry(active_model())
    message, facts = f"{size_in_words(free)} is free.", {"free_bytes": free}
    if entry and free / 1e9 + detect_hardware().cuda_memory_gb < entry.memory_gb:
        message += f" EDUMATH with {entry.title} uses up to {entry.memory_gb:g} GB."
        yield Finding(
            "memory", "note", message, "If it is slow, close other programs and browser tabs.", facts
        )
    else:
        yield Finding("memory", "ok", message, facts=facts)


def check_disk() -> Iterator[Finding]:
    free, entry = shutil.disk_usage(_existing(home_folder())).free, find_entry(active_model())
    message, facts = f"{size_in_words(free)} is free.", {"free_bytes": free}
    fix = f"Empty the trash, or delete files that you do not need. Models are in {models_folder()}."
    download = entry.download_gb * 1e9 if entry and not is_installed(entry.name) else 0
    if free < _FULL_DISK_BYTES:
        yield Finding("disk", "fault", f"{message} That is too little to save your work.", fix, facts)
    elif free < _LOW_DISK_BYTES or shutil.disk_usage(_existing(models_folder())).free < download:
        yield Finding("disk", "note", f"{message} That is too little for a model to download.", fix, facts)
    else:
        yield Finding("disk", "ok", message, facts=facts)


def check_data_folder() -> Iterator[Finding]:
    try:
        with tempfile.TemporaryFile(dir=_existing(home_folder())) as trial:
            trial.write(b"EDUMATH")
    except OSError as error:
        fix = (
            "Have your account allowed to write there, or set EDUMATH_HOME to a folder that you can save in."
        )
        yield Finding(
            "data folder", "fault", f"Nothing can be saved in {home_folder()}: {error.strerror}.", fix
        )
    else:
        yield Finding("data folder", "ok", f"Your work can be saved in {home_folder()}.")


def _existing(folder: Path) -> Path:
    return next(each for each in (folder, *folder.absolute().parents) if each.exists())


def check_library() -> Iterator[Finding]:
    path = library_path()
    if not path.exists():
        yield Finding("library", "ok", "Nothing has been saved yet.")
    elif Path(f"{path}-journal").exists():  # Reading would make SQLite finish taking that save back.
        fix = "Open EDUMATH, which tidies that up and keeps all that was saved before. Then run this again."
        yield Finding("library", "note", "A save is under way, or was cut short.", fix)
    else:
        yield _read_library(path)


def _read_library(path: Path) -> Finding:
    try:
        check_whole(path)
        return Finding("library", "ok", f"It is sound, and holds {contents_at(path)}.")
    except DamagedError as error:
        fix = (
            "Open EDUMATH, which keeps this file aside and offers the last automatic backup. "
            f"For a backup of your own, run: {command('restore FILE')}"
        )
        return Finding("library", "fault", str(error), fix)
    except EdumathError as error:
        return Finding("library", "fault", str(error))


def check_proxy() -> Iterator[Finding]:
    addresses = [address for scheme, address in getproxies().items() if scheme in ("http", "https", "all")]
    try:
        new_client().close()
    except EdumathError as error:
        yield Finding("proxy", "note", "One is set that does not work.", str(error))
        return
    # Only the host is shown: a name and a password may come before it.
    hosts = sorted({re.split("[/?#]", each.rpartition("@")[2].split("://")[-1])[0] for each in addresses})
    message = f"Downloads and a model server go through {' or '.join(hosts)}." if hosts else "None is set."
    yield Finding("proxy", "ok", message)
