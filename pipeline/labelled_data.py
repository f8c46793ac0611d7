"""The paper's teacher-labelled files, under the authors' file names or the shorter ones."""

import re
from dataclasses import dataclass
from pathlib import Path

from worksheets.csv_file import Row, read_rows
from worksheets.errors import EdumathError
from worksheets.scoring.reading import Reading

_CLASSIFIER_TEXT = re.compile(
    r"(?P<header>.*?)Question:(?P<question>.*?)Solution:(?P<solution>.*)", re.DOTALL
)
# Our name for each criterion, and its column in the teachers' annotations.
_CRITERION_COLUMNS = {
    "solvable": "solvability",
    "accurate": "accuracy",
    "appropriate": "appropriateness",
    "aligned": "standards_alignment",
}
CRITERIA = tuple(_CRITERION_COLUMNS)


@dataclass(frozen=True)
class LabelledReading:
    reading: Reading
    good: bool


@dataclass(frozen=True)
class Annotation:
    question: str
    solution: str
    grade: str
    topic: str
    # The teachers' majority vote on each of CRITERIA.
    votes: dict[str, bool]

    @property
    def good(self) -> bool:
        return all(self.votes.values())


def read_generated_rows(folder: Path) -> list[LabelledReading]:
    """The classifier set without its ASDiv rows, which name no code and are all good."""
    path = _find(folder, "classifier.csv", "classifier_data.csv")
    rows = []
    for row in read_rows(path, ["text", "label"]):
        parts = _CLASSIFIER_TEXT.fullmatch(row["text"])
        if parts is None:
            raise EdumathError(f'{path.name}, row {row.number}: the text lacks "Question:" or "Solution:".')
        reading = Reading.of([parts["header"]], parts["question"], parts["solution"])
        if reading.codes:
            # In this file 0 is good.
            rows.append(LabelledReading(reading, good=not _flag(path, row, "label")))
    return rows


def read_annotations(folder: Path) -> list[Annotation]:
    path = _find(folder, "annotations.csv", "annotations_copy.csv")
    return [
        Annotation(
            question=row["question"],
            solution=row["solution"],
            grade=row["grade"],
            topic=row["math_topic"],
            votes={name: _flag(path, row, column) for name, column in _CRITERION_COLUMNS.items()},
        )
        for row in read_rows(
            path, ["question", "solution", "grade", "math_topic", *_CRITERION_COLUMNS.values()]
        )
    ]


def _find(folder: Path, *names: str) -> Path:
    for name in names:
        if (folder / name).is_file():
            return folder / name
    raise EdumathError(
        f"{folder} has no {' or '.join(names)}. It is in the data folder of github.com/bryanchrist/EDUMATH."
    )


def _flag(path: Path, row: Row, column: str) -> bool:
    if not re.fullmatch(r"[01]([.,]0+)?", row[column]):
        raise EdumathError(f'{path.name}, row {row.number}: {column} is "{row[column][:20]}", not 0 or 1.')
    return row[column].startswith("1")
