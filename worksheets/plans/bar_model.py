"""A bar model of each step of an arithmetic problem, for the key."""

import ast
from typing import Any

from worksheets.plans.plan import Step, Worked
from worksheets.plans.quantity import Quantity, numbers_in
from worksheets.plans.situation import Situation

_SCENES_OF_AMOUNTS = {"tally", "stock", "pack", "make", "shop"}
_MOST_BARS, _MOST_PARTS = 3, 6

Bar = dict[str, Any]


def bar_model(situation: Situation, worked: Worked) -> dict[str, Any] | None:
    """None where bars would not show what happens, as in a pattern, a shape or a stretch of time."""
    if (
        situation.bar_model == "none"
        or not set(situation.scenes) <= _SCENES_OF_AMOUNTS
        or any(step.calls_a_method for step in worked.steps)
    ):
        return None
    # A step with a number of its own, such as the 1 of rounding up, is reasoning and has no bar.
    steps = [step for step in worked.steps if len(_names(step)) == len(step.calculation[1])]
    bars = [
        _bar(situation, step, compares=situation.bar_model == "compare" and step is steps[0])
        for step in steps
    ]
    return {"kind": "bar_model", "bars": bars} if 0 < len(bars) <= _MOST_BARS and all(bars) else None


def _names(step: Step) -> list[str]:
    nodes = [node for node in ast.walk(step.formula) if isinstance(node, ast.Name)]
    return [node.id for node in sorted(nodes, key=lambda node: node.col_offset)]


def _bar(situation: Situation, step: Step, *, compares: bool) -> Bar | None:
    sign, operands = step.calculation
    results = numbers_in(*step.working.results)
    given = [(name, _piece(number)) for name, number in zip(_names(step), operands, strict=True)]
    found = [(name, _piece(number, found=True)) for name, number in zip(step.names, results, strict=True)]
    (_, total), *parts = [*found, *given] if sign in "+×" else [*given, *found]
    if sign in "+−":
        if compares:
            # The gap is called `d` where it is given, and is otherwise what the step finds.
            parts.sort(key=lambda part: part[0] == "d")
        shape = "compare" if compares else "parts"
        return (
            {"shape": shape, "total": total, "parts": [piece for _, piece in parts]}
            if len(parts) <= _MOST_PARTS
            else None
        )
    if len(operands) > 2:
        return None
    first, second, *left_over = parts
    (_, count), (_, each) = sorted((first, second), key=lambda part: not _counts(situation, part[0]))
    if not count["size"].is_integer():
        return None
    return {
        "shape": "groups",
        "total": total,
        "count": count,
        "parts": [each, *(piece for _, piece in left_over)],
    }


def _counts(situation: Situation, name: str) -> bool:
    role = situation.within.get(name, situation.numbers.get(name))
    return role == "count" or (name in ("n", "s") and role != "each")


def _piece(number: Quantity, *, found: bool = False) -> dict[str, Any]:
    return {"text": str(number), "size": float(number.value), "found": found}
