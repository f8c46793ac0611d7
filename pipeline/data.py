"""`edumath-pipeline data`: builds stem.jsonl, kto.jsonl and classifier.jsonl."""

import argparse
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

from pydantic import Field

from pipeline import data_sources as sources
from pipeline import frame, hub
from pipeline.examples import Example, SetName, question_key, set_path, split_of
from worksheets.errors import EdumathError
from worksheets.records import Record

# Each option, what it takes, and where an earlier stage of the same run leaves such a file.
_OWN_FILES = {
    "ratings": ("problems that your teachers rated", "aggregate/ratings.csv"),
    "asdiv": ("human-written problems with standards and solutions", "label/labelled.csv"),
    "vetoes": ("questions that a judge failed", "judge/vetoes.csv"),
}

Share = Annotated[float, Field(ge=0, lt=0.5)]


class Settings(Record):
    # Whether the authors' data is used. Without it, the sets hold only your own files.
    authors: bool
    # The file that each data set on Hugging Face stands for.
    hugging_face: dict[str, str]
    validation: Share
    test: Share
    # The combinations whose ASDiv rows join the classifier's set.
    classifier_asdiv: tuple[str, ...]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    frame.add_options(parser)
    for name, (holds, _) in _OWN_FILES.items():
        parser.add_argument(
            f"--{name}", type=Path, action="append", default=[], metavar="CSV", help=f"add {holds}"
        )


def authors_folder(args: argparse.Namespace) -> Path:
    """`--data`, or else the run's own copy of what Hugging Face has."""
    if args.data:
        return args.data
    settings = frame.recipe_from(args).section("data", Settings)
    hub.download_tables(settings.hugging_face, args.out / "downloads")
    return args.out / "downloads"


def check(args: argparse.Namespace) -> None:
    if frame.recipe_from(args).section("data", Settings).authors:
        sources.read_authors(authors_folder(args))


def run(args: argparse.Namespace) -> None:
    recipe = frame.recipe_from(args)
    settings = recipe.section("data", Settings)
    own = {
        name: [*filter(Path.is_file, [args.out / left]), *getattr(args, name)]
        for name, (_, left) in _OWN_FILES.items()
    }
    inputs = [path for paths in own.values() for path in paths]
    rows: list[Example] = []
    vetoed: set[str] = set()
    if settings.authors:
        folder = authors_folder(args)
        rows, vetoed = sources.read_authors(folder)
        inputs += sources.authors_files(folder)
    added = [row for path in own["asdiv"] for row in sources.read_asdiv(path)]
    added += [row for path in own["ratings"] for row in sources.read_ratings(path)]
    rows = _with_added(_after_vetoes(rows, vetoed), added)
    rows = _after_vetoes(rows, {key for path in own["vetoes"] for key in sources.read_questions(path)})
    if not rows:
        raise EdumathError("There are no problems to build the sets from. Give --data or --ratings.")

    work = frame.Work.begin(args.out / "data", {"seed": recipe.seed, **dict(settings)}, inputs, afresh=True)
    counts: dict[str, dict[str, int]] = {}
    for name, members in _sets(rows, settings, recipe.seed).items():
        frame.write_jsonl(set_path(args.out, name), members)
        splits: Counter[str] = Counter(row.split for row in members)
        counts[name] = {"rows": len(members), "good": sum(row.good for row in members), **splits}
        print(f"{name + '.jsonl':<18}" + ", ".join(f"{n:,} {what}" for what, n in counts[name].items()))
    if unplaced := sum(not row.standards for row in rows):
        print(
            f"{unplaced:,} rows name no standard that we know, and will not be trained on.", file=sys.stderr
        )
    work.finish(**counts)


def _after_vetoes(rows: list[Example], vetoed: set[str]) -> list[Example]:
    """A veto fails a pass, and never rescues a fail."""
    return [
        row.model_copy(update={"good": False}) if question_key(row.question) in vetoed else row
        for row in rows
    ]


def _with_added(rows: list[Example], added: list[Example]) -> list[Example]:
    """A later row replaces the earlier ones with its question."""
    latest = {question_key(row.question): row for row in added}
    return [*(row for row in rows if question_key(row.question) not in latest), *latest.values()]


def _sets(rows: list[Example], settings: Settings, seed: int) -> dict[SetName, list[Example]]:
    rows = [
        row.model_copy(update={"split": split_of(row.question, seed, settings.validation, settings.test)})
        for row in rows
    ]
    return {
        "stem": [row for row in rows if row.good],
        "kto": rows,
        "classifier": [
            row
            for row in rows
            if row.source != "asdiv" or "+".join(row.standards) in settings.classifier_asdiv
        ],
    }
