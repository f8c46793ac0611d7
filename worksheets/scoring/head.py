"""The filter's head: two logistic layers, whose probabilities are multiplied.

One asks whether the text makes sense at all, from the encoder's vectors. The other, with weights for each
standard, asks whether teachers would pass a problem that does, from those, its facts and its phrases.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import BaseModel
from safetensors.numpy import load_file, save

from worksheets.scoring.phrases import phrases_of

SETTINGS_FILE, _WEIGHTS_FILE = "head.json", "head.safetensors"
# The entry that serves every standard, or combination, with no labelled problems of its own.
UNSEEN = "unseen"
SENSE = "sense"


class HeadSettings(BaseModel):
    """`cutoffs` has an entry for each group of standards and for UNSEEN. `biases` has those, and SENSE."""

    poolings: tuple[str, ...]
    facts: tuple[str, ...]
    biases: dict[str, float]
    cutoffs: dict[str, float]


def marked(names: Sequence[str], facts: Collection[str]) -> np.ndarray:
    return np.array([name in facts for name in names], np.float32)


@dataclass(frozen=True)
class Head:
    settings: HeadSettings
    # Under the same names as the biases: for the flat vectors, then but for SENSE the phrases and the facts.
    weights: dict[str, np.ndarray]

    def probability(self, group: str, vectors: np.ndarray, solution: str, facts: Collection[str]) -> float:
        flat = vectors.ravel()
        features = np.concatenate([flat, phrases_of(solution), marked(self.settings.facts, facts)])
        return self._logistic(SENSE, flat) * self._logistic(self._entry(group), features)

    def cutoff(self, group: str) -> float:
        return self.settings.cutoffs[self._entry(group)]

    def _entry(self, group: str) -> str:
        return group if group in self.settings.cutoffs else UNSEEN

    def _logistic(self, entry: str, features: np.ndarray) -> float:
        logit = np.sum(self.weights[entry] * features, dtype=np.float64) + self.settings.biases[entry]
        return float(np.exp(-np.logaddexp(0, -logit)))

    def save(self, folder: Path) -> None:
        (folder / SETTINGS_FILE).write_text(self.settings.model_dump_json(indent=1) + "\n", encoding="utf-8")
        # safetensors' own writer leaves a file that only its owner can read.
        (folder / _WEIGHTS_FILE).write_bytes(save(self.weights))

    @classmethod
    def load(cls, folder: Path) -> "Head":
        settings = HeadSettings.model_validate_json((folder / SETTINGS_FILE).read_bytes())
        return cls(settings, load_file(folder / _WEIGHTS_FILE))
