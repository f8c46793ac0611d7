"""Tables with named columns: read as a spreadsheet saves them, and written so that one opens them safely."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from worksheets.errors import EdumathError
from worksheets.text_file import decode, read_bytes

SAVE_AS = "CSV UTF-8"
_SEPARATORS = ",;\t|"
# How far down the row of column names may stand, under a title and the like.
_HEADER_ROWS = 20
# Apostrophes that are already there count, so that the guard can be taken off again exactly.
_LIKE_A_FORMULA = r"'*\s*[-=+@]"


@dataclass(frozen=True)
class Row:
    """`number` counts as a spreadsheet does. `cells` are under lower-case names with `_` between words."""

    file_name: str
    number: int
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")

    @property
    def where(self) -> str:
        return f"{self.file_name}, row {self.number}"


def read_rows(path: Path, columns: Sequence[str]) -> list[Row]:
    """The rows that are not blank, below the row that names all of `columns`."""
    text = decode(read_bytes(path), path.name, SAVE_AS)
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


def csv_text(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> str:
    """A cell that looks like a formula gets an apostrophe. The byte-order mark keeps × and ½ in Excel."""
    output = io.StringIO()
    writer = csv.DictWriter(output, columns)
    writer.writeheader()
    writer.writerows({column: _cell(value) for column, value in row.items()} for row in rows)
    return f"\ufeff{output.getvalue()}"


def as_typed(cell: str) -> str:
    """Without the apostrophe that `csv_text` put before it."""
    return cell[1:] if re.match(f"'{_LIKE_A_FORMULA}", cell) else cell


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"'{value}" if re.match(_LIKE_A_FORMULA, str(value)) else str(value)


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
    return Row(path.name, number, dict(zip(names, values, strict=False)))
