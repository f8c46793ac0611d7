"""Fits the filter's head by ridge regression, in its dual form since there are fewer rows than features.

A row's weights are the shared ones plus its standard's own: "remainder" is a bad sign under one standard
and the whole point of another.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from scipy.linalg import solve
from sklearn.linear_model import LogisticRegression

from worksheets.csv_file import read_text
from worksheets.errors import EdumathError

_DEFAULT_RECIPE = Path(__file__).parent / "recipes" / "classifier.yaml"

# The rows to train on and the rows to test on.
Fold = tuple[np.ndarray, np.ndarray]
# Weights for the encoder's own vectors, and a bias.
Layer = tuple[np.ndarray, float]


class Recipe(BaseModel):
    """The default recipe's file explains each setting."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    seed: int = Field(ge=0, lt=2**32)
    folds: int = Field(ge=2, le=20)
    penalty: float = Field(ge=0.001)
    own_weights: float = Field(ge=0)
    spoiled_problems: int = Field(ge=2, le=2000)
    planned_problems: int = Field(ge=2, le=2000)
    sense_penalty: float = Field(gt=0)
    keep_good: float = Field(gt=0, le=1)
    keep_all: float = Field(gt=0, le=1)
    highest_cutoff: float = Field(gt=0, le=1)


def read_recipe(path: Path | None = None) -> Recipe:
    defaults = yaml.safe_load(read_text(_DEFAULT_RECIPE))
    try:
        changes = (yaml.safe_load(read_text(path)) or {}) if path else {}
        if not isinstance(changes, dict):
            raise EdumathError(f'{path} is not a recipe. Write one setting a line, as in "folds: 5".')
        return Recipe.model_validate(defaults | changes)
    except yaml.YAMLError as error:
        raise EdumathError(f"{path} is not valid YAML: {error}") from error
    except ValidationError as error:
        fault = error.errors()[0]
        raise EdumathError(f"{path}: {fault['loc'][0]}: {fault['msg']}.") from error


class Standardized:
    """The encoder's vectors, flat, centred and scaled so that a row's length is about 1."""

    def __init__(self, vectors: np.ndarray) -> None:
        self._mean = vectors.mean(0)
        self._scale = (vectors.std(0) + 1e-3) * vectors[0].size ** 0.5
        self.rows = self.apply(vectors)

    def apply(self, vectors: np.ndarray) -> np.ndarray:
        return ((vectors - self._mean) / self._scale).reshape(len(vectors), -1)

    def layer(self, weights: np.ndarray, bias: float) -> Layer:
        """Folds the scaling into the weights, so that the app needs only a dot product."""
        plain = weights.reshape(self._scale.shape) / self._scale
        return plain.astype(np.float32), float(bias - np.sum(plain * self._mean, dtype=np.float64))


class Ridge:
    """`similarity` holds the dot products of the rows' features."""

    def __init__(self, similarity: np.ndarray, groups: np.ndarray, good: np.ndarray, recipe: Recipe) -> None:
        same_group = groups[:, None] == groups
        self._kernel = similarity + same_group * (1 + recipe.own_weights * similarity)
        self._targets = good - 0.5
        self._penalty = recipe.penalty

    def row_weights(self, rows: np.ndarray) -> np.ndarray:
        system = self._kernel[np.ix_(rows, rows)] + self._penalty * np.eye(len(rows))
        return solve(system, self._targets[rows], assume_a="pos")

    def held_out_margins(self, folds: Sequence[Fold]) -> np.ndarray:
        margins = np.empty(len(self._targets))
        for train, test in folds:
            margins[test] = self._kernel[np.ix_(test, train)] @ self.row_weights(train)
        return margins


class Calibration:
    """Platt scaling: the line from margin to log-odds, fitted on margins that were held out."""

    def __init__(self, margins: np.ndarray, good: np.ndarray) -> None:
        line = LogisticRegression(C=100).fit(margins[:, None], good)
        self.slope, self.intercept = float(line.coef_[0, 0]), float(line.intercept_[0])
        self.scores = line.predict_proba(margins[:, None])[:, 1]


def lenient_cutoff(scores: np.ndarray, recipe: Recipe) -> float:
    """The cut-off for one standard's held-out scores, when their labels are not to be used."""
    return min(recipe.highest_cutoff, _letting_through(recipe.keep_all, scores))


def choose_cutoff(scores: np.ndarray, good: np.ndarray, recipe: Recipe) -> float:
    for_good_rows = _letting_through(recipe.keep_good, scores[good]) if good.any() else 1.0
    return min(lenient_cutoff(scores, recipe), for_good_rows)


def _letting_through(share: float, scores: np.ndarray) -> float:
    # Rounded down to the four places that a score has.
    return float(np.floor(np.quantile(scores, 1 - share, method="lower") * 10_000) / 10_000)


def teachers_layer(
    features: Standardized, row_weights: np.ndarray, own_rows: np.ndarray, line: Calibration, recipe: Recipe
) -> Layer:
    """The layer for the standard whose rows are `own_rows`, with the calibration folded in."""
    own = row_weights * own_rows
    direction = (row_weights + recipe.own_weights * own) @ features.rows
    return features.layer(line.slope * direction, line.slope * own.sum() + line.intercept)


def fit_sense(rows: np.ndarray, sensible: np.ndarray, recipe: Recipe) -> LogisticRegression:
    return LogisticRegression(C=1 / recipe.sense_penalty, max_iter=500).fit(rows, sensible)
