"""For each kind of topic: whether the problem needs it, and the limits that go beyond single operations.

Each function yields faults, worded to follow the standard's code.
"""

import math
import re
from collections.abc import Callable, Iterator
from itertools import combinations

from worksheets.checks.amounts import all_meanings, meanings
from worksheets.checks.case import Case
from worksheets.checks.elapsed import find_span
from worksheets.checks.limits.operations import Operation
from worksheets.checks.parsing.expressions import branches, signs_in
from worksheets.checks.parsing.marking import Q
from worksheets.checks.parsing.units import HOUR, Unit, units_named
from worksheets.standards import Rules

_MEASURE_WORDS = {
    "perimeter": re.compile(
        r"perimeter|around|border|fenc|\bedges?\b|frame|outline|\btrim|surround|all (?:\w+ )?sides"
    ),
    "area": re.compile(
        r"\barea\b|square (?:unit|inch|f[eo]|yard|\w*met|mile|tile)|\bsquares\b|\bsq\b|\bcover|\btiles\b"
    ),
    "volume": re.compile(r"volume|cubic|\bcubes\b"),
}
_RECTANGLE_WORDS = re.compile(r"rectang|\bwide\b|\bsquare\b(?! \w+[st]\b)")
_SQUARES_TO_COUNT = re.compile(
    r"squares|tiles|grid|rows|square units|unit square|square (?!\w*(?:inch|f[eo]|yard|met))\w+s\b"
)
_MANY_SIDED = {"heptagon": 7, "octagon": 8, "nonagon": 9, "decagon": 10, "stop sign": 8}
_NOT_A_RECTANGLE = re.compile(r"\b(?:triang|pentagon|hexagon|octagon|circle|circular|trapezoid|prism)\w*")
_PATTERN_WORDS = re.compile(
    r"pattern|rule|sequence|continu|machine|input|keeps?\b|\b(?:each|every) \w+|\bnext\b|doubl|tripl"
)
_TWO_PART_RULE = re.compile(
    r"\b(?:doubl|tripl|multipl|divid)\w+ [^.?]{0,30}(?:and|then) (?:then )?"
    r"(?:add|subtract)|\b(?:add|subtract)s? \d+,? (?:and |then )+(?:doubl|multipl|divid)"
)


def _remainder(case: Case, operations: list[Operation], rules: Rules) -> Iterator[str]:
    if not any(operation.has_remainder for operation in operations):
        yield "needs a division that leaves a remainder"
    elif re.search(rf"{Q} ?[Rr] ?{Q}", case.final.skeleton):
        yield f"needs an answer that says what the remainder means in the story, not just {case.final.text}"


def _change(case: Case, operations: list[Operation], rules: Rules) -> Iterator[str]:
    money = [number for number in case.given if number.is_money]
    if not money and not re.search(r"dollar|quarter|coin|bill", case.story):
        yield "is about making change, and this has no money in it"
    elif not any(operation.sign == "subtract" for operation in operations) and "change" not in case.asked:
        yield "is about making change, and this finds none"
    used = all_meanings(number for step in case.calculations for number in (*step.inputs, *step.results))
    amounts = [number for number in money if meanings(number) & used]
    amounts += [result for step in case.calculations for result in step.results if result.is_money]
    if rules.most_money and (over := [number for number in amounts if number.base > 100 * rules.most_money]):
        yield f"goes up to ${rules.most_money}.00, and this has {over[0].text}"


def _share_as_fraction(case: Case, operations: list[Operation], rules: Rules) -> Iterator[str]:
    if not any(answer.written for answer in case.answers):
        yield "needs an answer written as a fraction"
    elif not any(operation.sign == "divide" for operation in operations):
        yield "needs one whole number divided by another"


def _common_multiple(case: Case, operations: list[Operation], rules: Rules) -> Iterator[str]:
    wholes = {
        n.bottom if n.written else int(n.value)
        for n in case.given[:12]
        if n.written or n.value.denominator == 1
    }
    multiples = {math.lcm(*pair) for pair in combinations(wholes - {0, 1}, 2)}
    shown = {n.bottom if n.written else n.value for n in case.solution.quantities}
    if not multiples & shown or not re.search(
        r"multiple|common denominator|\blc[md]\b", f"{case.story} {case.working}"
    ):
        yield "needs the least common multiple of two numbers"
    elif len({step.inputs[0].value for step in case.steps if step.kind == "multiples"}) > 2:
        yield "finds the least common multiple of two numbers, not more"


def converted_units(case: Case) -> set[Unit]:
    """Units of which the problem has two or more of one dimension."""
    numbers = [part for number in (*case.given, *case.answers) for part in number.parts or (number,)]
    units = units_named(case.story) | {number.unit for number in numbers if number.unit}
    measures = {unit for unit in units if unit.dimension not in ("time", "calendar", "money")}
    return {
        unit
        for unit in measures
        if any(other != unit and other.dimension == unit.dimension for other in measures)
    }


def _conversion(case: Case, operations: list[Operation], rules: Rules) -> Iterator[str]:
    units = converted_units(case)
    measured = {number.unit for number in (*case.given, *case.answers)} | units_named(case.asked)
    if others := sorted(unit.plural for unit in units & measured if unit.name not in rules.units):
        yield f"does not include {' or '.join(others)}"
    elif not units:
        yield f"needs a change from one of its units to another ({', '.join(rules.units)})"
    elif not any(_states_equivalence(sentence, case, units) for sentence in case.question.sentences):
        large, small = sorted(units, key=lambda unit: (unit.dimension, -unit.size))[:2]
        yield (
            f"needs the question to say what one unit equals, "
            f"such as 1 {large.name} = {large.size // small.size:,} {small.plural}"
        )


def _states_equivalence(sentence: str, case: Case, units: set[Unit]) -> bool:
    numbers = case.question.within(sentence)
    named = units_named(sentence) | {number.unit for number in numbers if number.value == 1 and number.unit}
    return any(
        number.unit
        and number.unit != unit
        and number.unit.dimension == unit.dimension
        and number.base == unit.size
        for number in numbers
        for unit in named & units
    )


def _elapsed_time(case: Case, operations: list[Operation], rules: Rules) -> Iterator[str]:
    assert rules.time
    if not case.clocks:
        yield "needs a start time or an end time"
    span = find_span(case)
    if not span:
        return
    if span.seconds > rules.time.most_hours * HOUR.size:
        yield f"covers {rules.time.most_hours} hours at most"
    if rules.time.whole_hours and span.seconds % HOUR.size:
        yield "counts only whole hours"
    if span.crosses_noon and not rules.time.may_cross_noon:
        yield f"stays within a.m. or within p.m., and this goes from {span.start.text} to {span.end.text}"
    if rules.one_step and span.steps > 1:
        yield "takes only one step"


def _measure(case: Case, operations: list[Operation], rules: Rules) -> Iterator[str]:
    text = f"{case.story} {case.working}"
    named = [
        measure
        for measure in _MEASURE_WORDS
        if re.search(rf"\b(?:the|its) (?:total )?{measure}\b", case.asked)
    ]
    if not any(_MEASURE_WORDS[measure].search(text) for measure in rules.measures) or (
        named and not set(named) & set(rules.measures)
    ):
        yield f"needs a problem about {' or '.join(rules.measures)}"
    shape = _NOT_A_RECTANGLE.search(case.story) if rules.rectangles_only else None
    if shape and not _RECTANGLE_WORDS.search(case.story.replace("rectangular prism", "")):
        yield f'covers only rectangles and squares, not "{shape[0]}"'
    if rules.most_sides and (sides := _most_sides(case)) > rules.most_sides:
        yield f"covers shapes with up to {rules.most_sides} sides, and this has {sides}"
    if rules.counted_squares and not case.figure and not _SQUARES_TO_COUNT.search(text):
        yield "finds area by counting squares, and this has none to count"


def _most_sides(case: Case) -> int:
    """From a shape's name, a count of its sides, or the lengths that one step adds."""
    counts = [sides for shape, sides in _MANY_SIDED.items() if shape in case.story]
    counts += [
        int(number.value)
        for number in case.given
        if re.match(r"(?:equal |straight )?side[sd]\b", number.after) and not number.unit
    ]
    counts += [len(step.inputs) for step in case.calculations if step.tree and signs_in(step.tree) == {"+"}]
    return max(counts, default=0)


def _pattern(case: Case, operations: list[Operation], rules: Rules) -> Iterator[str]:
    if not _PATTERN_WORDS.search(f"{case.story} {case.working}"):
        yield "needs a number pattern or a rule"
    elif _TWO_PART_RULE.search(case.story) and len({operation.sign for operation in operations}) > 1:
        yield "needs a rule with just one operation"


def _equation(case: Case, operations: list[Operation], rules: Rules) -> Iterator[str]:
    equation = case.final_equation or next((step for step in case.steps if step.kind == "equation"), None)
    if not equation or not equation.tree:
        yield "needs an equation with one letter for the unknown, such as n + 14 = 52"
    # The tree joins the two sides with one more sign.
    elif len(list(branches(equation.tree))) > 2:
        yield f"allows one operation, and {equation.text} has more"
    elif not case.final_equation and not re.search("equation|number sentence", case.story):
        yield "asks the child to write an equation, and this question does not"


TOPICS: dict[str, Callable[[Case, list[Operation], Rules], Iterator[str]]] = {
    "remainder": _remainder,
    "change": _change,
    "share_as_fraction": _share_as_fraction,
    "common_multiple": _common_multiple,
    "conversion": _conversion,
    "elapsed_time": _elapsed_time,
    "measure": _measure,
    "pattern": _pattern,
    "equation": _equation,
}
