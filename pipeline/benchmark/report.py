"""The raw figures, as a Markdown table of targets."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import median
from typing import NamedTuple

from pipeline.benchmark.intervals import count_interval, ratio_interval
from pipeline.benchmark.setting import SHEET, Figures


class Row(NamedTuple):
    work: str
    figure: str
    target: str = ""
    verdict: str = ""


def markdown(results: Figures) -> str:
    parts = results["parts"]
    rows = [Row("Work", "Figure", "Target", "Verdict"), Row(*["---"] * 4)]
    for needed, describe in _SECTIONS:
        if all(name in parts for name in needed):
            rows += describe(*(parts[name]["figures"] for name in needed))
    commits = ", ".join(dict.fromkeys(part["commit"] or "unknown" for part in parts.values()))
    loads = ", ".join(f"{name} {part['load_before']:.1f}" for name, part in parts.items())
    heading = f"{results['model']} on {results['machine']['hardware']}. Commit: {commits}."
    table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    return f"{heading}\n\n{table}\n\nRanges are 95% intervals. Load average before each part: {loads}.\n"


def _at_most(work: str, figure: float, limit: float, unit: str, detail: str = "") -> Row:
    verdict = "met" if figure <= limit else "missed"
    return Row(work, f"{_number(figure)} {unit}{detail}", f"{limit:g} {unit}", verdict)


def _ratio_row(work: str, target: float, ratio: float | None, low: float, high: float) -> Row:
    """`ratio` is None when the baseline had no pass, and then only the lower bound is known."""
    wanted = f"{target:g} times"
    if ratio is None:
        figure = f"over {_number(low)} times, since the baseline had no pass" if low else "neither had a pass"
        return Row(work, figure, wanted, "met" if low >= target else "not settled")
    verdict = "met" if ratio >= target else "missed"
    doubt = ", within chance" if low < target <= high else ""
    return Row(work, f"{_number(ratio)} times ({_number(low)} to {_number(high)})", wanted, verdict + doubt)


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _total(runs: Sequence[Figures], name: str) -> float:
    return sum(run[name] for run in runs)


def _rate(runs: Sequence[Figures]) -> str:
    accepted, minutes = int(_total(runs, "accepted")), _total(runs, "seconds") / 60
    low, high = (_number(bound / minutes) for bound in count_interval(accepted))
    return (
        f"{_number(accepted / minutes)} ({low} to {high}): {accepted} in {_number(minutes)} minutes, "
        f"of {_total(runs, 'passed_checks')} that passed the exact checks"
    )


def _steady_seconds(writer: Figures) -> float:
    return _total(writer["runs"], "seconds") - _total(writer["runs"], "seconds_reading_the_prompt")


def _baseline(baseline: Figures) -> Iterator[Row]:
    attempts, reading = (
        _total(baseline["runs"], name) for name in ("attempts", "seconds_reading_the_prompt")
    )
    yield Row("Baseline, accepted a minute", _rate(baseline["runs"]))
    yield Row(
        "Baseline, an attempt",
        f"{_number(_steady_seconds(baseline) / attempts)} s over {attempts} attempts, "
        f"besides {_number(reading)} s to read the prompts",
    )


def _new_a_minute(planned: Figures) -> float:
    return 60 * SHEET * len(planned["new"]) / _total(planned["new"], "seconds")


def _planned_ratio(where: str, baseline: Figures, planned: Figures) -> Iterator[Row]:
    """The baseline's reading of its prompts is left out, since a longer run would make little of it."""
    ours = _new_a_minute(planned) * _steady_seconds(baseline) / 60
    theirs = int(_total(baseline["runs"], "accepted"))
    fewest, most = count_interval(theirs)
    ratio, high = (ours / theirs, ours / fewest) if theirs else (None, math.inf)
    yield _ratio_row(f"{where}, new interest, against the baseline", 50, ratio, ours / most, high)


def _sheets(work: str, sheets: Sequence[Figures], name: str, limit: float | None = None) -> Row:
    times = [sheet[name] for sheet in sheets]
    detail = f" (median of {len(times)}; slowest {_number(max(times))})" if len(times) > 1 else ""
    row = _at_most(work, median(times), limit or 0, "s", detail)
    return row if limit else Row(row.work, row.figure)


def _new(where: str, figures: Figures) -> Iterator[Row]:
    yield Row(f"{where}, new interest: accepted a minute", _number(_new_a_minute(figures)))
    yield _sheets(f"{where}, new interest: the first", figures["new"], "seconds_to_first", 10)
    yield _sheets(f"{where}, new interest: ten", figures["new"], "seconds", 40)


def _planned(where: str, figures: Figures) -> Iterator[Row]:
    yield from _new(where, figures)
    yield _sheets(f"{where}, seen before: ten", figures["seen"], "seconds", 10)
    yield _sheets(f"{where}, built-in theme: ten", figures["theme"], "seconds")


def _in_the_app(planned: Figures) -> Iterator[Row]:
    yield from _planned("Open app", planned)
    loading, warming = _number(planned["seconds_loading"]), _number(planned["seconds_warming_up"])
    yield Row(
        "Open app, beforehand",
        f"{loading} s to load; and once, {warming} s to read {'some of ' * planned['warm_up_cut_short']}"
        f"the fixed prompts into {_number(planned['cache_bytes'] / 1e9)} GB of disk",
    )


def _cold(cold: Figures) -> Iterator[Row]:
    yield from _planned("Cold command", cold)
    yield _sheets("The very first command, nothing cached: ten", cold["very_first"], "seconds")


def _open(writer: Figures) -> Iterator[Row]:
    yield Row("Open writer, accepted a minute", _rate(writer["runs"]))


def _open_ratio(baseline: Figures, writer: Figures) -> Iterator[Row]:
    ours, theirs = (int(_total(each["runs"], "accepted")) for each in (writer, baseline))
    low, high = ratio_interval(ours, theirs)
    clocks = {
        "": [_total(each["runs"], "seconds") for each in (writer, baseline)],
        ", once the prompts are read": [_steady_seconds(each) for each in (writer, baseline)],
    }
    for when, (our_seconds, their_seconds) in clocks.items():
        if our_seconds and their_seconds:
            scale, work = their_seconds / our_seconds, f"Open writer, against the baseline{when}"
            yield _ratio_row(work, 2, scale * ours / theirs if theirs else None, scale * low, scale * high)


def _packet(packet: Figures) -> Iterator[Row]:
    work = f"Packet of {packet['children']} children"
    plain = f" ({packet['fitted_by'].get('generic', 0)} interests fitted no family)"
    yield _at_most(f"{work}, all interests new", packet["new"]["seconds"] / 60, 12, "minutes", plain)
    yield _at_most(f"{work}, prepared", packet["prepared"]["seconds"] / 60, 2, "minutes")


def _start(start: Figures) -> Iterator[Row]:
    yield _sheets("Page usable after start", [{"seconds": each} for each in start["seconds"]], "seconds", 5)


def _memory(memory: Figures) -> Iterator[Row]:
    planned = f" ({_number(memory['peak_bytes_planned'] / 1e9)} before the open writer)"
    yield _at_most("Peak memory, RSS of the app's processes", memory["peak_bytes"] / 1e9, 3.5, "GB", planned)


def _search(search: Figures) -> Iterator[Row]:
    slowest = max(median(each["seconds"]) for each in search["searches"])
    work = f"Slowest of {len(search['searches'])} searches in {search['saved']:,} saved problems"
    yield _at_most(work, slowest, 0.2, "s")


def _pdf(pdf: Figures) -> Iterator[Row]:
    small, large = median(pdf["class"]["seconds"]), median(pdf["school"]["seconds"])
    work = f"PDF of {pdf['school']['children']} children, against {pdf['class']['children']}"
    yield _at_most(work, large / small, 12, "times", f" ({_number(large)} s and {_number(small)} s)")


def _tokens(tokens: Figures) -> Iterator[Row]:
    def speed(who: str, counted: str, timed: str) -> str:
        return _number(_total(tokens[who], counted) / _total(tokens[who], timed))

    ours, plain = (speed(who, "tokens_read", "seconds_reading") for who in ("ours", "plain"))
    yield Row("Tokens a second, reading", f"{ours}; plain llama-cpp-python {plain}")
    ours, many, plain = (
        speed(who, "tokens_written", "seconds_writing") for who in ("ours", "ours_many", "plain")
    )
    yield Row(
        "Tokens a second, writing",
        f"{ours}, and {many} over {tokens['replies_at_once']} replies; plain llama-cpp-python {plain}",
    )


# Each is shown once the parts that it names have been measured.
_SECTIONS: list[tuple[tuple[str, ...], Callable[..., Iterator[Row]]]] = [
    (("baseline",), _baseline),
    (("baseline", "planned"), partial(_planned_ratio, "Open app")),
    (("planned",), _in_the_app),
    (("baseline", "first-day"), partial(_planned_ratio, "First day")),
    (("first-day",), partial(_new, "First day")),
    (("cold",), _cold),
    (("open",), _open),
    (("baseline", "open"), _open_ratio),
    (("packet",), _packet),
    (("start",), _start),
    (("memory",), _memory),
    (("search",), _search),
    (("pdf",), _pdf),
    (("tokens",), _tokens),
]
