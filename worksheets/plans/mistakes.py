"""A plan's likely wrong answers. Each comes of one slip, with every other step done right."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, zip_longest

from worksheets.plans.formula import Values, parse, work_out
from worksheets.plans.plan import Plan, Step, Worked, solve
from worksheets.plans.quantity import Quantity, Value
from worksheets.plans.situation import Situation
from worksheets.plans.slips import arithmetic_slips, remainder_slips
from worksheets.plans.toolbox import ImpossibleNumbersError, Slip


@dataclass(frozen=True)
class WrongAnswer:
    """The template, filled with these values, is what the child writes."""

    template: str
    values: Values
    cause: str


def wrong_answers(plan: Plan, worked: Worked) -> Iterator[WrongAnswer]:
    """The likeliest first. None has the value of the right answer."""
    situation = plan.shape
    # The steps take turns, so that one step's slips do not crowd out another's.
    of_steps = [_carried_on(plan, number, step) for number, step in reversed(list(enumerate(worked.steps)))]
    in_turn = filter(None, chain.from_iterable(zip_longest(*of_steps, _stopped_early(situation, worked))))
    right = _worth(situation, worked.values)
    for wrong in chain(_of_the_situation(situation, worked), in_turn):
        if wrong.template != situation.answer or _worth(situation, wrong.values) != right:
            yield wrong


def _worth(situation: Situation, values: Values) -> list[object]:
    def worth(value: Value) -> object:
        if isinstance(value, tuple):
            return [number.value for number in value]
        return value.value if isinstance(value, Quantity) else value

    return [worth(values[name]) for name in situation.answer_fields if name in values]


def _slips(step: Step) -> Iterator[Slip]:
    if step.calls_a_method:
        return iter(step.working.slips)
    sign, operands = step.calculation
    if len(step.names) == 2:
        return remainder_slips(*operands)
    return arithmetic_slips(sign, operands, step.result)


def _carried_on(plan: Plan, number: int, step: Step) -> Iterator[WrongAnswer]:
    situation = plan.shape
    for slip in _slips(step):
        if slip.results == step.working.results:
            continue
        try:
            values = solve(situation, plan.givens, {number: slip.results}).values
        except ImpossibleNumbersError:
            continue
        yield WrongAnswer(situation.answer, values, slip.cause)


def _stopped_early(situation: Situation, worked: Worked) -> Iterator[WrongAnswer]:
    if len(worked.steps) < 2 or any(step.calls_a_method for step in worked.steps):
        return
    before, last = worked.steps[-2:]
    if len(before.names) == len(last.names) == 1 and before.result.form == last.result.form:
        yield WrongAnswer(
            situation.answer, worked.values | {last.names[0]: before.result}, "stopped a step early"
        )


def _of_the_situation(situation: Situation, worked: Worked) -> Iterator[WrongAnswer]:
    for answer, cause in situation.wrong.items():
        if not answer.startswith("="):
            yield WrongAnswer(answer, worked.values, cause)
            continue
        name = next(name for name in situation.answer_fields if name in worked.values)
        value = work_out(parse(answer[1:]), worked.values).value
        number = Quantity(value, work_out(parse(name), worked.values).form)
        if number.value > 0 and number.is_writable:
            yield WrongAnswer(situation.answer, worked.values | {name: number}, cause)
