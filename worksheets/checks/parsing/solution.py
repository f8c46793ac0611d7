"""Reads a text into steps, each found right, wrong or unreadable."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from worksheets.checks.parsing.equality import disagreement, division_in, in_any_unit
from worksheets.checks.parsing.equations import Chain, Side, find_chains
from worksheets.checks.parsing.expressions import Branch, numbers_in, value_of, variables_in, write_tree
from worksheets.checks.parsing.marking import Marked, Q
from worksheets.checks.parsing.quantity import Quantity, bare_number
from worksheets.checks.parsing.statements import stated_facts
from worksheets.checks.parsing.step import Step

# After these a lone number starts an equation. After other words it is a label, as in "Week 3 = 12 + 4".
_OPENS_A_CLAUSE = re.compile(
    r"(?:^|[^\w ]|\b(?:so|since|then|because|and|that|get|have|as|but|now|thus|us))$"
)
_NOT_A_RESULT = re.compile(
    r"(?:more|less|fewer|greater|bigger|smaller|larger|times|away|short|too|from|out)\b"
)
_INSIDE_A_PHRASE = re.compile(rf"{Q}(?: [a-z]+){{0,2}} (?:in|per|of|at)$")
_LATER_REMAINDER = re.compile(rf"remainder (?:is|of) ({Q})|({Q})(?: [a-z]+){{0,3}} (?:left|remain)")


def read_steps(marked: Marked) -> list[Step]:
    """In the order written. Raises TooBigError."""
    sentences = marked.sentences
    found: list[Step | Chain] = []
    for index, sentence in enumerate(sentences):
        found += stated_facts(sentence, marked)
        for chain in find_chains(sentence, marked):
            chain = _with_later_remainder(chain, " ".join(sentences[index + 1 : index + 2]), marked)
            if found and isinstance(found[-1], Chain) and _continues(found[-1], chain):
                found[-1] = replace(found[-1], sides=found[-1].sides + chain.sides[1:], after=chain.after)
            else:
                found.append(chain)
    solved = _solved_variables([chain for chain in found if isinstance(chain, Chain)])
    return [step for item in found for step in (_steps(item, solved) if isinstance(item, Chain) else [item])]


def _name(chain: Chain) -> str:
    """What "Area = 6 × 4" or "x = 5" gives a value to."""
    first = chain.sides[0]
    if isinstance(first.tree, str):
        return first.tree
    return "" if first.tokens else chain.before.rpartition(" ")[2]


def _continues(previous: Chain, chain: Chain) -> bool:
    """Whether a line goes on with the one before: "= 3/4", or "P = 46" after "P = 30 + 16"."""
    if len(chain.sides) < 2 or chain.sides[1].sign != "=":
        return False
    if not chain.sides[0].tokens and not chain.before:
        return True
    last = previous.sides[-1]
    is_same_label = chain.before == previous.before or isinstance(chain.sides[0].tree, str)
    is_same_name = _name(chain) and _name(chain) == _name(previous) and is_same_label
    return bool(is_same_name and last.is_calculation and last.tree and not variables_in(last.tree))


def _with_later_remainder(chain: Chain, next_sentence: str, marked: Marked) -> Chain:
    """ "50 ÷ 8 = 6" is right if the next words say that 2 are left."""
    *_, left, right = (chain.sides[0], *chain.sides)
    if not (isinstance(left.tree, Branch) and left.tree.sign == "÷" and right.lone and not right.remainder):
        return chain
    match = _LATER_REMAINDER.search(f"{chain.after} . {next_sentence}")
    if not match or variables_in(left.tree):
        return chain
    remainder = marked[match[1] or match[2]]
    try:
        fits = value_of(left.tree.left) == value_of(left.tree.right) * right.lone.value + remainder.value
    except ZeroDivisionError:
        return chain
    return replace(chain, sides=(*chain.sides[:-1], replace(right, remainder=remainder))) if fits else chain


def _solved_variables(chains: Sequence[Chain]) -> dict[str, Quantity]:
    """Variables to which the text gives one value and no other."""
    values: dict[str, dict[Fraction, Quantity]] = {}
    for chain in chains:
        first, last = chain.sides[0], chain.sides[-1]
        for name, number in ((first.tree, last.lone), (last.tree, first.lone)):
            if isinstance(name, str) and number and last.sign in "=~":
                values.setdefault(name, {})[number.value] = number
    return {name: next(iter(found.values())) for name, found in values.items() if len(found) == 1}


def _steps(chain: Chain, solved: dict[str, Quantity]) -> Iterator[Step]:
    sides = _claimed_sides(chain)
    text = _write(sides)
    numeric = [side for side in sides if side.tree and not variables_in(side.tree)]
    if any(side.tokens and not side.tree for side in sides) and len(sides) > 1 and len(numeric) == 1:
        if sum(isinstance(token, Quantity) for side in sides for token in side.tokens) > 1:
            yield Step(
                kind="unknown", text=text, status="unread", results=tuple(numbers_in(numeric[0].tree or ""))
            )
        return
    symbolic = [side for side in sides if side.tree and variables_in(side.tree)]
    if len(sides) == 2 and symbolic and all(side.tree for side in sides) and sides[1].sign == "=":
        yield from _equation(sides, text, solved)
    if len(numeric) > 1 or (numeric and numeric[0].is_calculation):
        step = _numeric_step(numeric, chain)
        if step.status == "wrong" and sides[0] is numeric[0] and _INSIDE_A_PHRASE.search(chain.before):
            step = replace(step, status="unread", fault="")  # "12 eggs in 1 box × 3 = 36"
        yield step


def _claimed_sides(chain: Chain) -> list[Side]:
    """The sides that the text really says are equal."""
    sides = list(chain.sides)
    for index in reversed(range(1, len(sides))):
        is_last = index == len(sides) - 1
        if sides[index].sign == "~" and not _means_equals(
            sides[index - 1], sides[index], chain.after if is_last else ""
        ):
            # "The area of bed 2 is 6 × 4 = 24": keep the half with the calculation.
            sides = (
                sides[index:]
                if any(side.is_calculation for side in sides[index:]) or not is_last
                else sides[:index]
            )
            if sides[0] is not chain.sides[0]:
                return sides
    return sides[1:] if len(sides) > 1 and _is_label(sides, chain.before) else sides


def _means_equals(left: Side, right: Side, after: str) -> bool:
    if not right.lone or _NOT_A_RESULT.match(after):
        return False
    if left.is_calculation:
        return True
    first, second = left.lone, right.lone
    if first and first.unit and second.unit:
        return (
            first.unit.dimension == second.unit.dimension and first.unit != second.unit and not first.is_money
        )
    # "The reciprocal of 1/4 is 4" claims no equality, so a bare "is" only ever counts in a step's favor.
    return bool(first and first.form == "fraction" and first.value == second.value)


def _is_label(sides: Sequence[Side], before: str) -> bool:
    """Whether the first side only names what follows: "Week 3 = 16", "3 boxes = 24 crayons"."""
    first, second, last = sides[0].lone, sides[1].lone, sides[-1].lone
    if not first or sides[1].sign not in "=~≈":
        return False
    if first.unit:
        if last and last.unit and last.unit.dimension == first.unit.dimension:
            return (
                not first.parts
                and bool(re.search(r"\b(?:of|for|in|after)$", before))
                and first.unit == last.unit
            )
        return not (sides[1].is_calculation and first.is_money)
    if first.form == "clock":
        return not sides[1].is_calculation
    if first.form == "fraction":
        return bool(first.after and second and first.value != second.value and first.after.startswith("of"))
    return bool(first.after) or not _OPENS_A_CLAUSE.search(before) or bool(second and second.unit)


def _numeric_step(sides: Sequence[Side], chain: Chain) -> Step:
    first, last = sides[0], sides[-1]
    pairs = list(pairwise(sides))
    if first.lone and first.lone.unit and last.lone and len(sides) > 2:
        pairs[0] = (first, last)  # "5 feet = 5 × 12 = 60 inches"
    elif first.lone and last.is_calculation and _converts(first.lone, last):
        pairs = []
    faults = [fault for left, right in pairs if (fault := disagreement(left, right, following=chain.after))]
    is_rewrite = bool(
        first.lone and (first.lone.form == "fraction" or not any(side.is_calculation for side in sides))
    )
    worked = first if is_rewrite else next(side for side in sides if side.is_calculation or side is last)
    assert worked.tree
    try:
        division = division_in(worked.tree)
        value = value_of(worked.tree)
    except ZeroDivisionError:
        return Step(
            kind="unknown", text=_write(sides), status="wrong", fault=f"{_write(sides)} divides by zero."
        )
    results = [side.lone for side in sides if side.lone and side is not worked]
    if not results and all(number.form != "clock" for number in numbers_in(worked.tree)):
        results = [bare_number(value)]
    is_comparison = any(side.sign not in ("=", "~", "≈") for side in sides[1:])
    return Step(
        kind="comparison" if is_comparison else "rewrite" if is_rewrite else "calculation",
        text=_write(sides),
        status="wrong" if faults else "right" if pairs else "open",
        fault=faults[0] if faults else "",
        tree=worked.tree,
        inputs=tuple(numbers_in(worked.tree)),
        results=tuple(results),
        remainder=next((side.remainder for side in sides if side.remainder), None),
        division=division,
    )


def _converts(measure: Quantity, side: Side) -> bool:
    try:
        return bool(
            measure.unit and side.tree and value_of(side.tree) in in_any_unit(measure) - {measure.value}
        )
    except ZeroDivisionError:
        return False


def _equation(sides: Sequence[Side], text: str, solved: dict[str, Quantity]) -> Iterator[Step]:
    """An equation in one variable is checked by putting its solution back in. A formula claims nothing."""
    assert sides[0].tree and sides[1].tree
    whole = Branch("-", sides[0].tree, sides[1].tree)
    names, numbers = variables_in(whole), numbers_in(whole)
    if len(names) > 1 or not any(side.is_calculation for side in sides) or len(numbers) < 2:
        return
    name = names.pop()
    step = Step(kind="equation", text=text, status="open", tree=whole, inputs=tuple(numbers))
    if name in solved:
        try:
            value = solved[name]
            slack = Fraction(1, 2 * 10**value.places) if value.places else 0  # It may have been rounded.
            low, high = (value_of(whole, {name: value.value + shift}) for shift in (-slack, slack))
            holds = low * high <= 0
        except ZeroDivisionError:
            holds = False
        fault = "" if holds else f"{text} is not true when {name} is {solved[name].text}."
        step = replace(step, status="right" if holds else "wrong", fault=fault, results=(solved[name],))
    yield step


def _write(sides: Sequence[Side]) -> str:
    def side_text(side: Side) -> str:
        if side.tree:
            return write_tree(side.tree) + (f" R{side.remainder.text}" if side.remainder else "")
        return " ".join(["…", *(token if isinstance(token, str) else token.text for token in side.tokens)])

    return side_text(sides[0]) + "".join(
        f" {side.sign.replace('~', '=')} {side_text(side)}" for side in sides[1:]
    )
