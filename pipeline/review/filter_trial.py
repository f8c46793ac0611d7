"""Draws the two sides of the filter's verdicts, to see whether a blind reviewer can tell them apart."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from pipeline.classifier.held_out import HeldOut
from pipeline.drawing import Order, Settings
from pipeline.labelled_data import Annotation
from pipeline.review.manifest import Item, Manifest, Side
from worksheets.checks import check_problem
from worksheets.errors import EdumathError
from worksheets.generation import generate
from worksheets.problem import Problem
from worksheets.request import Request
from worksheets.scoring import Scorer
from worksheets.scoring.reading import Reading

# Two problems on the same standards: the one that the filter prefers, then the other.
Pair = tuple[tuple[Problem | Annotation, Side], tuple[Problem | Annotation, Side]]
_MOST_ORDERS_FOR_A_PAIR = 10


def labelled_pairs(
    scored: Sequence[HeldOut], annotations: Sequence[Annotation], size: int, seed: int
) -> list[Pair]:
    """An accepted and a rejected row of the same standard, for each standard in turn.

    Pairing keeps a standard's base rate out of the comparison. As in the app, the exact checks come first.
    """
    rng = random.Random(seed)
    by_text = {_text(row.question, row.solution): row for row in annotations}
    pools: dict[str, tuple[list[HeldOut], list[HeldOut]]] = defaultdict(lambda: ([], []))
    for row in rng.sample(scored, len(scored)):
        if _text(row.reading.question, row.reading.solution) in by_text:
            pools[row.reading.group][row.score < row.cutoff].append(row)

    def sides(rows: Sequence[HeldOut], preferred: bool) -> Iterator[tuple[Annotation, Side]]:
        for row in rows:
            question, solution = row.reading.question, row.reading.solution
            if check_problem(question, solution, row.reading.codes).passed:
                side = Side(preferred=preferred, score=row.score, group=row.reading.group)
                yield by_text[_text(question, solution)], side

    queues = [zip(sides(kept, True), sides(dropped, False), strict=False) for kept, dropped in pools.values()]
    pairs: list[Pair] = []
    while len(pairs) < size:
        found = list(islice(filter(None, (next(queue, None) for queue in queues)), size - len(pairs)))
        if not found:
            raise EdumathError(f"The data has only {len(pairs)} pairs of an accepted and a rejected problem.")
        pairs += found
    return pairs


def _text(question: str, solution: str) -> Reading:
    return Reading.of([], question, solution)


class _Watcher:
    """Keeps the tellings among which the planned writer has the filter choose."""

    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self.tellings: list[tuple[float, Problem]] = []

    def score(self, problems: Sequence[Problem]) -> list[float]:
        scores = self._scorer.score(problems)
        self.tellings = sorted(zip(scores, problems, strict=True), key=lambda scored: -scored[0])
        return scores

    def cutoff(self, standards: Sequence[str]) -> float:
        return self._scorer.cutoff(standards)


def telling_pairs(orders: Iterator[Order], scorer: Scorer, size: int) -> list[Pair]:
    """The highest and the lowest scored telling of the same math."""
    pairs: list[Pair] = []
    for order in islice(orders, size * _MOST_ORDERS_FOR_A_PAIR):
        watcher = _Watcher(scorer)
        request = Request(standards=order.standards, interest=order.interest, count=1, seed=order.seed)
        with suppress(EdumathError):
            list(generate(request, scorer=watcher))
        if len({score for score, _ in watcher.tellings}) > 1:
            (high, best), *_, (low, worst) = watcher.tellings
            group = "+".join(order.standards)
            pairs.append(
                (
                    (best, Side(preferred=True, score=high, group=group)),
                    (worst, Side(preferred=False, score=low, group=group)),
                )
            )
        if len(pairs) == size:
            break
    if len(pairs) < size:
        raise EdumathError(
            f"Only {len(pairs)} of {size} planned problems had two tellings to choose between."
        )
    return pairs


def deal_pairs(settings: Settings, pairs: Sequence[Pair], parts: int) -> Manifest:
    """One reviewer rates both of a pair, so that a strict reviewer cannot tip the comparison."""
    rng = random.Random(settings.seed)
    items: list[Item] = []
    for part in range(parts):
        hand = [
            (source, side.model_copy(update={"pair": number}))
            for number in range(part, len(pairs), parts)
            for source, side in pairs[number]
        ]
        for source, side in rng.sample(hand, len(hand)):
            items.append(Item(id=f"P{len(items) + 1:03}", part=part + 1, source=source, side=side))
    return Manifest(settings=settings, items=items, empty_draws=[])
