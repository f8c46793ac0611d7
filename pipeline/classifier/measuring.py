"""How a filter is measured: the folds, the rows set aside, and AUC."""

import hashlib
from collections.abc import Sequence

import numpy as np
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold

from pipeline.classifier.head_fitting import Fold, HeadRecipe

Figures = dict[str, float | None]


def split(keys: Sequence[str], recipe: HeadRecipe) -> list[Fold]:
    """Rows with the same key stay on the same side of every fold."""
    folds = GroupKFold(min(recipe.folds, len(set(keys))), shuffle=True, random_state=recipe.seed)
    return list(folds.split(keys, groups=np.unique(keys, return_inverse=True)[1]))


def set_aside(questions: Sequence[str]) -> Fold:
    """A fifth of the questions, the same under every seed. Choose no feature or setting by their figure."""
    digests = (hashlib.sha256(f"aside{question}".encode()).digest() for question in questions)
    is_aside = np.array([int.from_bytes(digest) % 1000 < 200 for digest in digests])
    return np.flatnonzero(~is_aside), np.flatnonzero(is_aside)


def auc(scores: np.ndarray, good: np.ndarray, groups: np.ndarray, tests: Sequence[np.ndarray]) -> Figures:
    """Over the rows of `tests`. Within a standard: the mean AUC of each standard in each test, by rows.

    Across folds, a fold rich in good rows leaves its model a lower base rate, which would count against it.
    """

    def over(cells: Sequence[np.ndarray]) -> float | None:
        mixed = [cell for cell in cells if len(set(good[cell])) == 2]
        return mean(
            np.repeat([roc_auc_score(good[cell], scores[cell]) for cell in mixed], list(map(len, mixed)))
        )

    return {
        "pooled": over([np.concatenate(tests)]),
        "within_standard": over([test[groups[test] == name] for test in tests for name in set(groups[test])]),
    }


def effect(cutoff: float, scores: np.ndarray, good: np.ndarray) -> Figures:
    kept = scores >= cutoff
    return {
        "cutoff": cutoff,
        "rows": len(scores),
        "kept": mean(kept),
        "kept_of_good": mean(kept[good]),
        "good_before": mean(good),
        "good_after": mean(good[kept]),
    }


def mean(values: np.ndarray) -> float | None:
    return round(float(values.mean()), 3) if len(values) else None
