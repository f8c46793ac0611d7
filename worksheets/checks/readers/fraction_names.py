"""Reads problems that name a fraction, build or split it, or write it as another fraction or a decimal."""

import re
from fractions import Fraction

from worksheets.checks.case import Case
from worksheets.checks.parsing.marking import Q
from worksheets.checks.parsing.quantity import Quantity, decimal_places, write_number
from worksheets.checks.readers import Reading, reader
from worksheets.checks.readers.comparisons import claims, untrue_claims
from worksheets.checks.readers.judging import UNSURE, Judgement, answer_is
from worksheets.checks.readers.written_amounts import (
    in_digits,
    only,
    pictured,
    sums_in,
)
from worksheets.standards import Rules

# The question is then about some other part than the one that is shown.
_OTHER_PART = re.compile(r"\b(?:not|un\w+ed|left|remain\w*|rest|still|more|white|empty)\b|n't")


def _total(numbers: list[Quantity]) -> Fraction:
    return sum((number.value for number in numbers), Fraction())


def _asked_denominator(case: Case) -> int | None:
    match = re.search(r"denominator (?:of |is )?([1-9]\d*)", case.story)
    return int(match[1]) if match else None


def _unit_sum(case: Case, number: Quantity) -> Judgement:
    bottom, sums = number.bottom, sums_in(case.final)
    expected = f"1/{bottom}, added {number.value * bottom} times"
    if len(sums) != 1:
        return expected, None
    return expected, _total(sums[0]) == number.value and all(part.value.numerator == 1 for part in sums[0])


def _both_names(case: Case, number: Quantity) -> Judgement:
    said = in_digits(case.final, "fraction")
    improper = f"{int(number.value * number.bottom)}/{number.bottom}"
    expected = f"{improper} and {write_number(number.value, as_fraction=True)}"
    if any(name.value != number.value for name in said):
        return expected, False
    are_mixed = {bool(name.written and name.written.whole) for name in said}
    return expected, True if len(are_mixed) == 2 else None


def _split(case: Case, number: Quantity | None) -> Judgement:
    if blank := re.search(rf"({Q}) = ({Q}) \+ (?:_+|\?)", case.question.skeleton):
        rest = case.question[blank[1]].value - case.question[blank[2]].value
        return str(rest), None if sums_in(case.final) else answer_is(case, rest)
    sums = sums_in(case.final)
    if not number or not sums:
        return UNSURE
    ways = {tuple(sorted(part.value for part in parts)) for parts in sums}
    enough = len(ways) > 1 or not re.search(r"two (?:different )?(?:ways|sums)", case.asked)
    is_right = enough and all(_total(parts) == number.value for parts in sums)
    return f"different sums that each make {number.text}", is_right


def _renamed(case: Case, number: Quantity) -> Judgement:
    bottom, said = _asked_denominator(case), only(in_digits(case.final, "fraction"))
    expected = f"{number.value * bottom}/{bottom}" if bottom else write_number(number.value, as_fraction=True)
    if not said:
        return expected, None
    last = in_digits(case.final, "fraction")[-1]
    is_simplest = last.bottom == last.value.denominator
    in_form = last.bottom == bottom if bottom else is_simplest or "simplest" not in case.asked
    return expected, said.value == number.value and in_form


@reader("fraction_names")
def read_fraction_names(case: Case, rules: Rules) -> Reading | None:
    written, shown = in_digits(case.question, "fraction"), pictured(case)
    numbers, verdict = [*written, *shown], UNSURE
    number = None if _OTHER_PART.search(case.asked) else only(numbers)
    if not numbers and "fraction" not in case.story:
        return None
    if "unit fraction" in case.asked:
        asks, verdict = "unit_sum", _unit_sum(case, number) if number else UNSURE
    elif "improper" in case.asked and "mixed number" in case.asked:
        asks, verdict = "both_names", _both_names(case, number) if number else UNSURE
    elif re.search(r"\+|\b(?:sums?|decompose|break apart)\b", case.asked):
        asks, verdict = "split", _split(case, number)
    elif re.search(r"equivalent|same amount|denominator|another (?:name|way)|equal to", case.asked):
        asks = "equivalent"
        verdict = _renamed(case, number) if number and _asked_denominator(case) else UNSURE
    elif re.search(r"together|\btotal\b|in all", case.asked) and len(written) + len(shown) > 1:
        is_plain = len(shown) > 1 and {n.value for n in written} <= {n.value for n in shown}
        asks, verdict = "join", (str(_total(shown)), answer_is(case, _total(shown))) if is_plain else UNSURE
    elif re.search(r"fraction|mixed number", case.asked) and not written:
        asks, verdict = "name", (number.text, answer_is(case, number.value)) if number else UNSURE
    else:
        asks = ""
    numbers += in_digits(case.final, "fraction") if asks == "equivalent" else []
    return Reading(asks=asks, numbers=numbers, expected=verdict[0], agrees=verdict[1])


def _is_decimal_for(said: Quantity, value: Fraction) -> bool:
    """One that never ends may be rounded, or cut short, to two places or more."""
    is_near = said.places > 1 and abs(said.value - value) < Fraction(1, 10**said.places)
    return said.value == value or (decimal_places(value) is None and is_near)


def _as_decimal(case: Case, number: Quantity, *, and_fraction: bool = False) -> Judgement:
    decimals, fractions = in_digits(case.final, "decimal"), in_digits(case.final, "fraction")
    expected = write_number(number.value)
    if len(decimals) != 1 or (and_fraction and not fractions):
        return expected, None
    is_right = _is_decimal_for(decimals[0], number.value)
    return expected, is_right and all(name.value == number.value for name in fractions)


def _match(case: Case, written: list[Quantity]) -> Judgement:
    stated = claims(case.final)
    if len(stated) != 1 or len(written) != 2:
        return UNSURE
    left, right = written
    expected = f"{left.text} {'=' if left.value == right.value else '≠'} {right.text}"
    return expected, stated[0].holds and stated[0].is_about(left, right)


@reader("fractions_and_decimals")
def read_fractions_and_decimals(case: Case, rules: Rules) -> Reading | None:
    fractions, decimals = in_digits(case.question, "fraction"), in_digits(case.question, "decimal")
    shown, verdict = pictured(case), UNSURE
    if not (fractions or shown or "fraction" in case.asked) or not (decimals or "decimal" in case.story):
        return None
    is_plain = not _OTHER_PART.search(case.asked)
    number = only([*fractions, *decimals, *shown]) if is_plain else None
    if fractions and decimals:
        asks, number = "match", only(fractions)
        if re.search(r"\bwhich\b", case.asked) and number and is_plain and len(decimals) > 1:
            offered = any(decimal.value == number.value for decimal in decimals)
            verdict = _as_decimal(case, number) if offered else UNSURE
        else:
            verdict = _match(case, [*fractions, *decimals])
    elif decimals:
        asks, verdict = "fraction", _renamed(case, number) if number else UNSURE
    elif re.search(r"fraction and|and (?:as )?a fraction", case.asked):
        asks, verdict = "both", _as_decimal(case, number, and_fraction=True) if number else UNSURE
    else:
        asks = "decimal" if "decimal" in case.asked else ""
        verdict = _as_decimal(case, number) if number and asks else UNSURE
    numbers = [*fractions, *decimals, *shown]
    numbers += in_digits(case.final, "fraction") if asks == "fraction" else []
    return Reading(
        asks=asks, numbers=numbers, expected=verdict[0], agrees=verdict[1], untrue=untrue_claims(case)
    )
