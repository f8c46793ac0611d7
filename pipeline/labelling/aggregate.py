"""`edumath-pipeline aggregate`: majority votes from several teachers' ratings, and their agreement."""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from pydantic import PositiveInt
from scipy.cluster.hierarchy import DisjointSet

from pipeline import agreement, frame
from pipeline.cells import PROBLEM_COLUMNS, marks_in, problem_in
from pipeline.labelled_data import CRITERIA
from worksheets.csv_file import Row, as_typed, csv_text, read_rows
from worksheets.errors import EdumathError
from worksheets.figures import parse_figure
from worksheets.problem import Problem
from worksheets.records import Record

RATINGS, TO_RATE = "ratings.csv", "to-rate"
_COLUMNS = (*PROBLEM_COLUMNS, *CRITERIA, "raters")
_UNDATED = datetime.max.replace(tzinfo=UTC)


class Settings(Record):
    least_raters: PositiveInt


@dataclass(frozen=True)
class Vote:
    rater: str
    id: str
    # Its text is blank where that may have named one of the rater's pupils.
    problem: Problem
    marks: dict[str, bool]
    rated_at: datetime


def add_arguments(parser: argparse.ArgumentParser) -> None:
    frame.add_options(parser)
    parser.add_argument(
        "files",
        nargs="*",
        type=Path,
        metavar="CSV|FOLDER",
        help="from the app (default: the run's ratings folder)",
    )


def run(args: argparse.Namespace) -> None:
    settings = frame.recipe_from(args).section("aggregate", Settings)
    files = _files(args.files or [args.out / "ratings"])
    votes = [_vote(row) for path in files for row in read_rows(path, ["rater", *_COLUMNS[:-1]])]
    if not votes:
        raise EdumathError(f"There are no ratings in {', '.join(path.name for path in files[:5])}.")
    ballots = _ballots(votes)
    settled, waiting, unusable = [], [], 0
    for ballot in ballots:
        problem, marks = _wording(ballot), _majority(ballot)
        if problem is None:
            unusable += 1
        elif marks is None or len(ballot) < settings.least_raters:
            waiting.append((problem, ballot))
        elif problem.figure:
            unusable += 1
        else:
            text = {"question": problem.question, "solution": problem.solution}
            settled.append(text | {"standards": "+".join(problem.standards), **marks, "raters": len(ballot)})
    # A third rater is asked only where two differ, so counting her would bias the figure.
    figures = agreement.by_criterion([(b[0].marks, b[1].marks) for b in ballots if len(b) > 1], pooled=True)

    work = frame.Work.begin(args.out / "aggregate", dict(settings), files, afresh=True)
    frame.write_whole(work.folder / RATINGS, csv_text(_COLUMNS, settled))
    raters, counted = len({vote.rater.casefold() for vote in votes}), sum(map(len, ballots))
    good = sum(all(row[name] for name in CRITERIA) for row in settled)
    print(f"Ratings: {counted:,}. Problems: {len(ballots):,}. Raters: {raters:,}.")
    if counted < len(votes):
        print(f"{len(votes) - counted:,} more were repeats under the same name, of which the latest counts.")
    if figures:
        print(f"Each problem's first two raters (Fleiss's kappa, 95% interval)\n{agreement.table(figures)}")
    if unusable:
        print(f"{unusable:,} need a picture or came without their text, and cannot be trained on.")
    print(f"Wrote {len(settled):,} to {work.folder / RATINGS}, of which {good:,} meet all criteria.")
    _ask_for_more(work.folder / TO_RATE, waiting)
    work.finish(raters=raters, settled=len(settled), good=good, waiting=len(waiting), agreement=figures)


def _files(places: Sequence[Path]) -> list[Path]:
    files = []
    for place in places:
        found = (
            [p for p in sorted(place.iterdir()) if p.suffix.lower() == ".csv"] if place.is_dir() else [place]
        )
        if not found or not place.exists():
            raise EdumathError(
                f"There are no ratings at {place}. Teachers download theirs from the app's Rate tab. "
                "Put those files there, and run this again."
            )
        files += found
    return files


def _vote(row: Row) -> Vote:
    if not row["rater"]:
        raise EdumathError(f"{row.where}: rater is blank.")
    if not (row["id"] or (row["question"] and row["solution"])):
        raise EdumathError(f"{row.where}: the question or the solution is blank.")
    try:
        if figure := json.loads(row["figure"] or "null"):
            parse_figure(dict(figure))
    except (ValueError, TypeError, EdumathError) as error:
        raise EdumathError(f"{row.where}: the figure is damaged. Download the file again.") from error
    problem = problem_in(row).model_copy(update={"figure": figure or None})
    return Vote(
        " ".join(as_typed(row["rater"]).split()), row["id"].lower(), problem, marks_in(row), _time(row)
    )


def _time(row: Row) -> datetime:
    try:
        time = datetime.fromisoformat(row["rated_at"]) if row["rated_at"] else _UNDATED
    except ValueError as error:
        raise EdumathError(
            f'{row.where}: rated_at is "{row["rated_at"][:30]}". '
            "Write it as 2026-03-14T09:30, or leave it blank."
        ) from error
    return time.replace(tzinfo=time.tzinfo or UTC)


def _ballots(votes: Sequence[Vote]) -> list[list[Vote]]:
    """For each problem, every rater's latest vote, in the order in which they came to it."""
    same = DisjointSet(range(len(votes)))
    first_with: dict[object, int] = {}
    for place, vote in enumerate(votes):
        problem = vote.problem
        text = problem.question and (
            *f"{problem.question} \0 {problem.solution}".split(),
            str(problem.figure),
        )
        for key in filter(None, (vote.id, text)):
            same.merge(place, first_with.setdefault((key, problem.standards), place))
    groups = [
        sorted(group, key=lambda at: (votes[at].rated_at, at)) for group in sorted(same.subsets(), key=min)
    ]
    return [list({votes[at].rater.casefold(): votes[at] for at in group}.values()) for group in groups]


def _wording(ballot: Sequence[Vote]) -> Problem | None:
    """The commonest, since a rater's copy has other names where hers were in it."""
    problems = [vote.problem for vote in ballot if vote.problem.question and vote.problem.solution]
    counts = Counter(problem.identity for problem in problems)
    return max(problems, key=lambda problem: counts[problem.identity], default=None)


def _majority(ballot: Sequence[Vote]) -> dict[str, bool] | None:
    """None if any criterion is tied."""
    leads = {name: sum(1 if vote.marks[name] else -1 for vote in ballot) for name in CRITERIA}
    return {name: lead > 0 for name, lead in leads.items()} if all(leads.values()) else None


def _ask_for_more(folder: Path, waiting: Sequence[tuple[Problem, Sequence[Vote]]]) -> None:
    """A batch for each set of raters, so that it can go to someone who has seen none of it."""
    for stale in folder.glob("*.jsonl"):
        stale.unlink()
    batches: dict[tuple[str, ...], list[Problem]] = {}
    for problem, ballot in waiting:
        batches.setdefault(tuple(sorted(vote.rater for vote in ballot)), []).append(problem)
    for number, (raters, problems) in enumerate(batches.items(), 1):
        path = folder / f"one-more-{number}.jsonl"
        frame.write_jsonl(path, problems)
        print(f"{len(problems):,} need one more rating. Give {path} to anyone but {' and '.join(raters)}.")
