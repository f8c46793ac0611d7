"""Fits the filter's head by ridge regression, in its dual form since there are fewer rows than features.

A row's weights are the shared ones plus its standards' own: a remainder is a bad sign under one standard
and the whole point of another.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, NonNegativeFloat, ValidationError
from scipy.linalg import solve
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from pipeline.recipe import RECIPES, read_settings
from worksheets.errors import EdumathError

_DEFAULT_RECIPE = RECIPES / "classifier.yaml"
# How far a standard's base rate may stray from a half, on the scale of a block's freedoms.
_BASE_RATE_FREEDOM = 0.4

# The rows to train on and the rows to test on.
Fold = tuple[np.ndarray, np.ndarray]
# Weights for unscaled features, and a bias.
Layer = tuple[np.ndarray, float]
# The prior variance of a block's shared weights, and of each standard's own.
Freedom = tuple[NonNegativeFloat, NonNegativeFloat]


class HeadRecipe(BaseModel):
    """The default recipe's file explains each setting."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    seed: int = Field(ge=0, lt=2**32)
    folds: int = Field(ge=2, le=20)
    penalty: float = Field(ge=0.001)
    own_weights: float = Field(ge=0)
    question: Freedom
    solution: Freedom
    phrases: Freedom
    checks: Freedom
    facts: Freedom
    spoiled_problems: int = Field(ge=2, le=2000)
    planned_problems: int = Field(ge=2, le=2000)
    sense_penalty: float = Field(gt=0)
    keep_good: float = Field(gt=0, le=1)
    keep_all: float = Field(gt=0, le=1)
    highest_cutoff: float = Field(gt=0, le=1)


def head_recipe(changes: Mapping[str, Any] | None = None, source: str = "The recipe") -> HeadRecipe:
    """The shipped head's settings, but for `changes`."""
    try:
        return HeadRecipe.model_validate({**read_settings(_DEFAULT_RECIPE), **(changes or {})})
    except ValidationError as error:
        fault = error.errors()[0]
        raise EdumathError(f"{source}: {fault['loc'][0]}: {fault['msg']}.") from error


class Block:
    """Some of the features, centred and scaled so that a row's length is about 1.

    `columns` are their places in the head's weights. `each` gives every feature the same spread, which
    suits the encoder's numbers but would blow up a rare fact.
    """

    def __init__(self, features: np.ndarray, columns: np.ndarray, *, each: bool = False) -> None:
        self.columns = columns
        values = features[:, columns]
        self._mean = values.mean(0)
        variance = values.var(0) * len(columns) if each else values.var(0).sum()
        self._scale = np.sqrt(variance + 1e-3)
        self.rows = self.apply(features)

    def apply(self, features: np.ndarray) -> np.ndarray:
        return (features[:, self.columns] - self._mean) / self._scale

    @cached_property
    def similarity(self) -> np.ndarray:
        return self.rows @ self.rows.T

    def layer(self, weights: np.ndarray, bias: float) -> Layer:
        """Folds the scaling into the weights, so that the app needs only a dot product."""
        plain = (weights / self._scale).astype(np.float32)
        return plain, float(bias - np.sum(plain * self._mean, dtype=np.float64))


@dataclass(frozen=True)
class Term:
    block: Block
    shared: float
    own: float


class Ridge:
    """`groups` names each row's standards. A pair shares in the own weights of both."""

    def __init__(
        self, terms: Sequence[Term], groups: np.ndarray, good: np.ndarray, recipe: HeadRecipe
    ) -> None:
        self._terms = [Term(term.block, term.shared, term.own * recipe.own_weights) for term in terms]
        self._groups = groups
        self._targets = good - 0.5
        self._penalty = recipe.penalty
        self._kinship = _kinship(groups)
        self._shared = np.zeros_like(self._kinship)
        self._own = (groups[:, None] == groups) * np.float32(_BASE_RATE_FREEDOM)
        for term in self._terms:
            self._shared += term.shared * term.block.similarity
            self._own += term.own * term.block.similarity * self._kinship

    def row_weights(self, rows: np.ndarray) -> np.ndarray:
        among = np.ix_(rows, rows)
        system = self._shared[among] + self._own[among] + self._penalty * np.eye(len(rows))
        return solve(system, self._targets[rows], assume_a="pos")

    def held_out_margins(self, folds: Sequence[Fold]) -> np.ndarray:
        """As in the app, a group that was not trained on gets the shared weights alone."""
        margins = np.zeros(len(self._targets))
        for train, test in folds:
            across, is_seen = np.ix_(test, train), np.isin(self._groups[test], self._groups[train])
            margins[test] = (self._shared[across] + is_seen[:, None] * self._own[across]) @ self.row_weights(
                train
            )
        return margins

    def layer(self, row_weights: np.ndarray, group: str, line: "Calibration") -> Layer:
        """The teachers' layer for a group, with the calibration folded in."""
        members = self._groups == group
        kinship = self._kinship[members.argmax()] * members.any()
        weights = np.zeros(sum(len(term.block.columns) for term in self._terms), np.float32)
        bias = line.intercept + line.slope * _BASE_RATE_FREEDOM * row_weights[members].sum()
        for term in self._terms:
            shares = (line.slope * row_weights * (term.shared + term.own * kinship)).astype(np.float32)
            weights[term.block.columns], bias = term.block.layer(shares @ term.block.rows, bias)
        return weights, bias


def _kinship(groups: np.ndarray) -> np.ndarray:
    """1 for rows on the same standards, 0 for rows with none in common, and between for the rest."""
    names = [group.split("+") for group in groups]
    codes = sorted({code for name in names for code in name})
    shares = np.array([[(code in name) / len(name) ** 0.5 for code in codes] for name in names], np.float32)
    return shares @ shares.T


class Calibration:
    """Platt scaling: the line from margin to log-odds, fitted on margins that were held out."""

    def __init__(self, margins: np.ndarray, good: np.ndarray) -> None:
        line = LogisticRegression(C=100).fit(margins[:, None], good)
        # On labels with no signal, held-out margins run slightly backwards. To flip them would fake one.
        self.slope, self.intercept = max(float(line.coef_[0, 0]), 0), float(line.intercept_[0])
        self.scores = self.probabilities(margins)

    def probabilities(self, margins: np.ndarray) -> np.ndarray:
        return expit(self.slope * margins + self.intercept)


def lenient_cutoff(scores: np.ndarray, recipe: HeadRecipe) -> float:
    """The cut-off for one standard's held-out scores, when their labels are not to be used."""
    return min(recipe.highest_cutoff, _letting_through(recipe.keep_all, scores))


def choose_cutoff(scores: np.ndarray, good: np.ndarray, recipe: HeadRecipe) -> float:
    for_good_rows = _letting_through(recipe.keep_good, scores[good]) if good.any() else 1.0
    return min(lenient_cutoff(scores, recipe), for_good_rows)


def _letting_through(share: float, scores: np.ndarray) -> float:
    # Rounded down to the four places that a score has.
    return float(np.floor(np.quantile(scores, 1 - share, method="lower") * 10_000) / 10_000)
