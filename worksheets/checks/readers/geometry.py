"""The plane geometry of a figure. A point, or the step along an edge, is a complex number."""

import cmath
import math
from collections.abc import Mapping, Sequence
from typing import Any

# Lengths that differ by less are equal, since a figure's corners are rounded.
NEAR = 0.01


def corners_of(figure: Mapping[str, Any]) -> list[complex]:
    return [complex(*corner) for corner in figure["corners"]] if figure.get("kind") == "polygon" else []


def edges_of(corners: Sequence[complex]) -> list[complex]:
    return [corners[(i + 1) % len(corners)] - corner for i, corner in enumerate(corners)]


def turn_between(first: complex, second: complex) -> int:
    """In whole degrees, from 0 to 180."""
    return round(abs(math.degrees(cmath.phase(second / first))))


def count_sides(corners: Sequence[complex]) -> int:
    edges = edges_of(corners)
    return sum(turn_between(edges[i - 1], edge) > 0 for i, edge in enumerate(edges))


def _split(piece: list[complex], ends: Sequence[complex]) -> list[list[complex]]:
    """The two pieces that a cut makes, or the piece itself if the cut does not cross it."""
    outline = list(piece)
    for end in ends:
        if all(abs(end - corner) > NEAR for corner in outline):
            sides = enumerate(zip(outline, edges_of(outline), strict=True), 1)
            place = next(
                (i for i, (start, edge) in sides if turn_between(end - start, start + edge - end) == 0), None
            )
            if place is None:
                return [piece]
            outline.insert(place, end)
    i, j = sorted(min(range(len(outline)), key=lambda k: abs(outline[k] - end)) for end in ends)
    parts = [outline[i : j + 1], outline[j:] + outline[: i + 1]]
    return parts if min(map(len, parts)) > 2 else [piece]


def sides_of_pieces(figure: Mapping[str, Any]) -> list[int]:
    """Empty where cuts cross, which this cannot follow."""
    pieces = [corners_of(figure)]
    for cut in figure["cuts"]:
        pieces = [part for piece in pieces for part in _split(piece, [complex(*end) for end in cut])]
    return sorted(map(count_sides, pieces)) if len(pieces) == len(figure["cuts"]) + 1 else []
