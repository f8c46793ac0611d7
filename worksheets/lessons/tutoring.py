"""A tutor's sheet for one child: a worked example, two sure wins, and then a climb to one stretch."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from worksheets.classes import Child
from worksheets.errors import EdumathError
from worksheets.lessons.author import Author
from worksheets.lessons.variations import grade_below, situation_of
from worksheets.problem import Problem
from worksheets.sheet import SheetOptions, Worksheet
from worksheets.stories.story import Story

_CLIMB = ("medium", "medium", "hard")
_SURE_WINS = 2
TUTOR_PROBLEMS = 1 + _SURE_WINS + len(_CLIMB)


def tutor_sheet(
    child: Child, code: str, interests: Sequence[str], author: Author, *, grade_lower: bool = False
) -> Iterator[Problem | Worksheet]:
    """Each problem as it is written, and then the sheet."""
    if grade_lower:
        if not (below := grade_below(code)):
            raise EdumathError(
                f"We have nothing from the grade below that leads to {code}. Try it at its own grade."
            )
        code = below
    turns = cycle(interests or child.interests or [""])

    def write(difficulty: str, situations: Sequence[str] = ()) -> Problem | None:
        return author.write(
            [code], next(turns), situations=situations, difficulty=difficulty, reading=child.reading
        )

    example = write("easy")
    if not example:
        raise EdumathError(f"We found no more problems on {code} that are new to {child.first_name}.")
    yield example
    problems = [example]
    # A sure win is solved in just the way that the example shows.
    orders = [("easy", situation_of(example))] * _SURE_WINS + [(difficulty, ()) for difficulty in _CLIMB]
    for difficulty, situations in orders:
        if problem := write(difficulty, situations) or write(difficulty):
            problems.append(problem)
            yield problem
    if len(problems) < TUTOR_PROBLEMS:
        author.tell(f"We found only {len(problems)} problems on {code} that are new to {child.first_name}.")
    # The hardest of the three is the one that is worked for her.
    *wins, hardest = sorted(problems[: 1 + _SURE_WINS], key=_effort)
    problems[: 1 + _SURE_WINS] = [hardest, *wins]
    options = SheetOptions(kind="tutor", print_size=child.print_size, word_bank=child.word_bank)
    yield Worksheet(title="Math Practice", problems=tuple(problems), options=options)


def _effort(problem: Problem) -> int:
    story = Story.of(problem)
    return story.plan.effort() if story else 0
