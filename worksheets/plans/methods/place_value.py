"""What the digits of a whole number or decimal are worth, and trading between its places."""

from typing import Any

from worksheets.phrases import joined
from worksheets.plans.methods.written_numbers import PLACES, digits_of, in_place, plain, unlike, worth
from worksheets.plans.quantity import Quantity, whole
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, need, picture

_POWERS = {name: power for power, name in PLACES.items()}
# Each is written as "14 tens", and has the value of all 14.
Places = tuple[Quantity, ...]


def _lone_digits(number: Quantity) -> dict[int, int]:
    """The power of ten of each digit that is written just once."""
    return {digit: power for power, digit in digits_of(number).items() if str(number).count(str(digit)) == 1}


def _walk_to(power: int) -> str:
    if power < 0:
        names = ", ".join(PLACES[place] for place in range(-1, power - 1, -1))
        return f"Start at the decimal point and name the places to its right: {names}."
    names = ", ".join(PLACES[place] for place in range(power + 1))
    return f"Start at the ones place and name the places, moving left: {names}."


def _mistaken_places(power: int, number: Quantity) -> list[tuple[int, str]]:
    powers = list(digits_of(number))
    mistakes = [
        (-power if power < 0 else power - 3 if power > 3 else power, "mixed up places with similar names"),
        (power + 1, "counted one place too far to the left"),
        (power - 1, "counted one place too far to the right"),
        (powers[0] + powers[-1] - power, "counted the places from the wrong end"),
    ]
    lowest = min(PLACES) if powers[-1] else 0
    return [(other, cause) for other, cause in mistakes if other != power and lowest <= other <= max(PLACES)]


@drawer
def lone_digit(draw: Draw, number: Quantity) -> Quantity:
    """Never the ones digit, whose value is the digit itself, nor a decimal's whole part."""
    digits = [d for d, power in _lone_digits(number).items() if d > 1 and _is_worth_asking(power, number)]
    need(digits)
    return whole(draw.rng.choice(digits))


@drawer
def lone_place(draw: Draw, number: Quantity) -> str:
    powers = [power for power in _lone_digits(number).values() if _is_worth_asking(power, number)]
    need(powers)
    return PLACES[draw.rng.choice(powers)]


def _is_worth_asking(power: int, number: Quantity) -> bool:
    return power > 0 if number.value.denominator == 1 else power < 0


@method
def place_and_value(number: Quantity, digit: Quantity) -> Working:
    need(str(digit).isdigit() and digit.value and digit.value in _lone_digits(number))
    power = _lone_digits(number)[int(digit.value)]
    value = plain(digit.value * worth(power))
    lines = (
        _walk_to(power),
        f"The {digit} is in the {PLACES[power]} place.",
        f"It stands for {in_place(int(digit.value), power)}, which is written {value}.",
    )
    slips = [Slip((PLACES[power], digit), "gave the digit and not its value")] * bool(power)
    slips += [
        Slip((PLACES[other], plain(digit.value * worth(other))), cause)
        for other, cause in _mistaken_places(power, number)
    ]
    return Working((PLACES[power], value), lines, slips=tuple(slips))


@method
def digit_in_place(number: Quantity, place: str) -> Working:
    digits, power = digits_of(number), _POWERS[place]
    need(power in digits)
    mistakes = [(other, cause) for other, cause in _mistaken_places(power, number) if other in digits]
    mistakes += [(other, f"read the {PLACES[other]} place") for other in digits]
    key = whole(digits[power])
    lines = (_walk_to(power), f"The digit in the {place} place is {key}.")
    return Working((key,), lines, slips=unlike(key, ((whole(digits[at]), cause) for at, cause in mistakes)))


def _as_places(counts: dict[int, int]) -> Places:
    return tuple(
        Quantity(count * worth(power), text=in_place(count, power))
        for power, count in counts.items()
        if count
    )


def _counts(places: Places) -> dict[int, int]:
    written = (str(place).partition(" ") for place in places)
    return {_POWERS[name.removesuffix("s") + "s"]: int(count) for count, _, name in written}


@drawer
def by_places(draw: Draw, number: Quantity, trades: Quantity) -> Places:
    """The number's digits, after `trades` of its places have each given one to the next place down."""
    counts = digits_of(number)
    givers = [power for power, digit in counts.items() if digit and power - 1 in counts]
    need(len(givers) >= trades.value)
    for power in draw.rng.sample(givers, int(trades.value)):
        counts[power] -= 1
        counts[power - 1] += 10
    need(len(_as_places(counts)) > 1)
    return _as_places(counts)


@drawer
def fullest_place(draw: Draw, places: Places) -> str:
    counts = _counts(places)
    return PLACES[max(counts, key=counts.__getitem__)]


@drawer
def other_places(draw: Draw, places: Places, place: str) -> Places:
    return _as_places({power: count for power, count in _counts(places).items() if PLACES[power] != place})


@method
def total_of_places(places: Places) -> Working:
    counts = _counts(places)
    values = [plain(place.value) for place in places]
    total = plain(sum(place.value for place in places))
    lines = [f"The value of {place} is {value}." for place, value in zip(places, values, strict=True)]
    lines += ["Put the values together.", f"{joined('+', values)} = {total}"]
    side_by_side = int("".join(map(str, counts.values())))
    mistakes = [
        (plain(side_by_side * worth(min(0, *counts))), "wrote the counts side by side"),
        (
            plain(sum(count % 10 * worth(power) for power, count in counts.items())),
            "lost the ten to be traded",
        ),
        (whole(sum(counts.values())), "added the counts and not their values"),
        (plain(total.value * 10), "put every digit one place too far to the left"),
        (plain(total.value - values[-1].value), "left out the last place"),
    ]
    return Working((total,), tuple(lines), slips=unlike(total, mistakes))


@method
def count_for_place(number: Quantity, others: Places, place: str) -> Working:
    shown = whole(sum(other.value for other in others))
    rest, power = whole(number.value - shown.value), _POWERS[place]
    need(rest.value > 0 and rest.value % worth(power) == 0)
    count = whole(rest.value / worth(power))
    lines = (
        "Find the value of the blocks that are there already.",
        f"{joined('+', (whole(other.value) for other in others))} = {shown}"
        if len(others) > 1
        else f"They are worth {shown}.",
        "Find how much is still missing.",
        f"{number} − {shown} = {rest}",
        f"It takes {in_place(int(count.value), power)} to make {rest}.",
    )
    mistakes = [
        (whole(digits_of(number).get(power, 0)), f"copied the digit in the {place} place"),
        (rest, "gave the missing value and not the number of blocks"),
        (whole(count.value - 9), "traded a larger block for 1 block and not for 10"),
        (whole(number.value // worth(power)), "left out the blocks that were there already"),
        (whole(count.value + 10), "traded one block too many"),
    ]
    return Working((count,), lines, slips=unlike(count, mistakes))


@picture
def blocks_of_places(places: Places) -> dict[str, Any]:
    return {"kind": "base_ten_blocks", **{PLACES[power]: count for power, count in _counts(places).items()}}


@picture
def blocks_of_number(number: Quantity) -> dict[str, Any]:
    need(number.value < 10_000 and number.value.denominator == 1)
    return {"kind": "base_ten_blocks", **{PLACES[power]: digit for power, digit in digits_of(number).items()}}
