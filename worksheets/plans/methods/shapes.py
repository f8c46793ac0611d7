"""Labelled pictures for perimeter, area and volume; comparing rectangles; choosing what to measure."""

import math
from itertools import accumulate, combinations
from typing import Any

from worksheets.figures.solids import MOST_CUBES
from worksheets.plans.quantity import Quantity, whole
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, need, picture

_MEANINGS = {
    "perimeter": "the distance around a shape",
    "area": "the amount of flat surface that a shape covers",
    "volume": "the amount of space inside a solid",
}


def _drawable(*lengths: Quantity, most: int = 9_999) -> list[float]:
    need(all(0 < length.value <= most for length in lengths))
    return [float(length.value) for length in lengths]


def _polygon(corners: list[list[float]], sides: list[str], *marks: str) -> dict[str, Any]:
    return {"kind": "polygon", "corners": corners, "sides": sides, "unit": "{unit}", "marks": list(marks)}


def _rectangle(length: Quantity, width: Quantity) -> list[list[float]]:
    x, y = _drawable(length, width)
    return [[0, 0], [x, 0], [x, y], [0, y]]


@picture
def rectangle_of(length: Quantity, width: Quantity) -> dict[str, Any]:
    return _polygon(_rectangle(length, width), [str(length), str(width), "", ""], "right")


@picture
def rectangle_with_all_sides(length: Quantity, width: Quantity) -> dict[str, Any]:
    return _polygon(_rectangle(length, width), [str(length), str(width)] * 2)


@picture
def square_of(side: Quantity) -> dict[str, Any]:
    return _polygon(_rectangle(side, side), [str(side), "", "", ""], "right", "equal")


@picture
def right_triangle_of(base: Quantity, height: Quantity) -> dict[str, Any]:
    corners, sides = _rectangle(base, height), [str(base), "", str(height)]
    # The numbers settle which way it faces.
    if (base.value + height.value) % 2:
        return _polygon(corners[:3], [str(base), str(height), ""], "right")
    return _polygon([*corners[:2], corners[3]], sides, "right")


@picture
def polygon_with_sides(*sides: Quantity) -> dict[str, Any]:
    """Its corners lie on a circle, which is possible for any sides that close up at all."""
    lengths = _drawable(*sides)
    place = lengths.index(max(lengths))
    sides, (longest, *rest) = (*sides[place:], *sides[:place]), lengths[place:] + lengths[:place]
    need(longest < sum(rest))
    # Widen the circle until the other sides, laid along it, end one longest side from where they began.
    small, large = longest / 2, 1000 * longest

    def arcs(radius: float) -> list[float]:
        return [2 * math.asin(side / 2 / radius) for side in rest]

    holds_center = sum(arcs(small)) >= math.pi
    for _ in range(60):
        radius = (small + large) / 2
        own = 2 * math.asin(longest / 2 / radius)
        is_too_small = sum(arcs(radius)) + own > 2 * math.pi if holds_center else sum(arcs(radius)) < own
        small, large = (radius, large) if is_too_small else (small, radius)
    start = math.pi / 2 - sum(arcs(radius)) / 2
    *turns, last = accumulate(arcs(radius), initial=start)
    corners = [[round(radius * math.cos(t), 4), round(radius * math.sin(t), 4)] for t in (last, *turns)]
    return _polygon(corners, [str(side) for side in sides])


@picture
def prism_of(length: Quantity, width: Quantity, height: Quantity) -> dict[str, Any]:
    edges = (length, width, height)
    return {
        "kind": "prism",
        "size": _drawable(*edges),
        "labels": list(map(str, edges)),
        "unit": "{unit}",
    }


@picture
def prism_of_cubes(length: Quantity, width: Quantity, height: Quantity) -> dict[str, Any]:
    return {"kind": "prism", "size": _drawable(length, width, height, most=MOST_CUBES), "cubes": True}


def _lettered(letters: str, sides: tuple[Quantity, ...]) -> dict[str, tuple[int, int]]:
    need(all(side.value.denominator == 1 and 0 < side.value < 100 for side in sides))
    sizes = [(int(sides[i].value), int(sides[i + 1].value)) for i in range(0, len(sides), 2)]
    return dict(sorted(zip(letters, sizes, strict=True)))


@picture
def rectangles_of(letters: str, *sides: Quantity) -> dict[str, Any]:
    return {
        "kind": "rectangles",
        "sizes": [list(size) for size in _lettered(letters, sides).values()],
        "unit": "{unit}",
    }


def _other(measure: str) -> str:
    return "area" if measure == "perimeter" else "perimeter"


def _measured(measure: str, length: int, width: int) -> tuple[int, str]:
    if measure == "area":
        return length * width, f"{length} × {width} = {length * width}"
    return 2 * (length + width), f"{length} + {width} + {length} + {width} = {2 * (length + width)}"


@method
def rectangles_that_share(same: str, letters: str, *sides: Quantity) -> Working:
    sizes, other = _lettered(letters, sides), _other(same)

    def agree(measure: str, pair: tuple[str, str]) -> bool:
        return len({_measured(measure, *sizes[letter])[0] for letter in pair}) == 1

    pairs = list(combinations(sizes, 2))
    found = [pair for pair in pairs if agree(same, pair)]
    need(len(found) == 1 and not agree(other, found[0]))
    right = " and ".join(found[0])
    lines = [f"The {same} of {letter}: {_measured(same, *size)[1]}" for letter, size in sizes.items()]
    lines.append(f"{right} have the same {same}. Check that their {other}s are different.")
    lines += [f"The {other} of {letter}: {_measured(other, *sizes[letter])[1]}" for letter in found[0]]
    slips = tuple(
        Slip(
            (" and ".join(pair),),
            "mixed up area and perimeter" if agree(other, pair) else "went by how the shapes look",
        )
        for pair in sorted(pairs, key=lambda pair: not agree(other, pair))
        if pair not in found
    )
    return Working((right,), tuple(lines), slips=slips)


@method
def width_that_keeps(same: str, length: Quantity, width: Quantity, new_length: Quantity) -> Working:
    old, wide, new = (int(side.value) for side in (length, width, new_length))
    _drawable(length, width, new_length)
    total, equation = _measured(same, old, wide)
    widths = {"area": old * wide / new, "perimeter": old + wide - new}
    need(widths[same] % 1 == 0 and widths[same] >= 1 and new not in (old, wide))
    found, other = int(widths[same]), _other(same)
    lines = [f"Find the {same} of the first rectangle.", equation]
    if same == "area":
        lines += ["The new length times the new width must make that area.", f"{total} ÷ {new} = {found}"]
        wrong = [(total, "stopped at the area"), (total - new, "subtracted the length from the area")]
    else:
        lines += ["Take away the two new lengths.", f"{total} − {new} − {new} = {2 * found}"]
        lines += ["The two widths share what is left.", f"{2 * found} ÷ 2 = {found}"]
        wrong = [(2 * found, "gave both widths together"), (total - new, "took away only one length")]
    before, after = _measured(other, old, wide)[0], _measured(other, new, found)[0]
    lines.append(
        f"The {same} stays the same, but the {other} changes "
        f"from {before} to {after} {'square ' * (other == 'area')}{{units}}."
    )
    mistakes = [(widths[other], f"kept the {other} the same instead"), *wrong, (wide, "kept the old width")]
    slips = tuple(Slip((whole(int(n)),), cause) for n, cause in mistakes if n % 1 == 0 and 0 < n != found)
    return Working((whole(found),), tuple(lines), slips=slips)


@method
def measure_that_is(needed: str) -> Working:
    slips = tuple(
        Slip((other,), f"chose the measure of {meaning}")
        for other, meaning in _MEANINGS.items()
        if other != needed
    )
    return Working((needed,), (f"{needed.capitalize()} is {_MEANINGS[needed]}.",), slips=slips)


@drawer
def the_other_measure(draw: Draw, measure: str) -> str:
    return _other(measure)
