"""`edumath-pipeline judge`: a model rates what teachers rated, and may veto what they passed."""

import argparse
import random
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from pydantic import NonNegativeInt, PositiveInt

from pipeline import agreement, frame
from pipeline.cells import PROBLEM_COLUMNS, marks_in, problem_in
from pipeline.data import authors_folder
from pipeline.labelled_data import ANNOTATIONS, CRITERIA, find_file, read_annotations
from pipeline.labelling import aggregate, asking
from pipeline.labelling.judging import Case, Judgement, ask
from pipeline.review.manifest import PRIVATE_FOLDER, Manifest
from pipeline.review.ratings import asked_of, read_ratings, write_ratings
from worksheets.csv_file import csv_text, read_rows
from worksheets.errors import EdumathError

VETOES = "vetoes.csv"
_SIGNATURE = "Rated by the model"

Rated = tuple[Case, dict[str, bool]]


class Settings(asking.AskingSettings):
    # For solving each problem before it judges it. With 0 it judges at sight.
    working_tokens: NonNegativeInt
    most_rows: PositiveInt | None
    # A judge whose kappa with the teachers is below this vetoes nothing.
    least_kappa: float | None


def add_arguments(parser: argparse.ArgumentParser) -> None:
    asking.add_options(parser)
    parser.add_argument("--review", type=Path, metavar="FOLDER", help="fill in this blind review instead")


def check(args: argparse.Namespace) -> None:
    settings = asking.settings_from(args, "judge", Settings)
    asking.require_room(settings.model, settings)


def run(args: argparse.Namespace) -> None:
    check(args)
    settings, seed = asking.settings_from(args, "judge", Settings), frame.recipe_from(args).seed
    if args.review:
        _fill_in(args.review, settings)
        return
    source, rated = _rated_by_teachers(args)
    if not rated:
        raise EdumathError(f"{source} has no rated problems to judge.")
    rated = random.Random(seed).sample(rated, len(rated))[: settings.most_rows]
    tasks = [(case, CRITERIA) for case, _ in rated]
    work, name, judgements = _judged(args.out / "judge", source, tasks, settings, seed=seed)
    decided = [(*row, each.marks) for row, each in zip(rated, judgements, strict=True) if each.is_decided]
    figures = agreement.by_criterion([(teachers, judge) for _, teachers, judge in decided])
    passed = [(case, judge) for case, teachers, judge in decided if agreement.passes(teachers)]
    faulted = [(case, judge) for case, judge in passed if not agreement.passes(judge)]
    lenient = sum(
        agreement.passes(judge) and not agreement.passes(teachers) for _, teachers, judge in decided
    )
    kappa = figures[agreement.ALL_FOUR].kappa if figures else None
    is_trusted = settings.least_kappa is None or (kappa is not None and kappa >= settings.least_kappa)
    vetoes = [
        {"question": case.question, "failed": " ".join(name for name in CRITERIA if not judge[name])}
        for case, judge in (faulted if is_trusted else [])
    ]
    frame.write_whole(work.folder / VETOES, csv_text(["question", "failed"], vetoes))
    work.finish(judge=name, judged=len(decided), agreement=figures, faulted=len(faulted), vetoes=len(vetoes))
    print(f"{name} against the teachers' majority in {source.name} (Cohen's kappa, 95% interval)")
    print(agreement.table(figures))
    if undecided := len(rated) - len(decided):
        print(f"It said neither yes nor no about {undecided:,}, which are left out.")
    print(f"It faulted {len(faulted):,} of the {len(passed):,} that the teachers passed.")
    print(f"It passed {lenient:,} that they failed, and those stay failed.")
    if not is_trusted:
        print(
            f"Its kappa does not reach the recipe's least_kappa of {settings.least_kappa}, so it has no veto."
        )
    print(f"Wrote {len(vetoes):,} vetoes to {work.folder / VETOES}.")


def _rated_by_teachers(args: argparse.Namespace) -> tuple[Path, list[Rated]]:
    """The run's own ratings, or else the authors'."""
    path = args.out / "aggregate" / aggregate.RATINGS
    if not path.is_file():
        folder = authors_folder(args)
        return find_file(folder, *ANNOTATIONS), [
            (Case.of(row), row.votes) for row in read_annotations(folder)
        ]
    rows = read_rows(path, [*PROBLEM_COLUMNS, *CRITERIA])
    return path, [(Case.of(problem_in(row)), marks_in(row)) for row in rows]


def _judged(
    folder: Path, source: Path, tasks: Sequence[tuple[Case, Sequence[str]]], settings: Settings, **more: int
) -> tuple[frame.Work, str, list[Judgement]]:
    with closing(asking.open_any(settings.model, settings)) as model:
        # The bar for a veto may be moved without judging again.
        work = frame.Work.begin(folder, settings.recorded() | more | {"least_kappa": None}, [source])
        judgements = asking.each(
            work,
            "judgements.jsonl",
            tasks,
            lambda task: ask(model, *task, settings.working_tokens),
            Judgement,
            asking.workers_for(settings, model),
        )
    return work, model.name, judgements


def _fill_in(folder: Path, settings: Settings) -> None:
    manifest = Manifest.load(folder)
    _refuse_if_people_rated(folder, manifest)
    private = folder / PRIVATE_FOLDER
    tasks = [(Case.of(item.source), asked_of(item)) for item in manifest.items]
    work, name, judgements = _judged(private / "judge", private / "manifest.json", tasks, settings)
    # Judging takes a while, and a reviewer's file may have come back meanwhile.
    _refuse_if_people_rated(folder, manifest)
    filled = {
        item.id: {"own_answer": each.own_answer, **each.marks, "comment": f"{_SIGNATURE} {name}."}
        for item, each in zip(manifest.items, judgements, strict=True)
        if each.is_decided
    }
    write_ratings(folder, manifest, filled)
    work.finish(judge=name, judged=len(filled))
    print(f"{name} rated {len(filled):,} of the {len(judgements):,} problems in {folder}.")
    print(f'Next, run `review score {folder}`, or `evaluate --judged-by "{name}"` if that stage drew them.')


def _refuse_if_people_rated(folder: Path, manifest: Manifest) -> None:
    if any(not rating.comment.startswith(_SIGNATURE) for rating in read_ratings(folder, manifest)):
        raise EdumathError(
            f"{folder} holds someone's ratings, which would be lost. Judge a blank copy of it."
        )
