"""The sheet that a reviewer fills in."""

import csv
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pipeline.labelled_data import CRITERIA
from pipeline.review.manifest import Item, Manifest
from worksheets.csv_file import Row, read_rows
from worksheets.errors import EdumathError

RATINGS_FILE = "ratings.csv"
KEY = "key_right"
INTEREST = "true_to_interest"
COLUMNS = ("id", "own_answer", KEY, *CRITERIA, INTEREST, "comment")
_NOT_ASKED = "n/a"
_MARKS = dict.fromkeys(("yes", "y", "1", "1.0", "true"), True) | dict.fromkeys(
    ("no", "n", "0", "0.0", "false"), False
)


@dataclass(frozen=True)
class Rating:
    item: Item
    own_answer: str
    # KEY and CRITERIA, and INTEREST where the item has one.
    marks: dict[str, bool]
    comment: str

    @property
    def meets_all_criteria(self) -> bool:
        """A wrong or ambiguous key fails a problem even if the reviewer passed the four criteria."""
        return all(self.marks[name] for name in (KEY, *CRITERIA))


def write_blank_ratings(path: Path, items: Iterable[Item]) -> None:
    # The byte-order mark makes Excel save a reviewer's × and ½ as UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, COLUMNS)
        writer.writeheader()
        writer.writerows({"id": item.id, INTEREST: "" if item.interest else _NOT_ASKED} for item in items)


def has_been_filled_in(path: Path) -> bool:
    return any(map(_is_begun, read_rows(path, COLUMNS)))


def read_ratings(folder: Path, manifest: Manifest) -> list[Rating]:
    """The rated items of every part. Rows left blank are left out."""
    items = {item.id: item for item in manifest.items}
    ratings: dict[str, Rating] = {}
    for path in sorted(folder.glob(f"part-*/{RATINGS_FILE}")):
        for row in filter(_is_begun, read_rows(path, COLUMNS)):
            where = f"{path.parent.name}/{path.name}, row {row.number}"
            item = items.get(row["id"].upper())
            if item is None:
                raise EdumathError(f'{where}: this sample has no problem "{row["id"][:40]}".')
            if item.id in ratings:
                raise EdumathError(f"{where}: {item.id} is rated twice. Keep one of the rows.")
            asked = (KEY, *CRITERIA, INTEREST) if item.interest else (KEY, *CRITERIA)
            marks = {column: _mark(row, column, where) for column in asked}
            ratings[item.id] = Rating(item, row["own_answer"], marks, row["comment"])
    return [ratings[id_] for id_ in items if id_ in ratings]


def _is_begun(row: Row) -> bool:
    return any(row[column] not in ("", _NOT_ASKED) for column in COLUMNS[1:])


def _mark(row: Row, column: str, where: str) -> bool:
    typed = row[column]
    if typed.casefold() not in _MARKS:
        found = f'"{typed[:20]}"' if typed else "blank"
        raise EdumathError(f"{where} ({row['id']}): {column} is {found}. Write yes or no.")
    return _MARKS[typed.casefold()]
