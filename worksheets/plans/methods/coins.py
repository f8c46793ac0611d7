"""Counting and comparing sets of bills and coins. Inside, every amount is in cents."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate
from random import Random
from typing import Any

from worksheets.phrases import commas
from worksheets.plans.methods.ordering import RELATIONS, sign_between
from worksheets.plans.quantity import Quantity, whole
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, need, picture

Coins = tuple[Quantity, ...]

PIECE_NAMES = {
    100: ("dollar bill", "dollar bills"),
    25: ("quarter", "quarters"),
    10: ("dime", "dimes"),
    5: ("nickel", "nickels"),
    1: ("penny", "pennies"),
}
_FEWEST_PIECES, MOST_PIECES = 4, 11
# What a coin is, what it is taken for, and how a teacher would put it.
_MIX_UPS = (
    (5, 10, "counted nickels as dimes"),
    (10, 5, "counted dimes as nickels"),
    (25, 20, "counted a quarter as 20¢"),
    (1, 5, "kept counting by fives at the pennies"),
    (5, 1, "counted nickels as pennies"),
)


def coin_amount(cents: int) -> Quantity:
    return Quantity(Fraction(cents, 100), "money", text=f"{cents}¢" if cents < 100 else "")


def _dollars(cents: int) -> str:
    return str(Quantity(Fraction(cents, 100), "money"))


def in_cents(coins: Sequence[Quantity]) -> list[int]:
    return sorted((int(coin.value * 100) for coin in coins), reverse=True)


def counting_on(pieces: Sequence[int], start: int = 0) -> Iterator[str]:
    """A line for each kind, with the running total after each piece."""
    write = _dollars if start + sum(pieces) >= 100 else coin_amount
    for value, count in Counter(pieces).items():
        totals = list(accumulate([value] * count, initial=start))[1:]
        lead = "Count on with" if start else "Start with"
        counts = commas(map(write, totals))
        yield f"{lead} the {PIECE_NAMES[value][count > 1]}: {counts}."
        start = totals[-1]


def _miscounts(pieces: Sequence[int]) -> list[tuple[int, str]]:
    total = sum(pieces)
    found = [(total + pieces.count(real) * (taken - real), cause) for real, taken, cause in _MIX_UPS]
    found.insert(2, (total - pieces[-1], "skipped the last coin"))
    found.append((len(pieces), "counted the coins instead of their values"))
    return [(cents, cause) for cents, cause in found if cents != total]


def _handful(cents: int, rng: Random) -> Coins:
    """A mix such as a child really has, which is seldom the fewest coins."""
    pieces: list[int] = []
    for value in PIECE_NAMES:
        most = (cents - sum(pieces)) // value
        spared = 0 if value == 1 else rng.choice((0, 0, 0, 1) if value in (100, 5) else (0, 0, 1, 1, 2))
        pieces += [value] * max(0, most - spared)
    need(_FEWEST_PIECES <= len(pieces) <= MOST_PIECES and len(set(pieces)) >= 3)
    return tuple(map(coin_amount, pieces))


def _within_the_grade(draw: Draw, cents: int) -> int:
    least, most = draw.style("price").range
    need(least * 100 <= cents <= most * 100)
    return cents


@drawer
def pocket_money(draw: Draw) -> Quantity:
    """Any amount that the recipe allows for a price, whatever the shop charges."""
    least, most = draw.style("price").range
    return coin_amount(draw.rng.randint(int(least * 100), int(most * 100)))


@drawer
def worth_of_coins(draw: Draw, *counts: Quantity) -> Quantity:
    return coin_amount(_within_the_grade(draw, sum(_named(counts))))


@drawer
def coins_worth(draw: Draw, amount: Quantity) -> Coins:
    return _handful(int(amount.value * 100), draw.rng)


@drawer
def coins_near(draw: Draw, amount: Quantity) -> Coins:
    """Too close to tell at a glance, and now and then worth the same."""
    gap = 0 if draw.rng.random() < 0.2 else draw.rng.randint(-40, 40)
    return _handful(_within_the_grade(draw, int(amount.value * 100) + gap), draw.rng)


@drawer
def coins_short_of(draw: Draw, amount: Quantity) -> Coins:
    return _handful(max(0, int(amount.value * 100) - draw.rng.randint(6, 60)), draw.rng)


@picture
def money_of(coins: Coins) -> dict[str, Any]:
    return {"kind": "money", "cents": in_cents(coins)}


@picture
def money_sets_of(label: str, coins: Coins, other_label: str, other_coins: Coins) -> dict[str, Any]:
    return {
        "kind": "money_sets",
        "labels": [label, other_label],
        "cents": [in_cents(coins), in_cents(other_coins)],
    }


@method
def count_money(coins: Coins) -> Working:
    pieces = in_cents(coins)
    slips = tuple(Slip((coin_amount(cents),), cause) for cents, cause in _miscounts(pieces))
    return Working((coin_amount(sum(pieces)),), tuple(counting_on(pieces)), slips=slips)


def _named(counts: Sequence[Quantity]) -> list[int]:
    return [
        value for value, count in zip((25, 10, 5, 1), counts, strict=True) for _ in range(int(count.value))
    ]


@method
def count_named_coins(*counts: Quantity) -> Working:
    """From the numbers of quarters, dimes, nickels and pennies."""
    need(all(0 < count.value <= 20 for count in counts))
    return count_money(tuple(map(coin_amount, _named(counts))))


@method
def write_money(coins: Coins, signs: str) -> Working:
    def write(cents: int) -> str:
        return " and ".join(f"{cents}¢" if sign == "¢" else _dollars(cents) for sign in signs)

    pieces = in_cents(coins)
    total = sum(pieces)
    lines = list(counting_on(pieces))
    slips = [Slip((write(cents),), cause) for cents, cause in _miscounts(pieces)]
    if "¢" in signs and total >= 100:
        lines.append("A dollar is 100 cents. With a cent sign, there is no decimal point.")
    if "$" in signs:
        lines.append("After a dollar sign, write the dollars, a decimal point, and two digits for the cents.")
        slips.insert(
            0, Slip((write(total).replace(_dollars(total), f"${total}"),), "left out the decimal point")
        )
    else:
        slips.insert(0, Slip((f"{_dollars(total)[1:]}¢",), "used a decimal point with the cent sign"))
    return Working((write(total),), tuple(lines), slips=tuple(slips))


@method
def compare_money(label: str, coins: Coins, other_label: str, other_coins: Coins) -> Working:
    """In words, and as a symbol."""
    sets = in_cents(coins), in_cents(other_coins)
    need(sets[0] != sets[1])

    def relation(left: int, right: int) -> tuple[str, str]:
        sign = sign_between(whole(left), whole(right))
        return RELATIONS[sign], sign

    first, second = map(sum, sets)
    right, by_pieces = relation(first, second), relation(*map(len, sets))
    lines = ["Count each set. Start with the money that is worth the most."]
    lines += [
        f"{name}: count {commas(map(_dollars, accumulate(pieces)))}."
        for name, pieces in zip((label, other_label), sets, strict=True)
    ]
    lines += [f"{_dollars(first)} {words} {_dollars(second)}." for words in (f"is {right[0]}", right[1])]
    causes = {
        relation(1, 0): "counted the first set too high",
        relation(0, 1): "counted the first set too low",
    }
    causes[relation(0, 0)] = (
        "compared only the dollars" if first // 100 == second // 100 else "miscounted a set"
    )
    if first != second:
        causes[relation(second, first)] = "compared the sets in the wrong order"
    causes[by_pieces] = "compared how many bills and coins there are, not their values"
    wrong = sorted(causes.keys() - {right}, key=lambda answer: (answer != by_pieces, answer))
    return Working(right, tuple(lines), slips=tuple(Slip(answer, causes[answer]) for answer in wrong))
