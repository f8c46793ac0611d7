"""A recipe: the model, the stages to run, and a section of settings for each stage."""

from pathlib import Path
from typing import Any, Literal, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, NonNegativeInt, PositiveFloat, PositiveInt, ValidationError

from pipeline.stages import IN_ORDER
from worksheets.errors import EdumathError
from worksheets.records import Record
from worksheets.text_file import read_text

RECIPES = Path(__file__).with_name("recipes")
NAMES = ("paper", "laptop", "cpu")
DEFAULT = "paper"

Model = TypeVar("Model", bound=BaseModel)


class Lora(Record):
    rank: PositiveInt
    alpha: PositiveInt


class Recipe(Record):
    """What the stages share. Each stage declares and checks its own section."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    name: str
    seed: NonNegativeInt
    stages: tuple[str, ...]
    model: str
    # Lets us refuse a model that will not fit without asking Hugging Face about it.
    billion_parameters: PositiveFloat | None = None
    device: Literal["cpu", "cuda"]
    lora: Lora | None
    four_bit: bool
    # An Accelerate configuration, ours by name or a file, with which training starts several processes.
    launch: str | None
    # Combinations such as "3.CE.1e+3.CE.2e", to train and evaluate on. Empty means all in the data.
    standards: tuple[str, ...]
    sections: dict[str, dict[str, Any]]

    def section(self, stage: str, settings: type[Model]) -> Model:
        return _checked(settings, self.sections.get(stage, {}), self.name, within=(stage,))


def read_recipe(name_or_file: str | Path, model: str | None = None) -> Recipe:
    """A file need hold only what differs from the recipe that it `extends`, by default the paper's."""
    name = Path(name_or_file).name
    values = _merged(_read(str(name_or_file), seen=()), {"model": model} if model else {})
    sections = {stage: values.pop(stage) or {} for stage in IN_ORDER if stage in values}
    for stage, section in sections.items():
        if not isinstance(section, dict):
            raise EdumathError(
                f"The recipe {name}, at {stage}: It must hold settings, each on a line below it."
            )
    recipe = _checked(Recipe, values | {"name": name, "sections": sections}, name)
    if unknown := [stage for stage in recipe.stages if stage not in IN_ORDER]:
        raise EdumathError(f"The recipe {name} lists {unknown[0]}. The stages are: {', '.join(IN_ORDER)}.")
    return recipe


def read_settings(path: Path) -> dict[str, Any]:
    try:
        values = yaml.safe_load(read_text(path)) or {}
    except yaml.YAMLError as error:
        raise EdumathError(f"The recipe {path.name} is not YAML: {' '.join(str(error).split())}") from error
    if not isinstance(values, dict):
        raise EdumathError(f'{path.name} is not a recipe. Write one setting a line, as in "seed: 1".')
    return values


def _read(name_or_file: str, seen: tuple[Path, ...]) -> dict[str, Any]:
    folder = seen[-1].parent if seen else Path()
    path = (RECIPES / f"{name_or_file}.yaml" if name_or_file in NAMES else folder / name_or_file).resolve()
    if not path.is_file():
        raise EdumathError(f"There is no recipe {name_or_file}. Give {', '.join(NAMES)} or a YAML file.")
    if path in seen:
        raise EdumathError(f"The recipe {path.name} extends itself.")
    values = read_settings(path)
    parent = values.pop("extends", DEFAULT)
    return _merged(_read(str(parent), (*seen, path)), values) if parent else values


def _merged(parent: dict[str, Any], child: dict[str, Any]) -> dict[str, Any]:
    merged = dict(parent)
    if "model" in child:
        merged.pop("billion_parameters", None)
    for key, value in child.items():
        both_are_sections = isinstance(value, dict) and isinstance(merged.get(key), dict)
        merged[key] = _merged(merged[key], value) if both_are_sections else value
    return merged


def _checked(kind: type[Model], values: dict[str, Any], name: str, within: tuple[str, ...] = ()) -> Model:
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        fault = error.errors()[0]
        reason = "There is no such setting" if fault["type"] == "extra_forbidden" else fault["msg"]
        setting = ".".join(map(str, (*within, *fault["loc"])))
        raise EdumathError(f"The recipe {name}, at {setting}: {reason}.") from error
