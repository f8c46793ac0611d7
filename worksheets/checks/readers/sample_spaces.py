"""Questions about the outcomes of two or more choices."""

import math
import re
from fractions import Fraction
from itertools import product

from worksheets.checks.case import Case
from worksheets.checks.parsing.marking import Q
from worksheets.checks.readers import Reading, reader
from worksheets.checks.readers.data_values import amounts_in, as_numbers, cell_value, table_of, write_values
from worksheets.checks.readers.judging import answers_with
from worksheets.checks.readers.labelled import LABEL, Labelled
from worksheets.standards import Rules

_CUE = re.compile(r"probab|chance|outcome|combination|possib|different|\bways\b|tree diagram|sample space")
_RESTRICTS = re.compile(
    r"\b(?:not|never|cannot|can't) (?:go|be|use|pair|wear|pick|choose|have)\b|except|at least|at most"
)
_ASKS_HOW_MANY = re.compile(
    r"how many different (?:outcomes|combinations)(?: of one of each)? "
    r"(?:are possible|can \w+( \w+)* choose)\?"
)
_ASKS_FOR_A_LIST = re.compile(r"list all the possible outcomes|what are all the outcomes")
_ASKS_FOR_A_CHANCE = re.compile(
    rf"what is the probability (?:of getting|that the .+ is) ({LABEL}(?: or {LABEL})?)"
    rf"(?:, paired with| and the .+ (?:is|shows)) ({LABEL})\?"
)


@reader("sample_space")
def read_sample_space(case: Case, rules: Rules) -> Reading | None:
    if not _CUE.search(case.story):
        return None
    if _RESTRICTS.search(case.story):
        return Reading()
    columns = [[cell for cell in column if cell] for column in zip(*table_of(case), strict=True)]
    has_counts = any(
        re.search(r"\d", cell) and cell_value(cell) is not None for column in columns for cell in column
    )
    return _from_table(case, columns) if columns and all(columns) and not has_counts else _from_counts(case)


def _from_counts(case: Case) -> Reading:
    """The words say how many kinds there are of each thing."""
    if not _ASKS_HOW_MANY.search(case.asked):
        return Reading()
    marks = re.findall(rf"({Q}) (?:kinds of|different) ", case.question.skeleton)
    counts = [case.question[mark].value for mark in marks]
    is_plain = len(counts) == len(amounts_in(case.question)) > 1
    takes_one = "one of each" in case.story or any(
        len(re.findall(r"\bone\b", sentence)) == len(counts) for sentence in case.story.split(". ")
    )
    if not (is_plain and takes_one):
        return Reading("count")
    total = math.prod(counts)
    return Reading("count", (), write_values(total), answers_with(case, total))


def _from_table(case: Case, columns: list[list[str]]) -> Reading:
    """Each column names the options for one choice."""
    pairs, text = list(product(*columns)), Labelled.of(case, (*columns[0], *columns[1]))
    size = as_numbers([len(pairs)])
    if text.numbers(text.question.skeleton):
        return Reading(numbers=size)
    if _ASKS_HOW_MANY.search(case.asked):
        return Reading("count", size, write_values(len(pairs)), answers_with(case, len(pairs)))
    if _ASKS_FOR_A_LIST.match(text.asked):
        named = text.labels(text.final)
        listed = sorted(sorted(named[n : n + 2]) for n in range(0, len(named), 2))
        is_paired = re.fullmatch(rf"(?:{LABEL} with {LABEL}[,.]? ?)+", text.final)
        agrees = listed == sorted(map(sorted, pairs))
        return Reading(
            "list", size, ", ".join(map(" with ".join, pairs)), agrees or (False if is_paired else None)
        )
    if match := _ASKS_FOR_A_CHANCE.fullmatch(text.asked):
        good = sum(
            first in text.labels(match[1]) and second in text.labels(match[2]) for first, second in pairs
        )
        chance = Fraction(good, len(pairs))
        return Reading("probability", size, str(chance), answers_with(case, chance) if good else None)
    return Reading(numbers=size)
