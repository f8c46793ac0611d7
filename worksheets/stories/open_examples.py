"""The eight problems that the open writer is shown."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from pathlib import Path

from worksheets.checks import check_problem
from worksheets.csv_file import read_rows
from worksheets.paths import home_folder
from worksheets.problem import Problem
from worksheets.scoring.reading import letterless_codes
from worksheets.standards import Standard
from worksheets.stories.open_screening import MOST_SOLUTION_LINES, failure_of, needs_a_picture

EXAMPLES = 8
# Eight of these leave room for the reply in a context of 4,096 tokens, and rambling teaches rambling.
_MOST_CHARACTERS = 800


def stem_path() -> Path:
    return home_folder() / "data" / "stem.csv"


def read_stem(standards: Sequence[Standard]) -> list[Problem]:
    """The paper's STEM problems on just these standards, if the user has put that data in her folder."""
    if not stem_path().exists():
        return []
    wanted = letterless_codes(item.code for item in standards)
    return [
        Problem(
            question=" ".join(row["question"].split()), solution=re.sub(r"\s*\n\s*", "\n", row["solution"])
        )
        for row in read_rows(stem_path(), ["question", "solution", "standard"])
        if letterless_codes([row["standard"]]) == wanted
    ]


def choose_examples(
    standards: Sequence[Standard], stem: Sequence[Problem], planned: Sequence[Problem]
) -> list[Problem]:
    """STEM rows first, topped up with planned problems. No seed takes part, so the prompt's start repeats."""
    codes = [item.code for item in standards]
    return list(islice(chain(_sound(stem, codes), _without_figures(planned, codes)), EXAMPLES))


def _without_figures(planned: Sequence[Problem], codes: Sequence[str]) -> Iterator[Problem]:
    """The model cannot draw, so an example with a figure serves only if its words alone are enough."""
    for problem in planned:
        sentences = re.split(r"(?<=[.?!]) ", problem.question)
        question = " ".join(each for each in sentences if not needs_a_picture(each))
        if problem.figure is None:
            yield problem
            continue
        results = check_problem(question, problem.solution, codes).results
        if not any(result.status in ("fail", "unknown") for result in results):
            yield Problem(question=question, solution=problem.solution, interest=problem.interest)


def _sound(stem: Sequence[Problem], codes: Sequence[str]) -> Iterator[Problem]:
    """A teacher's label is no proof of the arithmetic, and the paper's limits are looser than ours."""
    chosen: list[str] = []
    for row in stem:
        too_long = len(row.question + row.solution) > _MOST_CHARACTERS
        if too_long or len(row.solution.splitlines()) > MOST_SOLUTION_LINES or needs_a_picture(row.question):
            continue
        if failure_of(check_problem(row.question, row.solution, codes, earlier=chosen)) is None:
            chosen.append(row.question)
            yield row
