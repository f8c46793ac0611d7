"""Factor pairs, common factors, primes and prime factorization, for numbers up to 100."""

import math
from collections.abc import Sequence
from fractions import Fraction

from worksheets.phrases import commas, joined
from worksheets.plans.methods.data_values import wholes
from worksheets.plans.quantity import Quantity, numbers_in, whole
from worksheets.plans.toolbox import Draw, Slip, Working, drawer, method, need

_LARGEST = 100


def _int(number: Quantity) -> int:
    need(number.value.denominator == 1 and 1 < number.value <= _LARGEST)
    return int(number.value)


def _factors(number: int) -> list[int]:
    return [factor for factor in range(1, number + 1) if number % factor == 0]


def _is_prime(number: int) -> bool:
    return len(_factors(number)) == 2


def _pair(first: int, second: int) -> Quantity:
    """Its value is its smaller factor."""
    return Quantity(Fraction(min(first, second)), text=f"{min(first, second)} × {max(first, second)}")


def _pairs(number: int) -> tuple[Quantity, ...]:
    pairs = tuple(_pair(factor, number // factor) for factor in _factors(number) if factor**2 <= number)
    need(len(pairs) >= 3)
    return pairs


def _false_pair(number: int) -> Quantity:
    first = next(trial for trial in range(2, number) if number % trial)
    return _pair(first, number // first)


def _search_for_pairs(number: int) -> list[str]:
    last = math.isqrt(number)
    return [
        f"Try each number from 1 to {last}. Keep the ones that divide {number} evenly.",
        *(f"{pair} = {number}" for pair in _pairs(number)),
        f"After {last}, the same pairs come back turned around.",
    ]


@method
def factor_pairs(total: Quantity) -> Working:
    number = _int(total)
    pairs = _pairs(number)
    padded = tuple(sorted((*pairs, _false_pair(number)), key=lambda pair: pair.value))
    slips = (
        Slip((pairs[1:],), "left out the pair with 1"),
        Slip((pairs[:-1],), "stopped before the last pair"),
        Slip((padded,), "kept a division that leaves a remainder"),
    )
    return Working((pairs,), tuple(_search_for_pairs(number)), slips=slips)


@drawer
def pairs_but_one(draw: Draw, first: Quantity, second: Quantity) -> tuple[Quantity, ...]:
    """All the factor pairs of their product, except these two."""
    number = _int(whole(first.value * second.value))
    return tuple(pair for pair in _pairs(number) if pair != _pair(_int(first), _int(second)))


@method
def missing_factor_pair(total: Quantity, found: tuple[Quantity, ...]) -> Working:
    number = _int(total)
    missing = [pair for pair in _pairs(number) if pair not in found]
    need(len(missing) == 1 and len(found) == len(_pairs(number)) - 1)
    small = int(missing[0].value)
    slips = (
        Slip((str(_false_pair(number)),), "kept a division that leaves a remainder"),
        Slip((f"{small} × {number // small + 1}",), "was one off in a multiplication fact"),
        Slip((f"{small} × {number - small}",), f"found two numbers that add up to {number}"),
    )
    lines = (*_search_for_pairs(number)[:-1], "Look for the pair that is not on the list.")
    return Working((str(missing[0]),), lines, slips=slips)


def _shared(amounts: Sequence[Quantity]) -> tuple[list[int], list[int], tuple[str, ...]]:
    """The numbers, their common factors, and the lines that find those."""
    numbers = [_int(amount) for amount in amounts]
    shared = _factors(math.gcd(*numbers))
    need(len(shared) >= 2)
    lists = [f"Factors of {number}: {commas(_factors(number))}" for number in numbers]
    where = "both lists" if len(numbers) == 2 else "every list"
    return numbers, shared, (*lists, f"These are in {where}: {commas(shared)}.")


@method
def common_factors(*amounts: Quantity) -> Working:
    numbers, shared, lines = _shared(amounts)
    need(len(shared) >= 3)
    slips = (
        Slip((wholes(shared[1:]),), "left out 1"),
        Slip((wholes(shared[:-1]),), "stopped before the greatest common factor"),
        Slip((wholes(_factors(min(numbers))),), "listed the factors of only one number"),
    )
    return Working((wholes(shared),), lines, slips=slips)


@method
def greatest_common_factor(*amounts: Quantity) -> Working:
    numbers, shared, lines = _shared(amounts)
    wrong = (
        (shared[-2], "chose a common factor that is not the greatest"),
        (math.gcd(*numbers[:2]), "compared only two of the numbers"),
        (math.lcm(*numbers), "found the least common multiple"),
        (min(numbers), "chose a factor of only one of the numbers"),
        (sum(numbers) // shared[-1], "counted the groups instead"),
    )
    slips = tuple(Slip((whole(number),), cause) for number, cause in wrong if number not in (1, shared[-1]))
    return Working((whole(shared[-1]),), (*lines, f"The greatest of them is {shared[-1]}."), slips=slips)


def _takes_thought(number: int) -> bool:
    return 4 < number <= _LARGEST and number % 2 == 1


@drawer
def prime_or_not_near(draw: Draw, about: Quantity) -> Quantity:
    """A prime half of the time. A composite is mostly odd, so that "odd means prime" does not work."""
    wants_prime, may_be_even = draw.rng.random() < 0.5, draw.rng.random() < 0.25
    near = sorted(range(5, _LARGEST + 1), key=lambda number: abs(number - _int(about)))
    return whole(next(n for n in near if _is_prime(n) == wants_prime and (may_be_even or n % 2)))


@drawer
def among_primes(draw: Draw, composite: Quantity) -> tuple[Quantity, ...]:
    need(_takes_thought(_int(composite)))
    primes = sorted(filter(_is_prime, range(5, _LARGEST)), key=lambda prime: abs(prime - composite.value))
    return wholes(sorted((_int(composite), *draw.rng.sample(primes[:4], 2))))


def _primes_to_try(number: int) -> list[int]:
    return list(filter(_is_prime, range(2, math.isqrt(number) + 1)))


def _why(number: int) -> list[str]:
    if not _is_prime(number):
        factor = _factors(number)[1]
        return [
            f"{factor} × {number // factor} = {number}",
            f"So {number} has more than two factors. It is composite.",
        ]
    trials = [f"{number} ÷ {prime} = {number // prime} R{number % prime}" for prime in _primes_to_try(number)]
    return [
        *trials,
        "No small prime divides it evenly, and a larger factor would need a small one as its pair.",
        f"The only factors of {number} are 1 and itself. It is prime.",
    ]


def _why_misjudged(number: int) -> str:
    if _is_prime(number):
        return f"guessed that {number} has more factors without testing"
    return f"missed that {_factors(number)[1]} is a factor of {number}"


@method
def prime_or_composite(amount: Quantity) -> Working:
    number = _int(amount)
    lines = (
        "A prime number has exactly two factors. Test the small primes to look for others.",
        *_why(number),
    )
    right, wrong = ("prime", "composite") if _is_prime(number) else ("composite", "prime")
    return Working((right,), lines, slips=(Slip((wrong,), _why_misjudged(number)),))


@method
def only_one_that_is(kind: str, *amounts: Quantity | tuple[Quantity, ...]) -> Working:
    numbers = [_int(amount) for amount in numbers_in(*amounts)]
    chosen = [number for number in numbers if _is_prime(number) == (kind == "prime")]
    need(len(chosen) == 1 and len(set(numbers)) == len(numbers) and sum(map(_takes_thought, numbers)) >= 2)
    need(min(numbers) >= 4)  # There would be no smaller prime to try.
    lines = ["A prime number has exactly two factors. A composite number has more."]
    for number in numbers:
        if _is_prime(number):
            tried = commas(_primes_to_try(number))
            lines.append(f"Try dividing {number} by small primes ({tried}). There is always a remainder.")
        lines += _why(number)[-1 if _is_prime(number) else 0 :]
    slips = tuple(
        Slip((whole(number),), _why_misjudged(number)) for number in numbers if number not in chosen
    )
    return Working((whole(chosen[0]),), tuple(lines), slips=slips)


def _split(number: int) -> list[int]:
    """Its two closest factors, or a prime by itself."""
    factor = max(factor for factor in _factors(number) if factor**2 <= number)
    return [factor, number // factor] if factor > 1 else [number]


@method
def prime_factorization(total: Quantity, known_factor: Quantity | None = None) -> Working:
    """A factor tree, which starts from the factor that the story gives, if any."""
    number = _int(total)
    first = _int(known_factor) if known_factor else _split(number)[0]
    need(number % first == 0 and first != number)
    rows = [[first, number // first]]
    while not all(map(_is_prime, rows[-1])):
        rows.append([factor for part in rows[-1] for factor in _split(part)])
    primes = sorted(rows[-1])
    need(len(primes) >= 3)
    wrong = (
        (sorted((primes[0] * primes[1], *primes[2:])), "stopped at a factor that is not prime"),
        (primes[1:], "lost one of the factors"),
        ((1, *primes), "counted 1 as a prime"),
    )
    slips = tuple(Slip((joined("×", factors),), cause) for factors, cause in wrong)
    lines = (
        "Split the number into factors. Keep splitting until every factor is prime.",
        *(f"{number} = {joined('×', row)}" for row in rows),
    )
    return Working((joined("×", primes),), lines, slips=slips)
