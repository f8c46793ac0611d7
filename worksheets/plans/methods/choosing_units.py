"""Choosing a unit. The story likens the object to a well-known one, so that its size is never a guess."""

import math
import re
from fractions import Fraction
from functools import cache
from typing import Any

from worksheets.phrases import series
from worksheets.plans.quantity import Quantity, whole
from worksheets.plans.setting import measure_of
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, need
from worksheets.plans.units import Unit, units
from worksheets.records import read_asset
from worksheets.stories.grammar import with_article

_MEASURES = {"length": "length", "weight": "how heavy something is", "liquid": "how much something holds"}
# Beyond this many, nobody would use the unit: 200 centimeters is usual, and 200 cups is not.
_TOO_MANY = {"length": 500, "weight": 100, "liquid": 60}
# Races are run in thousands of these.
_TOO_MANY_STRIDES = 10_000
_LIKE_ENOUGH = 1.4
_SEEMED = {"big": "smaller", "small": "bigger"}


@cache
def _words() -> dict[str, Any]:
    return read_asset("plans/measuring.yaml")


@drawer
def measuring_words(draw: Draw, purpose: str) -> str:
    assert draw.unit
    text: str = draw.rng.choice(_words()[measure_of(draw.unit.name)][purpose])
    return text.replace("weight", "mass").replace("weighs", "has a mass of") if draw.unit.metric else text


@drawer
def measuring_action(draw: Draw, thing: str) -> str:
    return measuring_words(draw, "setup").replace("_", thing)


@drawer
def likened_to(draw: Draw, amount: Quantity) -> str:
    assert draw.unit
    words, size = _words()[measure_of(draw.unit.name)], amount.value * draw.unit.size
    near = [name for name, own in words["benchmarks"].items() if max(own / size, size / own) <= _LIKE_ENOUGH]
    need(near)
    return f"{words['like']} {draw.rng.choice(near)}"


def _benchmark(likeness: str) -> tuple[str, int]:
    """What is measured, and the size of the well-known thing."""
    measure = next(measure for measure, words in _words().items() if likeness.startswith(words["like"]))
    name = likeness.removeprefix(_words()[measure]["like"]).strip()
    return measure, _words()[measure]["benchmarks"][name]


def _misfit(unit: Unit, likeness: str, count: Quantity | None) -> str:
    """Why the unit plainly will not do; empty if anyone could defend it."""
    measure, size = _benchmark(likeness)
    if measure_of(unit.name) != measure:
        return "kind"
    many = Fraction(size, unit.size)
    too_many = _TOO_MANY_STRIDES if unit.name in ("meter", "yard") else _TOO_MANY[measure]
    least, most = (count.value / 6, count.value * 6) if count else (Fraction(1, 2), too_many)
    return "big" if many < least else "small" if many > most else ""


@drawer
def unit_choices(draw: Draw, likeness: str, most: Quantity, count: Quantity | None = None) -> str:
    """The scene's unit among wrong ones of the same system. `count` is a number that needs its unit."""
    right = draw.unit
    assert right
    need(not _misfit(right, likeness, count) and _benchmark(likeness)[1] >= 1.5 * right.size)
    offered = [units()[name] for name in draw.units if units()[name].metric == right.metric]
    wrong = [unit for unit in offered if _misfit(unit, likeness, count)]
    if measure_of(right.name) == "liquid":
        # Bottles are sold by the fluid ounce, so "ounces" is not plainly wrong.
        wrong = [unit for unit in wrong if unit.name != "ounce"]
    draw.rng.shuffle(wrong)
    # Units of the wrong size are the better test. Any others come last, one of each kind.
    alike = [unit for unit in wrong if measure_of(unit.name) == measure_of(right.name)]
    wrong = [*alike, *{measure_of(unit.name): unit for unit in wrong if unit not in alike}.values()]
    names = [unit.plural for unit in (right, *wrong[: int(most.value) - 1])]
    draw.rng.shuffle(names)
    return series(names, "or")


def _one(unit: Unit) -> str:
    like = _words()[measure_of(unit.name)]["units"][unit.name]
    return f"{with_article(unit.name).capitalize()} is about {like}."


@method
def best_unit(likeness: str, choices: str, count: Quantity | None = None) -> Working:
    offered = [unit for unit in units().values() if re.search(rf"\b{unit.plural}\b", choices)]
    misfits = {unit.name: _misfit(unit, likeness, count) for unit in offered}
    fitting = [unit for unit in offered if not misfits[unit.name]]
    need(len(fitting) == 1)
    (measure, size), right = _benchmark(likeness), fitting[0]
    lines, slips = [], []
    for unit in sorted(offered, key=lambda unit: (misfits[unit.name] != "kind", unit.size)):
        misfit = misfits[unit.name]
        if misfit == "kind":
            lines.append(f"{unit.plural.capitalize()} do not measure {_MEASURES[measure]}.")
            slips.append(Slip((unit.plural,), f"chose a unit for {_MEASURES[measure_of(unit.name)]}"))
        elif misfit:
            amount = f"So {count} {unit.plural} is far too {'much' if misfit == 'big' else 'little'}."
            lines.append(f"{_one(unit)} {amount if count else f'That unit is too {misfit} for this job.'}")
            slips.insert(
                0, Slip((unit.plural,), f"thought that {unit.plural} are far {_SEEMED[misfit]} than they are")
            )
    many = size / right.size
    about = count or whole(int(round(many, -max(0, int(math.log10(many / 2))))))
    lines.append(f"{_one(right)} So about {about} {right.plural} makes sense here.")
    return Working((right.plural,), tuple(lines), slips=tuple(slips))


@drawer
def reason_to_measure(draw: Draw) -> str:
    return measuring_words(draw, draw.rng.choice(("estimate", "exact")))


@method
def how_exactly_to_measure(reason: str, likeness: str, choices: str) -> Working:
    unit = best_unit(likeness, choices)
    if reason in _words()[_benchmark(likeness)[0]]["exact"]:
        right, wrong = "an exact measurement", "an estimate"
        line = "Being a little off would cause a problem, so {he} needs an exact measurement."
        cause = "estimated where the measure has to be right"
    else:
        right, wrong = "an estimate", "an exact measurement"
        line = "Being a little off would not matter, so an estimate is enough."
        cause = "thought that every measure has to be exact"
    slips = [Slip((wrong, *unit.results), cause)]
    slips += [Slip((right, *slip.results), slip.cause) for slip in unit.slips]
    slips += [Slip((wrong, *slip.results), f"{cause}, and {slip.cause}") for slip in unit.slips]
    return Working((right, *unit.results), (line, *unit.lines), slips=tuple(slips))
