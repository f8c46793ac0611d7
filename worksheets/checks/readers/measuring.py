"""Choosing a unit, and reading a ruler, scale or container."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import Any

from worksheets.checks.case import Case
from worksheets.checks.parsing.quantity import Quantity, round_to
from worksheets.checks.parsing.units import UNITS, units_named
from worksheets.checks.readers import Reading, reader
from worksheets.checks.readers.judging import all_agree, expect_number, names_it
from worksheets.records import read_asset
from worksheets.standards import Rules

_NEEDS_EXACT = re.compile(r"no difference at all|price depends|has to be correct|none left over")
_NEEDS_ESTIMATE = re.compile(r"just wants to give|only curious|only wants a quick idea")
_ASKS_FOR_THE_READING = re.compile(
    r"nearest|how (?:long|heavy) is it"
    r"|how (?:long is|heavy is|much does) the (?!ruler|scale|container)[^.?,]+, in \w+\?"
)
# In millimeters, grams or milliliters, and as rough as the sizes of the things that they are compared with.
_SIZES = (
    {"millimeter": 1, "centimeter": 10, "meter": 1000, "kilometer": 1_000_000}
    | {"inch": 25, "foot": 305, "yard": 914, "mile": 1_609_000}
    | {"gram": 1, "kilogram": 1000, "ounce": 28, "pound": 454}
    | {"milliliter": 1, "liter": 1000, "cup": 237, "pint": 473, "quart": 946, "gallon": 3785}
)
_GRAINS = {"half": Fraction(1, 2), "quarter": Fraction(1, 4), "eighth": Fraction(1, 8)}
_MEASURING = re.compile(
    r"measur|estimat|ruler|scale|weigh|\bmass\b|\bholds?\b|how (?:long|tall|heavy)|length"
)


@cache
def _facts() -> dict[str, Any]:
    """The sizes of well-known things, from the list that stories draw on."""
    facts: dict[str, Any] = read_asset("plans/measuring.yaml")
    return facts


def _outside(named: set[str], rules: Rules) -> list[str]:
    plurals = sorted(UNITS[name].plural for name in named & set(_SIZES) - set(rules.units))
    return [f"does not include {' or '.join(plurals)}"] if plurals else []


def _fitting_unit(case: Case, offered: set[str]) -> str | None:
    """Known only where the story likens the object to a well-known one."""
    likened = [
        (facts, size)
        for facts in _facts().values()
        for name, size in facts["benchmarks"].items()
        if re.search(rf"{facts['like']} {name}[.,]", case.story)
    ]
    if len(likened) != 1:
        return None
    facts, size = likened[0]
    counts = {name: size / _SIZES[name] for name in offered if name in facts["units"]}
    if stated := [number.value for number in case.given if not number.spelled and not number.unit]:
        fitting = [name for name, count in counts.items() if count / 2 <= stated[0] <= count * 2]
    else:
        # The largest unit that goes into it, unless the next one down gives a handy number too.
        usable = sorted((count, name) for name, count in counts.items() if count >= 1)
        fitting = [name for place, (count, name) in enumerate(usable) if not place or count <= 60]
    return fitting[0] if len(fitting) == 1 else None


@reader("choosing_units")
def read_choice_of_unit(case: Case, rules: Rules) -> Reading | None:
    offered = {unit.name for unit in units_named(case.asked)}
    weighs_precision = "estimat" in case.asked and "exact" in case.asked
    if not (weighs_precision or re.search(r"\bunits?\b", case.asked) or (offered and " or " in case.asked)):
        return None
    asks = "precision" if weighs_precision else "unit"
    answered = {unit.name for unit in units_named(case.final.text)}
    reading = Reading(asks, faults=_outside(answered, rules))
    if not (unit := _fitting_unit(case, offered)) or len(answered) != 1:
        return reading
    expected, agrees = UNITS[unit].plural, answered == {unit}
    if not weighs_precision:
        return replace(reading, expected=expected, agrees=agrees)
    needs = [
        need
        for need, cue in (("exact", _NEEDS_EXACT), ("estimate", _NEEDS_ESTIMATE))
        if cue.search(case.story)
    ]
    if len(needs) != 1 or (named := names_it(case, needs[0], ("exact", "estimate"))) is None:
        return reading
    return replace(reading, expected=f"{needs[0]}, in {expected}", agrees=agrees and named)


def _shown(case: Case, figure: Mapping[str, Any]) -> tuple[Fraction, Fraction] | None:
    """What the tool shows, to the precision that is asked for, and that precision."""
    exact = Fraction(str(figure["reading"])) - figure.get("start", 0)
    grain = Fraction(figure["step"], figure["parts"])
    if nearest := re.search(r"nearest ([\w/]+)", case.story):
        word = nearest[1]
        if word not in (*_GRAINS, figure["unit"], "1/2", "1/4", "1/8"):
            return None
        grain = Fraction(word) if "/" in word else _GRAINS.get(word, Fraction(1))
    elif exact % grain:
        return None
    return round_to(exact, grain), grain


@reader("measuring")
def read_measurement(case: Case, rules: Rules) -> Reading | None:
    figure = case.figure if case.figure_kind in ("ruler", "scale", "container") else None
    if not figure and not _MEASURING.search(case.story):
        return None
    told = [number for number in case.question.quantities if number.unit and not number.spelled]
    named = {number.unit.name for number in told if number.unit} | ({figure["unit"]} if figure else set())
    faults, shown = _outside(named, rules), _shown(case, figure) if figure else None
    if shown and shown[1].denominator > (rules.numbers.largest_denominator or 1):
        faults.append(f"does not measure to the nearest {shown[1]} of a unit")
    compares = bool(
        re.search(r"estimat|guess", case.story) and re.search(r"closer|too high|\boff\b", case.asked)
    )
    if len(named) != 1 or (figure and not shown):
        return Reading("compare" if compares else "", faults=faults)
    unit, values = named.pop(), [number.value for number in told]
    if compares:
        return replace(_read_comparison(case, told, shown[0] if shown else None, unit), faults=faults)
    counts = [n.value for n in case.question.quantities if not n.unit and not n.spelled and n.form == "whole"]
    if shown and not values and not counts and _ASKS_FOR_THE_READING.search(case.story):
        return expect_number(case, "read", shown[0], unit, faults)
    if shown and len(values) == 1 and not counts and re.search(r"how much longer|how many more", case.asked):
        return expect_number(case, "use", abs(values[0] - shown[0]), unit, faults)
    if (
        shown
        and len(counts) == 1
        and not values
        and "total mass" in case.asked
        and re.search("just like it|of them", case.story)
    ):
        return expect_number(case, "use", counts[0] * shown[0], unit, faults)
    return Reading(faults=faults)


def _read_comparison(case: Case, told: list[Quantity], actual: Fraction | None, unit: str) -> Reading:
    estimates = [number.value for number in told]
    if actual is None and re.search(
        r"estimat.*\d.*\. .*(?:measures and gets|turns out to be) \d", case.story
    ):
        actual = estimates.pop()
    if actual is None:
        return Reading("compare")
    gaps = sorted((abs(estimate - actual), estimate) for estimate in estimates)
    if "which estimate is closer" in case.asked and len(gaps) == 2 and gaps[0][0] < gaps[1][0]:
        return expect_number(case, "compare", gaps[0][1], unit)
    if "too high" in case.asked and "how much" in case.asked and len(gaps) == 1:
        side = "high" if estimates[0] > actual else "low"
        reading = expect_number(case, "compare", gaps[0][0], unit)
        agrees = all_agree((reading.agrees, names_it(case, side, ("high", "low"))))
        return replace(reading, expected=f"{reading.expected} too {side}", agrees=agrees)
    return Reading("compare")
