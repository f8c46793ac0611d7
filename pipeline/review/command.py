"""`edumath-pipeline review sample`, `review filter` and `review score`."""

import argparse
from pathlib import Path

from pipeline import drawing
from pipeline.classifier.held_out import HELD_OUT, HeldOut
from pipeline.frame import read_jsonl
from pipeline.labelled_data import read_annotations
from pipeline.review.filter_trial import deal_pairs, labelled_pairs, telling_pairs
from pipeline.review.handout import refuse_if_rated, write_handouts
from pipeline.review.manifest import PRIVATE_FOLDER, Manifest
from pipeline.review.ratings import read_ratings
from pipeline.review.sample import Design, deal, draw_sample, pick_annotations
from worksheets.errors import EdumathError
from worksheets.scoring import open_trained_filter
from worksheets.stories import theme_names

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
    trial = steps.add_parser(
        "filter", help="pair problems that the filter prefers with ones that it does not"
    )
    trial.set_defaults(step=_filter)
    trial.add_argument("--out", type=Path, required=True, metavar="FOLDER")
    trial.add_argument("--trained", type=Path, required=True, metavar="FOLDER", help="a trained head's --out")
    trial.add_argument("--data", type=Path, required=True, metavar="FOLDER", help="holds annotations.csv")
    trial.add_argument("--pairs", type=int, default=60, help="pairs of labelled rows (default: 60)")
    trial.add_argument("--tellings", type=int, default=20, help="pairs of planned tellings (default: 20)")
    trial.add_argument("--parts", type=int, default=1, help="how many reviewers share the work")
    trial.add_argument("--seed", type=int, default=0)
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
    _say_what_next(args.out, manifest)


def _filter(args: argparse.Namespace) -> None:
    total = args.pairs + args.tellings
    if min(args.pairs, args.tellings) < 0 or not 1 <= total <= MAX_SAMPLE // 2:
        raise EdumathError(f"--pairs and --tellings must together be from 1 to {MAX_SAMPLE // 2:,}.")
    if not 1 <= args.parts <= total:
        raise EdumathError(f"--parts must be from 1 to {total}, the number of pairs.")
    if not (args.trained / HELD_OUT).is_file():
        raise EdumathError(f"{args.trained} has no {HELD_OUT}. Give the --out folder of a trained head.")
    refuse_if_rated(args.out)
    scored = read_jsonl(args.trained / HELD_OUT, HeldOut)
    pairs = labelled_pairs(scored, read_annotations(args.data), args.pairs, args.seed)
    if args.tellings:
        orders = drawing.orders(drawing.chosen_standards([]), theme_names(), args.seed)
        pairs += telling_pairs(orders, open_trained_filter(args.trained), args.tellings)
    settings = drawing.Settings(writer="planned", model=None, themes=True, filter=True, seed=args.seed)
    manifest = deal_pairs(settings, pairs, args.parts)
    write_handouts(args.out, manifest)
    _say_what_next(args.out, manifest)


def _say_what_next(out: Path, manifest: Manifest) -> None:
    print(f"Wrote {len(manifest.items)} problems to {out}. Give each reviewer one of its part folders.")
    print(f"Put their ratings.csv files back in place, then run: edumath-pipeline review score {out}")


def _score(args: argparse.Namespace) -> None:
    from pipeline.review.report import report

    manifest = Manifest.load(args.folder)
    ratings = read_ratings(args.folder, manifest)
    if not ratings:
        raise EdumathError(f"No ratings yet. Put each filled-in ratings.csv in its part of {args.folder}.")
    print(report(manifest, ratings))
