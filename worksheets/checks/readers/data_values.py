"""The data in a question's words or in its table, and values written back for a reading."""

import re
from collections.abc import Iterable
from fractions import Fraction

from worksheets.checks.case import Case
from worksheets.checks.parsing.marking import Marked, Q, mark_numbers
from worksheets.checks.parsing.quantity import Quantity, bare_number, write_number

_IN_A_NAME = re.compile(rf"[a-z] [A-Z][\w.]*[ -]{Q}(?! more| fewer)|{Q}(?:ers|D)\b")
_LIST = re.compile(rf"{Q}(?:, {Q})+(?:,? and {Q})?")


def amounts_in(question: Marked, part: str | None = None) -> list[Quantity]:
    """The numbers in digits, apart from those in a name such as Formula 1 or the 49ers."""
    in_names = "".join(_IN_A_NAME.findall(question.skeleton))
    marks = re.findall(Q, question.skeleton if part is None else part)
    return [question[mark] for mark in marks if mark not in in_names and not question[mark].spelled]


def as_numbers(values: Iterable[int | Fraction]) -> list[Quantity]:
    return list(map(bare_number, values))


def only_list(question: Marked) -> list[Quantity]:
    """The three or more numbers that the question lists, if it has just one such list."""
    lists = [found for text in _LIST.findall(question.skeleton) if len(found := question.within(text)) > 2]
    return lists[0] if len(lists) == 1 else []


def cell_value(cell: str) -> Fraction | None:
    marked = mark_numbers(cell)
    return marked.quantities[0].value if re.fullmatch(Q, marked.skeleton) else None


def table_of(case: Case) -> list[list[str]]:
    """The rows of the figure, if it is a table of two columns."""
    is_table = case.figure_kind == "table" and len(case.figure["headings"]) == 2
    return case.figure["rows"] if is_table else []


def write_values(*values: int | Fraction, as_fraction: bool = False) -> str:
    return ", ".join(write_number(Fraction(value), as_fraction=as_fraction) for value in values)
