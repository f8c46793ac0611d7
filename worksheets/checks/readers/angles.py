"""Lines, angles and triangles, from a figure's data or from the measures in the question."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from worksheets.checks.case import Case
from worksheets.checks.readers import Reading, reader
from worksheets.checks.readers.geometry import corners_of, edges_of, turn_between
from worksheets.checks.readers.judging import (
    all_agree,
    expect_letters,
    expect_number,
    expect_word,
    names_it,
)
from worksheets.standards import Rules

_SLANTING = "intersecting but not perpendicular"
_RELATIONS = ("parallel", "perpendicular", _SLANTING)
_ANGLES = ("acute", "right", "obtuse", "straight")
_BY_SIDES = ("equilateral", "isosceles", "scalene")
# Across, up and back, for the corners of a lettered prism.
_CORNERS = dict(
    zip("ABCDEFGH", ((x, y, z) for z in (0, 1) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))), strict=True)
)


def _relation(first: Sequence[Sequence[float]], second: Sequence[Sequence[float]]) -> str:
    angle = turn_between(*(complex(*end) - complex(*start) for start, end in (first, second)))
    return {0: "parallel", 180: "parallel", 90: "perpendicular"}.get(angle, _SLANTING)


def _edge_relation(first: str, second: str) -> str:
    ways = [
        [a != b for a, b in zip(*map(_CORNERS.__getitem__, edge), strict=True)] for edge in (first, second)
    ]
    if sum(ways[0]) != 1 or sum(ways[1]) != 1:
        return ""
    return "parallel" if ways[0] == ways[1] else "perpendicular" if set(first) & set(second) else ""


@reader("lines")
def read_lines(case: Case, rules: Rules) -> Reading | None:
    if not re.search(r"parallel|perpendicular|intersect", f"{case.story} {case.answered}"):
        return None
    figure, text = case.figure, case.question.text
    segments: Mapping[str, Any] = figure["segments"] if case.figure_kind == "lines" else {}
    if len(segments) == 2 and _SLANTING in case.asked:
        return expect_word(case, "relate", _relation(*segments.values()), _RELATIONS)
    wanted = re.search(
        r"(intersects, but is not perpendicular|is parallel|is perpendicular)"
        r" to,? (?:line|edge) ([A-Z]{1,2})\b",
        text,
    )
    if not wanted or "which" not in case.asked:
        return Reading()
    relation, given = _SLANTING if "not" in wanted[1] else wanted[1].removeprefix("is "), wanted[2]
    if given in segments:
        options = [name for name in segments if name != given]
        found = [name for name in options if _relation(segments[given], segments[name]) == relation]
    elif figure.get("lettered") and re.fullmatch("[A-H]{2}", given):
        options = [edge for edge in re.findall(r"\b[A-H]{2}\b", text) if edge != given]
        found = [edge for edge in options if _edge_relation(given, edge) == relation]
    else:
        return Reading("find")
    return expect_letters(case, "find", found, options) if len(found) == 1 else Reading("find")


def _degrees(case: Case) -> list[Fraction]:
    return [
        Fraction(text)
        for text in re.findall(r"(?<![\d.,/])(\d{1,3}(?:\.\d{1,3})?) ?(?:°|degrees)", case.story)
    ]


def _about_angles(case: Case) -> str:
    """The story, less an opener that speaks of none: its "double play" doubles no angle."""
    opener, _, rest = case.story.partition(". ")
    return case.story if re.search(r"angle|°|degree|\d", opener) or not rest else rest


def _kind(degrees: Fraction | int) -> str:
    return _ANGLES[(degrees >= 90) + (degrees > 90) + (degrees == 180)]


@reader("angle_kinds")
def read_kind_of_angle(case: Case, rules: Rules) -> Reading | None:
    text = f"{case.asked} {case.answered}"
    if not re.search(
        r"acute|obtuse|equilateral|isosceles|scalene|(?:kind|type) of|classif|\bright\b|straight", text
    ):
        return None
    if re.search(r"measure(?: of|\?)|how many degrees", case.asked):
        return None
    if "triang" in case.story:
        return _read_triangle(case)
    sizes = case.figure["parts"] if case.figure_kind == "angles" else _degrees(case)
    if len(sizes) != 1 or re.search(r"half|twice|double|triple", _about_angles(case)):
        return Reading("angle")
    if sizes[0] > 180:
        return Reading("angle", faults=["covers angles up to 180°"])
    return expect_word(case, "angle", _kind(sizes[0]), _ANGLES)


def _read_triangle(case: Case) -> Reading:
    angles: Sequence[Fraction | int] = _degrees(case)
    sides: list[Any] = [n.base for n in case.question.quantities if n.unit and "length" in n.unit.dimension]
    if len(corners := corners_of(case.figure)) == 3:
        edges = edges_of(corners)
        # Equal angles face equal sides.
        angles = sides = [turn_between(-edges[i - 1], edge) for i, edge in enumerate(edges)]
    elif (len(angles) == 3 and sum(angles) != 180) or (len(sides) == 3 and 2 * max(sides) >= sum(sides)):
        return Reading("triangle", faults=["needs a triangle that can exist, and these measures make none"])
    expected: dict[str, Sequence[str]] = {}
    if re.search(r"acute|by its angles", case.asked):
        expected[_kind(max(angles)) if len(angles) == 3 else ""] = _ANGLES
    if re.search(r"scalene|by its sides", case.asked):
        expected[_BY_SIDES[len(set(sides)) - 1] if len(sides) == 3 else ""] = _BY_SIDES
    if not expected or "" in expected:
        return Reading("triangle")
    verdicts = {names_it(case, name, options) for name, options in expected.items()}
    return Reading("triangle", expected=" and ".join(expected), agrees=all_agree(verdicts))


@reader("missing_angle")
def read_missing_angle(case: Case, rules: Rules) -> Reading | None:
    figure = case.figure
    if figure.get("kind") != "angles" and not re.search(r"angle|°|degrees", case.story):
        return None
    if not re.search(r"measure|how many degrees|how (?:big|large|wide)|size", case.asked):
        return Reading() if case.calculations else None
    if figure.get("kind") == "angles":
        return _read_diagram(case, figure)
    if "triang" not in case.story and len(corners_of(figure)) != 3:
        return Reading()
    known = _degrees(case)
    if labels := figure.get("angles"):
        # An angle with a small square has no label.
        known = [
            Fraction(text or 90)
            for text in labels
            if text.isdigit() or (not text and "right" in figure.get("marks", ()))
        ]
    elif "right triangle" in case.story and 90 not in known:
        known.append(Fraction(90))
    if len(known) != 2 or not re.search(
        r"nth angle|question mark|other acute angle|missing angle", case.asked
    ):
        return Reading("triangle")
    if re.search(r"(?:more|less|larger|smaller) than|isosceles|each", _about_angles(case)):
        return Reading("triangle")
    return replace(expect_number(case, "triangle", 180 - sum(known)), expected=f"{180 - sum(known)}°")


def _read_diagram(case: Case, figure: Mapping[str, Any]) -> Reading:
    labels, whole = figure["labels"], figure["whole"]
    known = [int(text) for text in labels if text.isdigit()]
    total = int(whole) if whole.isdigit() else sum(figure["parts"])
    if whole == "?" and len(known) == len(figure["parts"]):
        return expect_number(case, "diagram", sum(known))
    if labels.count("?") == 1 and len(known) == len(labels) - 1 and (whole.isdigit() or total in (90, 180)):
        return expect_number(case, "diagram", total - sum(known))
    return Reading("diagram")
