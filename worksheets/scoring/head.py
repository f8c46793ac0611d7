"""The filter's head: two logistic layers over the encoder's vectors, whose probabilities are multiplied.

One asks whether the text makes sense at all. The other, with weights for each standard, asks whether
teachers would pass a problem that does.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import BaseModel
from safetensors.numpy import load_file, save_file

_SETTINGS_FILE, _WEIGHTS_FILE = "head.json", "head.safetensors"
# The entry that serves every standard, or combination, with no labelled problems of its own.
UNSEEN = "unseen"
SENSE = "sense"


class HeadSettings(BaseModel):
    """`cutoffs` has an entry for each group of standards and for UNSEEN. `biases` has those, and SENSE."""

    poolings: tuple[str, ...]
    biases: dict[str, float]
    cutoffs: dict[str, float]


@dataclass(frozen=True)
class Head:
    settings: HeadSettings
    # Under the same names as the biases: poolings × width.
    weights: dict[str, np.ndarray]

    def probability(self, group: str, vectors: np.ndarray) -> float:
        return self._logistic(SENSE, vectors) * self._logistic(self._entry(group), vectors)

    def cutoff(self, group: str) -> float:
        return self.settings.cutoffs[self._entry(group)]

    def _entry(self, group: str) -> str:
        return group if group in self.settings.cutoffs else UNSEEN

    def _logistic(self, entry: str, vectors: np.ndarray) -> float:
        logit = np.sum(self.weights[entry] * vectors, dtype=np.float64) + self.settings.biases[entry]
        return float(np.exp(-np.logaddexp(0, -logit)))

    def save(self, folder: Path) -> None:
        (folder / _SETTINGS_FILE).write_text(self.settings.model_dump_json(indent=1) + "\n", encoding="utf-8")
        save_file(self.weights, folder / _WEIGHTS_FILE)

    @classmethod
    def load(cls, folder: Path) -> "Head":
        settings = HeadSettings.model_validate_json((folder / _SETTINGS_FILE).read_bytes())
        return cls(settings, load_file(folder / _WEIGHTS_FILE))
