"""The models on this computer, and which one is in use."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import cast

from pydantic import BaseModel, ValidationError

from worksheets.errors import EdumathError
from worksheets.models.address import is_address
from worksheets.models.chat import ChatModel
from worksheets.models.engine import Engine
from worksheets.models.entries import DEFAULT_MODEL, all_entries, catalogue, find_entry
from worksheets.models.interface import LanguageModel
from worksheets.models.isolated import IsolatedEngine
from worksheets.models.saved_server import chosen_server, open_address
from worksheets.paths import home_folder, make_home_folder, models_folder

# The catalogue's figures for memory include the app, the filter and the model's context.
_BESIDE_WEIGHTS_GB = 2.5


def imported_folder() -> Path:
    return models_folder() / "imported"


def _installed() -> dict[str, Path]:
    """A model is moved to these places only when it is complete."""
    places = [models_folder() / f"{name}{suffix}" for name in all_entries() for suffix in ("", ".gguf")]
    places += sorted(imported_folder().glob("[!.]*"))
    return {name_of(place): place for place in places if place.exists()}


def name_of(path: Path) -> str:
    return path.stem if path.suffix.lower() == ".gguf" else path.name


def installed_path(name: str) -> Path | None:
    entry = find_entry(name)
    return _installed().get(entry.name if entry else name.strip().lower())


def installed_models() -> list[str]:
    """The names of the downloaded models, then of the imported ones."""
    return list(_installed())


def is_installed(name: str = DEFAULT_MODEL) -> bool:
    return installed_path(name) is not None


class Choice(BaseModel):
    model: str = DEFAULT_MODEL
    # False when the model failed its test on the graphics card, and passed without.
    use_gpu: bool = True


def _choice_file() -> Path:
    return home_folder() / "model.json"


def saved_choice() -> Choice:
    try:
        choice = Choice.model_validate_json(_choice_file().read_bytes())
    except (OSError, ValidationError):
        return Choice()
    return choice if is_installed(choice.model) else Choice()


def active_model() -> str:
    """The name of the model in use. Until another is chosen that is the default, installed or not."""
    return saved_choice().model


def remember(choice: Choice) -> None:
    try:
        # On a full disk, the earlier choice stays.
        draft = make_home_folder() / "model.json.new"
        draft.write_text(choice.model_dump_json(), encoding="utf-8")
        draft.replace(_choice_file())
    except OSError as error:
        raise EdumathError(f"Could not save the choice of model in {home_folder()}: {error}") from error


def model_title(name: str) -> str:
    entry = find_entry(name)
    return entry.title if entry else name


def smaller_than(name: str) -> str | None:
    """The model to offer when this one stops. One that is here already beats a download."""
    sizes = {entry.name: entry.memory_gb for entry in all_entries().values()}
    for each, path in _installed().items():
        files = path.iterdir() if path.is_dir() else [path]
        sizes.setdefault(each, sum(file.stat().st_size for file in files) / 1e9 + _BESIDE_WEIGHTS_GB)
    offers = [
        each
        for each, size in sizes.items()
        if size < sizes.get(name, 0)
        and ((entry := find_entry(each)) is None or (entry.offered and entry.fits()))
    ]
    return max(offers, key=lambda each: (is_installed(each), sizes[each]), default=None)


def unknown_model(name: str) -> EdumathError:
    names = dict.fromkeys([*(entry.name for entry in catalogue()), *installed_models()])
    return EdumathError(f"There is no model or file called “{name}”. The models are: {', '.join(names)}.")


def model_at(location: str | Path) -> Path:
    """The path of a model that the user named, as typed or as Windows' "Copy as path" quotes it."""
    text = str(location).strip().strip('"')
    if re.match(r"[a-z][a-z0-9+.-]+://", text, re.IGNORECASE):
        raise EdumathError(
            "That kind of address is not supported here. Give a model's name, a .gguf file or a folder."
        )
    try:
        path = Path(text).expanduser().absolute()
        if not text or not path.exists():
            raise unknown_model(text)
        if path.is_dir():
            if not (path / "config.json").is_file() or not any(path.glob("*.safetensors")):
                raise EdumathError(
                    f"{path} is not a model's folder: it needs config.json and .safetensors files. "
                    "For a .gguf file, give the file itself."
                )
        elif not path.is_file() or not _starts_like_gguf(path):
            raise EdumathError(f"{path.name} is not a GGUF model file. If you downloaded it, try that again.")
    except (OSError, RuntimeError) as error:
        raise EdumathError(f"Could not read the model “{text[:200]}”: {error}") from error
    return path


def _starts_like_gguf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"GGUF"


def open_model(name_or_path: str | Path | None = None) -> LanguageModel:
    """By name, .gguf file, folder or server address; by default the active one. Loads on first use."""
    if name_or_path is None and (server := chosen_server()):
        return server.open()
    wanted = active_model() if name_or_path is None else str(name_or_path)
    if is_address(wanted):
        return open_address(wanted)
    found = installed_path(wanted)
    if found is None and (entry := find_entry(wanted)):
        raise EdumathError(
            f"{entry.title} is not downloaded yet. "
            f"Get it in the app, or run: edumath models download {entry.name}"
        )
    path = found or model_at(wanted)
    choice = saved_choice()
    return open_path(path, use_gpu=choice.use_gpu or choice.model != name_of(path))


def open_path(path: Path, *, use_gpu: bool, while_waiting: Callable[[], None] | None = None) -> ChatModel:
    """The weights go into a process of their own. `while_waiting` may raise to end a long call."""
    name = name_of(path)

    def load() -> Engine:
        engine = IsolatedEngine(
            path,
            model_title(name),
            use_gpu=use_gpu and os.environ.get("EDUMATH_GPU", "").lower() != "off",
            is_installed=path in _installed().values(),
            while_waiting=while_waiting,
        )
        return cast("Engine", engine)

    return ChatModel(name, load)
