"""Parallel, perpendicular and intersecting lines, on a plan and on a box."""

from typing import Any

from worksheets.phrases import series
from worksheets.plans.methods.poses import turn_of, turned
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, picture

_SLANTING = "intersecting but not perpendicular"
_MEANINGS = {
    "parallel": "stay the same distance apart and would never meet",
    "perpendicular": "meet at a right angle",
    _SLANTING: "cross, but not at a right angle",
}
# The first line of a plan, then a line that stands in each relation to it.
_FIRST = [[-80, -20], [80, -20]]
_PLAN = {
    "parallel": [[-80, 22], [80, 22]],
    "perpendicular": [[-38, 55], [-38, -55]],
    _SLANTING: [[68, 55], [-12, -55]],
}
# The edges of a lettered prism, by the way that they run.
_EDGES = (("AB", "CD", "EF", "GH"), ("AD", "BC", "EH", "FG"), ("AE", "BF", "CG", "DH"))


@drawer
def line_relation(draw: Draw) -> str:
    return draw.rng.choice(list(_MEANINGS))


def _relation(phrase: str) -> str:
    return _SLANTING if "intersect" in phrase else "parallel" if "parallel" in phrase else "perpendicular"


def _figure(segments: dict[str, list[list[int]]], stance: str) -> dict[str, Any]:
    degrees = turn_of(stance)
    return {"kind": "lines", "segments": {name: turned(ends, degrees) for name, ends in segments.items()}}


@picture
def two_lines(relation: str, stance: str) -> dict[str, Any]:
    return _figure({"P": _FIRST, "Q": _PLAN[relation]}, stance)


@picture
def four_lines(letters: str, stance: str) -> dict[str, Any]:
    return _figure(dict(zip(letters, (_FIRST, *_PLAN.values()), strict=True)), stance)


@method
def relate_two_lines(relation: str) -> Working:
    lines = [f"P and Q {_MEANINGS[relation]}.", f"Lines like that are {relation}."]
    if relation == "perpendicular":
        lines.insert(0, "The small square marks a right angle.")
    slips = tuple(
        Slip((other,), f"used the words for lines that {meaning}")
        for other, meaning in _MEANINGS.items()
        if other != relation
    )
    return Working((relation,), tuple(lines), slips=slips)


@method
def find_related_line(letters: str, phrase: str) -> Working:
    wanted, named = _relation(phrase), dict(zip(_MEANINGS, letters[1:], strict=True))
    lines = [
        f"{letter} and {letters[0]} {_MEANINGS[relation]}."
        for relation, letter in sorted(named.items(), key=lambda pair: pair[1])
    ]
    lines.append(f"So {named[wanted]} {phrase} {letters[0]}.")
    slips = tuple(
        Slip((letter,), f"chose a line that is {relation}")
        for relation, letter in named.items()
        if relation != wanted
    )
    return Working((named[wanted],), tuple(lines), slips=slips)


@picture
def lettered_box() -> dict[str, Any]:
    return {"kind": "prism", "size": [7, 4, 4], "lettered": True}


@drawer
def edge_of_a_box(draw: Draw) -> str:
    return draw.rng.choice(draw.rng.choice(_EDGES))


def _edges_by_relation(edge: str) -> dict[str, list[str]]:
    """Edges that neither meet it nor run its way are left out: grade 4 has no word for them."""
    own = next(group for group in _EDGES if edge in group)
    return {
        "parallel": [other for other in own if other != edge],
        "perpendicular": [
            other for group in _EDGES for other in group if other not in own and set(other) & set(edge)
        ],
    }


@drawer
def edge_choices(draw: Draw, edge: str, relation: str) -> str:
    edges = _edges_by_relation(edge)
    right = draw.rng.choice(edges.pop(relation))
    choices = sorted([right, *draw.rng.sample(edges.popitem()[1], 3)])
    return series(choices, "or")


@method
def find_related_edge(edge: str, relation: str, choices: str) -> Working:
    edges = _edges_by_relation(edge)
    right = next(other for other in edges.pop(relation) if other in choices)
    opposite, others = edges.popitem()
    wrong = sorted(other for other in others if other in choices)
    said = {"parallel": f"the same way as {edge} and never", "perpendicular": f"{edge} at a right angle"}
    many, one = (
        (f"each meet {said[opposite]}", f"runs {said[relation]} meets it")
        if relation == "parallel"
        else (f"run {said[opposite]} meet it", f"meets {said[relation]}")
    )
    lines = (
        f"Edges {series(wrong)} {many}. They are {opposite} to it.",
        f"Edge {right} {one}. It is {relation} to {edge}.",
    )
    return Working(
        (right,),
        lines,
        slips=tuple(Slip((other,), f"took {other} for {relation}, but it is {opposite}") for other in wrong),
    )
