"""Writes a table that a spreadsheet opens safely."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

# Apostrophes that are already there count, so that the guard can be taken off again exactly.
_LIKE_A_FORMULA = r"'*\s*[-=+@]"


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
