"""Opens a filter. Its weights load when the first problem is scored."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from threading import Lock
from typing import Protocol

from pydantic import ValidationError
from safetensors import SafetensorError

from worksheets.errors import EdumathError
from worksheets.paths import ASSETS
from worksheets.problem import Problem
from worksheets.scoring.catalogue import DEFAULT, filter_installed, find_filter
from worksheets.scoring.head import SETTINGS_FILE, UNSEEN, Head
from worksheets.scoring.reading import Reading, group_of
from worksheets.standards import all_standards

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
        with self._lock:
            return [self._loaded()(problem) for problem in problems]

    def cutoff(self, standards: Sequence[str]) -> float:
        return self._cutoff(_weights_for(standards))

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
    folder = _installed(name)
    return _with_head(SHIPPED_HEAD) if name == DEFAULT else _whole(folder)


def open_trained_filter(folder: Path) -> Scorer:
    """The head, or the whole classifier, that `edumath-pipeline classifier` trained into this folder."""
    if (folder / SETTINGS_FILE).is_file():
        return _with_head(folder)
    if (folder / "model" / "tokenizer.json").is_file():
        return _whole(folder / "model")
    raise EdumathError(f"{folder} holds no trained filter. Give the --out folder of the classifier stage.")


def _installed(name: str) -> Path:
    if not filter_installed(name):
        raise EdumathError("The quality filter is not on this computer yet. Download it first.")
    return find_filter(name).folder


def _with_head(head_folder: Path) -> Scorer:
    folder = _installed(DEFAULT)
    try:
        head = Head.load(head_folder)
    except (OSError, ValidationError, SafetensorError) as error:
        raise EdumathError(
            f"The filter's head in {head_folder} is damaged, or from another version. Train it again."
        ) from error
    return _LazyScorer(folder, partial(_load_ours, folder, head), head.cutoff)


def _whole(folder: Path) -> Scorer:
    return _LazyScorer(folder, partial(_load_authors, folder), lambda _group: _AUTHORS_CUTOFF)


def _weights_for(standards: Sequence[str]) -> str:
    """The labelled problems are all calculations, and say nothing of a standard's other items.

    Teachers failed 95% of those on 4.NS.3, which is no reason to doubt one that compares two fractions.
    """
    from worksheets.checks.read_topics import has_reader

    asked = {code.strip().upper() for code in standards}
    is_unlabelled = any(item.code.upper() in asked and has_reader(item) for item in all_standards())
    return UNSEEN if is_unlabelled else group_of(standards)


def _load_ours(folder: Path, head: Head) -> Predict:
    from threadpoolctl import ThreadpoolController

    from worksheets.scoring.encoder import POOLINGS, Encoder
    from worksheets.scoring.facts import facts_of

    if head.settings.poolings != POOLINGS:
        raise ValueError("its head was trained on another encoder")
    encoder, threads = Encoder(folder), ThreadpoolController()

    def predict(problem: Problem) -> float:
        reading = Reading.of(problem.standards, problem.question, problem.solution)
        # Idle BLAS threads spin, and a language model whose threads lose their cores all but stops.
        with threads.limit(limits=1, user_api="blas"):
            (vectors,) = encoder.encode([reading])
        facts = facts_of(reading, problem.figure)
        return round(head.probability(_weights_for(problem.standards), vectors, reading.solution, facts), 4)

    return predict


def _load_authors(folder: Path) -> Predict:
    from worksheets.scoring.authors import AuthorsClassifier

    return AuthorsClassifier(folder).probability
