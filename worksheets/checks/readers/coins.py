"""Bills and coins: counting a set, building one, and comparing two."""

import re
from fractions import Fraction
from itertools import pairwise

from worksheets.checks.case import Case
from worksheets.checks.parsing.quantity import Quantity, write_measure
from worksheets.checks.parsing.units import CENT, DOLLAR
from worksheets.checks.readers import Reading, reader
from worksheets.checks.readers.comparisons import sign_between
from worksheets.standards import Rules

_WORTH = {"penn": 1, "nickel": 5, "dime": 10, "quarter": 25, "half dollar": 50, "five-dollar bill": 500}
_COUNTS = ("a", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_PIECES = re.compile(
    rf"(?<![$.\d])\b(\d{{1,3}}|{'|'.join(_COUNTS)}) "
    rf"({'|'.join(_WORTH)}|(?:one-dollar|dollar|\$1) bill)(?:s|y|ies)?\b(?! of )"
)
_RELATIONS = {">": ">|greater than", "<": "<|less than", "=": "=|equal to"}
_A_QUARTER = re.compile(r"(?:value of|same as|worth|equal|make|for) (?:a|one) quarter")
_BUILDS = re.compile(r"(?:what|which|list)(?: \w+){0,2} (?:bills|coins)|fewest (?:\w+ ){0,2}coins")
_ASKS_FOR_THE_TOTAL = re.compile(r"how much|value|worth|price|amount|total|cent sign|dollar sign")
_CHANGES_HANDS = re.compile(r"\b(?:change|left|more|less|back|each|spend|spent|gives?|gave|los[et]s?)\b")
_COUNTS_ON = re.compile(r"with the (penn|nickel|dime|quarter)\w*: (.+)")


def _pieces(text: str) -> list[int]:
    return [
        _WORTH.get(name, 100)
        for count, name in _PIECES.findall(text.lower())
        for _ in range(int(count) if count.isdigit() else _COUNTS.index(count) or 1)
    ]


def _money(cents: int | Fraction) -> Quantity:
    return Quantity(write_measure(Fraction(cents), DOLLAR), Fraction(cents, 100), "decimal", DOLLAR, places=2)


def _amounts(numbers: tuple[Quantity, ...]) -> list[Fraction]:
    """In cents. Neither "3 dimes" nor a "one-dollar bill" is an amount."""
    return [n.base for n in numbers if n.unit in (DOLLAR, CENT) and not n.after.startswith("bill")]


def _pictured_coins(case: Case) -> list[int]:
    return list(case.figure["cents"]) if case.figure_kind == "money" else []


@reader("coins")
def read_coins(case: Case, rules: Rules) -> Reading | None:
    if case.figure_kind == "money_sets":
        return _compare(case, [sum(cents) for cents in case.figure["cents"]])
    if _A_QUARTER.search(case.asked) or "same as a quarter" in case.story:
        return _quarter(case)
    amounts = _amounts(case.question.quantities)
    if _BUILDS.search(case.asked) and len(set(amounts)) == 1:
        return _build(case, amounts[0])
    sets = [pieces for text in re.split(r"[.?]\s", case.story) if (pieces := _pieces(text))]
    if len(sets) == 2 and re.search(r"compare|greater|who has (?:more|less)|[<>]", case.asked):
        return Reading(asks="compare", numbers=[_money(sum(pieces)) for pieces in sets])
    sets += [_pictured_coins(case)] if _pictured_coins(case) else []
    if not sets or amounts or not _ASKS_FOR_THE_TOTAL.search(case.asked):
        return None
    return _count(case, sets, rules)


def _count(case: Case, sets: list[list[int]], rules: Rules) -> Reading:
    total = _money(sum(map(sum, sets)))
    stated = _amounts(case.final.quantities)
    signs = [sign for sign, name in (("¢", "cent sign"), ("$", "dollar sign")) if name in case.asked]
    writes = "write" in rules.asks and re.search(r"\b(?:sign|symbol)", case.asked)
    agrees = None
    # What happens to the money once it has been named may change how much there is.
    named = _PIECES.search(case.story)
    if (
        len(sets) == 1
        and stated
        and not _CHANGES_HANDS.search(case.story[named.start() :] if named else case.asked)
    ):
        agrees = set(stated) == {total.base} and all(sign in case.final.text for sign in signs)
    return Reading(
        asks="write" if writes else "count",
        numbers=[total],
        expected=f"{total.base}¢" if signs == ["¢"] else total.text,
        agrees=agrees,
        untrue=_miscounts(case),
    )


def _build(case: Case, amount: Fraction) -> Reading:
    wanted, used = amount - sum(_pictured_coins(case)), _pieces(case.final.text)
    expected = f"bills or coins worth {_money(wanted).text}"
    agrees = None
    if used and not _pieces(case.story) and (not _pictured_coins(case) or "add" in case.asked):
        agrees = sum(used) == wanted
        if "no quarters" in case.story:
            expected, agrees = f"{expected}, with no quarters", agrees and 25 not in used
        elif "fewest" in case.asked and "quarters, dimes, nickels, and pennies" in case.story:
            expected, agrees = f"the fewest {expected}", agrees and len(used) <= _fewest(int(wanted))
    return Reading(
        asks="build", numbers=[_money(amount)], expected=expected, agrees=agrees, untrue=_miscounts(case)
    )


def _fewest(cents: int) -> int:
    return cents // 100 + cents % 100 // 25 + cents % 25 // 10 + cents % 25 % 10 // 5 + cents % 5


def _quarter(case: Case) -> Reading:
    have = sum(_pictured_coins(case))
    ways = [pieces for text in re.split(r";|\bor\b", case.final.text) if (pieces := _pieces(text))]
    how_many = re.search(r"\b(\d+) coins", case.story)
    agrees = None
    if ways and set(_pieces(case.story)) <= {25} and (not have or re.search("more|add", case.asked)):
        agrees = all(have + sum(way) == 25 for way in ways)
        agrees &= not how_many or len(ways[0]) == int(how_many[1])
        agrees &= "two ways" not in case.story or len({tuple(sorted(way)) for way in ways}) > 1
    expected = f"{f'{how_many[1]} ' if how_many else ''}coins worth {25 - have}¢"
    return Reading(
        asks="quarter", numbers=[_money(25)], expected=expected, agrees=agrees, untrue=_miscounts(case)
    )


def _compare(case: Case, totals: list[int]) -> Reading:
    said = [sign for sign, words in _RELATIONS.items() if re.search(words, case.answered)]
    first, second = map(_money, totals)
    right = sign_between(first, second)
    agrees = None
    if len(said) == 1 and _in_the_same_order(case, [label.lower() for label in case.figure["labels"]]):
        agrees = said[0] == right
    return Reading(
        asks="compare", numbers=[first, second], expected=f"{first.text} {right} {second.text}", agrees=agrees
    )


def _in_the_same_order(case: Case, labels: list[str]) -> bool:
    """Whether the answer, or else the question's last sentence, names the sets as the figure does."""
    is_named = any(label in case.answered for label in labels)
    if case.final.quantities and not is_named:
        return False
    first, second = map(re.escape, labels)
    text = case.answered if is_named else case.asked
    return bool(re.search(rf"(?:^|\b(?:is|of|the|compares?) ){first}.*(?: to|than|[<>=]) .*{second}", text))


def _miscounts(case: Case) -> tuple[str, ...]:
    """Lines that count on by a coin, and take a step of another size."""
    faults = []
    for sentence in case.solution.sentences:
        if match := _COUNTS_ON.search(sentence):
            totals = case.solution.within(match[2])
            faults += [
                f"Counting on by {_WORTH[match[1]]}¢, {after.text} does not follow {before.text}."
                for before, after in pairwise(totals)
                if before.is_money and after.is_money and after.base - before.base != _WORTH[match[1]]
            ]
    return tuple(faults)
