"""Results go to standard output, and everything else to standard error."""

import json
import re
import shutil
import sys
import textwrap
from argparse import ArgumentParser
from typing import Any, Self

from worksheets.problem import Problem

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_CONSOLE_WIDTH = 100


def add_json_option(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON Lines")


def show(text: str) -> None:
    print(_CONTROL_CHARACTERS.sub("", text), flush=True)


def show_json(record: dict[str, Any]) -> None:
    # All ASCII, because PowerShell's `>` and `|` re-encode anything else with the wrong code page.
    print(json.dumps(record), flush=True)


def tell(message: str) -> None:
    print(_CONTROL_CHARACTERS.sub("", message), file=sys.stderr, flush=True)


def wrapped(text: str, first: str = "", indent: int = 4) -> str:
    """Indented to fit the window, with `first` in the margin of the first line."""
    width = max(40, min(_CONSOLE_WIDTH, shutil.get_terminal_size().columns - 1) - indent)
    lines = [
        line for part in text.splitlines() for line in textwrap.wrap(part, width, break_on_hyphens=False)
    ]
    return first.ljust(indent) + f"\n{' ' * indent}".join(lines)


def show_problem(number: int, problem: Problem, *, as_json: bool) -> None:
    if as_json:
        show_json(problem.model_dump(mode="json"))
        return
    from edumath_ui.promise import promise_of
    from worksheets.figures import describe

    show(wrapped(problem.question, f"{number}."))
    if problem.figure:
        show(wrapped(f"[Figure: {describe(problem.figure)}]"))
    show(wrapped(problem.solution, indent=8))
    score = "" if problem.score is None else f"score {problem.score:.2f}"
    facts = [" + ".join(problem.standards), problem.interest, promise_of(problem).words, score]
    show(wrapped(" · ".join(filter(None, facts))) + "\n")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


class Status:
    """What is happening now: one line that is rewritten in a terminal, and a line for each step in a log."""

    def __init__(self) -> None:
        self._shown = ""
        self._step: tuple[str, int] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def __call__(self, message: str, fraction: float | None = None) -> None:
        line = message if fraction is None else f"{message} ({fraction:.0%})"
        if sys.stderr.isatty():
            line = " ".join(_CONTROL_CHARACTERS.sub("", line).split())[
                : shutil.get_terminal_size().columns - 1
            ]
            print(f"\r{line.ljust(len(self._shown))}", end="", file=sys.stderr, flush=True)
            self._shown = line
            return
        step = (re.sub(r"[\d.,]+", "", message), int(10 * (fraction or 0)))
        if step != self._step:
            tell(line)
            self._step = step

    def clear(self) -> None:
        if self._shown:
            print(f"\r{' ' * len(self._shown)}\r", end="", file=sys.stderr, flush=True)
            self._shown = ""
