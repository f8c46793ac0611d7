"""Works a clock problem from its question alone, since its steps may hop through any times on the way."""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations, product

from worksheets.checks.case import Case
from worksheets.checks.parsing.quantity import HALF_DAY, Quantity, clock_period
from worksheets.checks.parsing.units import HOUR, MINUTE

_MOST_DURATIONS, _MOST_CLOCKS = 5, 6


@dataclass(frozen=True)
class Span:
    """From a start to an end, one of which may be the answer."""

    start: Quantity
    end: Quantity
    seconds: Fraction
    # How many lengths of time were added or taken away, besides the one subtraction of clocks.
    steps: int

    @property
    def crosses_noon(self) -> bool:
        """Noon or midnight, even if only by landing on it."""
        return self.start.value % HALF_DAY + self.seconds >= HALF_DAY


def find_span(case: Case) -> Span | None:
    """The simplest way that the question's times give the final answer, if there is one."""
    if not case.clocks or not case.answers:
        return None
    answer = case.answers[0]
    durations = [number.base for number in case.given if number.is_duration][:_MOST_DURATIONS]
    signings = sorted(product((0, 1, -1), repeat=len(durations)), key=lambda signs: sum(map(abs, signs)))
    for signs in signings:
        total = sum((sign * length for sign, length in zip(signs, durations, strict=True)), Fraction(0))
        count = sum(map(abs, signs))
        if answer.form == "clock":
            for clock in case.clocks[:_MOST_CLOCKS] if total else ():
                start, end = (clock, answer) if total > 0 else (answer, clock)
                if _between(start, end) == abs(total) % clock_period(start, end):
                    return Span(start, end, abs(total), count)
            continue
        lengths = {answer.base} if answer.unit else {answer.value * HOUR.size, answer.value * MINUTE.size}
        for start, end in permutations(case.clocks[:_MOST_CLOCKS], 2):
            seconds = _between(start, end) or HALF_DAY
            if seconds + total in lengths:
                return Span(start, end, Fraction(seconds), count + 1)
    return None


def is_plain_time_problem(case: Case) -> bool:
    """Whether it has only times and lengths of time in it, so that `find_span` must be able to work it."""
    numbers = [number for number in case.given if number.form != "ordinal"]
    return (
        len(case.answers) == 1
        and 1 < len(numbers) <= _MOST_DURATIONS
        and len(case.clocks) <= 2
        and all(number.form == "clock" or number.is_duration for number in (*numbers, *case.answers))
        and any(number.form == "clock" for step in case.calculations for number in step.inputs)
        and not re.search(r"twice|double|each|both|quarter|an hour|same", case.story)
    )


def _between(start: Quantity, end: Quantity) -> Fraction:
    return (end.value - start.value) % clock_period(start, end)
