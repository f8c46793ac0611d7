"""`edumath-pipeline review sample` and `review score`."""

import argparse
from pathlib import Path

from pipeline import drawing
from pipeline.labelled_data import read_annotations
from pipeline.review.handout import refuse_if_rated, write_handouts
from pipeline.review.manifest import PRIVATE_FOLDER, Manifest
from pipeline.review.ratings import read_ratings
from pipeline.review.sample import Design, deal, draw_sample, pick_annotations
from worksheets.errors import EdumathError

MAX_SAMPLE = 5000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    steps = parser.add_subparsers(metavar="STEP", required=True)
    sample = steps.add_parser("sample", help="draw problems and write each reviewer's folder")
    sample.set_defaults(step=_sample)
    sample.add_argument("--out", type=Path, required=True, metavar="FOLDER")
    sample.add_argument("-n", type=int, default=200, help="how many problems to draw (default: 200)")
    drawing.add_spread(sample)
    drawing.add_settings(sample)
    sample.add_argument("--mix", type=int, default=0, metavar="K", help="teacher-labelled rows to mix in")
    sample.add_argument("--data", type=Path, metavar="FOLDER", help="the folder with annotations.csv")
    sample.add_argument("--parts", type=int, default=1, help="how many reviewers share the work")
    score = steps.add_parser("score", help="report on the filled-in ratings")
    score.set_defaults(step=_score)
    score.add_argument("folder", type=Path, metavar="FOLDER", help="the sample's --out folder")


def run(args: argparse.Namespace) -> None:
    args.step(args)


def _sample(args: argparse.Namespace) -> None:
    if not 1 <= args.n <= MAX_SAMPLE:
        raise EdumathError(f"-n must be from 1 to {MAX_SAMPLE:,}.")
    if args.mix < 0 or (args.mix and not args.data):
        raise EdumathError("--mix takes a number of rows, and needs --data: the folder with annotations.csv.")
    if not 1 <= args.parts <= args.n + args.mix:
        raise EdumathError(f"--parts must be from 1 to {args.n + args.mix}, the number of problems.")
    refuse_if_rated(args.out)
    design = Design(
        settings=drawing.settings_from(args),
        standards=drawing.chosen_standards(args.standard),
        interests=drawing.read_interests(args.interests),
    )
    mixed_in = pick_annotations(read_annotations(args.data), args.mix, args.seed) if args.mix else []
    private = args.out / PRIVATE_FOLDER
    drawer = drawing.Drawer(design.settings, private / "interests.sqlite3")
    draws = draw_sample(design, args.n, drawer.draw, private / "draws")
    manifest = deal(design.settings, draws, mixed_in, args.parts)
    write_handouts(args.out, manifest)
    if manifest.empty_draws:
        print(f"Requests that gave no problem: {len(manifest.empty_draws)}. The score will list them.")
    print(f"Wrote {len(manifest.items)} problems to {args.out}. Give each reviewer one of its part folders.")
    print(f"Put their ratings.csv files back in place, then run: edumath-pipeline review score {args.out}")


def _score(args: argparse.Namespace) -> None:
    from pipeline.review.report import report

    manifest = Manifest.load(args.folder)
    ratings = read_ratings(args.folder, manifest)
    if not ratings:
        raise EdumathError(f"No ratings yet. Put each filled-in ratings.csv in its part of {args.folder}.")
    print(report(manifest, ratings))
