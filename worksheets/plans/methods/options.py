"""Drawing one of the options that a situation or its recipe lists."""

from collections.abc import Sequence

from worksheets.plans.quantity import Value
from worksheets.plans.toolbox import Draw, drawer


@drawer
def any_of(draw: Draw, *options: Value) -> Value:
    return draw.rng.choice(options)


@drawer
def first_of(draw: Draw, options: Sequence[Value]) -> Value:
    return options[0]


@drawer
def shuffled(draw: Draw, letters: str) -> str:
    return "".join(draw.rng.sample(letters, len(letters)))


@drawer
def word_of_recipe(draw: Draw) -> str:
    """One situation serves several items, whose recipes name the graph, the measure or the operations."""
    return draw.rng.choice(draw.style("each").strategy.split("|"))
