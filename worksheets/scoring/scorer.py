"""Opens a filter. Its weights load when the first problem is scored."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from threading import Lock
from typing import Protocol

import numpy as np
from pydantic import ValidationError
from safetensors import SafetensorError

from worksheets.checks.read_topics import has_reader
from worksheets.errors import EdumathError
from worksheets.models import integrity
from worksheets.models.faults import Damaged
from worksheets.paths import ASSETS
from worksheets.problem import Problem
from worksheets.scoring.catalogue import DEFAULT, filter_installed, find_filter
from worksheets.scoring.encoder import POOLINGS, Encoder
from worksheets.scoring.facts import facts_of
from worksheets.scoring.head import SETTINGS_FILE, UNSEEN, Head
from worksheets.scoring.reading import Reading, group_of
from worksheets.standards import all_standards

SHIPPED_HEAD = ASSETS / "filter"
# The paper keeps a problem when its classifier finds "good" the likelier class.
_AUTHORS_CUTOFF = 0.5
_DAMAGED = "The quality filter cannot be used, because its files are damaged or incomplete."
_TRIAL = Problem(standards=(), question="How many legs do 3 dogs have?", solution="3 x 4 = 12")

Predict = Callable[[Sequence[Problem]], list[float]]


class Scorer(Protocol):
    def score(self, problems: Sequence[Problem]) -> list[float]:
        """The probability that each problem meets all criteria."""

    def cutoff(self, standards: Sequence[str]) -> float:
        """The lowest score at which an open problem on these standards is kept."""


class _LazyScorer:
    def __init__(self, load: Callable[[], Predict], cutoff: Callable[[str], float]) -> None:
        self._load, self._cutoff = cache(load), cutoff
        self._lock = Lock()

    def score(self, problems: Sequence[Problem]) -> list[float]:
        with self._lock:
            return self._load()(problems) if problems else []

    def cutoff(self, standards: Sequence[str]) -> float:
        return self._cutoff(_weights_for(standards))


def open_filter(name: str = DEFAULT) -> Scorer:
    """The filter of that name, which must be installed. Safe to share between threads."""
    if name == DEFAULT:
        return _with_head(SHIPPED_HEAD)
    return _whole(partial(_load_verified, _installed(name), _load_authors))


def open_trained_filter(folder: Path) -> Scorer:
    """The head, or the whole classifier, that `edumath-pipeline classifier` trained into this folder."""
    if (folder / SETTINGS_FILE).is_file():
        return _with_head(folder)
    if (folder / "model" / "tokenizer.json").is_file():
        return _whole(partial(_load, folder / "model", _load_authors))
    raise EdumathError(f"{folder} holds no trained filter. Give the --out folder of the classifier stage.")


def _installed(name: str) -> Path:
    if not filter_installed(name):
        raise EdumathError("The quality filter is not on this computer yet. Download it first.")
    return find_filter(name).folder


def _with_head(head_folder: Path) -> Scorer:
    folder = _installed(DEFAULT)
    unusable = f"The filter's head in {head_folder} is damaged, or from another version. Train it again."
    try:
        head = Head.load(head_folder)
    except (OSError, ValidationError, SafetensorError) as error:
        raise EdumathError(unusable) from error
    if head.settings.poolings != POOLINGS:
        raise EdumathError(unusable)
    return _LazyScorer(partial(_load_verified, folder, partial(_load_ours, head=head)), head.cutoff)


def _whole(load: Callable[[], Predict]) -> Scorer:
    return _LazyScorer(load, lambda _group: _AUTHORS_CUTOFF)


def _load_verified(folder: Path, loader: Callable[[Path], Predict]) -> Predict:
    """Weights with a hole in them still load, so a download is compared with its record meanwhile."""
    with ThreadPoolExecutor(1) as pool:
        comparison = pool.submit(integrity.is_intact, folder)
        predict = _load(folder, loader)
    is_intact = comparison.result()
    if is_intact is None and math.isfinite(predict([_TRIAL])[0]):
        integrity.record(folder)
    elif not is_intact:
        # The traceback would keep the file mapped, and Windows would refuse to replace it.
        del predict
        raise Damaged(_DAMAGED)
    return predict


def _load(folder: Path, loader: Callable[[Path], Predict]) -> Predict:
    try:
        return loader(folder)
    except MemoryError as error:
        raise EdumathError("The quality filter ran out of memory. Close other programs.") from error
    except ImportError as error:
        raise EdumathError(f"The quality filter could not be loaded ({error}).") from error
    except Exception as error:  # tokenizers and safetensors raise bare exceptions for a damaged file
        raise Damaged(_DAMAGED) from error


def _weights_for(standards: Sequence[str]) -> str:
    """The labelled problems are all calculations, and say nothing of a standard's other items.

    Teachers failed 95% of those on 4.NS.3, which is no reason to doubt one that compares two fractions.
    """
    asked = {code.strip().upper() for code in standards}
    is_unlabelled = any(item.code.upper() in asked and has_reader(item) for item in all_standards())
    return UNSEEN if is_unlabelled else group_of(standards)


def _load_ours(folder: Path, head: Head) -> Predict:
    encoder = Encoder(folder)

    def probability(problem: Problem, reading: Reading, vectors: np.ndarray) -> float:
        facts = facts_of(reading, problem.figure)
        return round(head.probability(_weights_for(problem.standards), vectors, reading.solution, facts), 4)

    def predict(problems: Sequence[Problem]) -> list[float]:
        readings = [Reading.of(each.standards, each.question, each.solution) for each in problems]
        return list(map(probability, problems, readings, encoder.encode(readings)))

    return predict


def _load_authors(folder: Path) -> Predict:
    # Only this one needs torch.
    from worksheets.scoring.authors import AuthorsClassifier

    classifier = AuthorsClassifier(folder)
    return lambda problems: [classifier.probability(problem) for problem in problems]
