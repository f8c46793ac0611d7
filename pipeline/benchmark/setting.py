"""What every part of the benchmark shares. The standards and interests are fixed in advance."""

import json
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from threading import Event, Timer
from typing import Any

from pipeline.drawing import read_interests
from worksheets.errors import EdumathError
from worksheets.generation import generate
from worksheets.models import LanguageModel, open_model
from worksheets.problem import Problem
from worksheets.request import Request
from worksheets.scoring import Scorer, open_filter
from worksheets.stories.lookup import look_inside, look_up
from worksheets.stories.worlds import families, plain

Figures = dict[str, Any]

# Adding and subtracting in grade 3, and multiplying in grade 4. The paper has both.
STANDARDS = ("3.CE.1e", "4.CE.2h")
# For the two writers of whole problems, one for each standard. Any small model knows them.
COMMON_INTERESTS = ("soccer", "dinosaurs")
SHEET = 10
EDUMATH = (sys.executable, "-m", "edumath_ui")
# Started here, `EDUMATH` is the same copy of the product as this one.
ROOT = Path(__file__).parents[2]


@dataclass(frozen=True)
class Bench:
    model: str
    model_path: Path
    out: Path
    minutes: float
    interests: int
    children: int
    saved: int
    tries: int
    prompt_tokens: int

    def keep(self, name: str, rows: Iterable[Figures]) -> None:
        """Leave the texts behind a figure where they can be read."""
        lines = "".join(f"{json.dumps(row, ensure_ascii=False)}\n" for row in rows)
        (self.out / f"{name}.jsonl").write_text(lines, encoding="utf-8")


def is_new(interest: str) -> bool:
    """No theme or family lists it or any part of it, and no family's examples mention it."""
    if look_up(interest, use_themes=True) or look_inside(interest, use_themes=True):
        return False
    return all(plain(interest) not in plain(str(family.examples)) for family in families().values())


def new_interests(count: int) -> list[str]:
    """The file has a few to spare, since the product's lists grow."""
    path = Path(__file__).with_name("new_interests.txt")
    found = list(filter(is_new, read_interests(path)))
    if len(found) < count:
        raise EdumathError(f"This needs {count} new interests, but {path} has only {len(found)}.")
    return found[:count]


def with_standards(interests: Iterable[str]) -> list[tuple[str, str]]:
    return list(zip(cycle(STANDARDS), interests))


def stop_after(seconds: float) -> Event:
    stop = Event()
    timer = Timer(seconds, stop.set)
    timer.daemon = True
    timer.start()
    return stop


def planned_problems(request: Request, scorer: Scorer | None = None) -> list[Problem]:
    return [event for event in generate(request, scorer=scorer) if isinstance(event, Problem)]


def loaded_filter() -> Scorer:
    """Writing one problem also loads the checks' word lists, as the app does when it starts."""
    scorer = open_filter()
    planned_problems(Request(standards=STANDARDS[:1], interest="", count=1, seed=0), scorer)
    return scorer


def loaded_model(bench: Bench) -> LanguageModel:
    """With its weights in memory, and none of the writers' prompts read."""
    model = open_model(bench.model)
    model.choose([{"role": "user", "content": "Ready?"}], ["Yes", "No"])
    return model
