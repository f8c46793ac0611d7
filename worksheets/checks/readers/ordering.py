"""Reads problems that compare or order numbers. The topics differ in what the numbers must have in common."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from itertools import pairwise

from worksheets.checks.case import Case
from worksheets.checks.parsing.quantity import Quantity
from worksheets.checks.readers import Reading, reader
from worksheets.checks.readers.comparisons import claims, sign_between, untrue_claims
from worksheets.checks.readers.judging import UNSURE, Judgement, answer_is
from worksheets.checks.readers.written_amounts import in_digits, only, pictured
from worksheets.standards import Rules

_SMALL = "least|smallest|shortest|lightest|fewest|lowest"
_LARGE = "greatest|largest|longest|heaviest|most|highest"
_DIRECTION = re.compile(
    rf"(?P<up>(?:{_SMALL}) to (?:the )?(?:{_LARGE})|ascending)"
    rf"|(?:{_LARGE}) to (?:the )?(?:{_SMALL})|descending"
)
_COMPARES = re.compile(
    rf"[<>≠]|\b(?:compar\w+|equal|same|{_SMALL}|{_LARGE})\b"
    r"|\b(?:wh(?:o|ich|ose|en)|is|was|did|does)\b.*\b(?:more|less|\w+er)\b"
)
_HALF = Fraction(1, 2)


def _amounts(case: Case) -> list[Quantity]:
    """Beside fractions or decimals a whole number is a count; beside large numbers, so is a small one."""
    written = in_digits(case.question)
    shown = [number for number in pictured(case) if number.value not in {other.value for other in written}]
    numbers = [*written, *shown]
    answered = {number.value for number in in_digits(case.final)}
    if any(number.form != "whole" for number in numbers):
        return [number for number in numbers if number.form != "whole" or number.value in answered]
    largest = max((number.value for number in numbers), default=0)
    return [number for number in numbers if number.value * 50 > largest or number.value in answered]


def _order(case: Case, amounts: list[Quantity], *, upward: bool) -> Judgement:
    ordered = sorted(amounts, key=lambda number: number.value, reverse=not upward)
    listed = [number.value for number in in_digits(case.final)]
    expected = "; ".join(number.text for number in ordered)
    if len(listed) < 2 or len({number.unit for number in amounts} - {None}) > 1:
        return expected, None
    if listed == [number.value for number in ordered]:
        return expected, True
    if not set(listed) <= {number.value for number in amounts} and case.calculations:
        return expected, None
    # A shorter list that is in order may rightly leave out a number that the question does not need.
    in_order = all((left < right) == upward for left, right in pairwise(listed))
    return expected, None if in_order and len(listed) < len(ordered) else False


def _comparison(case: Case, amounts: list[Quantity]) -> Judgement:
    stated = claims(case.final)
    if len(stated) != 1 or len(amounts) not in (1, 2):
        return UNSURE
    left, right = amounts[0], amounts[-1]
    expected = f"{left.text} {sign_between(left, right)} {right.text}"
    if not stated[0].is_about(left, right):
        return expected, None if case.calculations or len(amounts) == 1 else False
    words = re.match(r"(?:(less)|(greater)|equal) t(?:han|o)\b", case.final.text)
    words_agree = not words or stated[0].sign == ("<" if words[1] else ">" if words[2] else "=")
    return expected, stated[0].holds and words_agree


def _nearest(case: Case, amounts: list[Quantity]) -> Judgement:
    number = only([number for number in amounts if number.value not in (0, _HALF, 1)])
    if not number or number.value > 1 or number.value * 4 in (1, 3):
        return UNSURE
    nearest = min((Fraction(0), _HALF, Fraction(1)), key=lambda benchmark: abs(benchmark - number.value))
    return str(nearest), answer_is(case, nearest)


def _read(fault_in: Callable[[list[Quantity]], str], case: Case, rules: Rules) -> Reading | None:
    amounts, direction = _amounts(case), _DIRECTION.search(case.story)
    if direction:
        asks, (expected, agrees) = "order", _order(case, amounts, upward=bool(direction["up"]))
    elif re.search(r"\b(?:order|rank|arrange)\b", case.asked):
        asks, expected, agrees = "order", "", None
    elif re.search(r"\b(?:clos|near)e(?:st|r) to\b", case.asked):
        asks, (expected, agrees) = "benchmark", _nearest(case, amounts)
    elif _COMPARES.search(case.asked) and not re.search(
        r"\bhow (?:many|much) (?:more|less|\w+er)\b", case.asked
    ):
        asks, (expected, agrees) = "compare", _comparison(case, amounts)
        has_benchmark = any(number.value in (_HALF, 1) for number in case.question.quantities)
        asks = "benchmark" if has_benchmark and "benchmark" in rules.asks else asks
    else:
        return None
    fault = fault_in(amounts) if amounts else ""
    return Reading(
        asks=asks,
        numbers=amounts,
        expected=expected,
        agrees=agrees,
        faults=(f"takes {fault}, and this has {'; '.join(n.text for n in amounts)}",) if fault else (),
        untrue=untrue_claims(case),
    )


def _of_forms(wanted: set[str], name: str, numbers: list[Quantity]) -> str:
    forms = {number.form for number in numbers}
    return "" if (forms - {"whole"} or forms) == wanted else name


def _like_denominators(numbers: list[Quantity]) -> str:
    is_alike = len({number.bottom for number in numbers if number.written}) == 1
    return _fractions(numbers) or ("" if is_alike else "fractions with the same denominator")


def _like_numerators(allowed: set[int] | None, numbers: list[Quantity]) -> str:
    tops = {number.written.top for number in numbers if number.written}
    if len(tops) != 1:
        return "fractions with the same numerator"
    return f"a numerator of {', '.join(map(str, sorted(allowed)))}" if allowed and not tops <= allowed else ""


_fractions = partial(_of_forms, {"fraction"}, "fractions")
_FAULTS: dict[str, Callable[[list[Quantity]], str]] = {
    "order_wholes": partial(_of_forms, {"whole"}, "whole numbers"),
    "order_decimals": partial(_of_forms, {"decimal"}, "decimals"),
    "order_fractions": _fractions,
    "order_fractions_and_decimals": partial(
        _of_forms, {"fraction", "decimal"}, "fractions and decimals together"
    ),
    "order_like_denominators": _like_denominators,
    "order_like_numerators": partial(_like_numerators, None),
    "order_listed_numerators": partial(_like_numerators, {2, 3, 4, 5, 6, 8, 10}),
}
for _topic, _fault_in in _FAULTS.items():
    reader(_topic)(partial(_read, _fault_in))
