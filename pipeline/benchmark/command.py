"""`edumath-pipeline benchmark`: runs each part in a new process, with an empty data folder."""

import argparse
import json
import math
import os
import platform
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from datetime import UTC, datetime
from importlib.metadata import version
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil

from pipeline.benchmark import app, baseline, open_writer, planned, scale, tokens
from pipeline.benchmark.report import markdown
from pipeline.benchmark.setting import ROOT, Bench, Figures
from worksheets.errors import EdumathError
from worksheets.export.files import write_files
from worksheets.models import DEFAULT_MODEL, detect_hardware
from worksheets.models.store import Choice, installed_path, remember
from worksheets.paths import models_folder
from worksheets.scoring import open_filter

PARTS: dict[str, Callable[[Bench], Figures]] = {
    "baseline": baseline.measure,
    "open": open_writer.measure,
    "planned": planned.in_the_app,
    "first-day": planned.on_the_first_day,
    "cold": planned.from_a_command,
    "packet": planned.packet,
    "start": app.start,
    "memory": app.memory,
    "search": scale.search,
    "pdf": scale.pdf,
    "tokens": tokens.measure,
}
# Each has its default, its largest value and its meaning.
_SIZES: dict[str, tuple[float, float, str]] = {
    "minutes": (6.0, math.inf, "for the baseline, and again for the open writer"),
    "interests": (6, 20, "new ones for the planned writer"),
    "children": (26, 26, "in the packet; the large PDF has ten times as many"),
    "saved": (50_000, math.inf, "problems to search in"),
    "tries": (3, math.inf, "of a start, a search, a PDF and a prompt"),
    "prompt_tokens": (500, 1000, "to read; an eighth as many are written"),
}
_LIBRARIES = ("llama-cpp-python", "torch", "transformers", "gradio", "reportlab")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, default=Path("benchmark"), metavar="FOLDER", help="default: %(default)s")
    add(
        "--model",
        default=DEFAULT_MODEL,
        metavar="NAME",
        help="an installed GGUF model (default: %(default)s)",
    )
    add("--only", nargs="+", action="extend", choices=PARTS, metavar="PART", help=", ".join(PARTS))
    for name, (default, _, meaning) in _SIZES.items():
        option = f"--{name.replace('_', '-')}"
        add(
            option, type=type(default), default=default, metavar="N", help=f"{meaning} (default: {default:g})"
        )


def run(args: argparse.Namespace) -> None:
    bench = _bench(args)
    results, failed = _results_so_far(bench), []
    bench.out.mkdir(parents=True, exist_ok=True)
    for name in dict.fromkeys(args.only or PARTS):
        if name in results["parts"] and not args.only:
            print(f"{name}: measured already. To measure it again: --only {name}", file=sys.stderr)
            continue
        print(f"{name}: measuring…", file=sys.stderr)
        try:
            results["parts"][name] = _measure(name, bench)
        except Exception as error:  # The other parts are still worth having.
            failed.append(name)
            print(
                f"{name} failed. {error if isinstance(error, EdumathError) else repr(error)}", file=sys.stderr
            )
            continue
        write_files({bench.out / "benchmark.json": json.dumps(results, indent=1).encode()})
    if results["parts"]:
        write_files({bench.out / "benchmark.md": (report := markdown(results)).encode()})
        print(report)
    if failed:
        raise EdumathError(f"Not measured in this run: {', '.join(failed)}.")


def _bench(args: argparse.Namespace) -> Bench:
    sizes = {name: getattr(args, name) for name in _SIZES}
    for name, (_, most, _) in _SIZES.items():
        if not (0 < sizes[name] <= most and math.isfinite(sizes[name])):
            limit = f", and at most {most}" if most < math.inf else ""
            raise EdumathError(f"--{name.replace('_', '-')} must be above 0{limit}.")
    path = installed_path(args.model)
    if path is None or not path.is_file():
        raise EdumathError(
            f"{args.model} is not an installed GGUF model. Get one with: edumath models download, or import."
        )
    open_filter()
    return Bench(model=path.stem, model_path=path.absolute(), out=args.out.absolute(), **sizes)


def _results_so_far(bench: Bench) -> Figures:
    """A ratio means nothing unless both sides had the same model, machine and libraries."""
    setup = {
        "model": bench.model,
        "model_bytes": bench.model_path.stat().st_size,
        "machine": {"hardware": detect_hardware().describe(), "system": platform.platform()},
        "versions": {"python": platform.python_version()} | {name: version(name) for name in _LIBRARIES},
    }
    path = bench.out / "benchmark.json"
    try:
        results = json.loads(path.read_bytes()) if path.exists() else setup | {"parts": {}}
        changed = [name for name in setup if results[name] != setup[name]]
    except (ValueError, KeyError, TypeError) as error:
        raise EdumathError(f"{path} is not a benchmark's results. Choose another --out.") from error
    if changed:
        raise EdumathError(f"{path} differs from this run in: {', '.join(changed)}. Choose another --out.")
    return results


def _measure(name: str, bench: Bench) -> Figures:
    record = {
        "begun": datetime.now(UTC).isoformat(timespec="seconds"),
        "commit": _commit(),
        "load_before": psutil.getloadavg()[0],
        "sizes": {size: value for size, value in asdict(bench).items() if size in _SIZES},
    }
    start = perf_counter()
    # Not in the system's temporary folder, which may be in memory: the prompts' states belong on a disk.
    with (
        TemporaryDirectory(prefix="data-", dir=bench.out) as home,
        ProcessPoolExecutor(1, get_context("spawn")) as process,
    ):
        figures = process.submit(_run_part, name, bench, home).result()
    return record | {"seconds": perf_counter() - start, "figures": figures}


def _run_part(name: str, bench: Bench, home: str) -> Figures:
    os.environ.update(EDUMATH_MODELS=str(models_folder().absolute()), EDUMATH_HOME=home)
    remember(Choice(model=bench.model))
    return PARTS[name](bench)


def _commit() -> str | None:
    if not (ROOT / ".git").exists():
        return None
    try:
        return subprocess.check_output(
            ["git", "describe", "--always", "--dirty"], cwd=ROOT, text=True
        ).strip()
    except (OSError, subprocess.CalledProcessError):
        return None
