"""Naming a pictured fraction, building and splitting it, and renaming it."""

from typing import Any

from worksheets.figures.shaded_wholes import MOST_WHOLES
from worksheets.phrases import counted
from worksheets.plans.methods.written_numbers import fraction, fractions_on_offer, terms, unlike
from worksheets.plans.quantity import Quantity, whole
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, need, picture

_MOST_PARTS = 12
_LONGEST_SUM = 7
_READINGS = {
    "shaded": ("One whole has {bottom} equal parts, so each part is 1/{bottom}.", "Count the shaded parts"),
    "line": (
        "There are {bottom} equal spaces from 0 to 1, so each is 1/{bottom}.",
        "Count the spaces from 0 to the point",
    ),
    "set": (
        "One whole set has {bottom} counters, so each counter is 1/{bottom}.",
        "Count the shaded counters",
    ),
}


def _reading(number: Quantity, model: str) -> tuple[str, str]:
    top, bottom = terms(number)
    size, count = _READINGS[model]
    return size.format(bottom=bottom), f"{count}: {top}."


def _miscounts(top: int, bottom: int, model: str) -> list[tuple[int, int, str]]:
    drawn = -(-top // bottom) * bottom
    if model == "line":
        particular = [
            (top + 1, bottom + 1, "counted the marks and not the spaces"),
            (top + 1, bottom, "counted the mark at 0 as a part"),
            (top, bottom - 1, "counted only the marks between 0 and 1 for the denominator"),
        ]
    else:
        particular = [
            (drawn - top, bottom, "counted the parts that are not shaded"),
            *[(top, bottom - top, "compared the shaded parts with the rest, not with the whole")]
            * (top < bottom),
        ]
    mistakes = [
        (top, drawn, "counted the parts of all the wholes for the denominator"),
        *particular,
        (bottom, top, "swapped the numerator and the denominator"),
        (top % bottom, bottom, "left out the wholes"),
        (top + 1, bottom, "counted one part twice"),
    ]
    return [(up, down, cause) for up, down, cause in mistakes if up and down and up * bottom != top * down]


@drawer
def part_of_a_set(draw: Draw, size: Quantity, most_sets: Quantity) -> Quantity:
    """Above one if more than one set is allowed."""
    bottom, sets = int(size.value), int(most_sets.value)
    need(bottom in draw.style("part").denominators)
    top = draw.rng.randrange(1, bottom) + (sets > 1) * draw.rng.randint(1, max(1, sets - 1)) * bottom
    return fraction(top, bottom)


@drawer
def smaller_share(draw: Draw, number: Quantity) -> Quantity:
    top, bottom = terms(number)
    need(2 < top <= _MOST_PARTS + 3)
    return fraction(draw.rng.choice([share for share in range(1, top) if share % bottom]), bottom)


@drawer
def rest_of_fraction(draw: Draw, number: Quantity, part: Quantity) -> Quantity:
    return fraction(terms(number)[0] - terms(part)[0], terms(number)[1])


@drawer
def related_denominator(draw: Draw, number: Quantity) -> Quantity:
    """One that is reached by cutting every part alike, or by joining parts."""
    bottom = terms(number)[1]
    others = {
        other
        for top, other in fractions_on_offer(draw)
        if other != bottom and top == number.value * other and max(other, bottom) % min(other, bottom) == 0
    }
    need(others)
    return whole(draw.rng.choice(sorted(others)))


@method
def name_the_fraction(number: Quantity, model: str) -> Working:
    top, bottom = terms(number)
    key = fraction(top, bottom)
    mistakes = ((fraction(up, down), cause) for up, down, cause in _miscounts(top, bottom, model))
    lines = (*_reading(number, model), f"So the picture shows {key}.")
    return Working((key,), lines, slips=unlike(key, mistakes))


@method
def as_unit_fractions(number: Quantity, model: str) -> Working:
    top, bottom = terms(number)
    need(1 < top <= _LONGEST_SUM)
    mistakes = [*_miscounts(top, bottom, model), (top - 1, bottom, "left out one part")]
    slips = (
        Slip((" + ".join([f"1/{down}"] * up),), cause)
        for up, down, cause in mistakes
        if 1 < up <= _LONGEST_SUM + 1 and down > 1
    )
    repeated = Slip((" + ".join([f"{top}/{bottom}"] * top),), "repeated the whole fraction and not one part")
    lines = (*_reading(number, model), f"Write 1/{bottom} once for each of them.")
    return Working((" + ".join([f"1/{bottom}"] * top),), lines, slips=(*slips, repeated))


@method
def improper_and_mixed(number: Quantity, model: str) -> Working:
    top, bottom = terms(number)
    wholes, rest = divmod(top, bottom)
    need(wholes and rest)
    improper, mixed = fraction(top, bottom), fraction(top, bottom, mixed=True)
    lines = (
        *_reading(number, model),
        f"That makes the improper fraction {improper}.",
        f"It takes {wholes * bottom} parts to make {counted(wholes, 'whole')}. That leaves {rest}.",
        f"{improper} = {mixed}",
    )
    drawn = (wholes + 1) * bottom
    slips = (
        Slip((fraction(top, drawn), mixed), "counted the parts of all the wholes for the denominator"),
        Slip(
            (improper, fraction(top + bottom, bottom, mixed=True)), "counted the unfinished whole as a whole"
        ),
        Slip((fraction(bottom, top), mixed), "swapped the numerator and the denominator"),
    )
    return Working((improper, mixed), lines, slips=slips)


@method
def split_two_ways(number: Quantity) -> Working:
    top, bottom = terms(number)
    need(3 < top <= _MOST_PARTS + 3)
    firsts = (top - 1, bottom if bottom < top - 1 else top // 2)

    def sums(extra: int = 0, down: int = bottom) -> str:
        return " and ".join(f"{first}/{down} + {top - first + extra}/{down}" for first in firsts)

    lines = (
        f"{number} is {top} parts, and each part is 1/{bottom}.",
        "Split the parts into two groups. The parts stay the same size, so the denominator stays the same.",
        *(f"{first}/{bottom} + {top - first}/{bottom} = {top}/{bottom}" for first in firsts),
    )
    slips = [
        Slip((sums(1),), "counted one part in both groups"),
        Slip((sums(down=2 * bottom),), "made the parts smaller when splitting them"),
        Slip((" and ".join(f"{top}/{bottom} + {n}/{bottom}" for n in firsts),), "added a part to the total"),
    ]
    if bottom % 2 == 0 and bottom > 2:
        slips.insert(0, Slip((sums(down=bottom // 2),), "split the denominator too"))
    return Working((sums(),), lines, slips=tuple(slips))


@method
def missing_share(number: Quantity, part: Quantity) -> Working:
    (top, bottom), (known, other) = terms(number), terms(part)
    need(bottom == other and known < top)
    key = fraction(top - known, bottom)
    lines = (
        f"{number} is {top} parts, and each part is 1/{bottom}.",
        f"Set aside {known} of the parts, and count the rest: {top - known}.",
        f"{part} + {key} = {number}",
    )
    mistakes = [
        (fraction(top + known, bottom), "added the part to the total"),
        (fraction(bottom - known, bottom), "built one whole and not the given amount"),
        (whole(top - known), "left out the denominator"),
        (fraction(top - known, 2 * bottom), "changed the size of the parts"),
        (fraction(top - known + 1, bottom), "counted one part in both groups"),
    ]
    return Working((key,), lines, slips=unlike(key, mistakes))


@method
def join_shares(first: Quantity, second: Quantity) -> Working:
    (top, bottom), (more, other) = terms(first), terms(second)
    need(bottom == other)
    key = fraction(top + more, bottom)
    lines = (
        f"Every part is the same size, 1/{bottom}.",
        f"Count all the shaded parts: {top} + {more} = {top + more}.",
        f"{first} + {second} = {key}",
    )
    mistakes = [
        (fraction(top + more, 2 * bottom), "added the denominators too"),
        (fraction(abs(top - more), bottom), "found the difference between the parts"),
        (fraction(bottom, top + more), "swapped the numerator and the denominator"),
        (fraction(top + more + 1, bottom), "counted one part twice"),
    ]
    return Working((key,), lines, slips=unlike(key, mistakes))


@method
def rename_fraction(number: Quantity, denominator: Quantity) -> Working:
    (top, bottom), new = terms(number), int(denominator.value)
    need(new == denominator.value and 1 < new <= 100)
    factor, left = divmod(max(new, bottom), min(new, bottom))
    need(factor > 1 and not left and (number.value * new).denominator == 1)
    count = int(number.value * new)
    key, old_parts = fraction(count, new), counted(top, "part")
    if new > bottom:
        change = f"To go from {bottom} parts in a whole to {new}, cut each part into {factor} equal pieces."
        working = f"{number} has {old_parts}. Count the pieces: {top} × {factor} = {count}."
    else:
        change = f"To go from {bottom} parts in a whole to {new}, join the parts in groups of {factor}."
        working = f"{number} has {old_parts}. Count the groups: {top} ÷ {factor} = {count}."
    mistakes = [
        (fraction(top, new), "changed only the denominator"),
        (fraction(top + new - bottom, new), "changed both terms by adding or subtracting the same number"),
        (fraction(new - count % new, new), "counted the parts that are left"),
        (fraction(count + 1, new), "counted one part twice"),
        (fraction(new, count), "swapped the numerator and the denominator"),
    ]
    return Working((key,), (change, working, f"{number} = {key}"), slips=unlike(key, mistakes))


def _row(number: Quantity) -> dict[str, Any]:
    top, bottom = terms(number)
    need(number.value <= MOST_WHOLES and 1 < bottom <= _MOST_PARTS)
    return {"parts": bottom, "shaded": top}


@picture
def shaded_fraction(shape: str, number: Quantity) -> dict[str, Any]:
    return {"kind": "shaded_wholes", "shape": shape, "rows": [_row(number)]}


@picture
def labeled_fractions(shape: str, *numbers: Quantity) -> dict[str, Any]:
    rows = [_row(number) | {"label": str(number)} for number in numbers]
    return {"kind": "shaded_wholes", "shape": shape, "rows": rows}


@picture
def fraction_and_blank(shape: str, number: Quantity, denominator: Quantity) -> dict[str, Any]:
    need(number.value < 1 and 1 < denominator.value <= _MOST_PARTS)
    rows = [_row(number), {"parts": int(denominator.value), "shaded": 0}]
    return {"kind": "shaded_wholes", "shape": shape, "rows": rows}


@picture
def fraction_line(number: Quantity) -> dict[str, Any]:
    row, end = _row(number), int(number.value) + 1
    sizes = {"spaces": end * row["parts"], "label_every": row["parts"], "point": row["shaded"]}
    need(end <= MOST_WHOLES)
    return {"kind": "number_line", "start": "0", "end": str(end), **sizes}
