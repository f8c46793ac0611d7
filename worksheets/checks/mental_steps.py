"""Tells a number that the writer worked out without showing it from one that was miscopied."""

from fractions import Fraction
from itertools import permutations

from worksheets.checks.amounts import follows_from, ingredients
from worksheets.checks.case import Case
from worksheets.checks.parsing.expressions import apply

_MOST_NUMBERS, _MOST_LOOSE_ENDS = 150, 12


def worked_in_the_head(case: Case) -> set[Fraction]:
    """Numbers that the prose brings in, ahead of any step, and that join two numbers which no step uses."""
    inputs = {number for step in case.calculations for number in step.inputs}
    results = {number for step in case.calculations for number in step.results}
    used = {number.value for number in inputs}
    sure = {value for number in case.given for value in ingredients(number)}
    loose = [
        number.value for number in case.given if number.value not in used | {1} and number.form != "ordinal"
    ]
    has_fractions = any(number.written for number in case.given)
    found = _rules_of_patterns(case)
    met: set[Fraction] = set()
    for number in case.solution.quantities[:_MOST_NUMBERS]:
        value = number.value
        if number in results:
            sure |= ingredients(number)
            loose += [value] * (value not in used)
        elif value not in sure and value not in met and number.form != "ordinal":
            # The terms of a pattern, and common denominators, are built from numbers that are used again.
            builds_on = (case.has_pattern and number not in inputs) or (
                has_fractions and number.form == "whole"
            )
            if (
                follows_from(value, sure | found)
                if builds_on
                else number not in inputs and _joins(value, loose)
            ):
                found.add(value)
                loose.append(value)
        if number in inputs:
            met.add(value)
    return found


def _joins(value: Fraction, loose: list[Fraction]) -> bool:
    pairs = permutations(filter(None, loose[-_MOST_LOOSE_ENDS:]), 2)
    return any(apply(sign, left, right) == value for left, right in pairs for sign in "+-×÷")


def _rules_of_patterns(case: Case) -> set[Fraction]:
    """The even gap or ratio between three terms in the question, which a reader sees at a glance."""
    terms = [given.value for given in case.given if given.form != "ordinal" and given.value]
    found = set()
    for stride in (1, 2):
        for first, second, third in zip(terms, terms[stride:], terms[2 * stride :], strict=False):
            if third - second == second - first:
                found.add(abs(second - first))
            if third / second == second / first:
                found |= {second / first, first / second}
    return found
