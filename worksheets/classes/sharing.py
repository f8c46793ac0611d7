"""Favorites as a file for a colleague, with no child in it."""

from collections.abc import Iterable
from dataclasses import dataclass

from worksheets.classes.disguise import Disguise
from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.problem import Problem


@dataclass(frozen=True)
class Shared:
    """`data` is JSON Lines, as `edumath favorites add` reads them."""

    data: bytes
    count: int
    notes: tuple[str, ...]


def disguise_everyone(library: Library) -> Disguise:
    # A hero may be from a roster that was never saved.
    return Disguise((child for each in library.classes() for child in each.children), every_hero=True)


def share(problems: Iterable[Problem], library: Library) -> Shared:
    disguise = disguise_everyone(library)
    kept, renamed, left_out = {}, 0, []
    for problem in problems:
        safe = disguise.problem(problem)
        if disguise.may_name_a_child(safe):
            left_out.append(f"Left out, because it may name one of your students: “{problem.question[:60]}…”")
        else:
            kept[safe.identity] = safe
            renamed += safe != problem
    if not kept:
        raise EdumathError(" ".join(["There are no favorites to share.", *left_out[:3]]))
    notes = [f"Students' names were changed to made-up ones in {renamed:,} of them."] if renamed else []
    lines = "".join(f"{problem.model_dump_json()}\n" for problem in kept.values())
    return Shared(lines.encode(), len(kept), (*notes, *left_out))
