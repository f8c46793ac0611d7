"""Estimating by rounding and with compatible numbers.

`signs` has one sign for each number after the first, and is worked from left to right.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from worksheets.plans.formula import combine
from worksheets.plans.quantity import Quantity
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, need

PLACE_SIZES = {
    "tenth": Fraction(1, 10),
    "whole number": Fraction(1),
    "ten": Fraction(10),
    "hundred": Fraction(100),
    "thousand": Fraction(1000),
    "ten thousand": Fraction(10_000),
    "hundred thousand": Fraction(100_000),
}
_NAMES = {size: name for name, size in PLACE_SIZES.items()}
# How far from the exact answer, as a part of it: the key, another fair estimate, a wrong choice.
_CLOSE, _STILL_FAIR, _FAR = Fraction(1, 6), Fraction(1, 4), Fraction(3, 5)
# Past these, a child would not call an easy number close: a rounded factor, a dividend, an open sum.
_FACTOR_OFF, _DIVIDEND_OFF, _SUM_OFF = Fraction(1, 5), Fraction(1, 20), Fraction(1, 12)
_MIX_UPS = {
    "+": ("−", "subtracted instead of adding"),
    "−": ("+", "added instead of subtracting"),
    "×": ("+", "added instead of multiplying"),
    "÷": ("−", "subtracted instead of dividing"),
}


@dataclass(frozen=True)
class Estimate:
    signs: str
    numbers: Sequence[Quantity]
    easy: Sequence[Quantity]
    # The lines that say how the easy numbers were chosen.
    how: Sequence[str]
    # Other easy numbers that a child might choose.
    other_ways: Sequence[Sequence[Quantity]] = ()

    def __post_init__(self) -> None:
        steps = running_results(self.signs, self.easy)
        shown = [number.value for number in (*self.easy, *steps)]
        changed = sum(old.value != new.value for old, new in zip(self.numbers, self.easy, strict=True))
        need(min(shown) > 0 and 1 not in shown)
        # With two numbers alike, a reader could not tell which of them a step means.
        need(len(set(shown)) == len(shown))
        need(changed >= (1 if self.signs[0] in "×÷" else len(self.signs) + 1))
        need(0 < abs(self.result.value - self.exact.value) <= self.exact.value * _CLOSE)
        need(self.exact.is_writable)

    @property
    def result(self) -> Quantity:
        return running_results(self.signs, self.easy)[-1]

    @property
    def exact(self) -> Quantity:
        return running_results(self.signs, self.numbers)[-1]

    @property
    def lines(self) -> tuple[str, ...]:
        return (*self.how, *equations(self.signs, self.easy))

    def blunders(self) -> list[tuple[Quantity, str]]:
        """Too far off for any fair rounding to give them."""
        tenfold, tenth = (Quantity(self.result.value * n, self.result.form) for n in (10, Fraction(1, 10)))
        if self.exact.form == "whole":
            misplaced = [(tenth, "dropped a zero"), (tenfold, "wrote one zero too many")]
        else:
            misplaced = [
                (tenfold, "put the decimal point too far to the right"),
                (tenth, "put the decimal point too far to the left"),
            ]
        found = list(wrong_steps(self.signs, self.easy))
        found[1:1] = misplaced
        return [
            (_in_form_of(wrong.value, self.exact), cause)
            for wrong, cause in found
            if abs(wrong.value - self.exact.value) >= self.exact.value * _FAR
            and _in_form_of(wrong.value, self.exact).is_writable
            and (wrong.value != 1 or self.exact.form == "money")
        ]

    def what_else_is_fair(self) -> str:
        others = (
            running_results(self.signs, easy)[-1] for easy in self.other_ways if all(n.value for n in easy)
        )
        examples = [
            other
            for other in others
            if 0 < abs(other.value - self.exact.value) <= self.exact.value * _STILL_FAIR
            and other.value != self.result.value
        ]
        example = f", such as {examples[0]}" if examples else ""
        return f"Any other estimate from sensible rounding is right too{example}."


def leading_place(value: Fraction) -> Fraction:
    """The value of the first place that is not zero: 100 for 347, and a tenth for 0.62."""
    return Fraction(10) ** (len(str(int(value * 1000))) - 4)


def _in_form_of(value: Fraction, like: Quantity) -> Quantity:
    """A whole number of dollars needs no cents."""
    return Quantity(value, "dollars" if like.form == "money" and value.denominator == 1 else like.form)


def round_to(number: Quantity, place: Fraction, shift: Fraction = Fraction(1, 2)) -> Quantity:
    return _in_form_of(math.floor(number.value / place + shift) * place, number)


def running_results(signs: str, numbers: Sequence[Quantity]) -> list[Quantity]:
    """The result after each sign."""
    results = [numbers[0]]
    for sign, number in zip(signs, numbers[1:], strict=True):
        need(sign != "÷" or number.value)
        results.append(combine(results[-1], sign, number))
    return results[1:]


def equations(signs: str, numbers: Sequence[Quantity]) -> list[str]:
    results = running_results(signs, numbers)
    steps = zip([numbers[0], *results], signs, numbers[1:], results, strict=False)
    return [f"{left} {sign} {right} = {result}" for left, sign, right, result in steps]


def wrong_steps(signs: str, numbers: Sequence[Quantity]) -> Iterator[tuple[Quantity, str]]:
    sign, cause = _MIX_UPS[signs[-1]]
    mixed_up = running_results(signs[:-1] + sign, numbers)[-1]
    if mixed_up.value:
        yield Quantity(abs(mixed_up.value), mixed_up.form), cause
    if len(signs) > 1:
        yield running_results(signs, numbers)[0], "stopped after the first step"
    if signs == "÷":
        yield running_results("×", numbers)[0], "multiplied instead of dividing"
    elif signs[0] == "×":
        yield numbers[1], "gave the amount for only one of the groups"
    else:
        yield (max if "−" in signs else min)(numbers, key=lambda n: n.value), "used only one of the numbers"


def roundings(numbers: Sequence[Quantity], easy: Sequence[Quantity]) -> list[str]:
    return [
        f"{old} rounds to {new}." for old, new in zip(numbers, easy, strict=True) if old.value != new.value
    ]


def rounded_to_place(place: Fraction, signs: str, numbers: Sequence[Quantity]) -> Estimate:
    need(place in _NAMES)
    easy = [round_to(number, place) for number in numbers]
    # 2.0 would be written as 2, which is not in tenths.
    need(place >= 1 or all(number.value.denominator > 1 for number in easy))
    name = "dollar" if place == 1 and numbers[0].form == "money" else _NAMES[place]
    how = [f"Round each number to the nearest {name}.", *roundings(numbers, easy)]
    others = [[round_to(number, other) for number in numbers] for other in (place / 10, place * 10)]
    return Estimate(signs, numbers, easy, how, others)


def _need_close(easy: Quantity, number: Quantity, part: Fraction) -> None:
    need(abs(easy.value - number.value) <= number.value * part)


def _compatible(dividend: Quantity, divisor: Quantity) -> Estimate:
    """The nearest dividend that makes a basic fact with the rounded divisor."""
    by = round_to(divisor, leading_place(divisor.value))
    quotient = Quantity(dividend.value / by.value, dividend.form)
    easy = _in_form_of(round_to(quotient, leading_place(quotient.value)).value * by.value, dividend)
    # Dividing by ten needs no estimate.
    need(easy.value != dividend.value and divisor.value != 10)
    _need_close(by, divisor, _FACTOR_OFF)
    if easy.value != round_to(dividend, leading_place(dividend.value)).value:
        _need_close(easy, dividend, _DIVIDEND_OFF)
    how = [*roundings([divisor], [by]), f"{dividend} is close to {easy}, which is easy to divide by {by}."]
    return Estimate("÷", (dividend, divisor), (easy, by), how)


def best_estimate(signs: str, numbers: Sequence[Quantity]) -> Estimate:
    need(min(number.value for number in numbers) > 0)
    if signs == "÷":
        return _compatible(*numbers)
    if signs[0] == "×":
        easy = [round_to(number, leading_place(number.value)) for number in numbers]
        for rounded, number in zip(easy, numbers, strict=True):
            _need_close(rounded, number, _FACTOR_OFF)
        how = ["Round so that you can multiply in your head.", *roundings(numbers, easy)]
        finer = [round_to(n, leading_place(n.value) / 10) if n.value > 100 else n for n in numbers]
        return Estimate(signs, numbers, easy, how, [(easy[0], *finer[1:]), (finer[0], *easy[1:])])
    place = leading_place(min(number.value for number in numbers))
    if numbers[0].form != "whole":
        place = Fraction(1) if numbers[0].form == "money" else min(place, Fraction(1))
    found = rounded_to_place(place, signs, numbers)
    if "−" not in signs:
        _need_close(found.result, found.exact, _SUM_OFF)
    return found


@method
def estimate(signs: str, *numbers: Quantity) -> Working:
    """The estimate, and a sentence about the others that are right."""
    found = best_estimate(signs, numbers)
    fair = f"{found.what_else_is_fair()} The exact answer is {found.exact}."
    slips = tuple(Slip((wrong, fair), cause) for wrong, cause in found.blunders())
    return Working((found.result, fair), found.lines, slips=slips)


@drawer
def place_to_round(draw: Draw, *numbers: Quantity) -> str:
    """The first or second place of the smallest number, whichever children of that grade round to."""
    leading = leading_place(min(number.value for number in numbers))
    if numbers[0].form == "whole":
        places = [place for place in (leading, leading / 10) if place >= (100 if leading > 100 else 10)]
    else:
        places = [place for place in (Fraction(1), Fraction(1, 10)) if place <= leading]
    need(places and set(places) <= set(_NAMES))
    return _NAMES[draw.rng.choice(places)]


@method
def estimate_to(place: str, signs: str, *numbers: Quantity) -> Working:
    """The question says how to round, so any other rounding is a mistake."""
    size = PLACE_SIZES[place]
    found = rounded_to_place(size, signs, numbers)
    down, up = (
        running_results(signs, [round_to(n, size, Fraction(shift)) for n in numbers])[-1] for shift in (0, 1)
    )
    wrong = [
        (down, "rounded every number down"),
        (found.exact, "found the exact answer instead of rounding"),
        (up, "rounded every number up"),
        *found.blunders(),
    ]
    slips = tuple(Slip((number,), cause) for number, cause in wrong if 0 < number.value != found.result.value)
    return Working((found.result,), found.lines, slips=slips)
