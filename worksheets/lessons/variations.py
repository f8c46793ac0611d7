"""Problems made from others: one more like it, one a grade lower, a form B and a sheet for reteaching."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from worksheets.errors import EdumathError
from worksheets.lessons.author import Author
from worksheets.problem import Problem
from worksheets.records import read_asset
from worksheets.sheet import MAX_TITLE_LENGTH, Worksheet
from worksheets.standards import resolve
from worksheets.stories.retelling import controls_of
from worksheets.stories.story import Story

MAX_TO_RETEACH = 10


def situation_of(problem: Problem) -> tuple[str, ...]:
    """Empty for a problem that was not planned."""
    story = Story.of(problem)
    return (story.plan.situation,) if story else ()


def one_more_like(problem: Problem, author: Author) -> Problem | None:
    """As close to it as can be had: its own story, or else its situation, or else its standard."""
    return (
        author.twin(problem)
        or author.write_like(problem, situations=situation_of(problem))
        or author.write_like(problem)
    )


def grade_below(code: str) -> str | None:
    """The nearest item of the grade below, if that grade has one that leads to this one."""
    item = resolve(code)[0]
    table = _steps_down()
    return table.get(item.story_item or item.code, table.get(item.parent))


def step_down(problem: Problem, author: Author) -> Problem | None:
    """From the grade below, and in the same situation if it has that. With no such item, an easier one."""
    below = next(filter(None, map(grade_below, problem.standards)), None)
    if below is None:
        easier = author.twin(problem, easier=True) or author.write_like(problem, difficulty="easy")
        if easier:
            author.tell(
                "We have nothing on this topic from the grade below, so this is an easy one of its own grade."
            )
        return easier
    controls = controls_of(problem)
    # The item below may have no regrouping at all.
    controls.pop("regrouping", None)
    write = partial(author.write, [below], problem.interest, **controls)
    # A child who is stuck on dividing is not helped by multiplying.
    return (
        write(situations=situation_of(problem))
        or write(suits=lambda new: _operations(new) <= _operations(problem))
        or write()
    )


def _operations(problem: Problem) -> set[str]:
    return set("+−×÷") & set(problem.solution)


def form_b(problems: Sequence[Problem], twins: Sequence[Problem], author: Author) -> list[Problem]:
    """`twins` are those so far, if any. A problem that is its own twin gets a new one, if it was planned."""

    def twin_of(problem: Problem) -> Problem:
        situation = situation_of(problem)
        found = situation and (author.twin(problem) or author.write_like(problem, situations=situation))
        return found or problem

    return [
        twin_of(problem) if twin == problem else twin
        for problem, twin in zip(problems, twins or problems, strict=True)
    ]


def reteach(ticket: Worksheet, author: Author) -> Iterator[Problem | Worksheet]:
    """For each problem: its story with easier numbers, then two more stories of its situation."""
    if len(ticket.problems) > MAX_TO_RETEACH:
        raise EdumathError(f"Reteach problems are made from a ticket of up to {MAX_TO_RETEACH} problems.")
    problems: list[Problem] = []
    for number, missed in enumerate(ticket.problems, 1):
        situation = situation_of(missed)
        found = (
            author.twin(missed, easier=True)
            or author.write_like(missed, situations=situation, difficulty="easy"),
            author.write_like(missed, situations=situation, difficulty="easy"),
            author.write_like(missed, situations=situation, difficulty="medium"),
        )
        kept = [problem for problem in found if problem]
        if kept:
            first, last = len(problems) + 1, len(problems) + len(kept)
            which = f"problems {first} to {last}" if last > first else f"problem {first}"
            author.tell(f"For those who missed number {number} on the ticket: {which}.")
        else:
            author.tell(f"No problem like number {number} could be written.")
        problems += kept
        yield from kept
    if not problems:
        raise EdumathError("No problem like these could be written. They need a standard to go by.")
    yield Worksheet(
        title=f"More Practice: {ticket.title}"[:MAX_TITLE_LENGTH],
        paper=ticket.paper,
        problems=tuple(problems),
        options=ticket.options.model_copy(update={"kind": "practice", "multiple_choice": False}),
    )


@cache
def _steps_down() -> dict[str, str | None]:
    return read_asset("standards/step_down.yaml")
