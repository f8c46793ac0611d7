"""`edumath-pipeline classifier`: trains the filter's head, and measures it beside two baselines."""

import argparse
import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold

from pipeline.encoding_cache import encode_with_cache
from pipeline.head_fitting import (
    Calibration,
    Fold,
    Recipe,
    Ridge,
    Standardized,
    build_head,
    choose_cutoff,
    lenient_cutoff,
    read_recipe,
)
from pipeline.labelled_data import LabelledReading, read_generated_rows
from worksheets.errors import EdumathError
from worksheets.scoring import DEFAULT, install_filter
from worksheets.scoring.catalogue import find_filter
from worksheets.scoring.head import UNSEEN, Head

# Training holds a few square arrays with a side of this length.
MAX_ROWS = 15_000
_FEWEST_OF_EACH_LABEL = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, required=True, metavar="FOLDER", help="holds classifier.csv")
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FOLDER", help="gets the head and a report"
    )
    parser.add_argument("--recipe", type=Path, metavar="FILE", help="YAML settings that differ from ours")


def run(args: argparse.Namespace) -> None:
    recipe = read_recipe(args.recipe)
    rows = read_generated_rows(args.data)
    _require_enough(rows, recipe)
    args.out.mkdir(parents=True, exist_ok=True)
    install_filter()

    from worksheets.scoring.encoder import POOLINGS, Encoder

    encode = Encoder(find_filter(DEFAULT).folder).encode
    vectors = encode_with_cache(
        [row.reading for row in rows], encode, POOLINGS, args.out / "encodings.sqlite"
    )
    head, report = train(rows, vectors, POOLINGS, recipe)
    head.save(args.out)
    (args.out / "report.json").write_text(json.dumps(report, indent=1) + "\n", encoding="utf-8")
    print(f"{f'AUC on {len(rows):,} rows, {recipe.folds}-fold':<50}pooled  within a standard")
    for name, auc in report["auc"].items():
        print(f"  {name:<48}{auc['pooled']:<8}{auc['within_standard']}")
    print(f"Wrote the head and report.json to {args.out}")


def _require_enough(rows: Sequence[LabelledReading], recipe: Recipe) -> None:
    good = sum(row.good for row in rows)
    standards = len({row.reading.group for row in rows})
    questions = len({row.reading.question for row in rows})
    if min(good, len(rows) - good) < _FEWEST_OF_EACH_LABEL or standards < 2 or questions < recipe.folds:
        raise EdumathError(
            f"Training needs {_FEWEST_OF_EACH_LABEL} good and {_FEWEST_OF_EACH_LABEL} faulty problems, on 2 "
            f"standards or more, with a different question for each fold. The data has {good} and "
            f"{len(rows) - good}, on {standards}."
        )
    if len(rows) > MAX_ROWS:
        raise EdumathError(f"This stage trains on up to {MAX_ROWS:,} rows, and the data has {len(rows):,}.")


def train(
    rows: Sequence[LabelledReading], vectors: np.ndarray, poolings: Sequence[str], recipe: Recipe
) -> tuple[Head, dict[str, Any]]:
    """The head, fitted on all rows, and a report in which every score comes from a fold that was held out."""
    good = np.array([row.good for row in rows])
    groups = np.array([row.reading.group for row in rows])
    members = {str(name): groups == name for name in np.unique(groups)}
    by_question = split([row.reading.question for row in rows], recipe)
    by_standard = split(list(groups), recipe)

    features = Standardized(vectors)
    meaning = features.rows @ features.rows.T
    ridge = Ridge(meaning, groups, good, recipe)
    seen = Calibration(ridge.held_out_margins(by_question), good)
    unseen = Calibration(ridge.held_out_margins(by_standard), good)
    cutoffs = {name: choose_cutoff(seen.scores[own], good[own], recipe) for name, own in members.items()}
    # Nothing is known of a new standard, so it gets a cut-off that would have starved none of these.
    cutoffs[UNSEEN] = min(lenient_cutoff(unseen.scores[own], recipe) for own in members.values())
    head = build_head(
        features,
        ridge.row_weights(np.arange(len(rows))),
        groups,
        seen=seen,
        unseen=unseen,
        cutoffs=cutoffs,
        poolings=poolings,
        recipe=recipe,
    )

    def auc_with(similarity: np.ndarray) -> dict[str, float | None]:
        margins = Ridge(similarity, groups, good, recipe).held_out_margins(by_question)
        return _auc(margins, good, groups, by_question)

    wording = _tfidf_similarity(rows)
    effects = {name: _effect(cutoffs[name], seen.scores[own], good[own]) for name, own in members.items()}
    return head, {
        "recipe": recipe.model_dump(),
        "rows": len(rows),
        "rows_sha256": hashlib.sha256(repr(list(rows)).encode()).hexdigest(),
        "auc": {
            "standard alone": auc_with(np.zeros_like(meaning)),
            "TF-IDF": auc_with(wording),
            "ModernBERT (the filter)": _auc(seen.scores, good, groups, by_question),
            "ModernBERT and TF-IDF": auc_with(meaning / 2 + wording),
            "the filter, on standards left out of training": _auc(unseen.scores, good, groups, by_standard),
        },
        "cutoffs": effects | {UNSEEN: _effect(cutoffs[UNSEEN], unseen.scores, good)},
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


def _auc(
    scores: np.ndarray, good: np.ndarray, groups: np.ndarray, folds: Sequence[Fold]
) -> dict[str, float | None]:
    """Within a standard: the mean AUC of each standard in each fold, weighted by rows.

    Across folds, a fold rich in good rows leaves its model a lower base rate, which would count against it.
    """
    cells = [test[groups[test] == name] for _, test in folds for name in np.unique(groups[test])]
    mixed = [cell for cell in cells if 0 < good[cell].mean() < 1]
    within = np.repeat([roc_auc_score(good[cell], scores[cell]) for cell in mixed], list(map(len, mixed)))
    return {"pooled": round(roc_auc_score(good, scores), 3), "within_standard": _mean(within)}


def _effect(cutoff: float, scores: np.ndarray, good: np.ndarray) -> dict[str, float | None]:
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
