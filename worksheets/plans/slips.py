"""What children get when a plain calculation goes wrong in one of the well-known ways."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import zip_longest

from worksheets.plans.formula import combine
from worksheets.plans.quantity import Quantity, mixed_number, whole
from worksheets.plans.toolbox import Slip

Wrong = Iterator[tuple[Fraction | Quantity, str]]
_NOON = 12 * 60
_LARGEST_FACT = 12


def arithmetic_slips(sign: str, operands: Sequence[Quantity], result: Quantity) -> Iterator[Slip]:
    """The likeliest first."""
    if operands[0].form == "clock":
        found = _time_between(*operands) if result.form == "duration" else _moved_clock(sign, *operands)
    elif result.form == "fraction":
        found = _fractions(sign, *operands[:2]) if len(operands) == 2 else iter(())
    elif len(operands) > 2:
        found = _long_sum(operands) if sign == "+" else iter(())
    else:
        found = {"+": _sum, "−": _difference, "×": _product, "÷": _quotient}[sign](*operands)
    for value, cause in found:
        wrong = value if isinstance(value, Quantity) else Quantity(Fraction(value), result.form)
        if wrong.value > 0 and wrong.is_writable:
            yield Slip((wrong,), cause)


def remainder_slips(dividend: Quantity, divisor: Quantity) -> Iterator[Slip]:
    quotient, remainder = divmod(dividend.value, divisor.value)
    yield Slip(
        (whole(quotient - 1), whole(remainder + divisor.value)),
        "stopped dividing with a full group still left",
    )
    if "0" in str(quotient):
        yield Slip(
            (whole(int(str(quotient).replace("0", ""))), whole(remainder)), "left a zero out of the quotient"
        )


def _places(*numbers: Quantity) -> int:
    return max(len(str(number).partition(".")[2]) for number in numbers)


def _columns(*numbers: Quantity) -> list[tuple[int, ...]]:
    """From the right, with the decimal points lined up."""
    scale = 10 ** _places(*numbers)
    return list(zip_longest(*(map(int, str(int(n.value * scale))[::-1]) for n in numbers), fillvalue=0))


def _from_columns(digits: Sequence[int], places: int) -> Fraction:
    """The leftmost column is written down whole, and the others keep only their last digit."""
    kept = [digit % 10 for digit in digits[:-1]] + [digits[-1]]
    return Fraction(sum(digit * 10**column for column, digit in enumerate(kept)), 10**places)


def _right_aligned(*numbers: Quantity) -> list[Fraction]:
    return [number.value * 10 ** _places(number) / 10 ** _places(*numbers) for number in numbers]


def _sum(a: Quantity, b: Quantity) -> Wrong:
    columns, places = _columns(a, b), _places(a, b)
    yield sum(_right_aligned(a, b), Fraction(0)), "lined up the last digits, not the decimal points"
    yield _from_columns([sum(column) for column in columns], places), "did not carry when regrouping"
    yield abs(a.value - b.value), "subtracted instead of adding"
    if len(columns) > 1 and sum(columns[0]) < 10:
        yield a.value + b.value + Fraction(10, 10**places), "carried when there was nothing to regroup"


def _long_sum(numbers: Sequence[Quantity]) -> Wrong:
    total = sum((number.value for number in numbers), Fraction(0))
    yield total - numbers[-1].value, "left one number out of the sum"
    columns = [sum(column) for column in _columns(*numbers)]
    yield _from_columns(columns, _places(*numbers)), "did not carry when regrouping"


def _difference(a: Quantity, b: Quantity) -> Wrong:
    columns, places = _columns(a, b), _places(a, b)
    top, bottom = _right_aligned(a, b)
    yield (
        _from_columns([abs(above - below) for above, below in columns], places),
        "subtracted the smaller digit from the larger",
    )
    yield a.value + b.value, "added instead of subtracting"
    yield top - bottom, "lined up the last digits, not the decimal points"
    yield (
        _from_columns([(above - below) % 10 for above, below in columns], places),
        "regrouped, but did not take 1 from the next place",
    )
    if len(columns) > 1 and columns[0][0] >= columns[0][1]:
        yield a.value - b.value - Fraction(10, 10**places), "regrouped when there was no need"


def _product(a: Quantity, b: Quantity) -> Wrong:
    places = _places(a) + _places(b)
    short, long = sorted(int(number.value * 10 ** _places(number)) for number in (a, b))
    if places:
        yield a.value * b.value * 10, "put the decimal point in the wrong place"
    if short < 10 and long > _LARGEST_FACT:
        yield _from_columns([short * int(d) for d in str(long)[::-1]], places), "did not add what was carried"
    elif _LARGEST_FACT < short < 100 and short % 10:
        tens, ones = divmod(short, 10)
        yield Fraction(long * (tens + ones), 10**places), "left out the zero when multiplying by the tens"
    yield a.value + b.value, "added instead of multiplying"
    if a.value.denominator == 1 and a.value > 2:
        yield (a.value - 1) * b.value, "counted one group too few"


def _quotient(a: Quantity, b: Quantity) -> Wrong:
    right = a.value / b.value
    if _places(a, b):
        yield right / 10 if _places(b) else right * 10, "put the decimal point in the wrong place"
    elif "0" in str(right):
        yield Fraction(str(right).replace("0", "")), "left a zero out of the quotient"
    yield a.value - b.value, "subtracted instead of dividing"
    yield a.value * b.value, "multiplied instead of dividing"
    if right.denominator == 1 and right > 2:
        yield right - 1, "stopped dividing with a full group still left"


def _fractions(sign: str, a: Quantity, b: Quantity) -> Wrong:
    (wholes, part), (other_wholes, other) = divmod(a.value, 1), divmod(b.value, 1)
    if sign == "×":
        count, fraction = sorted((a.value, b.value), key=lambda value: value.denominator)
        top, bottom = int(count * fraction.numerator), int(count * fraction.denominator)
        yield _as_written(0, top, bottom), "multiplied the denominator as well as the numerator"
        yield count + fraction, "added instead of multiplying"
        yield _as_written(0, fraction.numerator, bottom), "multiplied the denominator, not the numerator"
    elif sign == "+":
        if part and other:
            top = part.numerator + other.numerator
            yield (
                _as_written(wholes + other_wholes, top, part.denominator + other.denominator),
                "added the denominators too",
            )
            yield (
                wholes + other_wholes + Fraction(top, max(part.denominator, other.denominator)),
                "added the numerators without finding a common denominator",
            )
        yield abs(a.value - b.value), "subtracted instead of adding"
        yield wholes + other_wholes + (part + other) % 1, "lost the whole that the fractions make"
    elif sign == "−":
        yield wholes - other_wholes + abs(part - other), "took the smaller fraction from the larger"
        top, bottom = part.numerator - other.numerator, abs(part.denominator - other.denominator)
        if part and other and 0 < top < bottom:
            yield _as_written(wholes - other_wholes, top, bottom), "subtracted the denominators too"
        yield a.value + b.value, "added instead of subtracting"
        yield (
            wholes - other_wholes + (part - other) % 1,
            "regrouped, but did not take 1 from the whole number",
        )


def _as_written(wholes: int, top: int, bottom: int) -> Quantity:
    return Quantity(wholes + Fraction(top, bottom), "fraction", mixed_number(wholes, top, bottom))


def _moved_clock(sign: str, clock: Quantity, duration: Quantity) -> Wrong:
    right, way = combine(clock, sign, duration).value, 1 if sign == "+" else -1
    hours, minutes = divmod(duration.value, 60)
    if not 0 <= clock.value % 60 + way * minutes < 60:
        yield right - way * 60, "did not change the hour when the minutes passed it"
    yield (clock.value - way * duration.value) % (2 * _NOON), "counted the wrong way on the clock"
    if right // _NOON != clock.value // _NOON:
        yield right - way * _NOON, "did not switch between a.m. and p.m."
    if hours and minutes:
        yield clock.value + way * hours * 60, "counted the hours but not the minutes"
    if not minutes:
        yield right - way * 60, "counted the starting hour as the first hour"


def _time_between(end: Quantity, start: Quantity) -> Wrong:
    right = end.value - start.value
    if end.value % 60 < start.value % 60:
        yield right + 40, "regrouped an hour as 100 minutes"
        hours = end.value // 60 - start.value // 60
        yield hours * 60 + start.value % 60 - end.value % 60, "took the smaller minutes from the larger"
    yield right + 60, "counted the starting hour as a whole hour"
    if right % 60:
        yield right - right % 60, "counted the hours but not the minutes"
    else:
        yield right - 60, "counted only the hours in between"
