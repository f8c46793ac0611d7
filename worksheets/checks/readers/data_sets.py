"""Questions about a line plot or a stem-and-leaf plot, and about mean, median, mode and range."""

import operator
import re
import statistics
from collections import Counter
from dataclasses import replace
from fractions import Fraction

from worksheets.checks.case import Case
from worksheets.checks.parsing.marking import Q
from worksheets.checks.readers import Reading, reader
from worksheets.checks.readers.data_values import (
    amounts_in,
    as_numbers,
    cell_value,
    only_list,
    table_of,
    write_values,
)
from worksheets.checks.readers.judging import expect_values
from worksheets.standards import Rules

_KINDS = {"line_plot": r"(?:line|dot) plot", "stem_and_leaf": r"stem[ -]and[ -]leaf"}
_BOUNDS = {
    "more than": operator.gt,
    "at least": operator.ge,
    "fewer than": operator.lt,
    "less than": operator.lt,
}
_MEASURES = {
    "fair_share": r"fair share|even(?:ed|s)? (?:\w+ )?out|\bshare\w* (?:\w+ )?equally|redistribut",
    "mean": r"\bmean\b|\baverage\b",
    "median": r"\bmedian\b",
    "mode": r"\bmodes?\b",
    "range": r"\brange\b",
}
_ASKS_FOR_A_MEASURE = re.compile(
    r"\bwhat (?:is|would) (?:the|each child's) (?:mean|average|median|mode|range|fair share)\b"
    r"|^find (?:every|the) mode"
)
# Words that change the data, round the result, or ask for something other than one measure.
_TWIST = re.compile(
    r"\b(?:without|remov\w+|add(?:s|ed)?|another|changes|difference|more|than|missing|next"
    r"|need\w*|not|(?:the|these) (?:nth|first|last)|only|after)\b"
    r"|\bround\w* (?:\w+ ){0,2}to\b|nearest|\bif (?!these amounts were)"
)


def _plotted(case: Case) -> list[Fraction]:
    figure = case.figure
    if figure.get("kind") == "line_plot":
        stacks = zip(figure["ticks"], figure["counts"], strict=True)
        return [cell_value(tick) or Fraction() for tick, count in stacks for _ in range(int(count or 0))]
    return sorted(map(Fraction, figure["values"])) if figure.get("kind") == "stem_and_leaf" else []


def _solved(case: Case, values: list[Fraction] | None) -> Reading:
    if not values:
        return Reading()
    as_fraction = any(number.written for number in case.answers)
    return expect_values(case, *values, as_fraction=as_fraction)


@reader("plot")
def read_plot(case: Case, rules: Rules) -> Reading | None:
    kind = next(
        (kind for kind, words in _KINDS.items() if kind == case.figure_kind or re.search(words, case.story)),
        None,
    )
    if not kind:
        return None
    plotted, listed = _plotted(case), [number.value for number in only_list(case.question)]
    expected = _completed(case, listed, plotted) if listed else _read_off(case, plotted) if plotted else None
    asks = f"{'make' if listed else 'read'}_{kind}" if expected else ""
    return replace(_solved(case, expected), asks=asks, numbers=as_numbers(listed or plotted))


def _completed(case: Case, listed: list[Fraction], plotted: list[Fraction]) -> list[Fraction] | None:
    asked = case.question.last_sentence
    if match := re.search(rf"how many xs (?:belong|should be drawn) at ({Q})\?", asked):
        return [Fraction(listed.count(case.question[match[1]].value))]
    if match := re.search(rf"leaves (?:for|go with) the stem ({Q}),? from least to greatest", asked):
        return sorted(value % 10 for value in listed if value // 10 == case.question[match[1]].value)
    if asked.startswith("which stems") and "from least to greatest" in asked and max(listed) < 1000:
        return list(map(Fraction, range(min(listed) // 10, max(listed) // 10 + 1)))
    if asked.startswith("which value is missing"):
        return sorted((Counter(listed) - Counter(plotted)).elements())
    if re.search(r"which number (?:has|is) the tallest stack", asked):
        return sorted(statistics.multimode(listed))
    return None


def _read_off(case: Case, data: list[Fraction]) -> list[Fraction] | None:
    asked = case.question.last_sentence
    numbers = amounts_in(case.question)
    bound = re.fullmatch(rf"\w+ how many [^?]* did .* ({'|'.join(_BOUNDS)}) {Q}[^?]*\?", asked)
    if (
        bound
        and len(numbers) == 1
        and not re.search(r"\bnot\b|\bno\b|n't|how many (?:more|fewer)|\btotal\b|\bin all\b", asked)
    ):
        return [Fraction(sum(_BOUNDS[bound[1]](value, numbers[0].value) for value in data))]
    if numbers:
        return None
    if re.fullmatch(r"which amount (?:is the most common|came up most often)\?", asked):
        return sorted(statistics.multimode(data))
    if re.fullmatch(
        r"what is the difference between the greatest (?:amount )?and the least amounts?\?", asked
    ):
        return [data[-1] - data[0]]
    if re.search(r"the two [\w -]+ with the greatest amounts", case.story) and re.match(
        r"how many .* in all", asked
    ):
        return [sum(data[-2:], Fraction())]
    return None


@reader("center")
def read_center(case: Case, rules: Rules) -> Reading | None:
    asked = [name for name, words in _MEASURES.items() if re.search(words, case.asked)]
    named = asked or [name for name, words in _MEASURES.items() if re.search(words, case.story)]
    if not named:
        return (
            Reading()
            if re.search(r"equal|\bsame\b|middle|most (?:often|common)|spread", case.story)
            else None
        )
    if len(set(named) - {"fair_share"}) > 1:
        return Reading()
    measure, data = named[0], _data(case)
    ask = case.question.last_sentence
    shares = measure == "fair_share" and re.match(r"how many .* will be \w+ each", ask)
    if not data or not (_ASKS_FOR_A_MEASURE.search(ask) or shares) or _TWIST.search(ask):
        return Reading(asks=measure)
    mean = [statistics.mean(data)]
    modes = sorted(statistics.multimode(data)) if len(set(data)) < len(data) else None
    expected = {"median": [statistics.median(data)], "mode": modes, "range": [max(data) - min(data)]}.get(
        measure, mean
    )
    if measure == "mode" and modes and sorted(number.value for number in case.answers) == modes:
        return Reading(asks=measure, expected=write_values(*modes), agrees=True)
    # A mean that never ends may be rounded in any fair way.
    is_exact = not expected or (expected[0] * 1000).denominator == 1 or measure not in ("mean", "fair_share")
    return replace(_solved(case, expected if is_exact else None), asks=measure)


def _data(case: Case) -> list[Fraction]:
    """The whole data set, or nothing if some other number in the question might belong to it."""
    listed = only_list(case.question)
    figure = [*_plotted(case), *(cell_value(cell) for _, cell in table_of(case))]
    data = [number.value for number in listed] or [value for value in figure if value is not None]
    others = [n for n in amounts_in(case.question) if n not in listed and n.value != len(data)]
    is_frequency_table = any(cell_value(cell) is not None for cell, _ in table_of(case))
    is_mixed = len({number.unit for number in listed} - {None}) > 1
    return [] if others or (listed and figure) or None in figure or is_frequency_table or is_mixed else data
