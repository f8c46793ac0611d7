"""Classifying and comparing quadrilaterals."""

from typing import Any

from worksheets.phrases import series
from worksheets.plans.methods.polygons import posed
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, need, picture

_PROPERTIES = (
    "4 right angles",
    "4 congruent sides",
    "2 pairs of parallel sides",
    "exactly 1 pair of parallel sides",
)
# What is true of every one of its kind.
_ALWAYS = {
    "square": _PROPERTIES[:3],
    "rectangle": (_PROPERTIES[0], _PROPERTIES[2]),
    "rhombus": _PROPERTIES[1:3],
    "parallelogram": _PROPERTIES[2:3],
    "trapezoid": _PROPERTIES[3:],
}
_CLUES = {
    "square": (
        "4 congruent sides and 4 right angles",
        "4 congruent sides, and the sides that meet are perpendicular",
    ),
    "rectangle": (
        "4 right angles and sides of two different lengths",
        "sides of two different lengths, and the sides that meet are perpendicular",
    ),
    "rhombus": ("4 congruent sides and no right angles", "4 congruent sides, but no perpendicular sides"),
    "parallelogram": (
        "2 pairs of parallel sides, no right angles, and sides of two different lengths",
        "2 pairs of parallel sides and sides of two different lengths, but no perpendicular sides",
    ),
    "trapezoid": ("exactly 1 pair of parallel sides", "2 right angles and exactly 1 pair of parallel sides"),
}
_REASONS = {
    "square": (
        "It has 4 right angles, like a rectangle.",
        "It also has 4 congruent sides, so it is a square.",
    ),
    "rectangle": (
        "It has 4 right angles, so it is a rectangle.",
        "Its sides are not all congruent, so it is not a square.",
    ),
    "rhombus": (
        "It has 4 congruent sides, so it is a rhombus.",
        "It has no right angles, so it is not a square.",
    ),
    "parallelogram": (
        "It has 2 pairs of parallel sides, so it is a parallelogram.",
        "It has no right angles and its sides are not all congruent, so no other name fits better.",
    ),
    "trapezoid": ("It has exactly 1 pair of parallel sides, so it is a trapezoid.",),
}


@drawer
def quadrilateral_name(draw: Draw) -> str:
    return draw.rng.choice(list(_ALWAYS))


@drawer
def quadrilateral_clues(draw: Draw, name: str) -> str:
    return draw.rng.choice(_CLUES[name])


@picture
def marked_quadrilateral(name: str, stance: str) -> dict[str, Any]:
    corners = posed("quadrilaterals", name, stance)
    return {"kind": "polygon", "corners": corners, "marks": ["right", "equal", "parallel"]}


@method
def classify_quadrilateral(clues: str) -> Working:
    """`clues` is a list of properties, or the name of a pictured shape."""
    name = clues if clues in _ALWAYS else next(name for name, told in _CLUES.items() if clues in told)
    lines = list(_REASONS[name])
    if clues == name:
        lines.insert(
            0,
            "Matching arrows mark parallel sides, matching ticks mark congruent sides, "
            "and a small square marks a right angle.",
        )
    elif "perpendicular" in clues:
        lines.insert(0, "Perpendicular sides meet at right angles.")
    slips = []
    for other in sorted(set(_ALWAYS) - {name}, key=lambda o: (len(set(_ALWAYS[o]) ^ set(_ALWAYS[name])), o)):
        if lacking := [needed for needed in _ALWAYS[other] if needed not in _ALWAYS[name]]:
            slips.append(Slip((other,), f"forgot that a {other} needs {lacking[0]}"))
        else:
            slips.append(Slip((other,), "gave a name that fits, but not the most precise one"))
    return Working((name,), tuple(lines), slips=tuple(slips))


@method
def compare_quadrilaterals(first: str, second: str, wanted: str) -> Working:
    """The one property that is always true of `both`, or of the `first` alone."""
    found = [p for p in _ALWAYS[first] if (p in _ALWAYS[second]) == (wanted == "both")]
    need(len(found) == 1 and first != second)
    lines = [f"Every {name} has {series(_ALWAYS[name])}." for name in (first, second)]
    lines.append(
        f"Both lists have {found[0]}." if wanted == "both" else f"Only the list for a {first} has {found[0]}."
    )
    slips = []
    for other in _PROPERTIES:
        has = [name for name in (first, second) if other in _ALWAYS[name]]
        if other != found[0]:
            whose = "both shapes" if has[1:] else f"the {has[0]} alone" if has else "neither shape"
            slips.append(Slip((other,), f"missed that having {other} is always true of {whose}"))
    return Working((found[0],), tuple(lines), slips=tuple(slips))
