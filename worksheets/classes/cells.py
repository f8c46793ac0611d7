"""The cells of a spreadsheet or of separated text, within a roster's limits."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from zipfile import ZipFile

from worksheets.errors import EdumathError

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_ROWS = 2000
# How far down the row of column names may stand, under a title and the like.
HEADER_ROWS = 20
# A gradebook may be wider, but its names come first.
_MAX_COLUMNS = 300
_MAX_UNPACKED_BYTES = 4 * MAX_BYTES
_LAST_ROW_OF_A_SHEET = 1_048_576
_COLOR_CODE = re.compile(r"\x1b\[[\d;]*m")


@dataclass(frozen=True)
class Line:
    """`number` counts as a spreadsheet does."""

    number: int
    cells: tuple[str, ...]

    def __getitem__(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


def check_size(size: int, source: str) -> None:
    if size > MAX_BYTES:
        raise EdumathError(f"{source} is over {MAX_MEGABYTES} MB. Save one class in a file of its own.")


def too_many_rows(source: str) -> EdumathError:
    return EdumathError(f"{source} has over {MAX_ROWS:,} rows. Save one class in a file of its own.")


def filled(rows: Iterable[Iterable[object]], source: str) -> Iterator[Line]:
    """The rows that are not blank, without their empty last cells. Stops reading at the limit."""
    count = 0
    for number, row in enumerate(rows, 1):
        if not any(row):
            continue
        cells = [_COLOR_CODE.sub("", str(cell or "")).strip() for cell in list(row)[:_MAX_COLUMNS]]
        while cells and not cells[-1]:
            cells.pop()
        if cells and not cells[0].startswith("```"):
            count += 1
            if count > MAX_ROWS + HEADER_ROWS:
                raise too_many_rows(source)
            yield Line(number, tuple(cells))


def separated(text: str, separator: str, source: str) -> Iterator[Line]:
    return filled(_records(text, separator, source), source)


def _records(text: str, separator: str, source: str) -> Iterator[list[str]]:
    # Only a quotation mark that is never closed takes in the added empty line. The strict dialect would
    # find that too, but it also refuses a space after a closing mark.
    lines = [*io.StringIO(text, newline=None), "\n"]
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    number = 1
    with suppress(csv.Error):
        for record in reader:
            if reader.line_num == len(lines):
                if record:
                    break
                return
            yield record
            number += 1
    raise EdumathError(f"{source}, row {number}, runs on and on. Look for a stray quotation mark.")


def workbook_sheets(data: bytes, source: str) -> dict[str, list[Line]]:
    """The visible sheets that hold something, by title. The one that was open comes first."""
    from openpyxl import load_workbook

    try:
        with ZipFile(io.BytesIO(data)) as archive:
            # zipfile never unpacks more than these declared sizes.
            if sum(entry.file_size for entry in archive.infolist()) > _MAX_UNPACKED_BYTES:
                raise EdumathError(f"{source} unpacks to far more than a class list. Save the list as CSV.")
        # openpyxl warns about styles and extensions, none of which are read here.
        with (
            warnings.catch_warnings(action="ignore"),
            closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as book,
        ):
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            found = {}
            for sheet in sorted(shown, key=lambda sheet: sheet is not book.active):
                # Some programs declare a sheet's size wrongly.
                sheet.reset_dimensions()  # type: ignore[union-attr]
                rows = sheet.iter_rows(max_row=_LAST_ROW_OF_A_SHEET, values_only=True)
                if lines := list(filled(rows, source)):
                    found[sheet.title] = lines
            return found
    except EdumathError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML parsers raise.
        raise EdumathError(
            f"{source} is not an Excel workbook, or is damaged. Save it as .xlsx or CSV, or paste the names."
        ) from error
