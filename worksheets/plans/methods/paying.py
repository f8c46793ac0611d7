"""Building a set of bills and coins that is worth a given amount. Inside, every amount is in cents."""

from collections import Counter
from collections.abc import Iterator, Sequence

from worksheets.phrases import series
from worksheets.plans.methods.coins import MOST_PIECES, PIECE_NAMES, Coins, coin_amount, counting_on, in_cents
from worksheets.plans.quantity import Quantity
from worksheets.plans.toolbox import (
    Draw,
    ImpossibleNumbersError,
    Slip,
    Working,
    drawer,
    method,
    need,
    slips_of,
)

_VALUES = {plural: value for value, (_, plural) in PIECE_NAMES.items()}
_WAYS_TO_A_QUARTER = [
    [10] * dimes + [5] * nickels + [1] * (25 - 10 * dimes - 5 * nickels)
    for dimes in (2, 1, 0)
    for nickels in range(5 - 2 * dimes, -1, -1)
]


def _set_in_words(pieces: Sequence[int]) -> str:
    counts = Counter(sorted(pieces, reverse=True)).items()
    return series(
        [f"{count} {'one-' * (value == 100)}{PIECE_NAMES[value][count > 1]}" for value, count in counts]
    )


def _fewest(cents: int, largest_coin: int = 25) -> list[int]:
    pieces: list[int] = []
    for value in PIECE_NAMES:
        if value == 100 or value <= largest_coin:
            pieces += [value] * ((cents - sum(pieces)) // value)
    return pieces


def _wrong_sets(pieces: Sequence[int]) -> Iterator[tuple[str, str]]:
    """Each is worth a different amount from `pieces`."""
    swaps = ((10, 5, "took a nickel to be worth 10¢"), (5, 10, "took a dime to be worth 5¢"))
    for right, wrong, cause in (*swaps, (25, 5, "mixed up quarters and nickels")):
        if right in pieces:
            yield _set_in_words([wrong if value == right else value for value in pieces]), cause
    coins = [value for value in pieces if value < 100]
    yield _set_in_words([*pieces, max(coins)]), "counted on by one coin too many"
    yield _set_in_words(pieces[:-1]), "stopped one coin short"
    if pieces.count(100) > 1:
        yield _set_in_words(pieces[1:]), "left out a dollar"


def _set_worth(cents: int, largest_coin: int = 25) -> list[int]:
    pieces = _fewest(cents, largest_coin) if cents <= 100 * MOST_PIECES else []
    need(len(set(pieces)) >= 2 and len(pieces) <= MOST_PIECES + 3)
    return pieces


@method
def pay_with(amount: Quantity, largest_coin: str) -> Working:
    cents = int(amount.value * 100)
    pieces = _set_worth(cents, _VALUES[largest_coin])
    need(largest_coin == "quarters" or cents % 100 >= 25)
    lines = (f"Choose bills or coins, and count until you reach {coin_amount(cents)}.", *counting_on(pieces))
    return Working((_set_in_words(pieces),), lines, slips=slips_of(_wrong_sets(pieces)))


@method
def pay_the_rest(coins: Coins, amount: Quantity) -> Working:
    have = in_cents(coins)
    rest = int(amount.value * 100) - sum(have)
    need(0 < rest < 100)
    pieces = _set_worth(rest)
    lines = (
        "First, count the money in the picture.",
        *counting_on(have),
        f"Now add coins until you reach {amount}.",
        *counting_on(pieces, start=sum(have)),
    )
    slips = tuple(Slip((words, coin_amount(rest)), cause) for words, cause in _wrong_sets(pieces))
    return Working((_set_in_words(pieces), coin_amount(rest)), lines, slips=slips)


@drawer
def part_of_a_quarter(draw: Draw, kind: str) -> Coins:
    """Coins that some more of this kind bring up to a quarter."""
    value = _VALUES[kind]
    pieces = list(draw.rng.choice([way for way in _WAYS_TO_A_QUARTER if value in way]))
    for _ in range(draw.rng.randint(1, pieces.count(value))):
        pieces.remove(value)
    need(0 < len(pieces) <= MOST_PIECES)
    return tuple(map(coin_amount, pieces))


@method
def finish_a_quarter(coins: Coins, kind: str) -> Working:
    have, value = in_cents(coins), _VALUES[kind]
    count, odd = divmod(25 - sum(have), value)
    need(not odd and 0 < count <= 10)
    lines = (
        "A quarter is worth 25¢. First, count the money in the picture.",
        *counting_on(have),
        f"Now add {kind} until you reach 25¢.",
        *counting_on([value] * count, start=sum(have)),
    )
    wrong = (
        (count * value, "gave the cents needed, not the number of coins"),
        (25 // value, "left out the money in the picture"),
        (count + 1, "began the count at the amount already there"),
        (count - 5 // value, "took a quarter to be worth 20¢"),
        (count - 1, "stopped one coin short"),
    )
    slips = tuple(Slip((_set_in_words([value] * n),), cause) for n, cause in wrong if 0 < n != count)
    return Working((_set_in_words([value] * count),), lines, slips=slips)


@method
def quarter_two_ways(kind: str) -> Working:
    first, second, *_ = sorted((way for way in _WAYS_TO_A_QUARTER if way.count(_VALUES[kind]) > 1), key=len)
    lines = ("A quarter is worth 25¢.", *counting_on(first), "Now find another way.", *counting_on(second))
    slips = tuple(
        Slip((f"{_set_in_words(first)}; or {words}",), cause) for words, cause in _wrong_sets(second)
    )
    return Working((f"{_set_in_words(first)}; or {_set_in_words(second)}",), lines, slips=slips)


@method
def quarter_in_coins(count: Quantity) -> Working:
    """No two ways of making a quarter have the same number of coins."""
    way = next((way for way in _WAYS_TO_A_QUARTER if len(way) == count.value), None)
    if not way:
        raise ImpossibleNumbersError
    lines = (
        f"A quarter is worth 25¢. Try ways to make 25¢ until one has {count} coins.",
        *counting_on(way),
        f"That is {count} coins.",
    )
    shortest = next(other for other in sorted(_WAYS_TO_A_QUARTER, key=len) if other != way)
    wrong = [(_set_in_words(shortest), "made 25¢ with the wrong number of coins"), *_wrong_sets(way)]
    return Working((_set_in_words(way),), lines, slips=slips_of(wrong))
