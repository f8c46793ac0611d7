"""The paper's table, with significance tests between stages, as Markdown with plots."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median

from scipy.stats import fisher_exact, mannwhitneyu

from pipeline.evaluation.ablation import Row
from pipeline.evaluation.plots import plot_shares
from pipeline.evaluation.text_measures import TextMeasures
from pipeline.frame import write_whole
from pipeline.labelled_data import CRITERIA
from pipeline.review.ratings import INTEREST, KEY, Rating
from worksheets.problem import Problem
from worksheets.standards import Standard, resolve

FILE = "report.md"
_TITLES = {"base": "Base", "sft": "SFT", "kto": "KTO", "filter": "Filter"}
_FAULTS = {KEY: "Wrong key", **{name: f"Not {name}" for name in CRITERIA}, INTEREST: "Off the interest"}
_NONE = "–"


@dataclass(frozen=True)
class Result:
    row: Row
    text: TextMeasures
    ratings: list[Rating]

    @property
    def title(self) -> str:
        return _TITLES[self.row.name]

    def meets_all(self, topic: str | None = None) -> list[bool]:
        return [
            each.meets_all_criteria
            for each in self.ratings
            if topic is None or topic in _topics(each.item.source)
        ]

    def passes_checks(self) -> list[bool]:
        return [each.failure is None for each in self.row.kept]

    def passes_filter(self) -> list[bool]:
        return [each.filter_accepts for each in self.row.tried]

    def yields(self) -> list[bool]:
        return [each.failure is None and each.filter_accepts for each in self.row.tried]

    def has_fault(self, mark: str) -> list[bool]:
        return [not each.marks[mark] for each in self.ratings if mark in each.marks]


def topic_of(item: Standard) -> str:
    """The paper's standards fall into eight topics. The grouping is ours."""
    rules = item.rules
    if rules.topic in ("conversion", "elapsed_time"):
        return "Measurement and time"
    if rules.topic == "measure":
        return "Area, perimeter and volume"
    if rules.topic in ("pattern", "equation"):
        return "Patterns and equations"
    numbers = {kind for rule in rules.operations for kind in rule.numbers}
    if "fraction" in numbers or rules.topic in ("share_as_fraction", "common_multiple"):
        return "Fractions"
    if "decimal" in numbers or rules.topic == "change":
        return "Decimals and money"
    if rules.topic == "remainder":
        return "Remainders"
    if rules.topic != "operations":
        return "Other"
    signs = {sign for rule in rules.operations for sign in rule.signs}
    return "Addition and subtraction" if signs <= {"add", "subtract"} else "Multiplication and division"


def _topics(source: object) -> set[str]:
    codes = source.standards if isinstance(source, Problem) else ()
    return {topic_of(item) for code in codes for item in resolve(code)}


def write(folder: Path, results: Sequence[Result], model: str, judged_by: str | None) -> str:
    """Writes the report and its plots, and returns the report."""
    rated = any(each.ratings for each in results)
    sections = [
        f"# Evaluation of {model}",
        f"Rated by {judged_by}, blind to the stage." if rated else "No sample has been rated yet.",
        "MaC is the share that meets all criteria. ± is one standard error. Yield is the share of tries "
        "that pass both the exact checks and the filter.",
        _main_table(results),
        "![Shares by stage](stages.png)",
        "## Text",
        _text_table(results),
        "## Differences between stages",
        "Two-sided p-values, not corrected for their number: Fisher's exact test for shares, and "
        "Mann-Whitney's for the rest.",
        _significance(results),
        "## Why the exact checks turned samples away",
        _check_failures(results),
    ]
    shares = {
        "Meets all criteria": {each.title: each.meets_all() for each in results},
        "Passes the exact checks": {each.title: each.passes_checks() for each in results},
        "Yield": {each.title: each.yields() for each in results},
    }
    plot_shares(folder / "stages.png", shares)
    if rated:
        topics = sorted(
            {topic for each in results for problem in each.row.problems for topic in _topics(problem)}
        )
        by_topic = {topic: {each.title: each.meets_all(topic) for each in results} for topic in topics}
        by_fault = {
            name: {each.title: each.has_fault(mark) for each in results} for mark, name in _FAULTS.items()
        }
        for title, file, groups in (
            ("MaC by topic", "topics", by_topic),
            ("Faults by type", "faults", by_fault),
        ):
            plot_shares(folder / f"{file}.png", groups)
            lines = [[name, *map(_count, stages.values())] for name, stages in groups.items()]
            table = _table(["", *(each.title for each in results)], lines)
            sections += [f"## {title}", table, f"![{title}]({file}.png)"]
    text = "\n\n".join(sections) + "\n"
    write_whole(folder / FILE, text)
    return text


def _main_table(results: Sequence[Result]) -> str:
    return _table(
        ["Stage", "Tries", "Samples", "Rated", "MaC %", "Pass exact checks %", "Pass filter %", "Yield %"],
        [
            [each.title, *(str(len(some)) for some in (each.row.tried, each.row.kept, each.ratings))]
            + [
                _share(flags)
                for flags in (each.meets_all(), each.passes_checks(), each.passes_filter(), each.yields())
            ]
            for each in results
        ],
    )


def _text_table(results: Sequence[Result]) -> str:
    def cells(text: TextMeasures) -> list[str]:
        scores = (text.bertscore_with_itself, text.bertscore_with_asdiv)
        return [
            f"{median(text.perplexities):.1f}" if text.perplexities else _NONE,
            *(_NONE if score is None else f"{100 * score:.1f}" for score in scores),
            *(
                f"{fmean(each):.1f}" if each else _NONE
                for each in (text.question_tokens, text.solution_tokens)
            ),
        ]

    return _table(
        [
            "Stage",
            "Perplexity (median)",
            "BERTScore with itself",
            "with ASDiv",
            "Question tokens",
            "Solution tokens",
        ],
        [[each.title, *cells(each.text)] for each in results],
    )


def _significance(results: Sequence[Result]) -> str:
    return _table(
        ["Stages", "MaC", "Exact checks", "Perplexity", "Question tokens", "Solution tokens"],
        [
            [
                f"{before.title} to {after.title}",
                _fisher(before.meets_all(), after.meets_all()),
                _fisher(before.passes_checks(), after.passes_checks()),
                *(
                    _mann_whitney(getattr(before.text, name), getattr(after.text, name))
                    for name in ("perplexities", "question_tokens", "solution_tokens")
                ),
            ]
            for before, after in [*pairwise(results), (results[0], results[-1])]
        ],
    )


def _check_failures(results: Sequence[Result]) -> str:
    failures = [[sample.failure for sample in each.row.kept] for each in results]
    reasons = sorted({reason for row in failures for reason in row if reason})
    return _table(
        ["First reason", *(each.title for each in results)],
        [[reason.capitalize(), *(str(row.count(reason)) for row in failures)] for reason in reasons],
    )


def _fisher(one: list[bool], other: list[bool]) -> str:
    counts = [[flags.count(True), flags.count(False)] for flags in (one, other)]
    return _p_value(fisher_exact(counts).pvalue) if one and other else _NONE


def _mann_whitney(one: list[float], other: list[float]) -> str:
    return _p_value(mannwhitneyu(one, other).pvalue) if one and other else _NONE


def _p_value(p: float) -> str:
    return "< 0.001" if p < 0.001 else f"{p:.3f}"


def _share(flags: list[bool]) -> str:
    if not flags:
        return _NONE
    share = fmean(flags)
    return f"{100 * share:.1f} ± {100 * math.sqrt(share * (1 - share) / len(flags)):.1f}"


def _count(flags: list[bool]) -> str:
    return f"{sum(flags)} of {len(flags)}" if flags else _NONE


def _table(heads: list[str], rows: Iterable[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (heads, ["---"] * len(heads), *rows))
