"""Trains the head, and measures it beside baselines. Every score in the report comes from a held-out fold."""

import hashlib
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold

from pipeline import head_fitting as fitting
from pipeline.head_fitting import Calibration, Fold, Recipe, Ridge, Standardized
from pipeline.labelled_data import LabelledReading
from pipeline.spoiling import Variant, variants
from worksheets.scoring.head import SENSE, UNSEEN, Head, HeadSettings
from worksheets.scoring.reading import Reading

Encode = Callable[[Sequence[Reading]], np.ndarray]
Figures = dict[str, float | None]


def train(
    rows: Sequence[LabelledReading],
    planned: Sequence[Reading],
    encode: Encode,
    poolings: Sequence[str],
    recipe: Recipe,
) -> tuple[Head, dict[str, Any]]:
    """`planned` are problems in our own voice. They teach what makes sense, never what teachers pass."""
    good = np.array([row.good for row in rows])
    groups = np.array([row.reading.group for row in rows])
    members = {str(name): groups == name for name in np.unique(groups)}
    questions = [row.reading.question for row in rows]
    by_question, by_standard = split(questions, recipe), split(list(groups), recipe)
    made = variants([row.reading for row in rows if row.good], recipe.spoiled_problems, recipe.seed)
    made += [Variant(each, each.question, "planned") for each in planned]
    made += [each for each in variants(planned, len(planned), recipe.seed) if each.kind != "shortened"]
    vectors = encode([each.reading for each in rows] + [each.reading for each in made])
    features = Standardized(vectors[: len(rows)])

    sense = _Sense(features, features.apply(vectors), questions, made, by_question, recipe)
    meaning = features.rows @ features.rows.T
    ridge = Ridge(meaning, groups, good, recipe)
    seen = Calibration(ridge.held_out_margins(by_question), good)
    unseen = Calibration(ridge.held_out_margins(by_standard), good)
    scores, unseen_scores = seen.scores * sense.of_rows, unseen.scores * sense.of_rows

    cutoffs = {name: fitting.choose_cutoff(scores[own], good[own], recipe) for name, own in members.items()}
    # Nothing is known of a new standard, so it gets a cut-off that would have starved none of these.
    cutoffs[UNSEEN] = min(fitting.lenient_cutoff(unseen_scores[own], recipe) for own in members.values())
    row_weights = ridge.row_weights(np.arange(len(rows)))
    layers = {SENSE: sense.layer} | {
        name: fitting.teachers_layer(
            features, row_weights, groups == name, unseen if name == UNSEEN else seen, recipe
        )
        for name in cutoffs
    }
    biases = {name: bias for name, (_, bias) in layers.items()}
    settings = HeadSettings(poolings=tuple(poolings), biases=biases, cutoffs=cutoffs)

    def baseline(similarity: np.ndarray) -> Figures:
        margins = Ridge(similarity, groups, good, recipe).held_out_margins(by_question)
        return _auc(margins, good, groups, by_question)

    wording = _tfidf_similarity(rows)
    effects = {name: _effect(cutoffs[name], scores[own], good[own]) for name, own in members.items()}
    return Head(settings, {name: weights for name, (weights, _) in layers.items()}), {
        "recipe": recipe.model_dump(),
        "rows": len(rows),
        "rows_sha256": hashlib.sha256(repr(list(rows)).encode()).hexdigest(),
        "auc": {
            "standard alone": baseline(np.zeros_like(meaning)),
            "TF-IDF": baseline(wording),
            "ModernBERT": baseline(meaning),
            "ModernBERT and TF-IDF": baseline(meaning / 2 + wording),
            "the filter: ModernBERT with its sense layer": _auc(scores, good, groups, by_question),
            "the filter, on standards left out of training": _auc(unseen_scores, good, groups, by_standard),
        },
        "taken_for_nonsense": sense.taken_for_nonsense,
        "cutoffs": effects | {UNSEEN: _effect(cutoffs[UNSEEN], unseen_scores, good)},
    }


class _Sense:
    """The sense layer, from the features of the labelled rows followed by those of their variants."""

    def __init__(
        self,
        features: Standardized,
        examples: np.ndarray,
        questions: Sequence[str],
        made: Sequence[Variant],
        folds: Sequence[Fold],
        recipe: Recipe,
    ) -> None:
        kinds = np.array(["labelled"] * len(questions) + [each.kind for each in made])
        sensible = kinds != "spoiled"
        # Fluent parts that do not belong together are only measured. Pooled vectors hardly show them, and a
        # layer trained to find them rejects one sound short problem in eight.
        taught = kinds != "mismatched"
        origins = [*questions, *(each.origin for each in made)]
        fold_of = {origin: row % len(folds) for row, origin in enumerate(origins)}
        fold_of |= {questions[row]: fold for fold, (_, test) in enumerate(folds) for row in test}
        held_out = np.empty(len(origins))
        for fold in range(len(folds)):
            out = np.array([fold_of[origin] == fold for origin in origins])
            model = fitting.fit_sense(examples[taught & ~out], sensible[taught & ~out], recipe)
            held_out[out] = model.predict_proba(examples[out])[:, 1]
        model = fitting.fit_sense(examples[taught], sensible[taught], recipe)
        self.layer = features.layer(model.coef_[0], model.intercept_[0])
        self.of_rows = held_out[: len(questions)]
        self.taken_for_nonsense = {
            str(kind): _mean(held_out[kinds == kind] < 0.5) for kind in np.unique(kinds)
        }


def split(keys: Sequence[str], recipe: Recipe) -> list[Fold]:
    """Rows with the same key stay on the same side of every fold."""
    folds = GroupKFold(min(recipe.folds, len(set(keys))), shuffle=True, random_state=recipe.seed)
    return list(folds.split(keys, groups=np.unique(keys, return_inverse=True)[1]))


def _tfidf_similarity(rows: Sequence[LabelledReading]) -> np.ndarray:
    texts = [f"{row.reading.question}\n{row.reading.solution}" for row in rows]
    counter = TfidfVectorizer(token_pattern=r"\w+|[^\w\s]", ngram_range=(1, 2), min_df=2, sublinear_tf=True)
    features = counter.fit_transform(texts)
    return (features @ features.T).toarray()


def _auc(scores: np.ndarray, good: np.ndarray, groups: np.ndarray, folds: Sequence[Fold]) -> Figures:
    """Within a standard: the mean AUC of each standard in each fold, weighted by rows.

    Across folds, a fold rich in good rows leaves its model a lower base rate, which would count against it.
    """
    cells = [test[groups[test] == name] for _, test in folds for name in np.unique(groups[test])]
    mixed = [cell for cell in cells if 0 < good[cell].mean() < 1]
    within = np.repeat([roc_auc_score(good[cell], scores[cell]) for cell in mixed], list(map(len, mixed)))
    return {"pooled": round(roc_auc_score(good, scores), 3), "within_standard": _mean(within)}


def _effect(cutoff: float, scores: np.ndarray, good: np.ndarray) -> Figures:
    kept = scores >= cutoff
    return {
        "cutoff": cutoff,
        "rows": len(scores),
        "kept": _mean(kept),
        "kept_of_good": _mean(kept[good]),
        "good_before": _mean(good),
        "good_after": _mean(good[kept]),
    }


def _mean(values: np.ndarray) -> float | None:
    return round(float(values.mean()), 3) if len(values) else None
