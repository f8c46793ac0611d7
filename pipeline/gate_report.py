"""Measures the exact checks on the paper's STEM problems, as they are and with one result corrupted."""

import argparse
import random
import re
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pipeline.labelled_data import item_codes
from worksheets.checks import check_problem
from worksheets.checks.parsing.marking import mark_numbers
from worksheets.checks.parsing.quantity import TooBigError
from worksheets.checks.parsing.solution import read_steps
from worksheets.csv_file import Row, read_rows
from worksheets.errors import EdumathError

# Results are found without the gate's parser, so that what it cannot read counts against it.
_RESULT = re.compile(r"\d[^=\n]{0,20}[-+x×*/÷][^=\n]{0,40}\d[^=\n]{0,25}= *\$?(?P<result>\d(?:[\d,.:/]*\d)?)")
_STATUSES = ("pass", "fail", "warn", "unknown")


@dataclass
class Report:
    problems: int = 0
    seconds: float = 0
    # By check and status.
    outcomes: Counter[tuple[str, str]] = field(default_factory=Counter)
    calculations: int = 0
    unreadable: int = 0
    corrupted: int = 0
    caught: int = 0
    # Row, check and reason.
    failures: list[tuple[int, str, str]] = field(default_factory=list)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data", type=Path, required=True, metavar="FOLDER", help="the folder that holds stem.csv"
    )
    parser.add_argument("--seed", type=int, default=0, help="picks the results to corrupt")
    parser.add_argument(
        "--show", default="arithmetic", metavar="CHECK", help="list the rows that fail this check"
    )


def run(args: argparse.Namespace) -> None:
    path = args.data / "stem.csv"
    rows = read_rows(path, ["question", "solution", "substandard"])
    if not rows:
        raise EdumathError(f"{path.name} has no problems in it.")
    report = measure_gate(rows, args.seed)
    print(f"{'check':<12}" + "".join(f"{status:>9}" for status in _STATUSES))
    for check in dict.fromkeys(check for check, _ in report.outcomes):
        print(f"{check:<12}" + "".join(f"{report.outcomes[check, status]:>9,}" for status in _STATUSES))
    print(f"\nArithmetic fails: {_share(report.outcomes['arithmetic', 'fail'], report.problems)}")
    print(f"Corrupted results caught: {_share(report.caught, report.corrupted)}")
    print(f"Calculations that could not be read: {_share(report.unreadable, report.calculations)}")
    print(f"Processor time: {1000 * report.seconds / report.problems:.1f} ms a problem\n")
    for number, check, reason in report.failures:
        if check == args.show:
            print(f"Row {number}: {reason}")


def measure_gate(rows: Sequence[Row], seed: int = 0) -> Report:
    report, rng = Report(problems=len(rows)), random.Random(seed)
    for row in rows:
        codes, start = item_codes(row["substandard"]), time.process_time()
        verdict = check_problem(row["question"], row["solution"], codes)
        report.seconds += time.process_time() - start
        report.outcomes.update((result.check, result.status) for result in verdict.results)
        report.failures += [(row.number, result.check, result.reason) for result in verdict.failures]
        statuses = _step_statuses(row["solution"])
        report.calculations += len(statuses) - statuses.count("open")
        report.unreadable += statuses.count("unread")
        if "wrong" not in statuses and (spoiled := corrupt_one_result(row["solution"], rng)):
            report.corrupted += 1
            failures = check_problem(row["question"], spoiled, codes).failures
            report.caught += any(result.check == "arithmetic" for result in failures)
    return report


def corrupt_one_result(solution: str, rng: random.Random) -> str | None:
    """The solution with one digit changed after one equals sign, or None if it has no such result."""
    results = list(_RESULT.finditer(solution))
    if not results:
        return None
    place = rng.choice(
        [index for index in range(*rng.choice(results).span("result")) if solution[index].isdigit()]
    )
    return solution[:place] + rng.choice("123456789".replace(solution[place], "")) + solution[place + 1 :]


def _step_statuses(solution: str) -> list[str]:
    try:
        return [step.status for step in read_steps(mark_numbers(solution))]
    except TooBigError:
        return ["wrong"]


def _share(part: int, whole: int) -> str:
    return f"{part:,} of {whole:,} ({part / whole:.1%})" if whole else "none to count"
