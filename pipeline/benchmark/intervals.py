"""Exact 95% intervals for counts of rare events, which stay honest when a count is zero."""

import math
from collections.abc import Callable

_TAIL = 0.025


def count_interval(count: int) -> tuple[float, float]:
    """For the mean of a Poisson count."""

    def at_most(limit: int, mean: float) -> float:
        return sum(math.exp(k * math.log(mean) - mean - math.lgamma(k + 1)) for k in range(limit + 1))

    top = 2.0 * count + 10
    low = _falls_to(1 - _TAIL, lambda mean: at_most(count - 1, mean), top) if count else 0
    return low, _falls_to(_TAIL, lambda mean: at_most(count, mean), top)


def ratio_interval(ours: int, theirs: int) -> tuple[float, float]:
    """For the ratio of two Poisson means. Given the total, our share of it is binomial."""

    def most_odds(hits: int, total: int) -> float:
        def at_most(share: float) -> float:
            logs = (
                math.log(math.comb(total, k)) + k * math.log(share) + (total - k) * math.log1p(-share)
                for k in range(hits + 1)
            )
            return sum(map(math.exp, logs))

        if hits == total:
            return math.inf
        share = _falls_to(_TAIL, at_most, 1)
        return share / (1 - share)

    return 1 / most_odds(theirs, ours + theirs), most_odds(ours, ours + theirs)


def _falls_to(level: float, chance: Callable[[float], float], high: float) -> float:
    low = 0.0
    for _ in range(40):
        middle = (low + high) / 2
        low, high = (middle, high) if chance(middle) > level else (low, middle)
    return low
