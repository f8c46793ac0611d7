"""Reading the cells that the stages' CSV files share."""

import re

from worksheets.criteria import QUESTIONS
from worksheets.csv_file import Row, as_typed
from worksheets.errors import EdumathError
from worksheets.problem import Problem
from worksheets.standards import Standard, resolve

PROBLEM_COLUMNS = ("question", "solution", "standards")


def yes_or_no(cell: str) -> bool | None:
    """None unless it holds 1 or 0, yes or no, true or false."""
    mark = re.fullmatch(r"(1(?:[.,]0+)?|y|yes|true)|0(?:[.,]0+)?|n|no|false", cell, re.IGNORECASE)
    return bool(mark[1]) if mark else None


def flag(row: Row, column: str) -> bool:
    if (mark := yes_or_no(row[column])) is None:
        raise EdumathError(f'{row.where}: {column} is "{row[column][:20]}", not 0 or 1.')
    return mark


def marks_in(row: Row) -> dict[str, bool]:
    return {name: flag(row, name) for name in QUESTIONS}


def standards_in(row: Row) -> list[tuple[Standard, ...]]:
    """The lettered items that each code stands for."""
    try:
        groups = [resolve(code) for code in re.findall(r"[^\s,;+]+", row["standards"])]
    except EdumathError as error:
        raise EdumathError(f"{row.where}: {error}") from error
    if not groups:
        raise EdumathError(f"{row.where}: standards is blank.")
    return groups


def problem_in(row: Row) -> Problem:
    """A code without a letter stays so."""
    codes = {items[0].code if len(items) == 1 else items[0].parent for items in standards_in(row)}
    return Problem(
        question=as_typed(row["question"]), solution=as_typed(row["solution"]), standards=tuple(sorted(codes))
    )
