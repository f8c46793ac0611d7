"""`edumath-pipeline sft`: supervised fine-tuning on the problems that meet all criteria."""

import argparse
from pathlib import Path
from typing import Any

from pydantic import PositiveInt

from pipeline import frame
from pipeline.examples import read_set, set_path
from pipeline.recipe import Recipe
from pipeline.training import machine, trainer
from pipeline.training.conversations import conversations

add_arguments = frame.add_options


class Settings(trainer.TrainingSettings):
    # With more than one, they share a system message, and each is learnt with those before it as examples.
    problems_per_conversation: PositiveInt


def options(recipe: Recipe, folder: Path) -> dict[str, Any]:
    """The arguments of TRL's SFTConfig."""
    return trainer.trainer_options(recipe, recipe.section("sft", Settings), folder)


def check(args: argparse.Namespace) -> None:
    machine.require_room(frame.recipe_from(args), reference_copy=False)


def run(args: argparse.Namespace) -> None:
    recipe = frame.recipe_from(args)
    settings = recipe.section("sft", Settings)
    check(args)
    stem = read_set(args.out, "stem")
    rows, held_out = (trainer.choose_rows(stem, split, recipe, settings) for split in ("train", "validation"))
    tokenizer = trainer.load_tokenizer(recipe)
    if machine.must_launch(recipe):
        return machine.launch("sft", recipe, args)
    work = frame.Work.begin(
        args.out / "sft", trainer.shared_settings(recipe) | dict(settings), [set_path(args.out, "stem")]
    )
    if work.finished:
        return print(f"{work.folder} is finished already.")

    from datasets import Dataset
    from trl import SFTConfig, SFTTrainer

    training, validation = (
        Dataset.from_list(conversations(part, settings.problems_per_conversation, recipe.seed))
        for part in (rows, held_out)
    )
    sft = SFTTrainer(
        args=SFTConfig(**options(recipe, work.folder)),
        model=trainer.load_model(recipe),
        processing_class=tokenizer,
        train_dataset=training,
        eval_dataset=validation,
    )
    return trainer.train(sft, work, rows=len(rows), validation_rows=len(held_out))
