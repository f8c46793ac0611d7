"""The filters on offer, and their download."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from threading import Event

from worksheets.errors import EdumathError
from worksheets.models import integrity
from worksheets.models.jobs import Job, OnProgress
from worksheets.paths import models_folder

DEFAULT = "modernbert-base"
_WEIGHT_FILES = ("config.json", "model.safetensors")
_TOKENIZER_FILE = "tokenizer.json"
_FILES = (*_WEIGHT_FILES, _TOKENIZER_FILE)


@dataclass(frozen=True, kw_only=True)
class Filter:
    name: str
    title: str
    repo: str
    tokenizer_repo: str
    megabytes: int
    licence: str
    # Whether we have run these very weights.
    tested: bool

    @property
    def folder(self) -> Path:
        return models_folder() / self.name


_FILTERS = (
    Filter(
        name=DEFAULT,
        title="ModernBERT-base with EDUMATH's head",
        repo="answerdotai/ModernBERT-base",
        tokenizer_repo="answerdotai/ModernBERT-base",
        megabytes=601,
        licence="Apache-2.0; the head is GPL-3.0",
        tested=True,
    ),
    Filter(
        name="edumath-classifier",
        title="The paper's own classifier (ModernBERT-large)",
        repo="bryanchrist/EDUMATH_classifier",
        tokenizer_repo="answerdotai/ModernBERT-large",
        megabytes=1600,
        licence="See its page on huggingface.co",
        tested=False,
    ),
)


def filters() -> tuple[Filter, ...]:
    return _FILTERS


def find_filter(name: str) -> Filter:
    for entry in _FILTERS:
        if entry.name == name:
            return entry
    raise EdumathError(f'There is no filter "{name}". Choose {" or ".join(each.name for each in _FILTERS)}.')


def filter_installed(name: str = DEFAULT) -> bool:
    folder = find_filter(name).folder
    return all((folder / file).is_file() for file in _FILES)


def install_filter(
    name: str = DEFAULT,
    on_progress: OnProgress | None = None,
    cancel: Event | None = None,
    *,
    again: bool = False,
) -> None:
    """Download what is missing, going on from an earlier try. Once installed, it needs no network.

    `again` is for a damaged copy, which is replaced only once the new one is whole.
    """
    if filter_installed(name) and not again:
        return
    # httpx is slow to import, and scoring has no need of it.
    from worksheets.models.download import fetch_repo_files

    entry = find_filter(name)
    target = models_folder() / "downloads" / name if again else entry.folder
    fetch_repo_files(entry.repo, _WEIGHT_FILES, target, on_progress, cancel)
    # Small enough to need no progress of its own, which would send the bar back to zero.
    fetch_repo_files(entry.tokenizer_repo, [_TOKENIZER_FILE], target, None, cancel)
    if again:
        with Job(on_progress, cancel).sole_use_of(entry.folder):
            for file in _FILES:
                (target / file).replace(entry.folder / file)
        shutil.rmtree(target, ignore_errors=True)
    integrity.record(entry.folder)
