"""Reads what the training sets are built from: the authors' files, and a school's own."""

import re
from pathlib import Path

from pipeline import labelled_data as files
from pipeline.examples import Example, question_key
from pipeline.labelled_data import CRITERIA, find_file, flag, has_file, item_codes
from worksheets.csv_file import Row, read_rows
from worksheets.csv_writing import as_typed
from worksheets.errors import EdumathError
from worksheets.standards import resolve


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
    return [
        Example(**_problem(path, row), source="school", good=min(flag(path, row, c) for c in CRITERIA))
        for row in read_rows(path, ["question", "solution", "standards", *CRITERIA])
    ]


def read_asdiv(path: Path) -> list[Example]:
    return [
        Example(**_problem(path, row), source="asdiv", good=True)
        for row in read_rows(path, ["question", "solution", "standards"])
    ]


def _problem(path: Path, row: Row) -> dict:
    where = f"{path.name}, row {row.number}"
    for column in ("question", "solution", "standards"):
        if not row[column]:
            raise EdumathError(f"{where}: {column} is blank.")
    try:
        items = [item for code in re.findall(r"[^\s,;+]+", row["standards"]) for item in resolve(code)]
    except EdumathError as error:
        raise EdumathError(f"{where}: {error}") from error
    standards = tuple(sorted({item.story_item or item.code for item in items}))
    texts = {
        column: as_typed(row[column]).replace("\N{NO-BREAK SPACE}", " ")
        for column in ("question", "solution")
    }
    return {**texts, "standards": standards}
