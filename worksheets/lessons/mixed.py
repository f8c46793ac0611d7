"""A sheet on which hunting for keywords fails: all four operations, and words that point the wrong way."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

from worksheets.errors import EdumathError
from worksheets.lessons.author import Author
from worksheets.problem import Problem
from worksheets.sheet import SheetOptions, Worksheet
from worksheets.stories.story import Story

# The first that has a situation serves it. Grade 5 goes back to grade 4 for sums in one step.
TOPICS: dict[int, tuple[tuple[str, ...], ...]] = {
    3: (("3.CE.1e",), ("3.CE.2e",), ("3.CE.1e", "3.CE.2e")),
    4: (("4.CE.1d",), ("4.CE.2h",), ("4.CE.2j",), ("4.CE.1d", "4.CE.2h")),
    5: (("5.CE.1b",), ("4.CE.1d",)),
}


@dataclass(frozen=True)
class _Trap:
    situations: tuple[str, ...]
    # What the question must say.
    pattern: str = ""
    spare_number: bool = False

    def is_set_by(self, problem: Problem) -> bool:
        story = Story.of(problem)
        has_spare = story is not None and story.spare is not None
        return has_spare == self.spare_number and bool(re.search(self.pattern, problem.question))


_TRAPS = (
    # "More" where the child must subtract, and "fewer" where she must add.
    _Trap(("smaller-unknown", "other-has-less"), r"\d more\b"),
    _Trap(("larger-unknown",), r"\d fewer\b"),
    _Trap(("join-start-unknown",)),
    _Trap(("separate-start-unknown",)),
    _Trap(("rate-total", "pack-total", "make-total"), spare_number=True),
    _Trap(("rate-each-unknown", "pack-share", "make-each-unknown")),
    _Trap(("rate-count-unknown", "pack-count", "make-count")),
    _Trap(("make-then-left", "make-then-short", "rate-then-goal")),
)
MIXED_PROBLEMS = len(_TRAPS)


def mixed_sheet(grade: int, interests: Sequence[str], author: Author) -> Iterator[Problem | Worksheet]:
    """Each problem as it is written, and then the sheet."""
    if grade not in TOPICS:
        raise EdumathError(f"Mixed operations are for grades {min(TOPICS)} to {max(TOPICS)}.")
    problems = []
    for trap, interest in zip(author.rng.sample(_TRAPS, len(_TRAPS)), cycle(interests or [""])):
        # An interest that only measures has "farther" and never "more".
        if problem := _write(trap, grade, interest, author) or _write(trap, grade, "", author):
            problems.append(problem)
            yield problem
    yield Worksheet(
        title="Mixed Problems", problems=tuple(problems), options=SheetOptions(estimate_line=True)
    )


def _write(trap: _Trap, grade: int, interest: str, author: Author) -> Problem | None:
    found = (
        author.write(
            standards,
            interest,
            situations=trap.situations,
            suits=trap.is_set_by,
            spare_number=trap.spare_number,
        )
        for standards in TOPICS[grade]
    )
    return next(filter(None, found), None)
