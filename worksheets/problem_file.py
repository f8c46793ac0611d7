"""Reads problems from JSON Lines, as `edumath generate --json` writes them or a person edits them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from worksheets.choices import sound_mistakes
from worksheets.errors import EdumathError
from worksheets.figures import parse_figure
from worksheets.problem import Problem
from worksheets.text_file import decode, read_bytes

_MOST_MISTAKES = 4
# What a problem says. Its other fields only tell where it came from, and other tools use those names too.
_CONTENT = {
    "question": "text",
    "solution": "text",
    "answer": "text",
    "standards": 'a list of codes, such as ["4.CE.2j"]',
    "figure": "an object with a kind",
}


@dataclass(frozen=True)
class Line:
    """`problem` is None when the line cannot be read, and then `fault` says why."""

    number: int
    problem: Problem | None
    fault: str = ""


def read_lines(path: Path) -> list[Line]:
    """One for each line that is not blank."""
    return list(_lines(read_bytes(path), str(path)))


def read_problems(path: Path) -> list[Problem]:
    return problems_in(read_bytes(path), str(path))


def problems_in(data: bytes, source: str) -> list[Problem]:
    """All of a file's problems, or a refusal that names the first bad line."""
    problems = []
    for line in _lines(data, source):
        if line.problem is None:
            raise EdumathError(f"{source}, line {line.number}: {line.fault}")
        problems.append(line.problem)
    if not problems:
        raise EdumathError(f"{source} has no problems in it.")
    return problems


def _lines(data: bytes, source: str) -> Iterator[Line]:
    whole = decode(data, source, "UTF-8, with one problem on each line")
    # Not splitlines(), which also breaks at characters that JSON allows inside a text.
    for number, text in enumerate(re.split(r"\r*\n|\r", whole), 1):
        if text.strip():
            try:
                yield Line(number, _parse(text.strip()))
            except EdumathError as error:
                yield Line(number, None, str(error))


def _parse(text: str) -> Problem:
    try:
        record = from_json(text)
    except ValueError as error:
        why = str(error).replace("line 1 ", "")
        raise EdumathError(
            f"This is not JSON ({why}). Each line needs one whole problem in {{ }}."
        ) from error
    if not isinstance(record, dict):
        raise EdumathError("This is not one problem. Each line needs one whole problem in { }.")
    problem = _validated(_tidied(record))
    if not problem.question.strip():
        raise EdumathError('The "question" is empty.')
    if problem.figure:
        parse_figure(problem.figure)
    if problem.plan and problem.plan.get("identity") != problem.identity:
        # Its text was changed after it was planned, so its key is no longer a computed one,
        # and what was worked out beside the key may be about other numbers.
        stale = {"plan": None, "also_accept": "", "mistakes": (), "key_figure": None}
        return problem.model_copy(update={"writer": "edited", **stale})
    mistakes = sound_mistakes(problem.model_copy(update={"mistakes": problem.mistakes[:_MOST_MISTAKES]}))
    return problem.model_copy(update={"mistakes": mistakes, "key_figure": _if_drawable(problem.key_figure)})


def _if_drawable(figure: dict[str, Any] | None) -> dict[str, Any] | None:
    with suppress(EdumathError):
        parse_figure(figure or {})
        return figure
    return None


def _tidied(record: dict[str, Any]) -> dict[str, Any]:
    """The ways of writing a field that can mean only one thing."""
    fields = {name.strip().lower(): value for name, value in record.items() if value is not None}
    if isinstance(fields.get("standards"), str):
        fields["standards"] = re.findall(r"[^\s,;]+", fields["standards"])
    if type(fields.get("answer")) in (int, float):
        fields["answer"] = str(fields["answer"])
    return fields


def _validated(fields: dict[str, Any]) -> Problem:
    try:
        return Problem.model_validate(fields)
    except ValidationError as error:
        faulty = {str(fault["loc"][0]) for fault in error.errors()}
    for name, expected in _CONTENT.items():
        if name in faulty:
            raise EdumathError(
                f'The "{name}" must be {expected}.' if name in fields else f'There is no "{name}".'
            )
    return Problem.model_validate({name: value for name, value in fields.items() if name not in faulty})
