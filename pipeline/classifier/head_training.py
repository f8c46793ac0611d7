"""Trains the head, and measures it beside baselines. Every score in the report comes from a held-out fold."""

import hashlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from tqdm import tqdm

from pipeline.classifier import measuring
from pipeline.classifier.head_fitting import (
    Block,
    Calibration,
    Fold,
    HeadRecipe,
    Ridge,
    Term,
    choose_cutoff,
    lenient_cutoff,
)
from pipeline.classifier.spoiling import Variant, variants
from pipeline.labelled_data import LabelledReading
from worksheets.scoring.facts import CHECK, facts_of
from worksheets.scoring.head import SENSE, UNSEEN, Head, HeadSettings, marked
from worksheets.scoring.phrases import BUCKETS, phrases_of
from worksheets.scoring.reading import Reading

Encode = Callable[[Sequence[Reading]], np.ndarray]
FILTER = "the filter"
_FEWEST_ROWS_FOR_A_FACT = 3


@dataclass(frozen=True)
class Trained:
    head: Head
    report: dict[str, Any]
    # Each row's score from a head that was not trained on it.
    held_out: np.ndarray


def train(
    rows: Sequence[LabelledReading],
    planned: Sequence[Reading],
    encode: Encode,
    poolings: Sequence[str],
    recipe: HeadRecipe,
) -> Trained:
    """`planned` are problems in our own voice. They teach what makes sense, never what teachers pass."""
    readings = [row.reading for row in rows]
    good = np.array([row.good for row in rows])
    groups = np.array([each.group for each in readings])
    members = {str(name): groups == name for name in np.unique(groups)}
    questions = [each.question for each in readings]
    by_question, by_standard = measuring.split(questions, recipe), measuring.split(list(groups), recipe)
    made = variants([row.reading for row in rows if row.good], recipe.spoiled_problems, recipe.seed)
    made += [Variant(each, each.question, "planned") for each in planned]
    made += [each for each in variants(planned, len(planned), recipe.seed) if each.kind != "shortened"]
    vectors = encode(readings + [each.reading for each in made])
    sense = _Sense(vectors.reshape(len(vectors), -1), questions, made, by_question, recipe)
    facts, terms = _terms(readings, vectors[: len(rows)], poolings, recipe)

    ridge = Ridge(list(terms.values()), groups, good, recipe)
    seen = Calibration(ridge.held_out_margins(by_question), good)
    unseen = Calibration(ridge.held_out_margins(by_standard), good)
    scores, unseen_scores = seen.scores * sense.of_rows, unseen.scores * sense.of_rows
    cutoffs = {name: choose_cutoff(scores[own], good[own], recipe) for name, own in members.items()}
    # Nothing is known of a new standard, so it gets a cut-off that would have starved none of these.
    cutoffs[UNSEEN] = min(lenient_cutoff(unseen_scores[own], recipe) for own in members.values())
    row_weights = ridge.row_weights(np.arange(len(rows)))
    layers = {name: ridge.layer(row_weights, name, unseen if name == UNSEEN else seen) for name in cutoffs}
    layers[SENSE] = sense.layer
    biases = {name: bias for name, (_, bias) in layers.items()}
    settings = HeadSettings(poolings=tuple(poolings), facts=facts, biases=biases, cutoffs=cutoffs)

    def auc(values: np.ndarray, folds: Sequence[Fold]) -> measuring.Figures:
        return measuring.auc(values, good, groups, [test for _, test in folds])

    aside = [measuring.set_aside(questions)]
    in_folds, on_aside = {}, {}
    for name, chosen in _comparisons(terms, readings).items():
        compared = Ridge(chosen, groups, good, recipe)
        in_folds[name] = auc(compared.held_out_margins(by_question), by_question)
        on_aside[name] = auc(compared.held_out_margins(aside), aside)
    in_folds[FILTER] = auc(scores, by_question)
    on_aside[FILTER] = auc(seen.probabilities(ridge.held_out_margins(aside)) * sense.of_rows, aside)
    in_folds[f"{FILTER}, on standards left out of training"] = auc(unseen_scores, by_standard)
    effects = {name: measuring.effect(cutoffs[name], scores[own], good[own]) for name, own in members.items()}
    report = {
        "recipe": recipe.model_dump(),
        "rows": len(rows),
        "rows_set_aside": len(aside[0][1]),
        "rows_sha256": hashlib.sha256(repr(list(rows)).encode()).hexdigest(),
        "auc": in_folds,
        "auc_on_rows_set_aside": on_aside,
        "taken_for_nonsense": sense.taken_for_nonsense,
        "cutoffs": effects | {UNSEEN: measuring.effect(cutoffs[UNSEEN], unseen_scores, good)},
    }
    return Trained(Head(settings, {name: weights for name, (weights, _) in layers.items()}), report, scores)


def _terms(
    readings: Sequence[Reading], vectors: np.ndarray, poolings: Sequence[str], recipe: HeadRecipe
) -> tuple[tuple[str, ...], dict[str, Term]]:
    """The facts that get a weight, and the blocks of features by their names in the recipe."""
    found = [facts_of(each) for each in tqdm(readings, desc="Checking", unit="problem")]
    counts = Counter(fact for facts in found for fact in facts)
    names = tuple(sorted(name for name, count in counts.items() if count >= _FEWEST_ROWS_FOR_A_FACT))
    features = np.hstack(
        [
            vectors.reshape(len(vectors), -1),
            [phrases_of(each.solution) for each in readings],
            [marked(names, facts) for facts in found],
        ]
    )
    kinds = np.array(
        [
            *np.repeat([pooling.partition("_")[0] for pooling in poolings], vectors.shape[-1]),
            *["phrases"] * BUCKETS,
            *("checks" if name.startswith(CHECK) else "facts" for name in names),
        ]
    )
    return names, {
        kind: Term(
            Block(features, np.flatnonzero(kinds == kind), each=kind in ("question", "solution")),
            *getattr(recipe, kind),
        )
        for kind in ("question", "solution", "phrases", "checks", "facts")
    }


def _comparisons(terms: dict[str, Term], readings: Sequence[Reading]) -> dict[str, list[Term]]:
    counter = TfidfVectorizer(
        token_pattern=r"\w+|[^\w\s]", ngram_range=(1, 2), min_df=2, sublinear_tf=True, dtype=np.float32
    )
    tfidf = counter.fit_transform(f"{each.question}\n{each.solution}" for each in readings).toarray()
    encoder, exact = [terms["question"], terms["solution"]], [terms["checks"], terms["facts"]]
    phrases = [terms["phrases"]]

    def only(*chosen: Term) -> list[Term]:
        """With the freedom of the whole head, so that what is left is not held back by the penalty."""
        total = sum(term.shared + term.own for term in terms.values())
        gain = total / (sum(term.shared + term.own for term in chosen) or 1)
        return [Term(term.block, term.shared * gain, term.own * gain) for term in chosen]

    return {
        "standard alone": [],
        "TF-IDF": only(Term(Block(tfidf, np.arange(tfidf.shape[1])), 1, 1)),
        "ModernBERT": only(*encoder),
        "facts": only(*exact),
        "all but ModernBERT": only(*phrases, *exact),
        "all but the facts": only(*encoder, *phrases),
        "all but the phrases": only(*encoder, *exact),
    }


class _Sense:
    """The sense layer, from the flat vectors of the labelled rows followed by those of their variants."""

    def __init__(
        self,
        vectors: np.ndarray,
        questions: Sequence[str],
        made: Sequence[Variant],
        folds: Sequence[Fold],
        recipe: HeadRecipe,
    ) -> None:
        block = Block(vectors[: len(questions)], np.arange(vectors.shape[1]), each=True)
        examples = block.apply(vectors)
        kinds = np.array(["labelled"] * len(questions) + [each.kind for each in made])
        # Fluent parts that do not belong together are only measured. Pooled vectors hardly show them, and a
        # layer trained to find them rejects one sound short problem in eight.
        taught = kinds != "mismatched"

        def fit(chosen: np.ndarray) -> LogisticRegression:
            model = LogisticRegression(C=1 / recipe.sense_penalty, max_iter=500)
            return model.fit(examples[chosen], kinds[chosen] != "spoiled")

        origins = [*questions, *(each.origin for each in made)]
        fold_of = {origin: row % len(folds) for row, origin in enumerate(origins)}
        fold_of |= {questions[row]: fold for fold, (_, test) in enumerate(folds) for row in test}
        held_out = np.empty(len(origins))
        for fold in range(len(folds)):
            out = np.array([fold_of[origin] == fold for origin in origins])
            held_out[out] = fit(taught & ~out).predict_proba(examples[out])[:, 1]
        model = fit(taught)
        self.layer = block.layer(model.coef_[0], model.intercept_[0])
        self.of_rows = held_out[: len(questions)]
        self.taken_for_nonsense = {
            str(kind): measuring.mean(held_out[kinds == kind] < 0.5) for kind in np.unique(kinds)
        }
