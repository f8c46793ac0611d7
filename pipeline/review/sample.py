"""Draws a review's problems, each saved as it comes so that a stopped run can go on, and shuffles them."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path

from pydantic import BaseModel
from tqdm import tqdm

from pipeline.drawing import Draw, Order, Settings, orders
from pipeline.frame import write_whole
from pipeline.labelled_data import Annotation
from pipeline.review.manifest import Item, Manifest
from worksheets.errors import EdumathError
from worksheets.problem import Problem

_MOST_EMPTY_DRAWS_IN_A_ROW = 20


class Design(BaseModel):
    """Everything that decides which problems are drawn."""

    settings: Settings
    standards: list[tuple[str, ...]]
    interests: list[str]


def draw_sample(design: Design, size: int, draw: Callable[[Order], Draw], store: Path) -> list[Draw]:
    """Draws until `size` of them have given a problem. The empty ones are kept, to be reported."""
    _claim(store, design)
    draws: list[Draw] = []
    found = 0
    with tqdm(total=size, desc="Drawing", unit="problem") as progress:
        for number, order in enumerate(orders(design.standards, design.interests, design.settings.seed)):
            if found == size:
                break
            path = store / f"{number:05}.json"
            if not path.exists():
                write_whole(path, draw(order).model_dump_json())
            draws.append(Draw.model_validate_json(path.read_bytes()))
            found += len(draws[-1].problems)
            progress.update(len(draws[-1].problems))
            _give_up_if_barren(draws, store)
    return draws


def _give_up_if_barren(draws: Sequence[Draw], store: Path) -> None:
    recent = draws[-_MOST_EMPTY_DRAWS_IN_A_ROW:]
    if len(recent) < _MOST_EMPTY_DRAWS_IN_A_ROW or any(draw.problems for draw in recent):
        return
    # The cause may be mended, such as a missing model; the next run must try these orders again.
    for number in range(len(draws) - len(recent), len(draws)):
        (store / f"{number:05}.json").unlink()
    raise EdumathError(f"{len(recent)} requests in a row gave no problem. {' '.join(recent[-1].notices)}")


def _claim(store: Path, design: Design) -> None:
    path = store / "design.json"
    if not path.exists():
        write_whole(path, design.model_dump_json())
    begun = Design.model_validate_json(path.read_bytes())
    if changed := [name for name, value in design if value != getattr(begun, name)]:
        raise EdumathError(
            f"This folder holds a sample begun with other {' and '.join(changed)} "
            f"({begun.settings.describe()}). Use the same options, or another --out folder."
        )


def pick_annotations(annotations: Sequence[Annotation], size: int, seed: int) -> list[Annotation]:
    """Half that the teachers passed and half that they failed, so that a yes to all does not agree."""
    rng = random.Random(seed)
    picked = []
    for good, wanted in ((True, size - size // 2), (False, size // 2)):
        pool = [row for row in annotations if row.good == good]
        if len(pool) < wanted:
            raise EdumathError(
                f"--mix {size} needs {wanted} rows that teachers {'passed' if good else 'failed'}, "
                f"and the data has {len(pool)}."
            )
        picked += rng.sample(pool, wanted)
    return picked


def deal(settings: Settings, draws: Sequence[Draw], mixed_in: Sequence[Annotation], parts: int) -> Manifest:
    """Deals like cards, so that every reviewer has a fair share of the teacher-labelled rows."""
    rng = random.Random(settings.seed)
    problems = [problem for draw in draws for problem in draw.problems]
    deck: list[Problem | Annotation] = [*rng.sample(problems, len(problems)), *mixed_in]
    hands = [deck[part::parts] for part in range(parts)]
    dealt = [(part, card) for part, hand in enumerate(hands, 1) for card in rng.sample(hand, len(hand))]
    return Manifest(
        settings=settings,
        items=[Item(id=f"P{n:03}", part=part, source=card) for n, (part, card) in enumerate(dealt, start=1)],
        empty_draws=[draw for draw in draws if not draw.problems],
    )
