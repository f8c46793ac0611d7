"""Checkpoints that survive a kill, and the best model so far."""

from pathlib import Path
from typing import Any

from transformers import Trainer, TrainerCallback, TrainerControl, TrainerState, TrainingArguments

from pipeline import frame

_WHOLE = "whole"


class Checkpoints(TrainerCallback):
    """The Trainer's own choice of a best model would tie checkpoints to validations, which are slow."""

    def __init__(self, trainer: Trainer, work: frame.Work) -> None:
        self._trainer = trainer
        self._work = work
        self._folder = Path(str(trainer.args.output_dir))

    def latest(self) -> str | None:
        """A checkpoint that a kill cut short has no mark, and is passed over."""
        whole = [mark.parent for mark in self._folder.glob(f"checkpoint-*/{_WHOLE}")]
        return str(max(whole, key=lambda path: int(path.name.partition("-")[2]))) if whole else None

    def on_step_end(
        self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any
    ) -> None:
        control.should_evaluate |= state.global_step == state.max_steps

    def on_evaluate(
        self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any
    ) -> None:
        *earlier, loss = (entry["eval_loss"] for entry in state.log_history if "eval_loss" in entry)
        if not earlier or loss < min(earlier):
            self._trainer.save_model(str(self._work.folder / "model"))

    def on_save(
        self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any
    ) -> None:
        self._trainer.accelerator.wait_for_everyone()
        if frame.is_main_process():
            (self._folder / f"checkpoint-{state.global_step}" / _WHOLE).touch()
        self._work.save()
