"""Estimates: each number in the steps must stand in fairly for one of the question's."""

import re
from collections.abc import Iterator
from fractions import Fraction

from worksheets.checks.case import Case
from worksheets.checks.limits.operations import SIGNS
from worksheets.checks.parsing.expressions import Branch, Tree, apply, branches, value_of, variables_in
from worksheets.checks.parsing.marking import Q
from worksheets.checks.parsing.quantity import Quantity, round_to, write_number
from worksheets.checks.readers import Reading, reader
from worksheets.checks.readers.judging import UNSURE, Judgement
from worksheets.standards import Rules

_CHOICE = re.compile(r"estimat\w* or (?:an? |the )?exact|exact(?: \w+)? or (?:an? |just an )?estimat")
_REFINES = re.compile(r"a little (?:more|less)|closer to")
_OFFERS_BOTH = re.compile(r'a little more(?: than)?"? or "?a little less')
_ESTIMATES = re.compile(r"\babout how|estimat|approximately|\brough")
_CLOSE_WILL_DO = re.compile(r"(?:rough|general) idea|roughly|round number|ballpark")
_CLOSE_WILL_NOT_DO = re.compile(r"every single|by even one|\ba tie\b|none (?:are missing|left (?:over|out))")
_ROUNDS_TO = re.compile(rf"(?:^|[,:] |\band )({Q}) rounds to ({Q})")
_NAMED_PLACE = re.compile(r"each number to the nearest ([a-z ]+?)(?: first| to |[.,?])")
_PLACES = {
    "hundredth": -2,
    "tenth": -1,
    "whole number": 0,
    "ten": 1,
    "hundred": 2,
    "thousand": 3,
    "ten thousand": 4,
}
_MOST_OFF = Fraction(1, 2)


def _rounded(value: Fraction, power: int) -> Fraction:
    return round_to(value, Fraction(10) ** power)


def _is_rounding(easy: Fraction, value: Fraction) -> bool:
    return any(easy == _rounded(value, power) for power in range(-3, 10))


def _stands_in(easy: Fraction, value: Fraction) -> bool:
    """By rounding, or as a compatible number, which is near and has at most two digits that are not zeros."""
    is_simple = len(str(int(easy * 1000)).strip("0")) <= 2
    return _is_rounding(easy, value) or (is_simple and abs(easy - value) <= value / 3)


class _Unrounding:
    """Works the solution's steps again, with the question's own numbers in place of the easy ones."""

    def __init__(self, case: Case, numbers: list[Quantity], *, tries_both_sides: bool) -> None:
        """A solution that tries a number on each side of the real one may have a step that is not near it."""
        self._numbers = [number.value for number in numbers]
        self._results: dict[Fraction, Fraction] = {}
        # What each easy number stands for. The solution's own word on that comes first.
        self._said = {easy.value: number.value for number, easy in _roundings(case)}
        self.swaps: list[tuple[Fraction, Fraction]] = []
        self.estimate: Fraction | None = None
        self.exact: Fraction | None = None
        for tree in (step.tree for step in case.calculations if step.tree and not variables_in(step.tree)):
            try:
                self.estimate, self.exact = value_of(tree), self._exactly(tree)
                self._results[self.estimate] = self.exact
            except (LookupError, ZeroDivisionError):
                if not tries_both_sides:
                    self.estimate = self.exact = None
                    break

    @property
    def rounds(self) -> bool:
        return any(easy != value for easy, value in self.swaps)

    def _exactly(self, tree: Tree) -> Fraction:
        if isinstance(tree, Branch):
            return apply(tree.sign, self._exactly(tree.left), self._exactly(tree.right))
        easy = value_of(tree)
        if easy in self._results:
            return self._results[easy]
        near = [value for value in self._numbers if _stands_in(easy, value)]
        unused = [value for value in near if value not in dict(self.swaps).values()] or near
        value = sorted(unused, key=lambda value: (value != self._said.get(easy), abs(value - easy)))[0]
        self.swaps.append((easy, value))
        return value


def _roundings(case: Case) -> Iterator[tuple[Quantity, Quantity]]:
    for sentence in case.solution.sentences:
        for number, easy in _ROUNDS_TO.findall(sentence):
            yield case.solution[number], case.solution[easy]


@reader("estimate")
def read_estimate(case: Case, rules: Rules) -> Reading | None:
    if not _ESTIMATES.search(case.story) and not _REFINES.search(case.asked):
        return None
    between = re.search(rf"between ({Q}) and ({Q})|closer to ({Q}) or (?:to )?({Q})", case.question.skeleton)
    marks = case.question.within(between[0]) if between else []
    numbers = [
        n for n in case.given if n not in marks and n.form not in ("ordinal", "clock") and not n.spelled
    ]
    steps = _Unrounding(case, numbers, tries_both_sides=bool(marks))
    faults = list(_outside(case, numbers, rules))
    if _CHOICE.search(case.story):
        asks, (expected, agrees) = "choose", _choice(case, steps)
    elif _REFINES.search(case.asked) or _OFFERS_BOTH.search(case.story):
        asks, (expected, agrees) = "refine", _refinement(case, steps, marks)
    else:
        asks, (expected, agrees) = "estimate", _estimate(case, steps)
        if not _shows_an_estimate(case, steps):
            faults.append("needs an estimate, and this works with the exact numbers")
    if asks not in rules.asks:
        # Left unsolved, so that a code with no letter judges it as the plain calculation that it also is.
        agrees = None
    untrue = tuple(
        f"{number.text} does not round to {easy.text}."
        for number, easy in _roundings(case)
        if not number.written and number.unit == easy.unit and not _is_rounding(easy.value, number.value)
    )
    return Reading(asks=asks, numbers=numbers, expected=expected, agrees=agrees, faults=faults, untrue=untrue)


def _outside(case: Case, numbers: list[Quantity], rules: Rules) -> Iterator[str]:
    """Rounding hides what kind of numbers a step is about, so the kind is read from the question."""
    trees = [step.tree for step in case.calculations if step.tree]
    used = [SIGNS[branch.sign] for tree in trees for branch in branches(tree)]
    allowed = [sign for rule in rules.operations for sign in rule.signs]
    if others := [sign for sign in used if sign not in allowed]:
        yield f"asks a child to {' or '.join(allowed)}, not to {others[0]}"
    wants_decimals = any("decimal" in rule.numbers for rule in rules.operations)
    if any(number.written or (number.places and not wants_decimals) for number in numbers):
        yield f"takes only {'decimals and ' * wants_decimals}whole numbers"
    if wants_decimals and not any(number.places for number in numbers):
        yield "needs a decimal, and this has none"
    if wants_decimals and "divide" in used and len(used) > 1:
        yield "divides only in problems of one step"


def _shows_an_estimate(case: Case, steps: _Unrounding) -> bool:
    """Rounding the exact result counts, and so do steps that could not be followed."""
    answers = {answer.value for answer in case.answers}
    return steps.rounds or steps.exact is None or steps.exact not in answers or "≈" in case.solution.text


def _estimate(case: Case, steps: _Unrounding) -> Judgement:
    if steps.exact is None or steps.estimate is None or len(case.answers) != 1:
        return UNSURE
    answer, expected = case.answers[0].value, f"about {write_number(steps.estimate)}"
    place = _NAMED_PLACE.search(case.story)
    if steps.rounds and place and place[1] in _PLACES:
        if any(easy != _rounded(value, _PLACES[place[1]]) for easy, value in steps.swaps):
            return f"an estimate from numbers rounded to the nearest {place[1]}", False
        return expected, answer == steps.estimate
    is_near = abs(answer - steps.exact) <= abs(steps.exact) * _MOST_OFF
    if is_near and (answer == steps.estimate if steps.rounds else _is_rounding(answer, steps.exact)):
        return expected, True
    return expected, None


def _choice(case: Case, steps: _Unrounding) -> Judgement:
    """Only a purpose that is put in plain words is judged."""
    purpose = case.story[: match.start()] if (match := _CHOICE.search(case.story)) else ""
    is_rough, is_exact = bool(_CLOSE_WILL_DO.search(purpose)), bool(_CLOSE_WILL_NOT_DO.search(purpose))
    chosen = re.match(r"(?:an? |the )?(estimate|exact)", case.answered)
    if is_rough == is_exact or not chosen:
        return UNSURE
    if (chosen[1] == "exact") != is_exact:
        return "an exact answer" if is_exact else "an estimate", False
    if is_rough:
        return _estimate(case, steps)
    if steps.exact is None or len(case.answers) != 1:
        return UNSURE
    return f"exactly {write_number(steps.exact)}", case.answers[0].value == steps.exact


def _refinement(case: Case, steps: _Unrounding, marks: list[Quantity]) -> Judgement:
    words = re.match(r"(?:it is )?(?:a little (more|less) than|closer to)", case.answered)
    if not words or steps.exact is None or not steps.rounds or len(case.answers) != 1:
        return UNSURE
    exact, answer = steps.exact, case.answers[0].value
    if words[1]:
        assert steps.estimate is not None
        side = "more" if exact > steps.estimate else "less"
        expected = f"a little {side} than {write_number(steps.estimate)}"
        return expected, (words[1] == side) if answer == steps.estimate else None
    if not marks:
        return UNSURE
    near = min(marks, key=lambda mark: abs(mark.value - exact))
    return f"closer to {near.text}", answer == near.value
