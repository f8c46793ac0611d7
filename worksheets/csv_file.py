"""Reads a table with named columns, as a program or a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from charset_normalizer import from_bytes

from worksheets.errors import EdumathError

MAX_MEGABYTES = 100
_SEPARATORS = ",;\t|"
# How far down the row of column names may stand, under a title and the like.
_HEADER_ROWS = 20


@dataclass(frozen=True)
class Row:
    """`number` counts as a spreadsheet does. `cells` are under lower-case names with `_` between words."""

    number: int
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


def read_rows(path: Path, columns: Sequence[str]) -> list[Row]:
    """The rows that are not blank, below the row that names all of `columns`."""
    text = read_text(path)
    missing = list(columns)
    for separator in _SEPARATORS:
        lines = io.StringIO(text, newline="")
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        # With the wrong separator, a cell may run on past the csv module's limit.
        with suppress(csv.Error):
            for number, cells in enumerate(islice(reader, _HEADER_ROWS), start=1):
                names = [_column_name(cell) for cell in cells]
                missing = min(missing, [column for column in columns if column not in names], key=len)
                if not missing:
                    if twice := [column for column in columns if names.count(column) > 1]:
                        raise EdumathError(f'{path.name} has two columns named "{twice[0]}". Keep one.')
                    return _rows_below(path, lines, number, names, separator)
    raise EdumathError(f"{path.name} has no column named {' or '.join(map(repr, missing))}.")


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_MEGABYTES * 1_000_000:
            raise EdumathError(f"{path.name} is over {MAX_MEGABYTES} MB, which is more than we read.")
        return decode(path.read_bytes(), path.name)
    except OSError as error:
        raise EdumathError(f"Cannot read {path}: {error.strerror}.") from error


def decode(data: bytes, file_name: str) -> str:
    # At the usual threshold, a short list of names in several alphabets is taken for noise.
    decoded = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if decoded is None:
        raise EdumathError(f"{file_name} is not text. Save it as CSV UTF-8.")
    return str(decoded)


def _column_name(cell: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", cell.casefold()))


def _rows_below(
    path: Path, lines: Iterator[str], header: int, names: Sequence[str], separator: str
) -> list[Row]:
    # Strict, or one stray quotation mark would silently swallow every row after it.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    try:
        for number, cells in enumerate(reader, start=header + 1):
            rows.append(_row(path, number, names, cells))
    except csv.Error as error:
        raise EdumathError(
            f"{path.name}, row {header + len(rows) + 1}, cannot be read ({error}). "
            "Look for a stray quotation mark."
        ) from error
    return [row for row in rows if any(row.cells.values())]


def _row(path: Path, number: int, names: Sequence[str], cells: Sequence[str]) -> Row:
    if any(cell.strip() for cell in cells[len(names) :]):
        raise EdumathError(
            f"{path.name}, row {number}, has more cells than there are columns. "
            "Put quotation marks around a cell that holds a comma."
        )
    values = ("\n".join(cell.strip().splitlines()) for cell in cells)
    return Row(number, dict(zip(names, values, strict=False)))
