"""Check the problems in a file, each one alone."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from edumath_ui.commands.console import add_json_option, counted, show, show_json, tell, wrapped
from edumath_ui.commands.models import ready_filter
from worksheets.errors import EdumathError
from worksheets.problem import CheckResult

if TYPE_CHECKING:
    from worksheets.problem_file import Line

_STATUS_WORDS = {"fail": "Failed", "warn": "Warning", "unknown": "Could not tell"}


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE.jsonl", help="with question, solution and standards")
    parser.add_argument("--no-filter", action="store_true", help="do not score with the quality filter")
    add_json_option(parser)
    parser.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    from worksheets.problem_file import read_lines

    lines = read_lines(options.file)
    scorer = ready_filter() if not options.no_filter and any(line.problem for line in lines) else None
    passed = 0
    for line in lines:
        results, score = _results(line), None
        if scorer and line.problem:
            try:
                (score,) = scorer.score([line.problem])
            except EdumathError as error:
                tell(f"{error} Going on without scores.")
                scorer = None
        failures = [result for result in results if result.status == "fail"]
        passed += not failures
        if options.json:
            show_json(
                {
                    "line": line.number,
                    "passed": not failures,
                    "failures": [{"check": failure.check, "reason": failure.reason} for failure in failures],
                    "score": score,
                    "checks": [result.model_dump() for result in results],
                }
            )
        else:
            scored = "" if score is None else f", score {score:.2f}"
            show(f"Line {line.number}: {'FAILED' if failures else 'passed'}{scored}")
            for result in results:
                if result.status != "pass":
                    show(wrapped(f"{_STATUS_WORDS[result.status]} ({result.check}): {result.reason}"))
    if not options.json:
        show(f"{passed:,} of {counted(len(lines), 'problem')} passed.")


def _results(line: "Line") -> tuple[CheckResult, ...]:
    from worksheets.checks import check_again
    from worksheets.standards import resolve

    problem = line.problem
    if problem is None:
        return _failed("format", line.fault)
    if not problem.standards:
        return _failed("format", 'There are no "standards". Give a list of codes, such as ["4.CE.2j"].')
    try:
        for code in problem.standards:
            resolve(code)
    except EdumathError as error:
        return _failed("standard", str(error))
    try:
        return check_again(problem).results
    except EdumathError as error:
        return _failed("format", str(error))


def _failed(check: str, reason: str) -> tuple[CheckResult, ...]:
    return (CheckResult(check=check, status="fail", reason=reason),)
