"""Deciding whether an estimate will do, and saying which way it is off."""

from collections.abc import Sequence
from fractions import Fraction

from worksheets.plans.formula import combine
from worksheets.plans.methods.estimates import (
    PLACE_SIZES,
    Estimate,
    best_estimate,
    equations,
    leading_place,
    round_to,
    rounded_to_place,
    roundings,
    running_results,
    wrong_steps,
)
from worksheets.plans.quantity import Quantity, whole
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, need

# As a part of the exact answer.
_A_LITTLE = Fraction(1, 10)


@method
def estimate_or_exact(needed: str, signs: str, *numbers: Quantity) -> Working:
    """The choice in words, the number that goes with it, and what else is fair."""
    found = best_estimate(signs, numbers)
    fair = found.what_else_is_fair()
    rough, precise = "an estimate: about", "an exact answer:"
    mixed_up = next(wrong_steps(signs, numbers))
    need(far_off := found.blunders())
    blunders = [
        Slip((rough, far_off[0][0], fair), f"chose an estimate, and {far_off[0][1]}"),
        Slip((precise, mixed_up[0], fair), f"chose an exact answer, and {mixed_up[1]}"),
    ]
    if needed == "estimate":
        other = Slip((precise, found.exact, fair), "chose an exact answer where a close one is enough")
        return Working((rough, found.result, fair), found.lines, slips=(other, *blunders))
    other = Slip((rough, found.result, fair), "chose an estimate where a close answer is not enough")
    return Working((precise, found.exact, fair), tuple(equations(signs, numbers)), slips=(other, *blunders))


@method
def a_little_off(place: str, sign: str, first: Quantity, second: Quantity) -> Working:
    """Which side of the estimate a sum or product lies on. A product rounds only its second factor."""
    size = PLACE_SIZES[place]
    if sign == "×":
        easy = round_to(second, size)
        found = Estimate(sign, (first, second), (first, easy), roundings([second], [easy]))
    else:
        found = rounded_to_place(size, sign, (first, second))
    went_up = {
        new.value > old.value for old, new in zip(found.numbers, found.easy, strict=True) if old != new
    }
    need(len(went_up) <= 1 and abs(found.result.value - found.exact.value) <= found.exact.value * _A_LITTLE)
    way, off, side, other = (
        ("up", "high", "less", "more") if True in went_up else ("down", "low", "more", "less")
    )
    which = f"{second} was" if sign == "×" else "Both numbers were"
    slips = (
        Slip((f"a little {other} than", found.result), "adjusted the estimate the wrong way"),
        *(
            Slip((f"a little {word} than", number), cause)
            for word, (number, cause) in zip((side, other), found.blunders(), strict=False)
        ),
    )
    lines = (*found.lines, f"{which} rounded {way}, so the estimate is a little too {off}.")
    return Working((f"a little {side} than", found.result), lines, slips=slips)


@drawer
def marks_around(draw: Draw, number: Quantity) -> tuple[Quantity, Quantity]:
    place = leading_place(number.value)
    need(place >= 10)
    low = number.value // place * place
    return whole(low), whole(low + place)


def _nearer(marks: Sequence[Quantity], exact: Fraction, lines: Sequence[str]) -> Working:
    """The exact answer must be plainly nearer to one mark, or no estimate could tell."""
    near, far = sorted(marks, key=lambda mark: abs(mark.value - exact))
    need(0 < (exact - near.value) / (far.value - near.value) < Fraction(1, 3))
    slip = Slip((far,), "rounded the answer the wrong way")
    return Working((near,), tuple(lines), slips=(slip,))


@method
def difference_closer_to(marks: tuple[Quantity, ...], first: Quantity, second: Quantity) -> Working:
    low, high = marks
    found = rounded_to_place((high.value - low.value) / 10, "−", (first, second))
    halfway = whole((low.value + high.value) / 2)
    need(found.result.value not in (low.value, halfway.value, high.value))
    side = "more" if found.result.value > halfway.value else "less"
    lines = (
        *found.lines,
        f"Halfway between {low} and {high} is {halfway}. The estimate is {side} than that.",
    )
    return _nearer(marks, found.exact.value, lines)


@method
def quotient_closer_to(marks: tuple[Quantity, ...], dividend: Quantity, divisor: Quantity) -> Working:
    exact = running_results("÷", (dividend, divisor))[0]
    totals = [combine(mark, "×", divisor) for mark in marks]
    near, far = sorted(totals, key=lambda total: abs(total.value - dividend.value))
    lines = [f"{total} ÷ {divisor} = {mark}" for total, mark in zip(totals, marks, strict=True)]
    return _nearer(marks, exact.value, [*lines, f"{dividend} is closer to {near} than to {far}."])
