"""A worksheet, and a class's packet, as they are stored and printed."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, field_validator

from worksheets.errors import EdumathError
from worksheets.problem import Problem

Paper = Literal["letter", "a4"]
PAPERS: tuple[Paper, ...] = get_args(Paper)
Kind = Literal["practice", "exit-ticket", "tutor"]
KINDS: tuple[Kind, ...] = get_args(Kind)
DEFAULT_TITLE = "Word Problems"
MAX_TITLE_LENGTH = 200
MAX_SHEET_PROBLEMS = 1000
MAX_HANDOUTS = 2000
# In points.
MIN_PRINT, NORMAL_PRINT, LARGE_PRINT, MAX_PRINT = 11, 13, 18, 36


class SheetOptions(BaseModel):
    """How the problems are printed. Stored as JSON, so a new field needs a default."""

    model_config = ConfigDict(frozen=True)

    kind: Kind = "practice"
    multiple_choice: bool = False
    estimate_line: bool = False
    print_size: int = NORMAL_PRINT
    word_bank: bool = False
    show_standard: bool = False

    @field_validator("print_size")
    @classmethod
    def _can_be_printed(cls, size: int) -> int:
        _check_print_size(size)
        return size


@dataclass(frozen=True, kw_only=True)
class Worksheet:
    """`form_b` is empty, or has a twin for each of `problems`. Only a saved one has an `id`."""

    problems: tuple[Problem, ...] = ()
    title: str = DEFAULT_TITLE
    paper: Paper = "letter"
    options: SheetOptions = field(default_factory=SheetOptions)
    form_b: tuple[Problem, ...] = ()
    id: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", _tidy_title(self.title))
        _check_paper(self.paper)
        _check_count(self.problems)
        if self.form_b and len(self.form_b) != len(self.problems):
            raise EdumathError(
                f"Forms A and B need as many problems as each other, but A has {len(self.problems)} "
                f"and B has {len(self.form_b)}."
            )

    def with_problems(self, problems: Iterable[Problem]) -> Self:
        """Form B keeps in step. A problem that has no twin yet stands on both forms."""
        problems = tuple(problems)
        if not self.form_b:
            return replace(self, problems=problems)
        twins = {old.identity: twin for old, twin in zip(self.problems, self.form_b, strict=True)}
        kept = {problem.identity for problem in problems}
        for old, twin, new in zip(self.problems, self.form_b, problems, strict=False):
            # An edited or redone problem inherits the twin of the one whose place it takes.
            if old.identity not in kept and old.standards == new.standards and twin != old:
                twins.setdefault(new.identity, twin)
        return replace(
            self, problems=problems, form_b=tuple(twins.get(new.identity, new) for new in problems)
        )


@dataclass(frozen=True)
class Handout:
    """One child's pages. Only the key shows `section`.

    Handouts of one section have the same numbers and answers, in different stories.
    """

    name: str
    problems: tuple[Problem, ...]
    print_size: int = NORMAL_PRINT
    word_bank: bool = False
    section: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", " ".join(self.name.split()))
        if len(self.name) > MAX_TITLE_LENGTH:
            raise EdumathError(f"Keep each name to {MAX_TITLE_LENGTH} characters or fewer.")
        _check_print_size(self.print_size)
        _check_count(self.problems)


@dataclass(frozen=True)
class Packet:
    """Handouts are in roster order. A child's own print size and word bank add to the options'."""

    title: str = DEFAULT_TITLE
    paper: Paper = "letter"
    options: SheetOptions = field(default_factory=SheetOptions)
    handouts: tuple[Handout, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "title", _tidy_title(self.title))
        _check_paper(self.paper)
        if len(self.handouts) > MAX_HANDOUTS:
            raise EdumathError(f"A packet is for up to {MAX_HANDOUTS:,} children.")


def _tidy_title(title: str) -> str:
    title = " ".join(title.split()) or DEFAULT_TITLE
    if len(title) > MAX_TITLE_LENGTH:
        raise EdumathError(f"Keep the title to {MAX_TITLE_LENGTH} characters or fewer.")
    return title


def _check_paper(paper: str) -> None:
    if paper not in PAPERS:
        raise EdumathError(f"The paper is {' or '.join(PAPERS)}, not {paper}.")


def _check_count(problems: tuple[Problem, ...]) -> None:
    if len(problems) > MAX_SHEET_PROBLEMS:
        raise EdumathError(f"A worksheet holds up to {MAX_SHEET_PROBLEMS:,} problems.")


def _check_print_size(size: int) -> None:
    if not MIN_PRINT <= size <= MAX_PRINT:
        raise EdumathError(f"The print size is from {MIN_PRINT} to {MAX_PRINT} points, not {size}.")
