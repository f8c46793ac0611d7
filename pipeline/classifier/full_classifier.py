"""The paper's classifier: all of ModernBERT fine-tuned, with cross-entropy weighted by inverse frequency."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from pydantic import PositiveFloat

from pipeline import frame, hub
from pipeline.classifier.measuring import auc
from pipeline.examples import Example
from pipeline.recipe import Recipe
from pipeline.training import machine, trainer
from worksheets.errors import EdumathError
from worksheets.scoring import open_trained_filter
from worksheets.scoring.reading import group_of

if TYPE_CHECKING:
    from torch import Tensor

_TOKENIZER = "tokenizer.json"


class Settings(trainer.TrainingSettings):
    model: str
    # Lets us refuse a model that will not fit before it is downloaded.
    billion_parameters: PositiveFloat


def require_room(recipe: Recipe, settings: Settings) -> None:
    alone = {"lora": None, "four_bit": False, "launch": None}
    model = settings.model_dump(include={"model", "billion_parameters"})
    machine.require_room(recipe.model_copy(update=alone | model), reference_copy=False)


def options(recipe: Recipe, settings: Settings, folder: Path) -> dict[str, Any]:
    """The arguments of transformers' TrainingArguments. The tokenizer does the cutting."""
    shared = trainer.trainer_options(recipe, settings, folder)
    return {name: value for name, value in shared.items() if name != "max_length"}


def weighted_loss(logits: "Tensor", labels: "Tensor", weights: tuple[float, float]) -> "Tensor":
    """The sum over the rows. Good ones are class 0, as in the paper."""
    from torch.nn.functional import cross_entropy

    logits = logits.float()
    return cross_entropy(logits, labels, weight=logits.new_tensor(weights), reduction="sum")


def train(examples: list[Example], source: Path, out: Path, recipe: Recipe, settings: Settings) -> None:
    rows, validation, test = (
        trainer.choose_rows(examples, split, recipe, settings) for split in ("train", "validation", "test")
    )
    weights = trainer.class_weights(rows)
    base = hub.model_folder(settings.model)
    if not (base / _TOKENIZER).is_file():
        raise EdumathError(f"{settings.model} has no {_TOKENIZER}. Choose a ModernBERT model.")
    shared = recipe.model_dump(include={"seed", "device", "standards"})
    work = frame.Work.begin(out, {"method": "full"} | shared | dict(settings), [source])
    if not work.finished:
        fitter = _trainer(
            base, rows, validation, weights, options(recipe, settings, out), settings.most_tokens
        )
        (out / "model").mkdir(exist_ok=True)
        shutil.copyfile(base / _TOKENIZER, out / "model" / _TOKENIZER)
        trainer.train(fitter, work, rows=len(rows), validation_rows=len(validation), class_weights=weights)
    if "auc" not in work.record.results:
        work.finish(**work.record.results, test_rows=len(test), auc=_test_auc(out, test))
    for name, figures in work.record.results["auc"].items():
        print(f"AUC on {name}: {figures['pooled']} pooled, {figures['within_standard']} within a standard")


def _trainer(
    base: Path,
    rows: Sequence[Example],
    validation: Sequence[Example],
    weights: tuple[float, float],
    arguments: dict[str, Any],
    most_tokens: int,
) -> Any:
    import torch
    from tokenizers import Tokenizer
    from transformers import (
        AutoConfig,
        ModernBertForSequenceClassification,
        Trainer,
        TrainingArguments,
        set_seed,
    )

    from worksheets.scoring.authors import authors_text

    if AutoConfig.from_pretrained(base).model_type != "modernbert":
        raise EdumathError(f"{base} is not a ModernBERT model, which is all that the filter can load.")
    # Before loading, since the classifier's own layer starts at random.
    set_seed(arguments["seed"])
    model = ModernBertForSequenceClassification.from_pretrained(
        base, id2label={0: "good", 1: "faulty"}, dtype=torch.float32
    )
    tokenizer = Tokenizer.from_file(str(base / _TOKENIZER))
    tokenizer.enable_truncation(most_tokens)
    tokenizer.enable_padding(pad_id=model.config.pad_token_id)

    def collate(batch: Sequence[Example]) -> dict[str, "Tensor"]:
        encoded = tokenizer.encode_batch([authors_text(row.as_problem()) for row in batch])
        return {
            "input_ids": torch.tensor([each.ids for each in encoded]),
            "attention_mask": torch.tensor([each.attention_mask for each in encoded]),
            "labels": torch.tensor([int(not row.good) for row in batch]),
        }

    def loss(outputs: Any, labels: "Tensor", num_items_in_batch: "Tensor | None" = None) -> "Tensor":
        # Given a loss function, the Trainer leaves to it the averaging over accumulated batches.
        count = len(labels) if num_items_in_batch is None else num_items_in_batch.flatten()[0]
        return weighted_loss(outputs.logits, labels, weights) / count

    return Trainer(
        model=model,
        args=TrainingArguments(**arguments, remove_unused_columns=False),
        data_collator=collate,
        train_dataset=rows,
        eval_dataset=validation,
        compute_loss_func=loss,
    )


def _test_auc(out: Path, rows: Sequence[Example]) -> dict[str, Any]:
    """Scored as the app would score them. ASDiv's rows are all good, and flatter the first figure."""
    scores = np.array(open_trained_filter(out).score([row.as_problem() for row in rows]))
    good, groups = np.array([row.good for row in rows]), np.array([group_of(row.standards) for row in rows])
    return {
        "the test split": auc(scores, good, groups, [np.arange(len(rows))]),
        "the test split without ASDiv": auc(
            scores, good, groups, [np.flatnonzero([row.source != "asdiv" for row in rows])]
        ),
    }
