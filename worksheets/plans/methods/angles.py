"""Kinds of angle and triangle."""

import math
from fractions import Fraction
from typing import Any

from worksheets.figures.angles import NARROWEST
from worksheets.phrases import series
from worksheets.plans.methods.poses import turn_of, turned
from worksheets.plans.quantity import Quantity, whole
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, need, picture, slips_of
from worksheets.stories.grammar import with_article

_ANGLES = {
    "acute": "less than 90°",
    "right": "exactly 90°",
    "obtuse": "between 90° and 180°",
    "straight": "exactly 180°",
}
_LOOKS = {
    "acute": "The angle is narrower than the corner of a sheet of paper, which is a right angle.",
    "right": "The small square shows that the rays make a square corner.",
    "obtuse": "The angle is wider than the corner of a sheet of paper, but it is not a straight line.",
    "straight": "The two rays point in opposite directions and make one line.",
}
_BY_ANGLES = {"acute": "three acute angles", "right": "a right angle", "obtuse": "an obtuse angle"}
_BY_SIDES = {
    "equilateral": "three congruent sides",
    "isosceles": "two congruent sides",
    "scalene": "no congruent sides",
}


def whole_degrees(*angles: Quantity) -> list[int]:
    """Each must be wide enough to hold its label."""
    need(all(angle.value.denominator == 1 and NARROWEST <= angle.value <= 180 for angle in angles))
    return [int(angle.value) for angle in angles]


def _kind(degrees: Fraction | int) -> str:
    need(0 < degrees <= 180)
    return (
        "acute" if degrees < 90 else "right" if degrees == 90 else "obtuse" if degrees < 180 else "straight"
    )


@drawer
def angle_of_any_kind(draw: Draw, margin: Quantity) -> Quantity:
    """An acute or obtuse one stays `margin` degrees away from the other kinds."""
    gap, rng = int(margin.value), draw.rng
    acute, obtuse = rng.randint(25, 90 - gap), rng.randint(90 + gap, 180 - gap)
    return whole(rng.choice((acute, acute, obtuse, obtuse, 90, 180)))


@picture
def one_angle(size: Quantity, stance: str) -> dict[str, Any]:
    return {"kind": "angles", "parts": whole_degrees(size), "turn": turn_of(stance)}


@method
def classify_angle(size: Quantity, shown: str) -> Working:
    kind = _kind(size.value)
    first = (
        _LOOKS[kind]
        if shown == "pictured"
        else f"A right angle is 90°, and a straight angle is 180°. This angle is {size}°."
    )
    slips = tuple(
        Slip((with_article(other),), f"used the name for an angle that is {span}")
        for other, span in _ANGLES.items()
        if other != kind
    )
    return Working(
        (with_article(kind),),
        (first, f"An angle that is {_ANGLES[kind]} is {with_article(kind)} angle."),
        slips=slips,
    )


@drawer
def largest_angle(draw: Draw) -> Quantity:
    return whole(draw.rng.choice((draw.rng.randint(62, 82), 90, draw.rng.randint(98, 124))))


@drawer
def second_angle(draw: Draw, largest: Quantity, sides: str) -> Quantity:
    """One that makes the triangle plainly isosceles, or plainly scalene."""
    top = int(largest.value)
    rest = 180 - top
    second = rest // 2 if sides == "isosceles" else draw.rng.randint(24, rest - 24)
    gaps = [abs(a - b) for a, b in ((top, second), (second, rest - second), (top, rest - second))]
    need(sorted(gaps)[sides == "isosceles"] >= 8 and (sides != "isosceles" or rest % 2 == 0))
    return whole(second)


def triangle_with(first: Quantity, second: Quantity) -> tuple[list[list[float]], list[int]]:
    """Its corners and their angles, with the longest side at the bottom."""
    angles = sorted(whole_degrees(first, second, whole(180 - first.value - second.value)))
    left, _, top = map(math.radians, angles)
    side = 10 * math.sin(math.radians(angles[1])) / math.sin(top)
    return turned([[0, 0], [10, 0], [side * math.cos(left), side * math.sin(left)]], 0), angles


@picture
def marked_triangle(first: Quantity, second: Quantity, stance: str) -> dict[str, Any]:
    corners, angles = triangle_with(first, second)
    labels = ["" if angle == 90 else str(angle) for angle in angles]
    return {
        "kind": "polygon",
        "corners": turned(corners, turn_of(stance)),
        "angles": labels,
        "marks": ["right", "equal"],
    }


def _by_angles(angles: list[Fraction]) -> tuple[str, str]:
    need(sum(angles) == 180 and min(angles) > 0)
    kind = _kind(max(angles))
    return (
        kind,
        f"The largest angle is {max(angles)}°. "
        f"A triangle with {_BY_ANGLES[kind]} is {with_article(kind)} triangle.",
    )


def _other_names(names: dict[str, str], right: str) -> list[tuple[str, str]]:
    # Some books call an equilateral triangle isosceles too, so that is not offered as a mistake.
    others = [other for other in names if other != right and (right, other) != ("equilateral", "isosceles")]
    return [(other, f"used the name for a triangle with {names[other]}") for other in others]


@method
def classify_by_angles(first: Quantity, second: Quantity, third: Quantity) -> Working:
    kind, line = _by_angles([first.value, second.value, third.value])
    lines = (
        "An acute angle is less than 90°, a right angle is 90°, and an obtuse angle is more than 90°.",
        line,
    )
    slips = slips_of((with_article(name), cause) for name, cause in _other_names(_BY_ANGLES, kind))
    return Working((with_article(kind),), lines, slips=slips)


@drawer
def side_like(draw: Draw, side: Quantity) -> Quantity:
    return side if draw.rng.random() < 0.45 else draw.number("length")


@method
def classify_by_sides(first: Quantity, second: Quantity, third: Quantity) -> Working:
    lengths = sorted(side.value for side in (first, second, third))
    need(lengths[0] + lengths[1] > lengths[2])
    kind = list(_BY_SIDES)[len(set(lengths)) - 1]
    seen = {
        "equilateral": "All three sides are",
        "isosceles": "Exactly two of the sides are",
        "scalene": "No two sides are",
    }[kind]
    lines = (
        f"Compare the lengths: {series([first, second, third])}. {seen} the same length.",
        f"A triangle with {_BY_SIDES[kind]} is {kind}.",
    )
    return Working((kind,), lines, slips=slips_of(_other_names(_BY_SIDES, kind)))


@method
def classify_both_ways(first: Quantity, second: Quantity) -> Working:
    angles = [first.value, second.value, 180 - first.value - second.value]
    (by_angles, line), by_sides = _by_angles(angles), list(_BY_SIDES)[len(set(angles)) - 1]
    lines = (
        "The small square marks a right angle, so it is a right triangle." if by_angles == "right" else line,
        f"Matching tick marks show congruent sides. It has {_BY_SIDES[by_sides]}, so it is {by_sides}.",
    )
    slips = [Slip((name, by_sides), cause) for name, cause in _other_names(_BY_ANGLES, by_angles)]
    slips[1:1] = [Slip((by_angles, name), cause) for name, cause in _other_names(_BY_SIDES, by_sides)]
    return Working((by_angles, by_sides), lines, slips=tuple(slips))
