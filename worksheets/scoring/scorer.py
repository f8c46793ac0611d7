"""Opens a filter. Its weights, and torch, load when the first problem is scored."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Protocol

from worksheets.errors import EdumathError
from worksheets.paths import ASSETS
from worksheets.problem import Problem
from worksheets.scoring.catalogue import DEFAULT, filter_installed, find_filter
from worksheets.scoring.head import Head
from worksheets.scoring.reading import Reading, group_of

SHIPPED_HEAD = ASSETS / "filter"
# The paper keeps a problem when its classifier finds "good" the likelier class.
_AUTHORS_CUTOFF = 0.5

Predict = Callable[[Problem], float]


class Scorer(Protocol):
    def score(self, problems: Sequence[Problem]) -> list[float]:
        """The probability that each problem meets all criteria."""

    def cutoff(self, standards: Sequence[str]) -> float:
        """The lowest score at which an open problem on these standards is kept."""


class _LazyScorer:
    def __init__(self, folder: Path, load: Callable[[], Predict], cutoff: Callable[[str], float]) -> None:
        self._folder = folder
        self._load = load
        self._cutoff = cutoff
        self._predict: Predict | None = None
        self._lock = Lock()

    def score(self, problems: Sequence[Problem]) -> list[float]:
        # One at a time: a batch is no quicker on a CPU, and its padding would make a score depend,
        # in the last digits, on its neighbours.
        with self._lock:
            return [self._loaded()(problem) for problem in problems]

    def cutoff(self, standards: Sequence[str]) -> float:
        return self._cutoff(group_of(standards))

    def _loaded(self) -> Predict:
        if self._predict is None:
            try:
                self._predict = self._load()
            except Exception as error:  # tokenizers and safetensors raise bare exceptions for a damaged file
                raise EdumathError(
                    f"The quality filter could not be loaded ({error}). "
                    f"Delete the folder {self._folder} and download the filter again."
                ) from error
        return self._predict


def open_filter(name: str = DEFAULT) -> Scorer:
    """The filter of that name, which must be installed. Safe to share between threads."""
    folder = find_filter(name).folder
    if not filter_installed(name):
        raise EdumathError("The quality filter is not on this computer yet. Download it first.")
    if name == DEFAULT:
        head = Head.load(SHIPPED_HEAD)
        return _LazyScorer(folder, partial(_load_ours, folder, head), head.cutoff)
    return _LazyScorer(folder, partial(_load_authors, folder), lambda _group: _AUTHORS_CUTOFF)


def _load_ours(folder: Path, head: Head) -> Predict:
    from worksheets.scoring.encoder import POOLINGS, Encoder

    if head.settings.poolings != POOLINGS:
        raise ValueError("its head was trained on another encoder")
    encoder = Encoder(folder)

    def predict(problem: Problem) -> float:
        reading = Reading.of(problem.standards, problem.question, problem.solution)
        return round(head.probability(reading.group, encoder.encode([reading])[0]), 4)

    return predict


def _load_authors(folder: Path) -> Predict:
    from worksheets.scoring.authors import AuthorsClassifier

    return AuthorsClassifier(folder).probability
