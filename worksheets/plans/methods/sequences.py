"""Number patterns and input/output tables. An operation is named as a rule names it."""

import math
import operator
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise, zip_longest
from typing import Any

from worksheets.phrases import series
from worksheets.plans.methods.data_values import Data, ints, wholes, written_like
from worksheets.plans.quantity import Quantity, Value, whole
from worksheets.plans.sampling import choose_grain
from worksheets.plans.toolbox import (
    Draw,
    ImpossibleNumbersError,
    Slip,
    Working,
    drawer,
    method,
    need,
    picture,
    slips_of,
)

_OPERATIONS = {
    "add": ("+", operator.add, "subtract"),
    "subtract": ("−", operator.sub, "add"),
    "multiply by": ("×", operator.mul, "divide by"),
    "divide by": ("÷", operator.truediv, "multiply by"),
}
Pairs = Sequence[tuple[Quantity, Quantity]]


@dataclass(frozen=True)
class _Rule:
    operation: str
    number: Quantity

    def __str__(self) -> str:
        return f"{self.operation} {self.number}"

    def apply(self, term: Quantity) -> Quantity:
        need(self.number.value)
        return written_like((term, self.number))(
            _OPERATIONS[self.operation][1](term.value, self.number.value)
        )

    def run(self, term: Quantity, times: int) -> Data:
        return (following := self.apply(term), *self.run(following, times - 1)) if times else ()

    def shown(self, term: Quantity) -> str:
        need(self.apply(term).value > 0 and self.apply(term).is_writable)
        return f"{term} {_OPERATIONS[self.operation][0]} {self.number} = {self.apply(term)}"

    def mistaken(self, pairs: Pairs) -> list[tuple["_Rule", str]]:
        """The rules that a child might use in its place."""
        (before, after), write = pairs[0], written_like((self.number, pairs[0][0]))
        grain = Fraction(1, math.lcm(self.number.value.denominator, before.value.denominator))
        wrong = [(_Rule(_OPERATIONS[self.operation][2], self.number), "used the opposite operation")]
        if "by" in self.operation:
            way = "add" if after.value > before.value else "subtract"
            wrong += [
                (_Rule(way, write(abs(after.value - before.value))), "checked only the first pair"),
                (_Rule(way, self.number), f"{way}ed the rule's number"),
            ]
        sizes = {
            "made the rule's number too large": self.number.value + grain,
            "made the rule's number too small": self.number.value - grain,
            "doubled the rule's number": 2 * self.number.value,
        }
        return wrong + [(_Rule(self.operation, write(size)), cause) for cause, size in sizes.items() if size]


def _find_rule(pairs: Pairs) -> tuple[_Rule, list[str]]:
    (before, after), write = pairs[0], written_like(tuple(number for pair in pairs for number in pair))
    low, high = sorted((before, after), key=lambda number: number.value)
    need(len(pairs) > 1 and 0 < low.value < high.value)
    by_step = _Rule("add" if after is high else "subtract", write(high.value - low.value))
    by_factor = _Rule("multiply by" if after is high else "divide by", whole(high.value // low.value))
    for rule in (by_step, by_factor):
        if all(rule.apply(first).value == second.value for first, second in pairs):
            break
    else:
        raise ImpossibleNumbersError
    change = [f"Find the change from {before} to {after}.", f"{high} − {low} = {rule.number}"]
    if rule is by_factor:
        change = [
            "Adding or subtracting the same number does not work every time.",
            f"Try {'multiplying' if after is high else 'dividing'}.",
            f"Find how many groups of {low} make {high}.",
            f"{high} ÷ {low} = {rule.number}",
        ]
    elif rule.number.form == "whole" and rule.number.value <= 10:
        # A small change is counted, since second-graders' patterns only add.
        way = "up" if after is high else "back"
        change = [f"Count {way} from {before} to {after}. The change is {rule.number}."]
    checks = [rule.shown(first) for first, _ in pairs[1:3]]
    return rule, [*change, "Check that the same change works again.", *checks, f"The rule is to {rule}."]


def _named(pairs: Pairs) -> Working:
    rule, lines = _find_rule(pairs)
    slips = slips_of((str(other), cause) for other, cause in rule.mistaken(pairs))
    return Working((str(rule),), tuple(lines), slips=slips)


def _used(
    rule: _Rule, pairs: Pairs, lines: list[str], inputs: Data, times: int = 1, lead: Data = ()
) -> Working:
    """Applies the rule `times` over to each input. The answer lists `lead`, and then what comes out."""

    def outputs(used: _Rule) -> Data:
        return (*lead, *(output for term in inputs for output in used.run(term, times)))

    def answer(found: Data) -> tuple[Quantity | Data]:
        return (found[0] if len(found) == 1 else found,)

    lines += [rule.shown(before) for term in inputs for before in (term, *rule.run(term, times - 1))]
    wrong = [(outputs(other), cause) for other, cause in rule.mistaken(pairs)]
    slips = [
        Slip(answer(found), cause)
        for found, cause in wrong
        if all(n.value > 0 and n.is_writable for n in found)
    ]
    return Working(answer(outputs(rule)), tuple(lines), slips=tuple(slips))


@drawer
def pattern_number(draw: Draw, operation: str, role: str) -> Quantity:
    """A step that leaves room for four terms in the scene's band, or a factor."""
    if "by" in operation:
        return whole(draw.rng.choice((2, 2, 3, 4)))
    style, (least, most), (smallest, largest) = draw.style(role), draw.band(role), draw.style("step").range
    grain = choose_grain(style, draw.unit, draw.rng)
    low, high = max(1, math.ceil(smallest / grain)), math.floor(min(largest, (most - least) / 3) / grain)
    need(low <= high)
    size = draw.rng.randint(low, high) * grain
    # In lowest terms, it shows the denominator that the whole pattern uses.
    need(style.form != "fraction" or size.denominator == grain.denominator)
    need(style.form != "decimal" or size.denominator > 1)
    return Quantity(size, style.form)


@drawer
def pattern_terms(draw: Draw, operation: str, number: Quantity, count: Quantity) -> Data:
    (least, most), jumps = draw.band("each"), int(count.value) - 1
    grain = Fraction(1, number.value.denominator)
    room = most / number.value**jumps if "by" in operation else most - number.value * jumps
    low, high = math.ceil(least / grain), math.floor(room / grain)
    need(low <= high)
    start = written_like((number,))(
        grain * draw.rng.randint(low, min(high, low + (20 if "by" in operation else 400)))
    )
    need(start.form != "whole" or start.value > 1)
    rising = (start, *_Rule("multiply by" if "by" in operation else "add", number).run(start, jumps))
    return rising if operation in ("add", "multiply by") else rising[::-1]


@drawer
def first_terms(draw: Draw, terms: Data, count: Quantity) -> Data:
    return terms[: int(count.value)]


@drawer
def terms_around(draw: Draw, terms: Data, place: Quantity) -> Data:
    return terms[: int(place.value) - 1] + terms[int(place.value) :]


@drawer
def table_inputs(draw: Draw, role: str) -> Data:
    """Unevenly spaced, so that the rule has to be read across the table and not down it."""
    style, (least, most) = draw.style(role), draw.band(role)
    grain = choose_grain(style, draw.unit, draw.rng)
    allowed = range(max(2, math.ceil(least / grain)), math.floor(most / grain) + 1)
    need(len(allowed) > 4)
    places = sorted(draw.rng.sample(allowed, 4))
    need(places[1] - places[0] != places[2] - places[1])
    return tuple(Quantity(place * grain, style.form) for place in places)


@drawer
def table_outputs(draw: Draw, inputs: Data, operation: str, number: Quantity) -> Data:
    outputs = tuple(map(_Rule(operation, number).apply, inputs))
    need(all(output.value > 0 for output in outputs))
    return outputs


@picture
def rule_table(left: str, right: str, inputs: Data, outputs: Data) -> dict[str, Any]:
    rows = [list(map(str, row)) for row in zip_longest(inputs, outputs, fillvalue="?")]
    return {"kind": "table", "headings": [left, right], "rows": rows}


@picture
def table_with_gap(labels: str, terms: Data, place: Quantity) -> dict[str, Any]:
    cells = list(map(str, terms))
    cells.insert(int(place.value) - 1, "?")
    rows = [list(row) for row in zip(labels.split(", "), cells, strict=True)]
    return {
        "kind": "table",
        "headings": ["Day" if "Monday" in labels else "{Group}", "{Things}"],
        "rows": rows,
    }


@method
def name_rule(terms: Data) -> Working:
    return _named(list(pairwise(terms)))


@method
def name_table_rule(inputs: Data, outputs: Data) -> Working:
    return _named(list(zip(inputs, outputs, strict=True)))


@method
def next_terms(terms: Data, count: Quantity) -> Working:
    pairs = list(pairwise(terms))
    rule, lines = _find_rule(pairs)
    return _used(rule, pairs, [*lines, "Use the rule to go on."], terms[-1:], int(count.value))


@method
def next_two_terms(terms: Data) -> Working:
    """As two results, since a list of 1 and 2/3 would read as one mixed number."""

    def apart(results: tuple[Value, ...]) -> Data:
        assert isinstance(results[0], tuple)
        return results[0]

    both = next_terms(terms, whole(2))
    slips = tuple(Slip(apart(slip.results), slip.cause) for slip in both.slips)
    return Working(apart(both.results), both.lines, slips=slips)


@method
def missing_term(terms: Data, place: Quantity) -> Working:
    need(place.value in range(2, len(terms) + 1))
    before, after = terms[: int(place.value) - 1], terms[int(place.value) - 1 :]
    pairs = [*pairwise(before), *pairwise(after)]
    rule, lines = _find_rule(pairs)
    need(rule.run(before[-1], 2)[1].value == after[0].value)
    return _used(rule, pairs, [*lines, "Use the rule on the number just before the gap."], before[-1:])


@method
def missing_output(inputs: Data, outputs: Data) -> Working:
    pairs = list(zip(inputs, outputs, strict=False))
    rule, lines = _find_rule(pairs)
    return _used(
        rule,
        pairs,
        ["Look across each row.", *lines, "Use the rule on the last row."],
        inputs[len(outputs) :],
    )


@method
def terms_from_rule(start: Quantity, operation: str, number: Quantity, count: Quantity) -> Working:
    rule = _Rule(operation, number)
    lines = [f"Start with {start}. Use the rule on each number to get the next one."]
    return _used(rule, [(start, rule.apply(start))], lines, (start,), int(count.value) - 1, (start,))


@method
def outputs_from_rule(inputs: Data, outputs: Data, operation: str, number: Quantity) -> Working:
    rule = _Rule(operation, number)
    need(rule.apply(inputs[0]).value == outputs[0].value)
    lines = ["Use the rule on the first number in each unfinished row."]
    return _used(rule, [(inputs[0], outputs[0])], lines, inputs[len(outputs) :])


@method
def count_pictured_terms(terms: Data) -> Working:
    values = ints(terms)
    slips = (
        Slip((wholes(range(1, len(values) + 1)),), "numbered the rows"),
        Slip(
            (wholes([values[0], *(b - a for a, b in pairwise(values))]),), "wrote the change, not the amount"
        ),
        Slip((wholes([value + 1 for value in values]),), "counted one too many in each row"),
    )
    lines = (
        f"Count the circles in each row: {series(terms)}.",
        f"The rows and the numbers both grow by {values[1] - values[0]} each time.",
    )
    return Working((terms,), lines, slips=slips)
