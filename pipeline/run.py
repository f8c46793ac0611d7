"""`edumath-pipeline run`: a recipe's stages in order. A finished stage is not done again."""

import argparse

from pipeline import cli, frame
from pipeline.examples import combinations
from pipeline.stages import IN_ORDER, load

add_arguments = frame.add_options


def run(args: argparse.Namespace) -> None:
    recipe = frame.recipe_from(args)
    stages = {name: cli.parse([name, *_options(name, args)]) for name in IN_ORDER if name in recipe.stages}
    # A fault in the last stage's settings should not show itself only after hours of training.
    combinations(recipe)
    for name in stages:
        if hasattr(load(name), "Settings"):
            recipe.section(name, load(name).Settings)
    # The data comes last, because checking it may mean downloading it.
    for name in sorted(stages, key=lambda name: name == "data"):
        if hasattr(load(name), "check"):
            load(name).check(stages[name])
    for number, (name, stage) in enumerate(stages.items(), start=1):
        print(f"\nStage {number} of {len(stages)}: {name}", flush=True)
        stage.run(stage)


def _options(stage: str, args: argparse.Namespace) -> list[str]:
    if stage == "classifier":
        # It also serves outside a run, so its --out is its own folder.
        return [f"--recipe={args.recipe}", f"--data={args.out}", f"--out={args.out / stage}"]
    return frame.option_words(args)
