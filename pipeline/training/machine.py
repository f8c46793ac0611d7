"""Whether this machine can train a recipe's model, and starting several processes for it."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

import yaml

from pipeline import frame, hub
from pipeline.recipe import Recipe
from worksheets.errors import EdumathError
from worksheets.models import detect_hardware
from worksheets.text_file import read_text

LAUNCHES = Path(__file__).parents[1] / "launch"
# Activations and the libraries' own needs, for each process.
_WORKING_GB = 2


def launch_file(name_or_file: str) -> Path:
    ours = {path.stem: path for path in LAUNCHES.glob("*.yaml")}
    path = ours.get(name_or_file, Path(name_or_file))
    if not path.is_file():
        raise EdumathError(f"There is no launch {name_or_file}. Give {', '.join(sorted(ours))} or a file.")
    return path


def must_launch(recipe: Recipe) -> bool:
    """False inside a process that Accelerate has started."""
    return recipe.launch is not None and "RANK" not in os.environ


def launch(stage: str, recipe: Recipe, args: argparse.Namespace) -> None:
    accelerate = ["accelerate.commands.launch", f"--config_file={launch_file(str(recipe.launch))}"]
    command = [sys.executable, "-m", *accelerate, "-m", "pipeline", stage, *frame.option_words(args)]
    if subprocess.run(command, check=False).returncode:
        raise EdumathError(f"The {stage} stage failed. The cause is in its processes' messages, above.")


def require_room(recipe: Recipe, *, reference_copy: bool) -> None:
    """An estimate from the number of weights, made before any is downloaded."""
    if recipe.four_bit and recipe.lora is None:
        raise EdumathError("4-bit weights cannot be trained themselves. Give the recipe a lora section.")
    billions = recipe.billion_parameters or _count_billions(recipe.model)
    weights_gb = billions * _bytes_per_weight(recipe, reference_copy)
    config = yaml.safe_load(read_text(launch_file(recipe.launch))) if recipe.launch else {}
    processes = int(os.environ.get("WORLD_SIZE") or config.get("num_processes", 1))
    hardware = detect_hardware()
    if recipe.device == "cpu":
        needed, present, kind = (weights_gb + _WORKING_GB) * processes, hardware.memory_gb, "memory"
    else:
        cards = processes if config.get("distributed_type") == "FSDP" else 1
        needed, present = weights_gb / cards + _WORKING_GB, hardware.cuda_memory_gb
        kind = "memory on " + (f"each of {cards} NVIDIA cards" if cards > 1 else "an NVIDIA card")
    if needed > present:
        raise EdumathError(
            f"{recipe.model} is too large for this machine. The {recipe.name} recipe needs about "
            f"{needed:.0f} GB of {kind}, and there is {f'{present:.0f} GB' if present else 'none'}. "
            "Choose a smaller model, or another --recipe: cpu needs no graphics card."
        )


def _bytes_per_weight(recipe: Recipe, reference_copy: bool) -> float:
    if recipe.lora is None:
        # The weight, its gradient and Adam's two averages, in 32 bits.
        return 16 + 4 * reference_copy
    # Embeddings are not quantized, so four bits come to about a byte.
    return 1 if recipe.four_bit else 2 if recipe.device == "cuda" else 4


def _count_billions(model: str) -> float:
    import torch
    from transformers import AutoConfig, AutoModelForCausalLM

    folder = hub.model_folder(model, weights=False)
    try:
        with torch.device("meta"):
            return AutoModelForCausalLM.from_config(AutoConfig.from_pretrained(folder)).num_parameters() / 1e9
    except ValueError as error:
        raise EdumathError(f"{model} is not a text-writing model that transformers knows.") from error
