"""Reads what the training sets are built from: the authors' files, and a school's own."""

from pathlib import Path
from typing import Literal

from pipeline import labelled_data as files
from pipeline.cells import PROBLEM_COLUMNS, marks_in, standards_in
from pipeline.examples import Example, question_key
from pipeline.labelled_data import CRITERIA, find_file, has_file, item_codes
from worksheets.csv_file import Row, as_typed, read_rows
from worksheets.errors import EdumathError


def authors_files(folder: Path) -> list[Path]:
    kinds = (files.ANNOTATIONS, files.CLASSIFIER, files.ASDIV_LABELLED, files.COMBINATIONS, files.STEM)
    return [find_file(folder, *names) for names in kinds if has_file(folder, *names)]


def read_authors(folder: Path) -> tuple[list[Example], set[str]]:
    """Annotated problems as the teachers voted, then ASDiv; and the keys of the questions that were vetoed.

    Hugging Face has only the annotations and STEM. STEM is ASDiv and the passes that survived the veto,
    so it stands in for each file that is missing.
    """
    annotations = files.read_annotations(folder)
    topics = read_rows(find_file(folder, *files.COMBINATIONS, *files.STEM), ["math_topic", "substandard"])
    codes = {question_key(row["math_topic"]): item_codes(row["substandard"]) for row in topics}
    generated = [
        Example(
            question=row.question,
            solution=row.solution,
            standards=codes.get(question_key(row.topic), ()),
            source="generated",
            good=row.good,
        )
        for row in annotations
    ]
    annotated = {question_key(row.question) for row in generated}
    asdiv = [
        Example(
            question=row["question"],
            solution=row["solution"],
            standards=item_codes(row["substandard"]),
            source="asdiv",
            good=True,
        )
        for row in read_rows(
            find_file(folder, *files.ASDIV_LABELLED, *files.STEM), ["question", "solution", "substandard"]
        )
        if question_key(row["question"]) not in annotated
    ]
    return generated + asdiv, _vetoed(folder, annotated)


def _vetoed(folder: Path, annotated: set[str]) -> set[str]:
    path = find_file(folder, *files.CLASSIFIER, *files.STEM)
    if path.name in files.STEM:
        return annotated - read_questions(path)
    return {question_key(row.reading.question) for row in files.read_generated_rows(folder) if not row.good}


def read_questions(path: Path) -> set[str]:
    return {question_key(row["question"]) for row in read_rows(path, ["question"])}


def read_ratings(path: Path) -> list[Example]:
    """A school's own problems, each with one verdict on each criterion."""
    rows = read_rows(path, [*PROBLEM_COLUMNS, *CRITERIA])
    return [_example(row, "school", good=all(marks_in(row).values())) for row in rows]


def read_asdiv(path: Path) -> list[Example]:
    return [_example(row, "asdiv", good=True) for row in read_rows(path, PROBLEM_COLUMNS)]


def _example(row: Row, source: Literal["school", "asdiv"], *, good: bool) -> Example:
    def text(column: str) -> str:
        if not row[column]:
            raise EdumathError(f"{row.where}: {column} is blank.")
        return as_typed(row[column]).replace("\N{NO-BREAK SPACE}", " ")

    return Example(
        question=text("question"),
        solution=text("solution"),
        standards=tuple(
            sorted({item.story_item or item.code for items in standards_in(row) for item in items})
        ),
        source=source,
        good=good,
    )
