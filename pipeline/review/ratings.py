"""The sheet that a reviewer fills in."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from pipeline.cells import yes_or_no
from pipeline.frame import write_whole
from pipeline.labelled_data import CRITERIA
from pipeline.review.manifest import Item, Manifest
from worksheets.csv_file import Row, csv_text, read_rows
from worksheets.errors import EdumathError

RATINGS_FILE = "ratings.csv"
KEY = "key_right"
INTEREST = "true_to_interest"
COLUMNS = ("id", "own_answer", KEY, *CRITERIA, INTEREST, "comment")
_NOT_ASKED = "n/a"


@dataclass(frozen=True)
class Rating:
    item: Item
    own_answer: str
    marks: dict[str, bool]
    comment: str

    @property
    def meets_all_criteria(self) -> bool:
        """A wrong or ambiguous key fails a problem even if the reviewer passed the four criteria."""
        return all(self.marks[name] for name in (KEY, *CRITERIA))


def asked_of(item: Item) -> tuple[str, ...]:
    return (KEY, *CRITERIA, INTEREST) if item.interest else (KEY, *CRITERIA)


def write_ratings(folder: Path, manifest: Manifest, filled: Mapping[str, Mapping[str, object]]) -> None:
    """Each part's sheet. `filled` has the cells of any rows that are not to be blank, by id."""
    for part in {item.part for item in manifest.items}:
        rows = (
            {"id": item.id, INTEREST: "" if item.interest else _NOT_ASKED, **filled.get(item.id, {})}
            for item in manifest.items
            if item.part == part
        )
        write_whole(folder / f"part-{part}" / RATINGS_FILE, csv_text(COLUMNS, rows))


def has_been_filled_in(path: Path) -> bool:
    return any(map(_is_begun, read_rows(path, COLUMNS)))


def read_ratings(folder: Path, manifest: Manifest) -> list[Rating]:
    """The rated items of every part. Rows left blank are left out."""
    items = {item.id: item for item in manifest.items}
    ratings: dict[str, Rating] = {}
    for path in sorted(folder.glob(f"part-*/{RATINGS_FILE}")):
        for row in filter(_is_begun, read_rows(path, COLUMNS)):
            where = f"{path.parent.name}/{row.where}"
            item = items.get(row["id"].upper())
            if item is None:
                raise EdumathError(f'{where}: this sample has no problem "{row["id"][:40]}".')
            if item.id in ratings:
                raise EdumathError(f"{where}: {item.id} is rated twice. Keep one of the rows.")
            marks = {column: _mark(row, column, where) for column in asked_of(item)}
            ratings[item.id] = Rating(item, row["own_answer"], marks, row["comment"])
    return [ratings[id_] for id_ in items if id_ in ratings]


def _is_begun(row: Row) -> bool:
    return any(row[column] not in ("", _NOT_ASKED) for column in COLUMNS[1:])


def _mark(row: Row, column: str, where: str) -> bool:
    typed = row[column]
    if (mark := yes_or_no(typed)) is None:
        found = f'"{typed[:20]}"' if typed else "blank"
        raise EdumathError(f"{where} ({row['id']}): {column} is {found}. Write yes or no.")
    return mark
