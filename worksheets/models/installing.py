"""Getting a model onto this computer, and switching to it."""

import json
import re
import shutil
from contextlib import closing
from pathlib import Path
from threading import Event

from worksheets.errors import EdumathError
from worksheets.models import integrity, store
from worksheets.models.download import Refused, fetch_repo_files
from worksheets.models.entries import DEFAULT_MODEL, ModelEntry, Source, find_entry
from worksheets.models.faults import Damaged
from worksheets.models.isolated import talks_sense
from worksheets.models.jobs import Cancelled, Job, OnProgress, require_space
from worksheets.models.saved_server import leave_server
from worksheets.models.worker import run_apart
from worksheets.paths import models_folder

_TOKENIZER_FILES = ("tokenizer.json", "tokenizer_config.json")
_SHARD_INDEX = "model.safetensors.index.json"
# What transformers reads. Pickled weights and code are left behind.
_FOLDER_SUFFIXES = {".json", ".safetensors", ".jinja", ".model", ".txt"}
# A quantized file's size as a share of the 16-bit one, for the progress bar and the disk check.
_QUANTIZED_SHARE = {"Q4_K_M": 0.31, "Q8_0": 0.54}
_COPY_BYTES = 1 << 24


def install(
    name: str = DEFAULT_MODEL, on_progress: OnProgress | None = None, cancel: Event | None = None
) -> Path:
    """Download a catalogue model, unless it is here already. The active model stays as it is."""
    if path := store.installed_path(name):
        return path
    entry = find_entry(name)
    if entry is None:
        raise store.unknown_model(name)
    job = Job(on_progress, cancel)
    with job.sole_use_of(_workspace(entry)):
        # Whoever we waited for may have finished it.
        return store.installed_path(name) or _install(entry, job)


def install_again(name: str, on_progress: OnProgress | None = None, cancel: Event | None = None) -> Path:
    """Download a catalogue model in place of the copy that is here."""
    entry = find_entry(name)
    if entry is None:
        raise EdumathError(f"{name} was not downloaded by EDUMATH. Import a good copy of it.")
    job = Job(on_progress, cancel)
    with job.sole_use_of(_workspace(entry)):
        return _install(entry, job)


def is_damaged(name: str) -> bool:
    """It takes a second or, with no record to check it against, a few."""
    path = store.installed_path(name)
    if path is None:
        return False
    if (is_intact := integrity.is_intact(path)) is not None:
        return not is_intact
    try:
        with closing(store.open_path(path, use_gpu=False)) as model:
            return not talks_sense(model)
    except EdumathError as error:
        return isinstance(error, Damaged)


def switch_model(name: str, on_progress: OnProgress | None = None, cancel: Event | None = None) -> str:
    """Install a model if need be, test it, and make it the active one. Returns its name.

    On any failure the active model stays, and the error says so.
    """
    entry = find_entry(name)
    try:
        if entry and not store.is_installed(name) and (reason := entry.why_unfit()):
            raise EdumathError(reason)
        path = install(name, on_progress, cancel)
        use_gpu = _self_test(path, Job(on_progress, cancel))
    except Cancelled:
        raise
    except EdumathError as error:
        active, title = store.active_model(), store.model_title(name)
        kept = store.is_installed(active) and store.model_title(active) != title
        still = f" You are still using {store.model_title(active)}." if kept else ""
        raise EdumathError(f"Could not set up {title}. {error}{still}") from error
    store.remember(store.Choice(model=store.name_of(path), use_gpu=use_gpu))
    leave_server()
    return store.name_of(path)


def import_model(path: str | Path, on_progress: OnProgress | None = None, cancel: Event | None = None) -> str:
    """Test a .gguf file or a transformers folder, and copy it in. Returns the name that it now has."""
    source, job = store.model_at(path), Job(on_progress, cancel)
    name = re.sub(r"[^\w.-]+", "-", store.name_of(source).lower()).strip(".-") or "model"
    if source.is_file() and re.search(r"-\d{5}-of-\d{5}$", name):
        raise EdumathError(f"{source.name} is one part of a split model. Import a model that is one file.")
    # A good copy may replace a damaged one, which is the only repair with no network.
    old = store.installed_path(name)
    if old and not is_damaged(name):
        raise EdumathError(f"There is already a model called {name}. Rename this one, then import it again.")
    _self_test(source, job)
    with job.sole_use_of(store.imported_folder()):
        staging = store.imported_folder() / ".copying"
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir()
        try:
            if source.is_dir():
                _copy([file for file in source.iterdir() if file.suffix in _FOLDER_SUFFIXES], staging, job)
                _put(staging, old or store.imported_folder() / name)
            else:
                _copy([source], staging, job)
                _put(staging / source.name, old or store.imported_folder() / f"{name}.gguf")
        finally:
            shutil.rmtree(staging, ignore_errors=True)
    return name


def _self_test(path: Path, job: Job) -> bool:
    """Whether the model may use the graphics card: a faulty driver should cost speed, not the model."""

    def test(use_gpu: bool) -> None:
        model = store.open_path(
            path, use_gpu=use_gpu, while_waiting=lambda: job.report("Testing the model", 1)
        )
        with closing(model):
            if not talks_sense(model):
                raise EdumathError("The model could not answer a very easy question.")

    try:
        test(use_gpu=True)
    except EdumathError:
        job.check()
        test(use_gpu=False)
        return False
    return True


def _copy(files: list[Path], folder: Path, job: Job) -> None:
    total, done = sum(file.stat().st_size for file in files), 0
    require_space(folder, total)
    for file in files:
        with file.open("rb") as source, (folder / file.name).open("wb") as target:
            while chunk := source.read(_COPY_BYTES):
                done += target.write(chunk)
                job.report("Copying the model", done / total)


def _put(ready: Path, place: Path) -> None:
    """A damaged copy in that place goes only now that there is a better one."""
    shutil.rmtree(place, ignore_errors=True)
    integrity.record(ready.replace(place))


def _workspace(entry: ModelEntry) -> Path:
    return models_folder() / "downloads" / entry.name


def _install(entry: ModelEntry, job: Job) -> Path:
    folders = [_workspace(entry) / source.repo.replace("/", "--") for source in entry.sources]
    for source, folder in zip(entry.sources, folders, strict=True):
        try:
            ready = _obtain(source, folder, job)
            break
        except Refused:
            if source == entry.sources[-1]:
                raise
            job.report(f"The usual copy of {entry.title} was refused. Trying a larger download", 0)
    installed = models_folder() / (entry.name + ("" if ready.is_dir() else ".gguf"))
    _put(ready, installed)
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)
    return installed


def _obtain(source: Source, folder: Path, job: Job) -> Path:
    if source.gguf:
        fetch_repo_files(source.repo, [source.gguf], folder, job.on_progress, job.cancel)
        return folder / source.gguf
    fetch_safetensors(source, folder, job)
    return convert(folder, source.convert_to, job) if source.convert_to else folder


def fetch_safetensors(source: Source, folder: Path, job: Job) -> None:
    def fetch(*names: str) -> None:
        fetch_repo_files(source.repo, names, folder, job.on_progress, job.cancel)

    # The tokenizer may be gated: better to learn that before the weights than after.
    fetch_repo_files(source.tokenizer_repo or source.repo, _TOKENIZER_FILES, folder, cancel=job.cancel)
    fetch_repo_files(source.repo, ["config.json"], folder, cancel=job.cancel)
    try:
        fetch("model.safetensors")
    except Refused:
        fetch(_SHARD_INDEX)
        shards = json.loads((folder / _SHARD_INDEX).read_bytes())["weight_map"].values()
        fetch(*sorted({Path(shard).name for shard in shards}))


def convert(folder: Path, kind: str, job: Job) -> Path:
    """Make a quantized GGUF file from a folder of safetensors, in that folder."""
    from worksheets.models.gguf_export import export_gguf

    full, small = folder / "unquantized.gguf", folder / "quantized.gguf"
    size = sum(shard.stat().st_size for shard in folder.glob("*.safetensors"))
    expected = size * _QUANTIZED_SHARE[kind]
    full.unlink(missing_ok=True)
    small.write_bytes(b"")
    require_space(folder, int(size + expected))

    def report() -> None:
        job.report("Shrinking the model, which takes a minute or two", small.stat().st_size / expected)

    try:
        export_gguf(folder, full, job)
        run_apart("worksheets.models.llama_library:quantize", full, small, kind, while_waiting=report)
    finally:
        full.unlink(missing_ok=True)
    return small
