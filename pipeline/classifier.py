"""`edumath-pipeline classifier`: trains the filter's head, and measures it beside two baselines."""

import argparse
import json
from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from pipeline import drawing
from pipeline.encoding_cache import encode_with_cache
from pipeline.head_fitting import Recipe, read_recipe
from pipeline.head_training import train
from pipeline.labelled_data import LabelledReading, read_generated_rows
from worksheets.errors import EdumathError
from worksheets.scoring import DEFAULT, install_filter
from worksheets.scoring.catalogue import find_filter
from worksheets.scoring.reading import Reading
from worksheets.stories import theme_names

# Training holds a few square arrays with a side of this length.
MAX_ROWS = 15_000
_FEWEST_OF_EACH_LABEL = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, required=True, metavar="FOLDER", help="holds classifier.csv")
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FOLDER", help="gets the head and a report"
    )
    parser.add_argument("--recipe", type=Path, metavar="FILE", help="YAML settings that differ from ours")


def run(args: argparse.Namespace) -> None:
    recipe = read_recipe(args.recipe)
    rows = read_generated_rows(args.data)
    _require_enough(rows, recipe)
    args.out.mkdir(parents=True, exist_ok=True)
    install_filter()

    from worksheets.scoring.encoder import POOLINGS, Encoder

    encoder = Encoder(find_filter(DEFAULT).folder)
    encode = partial(
        encode_with_cache, encode=encoder.encode, poolings=POOLINGS, cache=args.out / "encodings.sqlite"
    )
    head, report = train(rows, planned_readings(recipe), encode, POOLINGS, recipe)
    head.save(args.out)
    (args.out / "report.json").write_text(json.dumps(report, indent=1) + "\n", encoding="utf-8")
    print(f"{f'AUC on {len(rows):,} rows, {recipe.folds}-fold':<50}pooled  within a standard")
    for name, auc in report["auc"].items():
        print(f"  {name:<48}{auc['pooled']:<8}{auc['within_standard']}")
    print(f"Wrote the head and report.json to {args.out}")


def planned_readings(recipe: Recipe) -> list[Reading]:
    """Problems from the planned writer, spread over the standards and the built-in themes."""
    settings = drawing.Settings(writer="planned", model=None, themes=True, filter=False, seed=recipe.seed)
    orders = drawing.orders(drawing.chosen_standards([]), theme_names(), recipe.seed)
    drawer = drawing.Drawer(settings)
    draws = map(drawer.draw, islice(orders, recipe.planned_problems))
    return [
        Reading.of(each.standards, each.question, each.solution) for draw in draws for each in draw.problems
    ]


def _require_enough(rows: Sequence[LabelledReading], recipe: Recipe) -> None:
    good = sum(row.good for row in rows)
    standards = len({row.reading.group for row in rows})
    questions = len({row.reading.question for row in rows})
    if min(good, len(rows) - good) < _FEWEST_OF_EACH_LABEL or standards < 2 or questions < recipe.folds:
        raise EdumathError(
            f"Training needs {_FEWEST_OF_EACH_LABEL} good and {_FEWEST_OF_EACH_LABEL} faulty problems, on 2 "
            f"standards or more, with a different question for each fold. The data has {good} and "
            f"{len(rows) - good}, on {standards}."
        )
    if len(rows) > MAX_ROWS:
        raise EdumathError(f"This stage trains on up to {MAX_ROWS:,} rows, and the data has {len(rows):,}.")
