"""`edumath-pipeline export`: merges the trained model, converts and quantizes it, and adds it to the app."""

import argparse
import filecmp
import json
import shutil
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field
from tqdm import tqdm

from pipeline import frame, hub
from pipeline.recipe import Recipe
from pipeline.training.trainer import load_tokenizer, trained_model
from worksheets.errors import EdumathError
from worksheets.models import find_entry, import_model
from worksheets.models.gguf_export import architecture_of
from worksheets.models.installing import convert
from worksheets.models.jobs import Job
from worksheets.models.store import installed_path
from worksheets.records import Record

add_arguments = frame.add_options


class Settings(Record):
    name: Annotated[str, Field(pattern=r"^[a-z0-9]+([.-][a-z0-9]+)*$", max_length=60)]
    quantization: Literal["Q4_K_M", "Q8_0"]
    add_to_app: bool


def check(args: argparse.Namespace) -> None:
    recipe = frame.recipe_from(args)
    settings = recipe.section("export", Settings)
    architecture_of(json.loads((hub.model_folder(recipe.model, weights=False) / "config.json").read_bytes()))
    if not settings.add_to_app:
        return
    if find_entry(settings.name):
        raise EdumathError(f"{settings.name} is a model of the app's own. Change export.name in the recipe.")
    ours, taken = args.out / "export" / f"{settings.name}.gguf", installed_path(settings.name)
    if taken and not (ours.exists() and filecmp.cmp(ours, taken, shallow=False)):
        raise EdumathError(
            f"The app has another model called {settings.name}. Change export.name in the recipe, "
            f"or delete {taken}."
        )


def run(args: argparse.Namespace) -> None:
    recipe = frame.recipe_from(args)
    settings = recipe.section("export", Settings)
    stage = trained_stages(args.out)[-1]
    trained = trained_model(args.out, stage, recipe)
    check(args)
    work = frame.Work.begin(
        args.out / "export",
        {"model": recipe.model, "quantization": settings.quantization},
        sorted(trained.glob("*.safetensors")),
    )
    target = make_gguf(recipe, trained, work.folder / f"{settings.name}.gguf")
    print(f"The {stage} stage's model is in {target}")
    if settings.add_to_app:
        if not installed_path(settings.name):
            _add_to_app(target)
        print(f"It is in the app. Try it with: edumath generate --writer open --model {settings.name} ...")
    work.finish(stage=stage, bytes=target.stat().st_size)


def trained_stages(run: Path) -> list[str]:
    """KTO may be left out, but one that was begun must be finished."""
    return ["sft", "kto"] if frame.read_record(run / "kto") else ["sft"]


def make_gguf(recipe: Recipe, trained: Path | None, target: Path) -> Path:
    """A stage's model, or with None the base model. The file appears only when it is whole."""
    if target.exists():
        return target
    merged = target.with_name(f"{target.stem}-merged")
    shutil.rmtree(merged, ignore_errors=True)
    _merge(recipe, trained, merged)
    with tqdm(desc=f"Making {target.name}", bar_format="{desc}: {elapsed}") as progress:
        job = Job(lambda *_: progress.refresh())
        convert(merged, recipe.section("export", Settings).quantization, job).replace(target)
    shutil.rmtree(merged)
    return target


def _merge(recipe: Recipe, trained: Path | None, target: Path) -> None:
    import torch
    from peft import PeftModel
    from transformers import AutoModelForCausalLM

    whole = trained if trained and not recipe.lora else hub.model_folder(recipe.model)
    model = AutoModelForCausalLM.from_pretrained(whole, dtype=torch.bfloat16)
    if trained and recipe.lora:
        model = PeftModel.from_pretrained(model, trained, torch_device="cpu").merge_and_unload()
    model.save_pretrained(target)
    load_tokenizer(recipe).save_pretrained(target)


def _add_to_app(file: Path) -> None:
    try:
        import_model(file)
    except EdumathError as error:
        raise EdumathError(f"{file.name} was written, but the app did not take it. {error}") from error
