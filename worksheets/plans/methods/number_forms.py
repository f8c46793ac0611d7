"""Writing whole numbers and decimals in standard, word and expanded form."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from worksheets.inflection import ENGLISH
from worksheets.phrases import joined
from worksheets.plans.methods.written_numbers import (
    PLACES,
    digits_of,
    in_place,
    places_needed,
    plain,
    unlike,
    worth,
)
from worksheets.plans.quantity import MOST_PLACES, Quantity, whole
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, need

_PERIODS = {6: " million", 3: " thousand", 0: ""}


@cache
def _up_to_999(number: int) -> str:
    return str(ENGLISH.number_to_words(str(number), andword=""))


def _words(value: Fraction | int) -> str:
    wholes, rest = divmod(value, 1)
    if not rest:
        groups = {name: wholes // 10**power % 1000 for power, name in _PERIODS.items()}
        return ", ".join(_up_to_999(group) + name for name, group in groups.items() if group)
    places = places_needed(rest)
    count = int(rest * 10**places)
    part = f"{_words(count)} {in_place(count, -places).partition(' ')[2]}"
    return f"{_words(wholes)} and {part}" if wholes else part


def _expanded(number: Quantity) -> str:
    return " + ".join(str(plain(digit * worth(power))) for power, digit in digits_of(number).items() if digit)


def _misreadings(number: Quantity) -> Iterator[tuple[Quantity, str]]:
    """Other numbers that a child takes this one for."""
    (wholes, rest), places = divmod(number.value, 1), places_needed(number.value)
    digits = str(int(number.value * 10**places))
    if rest:
        if places < MOST_PLACES:
            yield plain(wholes + rest / 10), f"mixed up {PLACES[-places]} and {PLACES[-places - 1]}"
        if rest < worth(-1):
            yield plain(wholes + rest * 10), "left out the zero that holds the tenths place"
        yield plain(number.value * 10), "put the decimal point one place too far to the right"
        yield whole(int(digits)), "ignored the decimal point"
    else:
        if "0" in digits:
            yield whole(int(digits.replace("0", ""))), "left out a zero that holds an empty place"
        if wholes < 10**6:
            yield whole(wholes // 1000 * 10**6 + wholes % 1000), "mixed up thousands and millions"
        else:
            yield whole(wholes // 10**6 * 1000 + wholes % 1000), "skipped the thousands period"
    if len(digits) > 1:
        swapped = int(digits[:-2] + digits[-1] + digits[-2])
        yield plain(Fraction(swapped, 10**places)), "swapped the last two places"
    if not rest:
        yield whole(wholes // 10), "lost a place, so that every digit moved one to the right"


def _wrong_numbers(number: Quantity) -> list[tuple[Quantity, str]]:
    return [(wrong, cause) for wrong, cause in _misreadings(number) if 0 < wrong.value != number.value]


def _periods(number: Quantity) -> list[tuple[int, str, str]]:
    """Each group of three digits: its value, its name and its words."""
    groups = {power: int(number.value) // 10**power % 1000 for power in _PERIODS if number.value >= 10**power}
    return [(group, PLACES[power], _words(group) + _PERIODS[power]) for power, group in groups.items()]


@drawer
def with_empty_place(draw: Draw, number: Quantity) -> Quantity:
    """A zero inside a number is where children go wrong."""
    digits = digits_of(number)
    inside = list(digits)[1:-1]
    need(inside)
    power = draw.rng.choice(inside)
    return Quantity(number.value - digits[power] * worth(power), number.form)


@drawer
def spelled_out(draw: Draw, number: Quantity) -> Quantity:
    return Quantity(number.value, number.form, _words(number.value))


@drawer
def expanded_out(draw: Draw, number: Quantity) -> Quantity:
    need("+" in _expanded(number))
    return Quantity(number.value, number.form, _expanded(number))


@method
def write_in_words(number: Quantity) -> Working:
    need(digits_of(number))
    wholes, rest = divmod(number.value, 1)
    if rest:
        places = places_needed(rest)
        lines = [f'Read the whole number, {wholes}, and say "and" for the decimal point.'] * bool(wholes)
        lines += [
            f"Read the digits after the point as one number: {int(rest * 10**places)}.",
            f"The last digit is in the {PLACES[-places]} place, so end with the name of that place.",
        ]
    else:
        lines = ["The commas split the number into periods. Read one period at a time."]
        lines += [
            f'The {name} period has {group}. Write "{words}."'
            if group
            else f"The {name} period is empty. Skip it."
            for group, name, words in _periods(number)
        ]
    slips = [Slip((_words(wrong.value),), cause) for wrong, cause in _wrong_numbers(number)]
    return Working((_words(number.value),), tuple(lines), slips=tuple(slips))


@method
def write_in_digits(spelled: Quantity) -> Working:
    need(digits_of(spelled) and str(spelled) == _words(spelled.value))
    wholes, rest = divmod(spelled.value, 1)
    if rest:
        places = places_needed(rest)
        lines = [
            f'The word "and" marks the decimal point, so write {wholes} before the point.'
            if wholes
            else "There are no wholes, so write 0 before the decimal point.",
            f"The last digit must land in the {PLACES[-places]} place.",
            f"So write {int(rest * 10**places):0{places}} after the point.",
        ]
    else:
        lines = ["Write one period at a time. After the first period, each needs three digits."]
        lines += [
            f"The {name} period is {group:0{3 if index else 1}}."
            for index, (group, name, _) in enumerate(_periods(spelled))
        ]
    return Working((plain(spelled.value),), tuple(lines), slips=unlike(spelled, _misreadings(spelled)))


@method
def write_expanded(number: Quantity) -> Working:
    digits = digits_of(number)
    lines = [_digit_line(digit, power) for power, digit in digits.items() if digit]
    need(len(lines) > 1)
    lines += ["A zero adds nothing, so it needs no part of its own."] * (0 in digits.values())
    slips = [
        Slip((_expanded(wrong),), cause) for wrong, cause in _wrong_numbers(number) if wrong.value < 10**9
    ]
    bare = Slip((joined("+", digits.values()),), "wrote the digits and not their values")
    return Working((_expanded(number),), tuple(lines), slips=(bare, *slips))


@method
def join_expanded(expanded: Quantity) -> Working:
    need(str(expanded) == _expanded(expanded))
    places = ", ".join(in_place(digit, power) for power, digit in digits_of(expanded).items())
    lines = (
        "Each part gives the digit for one place. A place with no part gets a zero.",
        f"From the left, the places hold {places}.",
    )
    return Working((plain(expanded.value),), lines, slips=unlike(expanded, _misreadings(expanded)))


def _digit_line(digit: int, power: int) -> str:
    return f"The {digit} is in the {PLACES[power]} place, so it is worth {plain(digit * worth(power))}."
