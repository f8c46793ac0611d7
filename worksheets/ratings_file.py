"""A teacher's ratings as the CSV file that `edumath-pipeline aggregate` reads, with no child in it."""

import json

from worksheets.classes.disguise import Disguise
from worksheets.classes.sharing import Shared, disguise_everyone
from worksheets.criteria import QUESTIONS
from worksheets.csv_file import csv_text
from worksheets.errors import EdumathError
from worksheets.library import Library
from worksheets.library.ratings import Ratings
from worksheets.problem import Problem

COLUMNS = ("rater", "id", "question", "solution", "standards", *QUESTIONS, "comment", "rated_at", "figure")


def export_ratings(library: Library, rater: str) -> Shared:
    """`id` joins several teachers' ratings of a problem, even where each has changed other names in it."""
    entries = Ratings(library.database, rater).rated()
    if not entries:
        raise EdumathError("Rate a problem first.")
    disguise = disguise_everyone(library)
    rows, renamed, withheld = [], 0, 0
    for entry in entries:
        problem = disguise.problem(entry.problem)
        comment = disguise.problem(Problem(question=entry.rating.comment, solution=""))
        is_safe = not disguise.may_name_a_child(problem)
        comment_is_safe = not _may_name_a_child(comment.question, disguise)
        renamed += is_safe and problem.identity != entry.problem.identity
        withheld += (not is_safe) + (not comment_is_safe)
        rows.append(
            {
                "rater": disguise.text(rater),
                # The letter keeps a spreadsheet from taking it for a number.
                "id": f"p{entry.identity[:12]}",
                "question": problem.question if is_safe else "",
                "solution": problem.solution if is_safe else "",
                "standards": "+".join(problem.standards),
                **{name: entry.rating.marks[name] for name in QUESTIONS},
                "comment": comment.question if comment_is_safe else "",
                "rated_at": f"{entry.rated_at:%Y-%m-%dT%H:%M:%SZ}",
                "figure": json.dumps(problem.figure) if problem.figure and is_safe else "",
            }
        )
    notes = []
    if renamed:
        notes.append(f"Students' names were changed to made-up ones in {renamed:,} of the problems.")
    if withheld:
        notes.append(
            f"Problems or comments left blank because they may name a student: {withheld:,}. "
            "Your Yes and No answers are all there."
        )
    return Shared(csv_text(COLUMNS, rows).encode(), len(rows), tuple(notes))


def _may_name_a_child(comment: str, disguise: Disguise) -> bool:
    # A quick note may have a name without its capital.
    return disguise.may_name_a_child(Problem(question=comment.title(), solution=""))
