"""The paper's teacher-labelled files, under the authors' file names or the shorter ones."""

import re
from dataclasses import dataclass
from pathlib import Path

from pipeline.cells import flag
from worksheets.csv_file import read_rows
from worksheets.errors import EdumathError
from worksheets.scoring.reading import Reading
from worksheets.standards import all_standards

# Each file's short name, then the authors' name for it.
ANNOTATIONS = ("annotations.csv", "annotations_copy.csv")
CLASSIFIER = ("classifier.csv", "classifier_data.csv")
ASDIV_LABELLED = ("asdiv_labelled.csv", "asdiv_corrected.csv")
ASDIV_RAW = ("asdiv_raw.csv", "ASDiv_clean-Copy1.csv")
COMBINATIONS = ("combinations.csv", "matched_standards_summarized.csv")
STEM = ("stem.csv",)

_CLASSIFIER_TEXT = re.compile(
    r"(?P<header>.*?)Question:(?P<question>.*?)Solution:(?P<solution>.*)", re.DOTALL
)
# The authors give the words of 4.MG.1d, on converting units, under the letter of another item.
_MISLETTERED = {"4.MG.1a": "4.MG.1d"}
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
    path = find_file(folder, *CLASSIFIER)
    rows = []
    for row in read_rows(path, ["text", "label"]):
        parts = _CLASSIFIER_TEXT.fullmatch(row["text"])
        if parts is None:
            raise EdumathError(f'{row.where}: the text lacks "Question:" or "Solution:".')
        reading = Reading.of([parts["header"]], parts["question"], parts["solution"])
        if reading.codes:
            # In this file 0 is good.
            rows.append(LabelledReading(reading, good=not flag(row, "label")))
    return rows


def read_annotations(folder: Path) -> list[Annotation]:
    path = find_file(folder, *ANNOTATIONS)
    return [
        Annotation(
            question=row["question"],
            solution=row["solution"],
            grade=row["grade"],
            topic=row["math_topic"],
            votes={name: flag(row, column) for name, column in _CRITERION_COLUMNS.items()},
        )
        for row in read_rows(
            path, ["question", "solution", "grade", "math_topic", *_CRITERION_COLUMNS.values()]
        )
    ]


def item_codes(substandard: str) -> tuple[str, ...]:
    """Our codes for the authors' wording: a line such as "4.CE.2:", then its lettered items."""
    ours = {item.code: item.story_item or item.code for item in all_standards()} | _MISLETTERED
    parts = re.split(r"(\d\.[A-Z]+\.\d+):", substandard)
    named = (
        parent + letter
        for parent, items in zip(parts[1::2], parts[2::2], strict=True)
        # Indented numerals, such as "i)", are parts of an item.
        for letter in re.findall(r"^([a-z])\)", items, re.MULTILINE)
    )
    return tuple(sorted({ours[code] for code in named if code in ours}))


def has_file(folder: Path, *names: str) -> bool:
    return any((folder / name).is_file() for name in names)


def find_file(folder: Path, *names: str) -> Path:
    for name in names:
        if (folder / name).is_file():
            return folder / name
    raise EdumathError(
        f"{folder} has no {' or '.join(names)}. It is in the data folder of github.com/bryanchrist/EDUMATH."
    )
