"""Finding an angle of a triangle, or one of several angles side by side."""

from typing import Any

from worksheets.figures.angles import NARROWEST
from worksheets.phrases import joined
from worksheets.plans.methods.angles import triangle_with, whole_degrees
from worksheets.plans.methods.data_values import whole_slips
from worksheets.plans.quantity import Quantity, whole
from worksheets.plans.toolbox import Working, method, need, picture


@picture
def triangle_missing_an_angle(first: Quantity, second: Quantity) -> dict[str, Any]:
    corners, angles = triangle_with(first, second)
    missing = angles.index(int(180 - first.value - second.value))
    labels = ["?" if i == missing else "" if angle == 90 else str(angle) for i, angle in enumerate(angles)]
    return {
        "kind": "polygon",
        "corners": corners,
        "angles": labels,
        "marks": ["right"] * (90 in (first.value, second.value)),
    }


def _rest_of(total: int, parts: list[int], wrong_totals: dict[int, str]) -> Working:
    known, lines = sum(parts), []
    need(total - known >= NARROWEST)
    wrong = [(other - known, cause) for other, cause in wrong_totals.items()]
    if parts[1:]:
        lines += ["Put the angles that you know together.", f"{joined('+', parts)} = {known}"]
        wrong[:0] = [
            (known, "stopped after adding the known angles"),
            (total - parts[0], "took away only one angle"),
        ]
    else:
        wrong[:0] = [(total + known, "added instead of subtracting")]
        wrong.append((known, "thought that the two parts are equal"))
    lines += ["The missing angle is what is left.", f"{total} − {known} = {total - known}"]
    if known % 10 > total % 10:
        wrong.append((total - known + 10, "regrouped without taking away the ten"))
    return Working((whole(total - known),), tuple(lines), slips=whole_slips(total - known, wrong))


@method
def third_angle(first: Quantity, second: Quantity) -> Working:
    return _rest_of(
        180, whole_degrees(first, second), {360: "used 360° as the total", 90: "used 90° as the total"}
    )


@method
def missing_part_of_angle(total: Quantity, *parts: Quantity) -> Working:
    others = {other: f"used {other}° as the whole angle" for other in (180, 90) if other != total.value}
    return _rest_of(whole_degrees(total)[0], whole_degrees(*parts), others)


@method
def whole_angle(first: Quantity, second: Quantity) -> Working:
    a, b = whole_degrees(first, second)
    need(a + b <= 180)
    wrong = [
        (abs(a - b), "subtracted instead of adding"),
        (180 - a - b, "took the parts away from 180°"),
        (max(a, b), "gave the larger part"),
    ]
    if a % 10 + b % 10 > 9:
        wrong.insert(1, (a + b - 10, "forgot the regrouped ten"))
    return Working((whole(a + b),), (f"{a} + {b} = {a + b}",), slips=whole_slips(a + b, wrong))


@picture
def angle_from_parts(first: Quantity, second: Quantity) -> dict[str, Any]:
    parts = whole_degrees(first, second)
    return {"kind": "angles", "parts": parts, "labels": list(map(str, parts)), "whole": "?"}


@picture
def angle_missing_a_part(total: Quantity, *known: Quantity) -> dict[str, Any]:
    parts, labels = whole_degrees(*known), [str(part) for part in known]
    # The unknown part takes its place by the numbers, so that it is not always on one side.
    place = parts[0] % (len(parts) + 1)
    parts.insert(place, whole_degrees(whole(total.value - sum(parts)))[0])
    labels.insert(place, "?")
    return {
        "kind": "angles",
        "parts": parts,
        "labels": labels,
        "whole": "" if total.value in (90, 180) else str(total),
    }
