"""Naming, joining and cutting polygons."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

from worksheets.plans.methods.poses import turn_of, turned
from worksheets.plans.quantity import Quantity, whole
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, need, picture
from worksheets.records import read_asset
from worksheets.stories.grammar import with_article

_NAMES = {3: "triangle", 4: "quadrilateral", 5: "pentagon", 6: "hexagon", 8: "octagon"}
_SIDES = {name: sides for sides, name in _NAMES.items()}


@cache
def _outlines() -> dict[str, Any]:
    return read_asset("plans/outlines.yaml")


def posed(group: str, name: str, stance: str) -> list[list[float]]:
    outlines = _outlines()[group][name]
    return turned(outlines[int(stance.split()[0]) % len(outlines)], turn_of(stance))


@drawer
def polygon_name(draw: Draw) -> str:
    return with_article(draw.rng.choice(list(_SIDES)))


@picture
def polygon_called(name: str, stance: str) -> dict[str, Any]:
    return {"kind": "polygon", "corners": posed("polygons", name.split()[1], stance)}


def _other_counts(sides: int) -> list[int]:
    return sorted(set(_NAMES) - {sides}, key=lambda other: abs(other - sides))


def _naming(sides: int, *lines: str, first: Sequence[tuple[int, str]] = ()) -> Working:
    wrong = [*first, *((other, f"used the name for {other} sides") for other in _other_counts(sides))]
    slips = tuple(Slip((with_article(_NAMES[n]),), cause) for n, cause in wrong if n in _NAMES and n != sides)
    name = with_article(_NAMES[sides])
    return Working((name,), (*lines, f"A polygon with {sides} sides is {name}."), slips=slips)


@method
def name_pictured_polygon(name: str) -> Working:
    sides = _SIDES[name.split()[1]]
    return _naming(
        sides, f"Start at one corner and count the straight sides all the way around. There are {sides}."
    )


@method
def name_by_vertices(vertices: Quantity) -> Working:
    need(vertices.value in _NAMES)
    return _naming(
        int(vertices.value), f"A polygon has as many sides as vertices, so this one has {vertices} sides."
    )


@method
def count_polygon_parts(name: str, part: str) -> Working:
    sides = _SIDES[name.split()[1]]
    lines = [f"{name.capitalize()} has {sides} sides."]
    if part != "sides":
        lines.append(f"A polygon has as many {part} as sides.")
    slips = (Slip((whole(n),), f"took it for {with_article(_NAMES[n])}") for n in _other_counts(sides))
    return Working((whole(sides),), tuple(lines), slips=tuple(slips))


@drawer
def shape_in_pieces(draw: Draw, job: str, count: Quantity) -> str:
    """Its place in the list of outlines."""
    fitting = [
        place
        for place, shape in enumerate(_outlines()["pieces"])
        if len(shape["sides"]) == count.value
        and (max(shape["sides"]) if job == "join" else len(shape["corners"])) <= 4
    ]
    return str(draw.rng.choice(fitting))


def _in_pieces(place: str) -> dict[str, Any]:
    return _outlines()["pieces"][int(place)]


def _piece_names(sides: Sequence[int]) -> str:
    counts = sorted(Counter(sides).items())
    return " and ".join(
        f"{count} {_NAMES[n]}s" if count > 1 else with_article(_NAMES[n]) for n, count in counts
    )


@drawer
def names_of_pieces(draw: Draw, place: str) -> str:
    return _piece_names(_in_pieces(place)["sides"])


@picture
def pieces_of(place: str, stance: str) -> dict[str, Any]:
    shape, degrees = _in_pieces(place), turn_of(stance)
    cuts = [turned(cut, degrees) for cut in shape["cuts"]]
    return {"kind": "polygon", "corners": turned(shape["corners"], degrees), "cuts": cuts}


@method
def name_joined(place: str) -> Working:
    shape = _in_pieces(place)
    sides = len(shape["corners"])
    return _naming(
        sides,
        "Where pieces touch, their sides are inside the new shape, so they do not count.",
        f"Count the straight sides around the outside, from corner to corner. There are {sides}.",
        first=[
            (sides + len(shape["cuts"]), "counted the dashed lines as sides"),
            (sum(shape["sides"]), "added the sides of all the pieces"),
            (shape["sides"][0], "named a piece instead of the whole shape"),
        ],
    )


@method
def name_cut_pieces(place: str) -> Working:
    shape = _in_pieces(place)
    sides: list[int] = shape["sides"]
    lines = ["Count the sides of each piece. A dashed line is a side of both pieces that it touches."]
    for n, count in Counter(sides).items():
        which = f"{'Two' if count == 2 else 'Three'} pieces have {n} sides each. They are {_NAMES[n]}s."
        lines.append(which if count > 1 else f"One piece has {n} sides. It is {with_article(_NAMES[n])}.")
    wrong = [
        ([len(shape["corners"])] * len(sides), "thought that the pieces keep the name of the whole shape"),
        ([*sides[:-1], sides[-1] - 1], "did not count a dashed line as a side"),
        ([sides[0] + 1, *sides[1:]], "counted a side of one piece twice"),
        ([*sides[:-1], sides[-1] + 1], "counted a side of the largest piece twice"),
        ([3] * len(sides), "thought that cutting always makes triangles"),
        ([n + 1 for n in sides], "counted the first side of each piece again at the end"),
    ]
    slips = tuple(
        Slip((_piece_names(counts),), cause)
        for counts, cause in wrong
        if sorted(counts) != sides and set(counts) <= set(_NAMES) and len(set(counts)) < 3
    )
    return Working((_piece_names(sides),), tuple(lines), slips=slips)
