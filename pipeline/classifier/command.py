"""`edumath-pipeline classifier`: trains the light head that we ship, or the paper's whole classifier."""

import argparse
import json
from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from pipeline import drawing, frame
from pipeline.classifier import full_classifier
from pipeline.classifier.encoding_cache import encode_with_cache
from pipeline.classifier.head_fitting import HeadRecipe, head_recipe
from pipeline.classifier.head_training import train
from pipeline.classifier.held_out import HELD_OUT, HeldOut
from pipeline.examples import Example, read_set, set_path, split_of
from pipeline.labelled_data import CLASSIFIER, LabelledReading, find_file, read_generated_rows
from pipeline.recipe import NAMES, Recipe, read_recipe, read_settings
from pipeline.stages import IN_ORDER
from worksheets.errors import EdumathError
from worksheets.records import Record
from worksheets.scoring import DEFAULT, install_filter
from worksheets.scoring.catalogue import find_filter
from worksheets.scoring.reading import Reading
from worksheets.stories import theme_names

# Training holds a dozen square arrays with a side of this length.
MAX_ROWS = 15_000
_FEWEST_OF_EACH_LABEL = 10
_WHOLE_RECIPE_KEYS = {"extends", *IN_ORDER, *Recipe.model_fields} - {"seed"}


class Settings(Record):
    method: Literal["head", "full"]
    # What differs from recipes/classifier.yaml.
    head: dict[str, Any]
    full: full_classifier.Settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data",
        type=Path,
        required=True,
        metavar="FOLDER",
        help="holds classifier.csv, or the data stage's classifier.jsonl",
    )
    parser.add_argument(
        "--out", type=Path, required=True, metavar="FOLDER", help="gets the filter and a report"
    )
    parser.add_argument(
        "--recipe",
        metavar="NAME|FILE",
        help=f"{', '.join(NAMES)}, a recipe file, or a file of head settings (default: the shipped head)",
    )


def check(args: argparse.Namespace) -> None:
    _chosen(args.recipe)


def run(args: argparse.Namespace) -> None:
    chosen = _chosen(args.recipe)
    source, examples = _read_examples(args.data)
    if isinstance(chosen, HeadRecipe):
        _train_head(examples, source, args.out, chosen)
    else:
        full_classifier.train(examples, source, args.out, *chosen)


def _chosen(name: str | None) -> HeadRecipe | tuple[Recipe, full_classifier.Settings]:
    if name is None:
        return head_recipe()
    if name not in NAMES:
        values = read_settings(Path(name))
        if not values.keys() & _WHOLE_RECIPE_KEYS:
            return head_recipe(values, name)
    recipe = read_recipe(name)
    settings = recipe.section("classifier", Settings)
    if settings.method == "head":
        return head_recipe(
            {"seed": recipe.seed} | settings.head, f"The recipe {recipe.name}, classifier.head"
        )
    full_classifier.require_room(recipe, settings.full)
    return recipe, settings.full


def _read_examples(folder: Path) -> tuple[Path, list[Example]]:
    """The file that was read, and its rows that name a standard."""
    if set_path(folder, "classifier").is_file():
        return set_path(folder, "classifier"), [
            row for row in read_set(folder, "classifier") if row.standards
        ]
    return find_file(folder, *CLASSIFIER), [
        Example(
            question=row.reading.question,
            solution=row.reading.solution,
            standards=row.reading.codes,
            source="generated",
            good=row.good,
            split=split_of(row.reading.question),
        )
        for row in read_generated_rows(folder)
    ]


def _train_head(examples: Sequence[Example], source: Path, out: Path, recipe: HeadRecipe) -> None:
    # ASDiv's rows are all good, so their style alone would give their label away.
    rows = [
        LabelledReading(Reading.of(row.standards, row.question, row.solution), row.good)
        for row in examples
        if row.source != "asdiv"
    ]
    _require_enough(rows, recipe)
    earlier = frame.read_record(out)
    if earlier and earlier.settings.get("method") != "head":
        raise EdumathError(f"{out} holds other work than a head. Give another --out.")
    install_filter()
    # Only the encoding is slow, and its cache serves any settings.
    work = frame.Work.begin(out, {"method": "head"} | dict(recipe), [source], afresh=True)

    from worksheets.scoring.encoder import POOLINGS, Encoder

    encoder = Encoder(find_filter(DEFAULT).folder)
    encode = partial(
        encode_with_cache, encode=encoder.encode, poolings=POOLINGS, cache=out / "encodings.sqlite"
    )
    trained = train(rows, planned_readings(recipe), encode, POOLINGS, recipe)
    trained.head.save(out)
    frame.write_whole(out / "report.json", json.dumps(trained.report, indent=1) + "\n")
    frame.write_jsonl(
        out / HELD_OUT,
        (
            HeldOut(reading=row.reading, score=round(score, 4), cutoff=trained.head.cutoff(row.reading.group))
            for row, score in zip(rows, trained.held_out, strict=True)
        ),
    )
    work.finish(rows=len(rows), auc=trained.report["auc"])
    for key, title in (
        ("auc", f"AUC on {len(rows):,} rows, {recipe.folds}-fold"),
        ("auc_on_rows_set_aside", f"AUC on the {trained.report['rows_set_aside']:,} rows set aside"),
    ):
        print(f"{title:<50}pooled  within a standard")
        for name, auc in trained.report[key].items():
            print(f"  {name:<48}{auc['pooled'] or '-':<8}{auc['within_standard'] or '-'}")
    print(f"Wrote the head and report.json to {out}")


def planned_readings(recipe: HeadRecipe) -> list[Reading]:
    """Problems from the planned writer, spread over the standards and the built-in themes."""
    settings = drawing.Settings(writer="planned", model=None, themes=True, filter=False, seed=recipe.seed)
    orders = drawing.orders(drawing.chosen_standards([]), theme_names(), recipe.seed)
    drawer = drawing.Drawer(settings)
    draws = map(drawer.draw, islice(orders, recipe.planned_problems))
    return [
        Reading.of(each.standards, each.question, each.solution) for draw in draws for each in draw.problems
    ]


def _require_enough(rows: Sequence[LabelledReading], recipe: HeadRecipe) -> None:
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
