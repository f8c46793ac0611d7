"""Writes each reviewer's folder. Nothing in it says where a problem came from."""

import re
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from pipeline.review.manifest import Item, Manifest
from pipeline.review.pictures import write_pictures
from pipeline.review.ratings import RATINGS_FILE, has_been_filled_in, write_ratings
from worksheets.errors import EdumathError
from worksheets.figures import describe
from worksheets.problem import Problem
from worksheets.standards import resolve

_INSTRUCTIONS, _QUESTIONS, _SOLUTIONS = "0-instructions.txt", "1-questions.txt", "2-solutions.txt"
_PICTURES = "1-pictures.pdf"


def refuse_if_rated(folder: Path) -> None:
    for path in folder.glob(f"part-*/{RATINGS_FILE}"):
        if has_been_filled_in(path):
            raise EdumathError(f"{path} already holds ratings. Give a new sample another --out folder.")


def write_handouts(folder: Path, manifest: Manifest) -> None:
    refuse_if_rated(folder)
    # An earlier run may have dealt more parts than this one.
    for name in (_INSTRUCTIONS, _QUESTIONS, _PICTURES, _SOLUTIONS, RATINGS_FILE):
        for stale in folder.glob(f"part-*/{name}"):
            stale.unlink()
    instructions = files(__package__).joinpath("instructions.txt").read_text(encoding="utf-8")
    for part in {item.part for item in manifest.items}:
        items = [item for item in manifest.items if item.part == part]
        share = folder / f"part-{part}"
        share.mkdir(parents=True, exist_ok=True)
        for name, text in (
            (_INSTRUCTIONS, instructions),
            (_QUESTIONS, "\n".join(map(_question, items))),
            (_SOLUTIONS, "\n".join(map(_solution, items))),
        ):
            (share / name).write_text(text, encoding="utf-8")
        write_pictures(share / _PICTURES, items)
    write_ratings(folder, manifest, {})
    manifest.save(folder)


def _question(item: Item) -> str:
    source = item.source
    if isinstance(source, Problem):
        skills, figure = _limits(source.standards), source.figure
    else:
        skills, figure = re.split(r"(?m)^\d\. ", source.topic), None
    lines = [
        f"=== {item.id} ===",
        f"Grade: {source.grade}",
        f"Interest: {item.interest or '(none)'}",
        *(f"Skill: {' '.join(skill.split())}" for skill in skills if skill.strip()),
        "",
        source.question,
        *([f"[Picture: {describe(figure)}]"] if figure else []),
    ]
    return "\n".join(lines) + "\n"


def _limits(codes: Sequence[str]) -> list[str]:
    return [" OR ".join(dict.fromkeys(item.limits for item in resolve(code))) for code in codes]


def _solution(item: Item) -> str:
    also = item.source.also_accept if isinstance(item.source, Problem) else ""
    return "\n".join(filter(None, [f"=== {item.id} ===", item.source.solution, also])) + "\n"
