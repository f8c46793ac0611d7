"""The rows of the paper's ablation: the base model, each trained stage, and the last behind the filter."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pydantic import PositiveFloat, PositiveInt

from pipeline import frame
from pipeline.drawing import Order
from pipeline.evaluation import sampling
from pipeline.evaluation.sampling import Sample
from pipeline.examples import Example, on_standards_of
from pipeline.export import make_gguf
from pipeline.recipe import Recipe
from worksheets.models import LanguageModel, open_model
from worksheets.problem import Problem
from worksheets.records import Record
from worksheets.scoring import install_filter, open_trained_filter
from worksheets.scoring.scorer import SHIPPED_HEAD

BASE, FILTER = "base", "filter"


class SamplingSettings(Record):
    samples: PositiveInt
    # The filter's row is drawn until it has as many samples as the others, or this many were tried.
    most_tries: PositiveInt
    temperature: PositiveFloat
    most_tokens: PositiveInt


@dataclass(frozen=True)
class Row:
    name: str
    tried: list[Sample]

    @property
    def kept(self) -> list[Sample]:
        return [each for each in self.tried if each.filter_accepts or self.name != FILTER]

    @property
    def problems(self) -> list[Problem]:
        return [each.problem for each in self.kept]


def draw_rows(
    recipe: Recipe, settings: SamplingSettings, stem: list[Example], trained: Mapping[str, Path], folder: Path
) -> list[Row]:
    """Once drawn, the rows stand: they may have been rated, whatever filter the app has by then."""
    if not frame.is_finished(folder):
        _draw(recipe, settings, stem, trained, folder)
    return [
        Row(name, frame.read_jsonl(folder / f"{name}.jsonl", Sample)) for name in (BASE, *trained, FILTER)
    ]


def _draw(
    recipe: Recipe, settings: SamplingSettings, stem: list[Example], trained: Mapping[str, Path], folder: Path
) -> None:
    install_filter()
    # The filter that this run trained, if it trained one.
    own = folder.parents[1] / "classifier"
    head = own if own.exists() else SHIPPED_HEAD
    scorer = open_trained_filter(head)
    work = frame.Work.begin(
        folder, {"filter": "this run's" if own.exists() else "the app's"}, sorted(head.rglob("*.safetensors"))
    )
    prompter = sampling.Prompter([row for row in stem if row.split == "train"])
    combinations = sorted({row.standards for row in on_standards_of(recipe, stem)})

    def sample(model: LanguageModel, row: str, order: Order) -> Sample:
        prompt = prompter.prompt(order)
        draft = sampling.write_one(model, prompt, order.seed, settings.temperature, settings.most_tokens)
        return sampling.assess(draft, order, row, scorer)

    for name, weights in {BASE: None, **trained}.items():
        with closing(open_model(make_gguf(recipe, weights, folder / f"{name}.gguf"))) as model:
            orders = sampling.themed_orders(combinations, settings.samples, recipe.seed)
            work.each(f"{name}.jsonl", orders, partial(sample, model, name), Sample)
            if name == list(trained)[-1]:
                # Fresh tries, so that this row is independent of the one that it is tested against.
                work.each(
                    f"{FILTER}.jsonl",
                    sampling.themed_orders(
                        combinations, settings.most_tries, frame.seed_for(recipe.seed, FILTER)
                    ),
                    partial(sample, model, FILTER),
                    Sample,
                    enough=lambda tried: len(Row(FILTER, tried).kept) == settings.samples,
                )
    work.finish()
    for file in folder.glob("*.gguf"):
        file.unlink()
