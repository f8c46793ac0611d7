"""Drawing one of the options that a situation or its recipe lists."""

from typing import Any

from worksheets.plans.toolbox import Draw, drawer


@drawer
def any_of(draw: Draw, *options: Any) -> Any:
    return draw.rng.choice(options)


@drawer
def any_word_of(draw: Draw, *words: str) -> str:
    return draw.rng.choice(words)


@drawer
def word_of_recipe(draw: Draw) -> str:
    """One situation serves several items, whose recipes name the graph, the measure or the operations."""
    return draw.rng.choice(draw.style("each").strategy.split("|"))
