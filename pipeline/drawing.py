"""Draws problems through the app's own generator, with the options that the measuring stages share."""

import argparse
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeVar
from unicodedata import normalize

from pydantic import BaseModel

from worksheets.classes import Child
from worksheets.errors import EdumathError
from worksheets.generation import generate, partners
from worksheets.library import Library
from worksheets.models import DEFAULT_MODEL, open_model
from worksheets.problem import Problem
from worksheets.request import MAX_INTEREST_LENGTH, Notice, Request
from worksheets.scoring import open_filter
from worksheets.standards import all_standards, resolve
from worksheets.stories.withholding import names_a_child
from worksheets.text_file import read_text

T = TypeVar("T")
# One standard, or several that share a problem.
Codes = tuple[str, ...]


class Settings(BaseModel):
    writer: Literal["planned", "open"]
    model: str | None
    themes: bool
    filter: bool
    seed: int

    def describe(self) -> str:
        return (
            f"{self.writer} writer, {f'model {Path(self.model).name}' if self.model else 'no model'}, "
            f"themes {'on' if self.themes else 'off'}, filter {'on' if self.filter else 'off'}, "
            f"seed {self.seed}"
        )


@dataclass(frozen=True)
class Order:
    standards: Codes
    interest: str
    seed: int


class Draw(BaseModel):
    """What one order gave, which may be nothing."""

    standards: Codes
    interest: str
    problems: list[Problem]
    notices: list[str]


def add_settings(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--writer", choices=["planned", "open"], default="planned")
    parser.add_argument("--model", metavar="NAME|PATH|URL|none", help="default: the app's default model")
    parser.add_argument("--themes", choices=["on", "off"], default="on", help="use the built-in themes")
    parser.add_argument("--no-filter", action="store_true", help="do without the ModernBERT filter")
    parser.add_argument("--seed", type=int, default=0)


def add_spread(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--interests", type=Path, required=True, metavar="FILE", help="one interest a line")
    parser.add_argument(
        "--standard",
        action="append",
        default=[],
        metavar="CODE",
        help="only this standard, or two joined by +; may be repeated (default: all, and their pairs)",
    )


def settings_from(args: argparse.Namespace) -> Settings:
    model = None if args.model == "none" else args.model or DEFAULT_MODEL
    return Settings(
        writer=args.writer, model=model, themes=args.themes == "on", filter=not args.no_filter, seed=args.seed
    )


def read_interests(path: Path) -> list[str]:
    lines = [" ".join(line.split()) for line in normalize("NFC", read_text(path)).splitlines()]
    for number, line in enumerate(lines, start=1):
        if len(line) > MAX_INTEREST_LENGTH:
            raise EdumathError(f"{path.name}, line {number}, is too long. Write one interest a line.")
    if not any(lines):
        raise EdumathError(f"{path.name} is empty. Write one interest a line.")
    return list(dict.fromkeys(filter(None, lines)))


def chosen_standards(codes: Sequence[str]) -> list[Codes]:
    """The codes given, or else every story item and every pair that can share a problem."""
    if codes:
        chosen = [tuple(part.strip() for part in code.split("+")) for code in codes]
        for code in {code for combination in chosen for code in combination}:
            resolve(code)
        return chosen
    items = [item.code for item in all_standards() if item.story_item is None]
    pairs = {tuple(sorted((code, other))) for code in items for other in partners(code) if other in items}
    return [*((code,) for code in items), *sorted(pairs)]


def orders(standards: Sequence[Codes], interests: Sequence[str], seed: int) -> Iterator[Order]:
    """Endless orders, in which no standard or interest comes again until all have had their turn."""
    rng = random.Random(seed)
    for codes, interest in zip(_rounds(standards, rng), _rounds(interests, rng), strict=True):
        yield Order(codes, interest, rng.getrandbits(31))


def _rounds(items: Sequence[T], rng: random.Random) -> Iterator[T]:
    while True:
        yield from rng.sample(items, len(items))


class Drawer:
    """`library` keeps what the model finds out about each interest, apart from the teacher's own."""

    def __init__(self, settings: Settings, library: Path | None = None) -> None:
        self._settings = settings
        self._model = open_model(settings.model) if settings.model else None
        self._scorer = open_filter() if settings.filter else None
        self._library = Library(library) if library else None

    def must_withhold(self, interest: str, roster: Sequence[Child]) -> bool:
        """Whether drawing on this interest would send a child's name to a server."""
        return names_a_child(interest, self._model, self._library, roster)

    def draw(self, order: Order, how_many: int = 1) -> Draw:
        request = Request(
            standards=order.standards,
            interest=order.interest,
            count=how_many,
            seed=order.seed,
            writer=self._settings.writer,
            use_themes=self._settings.themes,
        )
        draw = Draw(standards=order.standards, interest=order.interest, problems=[], notices=[])
        try:
            for event in generate(request, model=self._model, scorer=self._scorer, library=self._library):
                if isinstance(event, Problem):
                    draw.problems.append(event)
                elif isinstance(event, Notice):
                    draw.notices.append(event.message)
        except EdumathError as refusal:
            draw.notices.append(str(refusal))
        return draw
