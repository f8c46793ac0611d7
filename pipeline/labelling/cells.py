"""Reading the cells that these stages' files share."""

import re
from pathlib import Path

from worksheets.csv_file import Row
from worksheets.errors import EdumathError
from worksheets.standards import resolve


def where(path: Path, row: Row) -> str:
    return f"{path.name}, row {row.number}"


def codes_in(path: Path, row: Row) -> tuple[str, ...]:
    """A code without a letter stays so."""
    try:
        groups = [resolve(code) for code in re.findall(r"[^\s,;+]+", row["standards"])]
    except EdumathError as error:
        raise EdumathError(f"{where(path, row)}: {error}") from error
    if not groups:
        raise EdumathError(f"{where(path, row)}: standards is blank.")
    return tuple(sorted({items[0].code if len(items) == 1 else items[0].parent for items in groups}))
