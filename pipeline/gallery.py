"""`edumath-pipeline gallery`: a Markdown page of problems just as they came, with none picked or dropped."""

import argparse
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from pipeline import drawing
from worksheets.errors import EdumathError
from worksheets.figures import describe
from worksheets.standards import resolve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="FILE.md")
    parser.add_argument("-n", type=int, help="how many problems (default: one for each standard and pair)")
    drawing.add_spread(parser)
    drawing.add_settings(parser)


def run(args: argparse.Namespace) -> None:
    if args.n is not None and args.n < 1:
        raise EdumathError("-n must be 1 or more.")
    settings = drawing.settings_from(args)
    standards = drawing.chosen_standards(args.standard)
    endless = drawing.orders(standards, drawing.read_interests(args.interests), args.seed)
    orders = sorted(islice(endless, args.n or len(standards)), key=lambda order: order.standards)
    args.out.parent.mkdir(parents=True, exist_ok=True)
    drawer = drawing.Drawer(settings)
    draws = [drawer.draw(order) for order in tqdm(orders, desc="Drawing", unit="problem")]
    if not any(draw.problems for draw in draws):
        raise EdumathError(f"No request gave a problem. {' '.join(draws[-1].notices)}")
    args.out.write_text(gallery_page(settings, draws), encoding="utf-8")
    print(f"Wrote {args.out}")


def gallery_page(settings: drawing.Settings, draws: Sequence[drawing.Draw]) -> str:
    introduction = (
        f"What {len(draws)} requests gave, with nothing picked, dropped or edited. "
        f"Written by `edumath-pipeline gallery`: {_plain(settings.describe())}."
    )
    blocks = [block for draw in draws for block in _entry(draw)]
    return "\n\n".join(["# Gallery", introduction, *blocks]) + "\n"


def _entry(draw: drawing.Draw) -> Iterator[str]:
    yield f"## {' + '.join(draw.standards)}: {_plain(draw.interest)}"
    codes = draw.problems[0].standards if draw.problems else draw.standards
    yield f"*{_plain('; '.join(resolve(code)[0].title for code in codes))}*"
    for problem in draw.problems:
        yield _plain(problem.question)
        if problem.figure:
            yield f"Picture: {_plain(describe(problem.figure))}"
        yield "\\\n".join(f"> {_plain(line)}" for line in problem.solution.splitlines() if line.strip())
    for notice in draw.notices:
        yield f"Notice: {_plain(notice)}"


def _plain(text: str) -> str:
    """Escapes what Markdown would take for emphasis, math, a link, a tag, a heading or a list."""
    escaped = re.sub(r"([\\`*_\[\]<>$&#|~])", r"\\\1", " ".join(text.split()))
    return re.sub(r"^(\d+(?=[.)] )|(?=[-+] ))", r"\1\\", escaped)
