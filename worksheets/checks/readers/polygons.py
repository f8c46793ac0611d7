"""Polygons and quadrilaterals, worked out from a figure's corners or from the properties in the question."""

import re
from collections.abc import Sequence

from worksheets.checks.case import Case
from worksheets.checks.readers import Reading, reader
from worksheets.checks.readers.geometry import (
    NEAR,
    corners_of,
    count_sides,
    edges_of,
    sides_of_pieces,
    turn_between,
)
from worksheets.checks.readers.judging import expect_number, expect_word, words_among
from worksheets.standards import Rules

_SIDES = {
    "triangle": 3,
    "quadrilateral": 4,
    "pentagon": 5,
    "hexagon": 6,
    "heptagon": 7,
    "octagon": 8,
    "nonagon": 9,
    "decagon": 10,
}
_NAMES = {sides: name for name, sides in _SIDES.items()}
_TAUGHT = (3, 4, 5, 6, 8)
_QUADRILATERALS = ("square", "rectangle", "rhombus", "parallelogram", "trapezoid")
_HOLDS_FOR = {
    "4 right angles": {"square", "rectangle"},
    "4 congruent sides": {"square", "rhombus"},
    "2 pairs of parallel sides": {"square", "rectangle", "rhombus", "parallelogram"},
    "exactly 1 pair of parallel sides": {"trapezoid"},
}
# By whether its corners are square, and then by whether its sides are equal.
_PARALLELOGRAMS = (("parallelogram", "rhombus"), ("rectangle", "square"))


def _listed_pieces(text: str) -> list[int]:
    counts = {"a": 1, "an": 1, "one": 1, "1": 1, "two": 2, "2": 2, "three": 3, "3": 3}
    sides = _SIDES | dict.fromkeys(_QUADRILATERALS, 4)
    found = re.findall(rf"\b({'|'.join(counts)}) ({'|'.join(sides)})s?\b", text.lower())
    is_all = len(found) == len(words_among(text, sides))
    return sorted(sides[name] for count, name in found for _ in range(counts[count])) if is_all else []


def _named(case: Case, asks: str, sides: int, faults: Sequence[str] = ()) -> Reading:
    if sides not in _TAUGHT:
        faults = [*faults, f"covers polygons with 3, 4, 5, 6 or 8 sides, and this has {sides}"]
    return (
        expect_word(case, asks, _NAMES[sides], _SIDES, faults)
        if sides in _NAMES
        else Reading(asks, faults=faults)
    )


@reader("polygons")
def read_polygon(case: Case, rules: Rules) -> Reading | None:
    corners = corners_of(case.figure)
    if not corners and not words_among(case.story, (*_SIDES, *_QUADRILATERALS, "polygon", "side", "shape")):
        return None
    if re.search(r"perimeter|\barea\b", case.asked):
        return None
    asks_a_name = re.search(
        r"what (?:is (?:the name|this polygon|the new polygon)|polygon)|a hexagon, or", case.asked
    )
    if corners and case.figure.get("cuts") and asks_a_name:
        return _read_pieces(case, count_sides(corners), sides_of_pieces(case.figure))
    if re.search(r"\b(?:cuts?|splits?|divides?|together|combines?)\b", case.story):
        return Reading()
    if corners and asks_a_name:
        return _named(case, "name", count_sides(corners))
    numbers = [n for n in case.question.quantities if not n.spelled]
    if asks_a_name and len(numbers) == 1 and re.search(r"(?:each vertex|is a vertex)\.", case.story):
        return _named(case, "name", int(numbers[0].value))
    shapes = words_among(case.story, _SIDES)
    is_one_shape = (
        len(shapes) == 1 and not numbers and re.search(rf"(?:like|of|is) an? {shapes[0]}\b", case.story)
    )
    if is_one_shape and re.search(r"how many (?:sides|vertices|angles)", case.asked):
        faults = [] if _SIDES[shapes[0]] in _TAUGHT else [f"does not include {shapes[0]}s"]
        return expect_number(case, "describe", _SIDES[shapes[0]], faults=faults)
    return Reading()


def _read_pieces(case: Case, whole: int, pieces: list[int]) -> Reading:
    if pieces and re.search(r"\bjoins?\b|together", case.story):
        faults = ["joins only polygons with 3 or 4 sides"] * (max(pieces) > 4)
        return _named(case, "join", whole, faults)
    if pieces and re.search(r"\b(?:cuts|splits|divides)\b", case.story):
        expected = ", ".join(_NAMES.get(sides, "polygon") for sides in pieces)
        answered = _listed_pieces(case.final.text)
        agrees = answered == pieces if answered else None
        # "Square" may or may not be true of a piece with four sides.
        if agrees and words_among(case.final.text, _QUADRILATERALS):
            agrees = None
        faults = ["cuts only a polygon with 3 or 4 sides"] * (whole > 4)
        return Reading("cut", expected=expected, agrees=agrees, faults=faults)
    return Reading()


def _pictured_quadrilateral(corners: list[complex]) -> str | None:
    edges = edges_of(corners)
    pairs = sum(turn_between(edges[i], -edges[i + 2]) == 0 for i in (0, 1))
    if pairs < 2:
        return "trapezoid" if pairs else None
    is_square_cornered = turn_between(edges[0], edges[1]) == 90
    is_even = abs(abs(edges[0]) - abs(edges[1])) < NEAR
    return _PARALLELOGRAMS[is_square_cornered][is_even]


def _described_quadrilateral(story: str) -> str | None:
    def told(yes: str, no: str) -> bool | None:
        said, denied = bool(re.search(yes, story)), bool(re.search(no, story))
        return said if said != denied else None

    if "exactly 1 pair of parallel sides" in story:
        return "trapezoid"
    right = told(r"4 right angles|sides that meet are perpendicular", r"no right angles|no perpendicular")
    even = told(r"4 (?:congruent|equal) sides", r"two different lengths")
    if right is None or even is None or not (right or even or "2 pairs of parallel sides" in story):
        return None
    return _PARALLELOGRAMS[right][even]


@reader("quadrilaterals")
def read_quadrilateral(case: Case, rules: Rules) -> Reading | None:
    corners = corners_of(case.figure)
    named = list(dict.fromkeys(words_among(case.story, _QUADRILATERALS)))
    if (
        len(corners) != 4
        and not named
        and not re.search(r"quadrilateral|(?:four|4)[ -](?:\w+ )?side", case.story)
    ):
        return None
    if re.search(r"perimeter|\barea\b", case.asked):
        return None
    if re.search(r"most (?:exact|precise|specific) name", case.asked):
        name = _pictured_quadrilateral(corners) if len(corners) == 4 else _described_quadrilateral(case.story)
        return expect_word(case, "classify", name, _QUADRILATERALS) if name else Reading("classify")
    offered = {p: holds for p, holds in _HOLDS_FOR.items() if p in case.asked}
    if contrast := re.search(r"every (\w+)(?: have)?, but not every (\w+)", case.asked):
        true = [p for p, holds in offered.items() if contrast[1] in holds and contrast[2] not in holds]
    else:
        is_shared = len(named) == 2 and re.search(r"both \w+ always have|must both", case.asked)
        true = [p for p, holds in offered.items() if is_shared and set(named) <= holds]
    return expect_word(case, "compare", true[0], _HOLDS_FOR) if len(true) == 1 else Reading()
