"""Reading a ruler, a scale or a container, and comparing an estimate with the reading."""

import math
from fractions import Fraction
from typing import Any

from worksheets.phrases import counted
from worksheets.plans.quantity import Quantity, mixed_number, whole
from worksheets.plans.toolbox import (
    Draw,
    ImpossibleNumbersError,
    Slip,
    Working,
    drawer,
    method,
    need,
    picture,
)

# What one space is worth, and how many spaces lie between numbers.
_SPACES = {1: 5, 2: 5, 5: 2, 10: 5, 20: 5, 25: 4, 50: 2, 100: 5, 200: 5}
_POINTERS = {"ruler": "The end of the bar", "scale": "The needle", "container": "The top of the liquid"}
_PARTS_OF_AN_INCH = {2: "half inch", 4: "quarter inch", 8: "eighth of an inch"}
_CLOSE = Fraction(1, 5)


def _layout(tool: str, reading: Fraction, space: Fraction) -> dict[str, int]:
    """The numbering of a tool that has room for the reading."""
    need(reading > 0 and space > 0 and (space >= 1 or space.denominator in _PARTS_OF_AN_INCH))
    most_steps, most_spaces = {"ruler": (19, 130), "scale": (9, 50), "container": (9, 30)}[tool]
    if space < 1:
        options, most_spaces = [space.denominator], 72
    elif space == 1:
        options = [1, 10] if tool == "ruler" else [1, 5]
    else:
        options = [_SPACES[int(space)]] if space in _SPACES and tool != "ruler" else []
    for parts in options:
        steps = max(math.ceil((reading + space / 2) / (parts * space)), 4 if parts > 1 else 6)
        if steps <= most_steps and steps * parts <= most_spaces:
            return {"top": int(steps * parts * space), "step": int(parts * space), "parts": parts}
    raise ImpossibleNumbersError


def _amount(value: Fraction) -> Quantity:
    return Quantity(value, "whole" if value.denominator == 1 else "fraction")


@drawer
def space_between_marks(draw: Draw, tool: str, amount: Quantity) -> Quantity:
    """One unit where the tool has room for that, and otherwise one of the finest that fit."""
    fitting = []
    for space in _SPACES:
        try:
            _layout(tool, amount.value, Fraction(space))
        except ImpossibleNumbersError:
            continue
        fitting.append(space)
    need(fitting)
    return whole(1 if 1 in fitting else draw.rng.choice(fitting[:2]))


@drawer
def part_of_an_inch(draw: Draw) -> Quantity:
    return _amount(Fraction(1, draw.rng.choice(list(_PARTS_OF_AN_INCH))))


@drawer
def on_a_mark(draw: Draw, amount: Quantity, space: Quantity) -> Quantity:
    part = draw.rng.randrange(1, space.value.denominator) * space.value if space.value < 1 else 0
    return _amount(round(amount.value / space.value) * space.value + part)


@drawer
def near_a_mark(draw: Draw, amount: Quantity, space: Quantity) -> Quantity:
    """A little to one side, where the marks are far enough apart for that to show."""
    mark = on_a_mark(draw, amount, space).value
    is_roomy = Fraction(1, 4) <= space.value <= 1 and mark < 20
    return Quantity(mark + is_roomy * draw.rng.choice((-1, 0, 1)) * _CLOSE * space.value, "decimal")


@drawer
def how_closely(draw: Draw, space: Quantity) -> str:
    if space.value > 1:
        return "in {units}"
    return f"to the nearest {_PARTS_OF_AN_INCH.get(space.value.denominator, '{unit}')}"


@drawer
def estimate_near(draw: Draw, amount: Quantity, space: Quantity) -> Quantity:
    """Someone's guess: a round number, within a third of the truth."""
    grain = 1 if amount.value < 25 else 5 if amount.value < 100 else 50 if amount.value < 1000 else 500
    reach = max(amount.value / 3, 2 * space.value)
    return whole(round((amount.value + reach * Fraction(draw.rng.randint(-10, 10), 10)) / grain) * grain)


@drawer
def round_amount_over(draw: Draw, amount: Quantity) -> Quantity:
    grain = 10 ** max(len(str(int(amount.value))) - 1, 0)
    return whole((amount.value // grain + draw.rng.randint(2, 4)) * grain)


@picture
def gauge_showing(tool: str, reading: Quantity, space: Quantity) -> dict[str, Any]:
    layout = _layout(tool, reading.value, space.value)
    return {"kind": tool, "unit": "{unit}", **layout, "reading": float(reading.value)}


@picture
def ruler_from(start: Quantity, length: Quantity) -> dict[str, Any]:
    return {**gauge_showing("ruler", whole(start.value + length.value), whole(1)), "start": int(start.value)}


@method
def read_gauge(tool: str, reading: Quantity, space: Quantity) -> Working:
    size, layout = space.value, _layout(tool, reading.value, space.value)
    mark = round(reading.value / size) * size
    need(abs(reading.value - mark) <= _CLOSE * size and mark > 0)
    number, count = mark - mark % layout["step"], int(mark % layout["step"] / size)
    where = f"{_POINTERS[tool]} is {'at' if mark == reading.value else 'closest to'}"
    slips: list[tuple[Fraction, str]] = []
    lines = [f"The numbers on the {tool} stand for {{units}}."]
    if count:
        totals = ", ".join(
            str(_amount(number + size * n)) if size >= 1 else mixed_number(int(number), n, size.denominator)
            for n in range(1, count + 1)
        )
        each = f"{space} {'{units}' if size > 1 else '{unit}'}"
        lines = [
            f"There are {layout['parts']} equal spaces from one number to the next, so each space is {each}.",
            f"{where} the mark that is {counted(count, 'space')} past {whole(number)}.",
            *([f"Count on from {whole(number)}: {totals}."] if count > 1 else []),
        ]
        if size < 1 and (count * size).denominator < size.denominator:
            lines.append(f"{count}/{size.denominator} is the same as {count * size}.")
        if size > 1:
            slips.append((number + count, "counted each small mark as 1"))
        slips += [
            (mark + layout["step"], "counted on from the next number instead of the one before"),
            (number, "read the number and left out the small marks"),
        ]
    else:
        lines.append(f"{where} the mark for {whole(mark)}.")
    if mark != reading.value:
        slips.insert(
            0, (mark + (size if reading.value > mark else -size), "took the farther of the two marks")
        )
    slips += [
        (mark + size, "counted the starting mark as a space"),
        (mark - size, "stopped one mark short"),
        (Fraction(layout["top"]), "read the last number on the tool"),
    ]
    wrong = tuple(Slip((_amount(value),), cause) for value, cause in slips if 0 < value != mark)
    return Working((_amount(mark),), tuple(lines), slips=wrong)


@method
def read_between(start: Quantity, length: Quantity) -> Working:
    end = whole(start.value + length.value)
    need(length.value >= 1 and _layout("ruler", end.value, Fraction(1))["step"] <= 1)
    lines = (
        f"The bar does not start at 0. It starts at {start} and ends at {end}.",
        "Its length is the number of spaces between those marks.",
        f"{end} − {start} = {length}",
    )
    slips = (
        Slip((end,), "read the end without noticing where the bar starts"),
        Slip((whole(length.value + 1),), "counted the marks instead of the spaces"),
        Slip((whole(end.value + start.value),), "added the two readings"),
        Slip((whole(length.value - 1),), "counted only the marks between the ends"),
    )
    return Working((length,), lines, slips=slips)


def _gap(estimate: Quantity, actual: Quantity) -> tuple[Quantity, str]:
    small, large = sorted((estimate.value, actual.value))
    need(small != large)
    return whole(large - small), f"{whole(large)} − {whole(small)} = {whole(large - small)}"


@method
def how_far_off(estimate: Quantity, actual: Quantity) -> Working:
    gap, equation = _gap(estimate, actual)
    side, other, word = ("high", "low", "more") if estimate.value > actual.value else ("low", "high", "less")
    lines = (
        f"The estimate, {estimate}, is {word} than {actual}, so it is too {side}. Find the difference.",
        equation,
    )
    slips = (
        Slip((gap, other), "mixed up the estimate and the measurement"),
        Slip((whole(estimate.value + actual.value), side), "added instead of finding the difference"),
        Slip((whole(gap.value + 1), side), "counted both ends when counting up"),
    )
    return Working((gap, side), lines, slips=slips)


@method
def closer_estimate(first: Quantity, second: Quantity, actual: Quantity) -> Working:
    (one, first_line), (two, second_line) = _gap(first, actual), _gap(second, actual)
    need(one != two)
    near, far = (first, second) if one.value < two.value else (second, first)
    lines = (
        f"Find how far each estimate is from {actual}.",
        first_line,
        second_line,
        f"The estimate of {near} has the smaller difference, so it is closer.",
    )
    return Working((near,), lines, slips=(Slip((far,), "chose the estimate with the larger difference"),))
