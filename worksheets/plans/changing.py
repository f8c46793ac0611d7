"""Changing a plan's given numbers, so that what is left is still a true problem."""

import ast
from collections import Counter
from collections.abc import Mapping

from worksheets.plans.formula import Values, holds, names_in, parse, work_out
from worksheets.plans.plan import Plan
from worksheets.plans.quantity import Quantity
from worksheets.plans.toolbox import ImpossibleNumbersError, need


def changeable(plan: Plan) -> dict[str, Quantity]:
    """Not what one unit equals, nor numbers that are tied together by one that the plan does not keep."""
    known = plan.solve().values
    bound = {name for name, source in plan.shape.numbers.items() if source == "factor"}
    formulas = {name: names_in(text) for name, text in plan.shape.formulas.items() if name in plan.givens}
    hidden = Counter(name for names in formulas.values() for name in names - known.keys())
    for name, names in formulas.items():
        # A hidden number that makes only one given leaves it free, so long as the steps put it to the test.
        if any(hidden[each] > bool(plan.shape.calculations) for each in names):
            bound |= {name, *names}
    return {
        name: number
        for name, number in plan.givens.items()
        if isinstance(number, Quantity) and name not in bound
    }


def with_numbers(plan: Plan, changes: Mapping[str, Quantity]) -> Plan:
    """The other givens stay if they can, and else follow, as a pattern's later terms do.

    Raises ImpossibleNumbersError if neither makes a problem.
    """
    try:
        return _checked(plan, {**plan.givens, **changes})
    except ImpossibleNumbersError:
        values = {**plan.solve().values, **changes}
        for name, formula in plan.shape.formulas.items():
            if name not in changes and names_in(formula) <= values.keys():
                values[name] = work_out(parse(formula), values)
        return _checked(plan, {name: values[name] for name in plan.givens})


def _checked(plan: Plan, givens: Values) -> Plan:
    numbers = [number for number in givens.values() if isinstance(number, Quantity)]
    need(all(number.is_writable and number.value >= 0 for number in numbers))
    changed = plan.model_copy(update={"givens": givens, "sizes": ()})
    values = changed.solve().values
    changed.figure()
    # A formula that calls a function only picks a likely number, such as a round sum to pay with.
    equalities = [
        f"{name} == {formula}"
        for name, formula in plan.shape.formulas.items()
        if not any(isinstance(node, ast.Call) for node in ast.walk(parse(formula)))
    ]
    conditions = [each for each in (*equalities, *plan.shape.require) if names_in(each) <= values.keys()]
    need(all(holds(condition, values) for condition in conditions))
    return changed
