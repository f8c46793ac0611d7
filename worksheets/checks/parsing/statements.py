"""Facts that a sentence states without an equation: multiples, factors, and what one unit equals."""

import math
import re
from collections.abc import Iterator
from fractions import Fraction

from worksheets.checks.parsing.marking import Marked, Q
from worksheets.checks.parsing.quantity import Quantity, write_measure
from worksheets.checks.parsing.step import Step
from worksheets.checks.parsing.units import UNIT_WORD, UNITS

_LIST = rf"{Q}(?:,? ?(?:and )?{Q})+"
_LISTED = re.compile(
    rf"(?<!common )(?<!prime )(?P<kind>multiples|factors|divisors) of (?P<number>{Q})(?: \([a-z' ]+\))?"
    rf"(?: are| include)? ?[:=(]? ?(?P<list>{_LIST}|(?<=: ){Q})"
)
_COMMON = re.compile(
    r"\b(?:(?P<lcm>lc[md]|(?:least|lowest|smallest) common (?:multiple|denominator))"
    r"|gc[fd]|(?:greatest|highest|largest) common (?:factor|divisor))(?: \([a-z]+\))?"
    rf"(?: of | for | ?\()(?P<list>{_LIST})\)?(?:,? which)? ?(?:is|=|:) ?(?P<result>{Q})(?! ?[-+×*x÷/^] ?{Q})"
)
_IN_ONE = re.compile(
    rf"(?:there (?:are|is)|^|\() ?(?P<small>{Q}) (?:are )?(?:in|make|makes) "
    rf"(?:(?P<large>{Q})|(?:an?|each|every) (?P<unit>{UNIT_WORD})\b)(?=[.,;)]|$)"
)
_BARE_LIST = re.compile(rf"{Q}(?:, {Q}){{2,}}[,. ]*")
_CUE = re.compile("multiple|factor|divisor|denominator|lc[md]|gc[fd]")


def stated_facts(sentence: str, marked: Marked) -> Iterator[Step]:
    if _CUE.search(sentence):
        for match in _LISTED.finditer(sentence):
            yield from _listed(match, marked)
        for match in _COMMON.finditer(sentence):
            yield from _common(match, marked)
    if _BARE_LIST.fullmatch(sentence):
        first, *_ = listed = marked.within(sentence)
        if first.value and all(
            item.value == place * first.value for place, item in enumerate(listed, start=1)
        ):
            yield Step(
                kind="multiples",
                text=marked.restore(sentence),
                status="right",
                inputs=(first,),
                results=tuple(listed),
            )
    for match in _IN_ONE.finditer(sentence):
        yield from _equivalence(match, marked)


def _listed(match: re.Match[str], marked: Marked) -> Iterator[Step]:
    number, listed = marked[match["number"]], marked.within(match["list"])
    if not number.value:
        return
    if match["kind"] == "multiples":
        start = listed[0].value // number.value
        wrong = [item for place, item in enumerate(listed, start) if item.value != place * number.value]
        fault = f"The multiples of {number.text} go wrong at {wrong[0].text}." if wrong else ""
    else:
        wrong = [item for item in listed if not item.value or number.value % item.value]
        fault = f"{wrong[0].text} is not a factor of {number.text}." if wrong else ""
    yield Step(
        kind="multiples" if match["kind"] == "multiples" else "factors",
        text=marked.restore(match[0]),
        status="wrong" if fault else "right",
        fault=fault,
        inputs=(number,),
        results=tuple(listed),
    )


def _common(match: re.Match[str], marked: Marked) -> Iterator[Step]:
    numbers, result = marked.within(match["list"]), marked[match["result"]]
    wholes = [number.bottom if number.written else int(number.value) for number in numbers]
    exact = math.lcm(*wholes) if match["lcm"] else math.gcd(*wholes)
    name = "least common multiple" if match["lcm"] else "greatest common factor"
    fault = f"The {name} of {' and '.join(map(str, wholes))} is {exact:,}, not {result.text}."
    is_right = result.value == exact
    yield Step(
        kind="lcm" if match["lcm"] else "gcf",
        text=marked.restore(match[0]),
        status="right" if is_right else "wrong",
        fault="" if is_right else fault,
        inputs=tuple(numbers),
        results=(result,),
    )


def _equivalence(match: re.Match[str], marked: Marked) -> Iterator[Step]:
    small = marked[match["small"]]
    large = (
        marked[match["large"]]
        if match["large"]
        else Quantity(f"1 {match['unit']}", Fraction(1), unit=UNITS[match["unit"]])
    )
    if (
        not small.unit
        or not large.unit
        or small.unit.dimension != large.unit.dimension
        or small.unit == large.unit
    ):
        return
    fault = f"{large.text} is {write_measure(large.base, small.unit)}, not {small.text}."
    is_right = small.base == large.base
    yield Step(
        kind="rewrite",
        text=f"{large.text} = {small.text}",
        status="right" if is_right else "wrong",
        fault="" if is_right else fault,
        inputs=(large,),
        results=(small,),
    )
