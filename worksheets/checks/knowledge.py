"""Numbers that a child may use without being told them."""

import re
from fractions import Fraction
from functools import cache

from worksheets.checks.case import Case
from worksheets.checks.parsing.marking import Q
from worksheets.checks.parsing.units import UNITS, factors_between, units_named
from worksheets.checks.word_lists import word_list

_NAMES = re.compile(r"\b[A-Z][a-z]+(?:, [A-Z][a-z]+)*,? and [A-Z][a-z]+")
_AND_FRIENDS = re.compile(
    rf"\b(?:and|with) (?:h(?:is|er) |their )?({Q}) (?:of h(?:is|er) )?"
    rf"(?:friends|cousins|brothers|sisters|teammates)"
)


@cache
def _facts() -> list[tuple[list[re.Pattern[str]], set[Fraction]]]:
    return [
        (
            [re.compile(rf"\b(?=[a-z])(?:{words})\b") for words in cue.split(" & ")],
            set(map(Fraction, numbers)),
        )
        for cue, numbers in word_list("facts").items()
    ]


def common_knowledge(case: Case) -> set[Fraction]:
    units = units_named(case.story) | {number.unit for number in case.given if number.unit}
    if any(unit.dimension == "money" for unit in units) and any(
        number.is_money and number.base % 100 for number in case.given
    ):
        units |= {UNITS["cent"], UNITS["dollar"]}
    found = factors_between(units) | {Fraction(0)}
    if case.clocks:
        found |= {Fraction(60), Fraction(12)}
    found |= {
        Fraction(names.count(",") + 2 - (", and" in names)) for names in _NAMES.findall(case.question.text)
    }
    found |= {case.question[count].value + 1 for count in _AND_FRIENDS.findall(case.question.skeleton)}
    if "%" in case.story:
        found.add(Fraction(100))
    if re.search(r"\b(?:half|triang)", case.story):
        found.add(Fraction(1, 2))
    return found.union(
        *(numbers for cues, numbers in _facts() if all(cue.search(case.story) for cue in cues))
    )
