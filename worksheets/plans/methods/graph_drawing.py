"""The data and the figures of pictographs, bar graphs and line graphs.

`labels` names the categories, with commas between them, and `look` is the kind of graph in a child's words.
"""

import math
import re
from fractions import Fraction
from typing import Any

from worksheets.phrases import commas
from worksheets.plans.methods.data_values import Data, ints, wholes
from worksheets.plans.methods.labels import TALLY_TITLE, by_label, option_labels
from worksheets.plans.quantity import Quantity, whole
from worksheets.plans.toolbox import Draw, drawer, need, picture

MOST_DATA_POINTS = 30
_SCALES = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000)
_MOST_SPACES = 10
_WEEK = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday")
_ORDINALS = ("1st", "2nd", "3rd", *(f"{n}th" for n in range(4, 11)))


@drawer
def small_graph_step(draw: Draw, least: Quantity) -> Quantity:
    return whole(draw.rng.choice([step for step in (1, 1, 2, 2, 2, 5, 5, 5, 10, 10) if step >= least.value]))


@drawer
def small_graph_data(draw: Draw, step: Quantity, role: str) -> Data:
    """Thirty data points at most. An even step also gets values that lie halfway."""
    grain = int(step.value)
    if grain == 10 or (grain == 2 and draw.rng.random() < 0.5):
        grain //= 2
    least, most = draw.band(role) if role else (2, 20)
    allowed = [
        v for v in range(grain, _MOST_SPACES * int(step.value) + 1, grain) if max(least, 2) <= v <= most
    ]
    need(len(allowed) > 2)
    for _ in range(30):
        values = draw.rng.choices(allowed, k=draw.rng.choice((3, 4, 4, 5)))
        if sum(values) <= MOST_DATA_POINTS and len(set(values)) >= max(2, len(values) - 1):
            break
    need(sum(values) <= MOST_DATA_POINTS and len(set(values)) > 1)
    return wholes(values)


def _on_the_grid(draw: Draw, step: int) -> range:
    least, most = draw.band("each")
    return range(
        math.ceil(max(least, Fraction(2)) / step) * step, min(int(most), _MOST_SPACES * step) + 1, step
    )


@drawer
def line_graph_step(draw: Draw, least: Quantity) -> Quantity:
    steps = [step for step in _SCALES if step >= least.value and len(_on_the_grid(draw, step)) >= 5]
    need(steps)
    return whole(draw.rng.choice(steps))


@drawer
def line_graph_data(draw: Draw, step: Quantity, count: Quantity) -> Data:
    values = draw.rng.choices(_on_the_grid(draw, int(step.value)), k=int(count.value))
    need(len(set(values)) > 3)
    return wholes(values)


@drawer
def steady_graph_data(draw: Draw, step: Quantity) -> Data:
    """Four points in a straight line, with room in the scene's band for a fifth."""
    grid = _on_the_grid(draw, int(step.value))[:: draw.rng.choice((1, 2, -1, -2))]
    need(len(grid) >= 5)
    start = draw.rng.randint(0, len(grid) - 5)
    return wholes(grid[start : start + 4])


@drawer
def graph_labels(draw: Draw, data: Data, kind: str) -> str:
    if kind == "options":
        return commas(option_labels(draw, len(data)))
    # "The 3rd try" reads well for every occasion, where "Try 3" does not.
    names = _WEEK if kind == "weekdays" else [f"{nth} {{group}}" for nth in _ORDINALS]
    return commas(names[: len(data)])


@drawer
def label_after(draw: Draw, labels: str, label: str) -> str:
    names = labels.split(", ")
    need(label != names[-1])
    return names[names.index(label) + 1]


@drawer
def later_label(draw: Draw, labels: str, label: str) -> str:
    names = labels.split(", ")
    need(label != names[-1])
    return draw.rng.choice(names[names.index(label) + 1 :])


@drawer
def amount_at(draw: Draw, labels: str, data: Data, label: str) -> Quantity:
    return whole(by_label(labels, data)[label])


@drawer
def graph_total(draw: Draw, data: Data) -> Quantity:
    return whole(sum(ints(data)))


@drawer
def one_drawn_wrong(draw: Draw, data: Data, step: Quantity) -> Data:
    values, place = ints(data), draw.rng.randrange(len(data))
    values[place] += int(step.value) * draw.rng.choice((-1, 1))
    need(values[place] > 0 and (sum(values) <= MOST_DATA_POINTS or sum(ints(data)) > MOST_DATA_POINTS))
    return wholes(values)


@drawer
def votes_one_by_one(draw: Draw, labels: str, data: Data) -> str:
    votes = [label for label, count in by_label(labels, data).items() for _ in range(count)]
    need(len(votes) <= 14)
    mixed = commas(draw.rng.sample(votes, len(votes)))
    # A long run of the same votes reads like a stuck writer.
    need(not re.search(r"(.+?, )\1{3}", f"{mixed}, "))
    return mixed


@drawer
def scales_to_try(draw: Draw, step: Quantity) -> Data:
    """Steps up to 10 get 1, 2, 5 and 10, which are all that a third-grader's graph may count by."""
    start = (
        0 if step.value <= 10 else min(_SCALES.index(step.value) - draw.rng.randint(1, 2), len(_SCALES) - 4)
    )
    return wholes(_SCALES[start : start + 4])


def _captions(labels: str) -> dict[str, str]:
    if "Option" in labels:
        title, category, value = "Which {what} {purpose}", "{What}", "Number of votes"
    elif "Monday" in labels:
        title, category, value = "{Stuff} at the end of each day", "Day", "{Things}"
    else:
        title, category, value = TALLY_TITLE, "{Group}", "{Things}"
    return {"title": title, "category_label": category, "value_label": value}


@picture
def graph_of(look: str, labels: str, data: Data, step: Quantity, left_blank: str = "") -> dict[str, Any]:
    amounts, size = by_label(labels, data), int(step.value)
    # A misdrawn bar may be one space taller than the data, and a row of a pattern two symbols longer.
    tallest = _MOST_SPACES + (2 if look == "pictograph" else 1)
    need(step.value in (_SCALES[:4] if look == "pictograph" else _SCALES))
    need(all(2 * amount % size == 0 and amount <= tallest * size for amount in amounts.values()))
    values = [None if label == left_blank else amount for label, amount in amounts.items()]
    graph = {"kind": look.replace(" ", "_"), **_captions(labels), "categories": list(amounts)}
    if look == "pictograph":
        need(size % 2 == 0 or all(amount % size == 0 for amount in amounts.values()))
        symbols = [None if value is None else value / size for value in values]
        return graph | {"symbols": symbols, "key": None if left_blank == "key" else size}
    return graph | {"values": values, "step": size, "top": (max(amounts.values()) // size + 1) * size}


@picture
def table_of(labels: str, data: Data) -> dict[str, Any]:
    captions = _captions(labels)
    return {
        "kind": "table",
        "headings": [captions["category_label"], captions["value_label"]],
        "rows": [[label, str(number)] for label, number in zip(labels.split(", "), data, strict=True)],
    }
