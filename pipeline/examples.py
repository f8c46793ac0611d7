"""A row of the three training sets, and the split that all stages share."""

import re
from pathlib import Path
from typing import Literal

from pipeline.frame import read_jsonl, seed_for
from pipeline.recipe import Recipe
from worksheets.errors import EdumathError
from worksheets.problem import Problem
from worksheets.records import Record
from worksheets.standards import resolve

Split = Literal["train", "validation", "test"]
SetName = Literal["stem", "kto", "classifier"]


class Example(Record):
    question: str
    solution: str
    # Our lettered codes. Empty if the row's topic is none that we know; no model is trained on such a row.
    standards: tuple[str, ...]
    source: Literal["generated", "asdiv", "school"]
    # Meets all criteria, after any veto.
    good: bool
    split: Split = "train"

    def as_problem(self) -> Problem:
        """Laid out as the app lays out its examples."""
        return Problem(
            standards=self.standards,
            question=" ".join(self.question.split()),
            solution=re.sub(r"\s*\n\s*", "\n", self.solution),
        )


def question_key(question: str) -> str:
    """The same for two copies of a question that differ in spacing, case or punctuation around words."""
    return " ".join(re.findall(r"\w+(?:[.,/:]\d+)*", question.casefold()))


def split_of(question: str, seed: int = 1, validation: float = 0.1, test: float = 0.1) -> Split:
    """Depends on the question alone, so adding rows never moves one, and its copies stay together."""
    place = seed_for(seed, question_key(question)) / 2**31
    return "test" if place < test else "validation" if place < test + validation else "train"


def set_path(run: Path, name: SetName) -> Path:
    return run / f"{name}.jsonl"


def read_set(run: Path, name: SetName) -> list[Example]:
    if not set_path(run, name).is_file():
        raise EdumathError(f"{run} has no {name}.jsonl. Run the data stage with the same --out first.")
    return read_jsonl(set_path(run, name), Example)


def combinations(recipe: Recipe) -> list[tuple[str, ...]]:
    """The recipe's standards, each as sorted lettered codes."""
    return [
        tuple(sorted(item.code for code in combination.split("+") for item in resolve(code)))
        for combination in recipe.standards
    ]


def on_standards_of(recipe: Recipe, rows: list[Example]) -> list[Example]:
    wanted = combinations(recipe)
    return [row for row in rows if row.standards and (not wanted or row.standards in wanted)]
