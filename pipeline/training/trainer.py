"""What the training stages share: choosing rows, loading the model, and training with checkpoints."""

import random
import shutil
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field, PositiveFloat, PositiveInt

from pipeline import frame, hub
from pipeline.examples import Example, Split, on_standards_of
from pipeline.recipe import Recipe
from worksheets.errors import EdumathError
from worksheets.records import Record

if TYPE_CHECKING:
    from transformers import Trainer


class TrainingSettings(Record):
    epochs: PositiveFloat
    learning_rate: PositiveFloat
    # Rows a step on each device, and how many such batches make one update.
    batch: PositiveInt
    accumulate: PositiveInt
    warmup: Annotated[float, Field(ge=0, lt=1)]
    # Longer conversations are cut.
    most_tokens: PositiveInt
    # Longer problems are left out. Null keeps all.
    most_characters: PositiveInt | None
    # A seeded sample of each split. Null keeps all.
    most_rows: PositiveInt | None
    most_validation_rows: PositiveInt | None
    # Updates between checkpoints, and between validations. The best validated model is the one kept.
    save_every: PositiveInt
    validate_every: PositiveInt
    activation_checkpointing: bool


def trained_model(run: Path, stage: str, recipe: Recipe) -> Path:
    """The folder with a finished stage's model, or under LoRA with only its adapter."""
    record = frame.read_record(run / stage)
    if record is None or record.finished is None:
        raise EdumathError(f"The {stage} stage has not finished in {run}. Run it with the same --out first.")
    for name in ("model", "lora"):
        if record.settings[name] != shared_settings(recipe)[name]:
            raise EdumathError(
                f"{run / stage} was trained with {name}: {record.settings[name]}. "
                "Give the same --recipe and --base as then."
            )
    return run / stage / "model"


def shared_settings(recipe: Recipe) -> dict[str, Any]:
    return recipe.model_dump(include={"seed", "model", "device", "lora", "four_bit", "launch", "standards"})


def choose_rows(
    rows: list[Example], split: Split, recipe: Recipe, settings: TrainingSettings, *, balanced: bool = False
) -> list[Example]:
    """In a seeded random order."""
    longest = settings.most_characters or float("inf")
    chosen = [
        row
        for row in on_standards_of(recipe, rows)
        if row.split == split and len(row.question + row.solution) <= longest
    ]
    if not chosen:
        raise EdumathError(f"The data has no {split} rows on the recipe's standards and within its limits.")
    rng = random.Random(recipe.seed)
    rng.shuffle(chosen)
    if balanced:
        chosen = _balanced(chosen)
        rng.shuffle(chosen)
    return chosen[: settings.most_rows if split == "train" else settings.most_validation_rows]


def _balanced(rows: list[Example]) -> list[Example]:
    groups = defaultdict(list)
    for row in rows:
        groups[row.standards, row.good].append(row)
    return [
        row
        for (standards, good), same in groups.items()
        for row in same[: len(groups.get((standards, not good), ()))]
    ]


def class_weights(rows: Sequence[Example]) -> tuple[float, float]:
    """For good rows and for faulty ones, by inverse frequency, so that each kind counts the same in all."""
    good = sum(row.good for row in rows)
    if good in (0, len(rows)):
        raise EdumathError(f"Training needs good and faulty problems. Of {len(rows)} rows, {good} are good.")
    return len(rows) / (2 * good), len(rows) / (2 * (len(rows) - good))


def trainer_options(recipe: Recipe, settings: TrainingSettings, folder: Path) -> dict[str, Any]:
    """The arguments that TRL's two configurations share."""
    return {
        "output_dir": str(folder / "checkpoints"),
        "seed": recipe.seed,
        "use_cpu": recipe.device == "cpu",
        "bf16": recipe.device == "cuda",
        "num_train_epochs": settings.epochs,
        "learning_rate": settings.learning_rate,
        # transformers reads a number under 1 as a share of all steps.
        "warmup_steps": settings.warmup,
        "per_device_train_batch_size": settings.batch,
        "per_device_eval_batch_size": settings.batch,
        "gradient_accumulation_steps": settings.accumulate,
        "activation_checkpointing": settings.activation_checkpointing,
        "max_length": settings.most_tokens,
        "eval_strategy": "steps",
        "eval_steps": settings.validate_every,
        "save_steps": settings.save_every,
        "save_total_limit": 2,
        "logging_steps": settings.save_every,
        # By default it follows the level of logging, which loading the filter turns down.
        "disable_tqdm": False,
        "dataloader_pin_memory": recipe.device == "cuda",
        "ddp_find_unused_parameters": False,
    }


def load_tokenizer(recipe: Recipe) -> Any:
    from transformers import AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(hub.model_folder(recipe.model))
    if not tokenizer.chat_template:
        raise EdumathError(f"{recipe.model} has no chat template. Choose its Instruct version.")
    return tokenizer


def load_model(recipe: Recipe, trained: Path | None = None) -> Any:
    """The base model ready to train, or an earlier stage's result ready to train further."""
    import torch
    from accelerate import PartialState
    from peft import LoraConfig, PeftModel, get_peft_model, prepare_model_for_kbit_training
    from transformers import AutoModelForCausalLM, BitsAndBytesConfig, set_seed

    set_seed(recipe.seed)
    if recipe.lora is None:
        # An update at a rate of 1e-6 would be rounded away in 16-bit weights.
        return AutoModelForCausalLM.from_pretrained(
            trained or hub.model_folder(recipe.model), dtype=torch.float32
        )
    dtype = torch.bfloat16 if recipe.device == "cuda" else torch.float32
    options: dict[str, Any] = {}
    if recipe.four_bit:
        options["quantization_config"] = BitsAndBytesConfig(
            load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_compute_dtype=dtype
        )
        options["device_map"] = {"": PartialState(cpu=recipe.device == "cpu").device}
    model = AutoModelForCausalLM.from_pretrained(hub.model_folder(recipe.model), dtype=dtype, **options)
    if recipe.four_bit:
        model = prepare_model_for_kbit_training(model, use_gradient_checkpointing=False)
    if trained:
        return PeftModel.from_pretrained(model, trained, is_trainable=True)
    lora = LoraConfig(
        r=recipe.lora.rank, lora_alpha=recipe.lora.alpha, target_modules="all-linear", task_type="CAUSAL_LM"
    )
    return get_peft_model(model, lora)


def train(trainer: "Trainer", work: frame.Work, **results: Any) -> None:
    """Goes on from the last whole checkpoint, and leaves the best validated model in the stage's folder."""
    from pipeline.training.checkpoints import Checkpoints

    checkpoints = Checkpoints(trainer, work)
    trainer.add_callback(checkpoints)
    trainer.train(resume_from_checkpoint=checkpoints.latest())
    history = trainer.state.log_history
    trainer.accelerator.wait_for_everyone()
    work.finish(
        **results,
        steps=trainer.state.global_step,
        processes=trainer.accelerator.num_processes,
        training_loss=_by_step(history, "loss"),
        validation_loss=_by_step(history, "eval_loss"),
    )
    if frame.is_main_process():
        shutil.rmtree(work.folder / "checkpoints")
        print(f"Saved the model in {work.folder / 'model'}")


def _by_step(history: Sequence[dict[str, float]], name: str) -> dict[float, float]:
    return {entry["step"]: round(entry[name], 4) for entry in history if name in entry}
