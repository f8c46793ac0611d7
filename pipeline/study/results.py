"""The results sheet, and what it shows. The pupil is the unit, since her answers are not independent."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from scipy.stats import binomtest, ttest_1samp

from pipeline.cells import flag
from pipeline.study.design import Sheet
from worksheets.csv_file import Row, csv_text, read_rows
from worksheets.errors import EdumathError

_NO_PREFERENCE = ("same", "both", "both the same", "s")


@dataclass(frozen=True)
class Outcome:
    """Of one pair. None is a cell left blank, or no preference."""

    generated_right: bool | None
    human_right: bool | None
    liked_generated: bool | None
    liked_first: bool | None
    liked_both: bool


def blank_results(sheets: Sequence[Sheet]) -> str:
    return csv_text(_columns(sheets), ({"sheet": sheet.number} for sheet in sheets))


def read_results(path: Path, sheets: Sequence[Sheet]) -> list[list[Outcome]]:
    """For each pupil who took part. A blank row is a pupil who did not."""
    columns, by_number = _columns(sheets), {sheet.number: sheet for sheet in sheets}
    pupils: dict[int, list[Outcome]] = {}
    for row in read_rows(path, columns):
        if not any(row[column] for column in columns[1:]):
            continue
        sheet = by_number.get(_number(row["sheet"], "sheet") or 0)
        if sheet is None:
            raise EdumathError(f'{row.where}: this study has no sheet "{row["sheet"][:20]}".')
        if sheet.number in pupils:
            raise EdumathError(f"{row.where}: sheet {sheet.number} is there twice. Keep one of the rows.")
        pupils[sheet.number] = [
            _outcome(row, 2 * turn + 1, pair.generated_first) for turn, pair in enumerate(sheet.pairs)
        ]
    if not pupils:
        raise EdumathError(f"{path.name} has no results in it yet.")
    return list(pupils.values())


def report(pupils: Sequence[Sequence[Outcome]], sheets: int) -> str:
    closing = (
        "The generated problems are about an interest and the others are not, so a preference may be\n"
        "for the interest and not for the writer. A difference that is not significant does not show\n"
        "that there is none."
    )
    lines = [
        f"Results from {len(pupils)} of {sheets} sheets",
        *_solving(pupils),
        *_liking(pupils),
        "",
        closing,
    ]
    return "\n".join(lines) + "\n"


def _columns(sheets: Sequence[Sheet]) -> list[str]:
    firsts = range(1, 2 * len(sheets[0].pairs), 2)
    return ["sheet", *(name for first in firsts for name in _pair_columns(first))]


def _pair_columns(first: int) -> tuple[str, str, str]:
    return f"right_{first}", f"right_{first + 1}", f"liked_{first}_or_{first + 1}"


def _number(cell: str, noun: str) -> int | None:
    found = re.fullmatch(rf"(?:{noun})?[ #]*(\d{{1,6}})(?:[.,]0+)?", cell, re.IGNORECASE)
    return int(found[1]) if found else None


def _outcome(row: Row, first: int, generated_first: bool) -> Outcome:
    *marked, liked = _pair_columns(first)
    right = [flag(row, column) if row[column] else None for column in marked]
    liked_both, number = row[liked].casefold() in _NO_PREFERENCE, _number(row[liked], "problem")
    if row[liked] and not liked_both and number not in (first, first + 1):
        raise EdumathError(
            f'{row.where}: {liked} is "{row[liked][:20]}". Write {first}, {first + 1} or same.'
        )
    liked_first = None if number is None else number == first
    generated, human = right if generated_first else right[::-1]
    liked_generated = None if liked_first is None else liked_first == generated_first
    return Outcome(generated, human, liked_generated, liked_first, liked_both)


def _solving(pupils: Sequence[Sequence[Outcome]]) -> Iterator[str]:
    marked = [
        [
            (bool(o.generated_right), bool(o.human_right))
            for o in pupil
            if None not in (o.generated_right, o.human_right)
        ]
        for pupil in pupils
    ]
    pairs = [pair for pupil in marked for pair in pupil]
    if not pairs:
        return
    yield "\nSolved, in pairs of which both were marked"
    for name, flags in zip(("generated", "human-written"), zip(*pairs, strict=True), strict=True):
        yield f"  {name:<15}{sum(flags)} of {len(flags)} ({fmean(flags):.1%})"
    leads = [fmean(generated - human for generated, human in pupil) for pupil in marked if pupil]
    line = f"  A pupil's mean difference, generated less human-written: {100 * fmean(leads):+.1f} points"
    if len(set(leads)) > 1:
        low, high = ttest_1samp(leads, 0).confidence_interval()
        line += f" (95% t interval {100 * max(low, -1):+.1f} to {100 * min(high, 1):+.1f})"
    yield line
    yield _sign_test("did better on", leads)


def _liking(pupils: Sequence[Sequence[Outcome]]) -> Iterator[str]:
    chosen = [o for pupil in pupils for o in pupil if o.liked_generated is not None]
    both = sum(o.liked_both for pupil in pupils for o in pupil)
    if not (chosen or both):
        return
    generated = sum(bool(o.liked_generated) for o in chosen)
    yield "\nLiked better"
    yield f"  Pairs: generated {generated}, human-written {len(chosen) - generated}, both the same {both}"
    answered = [
        pupil for pupil in pupils if any(o.liked_both or o.liked_generated is not None for o in pupil)
    ]
    leads = [
        sum(1 if o.liked_generated else -1 for o in p if o.liked_generated is not None) for p in answered
    ]
    yield _sign_test("preferred", leads)
    first = sum(bool(o.liked_first) for o in chosen)
    yield f"  A check on order: the first of a pair was chosen {first} times of {len(chosen)}."


def _sign_test(verb: str, leads: Sequence[float]) -> str:
    wins, losses = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    ties = len(leads) - wins - losses
    line = f"  Pupils who {verb} generated: {wins}; human-written: {losses}; neither: {ties}"
    if not wins + losses:
        return line
    test = binomtest(wins, wins + losses)
    low, high = test.proportion_ci(method="wilson")
    share = f"{test.statistic:.0%} of those who differed, 95% Wilson interval {low:.0%} to {high:.0%}"
    return f"{line}\n    ({share}; two-sided sign test, p = {test.pvalue:.2g})"
