"""The planned writer with model and filter: as in the open app, from a cold command, and for a class."""

import sqlite3
import subprocess
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from tempfile import TemporaryFile
from time import perf_counter

from pipeline.benchmark.setting import (
    EDUMATH,
    ROOT,
    SHEET,
    STANDARDS,
    Bench,
    Figures,
    loaded_filter,
    loaded_model,
    new_interests,
    stop_after,
    with_standards,
)
from worksheets.errors import EdumathError
from worksheets.generation import generate
from worksheets.library import Library
from worksheets.models import LanguageModel
from worksheets.paths import home_folder
from worksheets.problem import Problem
from worksheets.request import Request
from worksheets.scoring import Scorer
from worksheets.stories.interests import warm_up
from worksheets.stories.stored import load_profile

_THEME = "Minecraft"
_PROBLEMS_A_CHILD = 6


def in_the_app(bench: Bench) -> Figures:
    start = perf_counter()
    scorer = loaded_filter()
    with closing(loaded_model(bench)) as model:
        loaded, stop = perf_counter(), stop_after(5 * bench.minutes * 60)
        with suppress(InterruptedError):
            warm_up(model, stop)
        figures: Figures = {
            "seconds_loading": loaded - start,
            "seconds_warming_up": perf_counter() - loaded,
            "warm_up_cut_short": stop.is_set(),
            "cache_bytes": sum(path.stat().st_size for path in (home_folder() / "cache").rglob("*")),
        }
        turns = with_standards(new_interests(bench.interests))
        sheets = {
            "new": [_in_process(model, scorer, *turn, seed=1) for turn in turns],
            "seen": [_in_process(model, scorer, *turn, seed=2) for turn in turns],
            "theme": [_in_process(model, scorer, STANDARDS[0], _THEME, seed=1)],
        }
    return figures | _kept(bench, "planned", sheets)


def on_the_first_day(bench: Bench) -> Figures:
    """The same new interests, in an app that has had no idle time in which to read its prompts."""
    scorer, turns = loaded_filter(), with_standards(new_interests(bench.interests))
    with closing(loaded_model(bench)) as model:
        return _kept(
            bench, "first-day", {"new": [_in_process(model, scorer, *turn, seed=1) for turn in turns]}
        )


def from_a_command(bench: Bench) -> Figures:
    """On interests that `in_the_app` does not use. The very first command finds nothing cached on disk."""

    def sheet(code: str, interest: str, seed: int) -> Figures:
        words = ["--standard", code, "--interest", interest, "-n", str(SHEET), "--seed", str(seed)]
        lines = _edumath("generate", "--model", bench.model, "--json", *words)
        return _timed(code, interest, map(Problem.model_validate_json, lines))

    count = 1 + max(bench.interests // 2, 1)
    first, *later = with_standards(new_interests(bench.interests + count)[bench.interests :])
    sheets = {
        "very_first": [sheet(*first, seed=1)],
        "new": [sheet(*turn, seed=1) for turn in later],
        "seen": [sheet(*turn, seed=2) for turn in later],
        "theme": [sheet(STANDARDS[0], _THEME, seed=1)],
    }
    return _kept(bench, "cold", sheets)


def packet(bench: Bench) -> Figures:
    interests, roster = new_interests(bench.children), bench.out / "roster.csv"
    rows = [f"Child {number},{interest}\n" for number, interest in enumerate(interests, 1)]
    roster.write_text("".join(["Name,Interests\n", *rows]), encoding="utf-8")
    figures: Figures = {"children": bench.children, "problems_a_child": _PROBLEMS_A_CHILD}
    for seed, name in enumerate(("new", "prepared"), 1):
        words = ["--standard", STANDARDS[0], "-n", str(_PROBLEMS_A_CHILD), "--seed", str(seed)]
        files = ["-o", str(bench.out / f"packet-{name}.pdf"), "--key", str(bench.out / f"key-{name}.pdf")]
        start = perf_counter()
        said = "".join(_edumath("packet", "--model", bench.model, "--roster", str(roster), *words, *files))
        figures[name] = {"seconds": perf_counter() - start, "said": said.strip()}
    library = Library()
    (bench.out / "interests.txt").write_text("\n".join([*interests, ""]), encoding="utf-8")
    with (
        closing(sqlite3.connect(library.path)) as live,
        closing(sqlite3.connect(bench.out / library.path.name)) as copy,
    ):
        live.backup(copy)
    # An interest that the model gave up on is quick to prepare, and gets plainer stories.
    profiles = [load_profile(interest, library) for interest in interests]
    return figures | {"fitted_by": Counter(each.source if each else "not stored" for each in profiles)}


def _in_process(model: LanguageModel, scorer: Scorer, code: str, interest: str, seed: int) -> Figures:
    request = Request(standards=(code,), interest=interest, count=SHEET, seed=seed)
    events = generate(request, model=model, scorer=scorer, library=Library())
    return _timed(code, interest, (event for event in events if isinstance(event, Problem)))


def _edumath(*words: str) -> Iterator[str]:
    """The lines that the command prints, as they come. It starts when the first is asked for."""
    with TemporaryFile() as errors:
        with subprocess.Popen(
            [*EDUMATH, *words], cwd=ROOT, stdout=subprocess.PIPE, stderr=errors, encoding="utf-8"
        ) as process:
            yield from process.stdout or ()
        if process.returncode:
            errors.seek(0)
            raise EdumathError(f"edumath {words[0]} failed: {errors.read().decode(errors='replace')}")


def _timed(code: str, interest: str, problems: Iterator[Problem]) -> Figures:
    start = perf_counter()
    arrivals = [(perf_counter() - start, problem) for problem in problems]
    if len(arrivals) != SHEET:
        raise EdumathError(f"{len(arrivals)} problems of {SHEET} came for {interest} on {code}.")
    return {
        "standard": code,
        "interest": interest,
        "seconds_to_first": arrivals[0][0],
        "seconds": arrivals[-1][0],
        "stories_from": Counter((problem.plan or {}).get("source") for _, problem in arrivals),
        "problems": [problem.model_dump(mode="json") for _, problem in arrivals],
    }


def _kept(bench: Bench, name: str, sheets: dict[str, list[Figures]]) -> Figures:
    bench.keep(name, (each for group in sheets.values() for sheet in group for each in sheet.pop("problems")))
    return sheets
