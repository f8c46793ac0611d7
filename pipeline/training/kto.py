"""`edumath-pipeline kto`: teaches the fine-tuned model from problems marked good or faulty."""

import argparse
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, PositiveFloat

from pipeline import frame
from pipeline.examples import read_set, set_path
from pipeline.recipe import Recipe
from pipeline.training import machine, trainer
from pipeline.training.conversations import conversation

add_arguments = frame.add_options


class Settings(trainer.TrainingSettings):
    # KTO estimates its baseline from the other rows of a batch.
    batch: Annotated[int, Field(ge=2)]
    beta: PositiveFloat
    # Keep as many good rows as faulty ones of each combination, or a short run learns to shun hard standards.
    balanced: bool


def options(recipe: Recipe, folder: Path) -> dict[str, Any]:
    """The arguments of TRL's KTOConfig, but for the weights, which depend on the data."""
    settings = recipe.section("kto", Settings)
    return trainer.trainer_options(recipe, settings, folder) | {"beta": settings.beta}


def check(args: argparse.Namespace) -> None:
    machine.require_room(frame.recipe_from(args), reference_copy=True)


def run(args: argparse.Namespace) -> None:
    recipe = frame.recipe_from(args)
    settings = recipe.section("kto", Settings)
    check(args)
    labelled = read_set(args.out, "kto")
    rows = trainer.choose_rows(labelled, "train", recipe, settings, balanced=settings.balanced)
    held_out = trainer.choose_rows(labelled, "validation", recipe, settings)
    for_good, for_faulty = trainer.class_weights(rows)
    balance: dict[str, Any] = {"desirable_weight": for_good, "undesirable_weight": for_faulty}
    start = trainer.trained_model(args.out, "sft", recipe)
    if machine.must_launch(recipe):
        return machine.launch("kto", recipe, args)
    inputs = [set_path(args.out, "kto"), *start.glob("*.safetensors")]
    work = frame.Work.begin(args.out / "kto", trainer.shared_settings(recipe) | dict(settings), inputs)
    if work.finished:
        return print(f"{work.folder} is finished already.")

    from datasets import Dataset
    from trl import KTOConfig, KTOTrainer

    # The trainer never shuffles, so the rows' random order is what mixes labels in a batch.
    training, validation = (
        Dataset.from_list([conversation([row]) | {"label": row.good} for row in part])
        for part in (rows, held_out)
    )
    kto = KTOTrainer(
        args=KTOConfig(**options(recipe, work.folder), **balance),
        model=trainer.load_model(recipe, start),
        # Under LoRA, TRL keeps a frozen copy of the adapter as the reference.
        ref_model=None if recipe.lora else trainer.load_model(recipe, start),
        processing_class=trainer.load_tokenizer(recipe),
        train_dataset=training,
        eval_dataset=validation,
    )
    good = sum(row.good for row in rows)
    return trainer.train(kto, work, rows=len(rows), good_rows=good, validation_rows=len(held_out), **balance)
