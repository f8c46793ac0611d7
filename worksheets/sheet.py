"""A worksheet as it is stored and printed."""

from dataclasses import dataclass
from typing import Literal, get_args

from worksheets.errors import EdumathError
from worksheets.problem import Problem

Paper = Literal["letter", "a4"]
PAPERS: tuple[Paper, ...] = get_args(Paper)
DEFAULT_TITLE = "Word Problems"
MAX_TITLE_LENGTH = 200
MAX_SHEET_PROBLEMS = 1000


@dataclass(frozen=True, kw_only=True)
class Worksheet:
    """`id` is None unless it came from the library."""

    problems: tuple[Problem, ...] = ()
    title: str = DEFAULT_TITLE
    paper: Paper = "letter"
    id: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", " ".join(self.title.split()) or DEFAULT_TITLE)
        if len(self.title) > MAX_TITLE_LENGTH:
            raise EdumathError(f"Keep the title to {MAX_TITLE_LENGTH} characters or fewer.")
        if len(self.problems) > MAX_SHEET_PROBLEMS:
            raise EdumathError(f"A worksheet holds up to {MAX_SHEET_PROBLEMS:,} problems.")
        if self.paper not in PAPERS:
            raise EdumathError(f"The paper is {' or '.join(PAPERS)}, not {self.paper}.")
