"""Methods and pictures for change, fractions of amounts, and grids."""

import math
from fractions import Fraction
from typing import Any

from worksheets.figures.grid import MAX_SQUARES_ACROSS
from worksheets.phrases import commas
from worksheets.plans.formula import combine
from worksheets.plans.quantity import Quantity, whole
from worksheets.plans.toolbox import Slip, Working, method, need, picture
from worksheets.plans.working import equation


@method
def count_up(price: Quantity, paid: Quantity) -> Working:
    need(price.value < paid.value)
    hops, lines, reached = [], [], price
    next_dime, next_dollar = (Quantity(Fraction(math.ceil(price.value * n), n), "money") for n in (10, 1))
    for stop in (next_dime, next_dollar, paid):
        if reached.value < stop.value <= paid.value:
            hops.append(combine(stop, "−", reached))
            lines.append(equation("+", (reached, hops[-1]), stop))
            reached = stop
    change = combine(paid, "−", price)
    lines.append("The change is the money that you added.")
    if len(hops) > 1:
        lines.append(equation("+", hops, change))
    dollar, dime = (Quantity(Fraction(cents, 100), "money") for cents in (100, 10))
    slips = [
        Slip((combine(change, "+", dollar),), "counted one dollar too many"),
        Slip((combine(paid, "+", price),), "added the price to the money paid"),
        Slip((price,), "gave the price"),
    ]
    if price.value * 10 % 1:
        slips.insert(
            0,
            Slip((combine(change, "+", dime),), "counted up to the next dime, then counted that dime again"),
        )
    return Working((change,), tuple(lines), slips=tuple(slips))


@method
def as_fraction(wholes: Quantity, sharers: Quantity) -> Working:
    share = Quantity(wholes.value / sharers.value, "fraction")
    slips = (
        Slip((Quantity(1 / share.value, "fraction"),), "divided in the wrong order"),
        Slip((Quantity(1 / sharers.value, "fraction"),), "shared only one whole"),
        Slip(
            (Quantity(wholes.value / (wholes.value + sharers.value), "fraction"),),
            "added for the denominator",
        ),
    )
    return Working((share,), (equation("÷", (wholes, sharers), f"{wholes}/{sharers}", share),), slips=slips)


@method
def part_of(part: Quantity, total: Quantity) -> Working:
    top, bottom = whole(part.value.numerator), whole(part.value.denominator)
    group = combine(total, "÷", bottom)
    result = combine(top, "×", group)
    need(group.is_writable)
    split = f"To find {part} of {total}, split {total} into {bottom} equal groups."
    slips = (
        Slip((combine(total, "−", result),), "found the rest, not the part"),
        Slip((group,), "took only one of the groups"),
        Slip((bottom,), "gave the number of groups"),
        Slip((combine(total, "×", bottom),), "multiplied by the denominator"),
    )
    if top.value == 1:
        return Working(
            (result,), (split, equation("×", (part, total), f"{total}/{bottom}", result)), slips=slips
        )
    divide, multiply = equation("÷", (total, bottom), group), equation("×", (top, group), result)
    return Working((result,), (split, divide, f"Take {top} of the groups.", multiply), slips=slips)


@method
def least_common_denominator(*fractions: Quantity) -> Working:
    bottoms = [number.value.denominator for number in fractions]
    least = math.lcm(*bottoms)
    lists = [f"Multiples of {bottom}: {commas(range(bottom, least + 1, bottom))}" for bottom in bottoms]
    slips = (
        Slip((whole(math.prod(bottoms)),), "found a common multiple, but not the least"),
        Slip((whole(sum(bottoms)),), "added the denominators"),
        Slip((whole(math.gcd(*bottoms)),), "found a common factor"),
        Slip((whole(max(bottoms)),), "took the larger denominator"),
    )
    return Working((whole(least),), (*lists, f"The first number in both lists is {least}."), slips=slips)


@method
def with_noun(number: Quantity, noun: str) -> Working:
    """For things that are not the scene's own. A wrong answer may be 1 where the right one is not."""
    return Working((f"{number} {noun}{'s' * (number.value != 1)}",), ())


@picture
def bills_paid(dollars: Quantity) -> dict[str, Any]:
    need(dollars.value in range(1, 6))
    return {"kind": "money", "cents": [500] if dollars.value == 5 else [100] * int(dollars.value)}


@picture
def bars_of_parts(bars: Quantity, parts: Quantity, shaded: Quantity) -> dict[str, Any]:
    sizes = {"bars": bars, "parts": parts, "shaded": shaded}
    return {"kind": "fraction_bars", **{name: int(size.value) for name, size in sizes.items()}}


@picture
def counters_in_groups(items: Quantity, groups: Quantity) -> dict[str, Any]:
    return {"kind": "fraction_set", "items": int(items.value), "groups": int(groups.value)}


@picture
def rows_of_squares(*rows: Quantity) -> dict[str, Any]:
    need(all(row.value in range(1, MAX_SQUARES_ACROSS + 1) for row in rows))
    return {"kind": "grid", "rows": [int(row.value) for row in rows], "unit": "{unit}"}
