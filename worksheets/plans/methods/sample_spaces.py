"""Sample spaces and the counting principle."""

import math
from itertools import product, zip_longest
from typing import Any

from worksheets.phrases import commas, joined, series
from worksheets.plans.methods.chance import as_counted, chance_as_fraction
from worksheets.plans.methods.data_values import ints, whole_slips
from worksheets.plans.quantity import Quantity, whole
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, need, picture


@drawer
def second_list(draw: Draw, count: Quantity) -> str:
    return commas([f"{{Second{n}}}" for n in sorted(draw.rng.sample((1, 2, 3), int(count.value)))])


@drawer
def either_label(draw: Draw, labels: str) -> str:
    return " or ".join(draw.rng.sample(labels.split(", "), 2))


@picture
def choices_table(firsts: str, heading: str, seconds: str) -> dict[str, Any]:
    rows = [list(row) for row in zip_longest(firsts.split(", "), seconds.split(", "), fillvalue="")]
    # Without the title, a child may read across and take each row for a fixed pair.
    return {"kind": "table", "title": "Two separate lists", "headings": ["{Whats}", heading], "rows": rows}


def _pairs(firsts: list[str], seconds: list[str]) -> list[str]:
    return [f"{first} with {second}" for first, second in product(firsts, seconds)]


@method
def chance_of_pair(firsts: str, seconds: str, first: str, second: str) -> Working:
    left, right = firsts.split(", "), seconds.split(", ")
    good, total = _pairs(first.split(" or "), [second]), len(left) * len(right)
    works = "works" if len(good) == 1 else "work"
    counted = f"There are {total} equally likely outcomes. Of these, {len(good)} {works}: {commas(good)}."
    written = chance_as_fraction(whole(len(good)), whole(total))
    slips = (
        Slip((as_counted(len(good), len(left) + len(right)),), "added the numbers of choices"),
        Slip((as_counted(len(good), len(left)),), "looked only at the first choice"),
        *written.slips,
    )
    listed = ["Pair each {what} with each choice in the other list."]
    listed += [commas(_pairs([one], right)) for one in left]
    return Working(written.results, (*listed, counted, *written.lines), slips=slips)


@method
def count_outcomes(*choices: Quantity | str) -> Working:
    """A choice is a count, or a list to be counted."""
    counts = ints(tuple(whole(len(c.split(", "))) if isinstance(c, str) else c for c in choices))
    total = math.prod(counts)
    need(total != sum(counts) and min(counts) > 1)
    wrong = [(sum(counts), "added the numbers of choices"), (max(counts), "used each choice only once")]
    if len(counts) > 2:
        wrong += [
            (total // counts[-1], "left out the last choice"),
            (total // counts[-1] + counts[-1], "added the last choice"),
        ]
    else:
        wrong += [
            (total - counts[0], "missed one set of pairs"),
            (2 * total, "counted each pair in both orders"),
        ]
    return Working(
        (whole(total),),
        (
            f"The numbers of choices are {series(counts)}.",
            "Any choice can go with any of the others, so multiply.",
            f"{joined('×', counts)} = {total}",
        ),
        slips=whole_slips(total, wrong),
    )
