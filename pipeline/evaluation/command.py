"""`edumath-pipeline evaluate`: samples each stage's model, hands the samples out for rating, and reports."""

import argparse
import random
from collections.abc import Sequence
from pathlib import Path

from pydantic import PositiveInt

from pipeline import drawing, export, frame, hub
from pipeline.evaluation import ablation, report
from pipeline.evaluation.ablation import Row
from pipeline.evaluation.text_measures import Measurer, TextMeasures
from pipeline.examples import Example, on_standards_of, read_set, set_path
from pipeline.recipe import Recipe
from pipeline.review.handout import write_handouts
from pipeline.review.manifest import PRIVATE_FOLDER, Manifest
from pipeline.review.ratings import read_ratings
from pipeline.review.sample import deal
from pipeline.training.trainer import trained_model
from worksheets.errors import EdumathError


class Settings(ablation.SamplingSettings):
    reviewers: PositiveInt
    perplexity_model: str
    bertscore_model: str
    bertscore_layer: PositiveInt
    # BERTScore compares every pair, so it takes only this many questions of a row, and of ASDiv.
    bertscore_questions: PositiveInt


def add_arguments(parser: argparse.ArgumentParser) -> None:
    frame.add_options(parser)
    parser.add_argument("--judged-by", metavar="TEXT", help="who filled in the ratings, for the report")


def run(args: argparse.Namespace) -> None:
    recipe = frame.recipe_from(args)
    settings = recipe.section("evaluate", Settings)
    stem = read_set(args.out, "stem")
    trained = {stage: trained_model(args.out, stage, recipe) for stage in export.trained_stages(args.out)}
    measurer = Measurer(
        hub.model_folder(settings.perplexity_model),
        hub.model_folder(settings.bertscore_model),
        settings.bertscore_layer,
    )
    work = frame.Work.begin(
        args.out / "evaluate",
        recipe.model_dump(include={"seed", "model", "standards"})
        | {"quantization": recipe.section("export", export.Settings).quantization, **dict(settings)},
        [
            set_path(args.out, "stem"),
            *(file for each in trained.values() for file in each.glob("*.safetensors")),
        ],
    )
    rows = ablation.draw_rows(recipe, settings, stem, trained, work.folder / "samples")
    review = work.folder / "review"
    manifest = _hand_out(rows, review, recipe.seed, settings.reviewers)
    ratings = read_ratings(review, manifest)
    judged_by = args.judged_by or work.record.results.get("judged_by")
    if ratings and not judged_by:
        raise EdumathError('The report must say who rated. Add, for example, --judged-by "two teachers".')

    most = settings.bertscore_questions
    asdiv = _asdiv_questions(stem, recipe)[:most]
    measures = work.each(
        "measures.jsonl", rows, lambda row: measurer.measure(row.problems, asdiv, most), TextMeasures
    )
    results = [
        report.Result(row, measured, [each for each in ratings if each.item.source in row.problems])
        for row, measured in zip(rows, measures, strict=True)
    ]
    print(report.write(work.folder, results, Path(recipe.model).name, judged_by))
    work.finish(judged_by=judged_by, rated=len(ratings), samples={row.name: len(row.kept) for row in rows})
    print(f"Wrote {work.folder / report.FILE}")
    if unrated := len(manifest.items) - len(ratings):
        print(
            f"{unrated} samples are not rated yet. Give each reviewer a part of {review}, "
            "put their ratings.csv back, and run this stage again with --judged-by."
        )


def _hand_out(rows: Sequence[Row], folder: Path, seed: int, reviewers: int) -> Manifest:
    """All rows shuffled together, so that a reviewer cannot tell which model wrote what."""
    if not any((folder / PRIVATE_FOLDER).glob("*.json")):
        draws = [drawing.Draw(standards=(), interest="", problems=row.problems, notices=[]) for row in rows]
        names = ", ".join(row.name for row in rows)
        settings = drawing.Settings(writer="open", model=names, themes=False, filter=False, seed=seed)
        write_handouts(folder, deal(settings, draws, [], reviewers))
    return Manifest.load(folder)


def _asdiv_questions(stem: list[Example], recipe: Recipe) -> list[str]:
    questions = [row.question for row in on_standards_of(recipe, stem) if row.source == "asdiv"]
    return random.Random(recipe.seed).sample(questions, len(questions))
