"""Factor pairs, common factors, primes and prime factorization."""

import math
import re
from collections.abc import Iterable

from worksheets.checks.case import Case
from worksheets.checks.parsing.marking import Marked, Q
from worksheets.checks.parsing.quantity import Quantity
from worksheets.checks.readers import Reading, reader
from worksheets.checks.readers.judging import UNSURE, Judgement
from worksheets.standards import Rules

# Beyond this a number is far outside every item, and is not worth factoring.
_LARGEST = 10_000
_PAIR = re.compile(rf"({Q}) ?(?:[×x*]|by) ?({Q})")
_PAIRS = re.compile(r"factor pairs?|pairs? of factors|all (?:of )?the factors")
_GREATEST = re.compile(r"\b(?:greatest|largest|most|longest|gcf)\b")
_COMMON = re.compile(r"common factor|\bgcf\b")
_FACTORIZATION = re.compile(r"prime factor|product of primes|factor tree")
_CLAIM = re.compile(rf"(?:^|^so )({Q}) is (?:a )?(prime|composite)\b")


def _divisors(number: int) -> list[int]:
    return [trial for trial in range(1, number + 1) if not number % trial]


def _kind(number: int) -> str:
    return "neither" if number < 2 else "prime" if _divisors(number) == [1, number] else "composite"


def _wholes(numbers: Iterable[Quantity]) -> list[Quantity]:
    """Each value once."""
    return list({n.value: n for n in numbers if n.form == "whole" and not n.spelled and n.value}.values())


def _ints(numbers: Iterable[Quantity]) -> list[int]:
    return [int(number.value) for number in _wholes(numbers)]


def _pairs(text: Marked) -> list[tuple[int, ...]]:
    found = _PAIR.findall(text.skeleton)
    return [tuple(sorted(int(text[mark].value) for mark in pair)) for pair in found]


def _listed(numbers: Iterable[object], between: str = ", ") -> str:
    return between.join(map(str, numbers))


@reader("factors")
def read_factors(case: Case, rules: Rules) -> Reading | None:
    numbers, solution = _wholes(case.given), case.working
    if _PAIRS.search(case.story):
        asks, judge = "pairs", _factor_pairs
        numbers = sorted(numbers, key=lambda number: number.value)[-1:]
    elif _COMMON.search(f"{case.story} {solution}") or (
        _GREATEST.search(case.asked) and sum(step.kind == "factors" for step in case.steps) > 1
    ):
        asks, judge = "common", _common_factors
    else:
        return None
    if not numbers or max(_ints(numbers)) > _LARGEST:
        return Reading(asks=asks, numbers=numbers)
    expected, agrees = judge(case, _ints(numbers))
    return Reading(asks=asks, numbers=numbers, expected=expected, agrees=agrees)


def _factor_pairs(case: Case, numbers: list[int]) -> Judgement:
    (total,) = numbers
    pairs = {(factor, total // factor) for factor in _divisors(total) if factor * factor <= total}
    listed, answered = _pairs(case.question), set(_pairs(case.final))
    if re.search(r"\bmiss", case.asked) and listed:
        wanted = pairs - set(listed)
    elif len(_ints(case.given)) == 1 and re.search(r"\ball\b", case.asked):
        wanted = pairs
    else:
        return UNSURE
    return _listed(f"{a} × {b}" for a, b in sorted(wanted)), answered == wanted if answered else None


def _common_factors(case: Case, numbers: list[int]) -> Judgement:
    factored = {int(step.inputs[0].value) for step in case.steps if step.kind == "factors"}
    factored |= {int(n.value) for step in case.steps if step.kind == "gcf" for n in step.inputs}
    answered, shared = _ints(case.final.quantities), _divisors(math.gcd(*numbers))
    if factored != set(numbers) or not answered or len(re.findall(r"\b(?:how|what|which)\b", case.asked)) > 1:
        return UNSURE
    if _GREATEST.search(case.asked):
        return str(shared[-1]), answered == shared[-1:] if len(answered) == 1 else None
    if "common factors" in case.asked and re.search(r"\ball\b", case.asked):
        return _listed(shared), sorted(answered) == shared
    return UNSURE


@reader("primes")
def read_primes(case: Case, rules: Rules) -> Reading | None:
    if not re.search(r"\b(?:primes?|composite|factor tree)\b", case.story):
        return None
    numbers = _wholes(case.given)
    asks, judge = (
        ("factorize", _factorization) if _FACTORIZATION.search(case.story) else ("classify", _classes)
    )
    if not numbers or max(_ints(numbers)) > _LARGEST:
        return Reading(asks=asks, numbers=numbers)
    claims = [claim for sentence in case.solution.sentences for claim in _CLAIM.findall(sentence)]
    untrue = tuple(
        f"{number.text} is not {kind}."
        for mark, kind in claims
        if (number := case.solution[mark]).value <= _LARGEST and _kind(int(number.value)) != kind
    )
    expected, agrees = judge(case, _ints(numbers))
    return Reading(asks=asks, numbers=numbers, expected=expected, agrees=agrees, untrue=untrue)


def _factorization(case: Case, numbers: list[int]) -> Judgement:
    named = re.search(r"factorization of (\d+)[.?]", case.asked)
    product = case.final.skeleton.rpartition("=")[2].strip()
    terms = re.findall(rf"({Q})(?:\^({Q}))?", product)
    if (len(numbers) > 1 and not named) or not re.fullmatch(rf"{Q}(?: ?[×x*^] ?{Q})+", product):
        return UNSURE
    rest, primes = int(named[1]) if named else numbers[0], []
    while rest > 1:
        primes.append(_divisors(rest)[1])
        rest //= primes[-1]
    answered = [
        case.final[base].value
        for base, power in terms
        for _ in range(min(int(case.final[power].value), 20) if power else 1)
    ]
    return _listed(primes, " × "), sorted(answered) == primes


def _classes(case: Case, numbers: list[int]) -> Judgement:
    final = case.answered
    said = set(re.findall(r"prime|composite", final))
    if "prime or composite" in case.asked:
        is_plain = len(numbers) == 1 and len(said) == 1 and not re.search(r"\bno[t]?\b|n't", final)
        return _kind(numbers[0]), said == {_kind(numbers[0])} if is_plain else None
    which = re.search(r"which of the(?:se)? numbers (?:is|are) (prime|composite)", case.asked)
    if not which or not _ints(case.final.quantities) or len(case.final.text.split()) > 2 * len(numbers):
        return UNSURE
    wanted = sorted(number for number in numbers if _kind(number) == which[1])
    return _listed(wanted), sorted(_ints(case.final.quantities)) == wanted
