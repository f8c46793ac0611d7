"""The open writer, on the baseline's standards and interests, for the same time."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from time import perf_counter

from pipeline.benchmark.setting import (
    COMMON_INTERESTS,
    Bench,
    Figures,
    loaded_filter,
    loaded_model,
    stop_after,
    with_standards,
)
from worksheets.generation import generate
from worksheets.models import LanguageModel
from worksheets.problem import Problem
from worksheets.request import Notice, Progress, Request
from worksheets.scoring import Scorer

_SHEET = 30


@dataclass
class _CountingScorer:
    """Only a problem that has passed the exact checks is scored."""

    scorer: Scorer
    scored: int = 0

    def score(self, problems: Sequence[Problem]) -> list[float]:
        self.scored += len(problems)
        return self.scorer.score(problems)

    def cutoff(self, standards: Sequence[str]) -> float:
        return self.scorer.cutoff(standards)


def measure(bench: Bench) -> Figures:
    scorer, turns = loaded_filter(), with_standards(COMMON_INTERESTS)
    with closing(loaded_model(bench)) as model:
        runs = [_write(model, scorer, *turn, bench.minutes * 60 / len(turns)) for turn in turns]
    bench.keep("open", (problem for run in runs for problem in run.pop("problems")))
    return {"runs": runs}


def _write(model: LanguageModel, scorer: Scorer, code: str, interest: str, budget: float) -> Figures:
    """Sheet after sheet. The attempts that are under way when the time is up are lost."""
    counter, stop, start = _CountingScorer(scorer), stop_after(budget), perf_counter()
    problems: list[Problem] = []
    notices, seed, reading = [], 0, None
    while not stop.is_set():
        seed += 1
        request = Request(standards=(code,), interest=interest, count=_SHEET, seed=seed, writer="open")
        for event in generate(request, model=model, scorer=counter, earlier=tuple(problems), stop=stop):
            if isinstance(event, Problem):
                problems.append(event)
            elif isinstance(event, Notice):
                notices.append(event.message)
            elif reading is None and isinstance(event, Progress) and event.message.startswith("Writing"):
                reading = perf_counter() - start
    seconds = perf_counter() - start
    return {
        "standard": code,
        "interest": interest,
        "seconds": seconds,
        "seconds_reading_the_prompt": reading or seconds,
        "passed_checks": counter.scored,
        "accepted": len(problems),
        "notices": notices,
        "problems": [problem.model_dump(mode="json") for problem in problems],
    }
