"""Models of a multiplication or division fact, a missing number, and an expression to simplify."""

import re
from fractions import Fraction

from worksheets.checks.case import Case
from worksheets.checks.parsing.expressions import (
    Branch,
    Tree,
    numbers_in,
    signs_in,
    value_of,
    variables_in,
)
from worksheets.checks.parsing.quantity import bare_number, write_number
from worksheets.checks.parsing.solution import read_steps
from worksheets.checks.readers import Reading, reader
from worksheets.standards import Rules

_MODELS = re.compile(r"\barray|repeated (?:addition|subtraction)|skip[- ]count|number line|\bmodel that")
_WRITES_A_FACT = re.compile(r"(?:multiplication|division) (?:equation|sentence|fact)")
_FORMS = {"multiplication": "×", "division": "÷", "repeated addition": "+", "repeated subtraction": "-"}


@reader("fact_model")
def read_fact_model(case: Case, rules: Rules) -> Reading | None:
    is_pictured = case.figure_kind == "equal_groups"
    if not is_pictured and not _MODELS.search(case.story) and not _WRITES_A_FACT.search(case.asked):
        return None
    sign = next((sign for name, sign in _FORMS.items() if name in case.asked), "")
    given = [number.value for number in case.given if not number.spelled and number.form == "whole"]
    if is_pictured:
        factors = [Fraction(case.figure["groups"]), Fraction(case.figure["each"])]
    elif len(given) == 2 and min(given) > 0:
        divides = sign in ("÷", "-") or any(step.division for step in case.calculations)
        factors = [max(given) / min(given), min(given)] if divides else given
    else:
        faults = ("shows one multiplication or division, and this has more numbers",) * (len(given) > 2)
        return Reading(asks="model", faults=faults)
    count, size = factors
    numbers = list(map(bare_number, factors))
    expected = f"a model of {count} × {size} = {count * size}"
    if count.denominator > 1 or size.denominator > 1:
        return Reading(asks="model", faults=("takes whole numbers with nothing left over",))
    if max(factors) > 100:
        return Reading(asks="model", numbers=numbers)
    if sign:
        return Reading(asks="model", numbers=numbers, expected=expected, agrees=_models(case, sign, factors))
    counts = [number.value for number in case.final.quantities]
    agrees = None
    if "skip" in case.story and len(counts) > 1 and "=" not in case.final.text:
        agrees = any(
            counts == [by * n for n in range(1, int(times) + 1)] for times, by in (factors, factors[::-1])
        )
    return Reading(asks="model", numbers=numbers, expected=expected, agrees=agrees)


def _models(case: Case, sign: str, factors: list[Fraction]) -> bool | None:
    """Whether the answer is one true equation, of the kind asked for, about these factors."""
    steps = read_steps(case.final)
    if len(steps) != 1 or steps[0].kind != "calculation" or not steps[0].tree:
        return None
    if steps[0].status != "right" or signs_in(steps[0].tree) != {sign}:
        return False
    first, *rest = (number.value for number in numbers_in(steps[0].tree))
    total = factors[0] * factors[1]
    if sign == "×":
        return sorted((first, *rest)) == sorted(factors)
    if sign == "÷":
        return first == total and len(rest) == 1 and rest[0] in factors
    terms = [first, *rest] if sign == "+" else rest
    is_repeated = len(set(terms)) == 1 and sorted((terms[0], Fraction(len(terms)))) == sorted(factors)
    return is_repeated and (sign == "+" or first == total)


@reader("missing_number")
def read_missing_number(case: Case, rules: Rules) -> Reading | None:
    equations = [step for step in case.question_steps if step.kind == "equation" and step.tree]
    if len(equations) != 1:
        return None
    # The tree is one side less the other, so the missing number makes it zero.
    tree = equations[0].tree
    assert tree
    if not signs_in(tree) <= {"+", "-"}:
        return Reading(asks="solve", faults=("takes only addition and subtraction",))
    (name,) = variables_in(tree)
    at_zero, at_one = (value_of(tree, {name: Fraction(trial)}) for trial in (0, 1))
    if at_zero == at_one:
        return None
    missing = bare_number(at_zero / (at_zero - at_one))
    agrees = case.answers[0].value == missing.value if len(case.answers) == 1 else None
    return Reading(asks="solve", numbers=[*numbers_in(tree), missing], expected=missing.text, agrees=agrees)


def _expression(case: Case) -> Tree | None:
    """The one that the question sets, or else the one that the solution writes for the story."""
    for steps in (case.question_steps, case.steps):
        trees = [step.tree for step in steps if isinstance(step.tree, Branch) and not variables_in(step.tree)]
        if longer := [tree for tree in trees if len(numbers_in(tree)) > 2]:
            return longer[0]
    return None


@reader("order_of_operations")
def read_order_of_operations(case: Case, rules: Rules) -> Reading | None:
    tree = _expression(case)
    if not tree:
        return None
    numbers = numbers_in(tree)
    is_set = [step.tree for step in case.question_steps if isinstance(step.tree, Branch)] == [tree]
    faults = []
    if any(number.form != "whole" for number in numbers):
        faults.append("takes only whole numbers")
    if is_set and len(re.findall(r"\([^a-z]", case.story)) > 1:
        faults.append("allows one pair of parentheses, and this has more")
    try:
        value = value_of(tree)
    except ZeroDivisionError:
        return Reading(asks="simplify", numbers=numbers, faults=("never divides by zero",))
    agrees = case.answers[0].value == value if is_set and len(case.answers) == 1 else None
    # A question may set an expression and then ask for something more.
    if agrees is False and len([n for n in case.given if not n.spelled]) > 2 * len(numbers):
        agrees = None
    return Reading(
        asks="simplify", numbers=numbers, expected=write_number(value), agrees=agrees, faults=faults
    )
