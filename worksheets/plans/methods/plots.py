"""Data sets, and the line plots and stem-and-leaf plots that show them."""

import math
from collections import Counter
from fractions import Fraction
from typing import Any

from worksheets.phrases import commas
from worksheets.plans.methods.data_values import Data, in_order, ints, wholes, written_like
from worksheets.plans.methods.labels import TALLY_TITLE
from worksheets.plans.quantity import Quantity, whole
from worksheets.plans.sampling import choose_grain
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, need, picture

_LINE_PLOT = "line plot"


def _ticks(data: Data) -> list[Quantity]:
    """From one step before the data to one step past it."""
    form, values = data[0].form, [number.value for number in data]
    grain = Fraction(1, 10 if form == "decimal" else math.lcm(*(value.denominator for value in values)))
    places = range(int(min(values) / grain) - 1, int(max(values) / grain) + 2)
    need(len(places) <= 12)
    return [written_like(data)(n * grain) if form == "decimal" else Quantity(n * grain, form) for n in places]


@drawer
def data_to_plot(draw: Draw, look: str, count: Quantity) -> Data:
    style, (least, most), size = draw.style("each"), draw.band("each"), int(count.value)
    if look != _LINE_PLOT:
        low = draw.rng.randint(math.ceil(least), max(math.ceil(least), int(most) - 30))
        high = min(int(most), low + draw.rng.randint(28, 45))
        values = [draw.rng.randint(low, high) for _ in range(size)]
        stems = {value // 10 for value in values}
        # With no stem empty, there is one right list of stems.
        need(len(stems) == max(stems) - min(stems) + 1 > 2)
        return wholes(values)
    grain, span = choose_grain(style, draw.unit, draw.rng), draw.rng.randint(4, 6)
    first, last = max(math.ceil(least / grain), 2 if grain == 1 else 1), math.floor(most / grain) - span
    need(first <= last)
    low = draw.rng.randint(first, min(last, first + 12))
    places = [round(draw.rng.triangular(low - 0.49, low + span + 0.49)) for _ in range(size)]
    need(len(set(places)) > 3 and max(Counter(places).values()) <= 7)
    data = tuple(Quantity(place * grain, style.form) for place in places)
    return data if style.form == "fraction" else tuple(written_like(data)(number.value) for number in data)


@drawer
def inner_value(draw: Draw, data: Data) -> Quantity:
    ordered = in_order(data)
    return draw.rng.choice([n for n in ordered if ordered[0].value < n.value < ordered[-1].value])


@drawer
def stem_among(draw: Draw, data: Data) -> Quantity:
    return whole(draw.rng.choice(ints(data)) // 10)


@drawer
def all_but_one(draw: Draw, data: Data) -> Data:
    place = draw.rng.randrange(len(data))
    return data[:place] + data[place + 1 :]


@drawer
def side_of_a_value(draw: Draw) -> str:
    return draw.rng.choice(("more than", "at least", "less than" if draw.unit else "fewer than"))


@picture
def plot_of(look: str, data: Data, left_blank: Quantity | None = None) -> dict[str, Any]:
    """`left_blank` is a value on a line plot, or a stem."""
    blank = left_blank.value if left_blank else None
    if look != _LINE_PLOT:
        return {
            "kind": "stem_and_leaf",
            "title": TALLY_TITLE,
            "unit_label": "{things}",
            "values": sorted(value for value in ints(data) if value // 10 != blank),
            "blank_stem": None if blank is None else int(blank),
        }
    counts, ticks = Counter(number.value for number in data), _ticks(data)
    return {
        "kind": "line_plot",
        "title": TALLY_TITLE,
        "value_label": "{Things}",
        "mark_label": "{group}",
        "ticks": list(map(str, ticks)),
        "counts": [None if tick.value == blank else counts[tick.value] for tick in ticks],
    }


@method
def read_plot(look: str, data: Data) -> Working:
    how = (
        "Each X is one {group}. The number under the X is the amount for that {group}."
        if look == _LINE_PLOT
        else "Join each leaf to its stem, as the key shows."
    )
    return Working(
        (tuple(in_order(data)),), (how, f"From least to greatest, the values are {commas(in_order(data))}.")
    )


@method
def count_beyond(data: Data, side: str, bound: Quantity) -> Working:
    above = [number for number in in_order(data) if number.value > bound.value]
    below = [number for number in in_order(data) if number.value < bound.value]
    equal = [number for number in data if number.value == bound.value]
    kept = {"more than": above, "at least": equal + above}.get(side, below)
    need(len(kept) > 1)
    edge = (len(above), "left out") if side == "at least" else (len(kept) + len(equal), "also counted")
    meaning = f"{bound} or more" if side == "at least" else f"{side.replace('fewer', 'less')} {bound}"
    return Working(
        (whole(len(kept)),),
        (f"The values that are {meaning} are {commas(kept)}.", f"Count them. There are {len(kept)}."),
        slips=(
            Slip((whole(edge[0]),), f"{edge[1]} the values equal to {bound}"),
            Slip((whole(len(data) - len(kept)),), "counted the other side"),
            Slip((whole(len({number.value for number in kept})),), "counted a repeated value only once"),
            Slip((whole(len(data)),), "counted every value"),
        ),
    )


@method
def ends_of_data(data: Data) -> Working:
    distinct = in_order(tuple(set(data)))
    need(len(distinct) > 2)
    least, second, *_, greatest = distinct
    return Working(
        (greatest, least),
        (f"The greatest value is {greatest}, and the least is {least}.",),
        slips=(
            Slip((greatest, second), "missed the least value"),
            Slip((distinct[-2], least), "missed the greatest value"),
        ),
    )


@method
def two_greatest(data: Data) -> Working:
    least, second, *_, third, next_greatest, greatest = in_order(data)
    need(third.value < next_greatest.value)
    return Working(
        (greatest, next_greatest),
        (f"The two greatest values are {greatest} and {next_greatest}.",),
        slips=(
            Slip((greatest, third), "skipped the second greatest value"),
            Slip((least, second), "used the two least values"),
        ),
    )


@method
def marks_above(data: Data, value: Quantity) -> Working:
    count = sum(number.value == value.value for number in data)
    need(count > 1)
    return Working(
        (whole(count),),
        ("A line plot has one X for each value in the list.", f"The list has {value} in it {count} times."),
        slips=(
            Slip((whole(count - 1),), "skipped a value in the list"),
            Slip((whole(1),), "drew one X for a value that repeats"),
            Slip((whole(count + 1),), "counted a value twice"),
            Slip((whole(len(data)),), "counted every value"),
        ),
    )


@method
def left_off_plot(data: Data, plotted: Data) -> Working:
    missing = list((Counter(data) - Counter(plotted)).elements())
    need(len(missing) == 1 == len(data) - len(plotted))
    others = sorted(
        set(data) - set(missing), key=lambda number: (abs(number.value - missing[0].value), number.value)
    )
    return Working(
        (missing[0],),
        (
            f"Put the list in order: {commas(in_order(data))}.",
            f"The plot shows {commas(in_order(plotted))}.",
            f"Match them one by one. One {missing[0]} in the list has no match.",
        ),
        slips=tuple(Slip((number,), f"overlooked {number} on the plot") for number in others[:3]),
    )


@method
def leaves_of_stem(data: Data, stem: Quantity) -> Working:
    values = [value for value in ints(data) if value // 10 == stem.value]
    leaves = sorted(value % 10 for value in values)
    need(len(set(leaves)) > 1)
    return Working(
        (commas(leaves),),
        (
            f"The stem {stem} is for values from {10 * stem.value} to {10 * stem.value + 9}.",
            f"In order, those values are {commas(sorted(values))}.",
            "The leaf of each value is its ones digit.",
        ),
        slips=(
            Slip((commas(sorted(values)),), "wrote whole values as leaves"),
            Slip((commas(leaves[::-1]),), "put the greatest leaf first"),
            Slip((commas(sorted(set(leaves))),), "wrote a repeated leaf only once"),
            Slip((commas(leaves[:-1]),), "missed a value"),
        ),
    )


@method
def stems_of_data(data: Data) -> Working:
    values = ints(data)
    stems = range(min(values) // 10, max(values) // 10 + 1)
    return Working(
        (commas(stems),),
        (
            "A stem is what is left of a value without its ones digit.",
            f"The least value is {min(values)}, so the first stem is {stems[0]}.",
            f"The greatest value is {max(values)}, so the last stem is {stems[-1]}.",
            "List each stem once, in order.",
        ),
        slips=(
            Slip((commas(sorted({value % 10 for value in values})),), "used the ones digits as stems"),
            Slip((commas([10 * stem for stem in stems]),), "kept a zero in the ones place"),
            Slip((commas(stems[:-1]),), "missed the greatest value"),
        ),
    )


@method
def tallest_stack(data: Data) -> Working:
    counts, ordered = Counter(data), in_order(data)
    (tallest, height), (second, lower), *_ = counts.most_common()
    need(height > lower)
    stacks = "; ".join(f"{counts[number]} at {number}" for number in dict.fromkeys(ordered))
    return Working(
        (tallest,),
        (f"Count the Xs in each stack: {stacks}.", f"The stack at {tallest} is the tallest."),
        slips=(
            Slip((ordered[-1],), "gave the greatest value"),
            Slip((second,), "miscounted the Xs"),
            Slip((whole(height),), "gave the number of Xs"),
            Slip((ordered[0],), "gave the least value"),
        ),
    )
