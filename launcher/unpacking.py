"""Copying a kit to this computer, so that the stick can be taken away. The kit is only read."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from launcher.environment import SetUpError, say, sole_use, step
from launcher.manifest import (
    COPY_AGAIN,
    INSTALLED_MANIFEST,
    KIT_MANIFEST,
    KitFile,
    Manifest,
    in_gigabytes,
    parts_of,
    require_space,
)
from launcher.shortcut import add_shortcuts


def data_folder() -> Path:
    """`worksheets.paths.home_folder`, which cannot be imported yet."""
    usual = {
        "win32": os.environ.get("LOCALAPPDATA", ""),
        "darwin": os.environ.get("XDG_DATA_HOME") or "~/Library/Application Support",
    }.get(sys.platform, os.environ.get("XDG_DATA_HOME") or "~/.local/share")
    return Path(os.environ.get("EDUMATH_HOME") or Path(usual, "EDUMATH")).expanduser().absolute()


def unpack(kit: Path) -> Path:
    """Install, update or mend this computer's copy, and return its folder."""
    manifest = Manifest.read(kit / KIT_MANIFEST)
    manifest.python()
    home = data_folder()
    app = home / "app"
    models = Path(os.environ.get("EDUMATH_MODELS") or home / "models").expanduser()
    advice = (
        "Close EDUMATH if it is open. If that is not it, set EDUMATH_HOME to a folder that you can save in."
    )
    with suppress(OSError):  # Children's names will be kept here.
        home.mkdir(mode=0o700, parents=True)
    with sole_use(home / "app.lock", advice):
        if app.exists() and not (app / INSTALLED_MANIFEST).exists():
            raise SetUpError(f"{app} is in the way of the kit. Rename it, then start again.")
        with suppress(SetUpError):
            if Manifest.read(app / INSTALLED_MANIFEST).made > manifest.made:
                # Older code would refuse a library that the newer has saved.
                say("This computer has EDUMATH from a newer kit, so that is the one being opened.")
                return app
        models.mkdir(parents=True, exist_ok=True)
        if _copy_what_differs(kit, manifest, app, models):
            say(f"EDUMATH is on this computer, and the stick can be taken out.\n{add_shortcuts(app)}")
    return app


def _copy_what_differs(kit: Path, manifest: Manifest, app: Path, models: Path) -> bool:
    """A fault in the kit leaves the program as it was. Returns whether anything was copied."""
    new_app, old_app = app.with_name("app.new"), app.with_name("app.old")
    model_places = {file: models / file.path.removeprefix("models/") for file in manifest.files_in("models")}
    app_files = [file for file in manifest.files if file not in model_places]
    wanted = {file: place for file, place in model_places.items() if not file.matches(place)}
    is_whole = all(file.matches(app / file.path) for file in app_files)
    is_current = is_whole and _holds_the_same(app / INSTALLED_MANIFEST, manifest)
    if is_current and not wanted:
        return False
    for leftover in (new_app, old_app):
        shutil.rmtree(leftover, ignore_errors=True)
    model_bytes = sum(file.size for file in wanted)
    if not is_current:
        wanted |= {file: new_app / file.path for file in app_files}
    for file in wanted:
        _require_parts(kit, file)
    size = sum(file.size for file in wanted)
    to_install = 0 if (app / ".venv").exists() else manifest.unpacked_bytes
    require_space((models, model_bytes), (app.parent, size - model_bytes + to_install))
    try:
        with step(f"Copying {in_gigabytes(size)} from the kit. Leave the stick in"):
            for file, place in wanted.items():
                _copy(kit, file, place)
        if not is_current:
            manifest.write(new_app / INSTALLED_MANIFEST)
            _replace_app(app, new_app, old_app)
    finally:
        shutil.rmtree(new_app, ignore_errors=True)
    return True


def _holds_the_same(path: Path, manifest: Manifest) -> bool:
    try:
        return Manifest.read(path) == manifest
    except SetUpError:
        return False


def _require_parts(kit: Path, file: KitFile) -> None:
    """Finds a copy that was cut short, before minutes are spent on the rest."""
    for part, size in parts_of(kit / file.path, file.size):
        if not part.is_file():
            raise SetUpError(f"{part} is missing from the kit. {COPY_AGAIN}")
        if part.stat().st_size != size:
            raise _damaged(part)


def _copy(kit: Path, file: KitFile, place: Path) -> None:
    place.parent.mkdir(parents=True, exist_ok=True)
    # The app takes a model that has its own name to be whole.
    unchecked = place.with_name(f".{place.name}.copying")
    try:
        with unchecked.open("wb") as copy:
            for part, _ in parts_of(kit / file.path, file.size):
                with part.open("rb") as content:
                    shutil.copyfileobj(content, copy)
        if not file.matches(unchecked):
            raise _damaged(kit / file.path)
        if place.suffix == ".sh":
            unchecked.chmod(0o755)
        unchecked.replace(place)
    except OSError as error:
        raise SetUpError(
            f"Could not copy {kit / file.path} to {place.parent} ({error.strerror}). "
            "Check that the stick is still in and that the disk has room, then start again."
        ) from error
    finally:
        unchecked.unlink(missing_ok=True)
    if file.size > 50_000_000:
        say(".", end="")


def _damaged(path: Path) -> SetUpError:
    return SetUpError(f"{path} is damaged. {COPY_AGAIN} If it happens again, try another stick.")


def _replace_app(app: Path, new_app: Path, old_app: Path) -> None:
    if app.exists():
        app.rename(old_app)
    if (old_app / ".venv").exists():
        (old_app / ".venv").rename(new_app / ".venv")
    new_app.rename(app)
    shutil.rmtree(old_app, ignore_errors=True)
