"""Bar charts of shares."""

from collections.abc import Mapping
from pathlib import Path
from textwrap import fill
from typing import Any

from matplotlib.figure import Figure
from scipy.stats import binomtest

_COLOURS = ("#9aa5b1", "#56b4e9", "#0072b2", "#e69f00")


def plot_shares(path: Path, groups: Mapping[str, Mapping[str, list[bool]]]) -> None:
    """A cluster of bars for each group, with a bar for each stage."""
    figure = Figure(figsize=(max(7, 1.4 * len(groups)), 3.6), layout="constrained")
    axes = figure.subplots()
    width = 0.8 / len(_COLOURS)
    bars: dict[str, Any] = {}
    for place, stages in enumerate(groups.values()):
        for index, (stage, flags) in enumerate(stages.items()):
            if flags:
                test = binomtest(sum(flags), len(flags))
                low, high = test.proportion_ci(method="wilson")
                share, at = test.statistic, place + (index - (len(stages) - 1) / 2) * width
                bars[stage] = axes.bar(at, 100 * share, width, color=_COLOURS[index], label=stage)
                axes.vlines(at, 100 * low, 100 * high, color="#1f2933", linewidth=1)
    axes.set_xticks(range(len(groups)), [fill(name, 15) for name in groups])
    axes.set(ylabel="%, with 95% Wilson interval", ylim=(0, 100))
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(handles=list(bars.values()), loc="outside upper center", ncols=len(bars), frameon=False)
    figure.savefig(path, dpi=120)
